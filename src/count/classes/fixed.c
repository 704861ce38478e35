/* The solutions that one member of the group leaves as they are. */
#include "count/classes/burnside.h"

#include "formula/operators/operators.h"
#include "model/extension.h"

const int *summand_images(Scope *scope, const Model *model, const Summand *summand) {
    const Geometry *geometry = &model->geometry;
    int *images = turned_sites(scope, model, summand->turn);
    bool moves_any = false;
    for (int site = 0; site < model->site_count; site++) {
        const Layer *layer = site_layer(geometry, images[site]);
        const Offset start = site_start(geometry, images[site]);
        if (!layer->on_corners) {
            const Offset point = {summand->rows[start.rows], summand->columns[start.columns]};
            images[site] = layer->kind == LAYER_SYMBOLS
                               ? layer->first + point.rows * layer->columns + point.columns
                               : site_from(geometry, layer->kind, point, layer->step);
        }
        moves_any |= images[site] != site;
    }
    return moves_any ? images : NULL;
}

/* Row by row, which suits every engine. */
static void ban_symbol(Scope *scope, const Model *model, int symbol, TermList *tests) {
    for (int row = 0; row < model->height; row++) {
        Ints cells = {0};
        for (int cell = row * model->width; cell < (row + 1) * model->width; cell++)
            if (site_given(model, cell) != HOLE)
                PUSH(terms_scope(model->terms), cells, cell);
        const Amount none = {cells.items, cells.count, NO_SITE, ANY_SYMBOL, symbol, 0, 0};
        const Term *ban = term_amount(model->terms, &none);
        PUSH(scope, *tests, ban);
    }
}

/* The first site of a cycle decides all the others, which keeps a sweep narrow. Its own symbol must
 * come back with it. */
static void tie_cycle(Scope *scope, const Model *model, Ints cycle, const int *names,
                      TermList *tests) {
    Terms *terms = model->terms;
    const int first = cycle.items[0];
    for (int symbol = 0; symbol < site_symbol_count(&model->geometry, first); symbol++)
        for (int step = 1, name = symbol; step <= cycle.count; step++) {
            name = names ? names[name] : name;
            if (name == NO_NAME || (step == cycle.count && name == symbol))
                break;
            const Term *either[] = {term_not(terms, term_holds(terms, first, symbol)),
                                    term_holds(terms, cycle.items[step % cycle.count], name)};
            const Term *tie = term_or(terms, either, 2);
            PUSH(scope, *tests, tie);
        }
}

const Model *fixed_model(Scope *scope, const Model *model, const Summand *summand) {
    static const Rule rule = {.text = "--up-to", .file = ""};
    const int *images = summand_images(scope, model, summand), *names = summand->names;
    TermList tests = {0};
    for (int symbol = 0; names && symbol < model->symbols.count; symbol++)
        if (names[symbol] == NO_NAME)
            ban_symbol(scope, model, symbol, &tests);
    bool *is_tied = NEW_ARRAY(scope, bool, model->site_count);
    Ints cycle = {0};
    for (int first = first_site(&model->geometry); first < model->site_count; first++) {
        cycle.count = 0;
        for (int site = first; !is_tied[site]; site = images ? images[site] : site) {
            is_tied[site] = true;
            PUSH(scope, cycle, site);
        }
        if (cycle.count > 0 && site_given(model, first) != HOLE)
            tie_cycle(scope, model, cycle, first < model->cell_count ? names : NULL, &tests);
    }
    return tests.count > 0 ? model_with_tests(scope, model, &rule, tests.items, tests.count)
                           : model;
}

void divide_by_order(Scope *scope, const Burnside *burnside, mpz_ptr sum) {
    if (!mpz_divisible_p(sum, burnside->order))
        fail(scope, STATUS_INTERNAL, "the fixed solutions do not add up to whole classes");
    mpz_divexact(sum, sum, burnside->order);
}
