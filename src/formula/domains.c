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
    if (--domains->choices[cell] > 1)
        return;
    for (int other = 0; other < domains->symbol_count; other++)
        if (places[other] == PLACE_OPEN)
            places[other] = PLACE_CERTAIN;
}

bool cover_if_disjoint(const Tally *tally, bool *covered) {
    for (int i = 0; i < tally->size; i++)
        if (covered[tally->cells[i]])
            return false;
    for (int i = 0; i < tally->size; i++)
        covered[tally->cells[i]] = true;
    return true;
}
