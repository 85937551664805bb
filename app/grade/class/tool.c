#include "grade/class/tool.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "grade/class/files.h"

enum { NOT_STARTED = 127, SIGNALLED = 128 };

/* The alarm is for a tool that waits for ever; it is late, so that a busy machine fails nobody. */
static _Noreturn void become_tool(char *const *command, int output) {
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    rlim_t bytes = (rlim_t)CLASS_MAX_MEGABYTES << 20;
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
    setrlimit(RLIMIT_CPU, &(struct rlimit){CLASS_TOOL_SECONDS, CLASS_TOOL_SECONDS});
    alarm(5 * CLASS_TOOL_SECONDS);
    execvp(command[0], command);
    fprintf(stderr, "%s: %s\n", command[0], strerror(errno));
    _exit(NOT_STARTED);
}

bool class_tool_run(char *const *command, class_tool_result *result) {
    result->status = NOT_STARTED;
    FILE *output = tmpfile();
    pid_t tool = output ? fork() : -1;
    if (tool == 0)
        become_tool(command, fileno(output));
    int status;
    if (tool < 0 || waitpid(tool, &status, 0) < 0) {
        snprintf(result->output, sizeof result->output, "%s: %s\n", command[0], strerror(errno));
    } else {
        result->status = WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
        rewind(output);
        result->output[fread(result->output, 1, sizeof result->output - 1, output)] = '\0';
    }
    if (output)
        fclose(output);
    return result->status == 0;
}

bool class_tool_find(const char *name, char path[PATH_MAX]) {
    for (const char *folders = getenv("PATH"); folders && *folders;) {
        int length = (int)strcspn(folders, ":");
        snprintf(path, PATH_MAX, "%.*s/%s", length, folders, name);
        if (folders[0] == '/' && access(path, X_OK) == 0)
            return true;
        folders += length + (folders[length] == ':');
    }
    return false;
}
