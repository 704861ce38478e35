/* rup-check FORMULA PROOF exits with 0 if the proof refutes the formula, and else says why not. */
#include "base/limits.h"
#include "base/source.h"
#include "support/rup.h"

#include <stdio.h>

static const char *read_file(Scope *scope, const char *path) {
    return span_string(scope,
                       source_read_text(source_open_file(scope, path), MAX_DIMACS_BYTES, "DIMACS"));
}

static void check(Scope *scope, void *data) {
    char **paths = data;
    const char *fault = rup_fault(scope, read_file(scope, paths[0]), read_file(scope, paths[1]));
    if (fault)
        fail(scope, STATUS_NO, "%s: %s", paths[1], fault);
}

int main(int argc, char **argv) {
    Budget budget = {.jobs = 1};
    Scope *scope = scope_open_root(&budget);
    Failure failure = {STATUS_BAD_INPUT, false, "usage: rup-check FORMULA PROOF"};
    const bool holds = argc == 3 && scope && attempt(scope, check, argv + 1, &failure);
    scope_close(scope);
    if (!holds)
        fprintf(stderr, "%s\n", failure.message);
    return holds ? 0 : (int)failure.status;
}
