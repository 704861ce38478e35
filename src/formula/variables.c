/* The variables of the sites: one for each place. Presolve knows only the cells, so of other layers
 * only the givens are taken as known. */
#include "formula/formula.h"

int site_value_count(const Formula *formula, int site) {
    const Geometry *geometry = &formula->model->geometry;
    const bool is_absent = site < first_site(geometry) || site_given(formula->model, site) == HOLE;
    return is_absent ? 0 : site_symbol_count(geometry, site);
}

int site_literal(const Formula *formula, int site, int symbol) {
    const Model *model = formula->model;
    if (site < model->cell_count && formula->domains.places) {
        const Place place = domains_place(&formula->domains, site, symbol);
        if (place != PLACE_OPEN)
            return place == PLACE_CERTAIN ? TRUE_LITERAL : FALSE_LITERAL;
        return site_variable_literal(formula, site, symbol);
    }
    const int given = site_given(model, site);
    const bool heeds_given = site >= model->cell_count && formula->presolve != PRESOLVE_NONE;
    if (given == HOLE || (given != UNDECIDED && heeds_given))
        return given == symbol ? TRUE_LITERAL : FALSE_LITERAL;
    return site_symbol_count(&model->geometry, site) == 1
               ? TRUE_LITERAL
               : site_variable_literal(formula, site, symbol);
}

SiteSymbol variable_meaning(const Formula *formula, int variable) {
    const Layer *layer = formula->model->geometry.layers.items;
    while (variable > layer_place(layer, layer_end(layer), 0))
        layer++;
    const int place = variable - 1 - layer->first_place, count = layer->symbols->count;
    return (SiteSymbol){layer->first + place / count, place % count};
}
