#include "coach/results.h"

#include "rules/rule_set.h"

/* Positions get harder towards the start. After this many in a row have stayed unknown, the rest
 * get only a glance, and the time saved goes to those just before the result changes. */
enum { PATIENCE = 3 };
static const double glances_a_share = 8;
static const double shares_at_the_turn = 3;

/* Whether the move keeps the position's result, whatever that is. */
static bool keeps_result(const ttt_review_step *step) {
    if (ttt_same_cell(step->move.cell, step->solution.best))
        return true;
    if (!ttt_rule_set_of(&step->board)->marks_never_hurt)
        return false;
    /* It does if it is the one move that does not lose at once. */
    ttt_cells wins;
    ttt_cells dangers;
    ttt_find_threats(&step->board, step->move.player, &wins);
    ttt_find_threats(&step->board, ttt_opponent(step->move.player), &dangers);
    return wins.count == 0 && ttt_cells_contain(&dangers, step->move.cell);
}

/* A move into a won position shows a win, and every move from a lost position loses. Returns
 * whether either of the move's two positions has gained its result from the other. */
static bool carry_across(ttt_review_step *step) {
    ttt_result before = ttt_step_result(step);
    ttt_result after = ttt_step_result(step + 1);
    ttt_mark me = step->move.player;
    if ((before == TTT_RESULT_UNKNOWN) == (after == TTT_RESULT_UNKNOWN))
        return false;
    if (after != ttt_win_for(me) && before != ttt_win_for(ttt_opponent(me)) && !keeps_result(step))
        return false;
    if (before == TTT_RESULT_UNKNOWN)
        step->solution = (ttt_solution){{after, -1}, step->move.cell, 0};
    else
        step[1].solution.value = (ttt_value){before, -1};
    return true;
}

/* Solves one position, and carries what that proves both ways. */
static ttt_code solve_step(ttt_review *review, int index, ttt_solving work, double seconds) {
    ttt_review_step *step = &review->steps[index];
    ttt_budget part = ttt_budget_part(work.budget, seconds);
    ttt_solution found;
    ttt_code code = ttt_solve_with((ttt_solving){work.solver, &part, work.error}, 1, &step->board,
                                   TTT_SOLVE_PLIES, &found, NULL);
    work.budget->nodes += part.nodes;
    if (code != TTT_OK || found.value.result == TTT_RESULT_UNKNOWN)
        return code;
    step->solution = found;
    for (int i = index; i < review->move_count && carry_across(&review->steps[i]); i++) {
    }
    for (int i = index - 1; i >= 0 && carry_across(&review->steps[i]); i--) {
    }
    return TTT_OK;
}

int ttt_review_find_turn(const ttt_review *review) {
    const ttt_review_step *steps = review->steps;
    int last = review->move_count - 1;
    for (; last >= 0 && !ttt_walks_into_loss(&steps[last]); last--)
        if (ttt_step_result(&steps[last]) == ttt_win_for(steps[last].move.player) &&
            ttt_step_result(&steps[last + 1]) == TTT_RESULT_TIE)
            return last;
    /* A loss counts from when it was first proved, unless the loser is proved to have got out. */
    int turn = last;
    for (int i = last; i >= 0; i--) {
        if (ttt_step_result(&steps[i]) == ttt_step_result(&steps[last + 1]))
            turn = i - 1;
        else if (ttt_step_result(&steps[i]) != TTT_RESULT_UNKNOWN)
            break;
    }
    return turn;
}

/* From the end backwards, so that each solve builds on the easier ones after it. Adds the time that
 * it does not give out to `saved`. */
static ttt_code solve_all(ttt_review *review, ttt_solving work, double seconds, double *saved) {
    int failures = 0;
    for (int i = review->move_count; i >= 0 && !ttt_budget_poll(work.budget); i--) {
        double share = failures >= PATIENCE ? seconds / glances_a_share : seconds;
        *saved += seconds - share;
        ttt_code code = solve_step(review, i, work, share);
        if (code != TTT_OK)
            return code;
        failures = ttt_step_result(&review->steps[i]) == TTT_RESULT_UNKNOWN ? failures + 1 : 0;
    }
    return TTT_OK;
}

ttt_code ttt_review_find_results(ttt_review *review, ttt_solving work, double seconds) {
    double saved = 0;
    ttt_code code = solve_all(review, work, seconds, &saved);
    /* If the winner had a win one move before the turn, the game was lost earlier. */
    const double share = shares_at_the_turn * seconds;
    for (int tried = -1; code == TTT_OK && saved >= share && !ttt_budget_poll(work.budget);) {
        int earlier = ttt_review_find_turn(review) - 1;
        if (earlier < 0 || earlier == tried ||
            ttt_step_result(&review->steps[earlier]) != TTT_RESULT_UNKNOWN)
            break;
        code = solve_step(review, earlier, work, share);
        saved -= share;
        tried = earlier;
    }
    return code;
}
