#include "solve/solve.h"

#include "encode/encode.h"
#include "encode/implied.h"
#include "formula/symbol_symmetry.h"
#include "model/checker.h"
#include "sat/enumerate.h"
#include "solve/optimum.h"
#include "solve/search.h"

/* Renaming gives a second solution, unless the first holds none of the symbols. In that case no
 * other solution is a renaming of it, so the broken symmetry cannot hide one from the search. */
static const int *rename_symbols(Scope *scope, const Model *model, const int *grid,
                                 const Ints *symbols) {
    if (symbols->count == 0)
        return NULL;
    int *successor = new_filled_ints(scope, model->symbols.count, UNDECIDED);
    for (int i = 0; i < symbols->count; i++)
        successor[symbols->items[i]] = symbols->items[(i + 1) % symbols->count];
    int *renamed = COPY_ARRAY(scope, grid, model->site_count);
    bool changed = false;
    for (int cell = 0; cell < model->cell_count; cell++)
        if (grid[cell] >= 0 && successor[grid[cell]] != UNDECIDED) {
            renamed[cell] = successor[grid[cell]];
            changed = true;
        }
    if (!changed)
        return NULL;
    require_own_solution(scope, model, renamed, "gridlaw's renaming of symbols");
    return renamed;
}

static Verdict find_verdict(Scope *scope, Search *search, Answer *answer, const Ints *symbols,
                            bool first_only) {
    SatResult result = search_next(search, scope, &answer->grid);
    if (result != SAT_SATISFIABLE)
        return result == SAT_UNSATISFIABLE ? VERDICT_NONE : VERDICT_UNKNOWN;
    if (first_only)
        return VERDICT_SOLVED;
    answer->other = rename_symbols(scope, answer->model, answer->grid, symbols);
    if (!answer->other)
        result = search_next(search, scope, &answer->other);
    if (result == SAT_SATISFIABLE)
        return VERDICT_MULTIPLE;
    return result == SAT_UNSATISFIABLE ? VERDICT_UNIQUE : VERDICT_UNKNOWN;
}

Answer solve_model(Scope *scope, const Model *model, const SolveOptions *options) {
    model = settle_objective(scope, model, options->methods);
    Scope *scratch = scope_open(scope);
    const EncodeOptions encode_options = {
        .methods = options->methods,
        .for_export = options->solver != NULL,
        .interchangeable_symbols = interchangeable_symbols(scratch, model),
    };
    Search *search = search_new(encode(scratch, model, &encode_options), options);
    Answer answer = {.model = model};
    answer.verdict = find_verdict(scope, search, &answer, &encode_options.interchangeable_symbols,
                                  options->first_only);
    scope_close(scratch);
    return answer;
}

typedef struct {
    Scope *scope;
    const Encoding *encoding;
    int *grid;
    bool (*visit)(void *data, const int *grid);
    void *data;
} Listing;

static bool list_solution(void *data, const bool *values) {
    const Listing *listing = data;
    decode_grid(listing->encoding, values, listing->grid);
    require_own_solution(listing->scope, listing->encoding->model, listing->grid, "PicoSAT");
    return listing->visit(listing->data, listing->grid);
}

long long solve_all(Scope *scope, const Model *model, Methods methods, long long limit,
                    bool (*visit)(void *data, const int *grid), void *data) {
    model = settle_objective(scope, model, methods);
    Scope *scratch = scope_open(scope);
    Encoding *encoding = encode(scratch, model, &(EncodeOptions){.methods = methods});
    if (!enumerates_easily(encoding->cnf, encoding->projection, DECISIONS_BEFORE_IMPLIED))
        encode_implied(encoding);
    Listing listing = {scratch, encoding, NEW_ARRAY(scratch, int, model->site_count), visit, data};
    const Enumeration enumeration = {.cnf = encoding->cnf,
                                     .projection = encoding->projection,
                                     .limit = limit,
                                     .visit = list_solution,
                                     .data = &listing};
    const long long count = enumerate(scratch, &enumeration).count;
    scope_close(scratch);
    return count;
}
