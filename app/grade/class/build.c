#include "grade/class/build.h"

#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "grade/class/files.h"

/* A submission's hidden files are not copied, so these names are free. */
#define CLASSES ".classes"
#define RENAMED ".renamed"
#define EXECUTABLE "./.program"

enum { LAST_OWN_STATUS = 125 }; /* higher ones tell of a signal, or a failure to start */

static bool run_inside(const class_sandbox *sandbox, const class_list *command,
                       class_tool_result *result) {
    class_list wrapped = class_sandbox_wrap(sandbox, ".", command);
    bool succeeded = class_tool_run(wrapped.items, result);
    class_list_free(&wrapped);
    return succeeded;
}

/* A failure is the student's only if the tool can at least tell its version. */
static void run_step(const class_list *command, const char *version_option,
                     const class_sandbox *sandbox, class_build *build) {
    build->outcome = CLASS_BUILT;
    if (run_inside(sandbox, command, &build->result))
        return;
    class_list trial = {0};
    class_list_add(&trial, "%s", command->items[0]);
    class_list_add(&trial, "%s", version_option);
    class_tool_result version;
    build->outcome = !run_inside(sandbox, &trial, &version)   ? CLASS_NO_TOOL
                     : build->result.status > LAST_OWN_STATUS ? CLASS_STOPPED
                                                              : CLASS_REJECTED;
    class_list_free(&trial);
}

/* Leaves the tool's path, or its bare name if it is missing. */
static void find_tool(const char *tool, class_sandbox *sandbox, class_build *build,
                      char path[PATH_MAX]) {
    build->tool = tool;
    if (class_tool_find(tool, path))
        class_sandbox_show_tool(sandbox, path);
    else
        snprintf(path, PATH_MAX, "%s", tool);
}

/* Java wants a file named after its public class, but a class's folder names it after its student,
 * and a course's web site adds numbers. */
static void add_java_file(const class_source *source, class_list *command) {
    char proper[PATH_MAX];
    snprintf(proper, sizeof proper, RENAMED "/%s.java", source->public_type);
    if (source->public_type[0] &&
        strcmp(class_file_name(proper), class_file_name(source->path)) != 0) {
        mkdir(RENAMED, 0700);
        unlink(proper);
        if (link(source->path, proper) == 0) {
            class_list_add(command, "%s", proper);
            return;
        }
    }
    class_list_add(command, "./%s", source->path);
}

/* The submission's own libraries, then those on the teacher's CLASSPATH. To free(). */
static char *java_class_path(const class_list *files, class_sandbox *sandbox) {
    class_list places = {0};
    class_list_add(&places, CLASSES);
    for (int i = 0; i < files->count; i++)
        if (class_is_one_of(class_extension(files->items[i]), ".jar"))
            class_list_add(&places, "%s", files->items[i]);
    for (int i = 0; i < sandbox->libraries.count; i++)
        class_list_add(&places, "%s", sandbox->libraries.items[i]);
    char *joined = class_list_join(&places, ":");
    class_list_free(&places);
    return joined;
}

/* The program is started for every game, so the options are those that start it soonest. */
static void build_java(const class_program *program, const class_list *files,
                       class_sandbox *sandbox, class_build *build, class_list *command) {
    char found[PATH_MAX];
    char real[PATH_MAX];
    find_tool("javac", sandbox, build, found);
    char *javac = realpath(found, real) ? real : found;
    char *class_path = java_class_path(files, sandbox);
    mkdir(CLASSES, 0700);
    class_list_add(command, "%s", javac);
    class_list_add_words(command, "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -encoding UTF-8 "
                                  "-nowarn -proc:none -XDstringConcat=inline -d " CLASSES " -cp");
    class_list_add(command, "%s", class_path);
    for (int i = 0; i < program->count; i++)
        add_java_file(program->sources[i], command);
    run_step(command, "-version", sandbox, build);

    class_list_add(&build->run, "%s/java", dirname(javac));
    class_list_add_words(&build->run, "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData "
                                      "-Dfile.encoding=UTF-8 -cp");
    class_list_add(&build->run, "%s", class_path);
    class_list_add(&build->run, "%s", program->entry->main_class);
    free(class_path);
}

