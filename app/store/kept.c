#include "store/kept.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/files.h"

static bool path_of(kept_game which, char path[PATH_MAX]) {
    const char *base = getenv("XDG_STATE_HOME");
    const char *below = "";
    if (!base || base[0] != '/') {
        base = getenv("HOME");
        below = "/.local/state";
    }
    return base && base[0] != '\0' &&
           snprintf(path, PATH_MAX, "%s%s/ttt/%s.ttt", base, below,
                    which == KEPT_FINISHED ? "finished" : "unfinished") < PATH_MAX;
}

bool find_kept(kept_game which, char path[PATH_MAX]) {
    return path_of(which, path) && access(path, F_OK) == 0;
}

/* A folder that cannot be made shows when the file is written. */
static void make_folders(char *path) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
}

static ttt_code write_kept(char *path, const char *text, ttt_error *error) {
    make_folders(path);
    int failure = replace_file(path, text);
    if (failure)
        return file_error(error, "cannot keep the game in %.150s: %s", path, strerror(failure));
    return TTT_OK;
}

ttt_code keep_game(const ttt_session *session, kept_history *history, ttt_error *error) {
    char unfinished[PATH_MAX];
    char finished[PATH_MAX];
    if (!path_of(KEPT_UNFINISHED, unfinished) || !path_of(KEPT_FINISHED, finished))
        return file_error(error, "cannot keep the game for later: set HOME or XDG_STATE_HOME");
    char present[TTT_TEXT_SIZE];
    read_small_file(unfinished, present);
    bool is_own = present[0] != '\0' && strcmp(present, history->own) == 0;
    if (!is_own)
        memcpy(history->displaced, present, sizeof present);

    ttt_session_save(session, history->own, sizeof history->own);
    if (ttt_board_status(ttt_session_board(session)) == TTT_NOT_FINISHED)
        return write_kept(unfinished, history->own, error);
    ttt_code code = write_kept(finished, history->own, error);
    if (code != TTT_OK || !is_own)
        return code;
    if (history->displaced[0] != '\0')
        return write_kept(unfinished, history->displaced, error);
    unlink(unfinished);
    return TTT_OK;
}
