#include "grade/play/ending.h"

#include <string.h>
#include <sys/wait.h>

static bool left_trace(const grade_dialogue *dialogue) {
    static const char *const SIGNS[] = {"Exception", "exception", "Error",    "Traceback",
                                        "terminate", "panic",     "Assertion"};
    const grade_program *program = &dialogue->program;
    bool failed = program->state == GRADE_ENDED && program->status != 0;
    for (size_t i = 0; failed && i < sizeof SIGNS / sizeof *SIGNS; i++)
        if (strstr(dialogue->reply, SIGNS[i]))
            return true;
    return false;
}

bool grade_crashed(const grade_dialogue *dialogue) {
    return left_trace(dialogue) || grade_program_signal(&dialogue->program) != 0;
}

bool grade_has_ended(const grade_dialogue *dialogue) {
    return dialogue->program.state == GRADE_ENDED && !grade_crashed(dialogue);
}

static bool has_own_voice(const grade_dialogue *dialogue) {
    return !left_trace(dialogue) && dialogue->program.state != GRADE_FLOODED;
}

/* A computer's wins are kept apart from the person's, whichever mark it has in this game. */
static int side_of(const grade_dialogue *dialogue, unsigned names) {
    return (names & (dialogue->profile->computer ? GRADE_SAYS_COMPUTER : GRADE_SAYS_O)) != 0;
}

static bool goes_on(const grade_dialogue *dialogue) {
    return grade_is_waiting(dialogue) && grade_read_reply(dialogue).ends_as_usual;
}

/* Many programs take a win with the last cell for a tie, so it teaches nothing. Nor does an ending
 * that the program has plainly missed, unless every one looks so: it may begin the next game at
 * once. */
static bool ending_teaches(const grade_dialogue *dialogue) {
    return (ttt_board_is_tie(dialogue->board) || !ttt_board_is_full(dialogue->board)) &&
           (dialogue->profile->learning_phrases || grade_announces_result(dialogue) ||
            !goes_on(dialogue));
}

void grade_hear(grade_dialogue *dialogue) {
    grade_phrasebook *book = &dialogue->profile->phrases;
    const grade_vocabulary *vocabulary = &dialogue->vocabulary;
    ttt_status status = ttt_board_status(dialogue->board);
    int plies = ttt_game_move_count(dialogue->game);
    bool heard = dialogue->plies_heard == plies;
    dialogue->plies_heard = plies;
    if (heard || !has_own_voice(dialogue) ||
        (grade_announces_result(dialogue) && !grade_announces(dialogue, status)))
        return;
    if (status == TTT_NOT_FINISHED && grade_is_waiting(dialogue)) {
        bool sides_known = !dialogue->profile->computer && plies > 0;
        grade_phrases_hear(book, dialogue->reply, GRADE_IN_PLAY, 0, vocabulary);
        grade_phrases_hear_prompt(book, dialogue->reply,
                                  sides_known ? side_of(dialogue, dialogue->names[plies % 2]) : -1,
                                  vocabulary);
    } else if (status != TTT_NOT_FINISHED && ending_teaches(dialogue)) {
        unsigned winner = dialogue->names[status == TTT_O_WINS];
        int occasion = status == TTT_TIE ? GRADE_AFTER_TIE : side_of(dialogue, winner);
        grade_phrases_hear(book, dialogue->reply, (grade_occasion)occasion, winner, vocabulary);
    }
}

static bool has_ending_words(const grade_reading *reading) {
    return reading->new_words || reading->own_words[0] || reading->own_words[1] ||
           reading->tie_words || reading->puzzling;
}

bool grade_may_end_game(const grade_dialogue *dialogue) {
    grade_reading reading = grade_read_reply(dialogue);

    return has_ending_words(&reading) && !goes_on(dialogue) && has_own_voice(dialogue);
}

static bool announces_tie(grade_dialogue *dialogue) {
    grade_hear(dialogue);
    grade_reading reading = grade_read_reply(dialogue);
    bool stranger = dialogue->verdict & GRADE_SAYS_STRANGER;
    if (reading.tie_words ? stranger : reading.puzzling && !dialogue->profile->english)
        grade_give_up(dialogue, "its words after a tie may announce one, but could not be read",
                      "Give its words for a tie with --tie. If it has none, give --tie tie.");
    return reading.tie_words;
}

/* Words that name nobody, such as "Perdiste", might be the two sides' the wrong way round. That is
 * ruled out once any win has been announced by name. */
static bool announces_win(grade_dialogue *dialogue, const grade_reading *reading, bool first_won) {
    const grade_profile *profile = dialogue->profile;
    unsigned winner = dialogue->names[!first_won];
    int side = side_of(dialogue, winner);
    bool names_winner = (reading->mentions & winner) || reading->alias[side];
    bool names_loser = (reading->mentions & dialogue->names[first_won]) ||
                       reading->alias[1 - side] || reading->own_words[1 - side];
    bool new_words = reading->new_words && grade_may_end_game(dialogue);
    bool own_words = reading->own_words[side] || (new_words && !ttt_board_is_full(dialogue->board));
    bool trusted = profile->english || grade_phrases_name_a_winner(&profile->phrases);
    if (!names_loser &&
        (names_winner ? reading->own_words[side] || new_words : own_words && trusted))
        return true;
    bool unclear = new_words || reading->own_words[0] || reading->own_words[1];
    if (!unclear && reading->always) {
        dialogue->verdict |= reading->always;
        return grade_announces(dialogue, ttt_board_status(dialogue->board));
    }
    if (unclear || reading->puzzling)
        grade_give_up(dialogue,
                      "its words after a win do not show whether it names the right winner",
                      "Give its words for each result with --x-wins, --o-wins and --tie.");
    return false;
}

/* Where the options give the words for a result, no others count. */
bool grade_announces_otherwise(grade_dialogue *dialogue) {
    ttt_status result = ttt_board_status(dialogue->board);
    unsigned needed = result == TTT_TIE ? GRADE_SAYS_TIE : GRADE_SAYS_X | GRADE_SAYS_O;
    if (grade_announces_result(dialogue) || !has_own_voice(dialogue) ||
        (grade_given_by_patterns(&dialogue->vocabulary) & needed) == needed)
        return false;
    grade_reading reading = grade_read_reply(dialogue);
    if (!dialogue->profile->phrases_learned) {
        dialogue->unread_words |= has_ending_words(&reading);
        return false;
    }
    return result == TTT_TIE ? announces_tie(dialogue)
                             : announces_win(dialogue, &reading, result == TTT_X_WINS);
}
