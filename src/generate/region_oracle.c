/* Encoding a model takes far longer than most questions about it. So one solver holds the rules
 * without regions, and each shape that a region takes adds its quota under a guard. That formula
 * lacks what presolve would learn from the regions, so a question that it does not answer soon
 * goes to an oracle on the whole model. Both give the same answers. */
#include "generate/region_oracle.h"

#include "encode/cardinality.h"

/* A move that takes more than the most decisions to judge is not worth having. */
enum { QUICK_DECISIONS = 1000, MOST_DECISIONS = 20000, MOST_GROWTH = 3 };

typedef struct {
    uint64_t cells; /* their hash */
    int guard;      /* or 0 */
} RegionShape;

/* Most moves are taken back, so the shape before is kept too. */
typedef struct {
    RegionShape present, former;
} Shapes;

struct RegionOracle {
    Scope *scope;
    const Draft *draft;
    uint64_t *hashes; /* scratch, for each region */
    Ints literals;    /* scratch */
    Scope *quick_scope, *whole_scope;
    Oracle *quick, *whole;
    Shapes *shapes;
    Ints guards;
    int first_size;       /* of the quick formula */
    uint64_t whole_cells; /* the hash of the regions that `whole` has */
};

RegionOracle *region_oracle_new(Scope *scope, const Draft *draft) {
    const int count = draft->layout.region_count;
    RegionOracle *oracle = NEW(scope, RegionOracle);
    *oracle = (RegionOracle){scope, draft, NEW_ARRAY(scope, uint64_t, count),
                             .guards = {NEW_ARRAY(scope, int, count), count, count}};
    return oracle;
}

static int encode_quota(RegionOracle *oracle, int region) {
    const Layout *layout = &oracle->draft->layout;
    const Quota *quota = &oracle->draft->spec->quota;
    Encoding *encoding = oracle_encoding(oracle->quick);
    const int guard = cnf_new_variable(encoding->cnf);
    for (int symbol = 0; symbol < quota->symbol_count; symbol++) {
        if (is_filler(quota, symbol))
            continue;
        oracle->literals.count = 0;
        for (int cell = 0; cell < layout->cell_count; cell++)
            if (layout->regions[cell] == region)
                PUSH(oracle->scope, oracle->literals, cell_literal(encoding, cell, symbol));
        encode_cardinality(encoding->cnf, encoding->methods,
                           (Cardinality){oracle->literals.items, oracle->literals.count,
                                         quota->least[symbol], quota->most[symbol], guard});
    }
    return guard;
}

static void update_shape(RegionOracle *oracle, int region) {
    Shapes *shapes = &oracle->shapes[region];
    const uint64_t cells = oracle->hashes[region];
    if (shapes->present.cells == cells)
        return;
    RegionShape next = shapes->former;
    if (next.cells != cells) {
        if (next.guard)
            CLAUSE(oracle_encoding(oracle->quick)->cnf, -next.guard);
        next = (RegionShape){cells, encode_quota(oracle, region)};
    }
    *shapes = (Shapes){next, shapes->present};
    oracle->guards.items[region] = next.guard;
}

static int quick_size(const RegionOracle *oracle) {
    return oracle_encoding(oracle->quick)->cnf->variable_count;
}

/* Old shapes leave their variables behind, so now and then the solver starts afresh. */
static Oracle *quick_oracle(RegionOracle *oracle) {
    const Layout *layout = &oracle->draft->layout;
    const bool is_fresh = !oracle->quick || quick_size(oracle) > MOST_GROWTH * oracle->first_size;
    if (is_fresh) {
        if (oracle->quick)
            scope_close(oracle->quick_scope);
        oracle->quick_scope = scope_open(oracle->scope);
        oracle->quick = oracle_new(oracle->quick_scope, oracle->draft->spec->bare, QUICK_DECISIONS);
        oracle->shapes = NEW_ARRAY(oracle->quick_scope, Shapes, layout->region_count);
    }
    for (int region = 0; region < layout->region_count; region++)
        oracle->hashes[region] = 0;
    for (int cell = 0; cell < layout->cell_count; cell++)
        oracle->hashes[layout->regions[cell]] += hash_add(0, (uint64_t)cell);
    for (int region = 0; region < layout->region_count; region++)
        update_shape(oracle, region);
    oracle->first_size = is_fresh ? quick_size(oracle) : oracle->first_size;
    oracle_assume(oracle->quick, oracle->guards, QUICK_DECISIONS + quick_size(oracle));
    return oracle->quick;
}

/* Call it after quick_oracle(), which makes the hashes. */
static Oracle *whole_oracle(RegionOracle *oracle) {
    uint64_t cells = 0;
    for (int region = 0; region < oracle->guards.count; region++)
        cells = hash_add(cells, oracle->hashes[region]);
    if (oracle->whole && oracle->whole_cells == cells)
        return oracle->whole;
    if (oracle->whole)
        scope_close(oracle->whole_scope);
    Scope *scope = oracle->whole_scope = scope_open(oracle->scope);
    oracle->whole_cells = cells;
    oracle->whole = oracle_new(scope, draft_model(scope, oracle->draft, false), MOST_DECISIONS);
    return oracle->whole;
}

static SatResult ask_about(RegionOracle *oracle, int cell, int symbol, bool holds) {
    const Givens givens = oracle->draft->givens;
    const SatResult result = oracle_ask(quick_oracle(oracle), givens, cell, symbol, holds);
    return result == SAT_UNKNOWN ? oracle_ask(whole_oracle(oracle), givens, cell, symbol, holds)
                                 : result;
}

bool regions_let_differ(RegionOracle *oracle, int cell) {
    return ask_about(oracle, cell, oracle->draft->givens.solution[cell], false) !=
           SAT_UNSATISFIABLE;
}

bool regions_let_filler_differ(RegionOracle *oracle, int cell) {
    const Quota *quota = &oracle->draft->spec->quota;
    for (int symbol = 0; symbol < quota->symbol_count; symbol++)
        if (symbol != oracle->draft->givens.solution[cell] && is_filler(quota, symbol) &&
            is_filler(quota, oracle->draft->givens.solution[cell]) &&
            ask_about(oracle, cell, symbol, true) == SAT_SATISFIABLE)
            return true;
    return false;
}

bool regions_find_doubtful(RegionOracle *oracle, Ints *cells) {
    const Givens givens = oracle->draft->givens;
    return oracle_find_doubtful(quick_oracle(oracle), givens, cells) ||
           oracle_find_doubtful(whole_oracle(oracle), givens, cells);
}
