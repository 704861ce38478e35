/* Encoding a model takes far longer than most questions about it. So one solver holds the rules
 * without regions, and each shape that a region takes adds its quota under a guard. That formula
 * lacks what presolve would learn from the regions, so a question that it does not answer soon
 * goes to an oracle on the whole model. Both give the same answers. */
#include "reason/generate/region_oracle.h"

#include "solve/encode/cardinality.h"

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

typedef struct {
    Scope *scope;
    Oracle *oracle; /* or null */
    uint64_t cells; /* the hash of its regions */
} WholeOracle;

struct RegionOracle {
    Scope *scope;
    const Draft *draft;
    uint64_t *hashes; /* scratch, for each region */
    Ints literals;    /* scratch */
    Scope *quick_scope;
    Oracle *quick;
    Shapes *shapes;
    Ints guards;
    int first_size; /* of the quick formula */
    WholeOracle standing, latest;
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

/* Moves are tried from the regions of the latest question that was no trial: that oracle stays. */
static Oracle *whole_oracle(RegionOracle *oracle, bool is_trial) {
    uint64_t cells = 0;
    for (int cell = 0; cell < oracle->draft->layout.cell_count; cell++)
        cells = hash_add(cells, (uint64_t)oracle->draft->layout.regions[cell]);
    if (oracle->standing.oracle && oracle->standing.cells == cells)
        return oracle->standing.oracle;
    WholeOracle *latest = &oracle->latest;
    if (!latest->oracle || latest->cells != cells) {
        if (latest->oracle)
            scope_close(latest->scope);
        Scope *scope = scope_open(oracle->scope);
        const Model *model = draft_model(scope, oracle->draft, false);
        *latest = (WholeOracle){scope, oracle_new(scope, model, MOST_DECISIONS), cells};
    }
    const WholeOracle found = *latest;
    if (!is_trial) {
        *latest = oracle->standing;
        oracle->standing = found;
    }
    return found.oracle;
}

/* Counters for larger quotas are costly to leave behind, and say little without presolve. */
static bool suits_quick(const RegionOracle *oracle) {
    return oracle->draft->spec->quota.smallest <= 1;
}

/* Whether the cell can hold this symbol; or if it is the draft's own, any other. */
static SatResult ask_about(RegionOracle *oracle, int cell, int symbol, bool is_trial) {
    const Givens givens = oracle->draft->givens;
    const bool holds = symbol != givens.solution[cell];
    const SatResult result = suits_quick(oracle)
                                 ? oracle_ask(quick_oracle(oracle), givens, cell, symbol, holds)
                                 : SAT_UNKNOWN;
    return result == SAT_UNKNOWN
               ? oracle_ask(whole_oracle(oracle, is_trial), givens, cell, symbol, holds)
               : result;
}

bool regions_let_differ(RegionOracle *oracle, int cell) {
    const int symbol = oracle->draft->givens.solution[cell];
    return ask_about(oracle, cell, symbol, false) != SAT_UNSATISFIABLE;
}

bool move_settles(RegionOracle *oracle, int cell) {
    const int symbol = oracle->draft->givens.solution[cell];
    return ask_about(oracle, cell, symbol, true) == SAT_UNSATISFIABLE;
}

bool regions_let_filler_differ(RegionOracle *oracle, int cell) {
    const Quota *quota = &oracle->draft->spec->quota;
    const int own = oracle->draft->givens.solution[cell];
    for (int symbol = 0; is_filler(quota, own) && symbol < quota->symbol_count; symbol++)
        if (symbol != own && is_filler(quota, symbol) &&
            ask_about(oracle, cell, symbol, false) == SAT_SATISFIABLE)
            return true;
    return false;
}

bool regions_find_doubtful(RegionOracle *oracle, Ints *cells) {
    const Givens givens = oracle->draft->givens;
    return (suits_quick(oracle) && oracle_find_doubtful(quick_oracle(oracle), givens, cells)) ||
           oracle_find_doubtful(whole_oracle(oracle, false), givens, cells);
}
