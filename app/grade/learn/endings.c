/* The experiment that shows a program's words for each result. */
#include <string.h>

#include "grade/learn/learn.h"
#include "grade/play/opponent.h"
#include "grade/play/referee.h"

enum { WINS_EACH = 3, TIES = 2, MOST_COMPUTER_GAMES = 20, SAMPLES = GRADE_AFTER_TIE + 1 };

/* The end of a reply to each result, for the notes. */
typedef char samples[SAMPLES][2 * GRADE_LINE_SIZE];

static void keep_sample(const grade_dialogue *dialogue, ttt_mark first_side, samples kept) {
    ttt_status status = ttt_board_status(dialogue->board);
    if (status == TTT_NOT_FINISHED || (status != TTT_TIE && ttt_board_is_full(dialogue->board)))
        return;
    int occasion = status == TTT_TIE ? GRADE_AFTER_TIE : status != grade_win_for(first_side);
    size_t length = strlen(dialogue->reply);
    size_t skipped = length < sizeof *kept ? 0 : length + 1 - sizeof *kept;
    if (!kept[occasion][0])
        memcpy(kept[occasion], dialogue->reply + skipped, length + 1 - skipped);
}

static void play(grade_dialogue *dialogue, const grade_cells *moves, samples kept) {
    grade_referee(dialogue, (grade_script){.moves = moves});
    keep_sample(dialogue, dialogue->first_mark, kept);
}

/* Each side wins on a row, a column and a diagonal, since the words may tell which. */
static void play_two_players(grade_dialogue *dialogue, grade_planner *planner, samples kept) {
    grade_cells moves;
    for (int i = 0; i < 2 * WINS_EACH; i++) {
        grade_line line = planner->lines[(planner->line_count - 1) * (i / 2) / (WINS_EACH - 1)];
        if (grade_plan_win(planner, i % 2 ? TTT_O : TTT_X, line, &moves))
            play(dialogue, &moves, kept);
    }
    for (int i = 0; i < TIES && grade_plan_tie(planner, &moves); i++)
        play(dialogue, &moves, kept);
}

static void play_computer(grade_dialogue *dialogue, grade_planner *planner, samples kept) {
    grade_coverage coverage = {0};
    const int *games = coverage.games;
    for (int i = 0; i < MOST_COMPUTER_GAMES && dialogue->program.state != GRADE_HUNG &&
                    (games[GRADE_PERSON_WINS] < 2 || games[GRADE_COMPUTER_WINS] < 2 ||
                     games[GRADE_NOBODY_WINS] < 1);
         i++) {
        ttt_mark person = TTT_X;
        grade_play_computer(dialogue, planner, &coverage, &person);
        keep_sample(dialogue, person, kept);
    }
}

static void note_sample(const grade_dialogue *dialogue, const char *result, const char *sample,
                        grade_text *notes) {
    char line[GRADE_LINE_SIZE];
    while (grade_next_line(&sample, line)) {
        grade_reading reading =
            grade_phrases_read(&dialogue->profile->phrases, line, &dialogue->vocabulary);
        if (reading.says || reading.always || reading.own_words[0] || reading.own_words[1] ||
            reading.tie_words) {
            char quoted[GRADE_MOVE_SIZE];
            grade_quote(line, quoted, sizeof quoted);
            grade_append(notes, "After %s it says \"%s\".\n", result, quoted);
            return;
        }
    }
}

void grade_learn_phrases(grade_dialogue *dialogue, grade_planner *planner, grade_text *notes) {
    static const char *const RESULTS[2][SAMPLES] = {
        {"a win for X", "a win for O", "a tie"},
        {"the person's win", "the computer's win", "a tie"}};
    grade_profile *profile = dialogue->profile;
    samples kept = {""};
    profile->learning_phrases = true;
    (profile->computer ? play_computer : play_two_players)(dialogue, planner, kept);
    grade_phrases_fix(&profile->phrases);
    profile->learning_phrases = false;
    profile->phrases_learned = true;
    dialogue->unread_words = false;
    for (int i = 0; i < SAMPLES; i++)
        note_sample(dialogue, RESULTS[profile->computer][i], kept[i], notes);
}
