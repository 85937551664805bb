#include "support/claims.h"

#include <string.h>

static void replace(claim *sentence, const char *old, const char *new) {
    for (char *at; (at = strstr(sentence->text, old));) {
        claim whole = *sentence;
        size_t before = (size_t)(at - sentence->text);
        snprintf(at, sizeof whole.text - before, "%s%s", new, whole.text + before + strlen(old));
    }
}

claim in_numbers(const char *text) {
    static const char *const places[] = {
        "in the top left corner",    "on the top edge",    "in the top right corner",
        "on the left edge",          "in the centre",      "on the right edge",
        "in the bottom left corner", "on the bottom edge", "in the bottom right corner"};
    static const char *const lines[][2] = {
        {"the top row", "the row from 0 0 to 0 2"},
        {"the middle row", "the row from 1 0 to 1 2"},
        {"the bottom row", "the row from 2 0 to 2 2"},
        {"the left column", "the column from 0 0 to 2 0"},
        {"the middle column", "the column from 0 1 to 2 1"},
        {"the right column", "the column from 0 2 to 2 2"},
        {"the diagonal from the top left", "the diagonal from 0 0 to 2 2"},
        {"the diagonal from the top right", "the diagonal from 0 2 to 2 0"},
    };
    claim sentence;
    snprintf(sentence.text, sizeof sentence.text, "%s", text);
    for (int i = 0; i < 9; i++) {
        char at[24];
        char both[64];
        snprintf(at, sizeof at, "at %d %d", i / 3, i % 3);
        const char *numbers = at + strlen("at ");
        const char *name = places[i] + strlen("in ");
        snprintf(both, sizeof both, "%s (%s)", numbers, name);
        replace(&sentence, both, numbers);
        snprintf(both, sizeof both, "%s (%s)", name, numbers);
        replace(&sentence, both, numbers);
        replace(&sentence, places[i], at);
    }
    for (int i = 0; i < 8; i++)
        replace(&sentence, lines[i][0], lines[i][1]);
    return sentence;
}

bool names_cell(const char *text, const char *phrase, ttt_cell *cell) {
    const char *at = strstr(text, phrase);
    if (!at)
        return false;
    at += strlen(phrase);
    if (at[0] < '0' || at[0] > '9')
        return false;
    *cell = (ttt_cell){at[0] - '0', at[2] - '0'};
    return true;
}
