/* The input is a file of shard records. */
#include "system/fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    gridlaw *context = fuzz_context();
    gridlaw_add_input_text(context, "records", (const char *)data, size);
    gridlaw_set_option(context, "format", size % 2 ? "json" : NULL);
    gridlaw_merge(context);
    gridlaw_free(context);
    return 0;
}
