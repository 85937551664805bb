"""ttt grade --source and --class: finding, building and walling in programs, and the results."""
import csv
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import unittest
import zipfile

from support import ROOT, SANITIZED, TTT, Case, wait_for

BOARD = r"""
int won(const char *b) {
    for (int i = 0; i < 3; i++)
        if ((b[3 * i] == b[3 * i + 1] && b[3 * i] == b[3 * i + 2]) ||
            (b[i] == b[i + 3] && b[i] == b[i + 6]))
            return 1;
    return (b[0] == b[4] && b[4] == b[8]) || (b[2] == b[4] && b[4] == b[6]);
}
"""
MAIN = r"""
#include <stdio.h>
int won(const char *b);
int main() {
    char b[] = "123456789";
    for (int turn = 0, cell; turn < 9;) {
        printf("%c|%c|%c\n%c|%c|%c\n%c|%c|%c\n%c, your cell: ", b[0], b[1], b[2], b[3], b[4],
               b[5], b[6], b[7], b[8], "XO"[turn % 2]);
        if (scanf("%d", &cell) != 1)
            return 1;
        if (cell < 1 || cell > 9 || b[cell - 1] > '9') {
            puts("Invalid move.");
            continue;
        }
        b[cell - 1] = "XO"[turn++ % 2];
        if (won(b))
            return !printf("%c wins!\n", b[cell - 1]);
    }
    return !puts("It is a tie.");
}
"""
RIGHT = MAIN + BOARD
NO_DIAGONAL = RIGHT.replace("b[2] == b[4] &&", "0 &&")
SAYS_42 = '#include <stdio.h>\nint main() { return !printf("%d!", 6 * 7); }'
HAS_SANDBOX = shutil.which("bwrap") and subprocess.run(
    "bwrap --unshare-all --ro-bind / / --proc /proc true".split()).returncode == 0


class Submissions(Case):
    def setUp(self):
        super().setUp()
        self.scratch = self.folder / "scratch"
        self.scratch.mkdir()
        self.environment["TMPDIR"] = str(self.scratch)
        self.environment["PATH"] = os.path.dirname(sys.executable) + ":" + os.environ["PATH"]

    def write(self, files):
        for name, content in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            self.file(content, name)

    def graded(self, path):
        """The status, the mark and all the text."""
        results = self.answer("grade", "--source", path, status=None)
        self.assertEqual(list(self.scratch.iterdir()), [])
        return results["extra_data"]["status"], results["extra_data"]["mark"], json.dumps(results)

    def rows(self, out):
        with open(self.folder / out / "marks.csv", encoding="utf-8-sig", newline="") as marks:
            return {row["student"]: row for row in csv.DictReader(marks)}


