#include "reason/generate/draft.h"

#include <string.h>

/* A wish for a site that takes more decisions to grant is not worth it. */
enum { WISH_DECISIONS = 2000, LINE_PERCENT = 60, LARGEST_PIECE = 7 };
enum { EDGES_PER_ANCHOR = 8, CELLS_PER_ANCHOR = 2 };

Oracle *oracle_new(Scope *scope, const Model *model, int decision_limit) {
    Encoding *encoding = encode(scope, model, &(EncodeOptions){0});
    Oracle *oracle = NEW(scope, Oracle);
    *oracle = (Oracle){scope, model, encoding, incremental_new(encoding),
                       .decision_limit = decision_limit};
    return oracle;
}

/* The latest solution always agrees with the cells that are fixed, so some symbol will do. */
static void fix_cell(Oracle *oracle, int cell, const int *symbols, int shunned) {
    int chosen = shunned;
    const int count = site_symbol_count(&oracle->model->geometry, cell);
    const int limit = cell < oracle->model->cell_count ? oracle->decision_limit : WISH_DECISIONS;
    for (int i = 0; i < count && chosen == shunned; i++) {
        const int literal = cell_literal(oracle->encoding, cell, symbols[i]);
        if (symbols[i] != shunned &&
            (oracle->solver->grid[cell] == symbols[i] ||
             incremental_solve(oracle->solver, &literal, 1, limit) == SAT_SATISFIABLE))
            chosen = symbols[i];
    }
    CLAUSE(oracle->encoding->cnf, cell_literal(oracle->encoding, cell, chosen));
}

/* For a site that holds 0 or 1. */
static void wish_for(Oracle *oracle, int site, int wish) {
    const int *latest = oracle->solver->grid;
    if (latest[site] == HOLE)
        return;
    const int literal = cell_literal(oracle->encoding, site, wish);
    if (latest[site] != wish)
        incremental_solve(oracle->solver, &literal, 1, WISH_DECISIONS);
    CLAUSE(oracle->encoding->cnf, latest[site] == wish ? literal : -literal);
}

/* Scattered anchors come first, or a loop would close after a few steps. */
static void fix_lines(Oracle *oracle, Random *random, bool *is_fixed) {
    const Model *model = oracle->model;
    for (int edge = model->geometry.lines.first; edge < model->geometry.lines.second; edge++)
        if (random_below(random, EDGES_PER_ANCHOR) == 0)
            wish_for(oracle, edge, 1);
    for (int side = 0; side < DIRECTIONS * model->cell_count && model->geometry.most_lines == 1;
         side++) {
        const int edge = edge_of_cell(&model->geometry, side / DIRECTIONS, side % DIRECTIONS);
        if (edge == NO_SITE || is_fixed[edge])
            continue;
        is_fixed[edge] = true;
        wish_for(oracle, edge, random_below(random, 100) < LINE_PERCENT);
    }
}

/* A clue in a piece of one cell gives itself away. */
static void join_clues(Oracle *oracle, Random *random) {
    const Model *model = oracle->model;
    FOR_EACH (const Clue, clue, model->puzzle->clues) {
        const int first = random_below(random, DIRECTIONS);
        bool is_joined = model->clue_kinds.items[clue->kind].placement != ON_CELL;
        for (int i = 0; i < DIRECTIONS && !is_joined; i++) {
            const int border =
                border_of_cell(&model->geometry, clue->place, (first + i) % DIRECTIONS);
            if (border == NO_SITE)
                continue;
            wish_for(oracle, border, 0);
            is_joined = oracle->solver->grid[border] == 0;
        }
    }
}

/* A piece takes in its neighbours in random order until it has a size that was drawn for it, and is
 * then closed where the rules allow. Borders that are drawn one by one would leave vast pieces. */
static void fix_piece(Oracle *oracle, Random *random, int start, bool *is_taken) {
    const Geometry *geometry = &oracle->model->geometry;
    const int drawn = random_below(random, LARGEST_PIECE);
    const int wanted = 1 + min_int(drawn, random_below(random, LARGEST_PIECE));
    Ints sides = {0};
    for (int cell = start, size = 0; cell != NO_SITE || sides.count > 0;) {
        if (cell != NO_SITE) {
            is_taken[cell] = true;
            size++;
            for (int way = 0; way < DIRECTIONS; way++)
                PUSH(oracle->scope, sides, DIRECTIONS * cell + way);
        }
        int *picked = &sides.items[random_below(random, sides.count)];
        const int side = *picked;
        *picked = sides.items[--sides.count];
        const int border = border_of_cell(geometry, side / DIRECTIONS, side % DIRECTIONS);
        cell = border == NO_SITE ? NO_SITE
                                 : cell_beside(geometry, side / DIRECTIONS, side % DIRECTIONS);
        if (cell != NO_SITE && !is_taken[cell])
            wish_for(oracle, border, size >= wanted);
        if (cell != NO_SITE && (is_taken[cell] || oracle->solver->grid[border] != 0))
            cell = NO_SITE;
    }
}

static void fix_pieces(Oracle *oracle, Random *random) {
    bool *is_taken = NEW_ARRAY(oracle->scope, bool, oracle->model->cell_count);
    join_clues(oracle, random);
    for (int cell = 0; cell < oracle->model->cell_count; cell++)
        if (!is_taken[cell])
            fix_piece(oracle, random, cell, is_taken);
}

