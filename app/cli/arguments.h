/* Sorting a command line into options and operands. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "cli/command.h"

/* argv[0] is not read. Returns STATUS_DONE, or STATUS_USAGE after saying why. */
int parse_arguments(const cli_command *command, int argc, char **argv, cli_options *options);

#endif
