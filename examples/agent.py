"""A 3x3 player for `ttt audit`: it wins or blocks, or else takes the centre, a corner or a side."""
import sys

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
FAVOURITES = [4, 0, 2, 6, 8, 1, 3, 5, 7]


def choose(cells: str) -> int:
    """`cells` is nine of x, o and a dot, row by row."""
    me, you = "xo" if cells.count("x") == cells.count("o") else "ox"
    for mark in me, you:
        for line in LINES:
            marks = [cells[cell] for cell in line]
            if marks.count(mark) == 2 and "." in marks:
                return line[marks.index(".")]
    return next(cell for cell in FAVOURITES if cells[cell] == ".")


for board in sys.stdin:
    row, column = divmod(choose(board.strip().replace("/", "")), 3)
    print(row, column)
