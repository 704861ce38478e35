/* The three shapes that a pigeonhole takes: groups in groups, symbols in cells (a hidden subset),
 * and cells in one group's symbols (a naked subset). */
#include "reason/explain/phrases.h"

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
            PUSH(speaker.scope, side.cells, literal_site(speaker.theory, first));
        } else {
            PUSH(speaker.scope, side.premises, limit->premise);
            PUSH(speaker.scope, side.symbols, counted_content(speaker.theory, limit));
        }
    }
    sort_distinct(&side.symbols);
    return side;
}

static const char *why_hidden(Speaker speaker, const Side *demand, const Side *supply) {
    return SAY(speaker, "in %s, %s can go only in %s, %s", say_groups(speaker, demand->premises),
               say_symbols(speaker, demand->symbols, false, "and"),
               say_sites(speaker, supply->cells, "and"),
               demand->amount > supply->amount ? "and that is too few cells"
                                               : "and so they fill those cells");
}

static const char *why_naked(Speaker speaker, const Side *demand, const Side *supply) {
    const char *cells = say_sites(speaker, demand->cells, "and");
    const char *symbols = say_symbols(speaker, supply->symbols, false, "or");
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

static bool is_line(Speaker speaker, const Side *side) {
    const GroupKind kind = speaker.theory->premises.items[side->premises.items[0]].group->kind;
    return kind == GROUP_ROW || kind == GROUP_COLUMN;
}

/* Sudoku's names, where each group takes one of a symbol. */
static const char *standard_name(Speaker speaker, const Side *demand, const Side *supply) {
    static const char *const names[][3] = {{"naked pair", "naked triple", "naked quad"},
                                           {"hidden pair", "hidden triple", "hidden quad"},
                                           {"X-wing", "swordfish", "jellyfish"}};
    const int size = demand->amount;
    if (!speaker.theory->has_candidates || size != supply->amount || size > 4 ||
        size != demand->cells.count + demand->premises.count ||
        size != supply->cells.count + supply->premises.count)
        return NULL;
    if (demand->cells.count > 0 || supply->cells.count > 0)
        return size > 1 ? names[demand->cells.count == 0][size - 2] : NULL;
    if (is_line(speaker, demand) && is_line(speaker, supply))
        return size > 1 ? names[2][size - 2] : NULL;
    return size > 1                   ? NULL
           : is_line(speaker, supply) ? "pointing"
           : is_line(speaker, demand) ? "claiming"
                                      : NULL;
}

static const char *say_rest(Speaker speaker, const Deducer *deducer, const Side *supply) {
    Ints sites = {0};
    FOR_EACH (const int, literal, deducer->found.literals)
        PUSH(speaker.scope, sites, literal_site(speaker.theory, *literal));
    sort_distinct(&sites);
    FOR_EACH (const int, premise, supply->premises)
        if (!is_major(premise_at(speaker.theory, *premise)))
            return NULL;
    if (sites.count <= MOST_LISTED_SITES || supply->premises.count == 0)
        return NULL;
    return say_conclusion(speaker, deducer->found.literals,
                          SAY(speaker, "the rest of %s", say_groups(speaker, supply->premises)));
}

Narration narrate_pigeonhole(Speaker speaker, const Deducer *deducer) {
    const Side demand = side_of(speaker, deducer->trail, deducer->found.demands);
    const Side supply = side_of(speaker, deducer->trail, deducer->found.supplies);
    const char *why = demand.cells.count > 0   ? why_naked(speaker, &demand, &supply)
                      : supply.cells.count > 0 ? why_hidden(speaker, &demand, &supply)
                                               : why_confined(speaker, &demand, &supply);
    return (Narration){why, say_rest(speaker, deducer, &supply),
                       .technique = standard_name(speaker, &demand, &supply)};
}
