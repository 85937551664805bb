/* Usage: bench_costs TTT EMPTY
 * What small jobs cost the command TTT, beside EMPTY, a program that does nothing. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <ttt/ttt.h>

#include "measure.h"
#include "rules/board.h"

enum { CELLS = 9, MARKINGS = 19683 /* 3 to the 9th */, ROUNDS = 300 };

typedef struct {
    const char *title;
    char *command[5];
    const char *piped; /* its input, short enough to wait in a pipe, unless it has a file */
    FILE *file;
    int every; /* it runs in one round out of so many */
} job;

/* Every 3x3 board that can occur, one a line, so many times over. */
static FILE *all_positions(int times) {
    FILE *file = tmpfile();
    if (!file)
        give_up("cannot write a temporary file");
    ttt_board board;
    ttt_board_init(&board, 3, 3, 3, NULL);
    for (int i = 0; i < times * MARKINGS; i++) {
        for (int cell = 0, digits = i; cell < CELLS; cell++, digits /= 3)
            board.cells[cell / 3][cell % 3] = (ttt_mark)(digits % 3 - 1);
        ttt_board_refresh(&board);
        char text[16];
        ttt_board_write(&board, text, sizeof text);
        if (ttt_board_check(&board, NULL) == TTT_OK)
            fprintf(file, "%s\n", text);
    }
    return file;
}

/* A descriptor from which to read the job's input, or -1. */
static int open_input(const job *task) {
    if (task->file)
        return lseek(fileno(task->file), 0, SEEK_SET) < 0 ? -1 : fileno(task->file);
    int ends[2];
    if (pipe(ends) < 0 || write(ends[1], task->piped, strlen(task->piped)) < 0)
        return -1;
    close(ends[1]);
    return ends[0];
}

static void run_job(void *data) {
    const job *task = data;
    if (dup2(open_input(task), STDIN_FILENO) < 0 ||
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO) < 0)
        give_up("cannot redirect a command");
    execv(task->command[0], task->command);
    give_up("cannot run a command");
}

static int by_time(const void *first, const void *second) {
    double difference = ((const cost *)first)->seconds - ((const cost *)second)->seconds;
    return (difference > 0) - (difference < 0);
}

static cost median(cost *runs, int count) {
    qsort(runs, (size_t)count, sizeof *runs, by_time);
    return runs[count / 2];
}

int main(int argc, char **argv) {
    if (argc != 3)
        give_up("usage: bench_costs TTT EMPTY");
    char *ttt = argv[1];
    const char *tied_game = "1 1\n0 0\n0 1\n2 1\n1 0\n1 2\n0 2\n2 0\n2 2\n";
    job jobs[] = {
        {"an empty C program", {argv[2]}, "", NULL, 1},
        {"a 3x3 game from a pipe", {ttt, "play"}, tied_game, NULL, 1},
        {"one 3x3 query", {ttt, "solve", "--json"}, "", NULL, 1},
        {"all 5,478 positions", {ttt, "solve", "--json", "-"}, NULL, all_positions(1), 10},
        {"those ten times over", {ttt, "solve", "--json", "-"}, NULL, all_positions(10), 30},
        {"1,000 games, best v best", {ttt, "match", "--games", "1000"}, "", NULL, 30},
    };
    enum { JOBS = sizeof jobs / sizeof *jobs };
    /* The jobs take turns, so that a change in the machine's load falls on all alike. */
    static cost runs[JOBS][ROUNDS];
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < JOBS; i++)
            if (round % jobs[i].every == 0)
                runs[i][round / jobs[i].every] = measure(run_job, &jobs[i], 0);

    printf("\n%-26s %9s %8s %5s\n", "median of runs", "CPU ms", "x empty", "MB");
    double empty = 0;
    for (int i = 0; i < JOBS; i++) {
        cost spent = median(runs[i], ROUNDS / jobs[i].every);
        empty = i == 0 ? spent.seconds : empty;
        printf("%-26s %9.2f %8.2f %5.1f\n", jobs[i].title, spent.seconds * 1e3,
               spent.seconds / empty, spent.megabytes);
    }
    return 0;
}
