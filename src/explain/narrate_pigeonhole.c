/* The three shapes that a pigeonhole takes: groups in groups, symbols in cells (a hidden subset),
 * and cells in one group's symbols (a naked subset). */
#include "explain/narrate.h"

/* The demands, or the supplies. */
typedef struct {
    Ints premises, cells, symbols;
    int amount;      /* needed, or room */
    bool has_placed; /* some of what it counts is on the grid already */
    bool has_struck; /* some of its places are taken or ruled out */
} Side;

static Side side_of(Speaker speaker, const Trail *trail, Ints limits) {
    Side side = {0};
    FOR_EACH (const int, index, limits) {
        const Limit *limit = limit_at(trail, *index);
        const int first = limit->literals[0];
        const int amount = limit->is_lower ? limit_need(trail, *index) : limit_room(trail, *index);
        side.amount += amount;
        side.has_placed |= amount != (limit->is_lower ? limit->size - limit->most : limit->most);
        side.has_struck |= trail->counts[*index] > 0;
        if (limit->premise == NO_PREMISE) {
            PUSH(speaker.scope, side.cells, literal_cell(speaker.theory, first));
        } else {
            PUSH(speaker.scope, side.premises, limit->premise);
            PUSH(speaker.scope, side.symbols, literal_symbol(speaker.theory, first & ~1));
        }
    }
    sort_distinct(&side.symbols);
    return side;
}

static const char *say_symbols(Speaker speaker, Ints symbols, const char *conjunction) {
    Phrases names = {0};
    FOR_EACH (const int, symbol, symbols)
        PUSH(speaker.scope, names, say_predicate(speaker, *symbol, false));
    return say_list(speaker, names, conjunction);
}

static const char *why_hidden(Speaker speaker, const Side *demand, const Side *supply) {
    return SAY(speaker, "in %s, %s can go only in %s, %s", say_groups(speaker, demand->premises),
               say_symbols(speaker, demand->symbols, "and"),
               say_cells(speaker, supply->cells, "and"),
               demand->amount > supply->amount ? "and that is too few cells"
                                               : "and so they fill those cells");
}

static const char *why_naked(Speaker speaker, const Side *demand, const Side *supply) {
    const char *cells = say_cells(speaker, demand->cells, "and");
    const char *symbols = say_symbols(speaker, supply->symbols, "or");
    const char *groups = say_groups(speaker, supply->premises);
    if (demand->amount > supply->amount)
        return SAY(speaker, "%s can only be %s, and %s cannot take so many of those", cells,
                   symbols, groups);
    return SAY(speaker, "%s can only be %s, and so they use those up in %s", cells, symbols,
               groups);
}

static const char *why_confined(Speaker speaker, const Side *demand, const Side *supply) {
    const bool one_demand = demand->premises.count == 1, one_supply = supply->premises.count == 1;
    const char *needs =
        SAY(speaker, "%s need%s %s", say_groups(speaker, demand->premises), one_demand ? "s" : "",
            say_amount(speaker, demand->symbols.items[0], demand->amount, demand->has_placed));
    const char *within = demand->has_struck || demand->has_placed
                             ? SAY(speaker, "%s open places all lie", one_demand ? "its" : "their")
                         : one_demand ? "lies"
                                      : "lie";
    const char *supplies = say_groups(speaker, supply->premises);
    if (demand->amount == supply->amount)
        return SAY(speaker, "%s, and %s within %s, which then %s no room for another", needs,
                   within, supplies, one_supply ? "has" : "have");
    if (supply->has_placed)
        return SAY(speaker, "%s, but %s within %s, which can take %d more", needs, within, supplies,
                   supply->amount);
    return SAY(speaker, "%s, but %s within %s, which hold%s %d", needs, within, supplies,
               one_supply ? "s" : "", supply->amount);
}

const char *narrate_pigeonhole(Speaker speaker, const Deducer *deducer) {
    const Side demand = side_of(speaker, deducer->trail, deducer->found.demands);
    const Side supply = side_of(speaker, deducer->trail, deducer->found.supplies);
    if (demand.cells.count > 0)
        return why_naked(speaker, &demand, &supply);
    if (supply.cells.count > 0)
        return why_hidden(speaker, &demand, &supply);
    return why_confined(speaker, &demand, &supply);
}
