/* X and O at any size. A character holds two square pixels, one above the other. */
#include <stdlib.h>

#include "screen/mark.h"

/* Whether a mark that is `size` pixels across covers a pixel. Distances are from its centre and
 * in half pixels, which keeps them whole. */
static bool covers(ttt_mark mark, int size, int y, int x) {
    int down = abs(2 * y + 1 - size);
    int across = abs(2 * x + 1 - size);
    if (down > size || across > size)
        return false;
    if (mark == TTT_X) {
        int stroke = (size + 1) / 8 * 2;
        return abs(down - across) <= stroke && down + across <= 2 * size - stroke;
    }
    int hole = size - 2 * ((size + 3) / 5);
    int squared = down * down + across * across;
    return squared <= size * size && squared > hole * hole;
}

static void draw_in_blocks(screen_area area, ttt_mark mark, bool fading) {
    static const char *const blocks[2][4] = {{" ", "▀", "▄", "█"}, {" ", "░", "░", "░"}};
    int margin = 1 + area.height / 7;
    int size = 2 * (area.height - margin);
    int left = area.x + (area.width - size) / 2;
    for (int line = 0; line < area.height; line++) {
        for (int x = 0; x < size; x++) {
            int y = 2 * line - margin;
            int block = covers(mark, size, y, x) + 2 * covers(mark, size, y + 1, x);
            paint_text(area.y + line, left + x, blocks[fading][block]);
        }
    }
}

/* Without block characters, a mark is built from pairs of its own letter. */
static void draw_in_letters(screen_area area, ttt_mark mark, const char *pair) {
    int margin = area.height / 6;
    int size = area.height - 2 * margin;
    int left = area.x + area.width / 2 - size;
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++)
            if (covers(mark, size, y, x))
                paint_text(area.y + margin + y, left + 2 * x, pair);
}

/* Too few pixels make a blot, so the marks of up to three lines are spelt out. */
static void draw_small(screen_area area, ttt_mark mark) {
    /* By height, then in Unicode and in ASCII, then X and O. */
    static const char *const pictures[3][2][2][3] = {
        {{{"X"}, {"O"}}, {{"X"}, {"O"}}},
        {{{"╲╱", "╱╲"}, {"╭──╮", "╰──╯"}}, {{"\\/", "/\\"}, {"/\\", "\\/"}}},
        {{{"▀▄ ▄▀", " ▄▀▄ ", "▀   ▀"}, {"▄▀▀▀▄", "█   █", " ▀▀▀ "}},
         {{"\\ /", " X ", "/ \\"}, {".-.", "| |", "'-'"}}},
    };
    for (int line = 0; line < area.height; line++)
        paint_centred(area, line, pictures[area.height - 1][!has_unicode()][mark == TTT_O][line]);
}

void draw_mark(screen_area area, ttt_mark mark) {
    if (area.height <= 3)
        draw_small(area, mark);
    else if (has_unicode())
        draw_in_blocks(area, mark, false);
    else
        draw_in_letters(area, mark, mark == TTT_X ? "XX" : "OO");
}

void draw_fading_mark(screen_area area, ttt_mark mark) {
    if (area.height <= 3)
        paint_centred(area, (area.height - 1) / 2, mark == TTT_X ? "x" : "o");
    else if (has_unicode())
        draw_in_blocks(area, mark, true);
    else
        draw_in_letters(area, mark, "::");
}
