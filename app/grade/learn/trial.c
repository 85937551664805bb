#include "grade/learn/trial.h"

#include <string.h>

#include "grade/play/ending.h"
#include "grade/play/judge.h"
#include "grade/play/referee.h"

enum {
    WINS = 5,
    WINS_NEEDED = 3, /* a wrong format can get two right by luck, and a faulty program miss two */
    BOARDS_NEEDED = 8,
    OPENINGS = 8,
    OPENINGS_NEEDED = 6 /* three are on each edge, so a reading that is blind to one falls short */
};

/* How often each way to read the program's boards has disagreed with the moves. */
typedef struct {
    int misses[GRADE_LAYOUTS][GRADE_ORIENTATIONS];
    int allowed, boards;
    bool moves_itself;
} readings;

/* How the games of a trial have ended. */
typedef struct {
    int games, on_time, announced, early;
    int remarked; /* new words on the last move, even if the next game then begins */
} tally;

static bool is_alive(const readings *ways, int layout) {
    for (int orientation = 0; orientation < GRADE_ORIENTATIONS; orientation++)
        if (ways->misses[layout][orientation] <= ways->allowed)
            return true;
    return false;
}

static bool can_orient(const ttt_board *board, int orientation) {
    return ttt_board_rows(board) == ttt_board_columns(board) || !(orientation & GRADE_COLUMN_FIRST);
}

/* Stores the best reading in the trial, and returns its misses. */
static int choose_reading(const readings *ways, grade_trial *trial) {
    int fewest = ways->allowed + 1;
    trial->layout = GRADE_NO_LAYOUT;
    trial->orientation = 0;
    for (int orientation = 0; orientation < GRADE_ORIENTATIONS; orientation++)
        for (int layout = 0; layout < GRADE_LAYOUTS; layout++)
            if (ways->misses[layout][orientation] < fewest) {
                fewest = ways->misses[layout][orientation];
                trial->layout = layout;
                trial->orientation = orientation;
            }
    return fewest;
}

/* The board before the first move: empty, or with the one mark of a computer that began. */
static grade_picture read_start(const grade_dialogue *dialogue, int layout) {
    grade_picture start;
    if (!grade_read_board(dialogue, dialogue->banner, layout, 0, &start) || start.marks != 1)
        start = (grade_picture){0};
    return start;
}

static bool has_gained_round(const grade_picture *start, const grade_picture *shown) {
    return shown->marks == start->marks + 2 && shown->balance == start->balance;
}

/* A computer that began may hold the cell of the first move, and then answers the second. Labels
 * such as "1 2 3" look like two marks in numbers, so those count only after a board without them.
 */
static bool answers_itself(const grade_dialogue *dialogue, int layout, const grade_picture *shown) {
    grade_picture start;
    if (grade_layout_has_numbers(layout) &&
        !(grade_read_board(dialogue, dialogue->banner, layout, 0, &start) && start.marks <= 1))
        return false;
    start = read_start(dialogue, layout);
    return ttt_game_move_count(dialogue->game) <= 1 + start.marks &&
           has_gained_round(&start, shown);
}

static bool watch_board(grade_dialogue *dialogue, void *context) {
    readings *ways = context;
    const ttt_board *board = dialogue->board;
    if (ttt_board_status(board) != TTT_NOT_FINISHED || !grade_is_waiting(dialogue) ||
        grade_announces_result(dialogue))
        return true;
    bool early = ++ways->boards <= 2;
    for (int layout = 0; layout < GRADE_LAYOUTS; layout++) {
        grade_picture shown;
        bool read = (early || is_alive(ways, layout)) &&
                    grade_read_board(dialogue, dialogue->reply, layout, 1, &shown);
        for (int orientation = 0; orientation < GRADE_ORIENTATIONS; orientation++)
            ways->misses[layout][orientation] += !read || !can_orient(board, orientation) ||
                                                 !(grade_shows(&shown, board, TTT_X, orientation) ||
                                                   grade_shows(&shown, board, TTT_O, orientation));
        ways->moves_itself |= read && early && answers_itself(dialogue, layout, &shown);
    }
    return true;
}

static void count_ending(const grade_dialogue *dialogue, const grade_cells *moves, tally *sum) {
    bool finished = ttt_game_move_count(dialogue->game) == moves->count;
    bool announced = grade_announces_result(dialogue) || dialogue->verdict == GRADE_SAYS_STRANGER;
    bool ended = grade_has_ended(dialogue);
    sum->games++;
    sum->on_time += finished && (announced || ended || grade_may_end_game(dialogue));
    sum->remarked += finished && grade_read_reply(dialogue).new_words;
    sum->announced += finished && announced;
    sum->early += !finished && (announced || ended);
}

static bool results_suffice(const tally *sum) {
    return sum->on_time == WINS || (sum->announced >= WINS_NEEDED + (sum->early > 0));
}

/* A program that misses every win is still this game if it ends on a full board. */
static bool ends_on_full_board(grade_dialogue *dialogue, grade_planner *planner) {
    grade_cells moves;
    tally sum = {0};
    if (grade_plan_tie(planner, &moves)) {
        grade_referee(dialogue, (grade_script){.moves = &moves});
        count_ending(dialogue, &moves, &sum);
    }
    return sum.on_time > 0;
}

static void begin(grade_dialogue *dialogue, bool computer) {
    grade_profile *profile = dialogue->profile;
    memset(&profile->phrases, 0, sizeof profile->phrases);
    profile->layout = GRADE_NO_LAYOUT;
    profile->computer = computer;
    dialogue->unprompted = false;
}

/* Two lines with no prompt between them are most likely one line, split. */
static grade_trial conclude(const grade_dialogue *dialogue, grade_trial trial) {
    trial.score = 2 * trial.score + (trial.score > 0 && !dialogue->unprompted);
    trial.sure &= trial.enough && !dialogue->unprompted;
    return trial;
}

