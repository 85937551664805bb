#include "cli/arguments.h"

#include <getopt.h>
#include <string.h>

#include "cli/setup.h"
#include "common/report.h"

/* getopt_long returns this plus the option_id for a long option. */
enum { LONG_OPTION = 256 };

static bool takes(const cli_command *command, option_id id) {
    for (int i = 0; i < MAX_COMMAND_OPTIONS; i++)
        if (command->options[i].id == id)
            return true;
    return id == OPTION_HELP || id == OPTION_VERSION;
}

static bool takes_board(const cli_command *command) {
    return command->operand == BOARD_OPERAND || command->operand == OPTIONAL_BOARD_OPERAND;
}

/* "-" is the standard input, and "----x----" is a board, as is a picture with a rule on top. */
static bool is_operand(const cli_command *command, const char *word) {
    if (word[0] != '-' || word[1] == '\0')
        return true;
    return takes_board(command) && strlen(word) >= 4 &&
           (strchr(word, '\n') || word[strspn(word, "-._xXoObB012/|,; \t\r")] == '\0');
}

static int add_operand(const cli_command *command, const char *word, cli_options *options) {
    if (command->operand != NO_OPERAND && !options->operand) {
        options->operand = word;
        return STATUS_DONE;
    }
    return report_usage("%s does not expect \"%s\"%s", command->name, word,
                        takes_board(command) ? "; put quotes round a board that has spaces" : "");
}

/* Reads the option at argv[optind]. */
static int read_option(const cli_command *command, int argc, char **argv, cli_options *options) {
    struct option long_options[OPTION_COUNT] = {{0}};
    int count = 0;
    for (int id = NO_OPTION + 1; id < OPTION_COUNT; id++) {
        const option_form *form = &option_forms[id];
        if (form->spelling[1] == '-' && takes(command, (option_id)id))
            long_options[count++] =
                (struct option){form->spelling + 2, form->value ? required_argument : no_argument,
                                NULL, LONG_OPTION + id};
    }
    const char *word = argv[optind];
    int found =
        getopt_long(argc, argv, takes(command, OPTION_X) ? "+:hx:o:" : "+:h", long_options, NULL);
    if (found >= LONG_OPTION)
        return set_option(options, (option_id)(found - LONG_OPTION), optarg);
    if (found == 'x' || found == 'o')
        return set_option(options, found == 'x' ? OPTION_X : OPTION_O, optarg);
    if (found == 'h')
        return set_option(options, OPTION_HELP, NULL);
    if (found == ':')
        return report_usage("%s needs a value", word);
    return report_usage("%s has no option %s; try ttt %s --help", command->name, word,
                        command->name);
}

/* A rule set with a board of its own cannot be given another. */
static int check_shape(const cli_options *options, const ttt_board *board) {
    int rows = ttt_board_rows(board);
    int columns = ttt_board_columns(board);
    if ((options->given[OPTION_SIZE] && (options->rows != rows || options->columns != columns)) ||
        (options->given[OPTION_WIN] && options->win != ttt_board_win(board)))
        return report_usage(
            "%s is always played on %dx%d with %d in a row; leave out --size and --win",
            ttt_rules_name(options->rules), rows, columns, ttt_board_win(board));
    return STATUS_DONE;
}

/* What can only be checked once all the arguments are known. */
static int check_whole(const cli_command *command, const cli_options *options) {
    bool needs_operand = command->operand == BOARD_OPERAND || command->operand == FILE_OPERAND;
    int sources =
        (options->operand != NULL) + options->given[OPTION_AFTER] + options->given[OPTION_LOAD];
    if (takes_board(command) && sources > 1)
        return report_usage("%s takes only one of BOARD, --after and --load%s", command->name,
                            options->given[OPTION_AFTER] ? "; put quotes round the moves" : "");
    if ((needs_operand && sources == 0) ||
        (command->operand == PROGRAM_OPERANDS && !options->program))
        return report_usage("%s needs %s, as in: %s", command->name,
                            command->operand == BOARD_OPERAND  ? "a board"
                            : command->operand == FILE_OPERAND ? "a file"
                                                               : "a program to run",
                            command->example);
    if (options->given[OPTION_TIME] && options->time < 0.001 && command != &solve_command)
        return report_usage("--time must be at least 0.001 seconds");
    /* A board given as text has its own size. */
    if (takes_board(command) && options->operand && !options->given[OPTION_SIZE])
        return STATUS_DONE;
    ttt_error error;
    ttt_board *board = new_board(options, &error);
    if (!board && error.code == TTT_ERROR_ARGUMENT)
        return report_usage("--win: %s, or change --size", error.message);
    int status = board ? check_shape(options, board) : STATUS_DONE;
    ttt_board_free(board);
    return status;
}

int parse_arguments(const cli_command *command, int argc, char **argv, cli_options *options) {
    *options = default_options();
    bool only_operands = false;
    int status = STATUS_DONE;
    while (status == STATUS_DONE && optind < argc && !options->program) {
        if (!only_operands && strcmp(argv[optind], "--") == 0) {
            only_operands = true;
            optind++;
        } else if (!only_operands && !is_operand(command, argv[optind])) {
            status = read_option(command, argc, argv, options);
        } else if (command->operand == PROGRAM_OPERANDS ||
                   command->operand == OPTIONAL_PROGRAM_OPERANDS) {
            options->program = argv + optind;
        } else {
            status = add_operand(command, argv[optind++], options);
        }
    }
    if (status != STATUS_DONE || options->given[OPTION_HELP] || options->given[OPTION_VERSION])
        return status;
    return check_whole(command, options);
}
