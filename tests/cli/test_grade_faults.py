"""ttt grade finds each planted fault in a game for two players, and no other."""
from grading import C, CHATTY, Grading, also_sanitized
from support import SANITIZED, TTT


class Faults(Grading):
    def test_each_fails_its_own_tests_alone(self):
        for fault, pattern, count in [
            ("misses-column", "wins on the middle column", 2),
            ("misses-o-diagonal", "O wins on the rising diagonal", 1),
            ("tie-first no-board", "last cell|at once", 7),
            ("says-both", "last cell|at once", 7),
            ("silent-tie", "is a tie", 3),
            ("silent-tie game-over", "is a tie", 3),
            ("o-overwrites no-board", "O's move on", 3),
            ("asks-once no-board", "twice running", 2),
            ("takes-zero no-board", "before the first cell", 2),
            ("zero-is-one", "before the first cell", 2),
            ("zero-is-one no-board", "before the first cell", 2),
            ("keeps-last-cell", "X's move (before the first|past the last) cell", 2),
            ("o-overwrites", "O's move on", 3),
            ("crashes", "past the last cell", 2),
        ]:
            with self.subTest(fault):
                self.fails(pattern, count, "--", C, *fault.split())

    @also_sanitized
    def test_a_line_that_wraps(self):
        self.assertIn("No win on a rising diagonal that wraps from r1c2 to r2c3",
                      self.failures("--", C, "wraps"))

    def test_a_lost_turn(self):
        self.fails("other player's|own cell|first cell|last cell", 8,
                   "--", C, "loses-turn", "no-board")

    def test_playing_on_after_a_win(self):
        for habit in ("", "no-board"):
            self.assertIn("The game is over after a win", self.failures("--", C, "plays-on", habit))

    @also_sanitized
    def test_playing_on_after_a_tie(self):
        failures = self.fails("is a tie|O's move on", 6, "--", C, "plays-past-tie", "o-overwrites")
        self.assertIn("played on", failures["A full board is a tie, game 1"])

    def test_the_wrong_winner(self):
        self.assertIn("X wins on the top row", self.failures("--", C, "names-loser", "no-board"))
        self.fails("^O wins", 8, "--", CHATTY, "always-first", "names")

    def test_an_index_of_minus_one(self):
        self.fails("above|left of", 4, "--", CHATTY, "negative-index")

    def test_a_hang(self):
        for output in self.fails("is a tie", 3, "--timeout", "0.3", "--", C, "hangs").values():
            self.assertIn("ran out of time", output)


class OtherBoards(Grading):
    @also_sanitized
    def test_other_sizes(self):
        for shape in (["--size", "2x5", "--win", "3"], ["--size", "2"]):
            with self.subTest(shape):
                found = self.passes(*shape, "--", TTT, "play", *shape, least=10)["output"]
                self.assertIn("boards are checked", found)

    @also_sanitized
    def test_every_finished_board(self):
        # A sanitized process is slow to fork. On 2x2, X wins on 6 lines with O on 2 other cells.
        small = ["--size", "2", "--", TTT, "play", "--size", "2"]
        tests = self.passes("--all", *(small if SANITIZED else ["--", C]), least=10)["tests"]
        self.assertEqual(sum(test["name"].startswith("The game that ends in") for test in tests),
                         6 * 2 if SANITIZED else 958)
