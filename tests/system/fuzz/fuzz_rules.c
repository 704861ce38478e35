/* The input is a rule file, and after any `~` a puzzle. Whatever loads is solved, exported and
 * counted, on a small grid if there is no other. */
#include "system/fuzz/harness.h"

#include <stdlib.h>
#include <string.h>

static void keep_number(void *number, const gridlaw_result *result) {
    const char *digits = gridlaw_result_number(result);
    *(long *)number = digits ? strtol(digits, NULL, 10) : -1;
}

static long count_with(gridlaw *context, const char *engine) {
    long count = -1;
    gridlaw_set_option(context, "engine", engine);
    gridlaw_on_result(context, keep_number, &count);
    gridlaw_count(context);
    gridlaw_on_result(context, NULL, NULL);
    return count;
}

static void require_engines_to_agree(gridlaw *context) {
    static const char *const engines[] = {"sweep", "symmetry", "rows", "backtrack"};
    gridlaw_set_option(context, "limit", "100");
    const long by_sat = count_with(context, "sat");
    for (size_t i = 0; i < sizeof engines / sizeof *engines && by_sat >= 0; i++) {
        const long count = count_with(context, engines[i]);
        if (count >= 0 && count != by_sat)
            abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    gridlaw *context = fuzz_context();
    char *text = strndup((const char *)data, size);
    char *puzzle = strchr(text, '~');
    if (puzzle)
        *puzzle++ = '\0';
    if (gridlaw_load_rule_text(context, "fuzz", text) == GRIDLAW_OK) {
        if (puzzle)
            gridlaw_add_input_text(context, "puzzle", puzzle, strlen(puzzle));
        else if (gridlaw_needs_puzzle(context))
            gridlaw_set_parameter(context, "size", size % 2 ? "3" : "4");
        if (gridlaw_cnf(context) == GRIDLAW_OK && gridlaw_solve(context) <= GRIDLAW_NO)
            require_engines_to_agree(context);
    }
    free(text);
    gridlaw_free(context);
    return 0;
}
