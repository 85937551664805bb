"""ttt positions, against a list made by following every game."""
import subprocess

from support import TTT, Case


def reachable(rows, columns, win):
    lines = [[(row + i * down) * (columns + 1) + column + i * across for i in range(win)]
             for row in range(rows) for column in range(columns)
             for down, across in ((0, 1), (1, 0), (1, 1), (1, -1))
             if row + (win - 1) * down < rows and 0 <= column + (win - 1) * across < columns]
    level = {"/".join(["." * columns] * rows)}
    found = set()
    for ply in range(rows * columns + 1):
        found |= level
        mark, last = "xo"[ply % 2], "ox"[ply % 2]
        level = {board[:at] + mark + board[at + 1:] for board in level
                 if not any(all(board[at] == last for at in line) for line in lines)
                 for at in range(len(board)) if board[at] == "."}
    return found


def images(board):
    rows = board.split("/")
    grids = [rows, ["".join(column) for column in zip(*rows)]][:1 + (len(rows) == len(rows[0]))]
    return frozenset("/".join(row[::across] for row in grid[::down])
                     for grid in grids for down in (1, -1) for across in (1, -1))


class Positions(Case):
    def test_each_board_that_a_game_reaches_comes_once_and_in_order(self):
        for rows, columns, win in (3, 3, 3), (3, 3, 2), (2, 4, 3):
            game = ("--size", f"{rows}x{columns}", "--win", win)
            expected = reachable(rows, columns, win)
            boards = self.ttt("positions", *game).stdout.split()
            self.assertEqual(sorted(boards), sorted(expected))
            self.assertEqual(boards, sorted(boards, key=lambda board: -board.count(".")))
            unique = self.ttt("positions", "--unique", *game).stdout.split()
            self.assertCountEqual(map(images, unique), set(map(images, expected)))

    def test_a_long_list_streams_and_ends_quietly_with_its_reader(self):
        with subprocess.Popen([TTT, "positions", "--size", "4x5"], stdout=subprocess.PIPE,
                              stderr=subprocess.PIPE, text=True) as listing:
            self.assertEqual(listing.stdout.readline(), "...../...../...../.....\n")
            listing.stdout.close()
            self.assertEqual(listing.stderr.read(), "")

    def test_a_list_without_end_is_refused(self):
        done = self.ttt("positions", "--size", 5, status=2)
        self.assertEqual(done.stdout, "")
        self.assertIn("5x5 has too many positions", done.stderr)