class Class(Submissions):
    def contents(self, folder):
        return {path: path.is_file() and path.read_bytes()
                for path in (self.folder / folder).rglob("*")}

    def test_a_class_as_it_is_handed_in(self):
        self.write({
            "in/Zoë O'Neil, jr/my game/src/-main.c": '#include "board.h"\n' + MAIN,
            "in/Zoë O'Neil, jr/my game/src/board.c": BOARD,
            "in/Zoë O'Neil, jr/my game/include/board.h": "",
            "in/Zoë O'Neil, jr/my game/hello.py": "print(1)",
            "in/Zoë O'Neil, jr/__MACOSX/._board.c": b"\0\5\26\7",
            "in/=1+1.c": NO_DIAGONAL,
            "in/ann.c": 'int main() { return "\x1b[2J" + missing; }',
            "in/ann.py": "print('one'\n",
            "in/a.b/notes.pdf": "",
            "in/__MACOSX/._ann.c": "", "in/.DS_Store": "", "in/Old.class": ""})
        with zipfile.ZipFile(self.folder / "in/zipped.zip", "w") as archive:
            archive.writestr("game/main.c", '#include "part.c"\nint main() { say(); }')
            archive.writestr("game/part.c", SAYS_42.replace("main", "say"))
        before = self.contents("in")
        done = self.ttt("grade", "--class", "in", "--out", "out", "--jobs", 3)
        rows = self.rows("out")
        self.assertEqual({name: row["status"] for name, row in rows.items()}, {
            "Zoë O'Neil, jr": "marked", "'=1+1": "marked", "zipped": "review",
            "ann.c": "no-build", "ann.py": "no-build", "a.b": "no-build"})
        for row in rows.values():
            parts = list(row.values())[3:-1]
            if row["status"] == "marked":
                self.assertEqual(sum(map(int, parts)), int(row["mark"]))
            else:
                self.assertEqual({row["mark"], *parts}, {""})
        self.assertEqual(rows["Zoë O'Neil, jr"]["mark"], "100")
        self.assertLess(int(rows["'=1+1"]["mark"]), 100)
        self.assertRegex(rows["ann.c"]["summary"], "ann.c:1.*missing")
        self.assertIn("SyntaxError", rows["ann.py"]["summary"])
        feedback = {path.name: path.read_text() for path in self.folder.glob("out/feedback/*")}
        self.assertEqual(len(feedback), len(rows))
        self.assertIn("diagonal", feedback["=1+1.txt"])
        self.assertIn("notes.pdf", feedback["a.b.txt"])
        self.assertIn("42!", feedback["zipped.txt"])
        self.assertNotIn("\x1b", feedback["ann.c.txt"])
        self.assertIn("2 marked, 1 to review, 3 did not build", done.stdout)
        self.assertIn("[6/6]", done.stderr)
        self.assertIn("Old.class is left out", done.stderr)
        self.assertEqual(self.contents("in"), before)
        self.assertEqual(list(self.scratch.iterdir()), [])

    def test_results_within_the_class_are_no_student_and_never_among_their_work(self):
        self.write({"in/ann/notes.txt": ""})
        for out in "in", "in/ann", "in/ann/marks":
            self.assertIn("among the students' work",
                          self.ttt("grade", "--class", "in", "--out", out, status=2).stderr)
        self.assertEqual(len(self.contents("in")), 2)
        for out in "in/marks", "in/marks", "in/again":
            self.ttt("grade", "--class", "in", "--out", out)
            self.assertEqual(list(self.rows(out)), ["ann"])

    def test_an_interrupt_leaves_no_files_and_no_half_of_a_spreadsheet(self):
        self.write({"in/slow.py": "import time\nopen('started', 'w')\ntime.sleep(200)"})
        with subprocess.Popen([TTT, "grade", "--class", "in", "--out", "out", "--timeout", "200"],
                              cwd=self.folder, env=self.environment) as grader:
            wait_for(lambda: any("started" in files for _, _, files in os.walk(self.scratch)))
            grader.terminate()
        self.assertEqual(grader.returncode, -signal.SIGTERM)
        wait_for(lambda: not list(self.scratch.iterdir()))
        self.assertFalse((self.folder / "out/marks.csv").exists())

    def test_wrong_usage_names_its_cause_also_in_json(self):
        self.write({"in/ann.c": "", "empty/.DS_Store": ""})
        for line, status, cause in (("--class in", 2, "--out"), ("--out x -- true", 2, "--class"),
                                    ("--source in -- true", 2, "only one"), ("", 2, "--source"),
                                    ("--source in --jobs 0", 2, "--jobs"), ("--frob", 2, "--frob"),
                                    ("--source nothing", 1, "No such file")):
            self.assertIn(cause, self.ttt("grade", *line.split(), status=status).stderr)
            results = self.answer("grade", *line.split(), status=status)
            self.assertEqual((results["score"], results["extra_data"]["status"]), (0, "review"))
            self.assertIn(cause, results["output"])
        self.assertIn("--frob", self.ttt("grade", "--frob", "--json", status=2).stdout)
        self.assertEqual(self.ttt("grade", "--frob", "--", "true", "--json", status=2).stdout, "")
        for folder, cause in ("empty", "no submissions"), ("in/ann.c", "not a folder"):
            done = self.ttt("grade", "--class", folder, "--out", "x", status=1)
            self.assertIn(cause, done.stderr)


