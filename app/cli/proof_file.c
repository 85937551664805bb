#include "cli/proof_file.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/files.h"

static bool holds_something_else(const char *path) {
    static const char heading[] = "ttt-proof ";
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return false;
    char start[sizeof heading] = "";
    FILE *file = fopen(path, "rb");
    if (!file)
        return true;
    bool is_proof = fgets(start, sizeof start, file) && strcmp(start, heading) == 0;
    fclose(file);
    return !is_proof;
}

static bool copy(FILE *from, const char *path) {
    FILE *to = fopen(path, "wb");
    if (!to)
        return false;
    char block[1 << 16];
    rewind(from);
    for (size_t size; !ferror(to) && (size = fread(block, 1, sizeof block, from)) > 0;)
        fwrite(block, 1, size, to);
    bool whole = !ferror(from) && !ferror(to);
    return fclose(to) == 0 && whole;
}

/* Finds out before a long search, and leaves no trace. */
static bool can_write(const char *path) {
    FILE *file = fopen(path, "wx");
    if (file)
        return fclose(file) == 0 && remove(path) == 0;
    return errno == EEXIST && access(path, W_OK) == 0;
}

static ttt_code cannot_write(const char *path, ttt_error *error) {
    return file_error(error, "cannot write the proof to %s: %s", path, strerror(errno));
}

ttt_code save_proof(const char *path, ttt_solver *solver, const ttt_board *board,
                    const ttt_limits *limits, bool *cut, ttt_error *error) {
    if (holds_something_else(path))
        return file_error(error, "%s exists and is not a proof; choose another name", path);
    FILE *draft = can_write(path) ? tmpfile() : NULL;
    if (!draft)
        return cannot_write(path, error);
    ttt_result result;
    ttt_code code = ttt_solver_prove(solver, board, limits, draft, &result, error);
    *cut = result == TTT_RESULT_UNKNOWN;
    if (!*cut && !copy(draft, path))
        code = cannot_write(path, error);
    fclose(draft);
    return code;
}
