/* --help, made from the descriptions of the commands and options. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

/* `commands` ends with NULL. */
void print_overview(const cli_command *const *commands);
void print_command_help(const cli_command *command);

#endif
