"""The menu and the line game, with a person to see them."""
from screen_support import ScreenCase


class AtTerminal(ScreenCase):
    def reply(self, prompt, *lines):
        self.see(prompt + r".*: *\n*\Z")
        for line in lines:
            self.tmux("send-keys", "-l", line + "\n")

    def test_a_game_ends_with_the_review_a_second_try_and_another_game(self):
        self.launch("-o", "best", "--load", self.file("11 00 22 02 10"), "--save", "game")
        self.reply("r for a review", "what", "r")
        self.reply("t to try again", "t")
        self.see_saved("11 00 22 02")
        self.reply("X's turn", "1 0")
        self.reply("r for a review", "a")
        self.see("you are O")
        self.reply("O's turn", "quit")
        self.assertEqual(self.status(), 0)
        self.see_saved("11 00 22 02 10 01")

    def test_the_menu_continues_a_game_as_it_was_played(self):
        self.at_terminal("--size", "4", "--numbering", "one", keys="4 4\nq\n")
        self.launch()
        self.see("continue +your unfinished 4x4 game, at move 2")
        self.reply("Choose a mode", "c")
        self.reply("Player O", "board")
        self.see("X has 4 4")

    def test_the_menu_continues_a_full_screen_game_on_the_full_screen(self):
        (self.folder / "state/ttt").mkdir(parents=True)
        self.file("ttt-game 1\nsize 3x3\nwin 3\nx human\no easy\n1 1\n0 0\n# full screen\n",
                  "state/ttt/unfinished.ttt")
        self.launch()
        self.see("game against easy")
        self.reply("Choose a mode", "c")
        self.see("X to move +cursor")
        self.quit()

    def test_the_menu_explains_a_rule_set_and_starts_it(self):
        self.launch()
        self.see(r"4  full screen.*start here\n  5  misere.*\n  6  vanish.*\n  7  ultimate.*\n  q")
        self.reply("Choose a mode", "7")
        self.see("sends the")
        self.reply("Opponent", "0")
        self.reply("full screen", "n")
        self.reply("Player X", "3 3", "8 8")
        self.reply("Player O", "quit")
        self.assertEqual(self.status(), 0)
        self.assertRegex(self.read("errors"), r"in the top left board\n.*\n +0 0 \| 0 1 \| 0 2")