static bool is_c_plus_plus(const class_program *program) {
    for (int i = 0; i < program->count; i++)
        if (strcmp(class_extension(program->sources[i]->path), ".c") != 0)
            return true;
    return false;
}

/* The options accept what older compilers, and so many students' own, still do. */
static void build_c(const class_program *program, const class_list *files, class_sandbox *sandbox,
                    class_build *build, class_list *command) {
    bool plus = is_c_plus_plus(program);
    char compiler[PATH_MAX];
    find_tool(plus ? "g++" : "gcc", sandbox, build, compiler);
    class_list_add(command, "%s", compiler);
    class_list_add_words(command, plus ? "-x c++ -std=gnu++2a" : "-std=gnu17 -fcommon");
    class_list_add_words(command, "-w -fpermissive -pthread -o " EXECUTABLE);
    for (int i = 0; i < files->count; i++) {
        const char *path = files->items[i];
        if (class_is_one_of(class_extension(path), ".h .hpp"))
            class_list_add(command, "-iquote./%.*s", (int)(class_file_name(path) - path), path);
    }
    for (int i = 0; i < program->count; i++)
        if (i == 0 || !class_program_uses(program, program->sources[i]))
            class_list_add(command, "./%s", program->sources[i]->path);
    class_list_add(command, "-lm");
    run_step(command, "--version", sandbox, build);
    class_list_add(&build->run, EXECUTABLE);
}

/* Python says where it really is, past any slow wrapper script, and where its packages are. -I
 * keeps it from importing a student's file here, outside the sandbox. */
static void find_python(class_sandbox *sandbox, class_build *build, char path[PATH_MAX]) {
    build->tool = "python3";
    snprintf(path, PATH_MAX, "%s", build->tool);
    char *ask[] = {path, "-I", "-c",
                   "import site, sys; print(sys.executable, sys.prefix, sys.base_prefix, "
                   "site.getusersitepackages(), *sys.path, sep='\\n')",
                   NULL};
    if (!class_tool_run(ask, &build->result))
        return;
    char *rest;
    char *first = strtok_r(build->result.output, "\n", &rest);
    snprintf(path, PATH_MAX, "%s", first ? first : build->tool);
    for (char *line; (line = strtok_r(NULL, "\n", &rest));)
        class_sandbox_show(sandbox, line);
}

static void build_python(const class_program *program, class_sandbox *sandbox, class_build *build,
                         class_list *command) {
    char python[PATH_MAX];
    find_python(sandbox, build, python);
    class_list_add(command, "%s", python);
    class_list_add_words(command, "-I -m py_compile");
    for (int i = 0; i < program->count; i++)
        class_list_add(command, "./%s", program->sources[i]->path);
    run_step(command, "--version", sandbox, build);
    class_list_add(&build->run, "%s", python);
    class_list_add(&build->run, "./%s", program->entry->path);
}

void class_build_program(const class_program *program, const class_list *files,
                         class_sandbox *sandbox, class_build *build) {
    class_list command = {0};
    build->run = (class_list){0};
    if (program->entry->language == CLASS_JAVA)
        build_java(program, files, sandbox, build, &command);
    else if (program->entry->language == CLASS_PYTHON)
        build_python(program, sandbox, build, &command);
    else
        build_c(program, files, sandbox, build, &command);
    class_list_free(&command);
}

void class_build_unzip(const char *archive, const char *folder, class_sandbox *sandbox,
                       class_build *build) {
    char unzip[PATH_MAX];
    find_tool("unzip", sandbox, build, unzip);
    class_list command = {0};
    class_list_add(&command, "%s", unzip);
    class_list_add_words(&command, "-qq -o -d");
    class_list_add(&command, "%s", folder);
    class_list_add(&command, "./%s", archive);
    run_step(&command, "-v", sandbox, build);
    class_list_free(&command);
    if (build->result.status == 1) /* only a warning, as about Windows' backslashes */
        build->outcome = CLASS_BUILT;
}
