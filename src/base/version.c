#include <ttt/base.h>

const char *ttt_version(void) {
    return TTT_VERSION;
}
