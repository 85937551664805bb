#include "grade/class/roster.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "grade/class/files.h"

static bool is_folder(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISDIR(about.st_mode);
}

bool class_holds_results(const char *path) {
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    bool feedback = false;
    bool other = false;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        feedback |= strcmp(entry->d_name, CLASS_FEEDBACK_FOLDER) == 0;
        other |= strcmp(entry->d_name, CLASS_FEEDBACK_FOLDER) != 0 &&
                 strncmp(entry->d_name, "marks", strlen("marks")) != 0 &&
                 !class_is_clutter(entry->d_name);
    }
    closedir(folder);
    return feedback && !other;
}

/* Case does not tell names apart, since it does not tell feedback files apart on every system. */
static bool is_shared(const class_roster *roster, const class_list *stems, int student) {
    const char *stem = stems->items[student];
    for (int i = 0; i < stems->count; i++)
        if (i != student && (strcasecmp(stem, stems->items[i]) == 0 ||
                             strcasecmp(stem, class_file_name(roster->paths.items[i])) == 0))
            return true;
    return false;
}

static int in_order(const struct dirent **one, const struct dirent **other) {
    int order = strcasecmp((*one)->d_name, (*other)->d_name);
    return order != 0 ? order : alphasort(one, other);
}

int class_roster_read(const char *folder, class_roster *roster) {
    *roster = (class_roster){0};
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, in_order);
    if (count < 0)
        return errno;
    class_list stems = {0};
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        char path[PATH_MAX + NAME_MAX + 1];
        snprintf(path, sizeof path, "%s/%s", folder, name);
        if (class_is_clutter(name) || class_holds_results(path)) {
            if (name[0] != '.')
                class_list_add(&roster->left_out, "%s", name);
            continue;
        }
        class_list_add(&roster->paths, "%s", path);
        const char *end = is_folder(path) ? name + strlen(name) : class_extension(name);
        class_list_add(&stems, "%.*s", (int)(end - name), name);
    }
    for (int i = 0; i < stems.count; i++)
        class_list_add(&roster->names, "%s",
                       is_shared(roster, &stems, i) ? class_file_name(roster->paths.items[i])
                                                    : stems.items[i]);
    class_list_free(&stems);
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
    return 0;
}

void class_roster_free(class_roster *roster) {
    class_list_free(&roster->paths);
    class_list_free(&roster->names);
    class_list_free(&roster->left_out);
}
