/* The coach on boards where not everything can be proved. */
#include <stdlib.h>
#include <string.h>

#include "coach/results.h"
#include "support/helpers.h"

TEST(what_is_not_proved_is_not_claimed) {
    ttt_game *game = ttt_game_new(15, 15, 0, NULL);
    play_moves(game, "77 78 88");
    const ttt_limits hurried = {.stop = stop_now};
    ttt_hint hint;
    ttt_coach_hint(ttt_game_board(game), TTT_PLAYER_BEST, 1, TTT_NUMBERING_ZERO, &hurried, &hint,
                   NULL);
    assert_false(hint.choice.proved);
    assert_contains(hint.text, "guess");
    ttt_review *review = ttt_review_new(game, TTT_NUMBERING_ZERO, &hurried, NULL);
    assert_int_equal(ttt_review_at(review, 1)->verdict, TTT_VERDICT_UNKNOWN);
    assert_int_equal(ttt_review_turning_point(review), -1);
    assert_contains(ttt_review_summary(review), "not every move was worked out");
    ttt_review_free(review);
    ttt_game_free(game);
}

TEST(on_a_big_board_the_remedy_is_a_guess) {
    ttt_game *game = ttt_game_new(15, 15, 0, NULL);
    play_moves(game, "75 66 76 86 77 90 78 79 74");
    const ttt_limits limits = {.seconds = 0.3};
    ttt_review *review = ttt_review_new(game, TTT_NUMBERING_ZERO, &limits, NULL);
    assert_int_equal(ttt_review_turning_point(review), 5);
    assert_int_equal(ttt_review_at(review, 5)->verdict, TTT_VERDICT_UNKNOWN);
    assert_contains(ttt_review_at(review, 5)->text, "O at 9 0 let X fork at");
    assert_contains(ttt_review_at(review, 5)->text, "looks better, but that is a guess");
    assert_int_equal(ttt_review_at(review, 5)->better_count, 1);
    assert_int_equal(ttt_review_at(review, 7)->verdict, TTT_VERDICT_LOST);
    ttt_review_free(review);
    ttt_game_free(game);
}

TEST(a_missed_block_is_no_guess) {
    ttt_game *game = ttt_game_new(15, 15, 0, NULL);
    play_moves(game, "75 74 76 00 77 09 78 90 79");
    ttt_review *review =
        ttt_review_new(game, TTT_NUMBERING_ZERO, &(ttt_limits){.seconds = 0.02}, NULL);
    assert_contains(ttt_review_at(review, 7)->text, "O at 9 0 missed a block");
    assert_null(strstr(ttt_review_at(review, 7)->text, "guess"));
    ttt_review_free(review);
    ttt_game_free(game);
}

/* The turning point of a game whose positions have these results: x, o, t or ?. */
static int turn_of(const char *results) {
    ttt_review *review = calloc(1, sizeof *review + strlen(results) * sizeof *review->steps);
    review->move_count = (int)strlen(results) - 1;
    for (int i = 0; results[i]; i++) {
        review->steps[i].move.player = i % 2 == 0 ? TTT_X : TTT_O;
        review->steps[i].solution.value.result =
            (ttt_result)strcspn("?xot", (char[]){results[i], 0});
    }
    int turn = ttt_review_find_turn(review);
    free(review);
    return turn;
}

TEST(a_loss_counts_from_when_it_was_first_proved) {
    assert_int_equal(turn_of("?????ooo"), 4);
    assert_int_equal(turn_of("???oo??ooo"), 2);
    assert_int_equal(turn_of("?oot???ooo"), 6);
    assert_int_equal(turn_of("?oo?xx?ooo"), 6);
    assert_int_equal(turn_of("ttxxxttt"), 4);
    assert_int_equal(turn_of("xx??xxx"), -1);
    assert_int_equal(turn_of("????ttt"), -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_not_proved_is_not_claimed),
        cmocka_unit_test(on_a_big_board_the_remedy_is_a_guess),
        cmocka_unit_test(a_missed_block_is_no_guess),
        cmocka_unit_test(a_loss_counts_from_when_it_was_first_proved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
