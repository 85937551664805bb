"""ttt grade, on small programs that are right or have one planted fault."""
import json
import os
import shlex
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from support import ROOT, SANITIZED, TTT, Case, wait_for

PUPILS = ROOT / "tests" / "grade"
PYTHON = [sys.executable, "-S", "-B", PUPILS / "pupil.py"]
_built = tempfile.TemporaryDirectory()
C = str(Path(_built.name) / "pupil")


def setUpModule():
    subprocess.run(["cc", "-o", C, PUPILS / "pupil.c"], check=True)


def tearDownModule():
    _built.cleanup()


class Grading(Case):
    def grade(self, *arguments):
        done = self.ttt("grade", "--json", *arguments, status=None)
        results = self.check_results(done.stdout)
        self.assertEqual(done.returncode, results["score"] < len(results["tests"]), done.stderr)
        return results

    def check_results(self, text):
        """Holds the output against Gradescope's specification of results.json."""
        results = json.loads(text)
        self.assertEqual(set(results), {"score", "output", "output_format", "tests"})
        self.assertEqual(results["output_format"], "text")
        tests = results["tests"]
        for test in tests:
            self.assertEqual(set(test), {"name", "score", "max_score", "status", "output"})
            self.assertIn((test["status"], test["score"], test["max_score"]),
                          [("passed", 1, 1), ("failed", 0, 1)])
        self.assertEqual(results["score"], sum(test["score"] for test in tests))
        self.assertEqual(len({test["name"] for test in tests}), len(tests))
        return results

    def failures(self, *arguments):
        return {test["name"]: test["output"] for test in self.grade(*arguments)["tests"]
                if test["status"] == "failed"}

    def passes(self, *arguments, least=40):
        results = self.grade(*arguments)
        self.assertEqual([test["output"] for test in results["tests"] if not test["score"]], [])
        self.assertGreaterEqual(results["score"], least)
        return results

    def fails(self, pattern, count, *arguments):
        """Exactly `count` tests fail, and each has a name that fits."""
        failures = self.failures(*arguments)
        self.assertEqual(len(failures), count, list(failures))
        for name, output in failures.items():
            self.assertRegex(name, pattern, output)
        return failures

    def cannot_grade(self, advice, *arguments):
        [test] = self.grade(*arguments)["tests"]
        self.assertEqual(test["status"], "failed")
        self.assertEqual(test["output"].count("could not grade"), 1)
        self.assertIn(advice, test["output"])
        return test["output"]


