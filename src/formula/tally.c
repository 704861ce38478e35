#include "formula/tally.h"

#include "base/limits.h"
#include "base/random.h"
#include "formula/totals.h"

#include <string.h>

/* One test, with `same` resolved. `symbol` may still be EACH_SYMBOL. */
typedef struct {
    int symbol, least, most;
    int next; /* in the same set, or -1 */
} Demand;

/* Cells and a condition, with all that is demanded of them. */
typedef struct {
    Tally shape;
    int first_demand;
    int kinds; /* a bit for each kind of group that has these cells */
} CellSet;

typedef struct {
    Scope *scope;
    int symbol_count;
    VECTOR(Demand) demands;
    VECTOR(CellSet) sets;
    int *table; /* open addressing: an index into `sets`, or -1 */
    unsigned table_mask;
    Ints named;        /* symbols that the current set's demands name */
    int *least, *most; /* for each of those; most is -1 for the others */
} Merger;

static int conditions_of(const Constraint *constraint, int symbol_count) {
    return constraint->amount->symbol == SAME_SYMBOL && constraint->amount->when == ANY_SYMBOL
               ? symbol_count
               : 1;
}

/* Refuses a model whose normal form alone would be too large, before any of it is built. */
static int count_demands(Scope *scope, const Model *model) {
    const int symbol_count = model->symbols.count;
    long long demands = 0, size = (long long)model->cell_count * symbol_count;
    FOR_EACH (const Constraint, constraint, model->constraints) {
        if (!constraint->amount)
            continue;
        const int conditions = conditions_of(constraint, symbol_count);
        demands += conditions;
        size += (long long)(constraint->amount->symbol == EACH_SYMBOL ? symbol_count : conditions) *
                (constraint->group->size + 4);
    }
    if (size > MAX_MODEL_SIZE)
        fail_at(scope, model->puzzle->position,
                "the model is too large: %lld tests of a cell for a symbol; the limit is %d", size,
                MAX_MODEL_SIZE);
    return (int)demands;
}

static bool same_shape(const Tally *a, const Tally *b) {
    return a->size == b->size && a->when_cell == b->when_cell && a->when_symbol == b->when_symbol &&
           (a->cells == b->cells || a->size == 0 ||
            memcmp(a->cells, b->cells, (size_t)a->size * sizeof(int)) == 0);
}

static CellSet *find_set(Merger *merger, const Tally *shape) {
    uint64_t hash = (uint64_t)shape->when_cell * MAX_SYMBOLS + (uint64_t)shape->when_symbol;
    for (int i = 0; i < shape->size; i++)
        hash = hash * 1000003 + (uint64_t)shape->cells[i];
    unsigned slot = (unsigned)hash_add(hash, 0) & merger->table_mask;
    for (; merger->table[slot] >= 0; slot = (slot + 1) & merger->table_mask)
        if (same_shape(&merger->sets.items[merger->table[slot]].shape, shape))
            return &merger->sets.items[merger->table[slot]];
    merger->table[slot] = merger->sets.count;
    PUSH(merger->scope, merger->sets, (CellSet){*shape, -1, 0});
    return &merger->sets.items[merger->table[slot]];
}

static void add_demands(Merger *merger, const Constraint *constraint) {
    const Group *group = constraint->group;
    const int conditions = conditions_of(constraint, merger->symbol_count);
    for (int i = 0; i < conditions; i++) {
        const bool is_same = constraint->amount->symbol == SAME_SYMBOL;
        const int when =
            is_same && constraint->amount->when == ANY_SYMBOL ? i : constraint->amount->when;
        Tally shape = {.cells = group->cells, .size = group->size, .when_cell = ALWAYS};
        if (when != ANY_SYMBOL) {
            shape.when_cell = group->index;
            shape.when_symbol = when;
        }
        CellSet *set = find_set(merger, &shape);
        set->kinds |= 1 << group->kind;
        const Demand demand = {is_same ? when : constraint->amount->symbol,
                               constraint->amount->least, constraint->amount->most,
                               set->first_demand};
        set->first_demand = merger->demands.count;
        PUSH(merger->scope, merger->demands, demand);
    }
}

