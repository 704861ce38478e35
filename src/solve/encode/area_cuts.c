/* Bounds on areas as lazy clauses, with no variables of their own. No weight is negative, so an
 * area that has too much has a joined part that already does, and no solution holds all of that.
 * One that has too little must take some cell of its boundary, or lose its root. */
#include "solve/encode/area_cuts.h"

#include "formula/areas/fact.h"
#include "formula/network.h"

typedef struct {
    AreaFacts facts;
    Network grid;
    int symbol_count;
    const int *literals; /* for each cell and symbol */
} LazyAreas;

typedef struct {
    const LazyAreas *areas;
    const bool *values;
    Cnf *cuts;
    const AreaFact **visitors; /* of each cell */
    Ints inside, boundary;
} Flood;

static int holds(const LazyAreas *areas, int cell, int symbol) {
    return areas->literals[cell * areas->symbol_count + symbol];
}

static long long weight_of(const AreaFact *fact, int cell) {
    return fact->weights->operands[cell]->range.least;
}

/* Lists the cells of the area and the literals of its boundary, until the sum settles whether it
 * is within the bounds. */
static long long flood_area(Flood *flood, const AreaFact *fact) {
    Scope *scope = flood->cuts->scope;
    long long sum = weight_of(fact, fact->cell);
    const long long enough = fact->is_limit ? fact->bounds.most + 1 : fact->bounds.least;
    flood->inside.count = flood->boundary.count = 0;
    flood->visitors[fact->cell] = fact;
    PUSH(scope, flood->inside, fact->cell);
    for (int i = 0; i < flood->inside.count && sum < enough; i++)
        FOR_NEIGHBOURS (other, &flood->areas->grid, flood->inside.items[i]) {
            if (flood->visitors[*other] == fact || sum >= enough)
                continue;
            flood->visitors[*other] = fact;
            const int literal = holds(flood->areas, *other, fact->symbol);
            if (literal_holds(flood->values, literal)) {
                sum += weight_of(fact, *other);
                PUSH(scope, flood->inside, *other);
            } else {
                PUSH(scope, flood->boundary, literal);
            }
        }
    return sum;
}

static void cut_if_broken(Flood *flood, const AreaFact *fact) {
    check_stop_at(flood->cuts->scope, fact - flood->areas->facts.items);
    const long long sum = flood_area(flood, fact);
    if (sum > fact->bounds.most) {
        FOR_EACH (int, cell, flood->inside)
            *cell = -holds(flood->areas, *cell, fact->symbol);
        cnf_add(flood->cuts, flood->inside.items, flood->inside.count);
    } else if (sum < fact->bounds.least) {
        PUSH(flood->cuts->scope, flood->boundary, -holds(flood->areas, fact->cell, fact->symbol));
        cnf_add(flood->cuts, flood->boundary.items, flood->boundary.count);
    }
}

static void find_cuts(const void *data, const bool *values, Cnf *cuts) {
    const LazyAreas *areas = data;
    Flood flood = {areas, values, cuts, NEW_ARRAY(cuts->scope, const AreaFact *, areas->grid.count),
                   {0},   {0}};
    FOR_EACH (const AreaFact, fact, areas->facts)
        if (literal_holds(values, holds(areas, fact->cell, fact->symbol)))
            cut_if_broken(&flood, fact);
}

static void forbid_lone_cell(Cnf *cnf, const LazyAreas *areas, const AreaFact *fact) {
    int clause[1 + DIRECTIONS] = {-holds(areas, fact->cell, fact->symbol)}, length = 1;
    FOR_NEIGHBOURS (other, &areas->grid, fact->cell)
        clause[length++] = holds(areas, *other, fact->symbol);
    cnf_add(cnf, clause, length);
}

void encode_area_facts(Encoding *encoding, const Primitive *primitive) {
    const Model *model = encoding->model;
    Cnf *cnf = encoding->cnf;
    const int symbol_count = model->symbols.count;
    int *literals = NEW_ARRAY(cnf->scope, int, model->cell_count *symbol_count);
    for (int place = 0; place < model->cell_count * symbol_count; place++)
        literals[place] = cell_literal(encoding, place / symbol_count, place % symbol_count);
    LazyAreas *areas = NEW(cnf->scope, LazyAreas);
    *areas = (LazyAreas){*primitive->facts, network_of_cells(cnf->scope, &model->geometry),
                         symbol_count, literals};
    FOR_EACH (const AreaFact, fact, areas->facts)
        if (weight_of(fact, fact->cell) < fact->bounds.least)
            forbid_lone_cell(cnf, areas, fact);
    PUSH(cnf->scope, cnf->lazy, (LazyClauses){find_cuts, areas});
}
