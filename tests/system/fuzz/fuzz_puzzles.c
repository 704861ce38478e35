/* The first byte picks the rules, the second the command and format, and the rest is a puzzle
 * file: in each of the forms that FUZZ_FORM names with `+` between them, or else in any. */
#include "system/fuzz/harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void try_form(const char *form, const uint8_t *data, size_t size) {
    static const char *const rules[] = {"trees", "sudoku",  "takuzu",      "jigsaw",
                                        "board", "unruly",  "norinori",    "sudoku-x",
                                        "latin", "nqueens", "slitherlink", "akari"};
    /* With none, the puzzle must name its own. */
    static const char *const more_rules[] = {NULL, "nonogram", "tents", "kakuro"};
    static const char *const formats[] = {"line", "letters", "pretty", "json",
                                          "svg",  "url",     "puzzle", "cells"};
    gridlaw *context = fuzz_context();
    const char *name =
        data[0] & 0x80 ? more_rules[data[0] % 4] : rules[data[0] % (sizeof rules / sizeof *rules)];
    if (name)
        gridlaw_load_rules(context, name);
    gridlaw_set_option(context, "input", form);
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
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *forms = getenv("FUZZ_FORM");
    if (size >= 2 && !forms)
        try_form(NULL, data, size);
    while (size >= 2 && forms && *forms) {
        char form[16];
        const size_t length = strcspn(forms, "+");
        snprintf(form, sizeof form, "%.*s", (int)length, forms);
        try_form(form, data, size);
        forms += length + (forms[length] == '+');
    }
    return 0;
}
