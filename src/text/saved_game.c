#include "text/saved_game.h"

#include <inttypes.h>

#include "base/writer.h"
#include "text/tokens.h"

/* Version 2 adds the key "rules". A classic game has no need of it, and is saved as version 1. */
enum { CLASSIC_VERSION = 1, FORMAT_VERSION = 2 };

/* The first four must be present. */
typedef enum { KEY_SIZE, KEY_WIN, KEY_X, KEY_O, KEY_SEED, KEY_TIME, KEY_RULES, KEYS } header_key;

static const char *const key_names[KEYS] = {"size", "win", "x", "o", "seed", "time", "rules"};
static const char blanks[] = " \t";

typedef struct {
    ttt_span value;
    int line; /* 0 if the key is absent */
} header_entry;

/* Takes the next line that holds more than blanks and a comment, without those. */
static bool next_statement(ttt_source *source, ttt_span *statement) {
    for (ttt_span line; ttt_source_next(source, &line);) {
        *statement = ttt_span_trim(ttt_span_take(&line, "#"), blanks);
        if (!ttt_span_is_empty(*statement))
            return true;
    }
    return false;
}

bool ttt_is_saved_game(ttt_source source) {
    ttt_span first;
    return next_statement(&source, &first) &&
           ttt_span_is(ttt_span_take(&first, " \t,;"), "ttt-game");
}

static bool read_whole(ttt_span digits, uint64_t most, uint64_t *number) {
    *number = 0;
    for (const char *at = digits.start; at < digits.end; at++) {
        uint64_t digit = (uint64_t)(*at - '0');
        if (!ttt_is_digit(*at) || *number > (most - digit) / 10)
            return false;
        *number = *number * 10 + digit;
    }
    return !ttt_span_is_empty(digits);
}

/* Seconds with up to three decimals. strtod would follow the locale. */
static bool read_milliseconds(ttt_span text, int *milliseconds) {
    uint64_t whole;
    uint64_t fraction = 0;
    if (!read_whole(ttt_span_take(&text, "."), TTT_MAX_MILLISECONDS / 1000, &whole) ||
        ttt_span_length(text) > 3 ||
        (!ttt_span_is_empty(text) && !read_whole(text, 999, &fraction)))
        return false;
    for (size_t places = ttt_span_length(text); places < 3; places++)
        fraction *= 10;
    *milliseconds = (int)(whole * 1000 + fraction);
    return *milliseconds > 0 && *milliseconds <= TTT_MAX_MILLISECONDS;
}

static ttt_code read_version(ttt_source *source, uint64_t *version, ttt_error *error) {
    ttt_span line;
    next_statement(source, &line);
    ttt_span_take(&line, blanks);
    if (!read_whole(ttt_span_trim(line, blanks), UINT64_MAX, version) || *version == 0)
        return ttt_fail_at(error, source->line, TTT_ERROR_SYNTAX,
                           "a saved game starts with \"ttt-game %d\"", CLASSIC_VERSION);
    if (*version > FORMAT_VERSION)
        return ttt_fail_at(error, source->line, TTT_ERROR_VERSION,
                           "the game is saved in format version %" PRIu64
                           ", and this ttt reads up to %d; a newer ttt can open it",
                           *version, FORMAT_VERSION);
    return TTT_OK;
}

/* Collects the keys, and leaves `source` before the first move. */
static ttt_code read_entries(ttt_source *source, int keys, header_entry entries[KEYS],
                             ttt_error *error) {
    ttt_source ahead = *source;
    for (ttt_span line; next_statement(&ahead, &line) && ttt_is_letter(*line.start);) {
        ttt_span name = ttt_span_take(&line, blanks);
        int key = 0;
        while (key < keys && !ttt_span_is(name, key_names[key]))
            key++;
        if (key == keys)
            return ttt_fail_at(error, ahead.line, TTT_ERROR_SYNTAX,
                               "unknown key \"%s\"; the game may be from a newer ttt",
                               ttt_span_quote(name).text);
        if (entries[key].line > 0)
            return ttt_fail_at(error, ahead.line, TTT_ERROR_SYNTAX, "the key \"%s\" comes twice",
                               key_names[key]);
        entries[key] = (header_entry){ttt_span_trim(line, blanks), ahead.line};
        *source = ahead;
    }
    for (int key = 0; key <= KEY_O; key++)
        if (entries[key].line == 0)
            return ttt_fail(error, TTT_ERROR_SYNTAX, "the saved game lacks its \"%s\" line",
                            key_names[key]);
    return TTT_OK;
}

static ttt_code bad_value(const header_entry entries[KEYS], header_key key, const char *wanted,
                          ttt_error *error) {
    return ttt_fail_at(error, entries[key].line, TTT_ERROR_SYNTAX, "%s must be %s, not \"%s\"",
                       key_names[key], wanted, ttt_span_quote(entries[key].value).text);
}

