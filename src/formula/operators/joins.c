#include "formula/operators/joins.h"

#include <stdlib.h>

static int compare_links(const void *a, const void *b) {
    const Pair one = ((const CellLink *)a)->cells, other = ((const CellLink *)b)->cells;
    return one.first != other.first ? one.first - other.first : one.second - other.second;
}

static bool is_never(const Term *condition) {
    return condition->range.most == 0;
}

const Term *term_of_links(Terms *terms, const Operator *op, const Term *const *conditions,
                          const CellLink *links, int link_count) {
    Scope *scope = scope_open(terms_scope(terms));
    CellLink *sorted = NEW_ARRAY(scope, CellLink, link_count + 1);
    int count = 0;
    for (int i = 0; i < link_count; i++) {
        const int a = links[i].cells.first, b = links[i].cells.second;
        if (a != b && !is_never(conditions[a]) && !is_never(conditions[b]) &&
            !is_never(links[i].condition))
            sorted[count++] = (CellLink){{min_int(a, b), max_int(a, b)}, links[i].condition};
    }
    qsort(sorted, (size_t)count, sizeof *sorted, compare_links);
    TermList operands = {0}, ways = {0};
    VECTOR(long long) cells = {0};
    for (int cell = 0; cell < terms_model(terms)->cell_count; cell++)
        PUSH(scope, operands, conditions[cell]);
    for (int i = 0; i < count; i++) {
        PUSH(scope, ways, sorted[i].condition);
        if (i + 1 < count && compare_links(&sorted[i], &sorted[i + 1]) == 0)
            continue;
        PUSH(scope, operands, term_or(terms, ways.items, ways.count));
        PUSH(scope, cells, sorted[i].cells.first);
        PUSH(scope, cells, sorted[i].cells.second);
        ways.count = 0;
    }
    const Term *term = term_make(
        terms, (Term){op, operands.count, cells.count, operands.items, .constants = cells.items});
    scope_close(scope);
    return term;
}

static int count_links(const Term *term) {
    return term->constant_count / 2;
}

static CellLink link_of(const Term *term, int link) {
    const long long *cells = &term->constants[2 * link];
    return (CellLink){{(int)cells[0], (int)cells[1]},
                      term->operands[term->operand_count - count_links(term) + link]};
}

const Term *image_of_links(const Mover *mover, const Term *term, const Term **operands) {
    const int *images = mover->motion->images;
    const int link_count = count_links(term), cell_count = term->operand_count - link_count;
    const Term **conditions = NEW_ARRAY(mover->scope, const Term *, cell_count);
    CellLink *links = NEW_ARRAY(mover->scope, CellLink, link_count);
    for (int cell = 0; cell < cell_count; cell++)
        conditions[images[cell]] = operands[cell];
    for (int i = 0; i < link_count; i++) {
        const Pair cells = link_of(term, i).cells;
        links[i] =
            (CellLink){{images[cells.first], images[cells.second]}, operands[cell_count + i]};
    }
    return term_of_links(mover->terms, term->op, conditions, links, link_count);
}

Graph *lower_links(Lowering *lowering, const Term *term) {
    const int cell_count = lowering->model->cell_count;
    int *literals = NEW_ARRAY(lowering->scope, int, cell_count);
    for (int cell = 0; cell < cell_count; cell++)
        literals[cell] = lower_condition(lowering, term->operands[cell]);
    Graph *graph = NEW(lowering->scope, Graph);
    *graph = (Graph){cell_count, .vertices = literals};
    for (int i = 0; i < count_links(term); i++) {
        const CellLink link = link_of(term, i);
        link_cells(lowering, graph, link.cells, lower_condition(lowering, link.condition));
    }
    return graph;
}

static Range both(Range one, Range other) {
    return (Range){one.least && other.least, one.most && other.most};
}

JoinGraph joins_of_links(Scope *scope, Evaluation *evaluation, const Term *term) {
    JoinGraph graph = {.vertex_count = evaluation->model->cell_count};
    RESERVE(scope, graph.joins, count_links(term));
    for (int i = 0; i < count_links(term); i++) {
        const CellLink link = link_of(term, i);
        const Range ends = both(evaluate_term(evaluation, term->operands[link.cells.first]),
                                evaluate_term(evaluation, term->operands[link.cells.second]));
        PUSH(scope, graph.joins,
             (Join){link.cells, both(ends, evaluate_term(evaluation, link.condition)), NO_SITE});
    }
    return graph;
}

/* Lines of both kinds meet at a point, unless there are four. */
static void add_junctions(Scope *scope, JoinGraph *graph, int points) {
    Range *counts = NEW_ARRAY(scope, Range, graph->vertex_count);
    FOR_EACH (const Join, line, graph->joins)
        for (int end = 0; end < 2; end++) {
            Range *count = &counts[end ? line->ends.second : line->ends.first];
            *count =
                (Range){count->least + line->is_there.least, count->most + line->is_there.most};
        }
    for (int point = 0; point < points; point++) {
        const Range across = counts[point], down = counts[points + point];
        const Range are_few = {across.most + down.most < 4, across.least + down.least < 4};
        PUSH(scope, graph->joins,
             (Join){{point, points + point}, both(both(across, down), are_few), NO_SITE});
    }
}

JoinGraph joins_of_lines(Scope *scope, const Evaluation *evaluation) {
    const Geometry *geometry = &evaluation->model->geometry;
    const int points = count_points(geometry);
    JoinGraph graph = {.vertex_count = geometry->lines_cross ? 2 * points : points};
    RESERVE(scope, graph.joins, geometry->lines.second - geometry->lines.first);
    for (int site = geometry->lines.first; site < geometry->lines.second; site++) {
        const Pair ends = edge_points(geometry, site);
        const int lines = evaluate_site(evaluation, site);
        const int shift =
            geometry->lines_cross && site_layer(geometry, site)->step.rows ? points : 0;
        PUSH(scope, graph.joins,
             (Join){{ends.first + shift, ends.second + shift},
                    {lines > 0, lines > 0 || lines == UNDECIDED},
                    site});
    }
    if (geometry->lines_cross)
        add_junctions(scope, &graph, points);
    return graph;
}
