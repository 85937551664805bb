#include "grade/learn/learn.h"

#include "grade/learn/search.h"

#define BEFORE_AND_MOVE                                                                            \
    "If the program asks something first, answer with --before TEXT. If it takes moves in "        \
    "another form, give that with --move TEMPLATE."

static void explain_no_start(grade_dialogue *dialogue) {
    grade_state state = dialogue->program.state;
    char name[GRADE_MOVE_SIZE];
    char doing[GRADE_MOVE_SIZE];
    char why[sizeof dialogue->obstacle.why];
    grade_quote(dialogue->settings->command[0], name, sizeof name);
    grade_program_describe(&dialogue->program, doing, sizeof doing);
    if (state == GRADE_CANNOT_RUN) {
        snprintf(why, sizeof why, "%s %s", name, doing);
        grade_give_up(dialogue, why,
                      "Name a program in this folder as ./NAME, and a script after its "
                      "interpreter: ttt grade -- python3 game.py");
        return;
    }
    snprintf(why, sizeof why, "the program %s before it asked for a move", doing);
    grade_give_up(dialogue, why,
                  state == GRADE_HUNG
                      ? "If it is slow to start, allow it more seconds with --timeout."
                      : "Check the command, and any --before lines: the program must read its "
                        "moves from standard input.");
}

static void explain(grade_dialogue *dialogue, const grade_trial *trial, bool computer) {
    if (trial->score < 0)
        explain_no_start(dialogue);
    else if (trial->enough && computer)
        grade_give_up(dialogue, "it has a game for two players, and none against the computer",
                      dialogue->settings->sheet
                          ? "Check that it answers this sheet."
                          : "Choose that game with --before TEXT, or leave out --computer.");
    else if (trial->enough)
        grade_give_up(dialogue, "it has a game against the computer, and none for two players",
                      dialogue->settings->sheet ? "Check that it answers this sheet."
                                                : "Leave out --all.");
    else if (trial->took_moves)
        grade_give_up(dialogue, "it takes moves, but ends on neither a line nor a full board",
                      "If its game is another, give --size and --win.");
    else if (trial->moves_itself || computer)
        grade_give_up(dialogue, "no printed board showed a move and the computer's answer",
                      BEFORE_AND_MOVE);
    else if (trial->timed_out)
        grade_give_up(dialogue, "no game came to an end, and some ran out of time",
                      "If the program pauses, allow it more seconds with --timeout. If it asks "
                      "something first, answer with --before TEXT.");
    else
        grade_give_up(dialogue, "no way of typing the moves led to a win", BEFORE_AND_MOVE);
}

static void note_profile(const grade_profile *profile, const ttt_board *board, grade_text *notes) {
    const grade_opening *opening = &profile->opening;
    for (int i = 0; i < opening->count; i++) {
        char quoted[GRADE_MOVE_SIZE];
        grade_quote(opening->answers[i], quoted, sizeof quoted);
        grade_append(notes, "%s \"%s\"%s", i == 0 ? "Before the game, the grader types" : ", then",
                     quoted, i + 1 == opening->count ? ".\n" : "");
    }
    if (profile->computer)
        grade_append(notes, "The game is against the program's own player.\n");
    grade_append(notes, "A move is ");
    grade_format_describe(&profile->format, board, notes);
    grade_append(notes,
                 profile->layout == GRADE_NO_LAYOUT
                     ? ".\nNo printed board could be read, so the results alone are checked.\n"
                     : ".\nThe printed boards are checked too.\n");
}

void grade_learn_game(grade_dialogue *dialogue, grade_planner *planner, grade_text *notes) {
    const grade_settings *settings = dialogue->settings;
    bool computer = settings->computer || settings->sheet == GRADE_AGAINST_COMPUTER;
    bool either = !computer && !settings->sheet && !settings->all;
    grade_trial trial = grade_search(dialogue, planner, computer);
    if (trial.enough && (either || trial.computer == computer))
        note_profile(dialogue->profile, dialogue->board, notes);
    else
        explain(dialogue, &trial, computer);
}
