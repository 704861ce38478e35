#include "formula/graph/connection.h"

#include <stdlib.h>

/* Clauses on a vertex's edges grow with the cube of their number. */
enum { MOST_LISTED_EDGES = 8, SHORT_CYCLE = 4 };

static void add_graph(Lowering *lowering, PrimitiveKind kind, const Graph *graph, int guard) {
    add_primitive(lowering, (Primitive){.kind = kind, .guard = guard, .graph = graph},
                  graph->vertex_count + graph->edges.count);
}

void link_cells(Lowering *lowering, Graph *graph, Pair cells, int condition) {
    const int one = graph->vertices[cells.first], other = graph->vertices[cells.second];
    if (one == FALSE_LITERAL || other == FALSE_LITERAL)
        return;
    const int literal = condition == TRUE_LITERAL
                            ? condition
                            : define_and(lowering, LITERALS(condition, one, other));
    if (literal != FALSE_LITERAL)
        PUSH(lowering->scope, graph->edges,
             (GraphEdge){cells.first, cells.second, literal, NO_SITE});
}

void require_connected_cells(Lowering *lowering, const int *literals, int guard) {
    static const Direction forwards[] = {DIRECTION_RIGHT, DIRECTION_DOWN};
    const Model *model = lowering->model;
    Graph *graph = NEW(lowering->scope, Graph);
    *graph = (Graph){model->cell_count, literals, .is_orthogonal = true};
    RESERVE(lowering->scope, graph->edges, 2 * model->cell_count);
    for (int cell = 0; cell < model->cell_count; cell++)
        for (int way = 0; way < COUNT_OF(forwards); way++) {
            const int other = cell_beside(&model->geometry, cell, forwards[way]);
            if (other != NO_SITE)
                link_cells(lowering, graph, (Pair){cell, other}, TRUE_LITERAL);
        }
    require_connected(lowering, graph, guard);
}

void require_connected(Lowering *lowering, Graph *graph, int guard) {
    add_graph(lowering, PRIMITIVE_CONNECTED, graph, guard);
}

static int by_first_point(const void *a, const void *b) {
    const GraphEdge *one = a, *other = b;
    return one->from != other->from ? one->from - other->from : one->site - other->site;
}

static int line_literal(const Formula *formula, int site) {
    const bool has_room = site != NO_SITE && site_given(formula->model, site) != HOLE;
    return has_room ? -site_literal(formula, site, 0) : FALSE_LITERAL;
}

static int define_junction(Lowering *lowering, int cell) {
    int lines[DIRECTIONS];
    for (int side = 0; side < DIRECTIONS; side++)
        lines[side] =
            line_literal(lowering->formula, edge_of_cell(&lowering->model->geometry, cell, side));
    const int down = define_or(lowering, &lines[DIRECTION_UP], 2);
    const int across = define_or(lowering, &lines[DIRECTION_LEFT], 2);
    const int crosses = define_and(lowering, lines, DIRECTIONS);
    return define_and(lowering, LITERALS(down, across, -crosses));
}

Graph *graph_of_lines(Lowering *lowering) {
    const Geometry *geometry = &lowering->model->geometry;
    const int points = count_points(geometry);
    Graph *graph = NEW(lowering->scope, Graph);
    graph->vertex_count = geometry->lines_cross ? 2 * points : points;
    for (int edge = geometry->lines.first; edge < geometry->lines.second; edge++) {
        const Pair ends = edge_points(geometry, edge);
        const int literal = line_literal(lowering->formula, edge);
        if (literal != FALSE_LITERAL)
            PUSH(lowering->scope, graph->edges,
                 (GraphEdge){ends.first, ends.second, literal, edge});
    }
    for (int cell = 0; geometry->lines_cross && cell < points; cell++) {
        const int literal = define_junction(lowering, cell);
        if (literal != FALSE_LITERAL)
            PUSH(lowering->scope, graph->edges, (GraphEdge){cell, points + cell, literal, NO_SITE});
    }
    if (graph->edges.count > 0)
        qsort(graph->edges.items, (size_t)graph->edges.count, sizeof(GraphEdge), by_first_point);
    FOR_EACH (GraphEdge, edge, graph->edges)
        if (geometry->lines_cross && edge->site != NO_SITE &&
            site_layer(geometry, edge->site)->step.rows) {
            edge->from += points;
            edge->to += points;
        }
    return graph;
}

