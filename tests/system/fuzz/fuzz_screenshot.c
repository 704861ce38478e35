/* The input is a PNG or JPEG file. */
#include "system/fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    gridlaw *context = fuzz_context();
    gridlaw_load_rules(context, size % 2 ? "queens" : "norinori");
    gridlaw_set_option(context, "format", "json");
    gridlaw_add_input_text(context, "fuzz", (const char *)data, size);
    gridlaw_show(context);
    gridlaw_free(context);
    return 0;
}
