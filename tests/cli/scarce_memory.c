/* Preloaded into a program, this makes its Nth allocation fail, where N is FAILING_ALLOCATION in
 * the environment. It then creates the file "failed", to show that there was an Nth. */
#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t nmemb, size_t size);
void *__libc_realloc(void *ptr, size_t size);

static bool fails(void) {
    static long count;
    const char *doomed = getenv("FAILING_ALLOCATION");
    if (!doomed || ++count != strtol(doomed, NULL, 10))
        return false;
    close(creat("failed", 0600));
    errno = ENOMEM;
    return true;
}

void *malloc(size_t size) {
    return fails() ? NULL : __libc_malloc(size);
}

void *calloc(size_t nmemb, size_t size) {
    return fails() ? NULL : __libc_calloc(nmemb, size);
}

void *realloc(void *ptr, size_t size) {
    return fails() ? NULL : __libc_realloc(ptr, size);
}
