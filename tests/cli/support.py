"""Running the built command, each test in a scratch folder of its own."""
import json
import os
import pty
import re
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("TTT_BUILD", ROOT / "build"))
TTT = str(BUILD / "ttt")
SANITIZED = os.environ.get("TTT_SANITIZE") == "1"

# A sanitizer's report must not pass for the command's own status 1.
os.environ["ASAN_OPTIONS"] = os.environ["UBSAN_OPTIONS"] = "exitcode=99"


def typed(moves):
    """'11 02' as a player types it."""
    return "".join(f"{row} {column}\n" for row, column in moves.split())


def dialogue(name):
    """What is typed in a dialogue, and all that is printed."""
    text = (ROOT / "tests/dialogues" / f"{name}.txt").read_text()
    return "".join(answer + "\n" for answer in re.findall(r": (.+)$", text, re.M)), text


def wait_for(condition, describe=lambda: "", seconds=60):
    """Returns the first true value of condition()."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting\n{describe()}")
        time.sleep(0.01)
    return value


class Case(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.environment = {**os.environ, "XDG_STATE_HOME": str(self.folder / "state")}

    def ttt(self, *arguments, stdin="", status=0, **more):
        """Runs ttt and checks its exit status, unless `status` is None."""
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        done = subprocess.run([TTT, *map(str, arguments)], input=data, capture_output=True,
                              cwd=self.folder, env=self.environment, timeout=300, **more)
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        if status is not None:
            self.assertEqual(done.returncode, status, f"{arguments}: {done.stderr[:2000]}")
        return done

    def answers(self, command, *arguments, **more):
        lines = self.ttt(command, "--json", *arguments, **more).stdout.splitlines()
        return [json.loads(line) for line in lines]

    def answer(self, command, *arguments, **more):
        [only] = self.answers(command, *arguments, **more)
        return only

    def file(self, content, name="moves.txt"):
        """Writes a file in the scratch folder and returns its name."""
        data = content if isinstance(content, bytes) else content.encode()
        (self.folder / name).write_bytes(data)
        return name

    def at_terminal(self, *arguments, keys, status=0):
        """Types `keys` at ttt through a pseudo-terminal, and returns what it printed."""
        keyboard, terminal = pty.openpty()
        try:
            os.write(keyboard, keys.encode())
            done = subprocess.run([TTT, *arguments], stdin=terminal, capture_output=True,
                                  text=True, cwd=self.folder, env=self.environment, timeout=300)
        finally:
            os.close(keyboard)
            os.close(terminal)
        self.assertEqual(done.returncode, status, done.stderr)
        return done
