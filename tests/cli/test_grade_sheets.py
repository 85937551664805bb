"""ttt grade --sheet checks what each sheet asks beyond the game."""
import subprocess

from grading import C, CHATTY, Grading, also_sanitized
from support import ROOT, TTT


class Sheets(Grading):
    def departures(self, sheet, *program):
        """The sheet's failed tests, for a program whose game is right."""
        *game, part = self.grade("--sheet", sheet, "--", *program)["tests"]
        self.assertEqual([test["score"] for test in game], [28, 12, 16, 12, 12])
        return [line[6:] for line in part["output"].splitlines() if line.startswith("FAIL")]

    @also_sanitized
    def test_the_model_answers_get_full_marks(self):
        for sheet, sources in [("two-players", "two_players.c"),
                               ("manual-or-auto", "manual_or_auto/*.c"),
                               ("against-computer", "against_computer.c")]:
            with self.subTest(sheet):
                files = (ROOT / "classic").glob(sources)
                subprocess.run(["cc", "-o", self.folder / "game", *files], check=True)
                results = self.passes("--sheet", sheet, "--", "./game", least=100)
                self.assertIn("Only the source can show: ", results["output"])

    def test_so_does_ttt(self):
        self.passes("--sheet", "manual-or-auto", "--", TTT, least=100)

    def test_two_players(self):
        self.assertEqual(self.departures("two-players", C, "o-starts", "curt"),
                         ["X moves first", "A refusal says so"])
        self.assertEqual(self.departures("two-players", C, "no-board", "crashes-on-letters"),
                         ["The board is printed after each move", "Letters are refused"])

    def test_manual_or_auto(self):
        both = ["A player may quit", "Auto mode plays a game from a file"]
        self.assertEqual(self.departures("manual-or-auto", CHATTY, "menu", "quits"), [])
        self.assertEqual(self.departures("manual-or-auto", C), both)
        self.assertEqual(self.departures("manual-or-auto", CHATTY, "menu", "quits",
                                         "quits-silently", "no-auto-tie"), both)

    def test_against_computer(self):
        self.assertEqual(
            self.departures("against-computer", C, "computer", "predictable", "begins",
                            "one-board-a-round"),
            ["X moves first", "A move is a row and a column",
             "The board is printed after each move", "The computer's moves vary"])
        self.assertEqual(self.departures("against-computer", C, "computer", "clock-seed"),
                         ["A move is a row and a column"])

    def test_what_a_person_must_judge(self):
        self.cannot_grade("this sheet", "--sheet", "two-players", "--", C, "computer")
        self.cannot_grade("this sheet", "--sheet", "against-computer", "--", C)
        self.cannot_grade("auto mode", "--sheet", "manual-or-auto", "--",
                          CHATTY, "menu", "fixed-file")

    @also_sanitized
    def test_every_failure_is_told_on_request(self):
        report = self.ttt("grade", "--verbose", "--", C, "tie-first", status=1).stdout
        self.assertEqual((report.count("\nok    "), report.count("\nTested: ")), (44, 7))
