/* Cells or lines hold no cycle; and no border lies inside a piece. A partial grid breaks either
 * once what is certain joins two things that must not be joined. */
#include "base/forest.h"
#include "formula/operators/joins.h"

static bool is_decided(const JoinGraph *graph) {
    FOR_EACH (const Join, join, graph->joins)
        if (join->is_there.least != join->is_there.most)
            return false;
    return true;
}

static JoinGraph joins_of(Scope *scope, Evaluation *evaluation, const Term *term) {
    return term->operand_count > 0 ? joins_of_links(scope, evaluation, term)
                                   : joins_of_lines(scope, evaluation);
}

/* The first join that closes a cycle, or null. */
static const Join *closing_join(Scope *scope, const JoinGraph *graph) {
    int *parents = new_forest(scope, graph->vertex_count);
    FOR_EACH (const Join, join, graph->joins) {
        if (!join->is_there.least)
            continue;
        if (find_root(parents, join->ends.first) == find_root(parents, join->ends.second))
            return join;
        unite(parents, join->ends.first, join->ends.second);
    }
    return NULL;
}

static Range evaluate_acyclic(Evaluation *evaluation, const Term *term) {
    if (!evaluation->grid)
        return (Range){0, 1};
    Scope *scope = scope_open(evaluation->scope);
    const JoinGraph graph = joins_of(scope, evaluation, term);
    const bool may_hold = !closing_join(scope, &graph);
    const Range result = {may_hold && is_decided(&graph), may_hold};
    scope_close(scope);
    return result;
}

/* For each vertex, its number of joins once all dead ends are pruned. Of the last join of a vertex,
 * the other end is what is left of the sum of its neighbours. */
static int *degrees_on_cycles(Scope *scope, const JoinGraph *graph) {
    int *degrees = NEW_ARRAY(scope, int, graph->vertex_count);
    int *neighbours = NEW_ARRAY(scope, int, graph->vertex_count);
    FOR_EACH (const Join, join, graph->joins)
        if (join->is_there.least) {
            degrees[join->ends.first]++;
            degrees[join->ends.second]++;
            neighbours[join->ends.first] ^= join->ends.second;
            neighbours[join->ends.second] ^= join->ends.first;
        }
    for (int vertex = 0; vertex < graph->vertex_count; vertex++)
        for (int end = vertex; degrees[end] == 1; end = neighbours[end]) {
            degrees[end] = 0;
            degrees[neighbours[end]]--;
            neighbours[neighbours[end]] ^= end;
        }
    return degrees;
}

static void find_cycle(Evaluation *evaluation, const Term *term, int limit, Faults *faults) {
    (void)limit;
    Scope *scope = evaluation->scope;
    JoinGraph graph = joins_of(scope, evaluation, term);
    graph.joins.count = (int)(closing_join(scope, &graph) - graph.joins.items) + 1;
    const int *degrees = degrees_on_cycles(scope, &graph);
    const bool has_cells = term->operand_count > 0;
    Fault fault = {.subject = has_cells ? "the cells" : "the lines"};
    for (int cell = 0; has_cells && cell < graph.vertex_count; cell++)
        if (degrees[cell])
            PUSH(scope, fault.sites, cell);
    FOR_EACH (const Join, join, graph.joins)
        if (join->site != NO_SITE && join->is_there.least && degrees[join->ends.first] &&
            degrees[join->ends.second])
            PUSH(scope, fault.sites, join->site);
    const int first = fault.sites.items[0]; // NOLINT(*NullDereference): a cycle has a site
    fault.text = format_string(scope, "form a cycle through %s",
                               site_name(scope, &evaluation->model->geometry, first));
    PUSH(scope, *faults, fault);
}

static void lower_acyclic(Lowering *lowering, const Term *term, int guard) {
    require_acyclic(
        lowering, term->operand_count > 0 ? lower_links(lowering, term) : graph_of_lines(lowering),
        guard);
}

static const Operator acyclic_cells = {.name = "acyclic",
                                       .image = image_of_links,
                                       .evaluate = evaluate_acyclic,
                                       .find_faults = find_cycle,
                                       .require = lower_acyclic};

static const Operator acyclic_lines = {.name = "acyclic lines",
                                       .ignores_names = true,
                                       .image = image_in_place,
                                       .evaluate = evaluate_acyclic,
                                       .find_faults = find_cycle,
                                       .require = lower_acyclic};

const Term *term_acyclic_by(Terms *terms, const Term *const *conditions, const CellLink *links,
                            int link_count) {
    return term_of_links(terms, &acyclic_cells, conditions, links, link_count);
}

const Term *term_acyclic_lines(Terms *terms) {
    const long long cross = terms_model(terms)->geometry.lines_cross;
    return term_make(terms, (Term){.op = &acyclic_lines, .constant_count = 1, .constants = &cross});
}

static Ints borders_inside_pieces(Scope *scope, const Evaluation *evaluation) {
    const Geometry *geometry = &evaluation->model->geometry;
    int *parents = new_forest(scope, evaluation->model->cell_count);
    for (int site = geometry->borders.first; site < geometry->borders.second; site++)
        if (evaluate_site(evaluation, site) == 0) {
            const Pair cells = edge_cells(geometry, site);
            unite(parents, cells.first, cells.second);
        }
    Ints inside = {0};
    for (int site = geometry->borders.first; site < geometry->borders.second; site++) {
        const Pair cells = edge_cells(geometry, site);
        if (evaluate_site(evaluation, site) == 1 &&
            find_root(parents, cells.first) == find_root(parents, cells.second))
            PUSH(scope, inside, site);
    }
    return inside;
}

static Range evaluate_pieces(Evaluation *evaluation, const Term *term) {
    (void)term;
    if (!evaluation->grid)
        return (Range){0, 1};
    Scope *scope = scope_open(evaluation->scope);
    const bool may_hold = borders_inside_pieces(scope, evaluation).count == 0;
    scope_close(scope);
    const Pair borders = evaluation->model->geometry.borders;
    bool holds = may_hold;
    for (int site = borders.first; site < borders.second; site++)
        holds &= evaluate_site(evaluation, site) != UNDECIDED;
    return (Range){holds, may_hold};
}

static void find_inner_borders(Evaluation *evaluation, const Term *term, int limit,
                               Faults *faults) {
    (void)term;
    Scope *scope = evaluation->scope;
    const Ints inside = borders_inside_pieces(scope, evaluation);
    for (int i = 0; i < inside.count && faults->count < limit; i++) {
        const char *name = site_name(scope, &evaluation->model->geometry, inside.items[i]);
        PUSH(scope, *faults,
             (Fault){format_string(scope, "the border %s", name),
                     "has the same piece on both sides",
                     {&inside.items[i], 1, 1}});
    }
}

static void lower_pieces(Lowering *lowering, const Term *term, int guard) {
    (void)term;
    require_pieces(lowering, guard);
}

static const Operator pieces = {.name = "pieces",
                                .ignores_names = true,
                                .image = image_in_place,
                                .evaluate = evaluate_pieces,
                                .find_faults = find_inner_borders,
                                .require = lower_pieces};

const Term *term_pieces(Terms *terms) {
    return term_make(terms, (Term){.op = &pieces});
}
