#include "formula/graph/connection.h"

#include <stdlib.h>

static void add_graph(Lowering *lowering, const Graph *graph, int guard) {
    add_primitive(lowering,
                  (Primitive){.kind = PRIMITIVE_CONNECTED, .guard = guard, .graph = graph},
                  graph->vertex_count + graph->edges.count);
}

void require_connected_cells(Lowering *lowering, const int *literals, int guard) {
    static const Direction forwards[] = {DIRECTION_RIGHT, DIRECTION_DOWN};
    const Model *model = lowering->model;
    Graph *graph = NEW(lowering->scope, Graph);
    *graph = (Graph){model->cell_count, literals, .is_orthogonal = true};
    RESERVE(lowering->scope, graph->edges, 2 * model->cell_count);
    for (int cell = 0; cell < model->cell_count; cell++)
        for (int way = 0; way < COUNT_OF(forwards) && literals[cell] != FALSE_LITERAL; way++) {
            const int other = cell_beside(&model->geometry, cell, forwards[way]);
            if (other != NO_SITE && literals[other] != FALSE_LITERAL)
                PUSH(lowering->scope, graph->edges,
                     (GraphEdge){cell, other, TRUE_LITERAL, NO_SITE});
        }
    add_graph(lowering, graph, guard);
}

static int by_first_point(const void *a, const void *b) {
    const GraphEdge *one = a, *other = b;
    return one->from != other->from ? one->from - other->from : one->site - other->site;
}

static Graph *graph_of_lines(Lowering *lowering) {
    const Model *model = lowering->model;
    Graph *graph = NEW(lowering->scope, Graph);
    graph->vertex_count = count_points(&model->geometry);
    for (int edge = model->geometry.lines.first; edge < model->geometry.lines.second; edge++) {
        const Pair ends = edge_points(&model->geometry, edge);
        const int literal = site_literal(lowering->formula, edge, 1);
        if (literal != FALSE_LITERAL)
            PUSH(lowering->scope, graph->edges,
                 (GraphEdge){ends.first, ends.second, literal, edge});
    }
    if (graph->edges.count > 0)
        qsort(graph->edges.items, (size_t)graph->edges.count, sizeof(GraphEdge), by_first_point);
    return graph;
}

void require_connected_lines(Lowering *lowering, int guard) {
    add_graph(lowering, graph_of_lines(lowering), guard);
}

static void require_none_or_two(Lowering *lowering, int *lines, int count, int guard) {
    for (int i = 0; i < count; i++) {
        lines[i] = -lines[i];
        require_clause(lowering, guard, lines, count);
        lines[i] = -lines[i];
        for (int j = 0; j < i; j++)
            for (int k = 0; k < j; k++)
                require_clause(lowering, guard, LITERALS(-lines[i], -lines[j], -lines[k]));
    }
}

void require_loop(Lowering *lowering, int guard) {
    Graph *graph = graph_of_lines(lowering);
    Scope *scratch = scope_open(lowering->scope);
    const Network incidence = network_of_incidence(scratch, graph);
    Ints lines = {0};
    for (int point = graph->edges.count; point < incidence.count; point++) {
        FOR_NEIGHBOURS (edge, &incidence, point)
            PUSH(scratch, lines, graph->edges.items[*edge].literal);
        require_none_or_two(lowering, lines.items, lines.count, guard);
        lines.count = 0;
    }
    FOR_EACH (const GraphEdge, edge, graph->edges)
        PUSH(scratch, lines, edge->literal);
    require_clause(lowering, guard, lines.items, lines.count);
    scope_close(scratch);
    graph->is_loop = true;
    add_graph(lowering, graph, guard);
}
