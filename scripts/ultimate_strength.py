#!/usr/bin/env python3
"""Plays the level best against another engine at ultimate tic-tac-toe, judged by ttt's rules.

The peer is a command that reads three requests: NEW starts a game, APPLY B P makes a move, and
GO MS has it think, make its move and print it as B P. B is a small board and P a place in it, each
from 0 to 8 row by row. Each seeded opening is played twice, with the sides swapped.

A game that a side forfeits, by a crash, silence or an illegal move, is left out of the score, and
makes the status 1.
"""
import argparse
import json
import math
import random
import select
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from typing import Optional

BUILT = Path(__file__).resolve().parents[1] / "build" / "ttt"
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
OPENING_PLIES = 4
PATIENCE = 10  # seconds beyond the time for a move

Move = tuple[int, int]


def winner(places: list[Optional[str]]) -> Optional[str]:
    """"x", "o", "tie" or None for a grid whose places hold the same."""
    for a, b, c in LINES:
        if places[a] in ("x", "o") and places[a] == places[b] == places[c]:
            return places[a]
    return "tie" if all(places) else None


def small_results(moves: list[Move]) -> list[Optional[str]]:
    marks = {move: "xo"[ply % 2] for ply, move in enumerate(moves)}
    return [winner([marks.get((board, place)) for place in range(9)]) for board in range(9)]


def legal_moves(moves: list[Move]) -> list[Move]:
    results = small_results(moves)
    boards = [board for board in range(9) if not results[board]]
    if moves and moves[-1][1] in boards:
        boards = [moves[-1][1]]
    return [(board, place) for board in boards for place in range(9) if (board, place) not in moves]


class Ttt:
    """Each move is a new process, whose start counts in its time."""

    def __init__(self, program: Path, milliseconds: int) -> None:
        self.seconds = milliseconds / 1000
        self.command = [str(program), "move", "--rules", "ultimate", "--json", "--numbering",
                        "zero", "--time", str(self.seconds), "--seed", "1", "--after", "-"]

    def choose(self, moves: list[Move]) -> Move:
        line = " ".join(f"{b // 3 * 3 + p // 3},{b % 3 * 3 + p % 3}" for b, p in moves) + "\n"
        done = subprocess.run(self.command, input=line, text=True, stdout=subprocess.PIPE,
                              check=True, timeout=self.seconds + PATIENCE)
        row, column = json.loads(done.stdout)["cell"]
        return row // 3 * 3 + column // 3, row % 3 * 3 + column % 3


class Peer:
    """One process plays a whole game, so it may keep what it learns from move to move."""

    def __init__(self, process: subprocess.Popen, milliseconds: int) -> None:
        self.process, self.milliseconds, self.known = process, milliseconds, 0
        process.stdin.write(b"NEW\n")

    def choose(self, moves: list[Move]) -> Move:
        news = "".join(f"APPLY {board} {place}\n" for board, place in moves[self.known:])
        self.process.stdin.write(f"{news}GO {self.milliseconds}\n".encode())
        self.known = len(moves) + 1
        if not select.select([self.process.stdout], [], [], self.milliseconds / 1000 + PATIENCE)[0]:
            raise TimeoutError("no answer")
        board, place = map(int, self.process.stdout.readline().split())
        return board, place


def play(options: argparse.Namespace, moves: list[Move], side: str,
         times: dict[str, list[float]]) -> str:
    """Finishes the game in `moves`, with ttt as `side`. Returns how it went for ttt."""
    with subprocess.Popen(options.peer, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          bufsize=0) as process:
        name = "peer"
        try:
            players = {"ttt": Ttt(options.ttt, options.milliseconds),
                       "peer": Peer(process, options.milliseconds)}
            while not (result := winner(small_results(moves))):
                name = "ttt" if "xo"[len(moves) % 2] == side else "peer"
                start = time.monotonic()
                move = players[name].choose(moves)
                times[name].append(1000 * (time.monotonic() - start))
                if move not in legal_moves(moves):
                    raise ValueError(f"the illegal move {move}")
                moves.append(move)
        except (OSError, ValueError, subprocess.SubprocessError) as fault:
            print(f"{name} forfeits after {moves}: {fault}", file=sys.stderr)
            return f"{name} forfeited"
        finally:
            process.kill()
    if result != "tie":
        return "won" if result == side else "lost"
    boards = small_results(moves)
    lead = boards.count(side) - boards.count("o" if side == "x" else "x")
    return "tied level" if lead == 0 else "tied ahead" if lead > 0 else "tied behind"


def score(won: int, tied: int, lost: int) -> str:
    """With a 95% interval."""
    games = won + tied + lost
    if not games:
        return "no game was finished"
    mean = (won + tied / 2) / games
    error = 1.96 * math.sqrt(((won + tied / 4) / games - mean ** 2) / games)
    return f"{100 * mean:.1f}% +/- {100 * error:.1f} (won {won}, tied {tied}, lost {lost})"


def report(results: Counter, times: dict[str, list[float]]) -> None:
    won, lost = results["won"], results["lost"]
    ahead, level, behind = (results[f"tied {how}"] for how in ("ahead", "level", "behind"))
    print(f"ttt: {score(won, ahead + level + behind, lost)}")
    print(f"  if most small boards won a tie: {score(won + ahead, level, lost + behind)}")
    for name, own in times.items():
        print(f"  {name}: {len(own)} moves, mean {sum(own) / max(len(own), 1):.0f} ms, "
              f"longest {max(own, default=0):.0f} ms, {results[f'{name} forfeited']} forfeits")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("peer", nargs="+", help="the engine's path, and its arguments")
    parser.add_argument("--ttt", type=Path, default=BUILT, help="the ttt program (build/ttt)")
    parser.add_argument("--games", type=int, default=200, help="an even number (200)")
    parser.add_argument("--milliseconds", type=int, default=100, help="for each move (100)")
    parser.add_argument("--seed", type=int, default=1, help="for the openings (1)")
    options = parser.parse_args()
    if options.games < 2 or options.games % 2:
        parser.error("--games must be even, since each opening is played twice")
    if options.milliseconds < 1:
        parser.error("--milliseconds must be at least 1")
    for program in (options.ttt, Path(options.peer[0])):
        if not program.is_file():
            parser.error(f"there is no program at {program}")
    options.ttt, options.peer[0] = options.ttt.resolve(), Path(options.peer[0]).resolve()

    generator = random.Random(options.seed)
    results: Counter = Counter()
    times: dict[str, list[float]] = {"ttt": [], "peer": []}
    try:
        for _ in range(options.games // 2):
            opening: list[Move] = []
            for _ in range(OPENING_PLIES):
                opening.append(generator.choice(legal_moves(opening)))
            results.update([play(options, list(opening), side, times) for side in "xo"])
    except KeyboardInterrupt:
        print("interrupted, so these are the pairs of games that were finished")
    report(results, times)
    return 1 if results["ttt forfeited"] or results["peer forfeited"] else 0


if __name__ == "__main__":
    sys.exit(main())
