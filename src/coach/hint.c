/* A move, and its reason in one sentence. */
#include "coach/phrases.h"
#include "player/choose.h"
#include "solver/result.h"

const char *ttt_reason_name(ttt_reason reason) {
    static const char *const names[] = {
        [TTT_REASON_WIN] = "win",       [TTT_REASON_BLOCK] = "block",
        [TTT_REASON_FORK] = "fork",     [TTT_REASON_BLOCK_FORK] = "block-fork",
        [TTT_REASON_THREAT] = "threat", [TTT_REASON_OTHER] = "other",
    };
    return (unsigned)reason < sizeof names / sizeof *names ? names[reason] : NULL;
}

/* What the move does. Returns whether that is all there is to say about how good it is. */
static bool say_purpose(ttt_sentence *sentence, const ttt_facts *facts) {
    ttt_writer *out = &sentence->out;
    switch (facts->reason) {
    case TTT_REASON_WIN:
        ttt_write(out, " to win: it completes ");
        ttt_say_line(sentence, facts->line);
        return true;
    case TTT_REASON_BLOCK:
        ttt_write(out, " to block %c from completing ", sentence->foe);
        ttt_say_line(sentence, facts->line);
        if (facts->threat_count == 2 && !facts->loses_at_once) {
            ttt_write(out, ", and to make a fork: ");
            ttt_say_two_threats(sentence, facts);
        }
        return true;
    case TTT_REASON_FORK:
        ttt_write(out, " to make a fork: ");
        ttt_say_two_threats(sentence, facts);
        if (!facts->loses_at_once)
            ttt_write(out, ", and %c can block only one", sentence->foe);
        return true;
    case TTT_REASON_BLOCK_FORK:
        ttt_write(out, " to stop %c making a fork (two threats at once) ", sentence->foe);
        ttt_say_fork_place(sentence, facts);
        if (facts->fork_remains)
            ttt_write(out, ": %c must block at %s instead", sentence->foe,
                      ttt_sentence_cell(sentence, facts->threats[0]).text);
        return false;
    case TTT_REASON_THREAT:
        ttt_write(out, " to threaten a win at %s",
                  ttt_sentence_cell(sentence, facts->threats[0]).text);
        if (!facts->loses_at_once)
            ttt_write(out, ", which forces %c to block there", sentence->foe);
        return false;
    default:
        return false;
    }
}

/* What the search found out. `alone` if the move has no purpose to be seen on the board. */
static void say_outlook(ttt_sentence *sentence, ttt_choice choice, ttt_value value, bool alone) {
    ttt_writer *out = &sentence->out;
    const char *joint = alone ? ":" : ";";
    if (!choice.proved) {
        ttt_write(out, "%s it is a guess, not worked out to the end", joint);
    } else if (value.result == ttt_win_for(ttt_board_turn(sentence->board))) {
        ttt_write(out, "%s %c can then win whatever %c does", joint, sentence->me, sentence->foe);
    } else if (value.result == ttt_win_for(ttt_opponent(ttt_board_turn(sentence->board)))) {
        ttt_write(out, "%s %c can win after any move%s", joint, sentence->foe,
                  value.plies < 0 ? ", but may go wrong" : ", but this one holds out longest");
    } else if (alone && value.result == TTT_RESULT_TIE) {
        ttt_write(out, ": it is safe, and the game is a tie if nobody makes a mistake");
    } else if (alone) {
        ttt_write(out, ": no other move does better");
    }
}

ttt_code ttt_coach_hint(const ttt_board *board, ttt_player level, uint64_t seed,
                        ttt_numbering numbering, const ttt_limits *limits, ttt_hint *hint,
                        ttt_error *error) {
    ttt_value value;
    ttt_code code = ttt_choose_with_value(board, level, seed, limits, &hint->choice, &value, error);
    if (code != TTT_OK)
        return code;
    ttt_facts facts = ttt_facts_of(board, hint->choice.cell);
    hint->reason = facts.reason;

    ttt_sentence sentence = ttt_sentence_on(board, numbering, hint->text, sizeof hint->text);
    ttt_write(&sentence.out, "Play %s", ttt_sentence_cell(&sentence, hint->choice.cell).text);
    bool settled = say_purpose(&sentence, &facts);
    if (facts.loses_at_once)
        ttt_write(&sentence.out, ", though %c can then win at %s", sentence.foe,
                  ttt_sentence_cell(&sentence, facts.losing_cell).text);
    else if (!settled)
        say_outlook(&sentence, hint->choice, value, facts.reason == TTT_REASON_OTHER);
    ttt_write_char(&sentence.out, '.');
    return TTT_OK;
}
