/* For LD_PRELOAD with glibc: the allocation numbered FAIL_ALLOCATION fails, in whichever library
 * asks for it, and a file named `failed` shows that the run got that far. */
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

void *real_malloc(size_t size) __asm__("__libc_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *real_realloc(void *memory, size_t size) __asm__("__libc_realloc");

static bool is_to_fail(void) {
    static atomic_long made;
    const char *chosen = getenv("FAIL_ALLOCATION");
    if (!chosen || ++made != strtol(chosen, NULL, 10))
        return false;
    close(creat("failed", 0644));
    errno = ENOMEM;
    return true;
}

void *malloc(size_t size) {
    return is_to_fail() ? NULL : real_malloc(size);
}

void *calloc(size_t nmemb, size_t size) {
    return is_to_fail() ? NULL : real_calloc(nmemb, size);
}

void *realloc(void *ptr, size_t size) {
    return is_to_fail() ? NULL : real_realloc(ptr, size);
}
