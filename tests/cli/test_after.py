"""Positions given as moves or as a file, and what is said of moves that cannot be played."""
import json
import unittest

from support import Case


class Positions(Case):
    def answer(self, *arguments, **more):
        return json.loads(self.ttt(*arguments, "--json", **more).stdout)

    def test_each_command_takes_moves_or_a_file(self):
        (self.folder / "game.txt").write_text("1 1\n0 2\n")
        for command in ("check", "solve", "move"):
            for source in (["--after", "1 1 0 2"], ["--after", "b2c3", "--numbering", "letters"],
                           ["--load", "game.txt"]):
                self.assertEqual(self.answer(command, *source)["board"], "..o/.x./...")

    def test_only_one_source(self):
        done = self.ttt("check", "x../.../...", "--after", "11", status=2)
        self.assertIn("only one", done.stderr)
        self.assertIn("quotes", self.ttt("check", "--after", "1", "1", status=2).stderr)

    def test_a_move_that_is_passed_over_is_an_error(self):
        for moves, cause in (("11 11 00", "taken"), ("00 10 01 11 02 22", "not played"),
                             ("11 77", "--size 8"), ("oops", "oops")):
            done = self.ttt("check", "--after", moves, status=1)
            self.assertEqual(done.stdout, "")
            self.assertIn(cause, done.stderr)

    def test_a_batch_of_games(self):
        done = self.ttt("check", "--after", "-", "--json", stdin="11\n\n11 11\n11 00\n", status=1)
        answers = [json.loads(line) for line in done.stdout.splitlines()]
        self.assertEqual([found.get("board", found.get("line")) for found in answers],
                         [".../.x./...", ".../.../...", 3, "o../.x./..."])

    def test_the_rules_decide_what_can_be_played(self):
        twice = "00 01 02 10 21 22 12 00"
        self.assertEqual(self.answer("check", "--rules", "vanish", "--after", twice)["board"],
                         "o.x/o.x/.xo")
        done = self.ttt("check", "--rules", "ultimate", "--after", "44 00", status=1)
        self.assertIn("must play in the centre", done.stderr)
        done = self.ttt("check", "--rules", "vanish", "--after", "1 1 7 7 0 0", status=1)
        self.assertNotIn("--size", done.stderr)
        done = self.ttt("replay", "--rules", "vanish", "-", stdin="0 1 2 3 7 8 5 0 1", status=1)
        self.assertIn("--numbering index", done.stderr)

    def test_batches_take_any_line_ends_but_only_utf8(self):
        for end in ("\r", "\r\n", "\r\r\n"):
            done = self.ttt("check", "-", stdin=f"x../.../...{end}.../.../...{end}")
            self.assertEqual(done.stdout,
                             "Not finished: O is to move.\nNot finished: X is to move.\n")
        done = self.ttt("check", "-", stdin="x../.../...\n".encode("utf-16"), status=1)
        self.assertIn("save the input as UTF-8", done.stderr)

    def test_a_review_shows_what_it_left_out(self):
        moves = "0 0\n1 1\n0 3\n1 2\n3 3\n"
        refused = self.answer("review", "-", stdin=moves)["refused"]
        self.assertEqual([entry["line"] for entry in refused], [3, 5])
        self.assertIn("--size 4", refused[0]["text"])
        self.assertIn("2 moves were refused", self.ttt("review", "-", stdin=moves).stdout)


if __name__ == "__main__":
    unittest.main()