class RightPrograms(Grading):
    def test_c(self):
        self.assertIn("a cell's number, from 1 (", self.passes("--", C)["output"])
        self.assertIn('corner is "9"', self.passes("--", C, "keypad")["output"])
        self.assertIn("No printed board", self.passes("--", C, "no-board", "zero-quits")["output"])

    def test_python_that_asks_for_names_and_tosses_a_coin(self):
        found = self.passes("--", *PYTHON, "names", "tosses", "asks-part-again")["output"]
        self.assertIn("on separate lines, from 1", found)
        self.assertIn("boards are checked", found)

    def test_through_a_shell_and_pipes(self):
        command = shlex.join(map(str, PYTHON))
        self.passes("--", "sh", "-c", f"cat | {command} thinks | cat")

    def test_ttt_itself(self):
        found = self.passes("--", TTT, "play", "--numbering", "one", "--labels")["output"]
        self.assertIn('"1 3"', found)

    def test_other_sizes(self):
        for shape in (["--size", "2x5", "--win", "3"], ["--size", "2"]):
            with self.subTest(shape):
                found = self.passes(*shape, "--", TTT, "play", *shape, least=10)["output"]
                self.assertIn("boards are checked", found)

    def test_every_finished_board(self):
        # A sanitized process is slow to fork. On 2x2, X wins on 6 lines with O on 2 other cells.
        small = ["--size", "2", "--", TTT, "play", "--size", "2"]
        tests = self.passes("--all", *(small if SANITIZED else ["--", C]), least=10)["tests"]
        self.assertEqual(sum(test["name"].startswith("The game that ends in") for test in tests),
                         6 * 2 if SANITIZED else 958)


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

    def test_a_line_that_wraps(self):
        self.assertIn("No win on a rising diagonal that wraps from r1c2 to r2c3",
                      self.failures("--", C, "wraps"))

    def test_a_lost_turn(self):
        self.fails("other player's|own cell|first cell|last cell", 8,
                   "--", C, "loses-turn", "no-board")

    def test_playing_on_after_a_win(self):
        for habit in ("", "no-board"):
            self.assertIn("The game is over after a win", self.failures("--", C, "plays-on", habit))

    def test_playing_on_after_a_tie(self):
        failures = self.fails("is a tie|O's move on", 6, "--", C, "plays-past-tie", "o-overwrites")
        self.assertIn("played on", failures["A full board is a tie, game 1"])

    def test_the_wrong_winner(self):
        self.assertIn("X wins on the top row", self.failures("--", C, "names-loser", "no-board"))
        self.fails("^O wins", 8, "--", *PYTHON, "always-first", "names")

    def test_an_index_of_minus_one(self):
        self.fails("above|left of", 4, "--", *PYTHON, "negative-index")

    def test_a_hang(self):
        for output in self.fails("is a tie", 3, "--timeout", "1", "--", C, "hangs").values():
            self.assertIn("ran out of time", output)


class AgainstAComputer(Grading):
    def test_right_programs(self):
        for command in ([C, "computer"], [C, "computer", "begins", "keypad"],
                        [C, "computer", "tight-numbers"], [TTT, "play", "-o", "random"]):
            with self.subTest(command):
                self.passes("--computer", "--", *command, least=10)

    def test_faults(self):
        for fault, name in [("misses-column", "The person's wins are announced"),
                            ("silent-tie", "A tie is announced"),
                            ("tie-first", "A win with the last cell is announced"),
                            ("cheats", "The computer's moves are legal"),
                            ("loses-turn", "A move on the other player's cell is refused"),
                            ("takes-zero", "A move before the first cell is refused")]:
            with self.subTest(fault):
                self.assertIn(name, self.failures("--computer", "--", C, "computer", fault))

    def test_a_tie_that_comes_early_with_two_cells_alone(self):
        # The computer plays at random, so one grading can miss it.
        program = ["--computer", "--", C, "computer", "overlooks-two"]
        self.assertTrue(any("No game ends too soon" in self.failures(*program) for _ in range(3)))

    def test_what_was_not_seen_earns_nothing(self):
        results = self.grade("--computer", "--games", "1", "--", C, "computer")
        self.assertEqual(results["output"].count("Not tested"), 3)
        self.assertEqual(sum("announced" in test["name"] for test in results["tests"]), 1)


