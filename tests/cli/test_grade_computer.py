"""ttt grade, on programs that play one side themselves."""
from grading import C, Grading, also_sanitized
from support import TTT


class AgainstAComputer(Grading):
    def test_right_programs(self):
        for command in ([C, "computer"], [C, "computer", "begins", "keypad"],
                        [C, "computer", "tight-numbers"], [TTT, "play", "-o", "random"]):
            with self.subTest(command):
                self.passes("--games", "20", "--computer", "--", *command, least=10)

    def test_faults(self):
        for fault, name in [("misses-column", "The person's wins are announced"),
                            ("silent-tie", "A tie is announced"),
                            ("tie-first", "A win with the last cell is announced"),
                            ("cheats", "The computer's moves are legal"),
                            ("loses-turn", "A move on the other player's cell is refused"),
                            ("takes-zero", "A move before the first cell is refused")]:
            with self.subTest(fault):
                self.assertIn(name, self.failures("--", C, "computer", fault))

    def test_a_tie_that_comes_early_with_two_cells_alone(self):
        # The computer plays at random, so one grading can miss it.
        program = ["--computer", "--", C, "computer", "overlooks-two"]
        self.assertTrue(any("No game ends too soon" in self.failures(*program) for _ in range(3)))

    def test_a_search_for_a_winner_that_stops_at_an_empty_row(self):
        self.assertIn("The person's wins are announced",
                      self.failures("--", C, "computer", "predictable", "stops-at-empty-row"))

    def test_no_mark_if_no_game_comes_to_an_end(self):
        self.cannot_grade("before its end", "--", C, "computer", "stubborn")

    @also_sanitized
    def test_what_was_not_seen_earns_nothing(self):
        results = self.grade("--computer", "--games", "1", "--", C, "computer")
        self.assertEqual(results["output"].count("Not tested"), 3)
        self.assertEqual(sum("announced" in test["name"] for test in results["tests"]), 1)

    def test_it_says_whether_the_computer_was_beaten(self):
        found = self.passes("--", C, "computer", "predictable", least=9)["output"]
        self.assertRegex(found, r"The computer was beaten: X \d, O \d \(computer\), ")
        found = self.passes("--computer", "--games", "5", "--", TTT, "play", "-o", "best", least=9)
        self.assertIn("The computer was not beaten.", found["output"])

    def test_boards_that_cannot_be_followed(self):
        self.cannot_grade("printed board", "--computer", "--", C, "computer", "no-board")
        self.cannot_grade("printed board", "--", C, "computer", "predictable", "tight-letters")

    @also_sanitized
    def test_a_larger_board_gets_no_mark(self):
        self.cannot_grade("", "--", TTT, "play", "--size", "4", "--labels", "-o", "easy")