static void fix_other_edges(Oracle *oracle, Random *random, const bool *is_fixed) {
    const Model *model = oracle->model;
    Ints edges = {0};
    for (int edge = model->cell_count; edge < model->site_count; edge++)
        if (!is_fixed[edge] && site_given(model, edge) != HOLE &&
            site_layer(&model->geometry, edge)->kind != LAYER_BORDERS)
            PUSH(oracle->scope, edges, edge);
    random_shuffle(random, edges.items, edges.count);
    FOR_EACH (const int, edge, edges)
        fix_cell(
            oracle, *edge,
            shuffled_numbers(oracle->scope, random, site_symbol_count(&model->geometry, *edge)),
            UNDECIDED);
}

/* Row by row, since cells scattered over the whole grid make the hardest completion problems. */
static void fix_cells(Oracle *oracle, Random *random, Bias bias) {
    const Model *model = oracle->model;
    int *columns = shuffled_numbers(oracle->scope, random, model->width);
    int *symbols = shuffled_numbers(oracle->scope, random, model->symbols.count);
    for (int row = 0; row < model->height; row++) {
        random_shuffle(random, columns, model->width);
        for (int i = 0; i < model->width; i++) {
            const int cell = row * model->width + columns[i];
            random_shuffle(random, symbols, model->symbols.count);
            if (bias.percent && model->symbols.count == 2)
                wish_for(oracle, cell, random_below(random, 100) < bias.percent);
            else if (site_given(model, cell) != HOLE)
                fix_cell(oracle, cell, symbols, bias.shunned);
        }
    }
}

SatResult oracle_pick_solution(Oracle *oracle, Random *random, Bias bias, int *grid) {
    const Model *model = oracle->model;
    const SatResult result = incremental_solve(oracle->solver, NULL, 0, oracle->decision_limit);
    if (result != SAT_SATISFIABLE)
        return result;
    bool *is_fixed = NEW_ARRAY(oracle->scope, bool, model->site_count);
    /* Lines that came first would leave few cells to shade. */
    const bool has_lines = model->geometry.edges != EDGES_NONE;
    for (int cell = 0; cell < model->cell_count && has_lines && model->symbols.count == 2; cell++)
        if (model->geometry.has_symbols && random_below(random, CELLS_PER_ANCHOR) == 0)
            wish_for(oracle, cell, 1);
    fix_lines(oracle, random, is_fixed);
    if (model->geometry.has_pieces)
        fix_pieces(oracle, random);
    fix_other_edges(oracle, random, is_fixed);
    if (model->geometry.has_symbols)
        fix_cells(oracle, random, bias);
    memcpy(grid, oracle->solver->grid, (size_t)model->site_count * sizeof *grid);
    return result;
}

static void assume_givens(Oracle *oracle, Givens givens) {
    oracle->literals.count = 0;
    FOR_EACH (const int, literal, oracle->standing)
        PUSH(oracle->scope, oracle->literals, *literal);
    for (int site = 0; site < oracle->model->site_count; site++)
        if (givens.given[site])
            PUSH(oracle->scope, oracle->literals,
                 cell_literal(oracle->encoding, site, givens.solution[site]));
}

SatResult oracle_ask(Oracle *oracle, Givens givens, int cell, int symbol) {
    assume_givens(oracle, givens);
    PUSH(oracle->scope, oracle->literals,
         (symbol == givens.solution[cell] ? -1 : 1) * cell_literal(oracle->encoding, cell, symbol));
    return incremental_solve(oracle->solver, oracle->literals.items, oracle->literals.count,
                             oracle->decision_limit);
}

bool oracle_find_doubtful(Oracle *oracle, Givens givens, Ints *sites) {
    const Model *model = oracle->model;
    int *backbone = new_filled_ints(oracle->scope, model->site_count, UNDECIDED);
    for (int site = 0; site < model->site_count; site++)
        if (!givens.given[site])
            backbone[site] = givens.solution[site];
    assume_givens(oracle, givens);
    const bool is_complete =
        narrow_to_backbone(oracle->solver, oracle->literals.items, oracle->literals.count, backbone,
                           oracle->decision_limit);
    sites->count = 0;
    for (int site = 0; site < model->site_count; site++)
        if (!givens.given[site] && backbone[site] != givens.solution[site])
            sites->items[sites->count++] = site;
    scope_release(oracle->scope, backbone, (size_t)model->site_count * sizeof *backbone);
    return is_complete;
}

void prefer_solution(IncrementalSolver *solver, const int *solution) {
    for (int site = 0; site < solver->encoding->model->site_count; site++)
        if (solution[site] != HOLE)
            solver_prefer(solver->picosat, cell_literal(solver->encoding, site, solution[site]));
}

void forbid_solution(IncrementalSolver *solver, const int *solution) {
    Encoding *encoding = solver->encoding;
    Ints clause = {0};
    prefer_solution(solver, solution);
    for (int site = 0; site < encoding->model->site_count; site++)
        if (solution[site] != HOLE)
            PUSH(encoding->cnf->scope, clause, -cell_literal(encoding, site, solution[site]));
    cnf_add(encoding->cnf, clause.items, clause.count);
}