class CouldNotGrade(Grading):
    def test_programs_that_do_not_play(self):
        self.cannot_grade("No such file", "--", "./no-such-program")
        self.assertIn("| X wins!", self.cannot_grade("ended", "--", "echo", "X wins!"))
        self.cannot_grade("without end", "--", "yes", "X wins!")
        self.cannot_grade("--timeout", "--timeout", "0.2", "--", "sleep", "1000")
        self.cannot_grade("--move", "--", "cat")

    def test_the_advice_works(self):
        program = ["--", *PYTHON, "menu", "odd-format", "german"]
        options = []
        for advice in (["--before", "2"], ["--move", "go {row}/{col}"],
                       ["--x-wins", "sieg.*x", "--o-wins", "sieg.*o", "--tie", "remis"]):
            self.cannot_grade(advice[0], *options, "--numbering", "one", *program)
            options += advice
        self.passes(*options, *program)

    def test_a_tie_in_unknown_words(self):
        self.assertIn("| A tye.", self.cannot_grade("with --tie", "--", C, "misspells"))
        self.passes("--tie", "tye", "--", C, "misspells")
        self.fails("is a tie", 3, "--tie", "tie", "--", C, "misspells")

    def test_a_win_in_unknown_words_against_a_computer(self):
        for habit, x_wins, o_wins in [("greek", "για X", "για O"), ("gloats", "you win", "easy")]:
            with self.subTest(habit):
                program = ["--computer", "--", C, "computer", habit]
                self.cannot_grade("--x-wins", *program)
                self.passes("--x-wins", x_wins, "--o-wins", o_wins, *program, least=10)

    def test_the_wrong_kind_of_game(self):
        self.cannot_grade("Add --computer", "--", C, "computer")
        self.cannot_grade("leave out --computer", "--computer", "--", C)
        self.cannot_grade("printed board", "--computer", "--", C, "computer", "no-board")

    def test_a_board_with_an_edge_that_cannot_be_read(self):
        self.cannot_grade("printed board", "--computer", "--",
                          C, "computer", "predictable", "tight-letters")

    def test_wrong_usage(self):
        for options in (["--move", "{row}"], ["--move", "{cell}{x}"], ["--tie", "("], ["--tie", ""],
                        ["--all", "--computer"], ["--all", "--size", "4"], ["--games", "3"],
                        ["--before", "a\nb"], ["--timeout", "0"]):
            with self.subTest(options):
                self.assertIn(options[0], self.ttt("grade", *options, "--", C, status=2).stderr)


class Reports(Grading):
    def test_a_failure_teaches(self):
        report = self.ttt("grade", "--", C, "tie-first", status=1).stdout
        for part in ("FAIL  X wins with the last cell", "Tested: A move that fills",
                     "Moves: X 1, O ", "    X|X|X\n", "Expected: the game ends with a win for X",
                     "The program said \"Cat's game. Again?\"",
                     "  | Player 1, choose a cell:\n  > 1\n", "44 of 51 tests passed."):
            self.assertIn(part, report)

    def test_output_is_escaped(self):
        report = self.ttt("grade", "--", *PYTHON, "scribbles", status=1).stdout
        self.assertIn(r"\x1b]0;title\x07 \xff", report)
        self.assertNotRegex(report, "[\x00-\x09\x0b-\x1f]")


def is_running(process):
    try:
        os.kill(process, 0)
    except ProcessLookupError:
        return False
    return True


class NothingIsLeftRunning(Grading):
    # The child ignores polite signals. On Linux it even leaves the process group.
    PROGRAM = [sys.executable, "-S", "-c", """if True:
        import os, signal, sys, time
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        ready, told = os.pipe()
        child = os.fork()
        if child == 0:
            if sys.platform == "linux":
                os.setsid()
            os.write(told, b".")
            time.sleep(600)
        os.read(ready, 1)
        with open("processes", "w") as file:
            print(os.getpid(), child, file=file)
        time.sleep(float(sys.argv[1]))"""]

    def processes(self):
        path = self.folder / "processes"
        return [int(word) for word in path.read_text().split()] if path.exists() else []

    def check_gone(self):
        self.assertEqual(len(self.processes()), 2)
        wait_for(lambda: not any(map(is_running, self.processes())))

    def test_after_it_ends(self):
        self.cannot_grade("ended", "--", *self.PROGRAM, "0")
        self.check_gone()

    def test_after_a_signal(self):
        on_linux = [signal.SIGKILL] if sys.platform == "linux" else []
        for number in [signal.SIGINT, signal.SIGTERM, *on_linux]:
            with self.subTest(number), subprocess.Popen(
                    [TTT, "grade", "--timeout", "600", "--", *self.PROGRAM, "600"], cwd=self.folder,
                    preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as grader:
                wait_for(self.processes)
                grader.send_signal(number)
                self.assertEqual(grader.wait(), -number)
                self.check_gone()
                (self.folder / "processes").unlink()
