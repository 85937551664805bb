"""The stand-alone programs in classic/."""
import re
import subprocess

from support import BUILD, ROOT, Case, dialogue, typed

PROGRAMS = BUILD / "classic" / "bin"
X_WINS = typed("00 10 01 11 02")
NONSENSE = (b"abc\n\n7 7\n-1 0\n1\n1 1 1\n1 x\n99999999999999999999 1\n4294967296 0\n\xff\x00\n"
            + b"1" * 100000 + b"\n")


def unechoed(text):
    return re.sub(r": .+\n", ": ", text)


class Sheets(Case):
    def output(self, program, stdin, status=0):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        done = subprocess.run([PROGRAMS / program], input=data, cwd=self.folder, timeout=60,
                              capture_output=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return (done.stdout + done.stderr).decode()

    def test_the_two_player_dialogues(self):
        for name in ("x-wins", "o-wins", "tie", "quit"):
            moves, expected = dialogue(f"two-players-{name}")
            self.assertEqual(self.output("two_players", moves), unechoed(expected))
            manual = self.output("manual_or_auto", "1\n" + moves)
            self.assertEqual(manual.partition("2: ")[2], unechoed(expected))

    def test_auto_mode_with_files_as_they_are_saved(self):
        for name in ("x-wins", "o-wins", "tie"):
            sample = (ROOT / f"examples/{name}.txt").read_text()
            for text in (sample, "\ufeff" + sample.replace("\n", "\r\n\r\n"), sample.rstrip()):
                auto = self.output("manual_or_auto", f"2\n{self.file(text)}\n")
                self.assertEqual(auto.partition("name: ")[2], dialogue(f"two-players-{name}")[1])

    def test_auto_mode_says_why_it_stops(self):
        for content, cause in ((None, "No such file"), ("", "ran out"), ("1 1\n", "ran out"),
                               ("one one\n" + X_WINS, "not a row and a column")):
            name = "missing.txt" if content is None else self.file(content)
            self.assertIn(cause, self.output("manual_or_auto", f"2\n{name}\n").splitlines()[-1])

    def test_the_computers_dialogue(self):
        """A rand of our own draws the sample's moves, and once a cell that is taken."""
        self.file("int rand(void) { static const char *next = \"02002212\"; return *next++ - 48; }",
                  "draws.c")
        subprocess.run(["cc", ROOT / "classic/against_computer.c", "draws.c"], cwd=self.folder,
                       check=True)
        moves, expected = dialogue("computer")
        self.assertEqual(self.output(self.folder / "a.out", moves), unechoed(expected))

    def test_nonsense_is_refused_a_line_at_a_time(self):
        lines = NONSENSE.count(b"\n")
        for program, menu in (("two_players", b""), ("manual_or_auto", b"abc\n\n12\n1\n")):
            text = self.output(program, menu + NONSENSE + X_WINS.encode())
            self.assertEqual(text.count("Sorry"), lines)
            self.assertTrue(text.endswith("Player X is the winner\n"))
        text = self.output("against_computer", NONSENSE, status=1)
        self.assertEqual((text.count("Enter the row"), text.count("O's turn")), (lines + 1, 0))

    def test_the_end_of_the_input_has_a_closing_message(self):
        for program, stdin, last in (("two_players", "1 1", "Player O quit the game."),
                                     ("manual_or_auto", "", "Goodbye."),
                                     ("manual_or_auto", "2\n", "Goodbye."),
                                     ("manual_or_auto", "1\n", "before the game was over.")):
            self.assertTrue(self.output(program, stdin).endswith(last + "\n"), (program, stdin))
