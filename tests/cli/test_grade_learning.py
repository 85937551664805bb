"""ttt grade finds its way into a program, and learns its moves and its words."""
from grading import C, CHATTY, Grading, also_sanitized
from support import TTT


class Moves(Grading):
    def test_numbered_cells(self):
        self.assertIn("a cell's number, from 1 (", self.passes("--", C)["output"])
        self.assertIn('corner is "9"', self.passes("--", C, "keypad")["output"])
        self.assertIn("No printed board", self.passes("--", C, "no-board", "zero-quits")["output"])

    def test_names_and_the_toss_of_a_coin(self):
        found = self.passes("--", CHATTY, "names", "tosses", "asks-part-again")["output"]
        self.assertIn("on separate lines, from 1", found)
        self.assertIn("boards are checked", found)

    def test_ttt_itself(self):
        found = self.passes("--", TTT, "play", "--numbering", "one", "--labels")["output"]
        self.assertIn('"1 3"', found)

    def test_letters_for_both_and_other_marks(self):
        self.assertIn('corner is "a C"', self.passes("--", CHATTY, "two-letters")["output"])
        self.assertIn("boards are checked", self.passes("--", C, "y-for-o", "names-mark")["output"])

    def test_a_numbering_that_is_given(self):
        for name, corner in [("index", "2"), ("letters", "c3")]:
            option = ["--numbering", name]
            found = self.passes(*option, "--", TTT, "play", *option)["output"]
            self.assertIn(f'corner is "{corner}"', found)


class Menus(Grading):
    @also_sanitized
    def test_a_menu_and_questions_in_any_language(self):
        for traits, typed in [("menu size confirms", '"3", then "3", then "y".'),
                              ("german menu names confirms",
                               '"c", then "Ann", then "Bob", then "j".')]:
            with self.subTest(traits):
                self.assertIn(typed, self.passes("--", CHATTY, *traits.split())["output"])

    def test_the_menu_of_ttt(self):
        self.assertIn('types "1".', self.passes("--", TTT)["output"])
        found = self.passes("--computer", "--games", "5", "--", TTT, least=9)["output"]
        self.assertIn('types "3", then "1".', found)

    @also_sanitized
    def test_the_game_for_two_comes_first(self):
        self.assertIn('types "2".', self.passes("--", C, "both-games")["output"])
        self.passes("--timeout", "0.3", "--", C, "both-games", "dozes")

    def test_the_wrong_kind_of_game(self):
        self.cannot_grade("leave out --computer", "--computer", "--", C)
        self.cannot_grade("Leave out --all", "--all", "--", C, "computer")


class Words(Grading):
    def test_results_in_any_language(self):
        for trait, said in [("greek", 'a win for O it says "Νίκη για O.'),
                            ("portuguese", 'a win for X it says "O jogador X ganhou o jogo!'),
                            ("cheers", 'a win for O it says "Congrats! O'),
                            ("misspells", 'a tie it says "A tye.')]:
            with self.subTest(trait):
                self.assertIn(said, self.passes("--", C, trait, "misspells")["output"])

    def test_a_program_that_begins_the_next_game_at_once(self):
        self.passes("--", CHATTY, "german", "restarts")

    def test_faults_in_any_language(self):
        for fault, pattern, count in [("always-x", "^O wins", 8),
                                      ("misses-column", "wins on the middle column", 2),
                                      ("tie-first", "last cell|at once", 7),
                                      ("silent-tie", "is a tie", 3)]:
            with self.subTest(fault):
                self.fails(pattern, count, "--", C, "greek", "misspells", fault)

    def test_results_against_a_computer(self):
        for trait in ("greek", "gloats", "hides-last-move"):
            with self.subTest(trait):
                self.passes("--computer", "--games", "20", "--", C, "computer", trait, least=9)

    @also_sanitized
    def test_words_that_may_name_the_wrong_winner(self):
        self.cannot_grade("--x-wins", "--", C, "nameless")
        self.cannot_grade("--x-wins", "--", C, "nameless", "computer")
        self.cannot_grade("--x-wins", "--", CHATTY, "german", "names-loser")

    def test_a_program_that_never_names_a_result(self):
        self.fails("wins|is a tie", 26, "--", C, "never-names", "silent-tie", "game-over")

    def test_the_options_override(self):
        self.passes("--tie", "tye", "--", C, "misspells")
        self.fails("is a tie", 3, "--tie", "tie", "--", C, "misspells")
        self.passes("--computer", "--games", "20", "--x-wins", "ganaste", "--o-wins", "perdiste",
                    "--", C, "computer", "nameless", least=9)


class CouldNotGrade(Grading):
    @also_sanitized
    def test_programs_that_do_not_play(self):
        self.cannot_grade("No such file", "--", "./no-such-program")
        self.assertIn("| X wins!", self.cannot_grade("ended", "--", "echo", "X wins!"))
        self.cannot_grade("without end", "--", "yes", "X wins!")
        self.cannot_grade("--timeout", "--timeout", "0.2", "--", "sleep", "1000")
        self.cannot_grade("--move", "--", "cat")

    def test_the_advice_works(self):
        program = ["--", CHATTY, "password", "odd-format", "german", "names-loser"]
        options = []
        for advice in (["--before", "sesame"], ["--move", "go {row}/{col}"],
                       ["--x-wins", "verloren, o", "--o-wins", "verloren, x"]):
            self.cannot_grade(advice[0], *options, "--numbering", "one", *program)
            options += advice
        self.passes(*options, *program)

    @also_sanitized
    def test_wrong_usage(self):
        for options in (["--move", "{row}"], ["--move", "{cell}{x}"], ["--tie", "("], ["--tie", ""],
                        ["--all", "--computer"], ["--all", "--size", "4"], ["--sheet", "x"],
                        ["--sheet", "two-players", "--size", "4"],
                        ["--sheet", "two-players", "--computer"],
                        ["--before", "a\nb"], ["--timeout", "0"]):
            with self.subTest(options):
                self.assertIn(options[0], self.ttt("grade", *options, "--", C, status=2).stderr)
