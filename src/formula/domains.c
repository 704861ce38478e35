#include "formula/domains.h"

#include <string.h>

static unsigned char *places_of(Domains *domains, int cell) {
    return &domains->places[cell * domains->symbol_count];
}

void domains_keep(Domains *domains, int cell, int first, int last) {
    unsigned char *places = places_of(domains, cell);
    memset(places, PLACE_RULED_OUT, (size_t)domains->symbol_count);
    domains->choices[cell] = last - first + 1;
    memset(places + first, first == last ? PLACE_CERTAIN : PLACE_OPEN,
           (size_t)domains->choices[cell]);
}

Domains domains_without_givens(Scope *scope, const Model *model) {
    const int symbol_count = model->symbols.count;
    Domains domains = {.cell_count = model->cell_count,
                       .symbol_count = symbol_count,
                       .places = NEW_ARRAY(scope, unsigned char, model->cell_count *symbol_count),
                       .choices = new_filled_ints(scope, model->cell_count, symbol_count)};
    for (int cell = 0; cell < model->cell_count; cell++) {
        if (model->puzzle->givens[cell] == HOLE) {
            memset(places_of(&domains, cell), PLACE_RULED_OUT, (size_t)symbol_count);
            domains.choices[cell] = 0;
        } else if (symbol_count == 1) {
            domains_keep(&domains, cell, 0, 0);
        }
    }
    return domains;
}

Domains domains_new(Scope *scope, const Model *model) {
    Domains domains = domains_without_givens(scope, model);
    for (int cell = 0; cell < model->cell_count; cell++)
        if (model->puzzle->givens[cell] >= 0)
            domains_keep(&domains, cell, model->puzzle->givens[cell], model->puzzle->givens[cell]);
    return domains;
}

/* Drops the decided cells, and takes those that hold the symbol off the bounds. */
static bool shrink(Scope *scope, const Domains *domains, Tally *tally) {
    int open = 0, held = 0;
    for (int i = 0; i < tally->size; i++) {
        const Place place = domains_place(domains, tally->cells[i], tally->symbol);
        open += place == PLACE_OPEN;
        held += place == PLACE_CERTAIN;
    }
    tally->least = max_int(tally->least - held, 0);
    tally->most = min_int(tally->most - held, open);
    if (tally->least == 0 && tally->most == open)
        return false;
    if (open < tally->size) {
        int *cells = NEW_ARRAY(scope, int, open);
        for (int i = 0, kept = 0; kept < open; i++)
            if (domains_place(domains, tally->cells[i], tally->symbol) == PLACE_OPEN)
                cells[kept++] = tally->cells[i];
        tally->cells = cells;
        tally->size = open;
    }
    return true;
}

Tallies open_tallies(Scope *scope, const Domains *domains, const Tallies *tallies) {
    Tallies open = {0};
    bool has_choice = false;
    for (int cell = 0; cell < domains->cell_count && !has_choice; cell++)
        has_choice = domains->choices[cell] > 1;
    for (int index = 0; index < tallies->count && has_choice && !domains->impossible; index++) {
        Tally tally = tallies->items[index];
        const Place condition = tally.when_cell == ALWAYS
                                    ? PLACE_CERTAIN
                                    : domains_place(domains, tally.when_cell, tally.when_symbol);
        if (condition == PLACE_CERTAIN)
            tally.when_cell = ALWAYS;
        if (condition != PLACE_RULED_OUT && shrink(scope, domains, &tally))
            PUSH(scope, open, tally);
        check_stop_at(scope, index);
    }
    return open;
}

bool cover_if_disjoint(const Tally *tally, bool *covered) {
    for (int i = 0; i < tally->size; i++)
        if (covered[tally->cells[i]])
            return false;
    for (int i = 0; i < tally->size; i++)
        covered[tally->cells[i]] = true;
    return true;
}
