/* The words that a player may type instead of a move. */
#ifndef TTT_CONSOLE_COMMANDS_H
#define TTT_CONSOLE_COMMANDS_H

#include "console/console.h"

typedef enum {
    TTT_NO_COMMAND, /* so the line should be a move */
    TTT_COMMAND_DONE,
    TTT_COMMAND_CHANGED_GAME,
    TTT_COMMAND_QUITS
} ttt_command_effect;

/* Carries out the command in the line last read, if there is one. */
ttt_command_effect ttt_console_obey(ttt_console *console);

#endif
