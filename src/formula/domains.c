#include "formula/domains.h"

#include <string.h>

static unsigned char *places_of(Domains *domains, int cell) {
    return &domains->places[cell * domains->symbol_count];
}

static void decide(Domains *domains, int cell, int symbol) {
    unsigned char *places = places_of(domains, cell);
    memset(places, PLACE_RULED_OUT, (size_t)domains->symbol_count);
    places[symbol] = PLACE_CERTAIN;
    domains->choices[cell] = 1;
    domains->changed = true;
}

Domains domains_without_givens(Scope *scope, const Model *model) {
    const int symbol_count = model->symbols.count;
    Domains domains = {.symbol_count = symbol_count,
                       .places = NEW_ARRAY(scope, unsigned char, model->cell_count *symbol_count),
                       .choices = new_filled_ints(scope, model->cell_count, symbol_count)};
    for (int cell = 0; cell < model->cell_count; cell++) {
        if (model->puzzle->givens[cell] == HOLE) {
            memset(places_of(&domains, cell), PLACE_RULED_OUT, (size_t)symbol_count);
            domains.choices[cell] = 0;
        } else if (symbol_count == 1) {
            decide(&domains, cell, 0);
        }
    }
    return domains;
}

Domains domains_new(Scope *scope, const Model *model) {
    Domains domains = domains_without_givens(scope, model);
    for (int cell = 0; cell < model->cell_count; cell++)
        if (model->puzzle->givens[cell] >= 0)
            decide(&domains, cell, model->puzzle->givens[cell]);
    return domains;
}

void domains_rule_out(Domains *domains, int cell, int symbol) {
    unsigned char *places = places_of(domains, cell);
    domains->impossible |= places[symbol] == PLACE_CERTAIN;
    if (places[symbol] != PLACE_OPEN)
        return;
    places[symbol] = PLACE_RULED_OUT;
    domains->changed = true;
    if (--domains->choices[cell] > 1)
        return;
    for (int other = 0; other < domains->symbol_count; other++)
        if (places[other] == PLACE_OPEN)
            places[other] = PLACE_CERTAIN;
}

/* Drops the decided cells, and takes those that hold the symbol off the bounds. A tally's cells
 * are shared, so the first change makes a copy, which `owned` remembers. */
static void shrink(Scope *scope, const Domains *domains, Tally *tally, int **owned) {
    int open = 0;
    while (open < tally->size &&
           domains_place(domains, tally->cells[open], tally->symbol) == PLACE_OPEN)
        open++;
    if (open == tally->size)
        return;
    if (!*owned)
        tally->cells = *owned = COPY_ARRAY(scope, tally->cells, tally->size);
    int *cells = *owned, held = 0;
    for (int i = open; i < tally->size; i++) {
        const Place place = domains_place(domains, cells[i], tally->symbol);
        held += place == PLACE_CERTAIN;
        cells[open] = cells[i];
        open += place == PLACE_OPEN;
    }
    tally->size = open;
    tally->least = max_int(tally->least - held, 0);
    tally->most = min_int(tally->most - held, open);
}

/* Returns whether the tally has anything more to say. */
static bool apply(Domains *domains, Tally *tally) {
    if (tally->when_cell != ALWAYS) {
        const Place condition = domains_place(domains, tally->when_cell, tally->when_symbol);
        if (condition == PLACE_RULED_OUT)
            return false;
        if (condition == PLACE_CERTAIN)
            tally->when_cell = ALWAYS;
    }
    if (tally->least > tally->most) {
        if (tally->when_cell == ALWAYS)
            domains->impossible = true;
        else
            domains_rule_out(domains, tally->when_cell, tally->when_symbol);
        return false;
    }
    if (tally->when_cell != ALWAYS || (tally->most > 0 && tally->least < tally->size))
        return tally->least > 0 || tally->most < tally->size;
    for (int i = 0; i < tally->size; i++) {
        if (tally->most == 0)
            domains_rule_out(domains, tally->cells[i], tally->symbol);
        else
            decide(domains, tally->cells[i], tally->symbol);
    }
    return false;
}

void propagate(Scope *scope, Domains *domains, Tallies *tallies) {
    int **owned = NEW_ARRAY(scope, int *, tallies->count);
    unsigned visits = 0;
    do {
        domains->changed = false;
        int kept = 0;
        for (int i = 0; i < tallies->count; i++) {
            check_stop_at(scope, ++visits);
            Tally *tally = &tallies->items[i];
            shrink(scope, domains, tally, &owned[i]);
            if (!apply(domains, tally))
                continue;
            owned[kept] = owned[i];
            tallies->items[kept++] = *tally;
        }
        tallies->count = kept;
    } while (domains->changed && !domains->impossible);
}

bool cover_if_disjoint(const Tally *tally, bool *covered) {
    for (int i = 0; i < tally->size; i++)
        if (covered[tally->cells[i]])
            return false;
    for (int i = 0; i < tally->size; i++)
        covered[tally->cells[i]] = true;
    return true;
}
