"""The mark and the feedback of ttt grade."""
from grading import C, CHATTY, Grading, also_sanitized


class Marks(Grading):
    def mark(self, *program):
        return self.grade("--", *program)["extra_data"]["mark"]

    def test_one_fault_costs_the_same_in_any_format(self):
        self.assertEqual(self.mark(C, "takes-zero"), 85 + 15 // 2)
        self.assertEqual(self.mark(CHATTY, "negative-index"), 85 + 15 // 2)

    def test_any_failure_costs_a_quarter_of_its_part(self):
        self.assertEqual(self.mark(C, "misses-o-diagonal"), 65 + 35 * 3 // 4)


class Feedback(Grading):
    def test_a_failure_teaches(self):
        report = self.ttt("grade", "--", C, "tie-first", status=1).stdout
        for part in ("--- A win is called a tie ---", "FAIL  X wins with the last cell",
                     "and 4 more", "Moves: X 1, O ", "    X|X|X\n",
                     "Expected: the game ends with a win for X",
                     "The program said \"Cat's game. Again?\"",
                     "  | Player 1, choose a cell:\n  > 3\n",
                     "Mark: 89 of 100 (wins 24/35, ties 15/15, ", "44 of 51 tests passed."):
            self.assertIn(part, report)

    def test_one_bug_is_told_in_under_60_lines(self):
        for fault in ("misses-column", "names-loser", "loses-turn", "plays-on"):
            with self.subTest(fault):
                report = self.ttt("grade", "--", C, fault, status=1).stdout
                self.assertLess(report.count("\n"), 60, report)
                self.assertIn(report.count("\n--- "), (1, 2))

    @also_sanitized
    def test_output_is_escaped(self):
        report = self.ttt("grade", "--tie", "tie", "--", CHATTY, "scribbles", status=1).stdout
        self.assertIn(r"\x1b\x01 \xff", report)
        self.assertNotRegex(report, "[\x00-\x09\x0b-\x1f]")