static grade_trial try_wins(grade_dialogue *dialogue, grade_planner *planner, bool patient) {
    /* On 3x3: the top row, the right column, the rising diagonal, the bottom row, the left column.
     * A wrong numbering that wraps round, as in Python, spoils the diagonal. */
    static const int EIGHTHS[WINS] = {0, 5, 7, 2, 3};
    readings ways = {.allowed = 0};
    grade_trial trial = {.layout = GRADE_NO_LAYOUT};
    tally sum = {0};
    begin(dialogue, false);
    for (int i = 0; i < WINS && !trial.timed_out; i++) {
        grade_line line = planner->lines[(planner->line_count - 1) * EIGHTHS[i] / 7];
        grade_cells moves;
        if (!grade_plan_win(planner, i % 2 ? TTT_O : TTT_X, line, &moves) &&
            !grade_plan_win(planner, TTT_X, line, &moves))
            continue;
        grade_referee(dialogue,
                      (grade_script){.moves = &moves, .watch = watch_board, .context = &ways});
        count_ending(dialogue, &moves, &sum);
        trial.timed_out = dialogue->program.state == GRADE_HUNG && sum.on_time == 0;
        bool fits = choose_reading(&ways, &trial) == 0 && ways.boards > 0;
        if (fits && sum.on_time > 0 && sum.games == WINS_NEEDED && ways.boards >= BOARDS_NEEDED)
            break;
        bool goes_on = patient && grade_is_waiting(dialogue) && !ways.moves_itself;
        if (!fits &&
            ((sum.on_time == 0 && !goes_on) || sum.games - sum.on_time > WINS - WINS_NEEDED))
            break;
    }
    trial.took_moves = trial.layout != GRADE_NO_LAYOUT && ways.boards >= BOARDS_NEEDED;
    if (!trial.took_moves) {
        trial.layout = GRADE_NO_LAYOUT;
        trial.orientation = 0;
    }
    trial.moves_itself = ways.moves_itself && !trial.took_moves && sum.on_time < WINS;
    trial.score = trial.took_moves ? WINS + 1 + (sum.on_time > 0) : sum.on_time;
    trial.sure = trial.took_moves || sum.on_time == WINS;
    trial.enough = trial.took_moves
                       ? sum.on_time > 0 || sum.remarked == sum.games ||
                             dialogue->settings->sheet || ends_on_full_board(dialogue, planner)
                       : results_suffice(&sum) && !trial.moves_itself;
    return conclude(dialogue, trial);
}

/* With no board to go by, games against an unseen computer can end on the last move by luck, but
 * hardly twice. */
grade_trial grade_try_two_players(grade_dialogue *dialogue, grade_planner *planner, bool patient) {
    grade_trial trial = try_wins(dialogue, planner, patient);
    return trial.enough && !trial.took_moves ? try_wins(dialogue, planner, patient) : trial;
}

/* If the computer began and took the very cell, the game shows nothing either way. */
static void watch_opening(const grade_dialogue *dialogue, readings *ways, ttt_cell typed) {
    for (int layout = 0; layout < GRADE_LAYOUTS; layout++) {
        if (!is_alive(ways, layout))
            continue;
        grade_picture start = read_start(dialogue, layout);
        grade_picture shown;
        bool read = dialogue->program.state != GRADE_FLOODED &&
                    grade_read_board(dialogue, dialogue->reply, layout, 1, &shown) &&
                    has_gained_round(&start, &shown);
        for (int orientation = 0; orientation < GRADE_ORIENTATIONS; orientation++) {
            ttt_cell cell = grade_orient(dialogue->board, orientation, typed);
            ways->misses[layout][orientation] += !can_orient(dialogue->board, orientation) ||
                                                 !(start.cells[cell.row][cell.column] ||
                                                   (read && shown.cells[cell.row][cell.column]));
        }
    }
}

/* If it fails, `seen` tells how many of the openings were read until then. */
static grade_trial try_openings(grade_dialogue *dialogue, int *seen) {
    int bottom = ttt_board_rows(dialogue->board) - 1;
    int right = ttt_board_columns(dialogue->board) - 1;
    const ttt_cell cells[OPENINGS] = {{0, 1},     {bottom, 0}, {1, right},      {0, 0},
                                      {0, right}, {bottom, 1}, {bottom, right}, {1, 0}};
    readings ways = {.allowed = OPENINGS - OPENINGS_NEEDED};
    grade_trial trial = {.computer = true};
    for (int i = 0; i < OPENINGS; i++) {
        grade_open(dialogue);
        grade_type_move(dialogue, cells[i], 0, GRADE_LAST_LINE);
        grade_close(dialogue);
        trial.timed_out |= dialogue->program.state == GRADE_HUNG;
        watch_opening(dialogue, &ways, cells[i]);
        int misses = choose_reading(&ways, &trial);
        if (misses > ways.allowed)
            return (grade_trial){.timed_out = trial.timed_out, .moves_itself = true};
        trial.score = WINS + OPENINGS - misses;
        *seen = i + 1 - misses;
    }
    trial.enough = trial.took_moves = true;
    trial.sure = trial.score == WINS + OPENINGS || trial.timed_out;
    return trial;
}

/* A computer that cheats at random may spoil three openings by chance, but hardly twice. */
grade_trial grade_try_computer(grade_dialogue *dialogue) {
    int seen = 0;
    begin(dialogue, true);
    grade_trial trial = try_openings(dialogue, &seen);
    if (!trial.enough && !trial.timed_out && seen > 0)
        trial = try_openings(dialogue, &seen);
    return conclude(dialogue, trial);
}