static ttt_code read_values(const header_entry entries[KEYS], ttt_record *record,
                            ttt_error *error) {
    ttt_span size = entries[KEY_SIZE].value;
    uint64_t rows;
    uint64_t columns;
    uint64_t win;
    if (!read_whole(ttt_span_take(&size, "xX"), TTT_MAX_SIDE, &rows) ||
        !read_whole(size, TTT_MAX_SIDE, &columns) || rows < TTT_MIN_SIDE || columns < TTT_MIN_SIDE)
        return bad_value(entries, KEY_SIZE, "ROWSxCOLUMNS, with sides from 2 to 20", error);
    if (!read_whole(entries[KEY_WIN].value, TTT_MAX_SIDE, &win) || win == 0 ||
        ttt_board_init(&record->board, (int)rows, (int)columns, (int)win, NULL) != TTT_OK)
        return bad_value(entries, KEY_WIN, "from 2 to the longer side", error);

    ttt_settings *settings = &record->settings;
    for (int side = 0; side < 2; side++) {
        settings->players[side].name = ttt_span_quote(entries[KEY_X + side].value);
        settings->players[side].line = entries[KEY_X + side].line;
    }
    settings->has_seed = entries[KEY_SEED].line > 0;
    if (settings->has_seed && !read_whole(entries[KEY_SEED].value, UINT64_MAX, &settings->seed))
        return bad_value(entries, KEY_SEED, "a whole number below 2^64", error);
    if (entries[KEY_TIME].line > 0 &&
        !read_milliseconds(entries[KEY_TIME].value, &settings->milliseconds))
        return bad_value(entries, KEY_TIME, "from 0.001 to 1000000 seconds", error);
    return TTT_OK;
}

static ttt_code read_rules(header_entry entry, ttt_board *board, ttt_error *error) {
    ttt_rules rules;
    if (ttt_rules_find(ttt_span_quote(entry.value).text, &rules, NULL) != TTT_OK)
        return ttt_fail_at(error, entry.line, TTT_ERROR_VERSION,
                           "unknown rules \"%s\"; the game may be from a newer ttt",
                           ttt_span_quote(entry.value).text);
    ttt_board saved = *board;
    ttt_board_set_rules(board, rules, NULL);
    if (board->rows != saved.rows || board->columns != saved.columns || board->win != saved.win)
        return ttt_fail_at(error, entry.line, TTT_ERROR_SYNTAX,
                           "the %s rules need size %dx%d and win %d", ttt_rules_name(rules),
                           board->rows, board->columns, board->win);
    return TTT_OK;
}

static ttt_code read_moves(ttt_source *source, ttt_record *record, ttt_error *error) {
    ttt_game game = {.board = record->board};
    for (ttt_span line; next_statement(source, &line);) {
        ttt_span rest = line;
        ttt_token row = ttt_token_next(&rest, false);
        ttt_token column = ttt_token_next(&rest, false);
        if (row.kind != TTT_TOKEN_NUMBER || column.kind != TTT_TOKEN_NUMBER ||
            ttt_token_next(&rest, false).kind != TTT_TOKEN_END)
            return ttt_fail_at(error, source->line, TTT_ERROR_SYNTAX,
                               "\"%s\" is not a move; a saved game has a row and a column a line",
                               ttt_span_quote(line).text);
        record->moves[record->count] =
            (ttt_written_move){row.number, column.number, TTT_EMPTY, source->line};
        ttt_error why;
        if (ttt_record_play(record, record->count++, &game, &why) != TTT_OK)
            return ttt_fail_at(error, why.line, why.code, "illegal move: %s", why.message);
    }
    return TTT_OK;
}

ttt_code ttt_saved_game_read(ttt_source source, ttt_record *record, ttt_error *error) {
    record->is_saved_game = true;
    record->numbering = TTT_NUMBERING_ZERO;
    header_entry entries[KEYS] = {{{NULL, NULL}, 0}};
    uint64_t version = 0;
    ttt_code code = read_version(&source, &version, error);
    if (code == TTT_OK)
        code = read_entries(&source, version == CLASSIC_VERSION ? KEY_RULES : KEYS, entries, error);
    if (code == TTT_OK)
        code = read_values(entries, record, error);
    if (code == TTT_OK && entries[KEY_RULES].line > 0)
        code = read_rules(entries[KEY_RULES], &record->board, error);
    return code == TTT_OK ? read_moves(&source, record, error) : code;
}

size_t ttt_saved_game_write(const ttt_game *game, const ttt_settings *settings, char *text,
                            size_t size) {
    ttt_writer out = ttt_writer_on(text, size);
    const ttt_board *board = &game->board;
    if (board->rules == TTT_RULES_CLASSIC)
        ttt_write(&out, "ttt-game %d\n", CLASSIC_VERSION);
    else
        ttt_write(&out, "ttt-game %d\nrules %s\n", FORMAT_VERSION, ttt_rules_name(board->rules));
    ttt_write(&out, "size %dx%d\nwin %d\nx %s\no %s\n", board->rows, board->columns, board->win,
              settings->players[0].name.text, settings->players[1].name.text);
    if (settings->has_seed)
        ttt_write(&out, "seed %" PRIu64 "\n", settings->seed);
    if (settings->milliseconds > 0)
        ttt_write(&out, "time %d.%03d\n", settings->milliseconds / 1000,
                  settings->milliseconds % 1000);
    for (int i = 0; i < board->ply; i++)
        ttt_write(&out, "%d %d\n", game->moves[i].row, game->moves[i].column);
    return out.length;
}
