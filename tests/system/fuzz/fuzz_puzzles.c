/* The first byte picks the rules, the second the command and format, and the rest is a puzzle
 * file: in the form that FUZZ_FORM names, or else in any. */
#include "system/fuzz/harness.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const rules[] = {"trees", "sudoku",  "takuzu",      "jigsaw",
                                        "board", "unruly",  "norinori",    "sudoku-x",
                                        "latin", "nqueens", "slitherlink", "akari"};
    /* With none, the puzzle must name its own. */
    static const char *const more_rules[] = {NULL, "nonogram", "tents", "kakuro"};
    static const char *const formats[] = {"line", "letters", "pretty", "json",
                                          "svg",  "url",     "puzzle", "cells"};
    if (size < 2)
        return 0;
    gridlaw *context = fuzz_context();
    const char *name =
        data[0] & 0x80 ? more_rules[data[0] % 4] : rules[data[0] % (sizeof rules / sizeof *rules)];
    if (name)
        gridlaw_load_rules(context, name);
    gridlaw_set_option(context, "input", getenv("FUZZ_FORM"));
    gridlaw_set_option(context, "alphabet", data[1] >= 0xf0 ? "#,ab" : NULL);
    gridlaw_set_option(context, "blank", data[1] >= 0xe0 ? (data[1] & 1 ? " " : "0") : NULL);
    gridlaw_add_input_text(context, "fuzz", (const char *)data + 2, size - 2);
    if (data[1] & 8) {
        gridlaw_check(context);
    } else {
        gridlaw_set_option(context, "format", formats[data[1] % 8]);
        gridlaw_set_option(context, "unique", "yes");
        gridlaw_solve(context);
    }
    gridlaw_free(context);
    return 0;
}
