#include "solve/export/export.h"

#include "solve/sat/solver.h"

#include <unistd.h>

/* Every site's variables are named, so that a reader need not know the rules to see that the clause
 * excludes one grid and no other. */
static void exclude_grid(const Encoding *encoding, const int *grid) {
    Scope *scope = encoding->cnf->scope;
    const SiteVariables variables = site_variables(scope, encoding->model);
    int *clause = NEW_ARRAY(scope, int, variables.count);
    for (int i = 0; i < variables.count; i++)
        clause[i] = grid[variables.items[i].site] == variables.items[i].symbol ? -(i + 1) : i + 1;
    cnf_add(encoding->cnf, clause, variables.count);
}

/* A rival to the only best grid need be no better than it. Where several tie, it must. */
static ValueBound bound_on_rivals(Scope *scope, const Answer *answer) {
    long long best;
    if (!objective_value(scope, answer->model, answer->grid, &best))
        return (ValueBound){VALUE_IS_ANY, 0};
    if (answer->verdict == VERDICT_UNIQUE)
        best += answer->model->objective.maximizes ? -1 : 1;
    return (ValueBound){VALUE_BEATS, best};
}

Export export_denial(Scope *scope, const Model *model, const Answer *answer, Methods methods) {
    const ValueBound bound = bound_on_rivals(scope, answer);
    Export export = export_new(scope, model, bound, methods);
    export.is_for_proof = true;
    if (answer->grid && (answer->verdict == VERDICT_UNIQUE || bound.relation == VALUE_IS_ANY))
        exclude_grid(export.encoding, answer->grid);
    return export;
}

typedef struct {
    Scope *scope;
    FILE *file;
    const char *name;
} Trace;

/* Seeking flushes, so it also shows up a write that was put off. */
static void seek(const Trace *trace, off_t offset) {
    if (fseeko(trace->file, offset, SEEK_SET) != 0 || ferror(trace->file))
        fail_system(trace->scope, "write", trace->name);
}

/* PicoSAT starts with a line of its own, unless it learns nothing and writes nothing. */
static off_t header_length(const Trace *trace) {
    seek(trace, 0);
    int byte = getc(trace->file);
    if (byte != '%')
        return 0;
    while (byte != '\n' && byte != EOF)
        byte = getc(trace->file);
    return ftello(trace->file);
}

/* Moves the lines before the first empty clause to the front, and returns their length. It works
 * in place, since a proof can take much of a disk. */
static off_t keep_lemmas(const Trace *trace) {
    const off_t header = header_length(trace);
    char block[1 << 14], previous = '\n';
    off_t moved = 0;
    for (size_t kept = sizeof block; kept == sizeof block; moved += (off_t)kept) {
        check_stop(trace->scope);
        seek(trace, header + moved);
        const size_t length = fread(block, 1, sizeof block, trace->file);
        for (kept = 0; kept < length && !(previous == '\n' && block[kept] == '0'); kept++)
            previous = block[kept];
        seek(trace, moved);
        fwrite(block, 1, kept, trace->file);
    }
    return moved;
}

/* PicoSAT may write the empty clause twice, or not at all if the formula falls as it is loaded. */
static void make_drat(const Trace *trace) {
    const off_t length = keep_lemmas(trace);
    seek(trace, length);
    if (ftruncate(fileno(trace->file), length) != 0 || fputs("0\n", trace->file) < 0)
        fail_system(trace->scope, "write", trace->name);
}

void write_refutation(const Cnf *cnf, FILE *file, const char *name) {
    Scope *scope = scope_open(cnf->scope);
    Solver *solver = solver_new(scope, cnf);
    solver_trace(solver, file);
    if (solver_solve(solver, NULL, 0, NO_DECISION_LIMIT) != SAT_UNSATISFIABLE)
        fail(scope, STATUS_INTERNAL,
             "gridlaw gave a wrong answer: the exported formula has a solution that it missed");
    make_drat(&(Trace){scope, file, name});
    scope_close(scope);
}
