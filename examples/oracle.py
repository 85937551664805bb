"""Asks ttt for the value of one position after another, through one open pipe."""
import json
import subprocess


def solve(ttt: subprocess.Popen, board: str) -> dict:
    print(board, file=ttt.stdin, flush=True)
    return json.loads(ttt.stdout.readline())


with subprocess.Popen(["ttt", "solve", "--json", "-"], text=True,
                      stdin=subprocess.PIPE, stdout=subprocess.PIPE) as oracle:
    for position in ".../.../...", "xo./.../...", "x../.o./..x":
        answer = solve(oracle, position)
        print(position, answer["result"], answer["plies"])
