/* The first byte picks rules with clues or lines, or none; the second a format; and the rest is a
 * puzzle file, JSON, a link or a pzprv3 file. Whatever is read and written must read back as the
 * same. */
#include "system/fuzz/harness.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char bytes[1 << 16];
    size_t length;
} Output;

static int keep(void *user, const char *bytes, size_t length) {
    Output *output = user;
    if (length > sizeof output->bytes - output->length)
        return 1;
    memcpy(output->bytes + output->length, bytes, length);
    output->length += length;
    return 0;
}

/* Null if even loading the rules ran out of time. */
static gridlaw *context_for(const uint8_t *choices, const char *text, size_t length) {
    static const char *const rules[] = {
        "akari",    "heyawake",    "hitori",      "kakuro",  "masyu",       "nonogram",
        "nurikabe", "skyscrapers", "slitherlink", "tents",   "minesweeper", "variant-sudoku",
        "yinyang",  "tango",       "kenken",      "shikaku", "hashi",       "slant",
        "yajilin",  "statue-park", "tapa",        "eulero",  "zip"};
    enum { BUILT_IN = sizeof rules / sizeof *rules };
    static const char corners[] = "symbols 0..1\nlines between cells\nwrap rows\n"
                                  "clue dot on corner\neach dot: sum = dot\n";
    gridlaw *context = fuzz_context();
    const int choice = choices[0] % (BUILT_IN + 1);
    gridlaw_status status = GRIDLAW_OK;
    if (choices[0] < 0x80)
        status = choice < BUILT_IN ? gridlaw_load_rules(context, rules[choice])
                                   : gridlaw_load_rule_text(context, "corners", corners);
    if (status != GRIDLAW_STOPPED &&
        gridlaw_add_input_text(context, "fuzz", text, length) != GRIDLAW_STOPPED)
        return context;
    gridlaw_free(context);
    return NULL;
}

static gridlaw_status show(const uint8_t *choices, const char *text, size_t length,
                           Output *output) {
    static const char *const formats[] = {"puzzle", "json", "url"};
    gridlaw *context = context_for(choices, text, length);
    if (!context)
        return GRIDLAW_STOPPED;
    gridlaw_set_option(context, "format", choices[1] & 8 ? "pzprv3" : formats[choices[1] % 4]);
    output->length = 0;
    gridlaw_on_output(context, keep, output);
    const gridlaw_status status = gridlaw_show(context);
    gridlaw_free(context);
    return status;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Output first, second;
    if (size < 2)
        return 0;
    const char *text = (const char *)data + 2;
    if (data[1] % 4 == 3) {
        gridlaw *context = context_for(data, text, size - 2);
        if (!context)
            return 0;
        (data[1] & 4 ? gridlaw_check : gridlaw_solve)(context);
        gridlaw_free(context);
    } else if (show(data, text, size - 2, &first) == GRIDLAW_OK) {
        const gridlaw_status status = show(data, first.bytes, first.length, &second);
        const bool is_same = status == GRIDLAW_OK && first.length == second.length &&
                             memcmp(first.bytes, second.bytes, first.length) == 0;
        if (!is_same && status != GRIDLAW_STOPPED)
            abort();
    }
    return 0;
}
