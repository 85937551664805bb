/* The tests of the mode that plays a whole game from a file. */
#include <string.h>

#include "grade/play/judge.h"
#include "grade/read/offers.h"
#include "grade/suites/suites.h"

#define FILE_NAME "ttt-moves.txt"

static const grade_topic TOPIC = {
    GRADE_PART_SHEET, "It asks for manual or auto mode, and in auto mode plays a whole game from a "
                      "file and prints the result."};

/* A way to auto mode, and to write its file. */
typedef struct {
    grade_opening opening;
    char newline;      /* between the parts of a move */
    grade_text banner; /* of the manual game: rules and scores that announce no result */
} route;

/* Leaves the whole game on the grader's board, and the program's answer to the file's name. */
static void play_file(grade_dialogue *dialogue, const route *way, const grade_cells *moves) {
    grade_text file = {0};
    for (int i = 0; i < moves->count; i++) {
        char move[GRADE_MOVE_SIZE];
        grade_format_move(&dialogue->profile->format, dialogue->board, moves->cells[i],
                          way->newline, move);
        grade_append(&file, "%s\n", move);
    }
    grade_opening manual = dialogue->profile->opening;
    dialogue->profile->opening = way->opening;
    dialogue->file_name = FILE_NAME;
    dialogue->file_text = file.bytes;
    grade_open(dialogue);
    dialogue->profile->opening = manual;
    dialogue->file_name = dialogue->file_text = NULL;
    memcpy(dialogue->banner, way->banner.bytes, way->banner.length + 1);
    for (int i = 0; i < moves->count; i++) {
        grade_note_move(dialogue, moves->cells[i], "");
        ttt_game_play(dialogue->game, moves->cells[i], NULL);
    }
    grade_type(dialogue, FILE_NAME, 0, 0);
    grade_close(dialogue);
}

/* Auto mode is another answer to one of the questions on the way to the manual game. */
static bool find_route(grade_dialogue *dialogue, const grade_cells *moves, route *way) {
    const grade_opening manual = dialogue->profile->opening;
    int newlines = grade_format_lines(&dialogue->profile->format) > 1 ? 2 : 1;
    for (int depth = 0; depth < manual.count; depth++) {
        dialogue->profile->opening.count = depth;
        grade_open(dialogue);
        grade_close(dialogue);
        dialogue->profile->opening = manual;
        grade_offers offers = {0};
        grade_read_offers(dialogue->program.reply, &offers);
        for (int i = 0; i < offers.count * newlines; i++) {
            way->opening = manual;
            way->newline = i % newlines ? '\n' : ' ';
            way->opening.count = depth + 1;
            memcpy(way->opening.answers[depth], offers.answers[i / newlines], GRADE_WORD_SIZE);
            if (strcmp(offers.answers[i / newlines], manual.answers[depth]) == 0)
                continue;
            play_file(dialogue, way, moves);
            if (grade_announces(dialogue, ttt_board_status(dialogue->board)))
                return true;
        }
    }
    return false;
}

/* A program with a choice may have an auto mode that reads a fixed file, or another format. */
static void test_no_route(const grade_suite *suite) {
    grade_dialogue *dialogue = suite->dialogue;
    const grade_opening *opening = &dialogue->profile->opening;
    bool chooses = dialogue->settings->before_count > 0;
    for (int i = 0; i < opening->count; i++)
        chooses |= !strstr(GRADE_FIRST_NAME " " GRADE_SECOND_NAME " X O", opening->answers[i]);
    if (chooses) {
        grade_give_up(dialogue, "no choice led to a game from a file with a move on each line",
                      "Try its auto mode yourself, and grade the game without --sheet.");
        return;
    }
    grade_open(dialogue);
    grade_close(dialogue);
    grade_fail(dialogue, GRADE_OFF_SHEET, "a choice of manual or auto mode", "offered none");
    grade_record(suite, false, &TOPIC, "Auto mode plays a game from a file");
}

void grade_test_auto_mode(const grade_suite *suite, const grade_known_win wins[2]) {
    grade_dialogue *dialogue = suite->dialogue;
    route way = {0};
    if (grade_stopped(suite))
        return;
    grade_open(dialogue);
    grade_close(dialogue);
    char line[GRADE_LINE_SIZE];
    for (const char *rest = dialogue->banner; grade_next_line(&rest, line);)
        grade_append(&way.banner, "%s\n", line);
    if (!find_route(dialogue, &wins[0].moves, &way)) {
        test_no_route(suite);
        return;
    }
    grade_cells tie;
    const grade_cells *games[] = {&wins[1].moves, &tie};
    bool passed = true;
    for (int i = 0; passed && i < 1 + grade_plan_tie(suite->planner, &tie); i++) {
        play_file(dialogue, &way, games[i]);
        passed = grade_check_status(dialogue);
    }
    dialogue->fault.cause = GRADE_OFF_SHEET;
    grade_record(suite, passed, &TOPIC, "Auto mode plays a game from a file");
}
