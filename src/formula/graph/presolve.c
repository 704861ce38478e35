/* Clauses know how far a component can reach from its root, but not how much of its size it has
 * used on the way; and lazy cuts come only from full assignments. Both are plain on a part-decided
 * grid, so they are drawn here, and leave less to encode. Probing waits for the clauses, which need
 * no pass over the whole grid.
 *
 * A cell beside a component is ruled out if it is barred. One that has too little, and one way out,
 * takes that. And a cell that needs some weight must be one that a weighty component can reach. */
#include "formula/graph/presolve.h"

#include "formula/graph/articulation.h"
#include "formula/propagator.h"

#include <string.h>

enum { UNLIMITED = INT_MAX };

typedef struct {
    Scope *scope;
    Domains domains;
    Propagator *propagator;
    BoundedNetwork *const *cells;
    Ints joined_symbols;
    Pairs lacked; /* the cells and symbols that one pass has ruled out, to be applied after it */
    /* For the symbol in hand. */
    int symbol;
    bool *is_held;     /* for each cell: its component has been in hand */
    bool *is_supplied; /* after that, for each scale and cell: weight can reach it */
} Narrowing;

void read_domains(BoundedNetwork *cells, const Domains *domains, int symbol) {
    for (int cell = 0; cell < domains->cell_count; cell++) {
        const Place place = domains_place(domains, cell, symbol);
        set_node(&cells->flood, cell, place == PLACE_CERTAIN, place == PLACE_RULED_OUT);
    }
    forget_components(cells);
}

static BoundedNetwork *turn_to(Narrowing *narrowing, int symbol) {
    narrowing->symbol = symbol;
    read_domains(narrowing->cells[symbol], &narrowing->domains, symbol);
    return narrowing->cells[symbol];
}

static void conclude(Narrowing *narrowing, int cell, bool holds) {
    for (int symbol = 0; symbol < narrowing->domains.symbol_count; symbol++)
        if ((symbol == narrowing->symbol) != holds)
            PUSH(narrowing->scope, narrowing->lacked, (Pair){cell, symbol});
}

/* How many more cells the component in hand can take; negative if it has too much already. */
static int room_of(const BoundedNetwork *cells) {
    long long room = UNLIMITED;
    FOR_EACH (const Scale, scale, cells->scales) {
        const long long spare = scale->held.upper->bounds.most - scale->held.sum;
        if (has_too_much(scale))
            return -1;
        if (scale->held.upper->is_limit && scale->weights->least > 0 &&
            spare / scale->weights->least < room)
            room = spare / scale->weights->least;
    }
    return (int)room;
}

static bool lacks_weight(const BoundedNetwork *cells) {
    FOR_EACH (const Scale, scale, cells->scales)
        if (has_too_little(scale))
            return true;
    return false;
}

static void supply(const Narrowing *narrowing, const BoundedNetwork *cells, bool is_everywhere) {
    const int count = narrowing->domains.cell_count;
    for (int i = 0; i < cells->scales.count; i++) {
        bool *is_supplied = &narrowing->is_supplied[i * count];
        if (cells->scales.items[i].held.sum == 0)
            continue;
        if (is_everywhere)
            memset(is_supplied, true, (size_t)count);
        FOR_EACH (const int, cell, cells->flood.inside)
            is_supplied[*cell] = true;
    }
}

/* False if the cell's component cannot come within its bounds. */
static bool grow(Narrowing *narrowing, BoundedNetwork *cells, int cell) {
    const Ints *inside = &cells->flood.inside;
    hold_component(cells, cell, UNLIMITED);
    FOR_EACH (const int, member, *inside)
        narrowing->is_held[*member] = true;
    const int size = inside->count, room = room_of(cells);
    const bool must_grow = lacks_weight(cells);
    bool can_grow = grow_one_step(cells);
    FOR_EACH (const Bar, bar, cells->bars)
        conclude(narrowing, bar->node, false);
    if (must_grow && inside->count == size + 1)
        conclude(narrowing, inside->items[size], true);
    while (can_grow && room != UNLIMITED && cells->steps < room)
        can_grow = grow_one_step(cells);
    const bool is_endless = can_grow && room == UNLIMITED;
    supply(narrowing, cells, is_endless);
    return room >= 0 && (is_endless || !lacks_weight(cells));
}

