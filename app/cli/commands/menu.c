/* The classic `main`: asks for manual or auto mode, and starts that game. */
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "cli/command.h"
#include "common/report.h"
#include "common/trim.h"
#include "store/files.h"

/* What a step of the menu returns in place of an exit status, to have its question put again. */
enum { ASK_AGAIN = -1 };

static bool is_word(const char *answer, const char *word) {
    return strcasecmp(answer, word) == 0;
}

static int say_goodbye(void) {
    puts("Goodbye.");
    return STATUS_DONE;
}

static int ask_once(const char *prompt, int (*use)(const char *answer)) {
    char line[TTT_MAX_LINE + 1];
    bool typed = isatty(STDIN_FILENO);
    fputs(prompt, stdout);
    if (fflush(stdout) != 0)
        return STATUS_FAILED;
    ttt_error error;
    ttt_code code = ttt_read_line(stdin, line, &error);
    if (code != TTT_OK) {
        putchar('\n');
        if (code == TTT_ERROR_END && typed)
            return say_goodbye();
        report_error(NULL, &error);
        return code == TTT_ERROR_END || code == TTT_ERROR_IO ? STATUS_FAILED : ASK_AGAIN;
    }
    const char *answer = trim(line);
    if (!typed) {
        char safe[256];
        ttt_escape(answer, strlen(answer), safe, sizeof safe);
        puts(safe);
    }
    if (is_word(answer, "q") || is_word(answer, "quit") || is_word(answer, "exit"))
        return say_goodbye();
    return use(answer);
}

/* Asks until `use` accepts the answer, and returns the exit status of what followed. */
static int ask(const char *prompt, int (*use)(const char *answer)) {
    int status;
    do
        status = ask_once(prompt, use);
    while (status == ASK_AGAIN);
    return status;
}

static int play_against(const char *opponent, bool full_screen) {
    cli_options options = default_options();
    options.given[OPTION_FULL_SCREEN] = full_screen;
    if (set_option(&options, OPTION_O, opponent) != STATUS_DONE)
        return STATUS_FAILED;
    return play_command.run(&options);
}

static int use_level(const char *answer) {
    const char *name = *answer ? answer : "random";
    if (answer[0] >= '1' && answer[1] == '\0' && ttt_player_name((ttt_player)(answer[0] - '0')))
        name = ttt_player_name((ttt_player)(answer[0] - '0'));
    ttt_player level;
    ttt_error error;
    if (ttt_player_find(name, &level, &error) == TTT_OK)
        return play_against(name, false);
    report_error(NULL, &error);
    return ASK_AGAIN;
}

static int use_file(const char *answer) {
    if (*answer == '\0')
        return ASK_AGAIN;
    cli_options options = default_options();
    char path[PATH_MAX];
    options.operand = typed_path(answer, path);
    int status = replay_command.run(&options);
    return status == STATUS_FAILED && isatty(STDIN_FILENO) ? ASK_AGAIN : status;
}

static bool suggest_samples_in(const char *prefix, const char *folder) {
    char path[PATH_MAX + 64];
    snprintf(path, sizeof path, "%s%s/x-wins.txt", prefix, folder);
    if (access(path, R_OK) != 0)
        return false;
    char safe[1024];
    ttt_escape(path, strlen(prefix) + strlen(folder), safe, sizeof safe);
    printf("Sample games:\n  %s/x-wins.txt\n  %s/o-wins.txt\n  %s/tie.txt\n", safe, safe, safe);
    return true;
}

/* They are here, or else near this program, which is PREFIX/build/ttt or PREFIX/bin/ttt. */
static void suggest_samples(void) {
    char program[PATH_MAX];
    if (suggest_samples_in("", "examples") || !realpath("/proc/self/exe", program))
        return;
    const char *prefix = dirname(dirname(program));
    if (!suggest_samples_in(prefix, "/share/ttt/examples"))
        suggest_samples_in(prefix, "/examples");
}

static int use_mode(const char *answer) {
    if (is_word(answer, "1") || is_word(answer, "manual"))
        return play_against("human", false);
    if (is_word(answer, "2") || is_word(answer, "auto")) {
        suggest_samples();
        return ask("File of moves: ", use_file);
    }
    if (is_word(answer, "3") || is_word(answer, "computer"))
        return ask("Level (1 random, 2 easy, 3 medium, 4 hard, 5 best; Enter is random): ",
                   use_level);
    if (is_word(answer, "4") || is_word(answer, "full") || is_word(answer, "full screen")) {
        if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
            return play_against("medium", true);
        report("the full screen needs a terminal");
    } else if (*answer != '\0') {
        report("\"%.40s\" is not on the menu; type a number or a word from it", answer);
    }
    return ASK_AGAIN;
}

int run_menu(void) {
    puts("Tic-tac-toe\n"
         "  1  manual       two players take turns\n"
         "  2  auto         a game from a file of moves\n"
         "  3  computer     you against the computer");
    if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
        puts("  4  full screen  with the arrow keys or the mouse");
    puts("  q  quit");
    return ask("Choose a mode: ", use_mode);
}
