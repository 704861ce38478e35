#include "app/cli/big_numbers.h"

#include "app/cli/messages.h"
#include "app/cli/output.h"

#include <gmp.h>
#include <stdlib.h>

static void *resize(void *memory, size_t old_size, size_t new_size) {
    (void)old_size;
    void *resized = realloc(memory, new_size);
    if (resized)
        return resized;
    say("out of memory");
    _Exit((int)output_close(GRIDLAW_STOPPED));
}

static void *allocate(size_t size) {
    return resize(NULL, 0, size);
}

void guard_big_numbers(void) {
    mp_set_memory_functions(allocate, resize, NULL);
}
