#include "solve/solve.h"

#include "formula/symbol_symmetry.h"
#include "model/checker.h"
#include "solve/encode/implied.h"
#include "solve/incremental.h"
#include "solve/optimum.h"
#include "solve/sat/enumerate.h"

/* A search is hard once it has made this many propagations, and so many more for each variable. */
enum { EASY_PROPAGATIONS = 50000, EASY_FOR_EACH_VARIABLE = 50 };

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

/* An encoding's solutions, one after another. */
typedef struct {
    Encoding *encoding;
    const SolveOptions *options;
    IncrementalSolver *solver; /* null for an outside solver */
} Search;

static SatResult ask_outside_solver(Scope *scope, Search *search, const int **grid) {
    const Encoding *encoding = search->encoding;
    Scope *scratch = encoding->cnf->scope;
    const char *author = format_string(scratch, "the solver `%s`", search->options->solver);
    const Reply reply = outside_solve(scratch, search->options->solver, encoding->cnf);
    if (reply.result == SAT_UNSATISFIABLE)
        doubt_unsatisfiable(encoding->cnf, author);
    if (reply.result == SAT_SATISFIABLE) {
        int *found = NEW_ARRAY(scope, int, encoding->model->site_count);
        decode_grid(encoding, reply.values, found);
        require_solution(scratch, encoding->model, found, author);
        *grid = found;
        int *clause = NEW_ARRAY(scratch, int, encoding->projection.count);
        cnf_add(encoding->cnf, clause, blocking_clause(encoding->projection, reply.values, clause));
    }
    return reply.result;
}

/* Where there is another solution, `grid` is set to it, checked and allocated in `scope`. */
static SatResult search_next(Scope *scope, Search *search, const int **grid) {
    if (!search->solver)
        return ask_outside_solver(scope, search, grid);
    const int limit = search->options->decision_limit;
    const SatResult result =
        incremental_solve(search->solver, NULL, 0, limit ? limit : NO_DECISION_LIMIT);
    if (result == SAT_SATISFIABLE) {
        *grid = COPY_ARRAY(scope, search->solver->grid, search->encoding->model->site_count);
        incremental_exclude(search->solver);
    }
    return result;
}

static Verdict find_verdict(Scope *scope, Search *search, Answer *answer, const Ints *symbols) {
    SatResult result = search_next(scope, search, &answer->grid);
    if (result != SAT_SATISFIABLE)
        return result == SAT_UNSATISFIABLE ? VERDICT_NONE : VERDICT_UNKNOWN;
    if (search->options->first_only)
        return VERDICT_SOLVED;
    answer->other = rename_symbols(scope, answer->model, answer->grid, symbols);
    if (!answer->other)
        result = search_next(scope, search, &answer->other);
    if (result == SAT_SATISFIABLE)
        return VERDICT_MULTIPLE;
    return result == SAT_UNSATISFIABLE ? VERDICT_UNIQUE : VERDICT_UNKNOWN;
}

/* Only `none` and `unique` come out the same whoever finds them; anything else stays unknown. */
static Verdict finish_in_cubes(Scope *scope, IncrementalSolver *solver, Answer *answer) {
    int *grid = NEW_ARRAY(scope, int, answer->model->site_count);
    const int known = answer->grid != NULL, total = known + count_in_cubes(solver, 2 - known, grid);
    if (total == 1 && !known) {
        require_own_solution(scope, answer->model, grid, "PicoSAT");
        answer->grid = grid;
    }
    return total == 0 ? VERDICT_NONE : total == 1 ? VERDICT_UNIQUE : VERDICT_UNKNOWN;
}

/* `may_split` is cleared if there is no call for it. */
static Answer search_model(Scope *scope, const Model *model, const SolveOptions *options,
                           bool *may_split) {
    Scope *scratch = scope_open(scope);
    const Ints symbols = interchangeable_symbols(scratch, model);
    Encoding *encoding = encode(scratch, model,
                                &(EncodeOptions){.methods = options->methods,
                                                 .for_export = options->solver != NULL,
                                                 .interchangeable_symbols = symbols});
    if (options->solver)
        encode_implied(encoding);
    Search search = {encoding, options, options->solver ? NULL : incremental_new(encoding)};
    if (search.solver)
        solver_load_simplified(search.solver->picosat, encoding->projection.count);
    *may_split = *may_split && search.solver && symbols.count == 0 &&
                 encoding->projection.count > 0 && scope_jobs(scope) > 1;
    if (*may_split)
        solver_limit_propagations(search.solver->picosat,
                                  EASY_PROPAGATIONS + (long long)EASY_FOR_EACH_VARIABLE *
                                                          encoding->cnf->variable_count);
    Answer answer = {.model = model};
    answer.verdict = find_verdict(scope, &search, &answer, &symbols);
    if (answer.verdict == VERDICT_UNKNOWN && *may_split)
        answer.verdict = finish_in_cubes(scope, search.solver, &answer);
    scope_close(scratch);
    return answer;
}

Answer solve_model(Scope *scope, const Model *model, const SolveOptions *options) {
    model = settle_objective(scope, model, options->methods);
    bool may_split = !options->first_only && !options->decision_limit;
    const Answer answer = search_model(scope, model, options, &may_split);
    if (answer.verdict != VERDICT_UNKNOWN || !may_split)
        return answer;
    return search_model(scope, model, options, &(bool){false});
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
