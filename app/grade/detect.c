/* Finds out how the program wants its moves typed, by trying each usual way. */
#include <string.h>

#include "grade/dialogue.h"
#include "grade/judge.h"
#include "grade/report.h"
#include "grade/trial.h"

enum { MOST_TIMEOUTS = 4 };

/* The first that works best is taken. Counting from 1 comes before counting from 0, which can seem
 * to work where an index of -1 is allowed. Two lines come before one, which C and Java also accept
 * for them, but only two let the program refuse a row before it asks for the column. */
static const grade_format USUAL[] = {
    {.template = "{cell}", .first = 1},
    {.template = "{row}\\n{col}", .first = 1},
    {.template = "{row}\\n{col}", .first = 0},
    {.template = "{row} {col}", .first = 1},
    {.template = "{row} {col}", .first = 0},
    {.template = "{cell}", .first = 0},
    {.template = "{row},{col}", .first = 1},
    {.template = "{row},{col}", .first = 0},
    {.template = "{row}{col}", .first = 1, .row_letter = 'a'},
    {.template = "{row}{col}", .first = 1, .row_letter = 'A'},
    {.template = "{row}{col}", .first = 1, .column_letter = 'a'},
    {.template = "{row}{col}", .first = 1, .column_letter = 'A'},
    {.template = "{row}{col}", .first = 1},
    {.template = "{row}{col}", .first = 0},
    {.template = "{row}\\n{col}", .first = 1, .row_letter = 'a'},
    {.template = "{row}\\n{col}", .first = 1, .row_letter = 'A'},
    {.template = "{row} {col}", .first = 1, .row_letter = 'a'},
    {.template = "{row} {col}", .first = 1, .row_letter = 'A'},
};

enum { USUAL_COUNT = sizeof USUAL / sizeof *USUAL };

static bool suits(const grade_settings *settings, const grade_format *format) {
    if (!settings->numbering)
        return true;
    bool cells = *settings->numbering == TTT_NUMBERING_CELLS;
    return format->first == (*settings->numbering != TTT_NUMBERING_ZERO) &&
           (settings->template || cells == grade_format_numbers_cells(format));
}

/* Where the board is not square, the column first is a format of its own. */
static int list_formats(const grade_grader *grader, grade_format formats[2 * USUAL_COUNT]) {
    const char *template = grader->settings->template;
    const grade_format given[] = {{.template = template, .first = 1}, {.template = template}};
    int count = 0;
    for (int swapped = 0; swapped <= (!template && grader->rows != grader->columns); swapped++)
        for (int i = 0; i < (template ? 2 : USUAL_COUNT); i++) {
            formats[count] = template ? given[i] : USUAL[i];
            formats[count].orientation = swapped ? GRADE_COLUMN_FIRST : 0;
            count += suits(grader->settings, &formats[count]);
        }
    return count;
}

static bool starts(grade_grader *grader) {
    grade_open(grader);
    grade_close(grader);
    grade_state state = grader->program.state;
    if (state == GRADE_WAITING)
        return true;
    char name[GRADE_MOVE_SIZE];
    char why[sizeof grader->got];
    char doing[GRADE_MOVE_SIZE];
    grade_quote(grader->settings->command[0], name, sizeof name);
    grade_describe_state(grader, doing, sizeof doing);
    snprintf(why, sizeof why, "%s %s%s", name, doing,
             state == GRADE_CANNOT_RUN ? "" : " before it asked for a move");
    if (state == GRADE_HUNG || state == GRADE_SLOW)
        grade_give_up(grader, why, "If it is slow to start, allow it more seconds with --timeout.");
    else if (state == GRADE_CANNOT_RUN)
        grade_give_up(grader, why,
                      "Name a program in this folder as ./NAME, and a script after "
                      "its interpreter: ttt grade -- python3 game.py");
    else
        grade_give_up(grader, why,
                      "Check the command after --, and any --before lines: the "
                      "program must read its moves from standard input.");
    return false;
}

static void explain(grade_grader *grader, const grade_trial *best, const grade_trial *any) {
    if (best->unknown_winner || best->took_moves)
        grade_give_up(grader,
                      "the program takes moves, but no winner could be read after a winning one",
                      "Give its words for each result with --x-wins, --o-wins and --tie. If its "
                      "game is another, give --size and --win.");
    else if (any->moves_itself)
        grade_give_up(grader, "the program makes moves of its own",
                      "Add --computer. If it first offers a choice of games, answer with --before "
                      "TEXT.");
    else if (any->timed_out)
        grade_give_up(grader, "no game came to an end, and some ran out of time",
                      "If the program pauses, allow it more seconds with --timeout. If it asks "
                      "something first, answer with --before TEXT.");
    else if (grader->settings->computer)
        grade_give_up(grader, "no printed board showed a move and the computer's answer",
                      "If the program asks something first, answer with --before TEXT. If it takes "
                      "moves in another form, give that with --move TEMPLATE.\nIf it is for two "
                      "players, leave out --computer.");
    else
        grade_give_up(grader, "no way of typing the moves led to a win",
                      "If the program asks something first, answer with --before TEXT. If it takes "
                      "moves in another form, give that with --move TEMPLATE.\nIf it announced a "
                      "result, give its words with --x-wins, --o-wins and --tie. If it plays one "
                      "side itself, add --computer.");
}

static void note_findings(grade_grader *grader) {
    grade_text *text = &grader->moves;
    text->length = 0;
    grade_format_describe(&grader->format, grader->board, text);
    grade_note(grader, "A move is %s.\n", text->bytes);
    grade_note(grader, grader->layout == GRADE_NO_LAYOUT
                           ? "No printed board could be read, so the results alone are checked.\n"
                           : "The printed boards are checked too.\n");
}

void grade_detect(grade_grader *grader) {
    if (!starts(grader))
        return;
    grade_format formats[2 * USUAL_COUNT];
    int count = list_formats(grader, formats);
    grade_trial best = {.score = -1};
    grade_trial any = {0};
    grade_format chosen = formats[0];
    grade_text transcript = {0};
    for (int i = 0, timeouts = 0; i < count && !best.sure && timeouts < MOST_TIMEOUTS; i++) {
        grader->format = formats[i];
        grader->unprompted = false;
        grade_progress(grader, "format", i + 1, 0);
        grade_trial trial =
            grader->settings->computer ? grade_try_computer(grader) : grade_try_two_players(grader);
        /* Two lines with no prompt between them are most likely one line, split. */
        trial.score = 2 * trial.score + (trial.score > 0 && !grader->unprompted);
        trial.sure &= !grader->unprompted;
        timeouts += trial.timed_out;
        any.timed_out |= trial.timed_out;
        any.moves_itself |= trial.moves_itself;
        if (trial.score > best.score) {
            best = trial;
            chosen = formats[i];
            transcript = grader->transcript;
        }
        if (trial.moves_itself && !best.enough)
            break;
    }
    grader->transcript = transcript;
    grader->format = chosen;
    grader->format.orientation ^= best.orientation;
    grader->layout = best.layout;
    if (best.enough)
        note_findings(grader);
    else
        explain(grader, &best, &any);
}