static void require_none_or_two(Lowering *lowering, int *lines, int count, int guard) {
    if (count > MOST_LISTED_EDGES)
        require_count(lowering, guard, lines, count, (Range){0, 2});
    for (int i = 0; i < count; i++) {
        lines[i] = -lines[i];
        require_clause(lowering, guard, lines, count);
        lines[i] = -lines[i];
        for (int j = 0; j < i && count <= MOST_LISTED_EDGES; j++)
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
    FOR_EACH (const GraphEdge, edge, graph->edges)
        for (int many = 2; many <= lowering->model->geometry.most_lines; many++)
            require_clause(lowering, guard,
                           LITERALS(-site_literal(lowering->formula, edge->site, many)));
    graph->is_loop = true;
    require_connected(lowering, graph, guard);
}

typedef struct {
    Lowering *lowering;
    const Graph *graph;
    Network incidence;
    PrimitiveKind kind;
    int guard;
    int edges[SHORT_CYCLE]; /* of a path; the first is the least */
} CycleLister;

static void forbid_cycle(const CycleLister *lister, int length) {
    int clause[SHORT_CYCLE] = {0};
    for (int i = 0; i < length; i++)
        clause[i] = -lister->graph->edges.items[lister->edges[i]].literal;
    if (lister->kind == PRIMITIVE_ACYCLIC)
        require_clause(lister->lowering, lister->guard, clause, length);
    for (int i = 0; i < length && lister->kind == PRIMITIVE_PIECES; i++) {
        clause[i] = -clause[i];
        require_clause(lister->lowering, lister->guard, clause, length);
        clause[i] = -clause[i];
    }
}

static void extend_path(CycleLister *lister, int length, int vertex) {
    const GraphEdge *edges = lister->graph->edges.items;
    const int node = lister->graph->edges.count + vertex, *starts = lister->incidence.starts;
    if (vertex == edges[lister->edges[0]].from) {
        forbid_cycle(lister, length);
        return;
    }
    if (length == SHORT_CYCLE || starts[node + 1] - starts[node] > MOST_LISTED_EDGES)
        return;
    FOR_NEIGHBOURS (edge, &lister->incidence, node)
        if (*edge > lister->edges[0] && !has_int((Ints){lister->edges, length, length}, *edge)) {
            lister->edges[length] = *edge;
            extend_path(lister, length + 1, edges[*edge].from ^ edges[*edge].to ^ vertex);
        }
}

/* The short cycles get their clauses at once. */
static void require_of_cycles(Lowering *lowering, PrimitiveKind kind, Graph *graph, int guard) {
    const int first = lowering->formula->primitives.count;
    Scope *scratch = scope_open(lowering->scope);
    CycleLister lister = {lowering, graph, network_of_incidence(scratch, graph), kind, guard, {0}};
    for (int edge = 0; edge < graph->edges.count; edge++) {
        lister.edges[0] = edge;
        extend_path(&lister, 1, graph->edges.items[edge].to);
    }
    scope_close(scratch);
    graph->short_cycles = lowering->formula->primitives.count - first;
    add_graph(lowering, kind, graph, guard);
}

void require_acyclic(Lowering *lowering, Graph *graph, int guard) {
    int kept = 0;
    FOR_EACH (GraphEdge, edge, graph->edges) {
        if (graph->vertices && edge->literal == TRUE_LITERAL)
            edge->literal = define_and(
                lowering, LITERALS(graph->vertices[edge->from], graph->vertices[edge->to]));
        if (edge->literal != FALSE_LITERAL)
            graph->edges.items[kept++] = *edge;
    }
    graph->edges.count = kept;
    graph->vertices = NULL;
    require_of_cycles(lowering, PRIMITIVE_ACYCLIC, graph, guard);
}

void require_pieces(Lowering *lowering, int guard) {
    const Model *model = lowering->model;
    Graph *graph = NEW(lowering->scope, Graph);
    graph->vertex_count = model->cell_count;
    for (int site = model->geometry.borders.first; site < model->geometry.borders.second; site++) {
        const Pair cells = edge_cells(&model->geometry, site);
        if (site_given(model, site) != HOLE)
            PUSH(lowering->scope, graph->edges,
                 (GraphEdge){cells.first, cells.second, site_literal(lowering->formula, site, 0),
                             site});
    }
    require_of_cycles(lowering, PRIMITIVE_PIECES, graph, guard);
}
