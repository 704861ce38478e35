/* The variables of the sites. */
#include "formula/formula.h"

int site_value_count(const Formula *formula, int site) {
    const Model *model = formula->model;
    if (site_given(model, site) == HOLE)
        return 0;
    return site >= model->cell_count ? 2 : model->symbols.left_out ? 0 : model->symbols.count;
}

int site_literal(const Formula *formula, int site, int symbol) {
    if (site < formula->model->cell_count && !formula->domains.places) {
        /* Before presolve, only the holes are known. */
        if (site_given(formula->model, site) == HOLE)
            return FALSE_LITERAL;
        if (formula->model->symbols.count == 1)
            return TRUE_LITERAL;
    } else if (site < formula->model->cell_count) {
        const Place place = domains_place(&formula->domains, site, symbol);
        if (place != PLACE_OPEN)
            return place == PLACE_CERTAIN ? TRUE_LITERAL : FALSE_LITERAL;
    } else {
        const int given = site_given(formula->model, site);
        if (given == HOLE || (given != UNDECIDED && formula->presolve != PRESOLVE_NONE))
            return given == symbol ? TRUE_LITERAL : FALSE_LITERAL;
    }
    return site_variable_literal(formula, site, symbol);
}

SiteSymbol variable_meaning(const Formula *formula, int variable) {
    const int symbol_count = formula->model->symbols.count;
    if (variable >= formula->first_edge)
        return (SiteSymbol){formula->model->cell_count + variable - formula->first_edge, 1};
    return (SiteSymbol){(variable - 1) / symbol_count, (variable - 1) % symbol_count};
}
