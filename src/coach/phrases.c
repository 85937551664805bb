#include "coach/phrases.h"

ttt_sentence ttt_sentence_on(const ttt_board *board, ttt_numbering numbering, char *text,
                             size_t size) {
    ttt_mark me = ttt_board_turn(board);
    return (ttt_sentence){ttt_writer_on(text, size), board, numbering, ttt_mark_char(me),
                          ttt_mark_char(ttt_opponent(me))};
}

ttt_name ttt_sentence_cell(const ttt_sentence *sentence, ttt_cell cell) {
    return ttt_name_of(sentence->board, cell, sentence->numbering);
}

void ttt_say_line(ttt_sentence *sentence, ttt_line line) {
    static const char *const kinds[TTT_DIRECTIONS] = {"row", "column", "diagonal", "diagonal"};
    ttt_write(&sentence->out, "the %s from %s to %s", kinds[line.direction],
              ttt_sentence_cell(sentence, line.start).text,
              ttt_sentence_cell(sentence, ttt_line_cell(line, sentence->board->win - 1)).text);
}

void ttt_say_fork_place(ttt_sentence *sentence, const ttt_facts *facts) {
    if (ttt_same_cell(facts->fork, facts->cell))
        ttt_write(&sentence->out, "there");
    else
        ttt_write(&sentence->out, "at %s", ttt_sentence_cell(sentence, facts->fork).text);
}

void ttt_say_two_threats(ttt_sentence *sentence, const ttt_facts *facts) {
    ttt_write(&sentence->out, "two threats at once, at %s and %s",
              ttt_sentence_cell(sentence, facts->threats[0]).text,
              ttt_sentence_cell(sentence, facts->threats[1]).text);
}

/* On 3x3, 0 for a corner, 1 for an edge and 2 for the centre. */
static int kind_of(ttt_cell cell) {
    return (cell.row == 1) + (cell.column == 1);
}

/* "a corner" or "an edge" if the cells are exactly the free ones of that kind, or else NULL. */
static const char *common_name(const ttt_board *board, const ttt_cell *cells, int count) {
    if (board->rows != 3 || board->columns != 3 || count < 2)
        return NULL;
    int kind = kind_of(cells[0]);
    for (int i = 0; i < count; i++)
        if (kind_of(cells[i]) != kind)
            return NULL;
    int free_ones = 0;
    for (int i = 0; i < 9; i++)
        free_ones +=
            board->cells[i / 3][i % 3] == TTT_EMPTY && kind_of((ttt_cell){i / 3, i % 3}) == kind;
    if (free_ones != count)
        return NULL;
    return kind == 0 ? "a corner" : "an edge";
}

void ttt_say_choice(ttt_sentence *sentence, const ttt_cell *cells, int count) {
    enum { MOST_NAMED = 4 };
    const char *name = common_name(sentence->board, cells, count);
    if (name)
        ttt_write(&sentence->out, "%s (", name);
    int named = count < MOST_NAMED ? count : MOST_NAMED;
    for (int i = 0; i < named; i++) {
        const char *joint = i == named - 1 ? " or " : ", ";
        ttt_write(&sentence->out, "%s%s", i == 0 ? "" : joint,
                  ttt_sentence_cell(sentence, cells[i]).text);
    }
    if (name)
        ttt_write_char(&sentence->out, ')');
}
