/* Colours, symbols and text, in whatever form the terminal can show. */
#ifndef SCREEN_PAINT_H
#define SCREEN_PAINT_H

#include <ttt/ttt.h>

typedef struct {
    int y, x, height, width;
} screen_area;

typedef enum {
    INK_TEXT,
    INK_STRONG,
    INK_FAINT,
    INK_GRID,
    INK_X,
    INK_O,
    INK_GOOD,
    INK_BAD,
    INK_ALERT,
    INK_KEY,
    INK_COUNT
} screen_ink;

/* Backgrounds. Only PAPER_INVERSE shows with fewer than 256 colours, so the others must never be
 * the only sign of anything. */
typedef enum { PAPER_PLAIN, PAPER_RAISED, PAPER_ADVICE, PAPER_INVERSE } screen_paper;

/* Writes text from left to right and downwards, and never outside its area. */
typedef struct {
    screen_area area;
    screen_paper paper;
    int line, column; /* within the area; a negative line scrolls the text up */
} screen_pen;

/* Chooses the colours. Call it once curses has started. */
void paint_start(void);

/* The first in a UTF-8 locale, otherwise the second. */
const char *symbol(const char *unicode, const char *ascii);
bool has_unicode(void);

screen_ink mark_ink(ttt_mark mark);
bool area_holds(screen_area area, int y, int x);

/* The area with a character more on every side. */
screen_area area_around(screen_area area);

int text_width(const char *text);

/* The functions after this one draw in the colours that it sets. */
void paint_with(screen_ink ink, screen_paper paper);
void paint_text(int y, int x, const char *text);
void paint_centred(screen_area area, int line, const char *text);
void paint_fill(screen_area area, const char *character);

typedef enum { FRAME_ROUND, FRAME_HEAVY, FRAME_DASHED, FRAME_CORNERS } frame_kind;

/* Draws on the outermost characters of the area. */
void paint_frame(screen_area area, frame_kind kind);

/* Breaks lines between words, and at each newline. */
void pen_write(screen_pen *pen, screen_ink ink, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Ends the current line with text set against the right edge. */
void pen_write_right(screen_pen *pen, screen_ink ink, const char *text);

#endif
