#include "store/store.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "store/files.h"

/* A file that this game was loaded from or saved to. */
typedef struct own_file {
    struct own_file *next;
    char path[PATH_MAX];      /* with links resolved, so that any name for it matches */
    char text[TTT_TEXT_SIZE]; /* what it held then */
} own_file;

struct game_store {
    const char *file;
    const kept_manner *manner; /* NULL if the game is not to be kept */
    bool failed;
    bool replacing; /* the current game is not the first */
    bool under_way; /* it has had a move that is worth saving */
    own_file *own_files;
    char kept[TTT_TEXT_SIZE]; /* the game, as it was last kept or loaded */
};

game_store *store_new(const char *file, const kept_manner *manner, ttt_error *error) {
    game_store *store = calloc(1, sizeof *store);
    if (!store) {
        file_error(error, "out of memory");
        return NULL;
    }
    store->file = file;
    store->manner = manner;
    return store;
}

void store_free(game_store *store) {
    while (store && store->own_files) {
        own_file *first = store->own_files;
        store->own_files = first->next;
        free(first);
    }
    free(store);
}

static own_file *find_own(const game_store *store, const char *file) {
    char path[PATH_MAX];
    own_file *own = realpath(file, path) ? store->own_files : NULL;
    while (own && strcmp(own->path, path) != 0)
        own = own->next;
    return own;
}

/* Takes the file as this game's for as long as it holds `text`. */
static ttt_code adopt(game_store *store, const char *file, const char text[TTT_TEXT_SIZE],
                      ttt_error *error) {
    struct stat status;
    if (stat(file, &status) != 0 || !S_ISREG(status.st_mode))
        return TTT_OK;
    own_file *own = find_own(store, file);
    if (!own) {
        own = malloc(sizeof *own);
        if (!own || !realpath(file, own->path)) {
            file_error(error, "%.150s: %s", file, own ? strerror(errno) : "out of memory");
            free(own);
            return TTT_ERROR_IO;
        }
        own->next = store->own_files;
        store->own_files = own;
    }
    memcpy(own->text, text, sizeof own->text);
    return TTT_OK;
}

ttt_code store_open(game_store *store, const char *file, ttt_error *error) {
    store->under_way = true;
    if (strcmp(file, "-") == 0)
        return TTT_OK;
    read_kept(file, store->kept);
    /* After --resume, the --save file of the earlier run holds this very game. */
    char text[TTT_TEXT_SIZE] = "";
    if (store->file)
        read_small_file(store->file, text);
    if (text[0] != '\0' && strcmp(text, store->kept) == 0 &&
        adopt(store, store->file, text, error) != TTT_OK)
        return error->code;
    read_small_file(file, text);
    return adopt(store, file, text, error);
}

ttt_code store_check(const game_store *store, const char *file, ttt_error *error) {
    struct stat status;
    if (lstat(file, &status) != 0)
        return TTT_OK;
    const own_file *own = find_own(store, file);
    if (!own)
        return file_error(error,
                          "%.120s already exists, and saving would overwrite it; choose another "
                          "name, or play on from it with --load",
                          file);
    char text[TTT_TEXT_SIZE];
    read_small_file(file, text);
    if (strcmp(text, own->text) != 0)
        return file_error(error,
                          "%.120s was changed by another game or program, and is left as it is; "
                          "this game needs another file",
                          file);
    return TTT_OK;
}

ttt_code store_save(game_store *store, const ttt_session *session, const char *file,
                    ttt_error *error) {
    int lock = lock_path(file);
    ttt_code code = store_check(store, file, error);
    if (code == TTT_OK) {
        char text[TTT_TEXT_SIZE];
        ttt_session_save(session, text, sizeof text);
        int failure = replace_file(file, text);
        code = failure ? file_error(error, "cannot save to %.150s: %s", file, strerror(failure))
                       : adopt(store, file, text, error);
    }
    unlock_path(lock);
    store->failed |= code != TTT_OK;
    return code;
}

ttt_code store_update(game_store *store, const ttt_session *session, ttt_error *error) {
    /* Only a person's move can be undone, unless two computers play. */
    store->under_way |= store->replacing ? ttt_session_can_undo(session)
                                         : ttt_game_move_count(ttt_session_game(session)) > 0;
    if (!store->under_way)
        return TTT_OK;
    ttt_code kept = store->manner ? keep_game(session, store->manner, store->kept, error) : TTT_OK;
    if (kept != TTT_OK) {
        /* Once is enough to hear of a save that the player never asked for. */
        store->manner = NULL;
        store->failed = true;
    }
    ttt_code saved = store->file ? store_save(store, session, store->file, error) : TTT_OK;
    return saved != TTT_OK ? saved : kept;
}

void store_begin_game(game_store *store) {
    store->replacing = true;
    store->under_way = false;
    store->kept[0] = '\0';
}

bool store_has_failed(const game_store *store) {
    return store->failed;
}
