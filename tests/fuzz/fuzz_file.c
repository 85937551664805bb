/* A move file or saved game either loads and survives saving, or leaves the session as it was. */
#include "fuzz.h"

static void check_note(void *context, const ttt_error *note) {
    (void)context;
    require(note->line > 0);
    require_safe(note->message);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_case input = case_of(data, size);
    ttt_session *session = ttt_session_new(input.rows, input.columns, 0, NULL);
    ttt_session_play(session, (ttt_cell){1, 0}, NULL);
    char expected[TTT_TEXT_SIZE];
    size_t length = ttt_session_save(session, expected, sizeof expected);

    ttt_error error;
    if (ttt_session_load(session, input.text, input.length, input.numbering, check_note, NULL,
                         &error) == TTT_OK) {
        length = ttt_session_save(session, expected, sizeof expected);
        require(ttt_session_load(session, expected, length, input.numbering, NULL, NULL, NULL) ==
                TTT_OK);
    } else {
        require_safe(error.message);
    }
    char found[TTT_TEXT_SIZE];
    require(ttt_session_save(session, found, sizeof found) == length);
    require(strcmp(found, expected) == 0);
    ttt_session_free(session);
    free(input.text);
    return 0;
}
