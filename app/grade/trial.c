#include "grade/trial.h"

#include "grade/dialogue.h"
#include "grade/judge.h"
#include "grade/referee.h"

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

static bool read_as(const grade_grader *grader, const char *text, int layout, int least_marks,
                    grade_picture *picture) {
    return grade_read_picture(text, grader->rows, grader->columns, layout, least_marks, picture);
}

static bool is_alive(const readings *ways, int layout) {
    for (int orientation = 0; orientation < GRADE_ORIENTATIONS; orientation++)
        if (ways->misses[layout][orientation] <= ways->allowed)
            return true;
    return false;
}

static bool can_orient(const grade_grader *grader, int orientation) {
    return grader->rows == grader->columns || !(orientation & GRADE_COLUMN_FIRST);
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

/* The sum of the marks: 0 if X and O have as many. */
static int balance(const grade_grader *grader, const grade_picture *picture) {
    int sum = 0;
    for (int row = 0; row < grader->rows; row++)
        for (int column = 0; column < grader->columns; column++)
            sum += picture->cells[row][column];
    return sum;
}

static void watch_board(grade_grader *grader, void *context) {
    readings *ways = context;
    ways->boards++;
    for (int layout = 0; layout < GRADE_LAYOUTS; layout++) {
        grade_picture shown;
        grade_picture before;
        bool read = is_alive(ways, layout) && read_as(grader, grader->reply, layout, 1, &shown);
        for (int orientation = 0; orientation < GRADE_ORIENTATIONS; orientation++)
            ways->misses[layout][orientation] +=
                !read || !can_orient(grader, orientation) ||
                !(grade_shows(&shown, grader->board, TTT_X, orientation) ||
                  grade_shows(&shown, grader->board, TTT_O, orientation));
        ways->moves_itself |= read && ways->boards == 1 && layout < GRADE_LETTER_LAYOUTS &&
                              shown.marks == 2 && balance(grader, &shown) == 0 &&
                              !read_as(grader, grader->banner, layout, 2, &before);
    }
}

/* Notes a run that went so wrong that the format is not worth another. */
static bool broke_down(const grade_grader *grader, grade_trial *trial) {
    grade_state state = grader->program.state;
    trial->timed_out |= state == GRADE_HUNG || state == GRADE_SLOW;
    return state != GRADE_WAITING && !grade_announces_result(grader);
}

grade_trial grade_try_two_players(grade_grader *grader) {
    /* On 3x3: the top row, the right column, the rising diagonal, the bottom row, the left column.
     * A wrong numbering that wraps round, as in Python, spoils the diagonal. */
    static const int EIGHTHS[WINS] = {0, 5, 7, 2, 3};
    readings ways = {.allowed = 0};
    grade_trial trial = {0};
    int on_time = 0;

    for (int i = 0; i < WINS; i++) {
        grade_line line = grader->lines[(grader->line_count - 1) * EIGHTHS[i] / 7];
        grade_cells moves;
        if (!grade_plan_win(grader, i % 2 ? TTT_O : TTT_X, line, &moves) &&
            !grade_plan_win(grader, TTT_X, line, &moves))
            continue;
        grade_referee(grader,
                      (grade_script){.moves = &moves, .watch = watch_board, .context = &ways});
        bool finished = ttt_game_move_count(grader->game) == moves.count;
        bool stranger = grader->verdict == GRADE_SAYS_STRANGER;

        on_time += finished && (grade_announces_result(grader) || stranger);
        trial.unknown_winner |= finished && stranger;
        bool fits = choose_reading(&ways, &trial) == 0 && ways.boards > 0;
        bool hopeless = (broke_down(grader, &trial) && !finished && on_time == 0) ||
                        i + 1 - on_time > WINS - WINS_NEEDED;
        if (hopeless && (!fits || trial.timed_out))
            break;
    }
    trial.took_moves = trial.layout != GRADE_NO_LAYOUT && ways.boards >= BOARDS_NEEDED;
    if (!trial.took_moves) {
        trial.layout = GRADE_NO_LAYOUT;
        trial.orientation = 0;
    }
    trial.moves_itself = ways.moves_itself && !trial.took_moves;
    trial.score = on_time + WINS * trial.took_moves;
    trial.sure = (trial.took_moves || on_time == WINS) && !trial.moves_itself;
    trial.enough = on_time >= (trial.took_moves ? 1 : WINS_NEEDED) && !trial.unknown_winner &&
                   !trial.moves_itself;
    return trial;
}

/* The computer may have begun. If it took the very cell, the game shows nothing either way. */
static void watch_opening(const grade_grader *grader, readings *ways, ttt_cell typed) {
    for (int layout = 0; layout < GRADE_LAYOUTS; layout++) {
        grade_picture before;
        grade_picture after;
        bool alive = is_alive(ways, layout);
        bool began =
            alive && read_as(grader, grader->banner, layout, 0, &before) && before.marks == 1;
        bool read = alive && read_as(grader, grader->reply, layout, 1, &after) &&
                    after.marks == 2 + began &&
                    balance(grader, &after) == (began ? balance(grader, &before) : 0);
        for (int orientation = 0; orientation < GRADE_ORIENTATIONS; orientation++) {
            ttt_cell cell = grade_orient(grader->board, orientation, typed);
            ways->misses[layout][orientation] += !can_orient(grader, orientation) ||
                                                 !((began && before.cells[cell.row][cell.column]) ||
                                                   (read && after.cells[cell.row][cell.column]));
        }
    }
}

/* If it fails, `seen` tells how many of the openings were read until then. */
static grade_trial try_openings(grade_grader *grader, int *seen) {
    int bottom = grader->rows - 1;
    int right = grader->columns - 1;
    const ttt_cell cells[OPENINGS] = {{0, 1},     {bottom, 0}, {1, right},      {0, 0},
                                      {0, right}, {bottom, 1}, {bottom, right}, {1, 0}};
    readings ways = {.allowed = OPENINGS - OPENINGS_NEEDED};
    grade_trial trial = {0};
    for (int i = 0; i < OPENINGS; i++) {
        grade_open(grader);
        grade_type_move(grader, cells[i], 0, GRADE_LAST_LINE);
        grade_close(grader);
        bool broke = broke_down(grader, &trial);
        if (grader->program.state != GRADE_FLOODED)
            watch_opening(grader, &ways, cells[i]);
        int misses = choose_reading(&ways, &trial);
        if (misses > ways.allowed || grader->program.state == GRADE_FLOODED || (broke && i == 0))
            return (grade_trial){.timed_out = trial.timed_out};
        trial.score = OPENINGS - misses;
        *seen = i + 1 - misses;
    }
    trial.enough = trial.took_moves = true;
    trial.sure = trial.score == OPENINGS;
    return trial;
}

/* A computer that cheats at random may spoil three openings by chance, but hardly twice. */
grade_trial grade_try_computer(grade_grader *grader) {
    int seen = 0;
    grade_trial trial = try_openings(grader, &seen);
    return trial.enough || trial.timed_out || seen == 0 ? trial : try_openings(grader, &seen);
}
