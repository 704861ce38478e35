#include "formula/tally.h"

#include "base/limits.h"
#include "base/table.h"
#include "formula/totals.h"
#include "model/bounds.h"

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
    Table table;       /* a hash for each set; where two share one, the later takes the next */
    Ints named;        /* symbols that the current set's demands name */
    int *least, *most; /* for each of those; most is -1 for the others */
} Merger;

static int conditions_of(const Amount *amount, int symbol_count) {
    return amount->symbol == SAME_SYMBOL && amount->when == ANY_SYMBOL ? symbol_count : 1;
}

/* Refuses a model whose normal form alone would be too large, before any of it is built. */
static int count_demands(Scope *scope, const Model *model, StatedAmounts amounts) {
    const int symbol_count = model->symbols.count;
    long long demands = 0, size = (long long)model->cell_count * symbol_count;
    FOR_EACH (const StatedAmount, each, amounts) {
        const int conditions = conditions_of(&each->amount, symbol_count);
        demands += conditions;
        size += (long long)(each->amount.symbol == EACH_SYMBOL ? symbol_count : conditions) *
                (each->amount.size + 4);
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
    Word hash = (Word)shape->when_cell * MAX_SYMBOLS + (Word)shape->when_symbol;
    for (int i = 0; i < shape->size; i++)
        hash = hash * 1000003 + (Word)shape->cells[i];
    for (;; hash++) {
        const int index = table_intern(&merger->table, &hash);
        if (index == merger->sets.count)
            PUSH(merger->scope, merger->sets, (CellSet){*shape, -1, 0});
        if (same_shape(&merger->sets.items[index].shape, shape))
            return &merger->sets.items[index];
    }
}

static void add_demand(Merger *merger, CellSet *set, Demand demand) {
    demand.next = set->first_demand;
    set->first_demand = merger->demands.count;
    PUSH(merger->scope, merger->demands, demand);
}

static Tally shape_of(Scope *scope, const Amount *amount) {
    const int when_cell = amount->centre == NO_SITE ? ALWAYS : amount->centre;
    Tally shape = {.cells = amount->cells, .size = amount->size, .when_cell = when_cell};
    int in_order = 0;
    while (in_order < amount->size && amount->cells[in_order] != when_cell &&
           (in_order == 0 || amount->cells[in_order - 1] < amount->cells[in_order]))
        in_order++;
    if (in_order == amount->size)
        return shape;
    int *cells = NEW_ARRAY(scope, int, amount->size);
    shape.size = 0;
    for (int i = 0; i < amount->size; i++)
        if (amount->cells[i] != when_cell)
            cells[shape.size++] = amount->cells[i];
    sort_ints(cells, shape.size);
    shape.cells = cells;
    return shape;
}

/* The centre holds one of the set's symbol already. */
static void add_demand_less_centre(Merger *merger, CellSet *set, Demand demand) {
    const bool each = demand.symbol == EACH_SYMBOL;
    for (int i = 0; i < (each ? merger->symbol_count : 1); i++) {
        const int symbol = each ? i : demand.symbol, held = symbol == set->shape.when_symbol;
        add_demand(merger, set,
                   demand.most < held
                       ? (Demand){symbol, UNBOUNDED, 0, 0}
                       : (Demand){symbol, demand.least - held, demand.most - held, 0});
    }
}

static void add_demands(Scope *scope, Merger *merger, const Amount *amount, const Group *group) {
    Tally shape = shape_of(scope, amount);
    const bool is_whole_group = amount->centre == NO_SITE && amount->size == group->size;
    for (int i = 0; i < conditions_of(amount, merger->symbol_count); i++) {
        shape.when_symbol = amount->when == ANY_SYMBOL ? i : amount->when;
        CellSet *set = find_set(merger, &shape);
        set->kinds |= 1 << (is_whole_group ? group->kind : GROUP_AROUND);
        const Demand demand = {amount->symbol == SAME_SYMBOL ? shape.when_symbol : amount->symbol,
                               amount->least, amount->most, 0};
        (shape.size < amount->size ? add_demand_less_centre : add_demand)(merger, set, demand);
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
    Bounds all = {0, (merger->symbol_count - merger->named.count) * size};
    FOR_EACH (const int, symbol, merger->named) {
        all.least += merger->least[*symbol];
        all.most += merger->most[*symbol];
    }
    FOR_EACH (const int, symbol, merger->named) {
        const Bounds own = {merger->least[*symbol], merger->most[*symbol]};
        const Bounds tight = tightened_part(own, all, (Bounds){size, size});
        merger->most[*symbol] = -1;
        Tally tally = set->shape;
        tally.symbol = *symbol;
        tally.least = tight.least;
        tally.most = tight.most;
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

Tallies merged_tallies(Scope *scope, const Model *model, Tightening tightening,
                       StatedAmounts amounts) {
    const int demand_count = count_demands(scope, model, amounts);
    const int symbol_count = model->symbols.count;
    Scope *scratch = scope_open(scope);
    Merger merger = {.scope = scratch,
                     .symbol_count = symbol_count,
                     .table = table_new(scratch, 1, 0),
                     .least = NEW_ARRAY(scratch, int, symbol_count),
                     .most = new_filled_ints(scratch, symbol_count, -1)};
    table_reset(&merger.table, 1, 0, (size_t)demand_count);
    RESERVE(scratch, merger.demands, demand_count);
    RESERVE(scratch, merger.sets, demand_count);
    FOR_EACH (const StatedAmount, each, amounts) {
        check_stop_at(scope, each - amounts.items);
        add_demands(scope, &merger, &each->amount,
                    model->constraints.items[each->constraint].group);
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