static void clear_unsupplied(Narrowing *narrowing, const Flood *flood, const Scale *scale,
                             const bool *is_supplied) {
    FOR_EACH (const int, cell, scale->weights->weighty)
        if (!is_true_node(flood, *cell) && !is_false_node(flood, *cell))
            return;
    for (int cell = 0; cell < flood->network.count; cell++)
        if (!is_supplied[cell] && !is_false_node(flood, cell) &&
            scale->of_nodes[cell].lower->bounds.least > 0)
            conclude(narrowing, cell, false);
}

static void infer_growth(Narrowing *narrowing, BoundedNetwork *cells) {
    const int count = narrowing->domains.cell_count;
    memset(narrowing->is_held, false, (size_t)count * (size_t)(1 + cells->scales.count));
    for (int cell = 0; cell < count; cell++)
        if (is_true_node(&cells->flood, cell) && !narrowing->is_held[cell] &&
            !grow(narrowing, cells, cell)) {
            conclude(narrowing, cell, false);
            return;
        }
    for (int i = 0; i < cells->scales.count; i++)
        clear_unsupplied(narrowing, &cells->flood, &cells->scales.items[i],
                         &narrowing->is_supplied[i * count]);
}

static void infer_connection(Narrowing *narrowing, Flood *flood) {
    find_articulation(flood);
    FOR_EACH (const int, cell, flood->exits)
        conclude(narrowing, *cell, true);
    FOR_EACH (const int, cell, flood->walls)
        conclude(narrowing, *cell, false);
}

/* Returns whether there were any. */
static bool apply_conclusions(Narrowing *narrowing) {
    const bool has_any = narrowing->lacked.count > 0;
    FOR_EACH (const Pair, place, narrowing->lacked)
        if (!narrowing->domains.impossible)
            propagator_rule_out(narrowing->propagator, place->first, place->second);
    narrowing->lacked.count = 0;
    return has_any;
}

static void infer(Narrowing *narrowing) {
    while (!narrowing->domains.impossible) {
        check_stop(narrowing->scope);
        for (int symbol = 0; symbol < narrowing->domains.symbol_count; symbol++)
            if (narrowing->cells[symbol]->scales.count > 0)
                infer_growth(narrowing, turn_to(narrowing, symbol));
        if (apply_conclusions(narrowing))
            continue;
        FOR_EACH (const int, symbol, narrowing->joined_symbols)
            infer_connection(narrowing, &turn_to(narrowing, *symbol)->flood);
        if (!apply_conclusions(narrowing))
            break;
    }
}

/* Whether it joins the cells of the symbol by their sides. */
static bool joins_symbol(const Formula *formula, const Primitive *primitive, int symbol) {
    if (primitive->kind != PRIMITIVE_CONNECTED || primitive->guard != TRUE_LITERAL ||
        !primitive->graph->is_orthogonal)
        return false;
    for (int cell = 0; cell < formula->model->cell_count; cell++)
        if (primitive->graph->vertices[cell] != site_literal(formula, cell, symbol))
            return false;
    return true;
}

Domains presolve_components(Scope *scope, const Formula *formula, BoundedNetwork *const *cells) {
    Scope *scratch = scope_open(scope);
    Narrowing narrowing = {.scope = scratch, .domains = formula->domains, .cells = cells};
    Domains *domains = &narrowing.domains;
    domains->places =
        COPY_ARRAY(scope, domains->places, domains->cell_count * domains->symbol_count);
    domains->choices = COPY_ARRAY(scope, domains->choices, domains->cell_count);
    int most_scales = 0;
    for (int symbol = 0; symbol < domains->symbol_count; symbol++) {
        most_scales = max_int(most_scales, cells[symbol]->scales.count);
        FOR_EACH (const Primitive, primitive, formula->primitives)
            if (joins_symbol(formula, primitive, symbol))
                PUSH(scratch, narrowing.joined_symbols, symbol);
    }
    narrowing.is_held = NEW_ARRAY(scratch, bool, (1 + most_scales) * domains->cell_count);
    narrowing.is_supplied = narrowing.is_held + domains->cell_count;
    narrowing.propagator = propagator_new(scratch, domains, &formula->tallies);
    infer(&narrowing);
    for (int symbol = 0; symbol < domains->symbol_count; symbol++)
        read_domains(cells[symbol], domains, symbol);
    scope_close(scratch);
    return *domains;
}
