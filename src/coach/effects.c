#include "coach/effects.h"

#include "rules/places.h"
#include "rules/rule_set.h"

typedef struct {
    ttt_sentence *sentence;
    ttt_tense tense;
    const char *joint; /* what goes before the next verb */
    bool said;
} clause;

static ttt_writer *say_verb(clause *words, const char *present, const char *past) {
    ttt_write(&words->sentence->out, "%s%s", words->joint,
              words->tense == TTT_PAST ? past : present);
    words->joint = " and ";
    words->said = true;
    return &words->sentence->out;
}

static int small_board_of(const ttt_board *board, ttt_cell cell) {
    int side = ttt_board_small_side(board);
    return cell.row / side * (board->columns / side) + cell.column / side;
}

static bool wins_small_board(const ttt_board *board, ttt_cell move) {
    ttt_board after = ttt_board_after(board, move);
    return (char)ttt_board_small_status(&after, move) == ttt_mark_char(ttt_board_turn(board));
}

static void say_small_boards(clause *words, const ttt_board *after, ttt_cell move) {
    const ttt_board *board = words->sentence->board;
    if (wins_small_board(board, move))
        ttt_write(say_verb(words, "wins", "won"), " the %s board",
                  ttt_place_name(small_board_of(board, move)));
    ttt_cells replies;
    ttt_find_legal_moves(after, &replies);
    if (replies.count == 0)
        return;
    int sent_to = small_board_of(board, replies.at[0]);
    bool can_win = false;
    for (int i = 0; i < replies.count; i++) {
        if (small_board_of(board, replies.at[i]) != sent_to) {
            ttt_write(say_verb(words, "gives", "gave"), " %c a free choice of board",
                      words->sentence->foe);
            return;
        }
        can_win |= wins_small_board(after, replies.at[i]);
    }
    ttt_writer *out = say_verb(words, "sends", "sent");
    ttt_write(out, " %c to the %s board", words->sentence->foe, ttt_place_name(sent_to));
    /* In a hint that is a price, not a reason. */
    if (can_win && words->tense == TTT_PRESENT)
        ttt_write(out, ", though %c can win that board", words->sentence->foe);
    else if (can_win)
        ttt_write(out, ", which it could win");
}

static void say_vanishing(clause *words, const ttt_board *after) {
    ttt_cell next = ttt_board_vanishing(after, ttt_board_turn(words->sentence->board));
    if (next.row >= 0 && after->status == TTT_NOT_FINISHED)
        ttt_write(say_verb(words, "leaves", "left"), " the %c %s to vanish next",
                  words->sentence->me, ttt_at(words->sentence, next).text);
}

/* A cell is safe if playing it does not complete a line. */
static void say_safe_cells(clause *words, const ttt_board *after) {
    enum { FEW = 4 };
    if (after->status != TTT_NOT_FINISHED) {
        if (after->status != TTT_TIE)
            say_verb(words, "completes a line", "completed a line");
        return;
    }
    ttt_cells replies;
    ttt_cells losing;
    ttt_find_legal_moves(after, &replies);
    ttt_find_threats(after, ttt_board_turn(after), &losing);
    int safe = replies.count - losing.count;
    if (losing.count == 0 || safe > FEW)
        return;
    static const char *const counts[FEW + 1] = {"no safe cell", "only one safe cell",
                                                "only two safe cells", "only three safe cells",
                                                "only four safe cells"};
    ttt_write(say_verb(words, "leaves", "left"), " %c %s", words->sentence->foe, counts[safe]);
}

bool ttt_say_effects(ttt_sentence *sentence, ttt_cell move, ttt_tense tense, const char *lead) {
    clause words = {sentence, tense, lead, false};
    ttt_board after = ttt_board_after(sentence->board, move);
    if (ttt_board_small_side(&after) > 0)
        say_small_boards(&words, &after, move);
    if (ttt_rule_set_of(&after)->line_loses)
        say_safe_cells(&words, &after);
    say_vanishing(&words, &after);
    return words.said;
}

void ttt_say_winning_line(ttt_sentence *sentence, const ttt_facts *facts) {
    if (ttt_board_small_side(sentence->board) > 0)
        ttt_write(&sentence->out, "a line of small boards");
    else
        ttt_say_line(sentence, facts->line);
}
