/* The map: every empty board with no more rows than columns, and every K, solved for its result.
 *
 *     bench_map SECONDS PICTURE.svg
 *
 * Each board gets so many seconds of CPU time, so that other work on the machine counts little. */
#include <stdlib.h>
#include <time.h>

#include <ttt/ttt.h>

#include "measure.h"

/* The picture has a panel for each K, of which the last stands for all from there on. */
enum { LEAST = 2, FIRST_PANEL = 3, LAST_PANEL = 10, PANELS_A_ROW = 4 };
enum { CELL = 9, PANEL = 210, MARGIN = 30, KEY = 40 }; /* in pixels */

static const char *const colours[] = {[TTT_RESULT_UNKNOWN] = "#d9d9d9",
                                      [TTT_RESULT_X] = "#e69f00",
                                      [TTT_RESULT_O] = "#cc79a7",
                                      [TTT_RESULT_TIE] = "#0072b2"};

typedef ttt_result map[TTT_MAX_SIDE + 1][TTT_MAX_SIDE + 1][TTT_MAX_SIDE + 1]; /* K, rows, columns */

static bool is_late(void *deadline, uint64_t nodes) {
    (void)nodes;
    return clock() > *(clock_t *)deadline;
}

static ttt_result solve(int rows, int columns, int win, double seconds) {
    clock_t deadline = clock() + (clock_t)(seconds * CLOCKS_PER_SEC);
    ttt_limits limits = {.stop = is_late, .context = &deadline};
    ttt_error error;
    ttt_solution found;
    ttt_board *board = ttt_board_new(rows, columns, win, &error);
    ttt_solver *solver = board ? ttt_solver_new(&error) : NULL;
    if (!solver || ttt_solver_solve(solver, board, TTT_SOLVE_RESULT, &limits, &found, NULL, &error))
        give_up(error.message);
    ttt_solver_free(solver);
    ttt_board_free(board);
    return found.value.result;
}

/* In the last panel a board has a result only if all those K agree. */
static ttt_result shown(map results, int win, int rows, int columns) {
    for (int longer = win; win == LAST_PANEL && longer <= columns; longer++)
        if (results[longer][rows][columns] != results[win][rows][columns])
            return TTT_RESULT_UNKNOWN;
    return results[win][rows][columns];
}

static void draw_panel(FILE *out, map results, int win) {
    int place = win - FIRST_PANEL;
    fprintf(out, "<g transform='translate(%d %d)'>\n", MARGIN + place % PANELS_A_ROW * PANEL,
            KEY + MARGIN + place / PANELS_A_ROW * PANEL);
    fprintf(out, "<text y='160' font-size='15'>K = %d%s</text>\n", win,
            win == LAST_PANEL ? " to 20" : "");
    for (int side = 5; side <= TTT_MAX_SIDE; side += 5) {
        int at = (side - LEAST) * CELL + CELL / 2;
        fprintf(out, "<text x='%d' y='-4' text-anchor='middle'>%d</text>", at, side);
        fprintf(out, "<text x='%d' y='%d'>%d</text>\n", (TTT_MAX_SIDE - 1) * CELL + 2, at + 3,
                side);
    }
    for (ttt_result result = TTT_RESULT_UNKNOWN; result <= TTT_RESULT_TIE; result++) {
        fprintf(out, "<path fill='%s' d='", colours[result]);
        for (int columns = win; columns <= TTT_MAX_SIDE; columns++)
            for (int rows = LEAST; rows <= columns; rows++)
                if (shown(results, win, rows, columns) == result)
                    fprintf(out, "M%d %dh8v8h-8z", (columns - LEAST) * CELL, (rows - LEAST) * CELL);
        fputs("'/>\n", out);
    }
    fputs("</g>\n", out);
}

static void draw(FILE *out, map results, double seconds) {
    static const ttt_result keyed[] = {TTT_RESULT_X, TTT_RESULT_TIE, TTT_RESULT_UNKNOWN};
    static const char *const names[] = {"X wins", "tie", "not solved"};
    fprintf(out,
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' font-family='sans-serif' "
            "font-size='10'>\n"
            "<rect width='100%%' height='100%%' fill='white'/>\n",
            MARGIN + PANELS_A_ROW * PANEL, KEY + 2 * PANEL + 10);
    for (int i = 0; i < 3; i++)
        fprintf(out,
                "<rect x='%d' y='14' width='14' height='14' fill='%s'/><text x='%d' y='26' "
                "font-size='14'>%s</text>\n",
                MARGIN + 90 * i, colours[keyed[i]], MARGIN + 90 * i + 20, names[i]);
    fprintf(out,
            "<text x='360' y='26' font-size='14'>Columns across and rows down; %g s for each "
            "board</text>\n",
            seconds);
    for (int win = FIRST_PANEL; win <= LAST_PANEL; win++)
        draw_panel(out, results, win);
    fputs("</svg>\n", out);
}

int main(int argc, char **argv) {
    static map results;
    double seconds = argc == 3 ? strtod(argv[1], NULL) : 0;
    if (!(seconds > 0))
        give_up("usage: bench_map SECONDS PICTURE.svg");
    int boards = 0;
    int solved = 0;
    puts(" K  X wins  ties  unknown");
    for (int win = LEAST; win <= TTT_MAX_SIDE; win++) {
        int tally[TTT_RESULT_TIE + 1] = {0};
        for (int columns = win; columns <= TTT_MAX_SIDE; columns++)
            for (int rows = LEAST; rows <= columns; rows++, boards++)
                tally[results[win][rows][columns] = solve(rows, columns, win, seconds)]++;
        solved += tally[TTT_RESULT_X] + tally[TTT_RESULT_TIE];
        printf("%2d %7d %5d %8d\n", win, tally[TTT_RESULT_X], tally[TTT_RESULT_TIE],
               tally[TTT_RESULT_UNKNOWN]);
        fflush(stdout);
    }
    printf("solved %d of %d: %.1f%%\n", solved, boards, 100.0 * solved / boards);
    FILE *out = fopen(argv[2], "w");
    if (out)
        draw(out, results, seconds);
    if (!out || fclose(out) != 0)
        give_up("cannot write the picture");
    return 0;
}
