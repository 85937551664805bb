"""The commands under --rules."""
from support import ROOT, Case, typed

FIXTURE = ROOT / "tests/fixtures/version-2.ttt"
TOP_LEFT_WON = "00 01 03 02 06 11 33 21 63"


class RuleSets(Case):
    def picture(self, rules, moves, *options):
        return self.ttt("replay", "--quiet", "--rules", rules, *options, "-", stdin=moves).stdout

    def test_a_version_2_game_opens_whole_and_saves_unchanged(self):
        self.ttt("play", "--load", FIXTURE, "--save", "copy", stdin="q\n")
        self.assertEqual((self.folder / "copy").read_text(), FIXTURE.read_text())
        found = self.answer("replay", FIXTURE)
        self.assertEqual((found["rules"], found["board"]), ("vanish", ".xx/o../oox"))

    def test_a_saved_game_with_the_wrong_rules_is_refused(self):
        for old, new, cause in (("vanish", "gravity", 'unknown rules "gravity"'),
                                ("3x3", "4x4", "need size 3x3"),
                                ("game 2", "game 1", "unknown key")):
            name = self.file(FIXTURE.read_text().replace(old, new))
            self.assertIn(cause, self.ttt("replay", name, status=1).stderr)

    def test_bad_options_name_the_cause(self):
        self.assertIn("vanish", self.ttt("solve", "--rules", "gravity", status=2).stderr)
        self.assertIn("9x9", self.ttt("move", "--rules", "ultimate", "--size", 4, status=2).stderr)

    def test_a_bare_board_serves_only_where_it_tells_the_whole_position(self):
        found = self.answer("check", "--rules", "misere", "xxx/oo./...")
        self.assertEqual((found["rules"], found["status"], found["legal"]), ("misere", "o", []))
        for command in ("check", "solve", "move"):
            done = self.ttt(command, "--rules", "vanish", "x../.o./...", status=1)
            self.assertIn("--after", done.stderr)

    def test_ultimate_shows_won_boards_and_where_to_play(self):
        shown = self.picture("ultimate", typed(TOP_LEFT_WON + " 44"))
        self.assertIn("1 | | O | | . . . | . . . |\n", shown)
        self.assertIn("4 | . . . | _ O _ | . . . |\n", shown)
        self.assertIn("Boards won by O: top left.\nX must play in the centre board.\n", shown)
        self.assertIn("O may play in any open", self.picture("ultimate", typed(TOP_LEFT_WON)))
        self.assertIn("| 40  X 42 |", self.picture("ultimate", "41", "--numbering", "cells"))

    def test_vanish_shows_the_marks_that_go_next(self):
        shown = self.picture("vanish", typed("00 11 01 10 22 20"))
        self.assertIn("x|X| \n-----\nO|o| \n-----\nO| |X\n", shown)
        self.assertIn("Next to vanish: x at 0 0, then o at 1 1.", shown)

    def test_values_are_for_legal_moves_and_a_lost_board_says_so_once(self):
        shown = self.ttt("solve", "--rules", "ultimate", "--moves", "--time", 0.01, "--after", "44",
                         status=3).stdout
        self.assertEqual(shown.split("For O")[0].count("?"), 8)
        shown = self.ttt("solve", "--rules", "misere", "--size", "3x5", "--moves").stdout
        self.assertTrue(shown.endswith(".\nEvery move loses for X.\n"), shown)

    def test_each_level_beats_the_one_before(self):
        levels = ("random", "easy", "medium", "hard", "best")
        for rules, games, count in ((["misere"], 200, 5), (["vanish"], 20, 5),
                                    (["ultimate"], 15, 4),
                                    (["misere", "--size", 5, "--win", 3], 20, 4)):
            match = ("match", "--rules", *rules, "--games", games, "--seed", 1, "--time", 100)
            for weaker, stronger in zip(levels, levels[1:count]):
                first = self.answer(*match, "-x", stronger, "-o", weaker)
                second = self.answer(*match, "-x", weaker, "-o", stronger)
                self.assertGreater(first["x"] + second["o"], 1.5 * (first["o"] + second["x"]),
                                   (rules, stronger))

    def test_each_answer_of_a_batch_has_its_own_seed_unless_one_is_given(self):
        boards = ".../.../...\n" * 200
        found = self.answers("move", "--level", "random", "-", stdin=boards)
        self.assertGreater(len({tuple(answer["cell"]) for answer in found}), 5)
        seed = found[7]["seed"]
        again = self.answers("move", "--level", "random", "--seed", seed, "-", stdin=boards)
        self.assertEqual(again, [found[7]] * 200)
