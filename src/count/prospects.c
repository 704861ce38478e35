/* One solver is asked for a solution with any place that none so far has had, until there is no
 * such solution. So each answer but the last shows a new place, and mostly many. */
#include "count/count.h"

#include "solve/incremental.h"
#include "solve/solve.h"

/* Listing so many solutions costs about as much as one more count does. */
enum { SOLUTIONS_PER_COUNT = 500 };

typedef struct {
    const Model *model;
    long long *uses; /* by place: the solutions met so far that have it */
    const int *last;
} Census;

static bool add_solution(void *data, const int *grid) {
    Census *census = data;
    census->last = grid;
    FOR_LAYERS (layer, &census->model->geometry)
        for (int site = layer->first; site < layer_end(layer); site++)
            if (grid[site] >= 0)
                census->uses[layer_place(layer, site, grid[site])]++;
    return true;
}

/* The solver is steered to as many new places as it can take. But where it must be refused by cuts,
 * as with loops, that leads it astray for long, and it is kept near the last solution instead. */
static bool meet_new_place(Census *census, IncrementalSolver *solver, Ints *unmet) {
    Cnf *cnf = solver->encoding->cnf;
    const int asking = cnf_new_variable(cnf);
    unmet->count = 0;
    FOR_LAYERS (layer, &census->model->geometry)
        for (int site = layer->first; site < layer_end(layer); site++)
            for (int symbol = 0; symbol < layer->symbols->count; symbol++) {
                const int literal = cell_literal(solver->encoding, site, symbol);
                const bool is_new = !census->uses[layer_place(layer, site, symbol)];
                const bool is_wanted = cnf->lazy.count > 0 ? census->last[site] == symbol : is_new;
                if (is_new)
                    PUSH(cnf->scope, *unmet, literal);
                if (is_wanted || layer->symbols->count > 2)
                    solver_prefer(solver->picosat, is_wanted ? literal : -literal);
            }
    PUSH(cnf->scope, *unmet, -asking);
    cnf_add(cnf, unmet->items, unmet->count);
    const SatResult result = incremental_solve(solver, &asking, 1, NO_DECISION_LIMIT);
    CLAUSE(cnf, -asking);
    return result == SAT_SATISFIABLE && add_solution(census, solver->grid);
}

static bool *find_possible(Scope *scope, const Answer *answer) {
    Scope *scratch = scope_open(scope);
    const int count = count_places(&answer->model->geometry);
    Census census = {answer->model, NEW_ARRAY(scratch, long long, count), NULL};
    add_solution(&census, answer->grid);
    if (answer->verdict != VERDICT_UNIQUE) {
        IncrementalSolver *solver =
            incremental_new(encode(scratch, answer->model, &(EncodeOptions){0}));
        for (Ints unmet = {0}; meet_new_place(&census, solver, &unmet);)
            check_stop(scope);
    }
    bool *possible = NEW_ARRAY(scope, bool, count);
    for (int place = 0; place < count; place++)
        possible[place] = census.uses[place] > 0;
    scope_close(scratch);
    return possible;
}

/* The symbol that the site has in the known solution gets what the others leave. */
static void count_at_site(Scope *scope, const Answer *answer, const bool *possible, int site,
                          mpz_srcptr total, const char **counts) {
    const Model *model = answer->model;
    const int first = site_place(&model->geometry, site, 0);
    mpz_ptr rest = big_new(scope);
    mpz_set(rest, total);
    for (int symbol = 0; symbol < site_symbol_count(&model->geometry, site); symbol++) {
        if (!possible[first + symbol] || symbol == answer->grid[site])
            continue;
        Scope *own = scope_open(scope);
        int *givens = model_givens(own, model);
        givens[site] = symbol;
        mpz_srcptr number =
            count_solutions(own, model_with_givens(own, model, givens), &(CountOptions){0}).number;
        counts[first + symbol] = big_string(scope, number);
        mpz_sub(rest, rest, number);
        scope_close(own);
    }
    counts[first + answer->grid[site]] = big_string(scope, rest);
}

static void add_counts(Scope *scope, const Answer *answer, int choices, Prospects *prospects) {
    const Model *model = answer->model;
    const int count = count_places(&model->geometry);
    const char **counts = NEW_ARRAY(scope, const char *, count);
    mpz_srcptr total = count_solutions(scope, model, &(CountOptions){0}).number;
    prospects->counts = counts;
    prospects->total = big_string(scope, total);
    if (mpz_cmp_d(total, (double)choices * SOLUTIONS_PER_COUNT) <= 0) {
        Census census = {model, NEW_ARRAY(scope, long long, count), NULL};
        solve_all(scope, model, (Methods){0}, 0, add_solution, &census);
        for (int place = 0; place < count; place++)
            counts[place] = format_string(scope, "%lld", census.uses[place]);
        return;
    }
    for (int site = first_site(&model->geometry); site < model->site_count; site++)
        if (answer->grid[site] >= 0)
            count_at_site(scope, answer, prospects->possible, site, total, counts);
}

Answer find_prospects(Scope *scope, const Answer *answer, bool with_counts) {
    const Model *model = answer->model;
    Prospects *prospects = NEW(scope, Prospects);
    prospects->possible = find_possible(scope, answer);
    int *shared = COPY_ARRAY(scope, answer->grid, model->site_count), choices = 0;
    FOR_LAYERS (layer, &model->geometry)
        for (int site = layer->first; site < layer_end(layer); site++)
            for (int symbol = 0; symbol < layer->symbols->count; symbol++)
                if (prospects->possible[layer_place(layer, site, symbol)] &&
                    symbol != answer->grid[site]) {
                    shared[site] = UNDECIDED;
                    choices++;
                }
    if (with_counts)
        add_counts(scope, answer, choices, prospects);
    return (Answer){model, answer->verdict, shared, .guessed = answer->guessed,
                    .prospects = prospects};
}
