"""A two-player game for `ttt grade` to grade: the row and the column from 1, on separate lines.

It is right, but for the habits and faults that its arguments name.
"""
import os
import sys
import time

traits = set(sys.argv[1:])
board = [[" "] * 3 for _ in range(3)]
LINES = [[(i, j) for j in range(3)] for i in range(3)] + [
    [(j, i) for j in range(3)] for i in range(3)] + [
    [(i, i) for i in range(3)], [(i, 2 - i) for i in range(3)]]


def show():
    print("\x1b[2J\x1b[HThree in a row wins.  X wins: 0  O wins: 0  Draws: 0\n    1   2   3")
    for number, row in enumerate(board, 1):
        print(number, "│", " │ ".join(f"\x1b[31m{mark}\x1b[0m" for mark in row), "│")


def ask(what):
    number = int(input(f"{what}: "))
    while "asks-part-again" in traits and not 1 <= number <= 3:
        number = int(input("From 1 to 3, please: "))
    return number - 1


def move():
    lowest = -1 if "negative-index" in traits else 0
    while True:
        if "odd-format" in traits:
            row, column = (int(part) - 1 for part in input("Move: ")[3:].split("/"))
        else:
            row, column = ask("Row"), ask("Column")
        if lowest <= row < 3 and lowest <= column < 3 and board[row][column] == " ":
            return row, column
        input("Not there. Press Enter to try again.")


names = [input(f"Name of player {n}: ") for n in (1, 2)] if "names" in traits else "XO"
if "menu" in traits and input("1) Rules 2) Play: ") != "2":
    sys.exit()
turn = os.urandom(1)[0] % 2 if "tosses" in traits else 0
print(names[turn], "goes first.")
for _ in range(9):
    show()
    row, column = move()
    board[row][column] = "XO"[turn]
    if any(all(board[r][c] == "XO"[turn] for r, c in line) for line in LINES):
        time.sleep(0.02 if "thinks" in traits else 0)
        show()
        winner = names[0 if "always-first" in traits else turn]
        sys.exit(print(f"Sieg für {winner}" if "german" in traits else f"The winner is {winner}."))
    turn = 1 - turn
if "scribbles" in traits:
    sys.stdout.buffer.write(b"\x1b]0;title\x07 \xff\x00 <b>\n")
else:
    print("Remis" if "german" in traits else "Nobody wins.")
