#!/usr/bin/env python3
"""Plays the engine against other Gomocup engines under the manager c-gomoku-cli.

Each seeded opening is played twice, with the colours swapped. The manager hardly enforces the time
for a move, so the times are audited from its game records. A game that the peer forfeits is left
out of the score. The status is 1 if the engine overran, or if either side forfeited.
"""
import argparse
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

SIDE = 15
NAME = "ttt"
BUILT = Path(__file__).resolve().parents[1] / "build" / "ttt"


def opening(generator: random.Random) -> str:
    """Three to six stones in a 5x5 square anywhere on the board, as offsets from its centre."""
    left, top = (generator.randrange(SIDE - 4) - SIDE // 2 for _ in range(2))
    square = [f"{left + x},{top + y}" for x in range(5) for y in range(5)]
    return ", ".join(generator.sample(square, generator.randint(3, 6)))


def play(options: argparse.Namespace, peer: Path, folder: Path) -> list[str]:
    """Returns the record of each game, in SGF."""
    openings, records = folder / "openings.txt", folder / f"{peer.name}.sgf"
    generator = random.Random(options.seed)
    openings.write_text("".join(f"{opening(generator)}\n" for _ in range(options.games // 2)))
    records.unlink(missing_ok=True)
    seconds = options.milliseconds / 1000
    subprocess.run([options.manager.resolve(), "-each", f"tc=0/{seconds}",
                    "-engine", f"name={NAME}", f"cmd={options.ttt.resolve()} engine",
                    "-engine", "name=peer", f"cmd={peer.resolve()}",
                    "-rule", "0", "-boardsize", str(SIDE), "-games", str(options.games), "-repeat",
                    "-openings", f"file={openings}", "-sgf", records],
                   stdout=subprocess.DEVNULL, check=True,
                   timeout=options.games * (SIDE * SIDE * seconds + 10))
    return records.read_text().split("(;")[1:]


def report(peer: Path, games: list[str], milliseconds: int) -> bool:
    """Prints one line about a pairing. Returns whether it was a clean one."""
    results, times, forfeits = [], {True: [], False: []}, {True: 0, False: 0}
    for game in games:
        fields = dict(re.findall(r"\b(PB|RE|TE)\[(.*?)\]", game))
        colour, winner = "B" if fields["PB"] == NAME else "W", fields["RE"][0]
        forfeited = winner != "0" and "five" not in fields["TE"]
        if forfeited:
            forfeits[winner != colour] += 1
        if not (forfeited and winner == colour):
            results.append(0.5 if winner == "0" else float(winner == colour))
        for mover, time in re.findall(r";([BW])\[..\]C\[(\d+)ms\]", game):
            times[mover == colour].append(int(time))
    overruns = sum(time > milliseconds for time in times[True])
    score = f"{100 * sum(results) / len(results):.1f}%" if results else "no score"
    print(f"{peer.name}: {score} (won {results.count(1)}, "
          f"drew {results.count(0.5)}, lost {results.count(0)})")
    for ours, name in ((True, NAME), (False, peer.name)):
        own = times[ours] or [0]
        print(f"  {name}: {len(times[ours])} moves, mean {sum(own) / len(own):.0f} ms, "
              f"longest {max(own)} ms, {sum(time > milliseconds for time in own)} overruns, "
              f"{forfeits[ours]} forfeits", flush=True)
    return overruns == 0 and not any(forfeits.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manager", type=Path, help="the c-gomoku-cli program")
    parser.add_argument("peers", type=Path, nargs="+", help="the engines to play against")
    parser.add_argument("--ttt", type=Path, default=BUILT, help="the ttt program (build/ttt)")
    parser.add_argument("--games", type=int, default=100, help="for each peer (100)")
    parser.add_argument("--milliseconds", type=int, default=100, help="for each move (100)")
    parser.add_argument("--seed", type=int, default=1, help="for the openings (1)")
    parser.add_argument("--keep", type=Path, help="a folder to keep the game records in")
    options = parser.parse_args()
    if options.games < 2 or options.games % 2:
        parser.error("--games must be even, since each opening is played twice")
    for program in (options.manager, options.ttt, *options.peers):
        if not program.is_file():
            parser.error(f"there is no program at {program}")
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        clean = [report(peer, play(options, peer, folder), options.milliseconds)
                 for peer in options.peers]
    return 0 if all(clean) else 1


if __name__ == "__main__":
    sys.exit(main())