static void narrow(Merger *merger, int symbol, int least, int most, int size) {
    if (merger->most[symbol] < 0) {
        PUSH(merger->scope, merger->named, symbol);
        merger->least[symbol] = 0;
        merger->most[symbol] = size;
    }
    merger->least[symbol] = max_int(merger->least[symbol], min_int(least, size + 1));
    merger->most[symbol] = min_int(merger->most[symbol], most);
}

static void gather_bounds(Merger *merger, const CellSet *set) {
    const int size = set->shape.size;
    /* Of two symbols, each is the other's complement, so both are always named. */
    for (int symbol = 0; merger->symbol_count == 2 && symbol < 2; symbol++)
        narrow(merger, symbol, 0, size, size);
    for (int next = set->first_demand; next >= 0; next = merger->demands.items[next].next) {
        const Demand *demand = &merger->demands.items[next];
        const bool each = demand->symbol == EACH_SYMBOL;
        for (int i = 0; i < (each ? merger->symbol_count : 1); i++)
            narrow(merger, each ? i : demand->symbol, demand->least, demand->most, size);
    }
    for (int i = 1; i < merger->named.count; i++)
        if (merger->named.items[i - 1] > merger->named.items[i])
            sort_ints(merger->named.items, merger->named.count);
}

/* One pass reaches the fixed point: each new bound is met by some way of filling the group. */
static void emit_set(Scope *scope, Merger *merger, const CellSet *set, Tallies *tallies) {
    const int size = set->shape.size;
    gather_bounds(merger, set);
    int least_sum = 0, most_sum = (merger->symbol_count - merger->named.count) * size;
    FOR_EACH (const int, symbol, merger->named) {
        least_sum += merger->least[*symbol];
        most_sum += merger->most[*symbol];
    }
    FOR_EACH (const int, symbol, merger->named) {
        const int least = merger->least[*symbol], most = merger->most[*symbol];
        merger->most[*symbol] = -1;
        Tally tally = set->shape;
        tally.symbol = *symbol;
        tally.least = max_int(least, size - (most_sum - most));
        tally.most = min_int(most, size - (least_sum - least));
        if (tally.least > 0 || tally.most < size)
            PUSH(scope, *tallies, tally);
    }
    merger->named.count = 0;
}

static void keep_scarcer_symbol(Tallies *tallies) {
    long long room[2] = {0, 0};
    FOR_EACH (const Tally, tally, *tallies)
        room[tally->symbol] += tally->least + tally->most;
    const int scarcer = room[0] < room[1] ? 0 : 1;
    int kept = 0;
    FOR_EACH (const Tally, tally, *tallies)
        if (tally->symbol == scarcer)
            tallies->items[kept++] = *tally;
    tallies->count = kept;
}

Tallies model_tallies(Scope *scope, const Model *model, Tightening tightening) {
    const int demand_count = count_demands(scope, model), symbol_count = model->symbols.count;
    int table_size = 16;
    while (table_size < 2 * demand_count)
        table_size *= 2;
    Scope *scratch = scope_open(scope);
    Merger merger = {.scope = scratch,
                     .symbol_count = symbol_count,
                     .table = new_filled_ints(scratch, table_size, -1),
                     .table_mask = (unsigned)table_size - 1,
                     .least = NEW_ARRAY(scratch, int, symbol_count),
                     .most = new_filled_ints(scratch, symbol_count, -1)};
    RESERVE(scratch, merger.demands, demand_count);
    RESERVE(scratch, merger.sets, demand_count);
    for (int i = 0; i < model->constraints.count; i++) {
        check_stop_at(scope, i);
        if (model->constraints.items[i].amount)
            add_demands(&merger, &model->constraints.items[i]);
    }
    Tallies tallies = {0};
    Ints kinds = {0};
    for (int i = 0; i < merger.sets.count; i++) {
        check_stop_at(scope, i);
        emit_set(scope, &merger, &merger.sets.items[i], &tallies);
        while (kinds.count < tallies.count)
            PUSH(scratch, kinds, merger.sets.items[i].kinds);
    }
    if (tightening == ACROSS_GROUPS)
        tighten_by_totals(scratch, model, &tallies, kinds.items);
    if (symbol_count == 2)
        keep_scarcer_symbol(&tallies);
    scope_close(scratch);
    return tallies;
}
