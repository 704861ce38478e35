/* Encoding a model takes far longer than most questions about it. So one solver holds the rules
 * without regions, and each shape that a region takes adds its quota under a guard. That formula
 * lacks what presolve would learn from the regions, so a question that it does not answer soon
 * goes to an oracle on the whole model. Both give the same answers. */
#include "reason/generate/draft.h"

#include "solve/encode/cardinality.h"

/* A move that takes more than the most decisions to judge is not worth having. */
enum { QUICK_DECISIONS = 1000, MOST_DECISIONS = 20000, MOST_GROWTH = 3 };

/* Counters for larger quotas are costly to leave behind, and say little without presolve. */
enum { LARGEST_QUICK_QUOTA = 1 };

typedef struct {
    uint64_t cells; /* their hash */
    int guard;      /* or 0 */
} RegionShape;

/* Most moves are taken back, so the shape before is kept too. */
typedef struct {
    RegionShape present, former;
} Shapes;

typedef struct {
    Oracle *oracle; /* or null */
    uint64_t cells; /* the hash of its regions */
} WholeOracle;

struct RegionOracle {
    Scope *scope;
    const Draft *draft;
    uint64_t *hashes; /* scratch, for each region */
    Ints literals;    /* scratch */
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
    Encoding *encoding = oracle->quick->encoding;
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
            CLAUSE(oracle->quick->encoding->cnf, -next.guard);
        next = (RegionShape){cells, encode_quota(oracle, region)};
    }
    *shapes = (Shapes){next, shapes->present};
    oracle->guards.items[region] = next.guard;
}

/* Old shapes leave their variables behind, so now and then the solver starts afresh. */
static Oracle *quick_oracle(RegionOracle *oracle) {
    const Layout *layout = &oracle->draft->layout;
    const bool is_fresh = !oracle->quick || oracle->quick->encoding->cnf->variable_count >
                                                MOST_GROWTH * oracle->first_size;
    if (is_fresh) {
        if (oracle->quick)
            scope_close(oracle->quick->scope);
        oracle->quick =
            oracle_new(scope_open(oracle->scope), oracle->draft->spec->bare, QUICK_DECISIONS);
        oracle->shapes = NEW_ARRAY(oracle->quick->scope, Shapes, layout->region_count);
    }
    for (int region = 0; region < layout->region_count; region++)
        oracle->hashes[region] = 0;
    for (int cell = 0; cell < layout->cell_count; cell++)
        oracle->hashes[layout->regions[cell]] += hash_add(0, (uint64_t)cell);
    for (int region = 0; region < layout->region_count; region++)
        update_shape(oracle, region);
    const int size = oracle->quick->encoding->cnf->variable_count;
    oracle->first_size = is_fresh ? size : oracle->first_size;
    oracle->quick->standing = oracle->guards;
    oracle->quick->decision_limit = QUICK_DECISIONS + size;
    return oracle->quick;
}

/* Moves are tried from the regions of the latest question that was no trial: that oracle stays. */
static Oracle *whole_oracle(RegionOracle *oracle, bool is_trial) {
    const uint64_t cells = layout_hash(&oracle->draft->layout);
    if (oracle->standing.oracle && oracle->standing.cells == cells)
        return oracle->standing.oracle;
    WholeOracle *latest = &oracle->latest;
    if (!latest->oracle || latest->cells != cells) {
        if (latest->oracle)
            scope_close(latest->oracle->scope);
        Scope *scope = scope_open(oracle->scope);
        const Model *model = draft_model(scope, oracle->draft, false);
        *latest = (WholeOracle){oracle_new(scope, model, MOST_DECISIONS), cells};
    }
    const WholeOracle found = *latest;
    if (!is_trial) {
        *latest = oracle->standing;
        oracle->standing = found;
    }
    return found.oracle;
}

static bool has_quick_oracle(const PuzzleSpec *spec) {
    return spec->quota_says_all && spec->quota.smallest <= LARGEST_QUICK_QUOTA;
}

SatResult regions_ask(RegionOracle *oracle, int cell, int symbol, bool is_trial) {
    const Givens givens = oracle->draft->givens;
    SatResult result = SAT_UNKNOWN;
    if (has_quick_oracle(oracle->draft->spec))
        result = oracle_ask(quick_oracle(oracle), givens, cell, symbol);
    return result == SAT_UNKNOWN ? oracle_ask(whole_oracle(oracle, is_trial), givens, cell, symbol)
                                 : result;
}

bool regions_find_doubtful(RegionOracle *oracle, Ints *cells) {
    const Givens givens = oracle->draft->givens;
    return (has_quick_oracle(oracle->draft->spec) &&
            oracle_find_doubtful(quick_oracle(oracle), givens, cells)) ||
           oracle_find_doubtful(whole_oracle(oracle, false), givens, cells);
}
