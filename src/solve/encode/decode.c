/* Reads the sites of a grid off an assignment. */
#include "solve/encode/encode.h"

static int decode_site(const Encoding *encoding, const bool *values, int site) {
    const Model *model = encoding->model;
    const Layer *layer = site_layer(&model->geometry, site);
    const int symbol_count = layer->symbols->count;
    if (site_given(model, site) == HOLE)
        return HOLE;
    if (symbol_count == 2)
        return literal_holds(values, cell_literal(encoding, site, 1));
    const int *literals = &encoding->literals.items[1 + layer_place(layer, site, 0)];
    for (int symbol = symbol_count - 1; symbol >= 0; symbol--)
        if (literal_holds(values, literals[symbol]))
            return symbol;
    return UNDECIDED;
}

void decode_grid(const Encoding *encoding, const bool *values, int *grid) {
    for (int site = 0; site < encoding->model->site_count; site++)
        grid[site] = decode_site(encoding, values, site);
}
