/* The test that a player may quit, and gets a closing message. */
#include "grade/play/ending.h"
#include "grade/play/judge.h"
#include "grade/read/offers.h"
#include "grade/read/prompt.h"
#include "grade/read/tokens.h"
#include "grade/suites/suites.h"

static const grade_topic TOPIC = {GRADE_PART_SHEET,
                                  "A player may quit, and there is a closing message."};

/* What the program itself suggests comes first. Returns whether it suggests anything. */
static bool list_words(const char *banner, grade_offers *words) {
    static const char *const USUAL[] = {"quit", "q", "Q", "exit", "-1", "0"};
    bool mentioned = false;
    char line[GRADE_LINE_SIZE];
    while (grade_next_line(&banner, line)) {
        if (!grade_mentions_quitting(line))
            continue;
        mentioned = true;
        grade_words all;
        grade_split(line, &all);
        for (int i = 0; i < all.count; i++)
            if (grade_word_is_number(&all, i))
                grade_offer(words, all.words[i].text);
        grade_read_offers(line, words);
    }
    for (size_t i = 0; i < sizeof USUAL / sizeof *USUAL; i++)
        grade_offer(words, USUAL[i]);
    return mentioned;
}

/* The game is left if the program ends, or is back at its first screen. */
static bool has_left(const grade_dialogue *dialogue, uint32_t menu) {
    if (grade_is_waiting(dialogue))
        return menu && grade_last_sentence(dialogue->reply, &dialogue->vocabulary).wording == menu;
    return grade_has_ended(dialogue);
}

/* The word is typed twice, as it may stand for both the row and the column, and then "y" in case
 * the program wants to be sure. */
static bool quits_on(grade_dialogue *dialogue, const grade_cells *moves, const char *word,
                     uint32_t menu) {
    bool played = grade_open_and_play(dialogue, (grade_script){.moves = moves});
    char both[2 * GRADE_WORD_SIZE];
    snprintf(both, sizeof both, "%s %s", word, word);
    const char *const lines[] = {word, word, both, "y"};
    for (size_t i = 0; played && i < sizeof lines / sizeof *lines && !has_left(dialogue, menu); i++)
        played = grade_type(dialogue, lines[i], 0, 0);
    grade_close(dialogue);
    return played && has_left(dialogue, menu);
}

static uint32_t read_menu(grade_dialogue *dialogue) {
    grade_opening *opening = &dialogue->profile->opening;
    int count = opening->count;
    opening->count = 0;
    grade_open(dialogue);
    grade_close(dialogue);
    opening->count = count;
    return count ? grade_last_sentence(dialogue->banner, &dialogue->vocabulary).wording : 0;
}

void grade_test_quitting(const grade_suite *suite, const grade_cells *moves) {
    grade_dialogue *dialogue = suite->dialogue;
    uint32_t menu = read_menu(dialogue);
    grade_cells round = *moves;
    round.count = 2;
    grade_referee(dialogue, (grade_script){.moves = &round});
    grade_offers words = {0};
    bool prompted = list_words(dialogue->reply, &words);
    list_words(dialogue->banner, &words);
    bool left = false;
    for (int i = 0; i < words.count && !left; i++)
        left = quits_on(dialogue, &round, words.answers[i], menu);
    if (!left && prompted)
        grade_give_up(dialogue, "it speaks of quitting, but the grader did not find out how",
                      "Try it yourself, and grade the game without --sheet.");
    bool says_so = grade_has_word(dialogue->reply);
    if (!left)
        grade_fail(dialogue, GRADE_OFF_SHEET, "a word such as quit, q, exit or -1 ends the game",
                   "took none of them so");
    else if (!says_so)
        grade_fail(dialogue, GRADE_OFF_SHEET, "a closing message", "ended without a word");
    grade_record(suite, left && says_so, &TOPIC, "A player may quit");
}
