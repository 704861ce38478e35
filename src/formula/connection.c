#include "formula/connection.h"

static void add_graph(Lowering *lowering, const Graph *graph, int guard) {
    add_primitive(lowering,
                  (Primitive){.kind = PRIMITIVE_CONNECTED, .guard = guard, .graph = graph},
                  graph->vertex_count + graph->edges.count);
}

void require_connected_cells(Lowering *lowering, const int *literals, int guard) {
    static const Direction forwards[] = {DIRECTION_RIGHT, DIRECTION_DOWN};
    const Model *model = lowering->model;
    Graph *graph = NEW(lowering->scope, Graph);
    *graph = (Graph){.vertex_count = model->cell_count, .vertices = literals};
    RESERVE(lowering->scope, graph->edges, 2 * model->cell_count);
    for (int cell = 0; cell < model->cell_count; cell++)
        for (int way = 0; way < COUNT_OF(forwards) && literals[cell] != FALSE_LITERAL; way++) {
            const int other = cell_beside(&model->geometry, cell, forwards[way]);
            if (other != NO_SITE && literals[other] != FALSE_LITERAL)
                PUSH(lowering->scope, graph->edges, (GraphEdge){cell, other, TRUE_LITERAL});
        }
    add_graph(lowering, graph, guard);
}

/* The edges are in the order of their first points. */
static Graph *graph_of_lines(Lowering *lowering) {
    const Model *model = lowering->model;
    Graph *graph = NEW(lowering->scope, Graph);
    graph->vertex_count = count_points(&model->geometry);
    GraphEdge(*leaving)[2] =
        scope_allocate(lowering->scope, (size_t)graph->vertex_count, sizeof *leaving);
    for (int edge = model->cell_count; edge < model->site_count; edge++) {
        const Pair ends = edge_points(&model->geometry, edge);
        leaving[ends.first][leaving[ends.first][0].literal != 0] =
            (GraphEdge){ends.first, ends.second, site_literal(lowering->formula, edge, 1)};
    }
    for (int point = 0; point < graph->vertex_count; point++)
        for (const GraphEdge *edge = leaving[point]; edge < leaving[point] + 2; edge++)
            if (edge->literal != 0 && edge->literal != FALSE_LITERAL)
                PUSH(lowering->scope, graph->edges, *edge);
    return graph;
}

void require_connected_lines(Lowering *lowering, int guard) {
    add_graph(lowering, graph_of_lines(lowering), guard);
}

typedef struct {
    int count, lines[DIRECTIONS];
} Point;

static void require_none_or_two(Lowering *lowering, Point point, int guard) {
    const int *lines = point.lines;
    for (int i = 0; i < point.count; i++) {
        Point alone = point;
        alone.lines[i] = -lines[i];
        require_clause(lowering, guard, alone.lines, alone.count);
        for (int j = 0; j < i; j++)
            for (int k = 0; k < j; k++)
                require_clause(lowering, guard, LITERALS(-lines[i], -lines[j], -lines[k]));
    }
}

void require_loop(Lowering *lowering, int guard) {
    Graph *graph = graph_of_lines(lowering);
    Point *points = NEW_ARRAY(lowering->scope, Point, graph->vertex_count);
    Ints lines = {0};
    FOR_EACH (const GraphEdge, edge, graph->edges) {
        points[edge->from].lines[points[edge->from].count++] = edge->literal;
        points[edge->to].lines[points[edge->to].count++] = edge->literal;
        PUSH(lowering->scope, lines, edge->literal);
    }
    for (int point = 0; point < graph->vertex_count; point++)
        require_none_or_two(lowering, points[point], guard);
    require_clause(lowering, guard, lines.items, lines.count);
    graph->is_loop = true;
    add_graph(lowering, graph, guard);
}
