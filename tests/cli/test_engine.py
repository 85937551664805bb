"""ttt engine, as a tournament manager sees it."""
import os
import subprocess

from support import SANITIZED, TTT, Case

MOVE = r"^\d+,\d+$"
QUICK = "INFO timeout_turn 0"


def board(own, other):
    """The lines that set up a position; cells are written as "3,9 4,9"."""
    return ["BOARD", *(f"{cell},1" for cell in own.split()),
            *(f"{cell},2" for cell in other.split()), "DONE"]


class Engine(Case):
    def replies(self, *lines):
        done = self.ttt("engine", "--seed", 1, stdin="".join(f"{line}\r\n" for line in lines))
        self.assertEqual(done.stderr, "")
        return done.stdout.splitlines()

    def expect(self, lines, *patterns):
        replies = self.replies(*lines)
        self.assertEqual(len(replies), len(patterns), replies)
        for reply, pattern in zip(replies, patterns):
            self.assertRegex(reply, pattern)

    def start(self, program=(TTT, "engine")):
        engine = subprocess.Popen(program, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                  stderr=subprocess.PIPE, text=True, bufsize=1)
        self.addCleanup(engine.__exit__, None, None, None)
        self.addCleanup(engine.kill)
        return engine

    def ask(self, engine, *lines):
        print(*lines, sep="\n", file=engine.stdin)
        return engine.stdout.readline().rstrip("\n")

    def test_what_yixin_board_and_swap2_managers_send(self):
        self.expect(["START 9 7", "INFO max_node -1", "BEGIN", "SWAP2BOARD", "7,7", "8,7", "9,9",
                     "DONE", "YXBOARD", "1,1,1", "DONE"], "^OK$", "^4,3$", "^UNKNOWN", "^UNKNOWN")

    def test_limits_that_come_before_start_hold(self):
        """Without them, these moves would take three years."""
        for limit in ("time_left 30", "max_node 2000"):
            self.expect(["INFO timeout_turn 99999999999", f"INFO {limit}", "START 15", "TURN 7,7"],
                        "^OK$", MOVE)

    def test_about_may_come_first_and_end_is_silent(self):
        self.expect(["ABOUT", "END", "ABOUT"], r'^name="ttt", version="[0-9.]+"$')

    def test_it_runs_as_pbrain(self):
        os.symlink(TTT, self.folder / "pbrain-ttt")
        engine = self.start([self.folder / "pbrain-ttt"])
        self.assertEqual(self.ask(engine, "START 15"), "OK")
        self.assertEqual(self.ask(engine, "BEGIN"), "7,7")

    def test_two_engines_play_a_whole_game(self):
        engines = [self.start(), self.start()]
        for engine in engines:
            self.assertEqual(self.ask(engine, "INFO timeout_turn 10", "RECTSTART 12,9"), "OK")
        moves = []
        reply = self.ask(engines[0], "BEGIN")
        while not reply.startswith("ERROR"):
            x, y = map(int, reply.split(","))
            self.assertTrue(0 <= x < 12 and 0 <= y < 9 and reply not in moves, reply)
            moves.append(reply)
            reply = self.ask(engines[len(moves) % 2], f"TURN {reply}")
        self.assertIn("over", reply)
        self.assertGreaterEqual(len(moves), 9)

    def test_it_blocks_and_wins_as_either_side(self):
        four = "3,9 4,9 5,9 6,9"
        for own, other, move in (("2,9 15,15 0,19", four, "7,9"),
                                 ("2,9 15,15 0,19 19,0", four, "7,9"),
                                 (four, "7,9 1,1 1,2 1,3 1,4", "2,9")):
            self.assertEqual(self.replies("START 20", *board(own, other)), ["OK", move])

    def test_x_is_the_column_on_a_rectangle(self):
        self.expect(["RECTSTART 20,3", *board("15,2 16,2 17,2 18,2", "14,2 0,0 2,0 4,0"),
                     "TURN 2,19"], "^OK$", "^19,2$", "^ERROR .*off the board")

    def test_takeback_and_restart_free_cells(self):
        self.expect([QUICK, "START 15", "BEGIN", "TURN 7,7", "TAKEBACK 7,7", "TAKEBACK 7,7",
                     "TURN 7,7", "RESTART", "BEGIN"],
                    "^OK$", "^7,7$", "^ERROR .*already", "^OK$", "^ERROR .*no stone", MOVE,
                    "^OK$", "^7,7$")

    def test_case_spaces_and_blank_lines_do_not_matter(self):
        self.expect(["", " start\t15 ", "info TIMEOUT_TURN 0", "board", "", " 1 , 2 , 2", "done"],
                    "^OK$", MOVE)

    def test_bad_lines_are_refused_and_change_nothing(self):
        bad = ["START", "START 4", "START 21", "START 15 15 15", "START 99999999999999999999",
               "RECTSTART 15", "RECTSTART 1,15", "RECTSTART 4,4", "TURN", "TURN 1", "TURN 1,",
               "TURN a,b", "TURN -1,0", "TURN 0,15", "TURN 1,1,1", "TURN 4294967297,1",
               "TAKEBACK 20,20", "BEGIN now", "TURN " + "1" * 70000, "TURN 1,\0"]
        self.expect(["START 15", *bad, "PLAY 1,1", "\x1b[2J", "BEGIN"],
                    "^OK$", *["^ERROR [ -~]+$"] * len(bad), *["^UNKNOWN[ -~]*$"] * 2, "^7,7$")

    def test_nothing_works_before_start(self):
        self.expect(["BEGIN", "TURN 1,1", "RESTART", "TAKEBACK 1,1", *board("", "1,1")],
                    *["^ERROR .*START"] * 5)

    def test_a_bad_board_gets_one_error(self):
        for lines, cause in ((board("1,1", ""), "turn"),
                             (board("", "1,1 2,2"), "turn"),
                             (board("1,1", "1,1"), "already"),
                             (board("1,15", "1,1"), "off the board"),
                             (["BOARD", "1,1,3", "2,2,2", "DONE"], "1 .* or 2"),
                             (["BOARD", "1,1", "nonsense", "DONE"], "x,y,stone"),
                             (["BOARD", "1" * 70000, "DONE"], "too long"),
                             (board("0,0 2,0 4,0 6,0", "0,1 1,1 2,1 3,1 4,1"), "over"),
                             (board("0,1 1,1 2,1 3,1 4,1", "0,0 2,0 4,0 6,0 8,0"), "won")):
            self.expect(["START 15", *lines, "BEGIN"], "^OK$", f"^ERROR .*{cause}", "^7,7$")

    def test_input_may_end_inside_a_board(self):
        self.expect(["START 15", "BOARD", "1,1,2"], "^OK$")
        self.expect(["START 15", "BOARD", "END", "DONE"], "^OK$")

    def test_info_faults_wait_for_a_move_request(self):
        self.expect(["INFO colour red", "INFO", "INFO timeout_turn soon", "START 15", "BEGIN",
                     "INFO rule 1", "BEGIN", "BEGIN", "INFO rule 0", "BEGIN"],
                    "^OK$", "^ERROR .*timeout_turn", "^ERROR .*rule", "^ERROR .*rule", "^7,7$")

    def test_the_match_clock_outranks_a_long_turn(self):
        """An engine that took its whole turn here would never answer."""
        for limit in ("time_left -5", "time_left 30", "timeout_match 30"):
            self.expect(["START 15", "INFO timeout_turn 99999999999", f"INFO {limit}", "TURN 7,7"],
                        "^OK$", MOVE)

    def test_it_stays_within_max_memory(self):
        limit = 8 << 20
        engine = self.start()
        self.ask(engine, "START 20", f"INFO max_memory {limit}", "INFO timeout_turn 1000")
        self.assertRegex(self.ask(engine, "TURN 9,9"), MOVE)
        self.assertRegex(self.ask(engine, "INFO max_memory 1", "TURN 0,0"), MOVE)
        status = f"/proc/{engine.pid}/status"
        if not SANITIZED and os.path.exists(status):
            with open(status) as lines:
                [peak] = [int(line.split()[1]) for line in lines if line.startswith("VmHWM")]
            self.assertLessEqual(peak * 1024, limit)

    def test_it_stops_when_nobody_listens(self):
        engine = self.start()
        engine.stdout.close()
        print("ABOUT", file=engine.stdin)
        self.assertEqual(engine.wait(timeout=60), 1)
        self.assertIn("cannot write", engine.stderr.read())
