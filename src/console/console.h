/* The console's insides, and what its dialogues share. */
#ifndef TTT_CONSOLE_CONSOLE_H
#define TTT_CONSOLE_CONSOLE_H

#include <ttt/console.h>

struct ttt_console {
    ttt_session *session;
    const ttt_board *board; /* the session's */
    FILE *in, *out, *err;
    bool echo, labels, guide;
    ttt_numbering numbering;
    ttt_save_fn *save;
    void *save_context;
    bool started; /* the first round has begun */
    bool asked;   /* a person has been asked for a move */
    char line[TTT_MAX_LINE + 1];
};

/* There are two dialogues: one between two people, and one with the computer. */
typedef enum { TTT_TWO_PLAYERS, TTT_WITH_COMPUTER } ttt_dialogue;

/* Asks the player to move; `again` after an answer that was no use. */
void ttt_console_prompt(const ttt_console *console, ttt_dialogue dialogue, bool again);
void ttt_console_show_board(const ttt_console *console);

/* Answers a move that cannot be played. `file` is NULL for one that was typed. */
void ttt_console_refuse(const ttt_console *console, ttt_dialogue dialogue, const char *file,
                        const ttt_error *reason);

/* Prints the result if the game is over, and returns how the game stands. */
ttt_round ttt_console_result(const ttt_console *console, ttt_dialogue dialogue);

/* Prints the closing message for the player to move, and returns TTT_ROUND_QUIT. */
ttt_round ttt_console_quit(const ttt_console *console);

/* Prints "ttt: FILE:LINE: cause" on the error stream. `file` may be NULL. */
void ttt_console_report(const ttt_console *console, const char *file, const ttt_error *error);

/* Sends the output on its way. Returns `round`, or TTT_ROUND_FAILED if it could not be written. */
ttt_round ttt_console_flush(const ttt_console *console, ttt_round round);

/* Tells the saver that the game has changed. */
void ttt_console_autosave(const ttt_console *console);

#endif