class Source(Submissions):
    """A program that only prints gets no mark, but the report shows that it ran."""

    def test_java_in_packages_with_any_file_names_and_encodings(self):
        self.write({
            "java/ann_123_Game-1.java": """package uni.game; // class Other { void main() {
                import uni.Words;
                public final class Game {
                    String trap = "} class Other { void main(";
                    static class Start {
                        public static void main(String[] a) { System.out.println(Words.HI); }
                    }
                }
                class Check { public static void main(String[] a) {} }""".encode("utf-8-sig"),
            "java/Words.java": """package uni;
                public class Words { public static String HI = "Olá" + More.N; }
                """.encode("latin1"),
            "java/More.java": "package uni; class More { static int N = 6 * 7; }".encode("utf-16"),
            "java/old/Words.java": "public class Words { broken",
            "java/GameTest.java": "import org.junit.Test; class GameTest { Game game; }",
            "java/uni/Words.class": "stale"})
        self.assertIn(json.dumps("Olá42")[1:-1], self.graded("java")[2])

    def test_python_starts_from_the_file_that_imports_the_others(self):
        self.write({"py/a.py": "NAME = 'Zoë' + str(6 * 7)".encode("latin1"),
                    "py/z play.py": "from a import NAME\nprint(NAME, open('data.txt').read())",
                    "py/test_a.py": "import a\n" + "print('testing')\n" * 9, "py/data.txt": "data"})
        self.assertIn(json.dumps("Zoë42 data")[1:-1], self.graded("py")[2])

    def test_c_plus_plus(self):
        self.write({"game.CPP": '#include <cstdio>\nint main() { printf("%d!", int{6 * 7}); }'})
        self.assertIn("42!", self.graded("game.CPP")[2])

    def test_programs_that_disagree_are_left_to_a_person(self):
        self.write({"two/draft.c": NO_DIAGONAL, "two/final.c": RIGHT})
        status, mark, text = self.graded("two")
        self.assertEqual((status, mark), ("review", None))
        self.assertIn("final.c gets 100", text)

    def test_a_link_does_not_borrow_the_work_of_another(self):
        self.write({"ann/game.c": RIGHT, "bob/notes.txt": ""})
        (self.folder / "bob/game.c").symlink_to("../ann/game.c")
        self.assertEqual(self.graded("bob")[0], "no-build")

    def test_missing_tools_are_named_and_are_not_the_students_fault(self):
        self.write({"Game.java": "class Game { public static void main(String[] a) {} }"})
        self.environment["PATH"] = str(self.folder)
        done = self.ttt("grade", "--source", "Game.java", status=1)
        self.assertRegex(done.stdout, "needs javac.*not the student's fault")
        self.assertIn("no sandbox", done.stderr)
        self.assertEqual(self.graded("Game.java")[0], "review")

    def test_without_a_sandbox_it_still_runs_programs(self):
        self.write({"bin/bwrap": "#!/bin/sh\necho no namespaces; exit 1", "game.c": SAYS_42})
        (self.folder / "bin/bwrap").chmod(0o755)
        self.environment["PATH"] = f"{self.folder}/bin:{self.environment['PATH']}"
        done = self.ttt("grade", "--source", "game.c", status=1)
        self.assertRegex(done.stderr, "no namespaces\n.*no sandbox")
        self.assertIn("42!", done.stdout)


@unittest.skipUnless(HAS_SANDBOX, "bubblewrap does not work here")
class Sandbox(Submissions):
    def test_a_program_sees_no_network_no_secret_and_no_other_work(self):
        listener = socket.create_server(("127.0.0.1", 0))
        self.addCleanup(listener.close)
        other = self.folder / "in/other.txt"
        self.environment["SECRET"] = "1"
        self.write({"in/other.txt": "", "in/thief.c": f'#include "{other}"\nint main() {{}}',
                    "in/spy.py": f"""import os, socket
print("saw", os.path.exists({str(other)!r}), "SECRET" in os.environ,
      socket.socket().connect_ex({listener.getsockname()}) == 0)"""})
        self.assertNotIn("sandbox", self.ttt("grade", "--class", "in", "--out", "out").stderr)
        self.assertIn("saw False False False", (self.folder / "out/feedback/spy.txt").read_text())
        self.assertIn("No such file", self.rows("out")["thief"]["summary"])

    @unittest.skipIf(SANITIZED, "it tests a shell script")
    def test_gradescopes_script_always_leaves_results(self):
        self.write({"autograder/submission/game.c": NO_DIAGONAL, "autograder/results/old": "",
                    "bin/chown": "#!/bin/sh", "bin/runuser": '#!/bin/sh\nshift 3; exec "$@"'})
        for tool in self.folder.glob("bin/*"):
            tool.chmod(0o755)
        self.environment["PATH"] = f"{self.folder}/bin:{self.environment['PATH']}"
        system = [word for name in os.listdir("/") if name not in ("proc", "dev", "autograder")
                  for word in ("--bind-try", f"/{name}", f"/{name}")]
        for grader, status in (TTT, "marked"), ("/bin/false", "review"):
            subprocess.run(["bwrap", *system, "--bind", "/proc", "/proc", "--dev", "/dev",
                            "--bind", self.folder / "autograder", "/autograder",
                            "--tmpfs", "/usr/local/bin", "--ro-bind", grader, "/usr/local/bin/ttt",
                            ROOT / "examples/gradescope/run_autograder"],
                           env=self.environment, capture_output=True, check=True, timeout=300)
            results = json.loads((self.folder / "autograder/results/results.json").read_text())
            self.assertEqual(results["extra_data"]["status"], status, results)
            self.assertEqual(results["score"], results["extra_data"]["mark"] or 0)
