/* The input is a PNG or JPEG file, or a drawing in text. */
#include "system/fuzz/harness.h"

#include <stdio.h>

static void read_as_drawing(const uint8_t *data, size_t size) {
    FILE *file = tmpfile();
    if (!file)
        return;
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(file));
    fwrite(data, 1, size, file);
    rewind(file);
    gridlaw *context = fuzz_context();
    gridlaw_load_rules(context, "nonogram");
    gridlaw_set_option(context, "answer", path);
    gridlaw_generate(context);
    gridlaw_free(context);
    fclose(file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    gridlaw *context = fuzz_context();
    gridlaw_load_rules(context, size % 2 ? "queens" : "norinori");
    gridlaw_set_option(context, "format", "json");
    gridlaw_add_input_text(context, "fuzz", (const char *)data, size);
    gridlaw_show(context);
    gridlaw_free(context);
    read_as_drawing(data, size);
    return 0;
}
