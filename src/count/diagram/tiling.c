/* Pieces whose extents are listed are an exact cover. Choosing a whole tile at its first cell
 * leaves a sweep one bit to remember for each cell ahead, and nothing of the shapes behind. */
#include "count/diagram/circuit.h"

typedef struct {
    int none, one;
} Chosen;

/* Whether none of the tiles that have both cells is chosen, and whether just one is. */
static Chosen count_tiles(Circuit *circuit, Pair cells) {
    Scope *scope = scope_open(circuit->scope);
    const Levels *levels = &circuit->levels;
    Ints starts = {0};
    FOR_EACH (Case *, tile, circuit->tracks->tiling->cases[cells.first]) {
        int first = INT_MAX;
        FOR_EACH (const int, cell, (*tile)->cells)
            first = min_int(first, levels->of_sites[*cell]);
        PUSH(scope, starts, first + 1);
    }
    sort_distinct(&starts);
    Chosen later = {TRUE_DIAGRAM, FALSE_DIAGRAM};
    for (int i = starts.count - 1; i >= 0; i--) {
        const int level = starts.items[i], arity = levels->arities[level];
        int *none = new_filled_ints(scope, arity, later.none);
        int *one = new_filled_ints(scope, arity, later.one);
        for (int choice = 1; choice < arity; choice++) {
            const Ints own = levels->tiles[level].items[choice - 1]->cells;
            if (has_int(own, cells.first) && has_int(own, cells.second)) {
                none[choice] = FALSE_DIAGRAM;
                one[choice] = later.none;
            }
        }
        later = (Chosen){diagram_branch(&circuit->diagrams, level, none),
                         diagram_branch(&circuit->diagrams, level, one)};
    }
    scope_close(scope);
    return later;
}

void add_tiling(Circuit *circuit) {
    static const int border = 1;
    const Model *model = circuit->formula->model;
    const Levels *levels = &circuit->levels;
    for (int cell = 0; cell < model->cell_count && !is_too_large(circuit); cell++) {
        check_stop(circuit->scope);
        if (site_given(model, cell) != HOLE) {
            const int is_covered = count_tiles(circuit, (Pair){cell, cell}).one;
            PUSH(circuit->scope, circuit->required, is_covered);
        }
    }
    for (int site = model->geometry.borders.first; site < model->geometry.borders.second; site++) {
        const int level = levels->of_sites[site];
        if (levels->arities[level] == 1 || is_too_large(circuit))
            continue;
        if (!circuit->is_read[level]) {
            levels->arities[level] = 1;
            levels->symbols[level] = &border;
            continue;
        }
        const Chosen across = count_tiles(circuit, edge_cells(&model->geometry, site));
        const int is_there = literal_diagram(circuit, site_literal(circuit->formula, site, border));
        const int agrees = diagram_if(&circuit->diagrams, is_there, across.none, across.one);
        PUSH(circuit->scope, circuit->required, agrees);
    }
}
