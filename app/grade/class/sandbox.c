#include "grade/class/sandbox.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>

#include "common/report.h"
#include "grade/class/tool.h"

static const char SYSTEM[] = "/usr /bin /sbin /lib /lib32 /lib64 /etc /opt /nix/store";
static const char *const KEPT_VARIABLES[] = {"PATH", "HOME", "LC_ALL"};

bool class_is_within(const char *path, const char *folder) {
    size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

static bool is_within_any(const char *path, const class_list *folders) {
    for (int i = 0; i < folders->count; i++)
        if (class_is_within(path, folders->items[i]))
            return true;
    return false;
}

/* The home folder is never shown whole, as it would be for a tool in ~/bin. */
void class_sandbox_show(class_sandbox *sandbox, const char *path) {
    char real[PATH_MAX];
    const char *home = getenv("HOME");
    if (realpath(path, real) && !is_within_any(real, &sandbox->shown) &&
        !class_is_within(home ? home : "/", real))
        class_list_add(&sandbox->shown, "%s", real);
}

void class_sandbox_hide(class_sandbox *sandbox, const char *path) {
    char real[PATH_MAX];
    if (realpath(path, real))
        class_list_add(&sandbox->hidden, "%s", real);
}

void class_sandbox_show_tool(class_sandbox *sandbox, const char *path) {
    char place[PATH_MAX];
    if (realpath(path, place))
        class_sandbox_show(sandbox, dirname(dirname(place)));
    snprintf(place, sizeof place, "%s", path);
    class_sandbox_show(sandbox, dirname(place));
}

static void add_option(class_list *words, const char *option, const char *first,
                       const char *second) {
    class_list_add(words, "%s", option);
    class_list_add(words, "%s", first);
    if (second)
        class_list_add(words, "%s", second);
}

/* The program keeps its session, since the terminal is the grader's own and not the user's. */
static void add_walls(const class_sandbox *sandbox, const char *folder, class_list *words) {
    class_list_add_words(words, "bwrap --unshare-all --die-with-parent --cap-drop ALL --proc /proc "
                                "--dev /dev --tmpfs /tmp --clearenv --setenv TERM dumb "
                                "--setenv TTT_GRADING 1");
    for (size_t i = 0; i < sizeof KEPT_VARIABLES / sizeof *KEPT_VARIABLES; i++)
        if (getenv(KEPT_VARIABLES[i]))
            add_option(words, "--setenv", KEPT_VARIABLES[i], getenv(KEPT_VARIABLES[i]));
    const char *home = getenv("HOME");
    if (home && home[0] == '/')
        add_option(words, "--dir", home, NULL);
    for (int i = 0; i < sandbox->shown.count; i++)
        add_option(words, "--ro-bind-try", sandbox->shown.items[i], sandbox->shown.items[i]);
    for (int i = 0; i < sandbox->hidden.count; i++)
        if (is_within_any(sandbox->hidden.items[i], &sandbox->shown))
            add_option(words, "--tmpfs", sandbox->hidden.items[i], NULL);
    add_option(words, "--bind", folder, "/submission");
    class_list_add_words(words, "--chdir /submission --");
}

class_list class_sandbox_wrap(const class_sandbox *sandbox, const char *folder,
                              const class_list *command) {
    class_list words = {0};
    if (sandbox->works)
        add_walls(sandbox, folder, &words);
    for (int i = 0; i < command->count; i++)
        class_list_add(&words, "%s", command->items[i]);
    return words;
}

/* A dot, which most class paths have, means the student's folder and not the teacher's. */
static void show_libraries(class_sandbox *sandbox) {
    const char *class_path = getenv("CLASSPATH");
    class_list places = {0};
    class_list_add_parts(&places, class_path ? class_path : "", ':');
    for (int i = 0; i < places.count; i++) {
        char real[PATH_MAX];
        if (strcmp(places.items[i], ".") != 0 && realpath(places.items[i], real))
            class_sandbox_show(sandbox, class_list_add(&sandbox->libraries, "%s", real));
    }
    class_list_free(&places);
}

class_sandbox class_sandbox_open(void) {
    class_sandbox sandbox = {0};
    class_list_add_words(&sandbox.shown, SYSTEM);
    show_libraries(&sandbox);
    class_list trial = {0};
    add_walls(&sandbox, "/usr", &trial);
    class_list_add_words(&trial, "/bin/sh -c :");
    class_tool_result result;
    char path[PATH_MAX];
    sandbox.works = class_tool_run(trial.items, &result);
    class_list_free(&trial);
    if (sandbox.works)
        return sandbox;
    if (class_tool_find("bwrap", path))
        report("bubblewrap does not work here: %.*s", (int)strcspn(result.output, "\n"),
               result.output);
    else
        report("bubblewrap (bwrap) is not installed");
    report("so there is no sandbox: students' programs run with all your rights");
    return sandbox;
}

void class_sandbox_close(class_sandbox *sandbox) {
    class_list_free(&sandbox->shown);
    class_list_free(&sandbox->hidden);
    class_list_free(&sandbox->libraries);
}
