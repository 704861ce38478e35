/* The input is an export, a `~`, and a solver's answer. */
#include "system/fuzz/harness.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *text = (const char *)data, *mark = memchr(text, '~', size);
    if (!mark)
        return 0;
    const size_t length = (size_t)(mark - text);
    gridlaw *context = fuzz_context();
    gridlaw_add_input_text(context, "export", text, length);
    gridlaw_add_input_text(context, "answer", mark + 1, size - length - 1);
    gridlaw_set_option(context, "format", size % 2 ? "pretty" : NULL);
    gridlaw_decode(context);
    gridlaw_free(context);
    return 0;
}
