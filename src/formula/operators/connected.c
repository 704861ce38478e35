/* Cells or lines hang together, and lines form one loop. A partial grid breaks the rule once two
 * things that are certain cannot be joined through what is still possible. */
#include "base/forest.h"
#include "formula/operators/joins.h"

enum { MOST_NAMED_PIECES = 4 };

/* Union-find over cells or points, with what is certain of them. */
typedef struct {
    Scope *scope;
    int vertex_count, *parents;
    Ints sites, places; /* the cells or lines that are certain, and a vertex of each */
    bool is_decided;
} Pieces;

static Pieces pieces_new(Scope *scope, int vertex_count) {
    return (Pieces){scope, vertex_count, new_forest(scope, vertex_count), {0}, {0}, true};
}

static void add_certain(Pieces *pieces, int site, int vertex) {
    PUSH(pieces->scope, pieces->sites, site);
    PUSH(pieces->scope, pieces->places, vertex);
}

static const Operator connected_by;

static Pieces pieces_of_cells(Scope *scope, Evaluation *evaluation, const Term *term) {
    const Model *model = evaluation->model;
    Pieces pieces = pieces_new(scope, model->cell_count);
    for (int cell = 0; cell < model->cell_count; cell++) {
        const Range holds = evaluate_term(evaluation, term->operands[cell]);
        pieces.is_decided &= holds.least == holds.most;
        if (holds.least)
            add_certain(&pieces, cell, cell);
        for (int side = 0; side < DIRECTIONS && holds.most && term->op != &connected_by; side++) {
            const int other = cell_beside(&model->geometry, cell, side);
            if (other != NO_SITE && evaluate_term(evaluation, term->operands[other]).most)
                unite(pieces.parents, cell, other);
        }
    }
    return pieces;
}

/* How many lines are drawn at each vertex, and how many more may be. */
typedef struct {
    int drawn, open;
} Degree;

static Degree *count_degrees(Scope *scope, const JoinGraph *graph) {
    Degree *degrees = NEW_ARRAY(scope, Degree, graph->vertex_count);
    FOR_EACH (const Join, join, graph->joins)
        for (int end = 0; end < 2; end++) {
            Degree *degree = &degrees[end ? join->ends.second : join->ends.first];
            degree->drawn += join->is_there.least > 0;
            degree->open += join->is_there.least < join->is_there.most;
        }
    return degrees;
}

static bool is_loop(const Term *term) {
    return term->operand_count == 0 && term->constants[0];
}

typedef struct {
    JoinGraph graph;
    const Degree *degrees; /* null but for a loop */
    Pieces pieces;
} Drawing;

/* In a loop, no further line may leave a point that has two. */
static Drawing drawing_of(Scope *scope, Evaluation *evaluation, const Term *term) {
    const bool has_cells = term->operand_count > 0;
    const JoinGraph graph =
        has_cells ? joins_of_links(scope, evaluation, term) : joins_of_lines(scope, evaluation);
    const Degree *degrees = is_loop(term) ? count_degrees(scope, &graph) : NULL;
    Pieces pieces = has_cells ? pieces_of_cells(scope, evaluation, term)
                              : pieces_new(scope, graph.vertex_count);
    FOR_EACH (const Join, join, graph.joins) {
        const Pair ends = join->ends;
        const bool has_room =
            !degrees || (degrees[ends.first].drawn < 2 && degrees[ends.second].drawn < 2);
        pieces.is_decided &= join->is_there.least == join->is_there.most;
        if (join->is_there.least && join->site != NO_SITE)
            add_certain(&pieces, join->site, ends.first);
        if (join->is_there.least || (join->is_there.most && has_room))
            unite(pieces.parents, ends.first, ends.second);
    }
    return (Drawing){graph, degrees, pieces};
}

static bool lie_apart(const Pieces *pieces) {
    FOR_EACH (const int, place, pieces->places)
        if (find_root(pieces->parents, *place) !=
            find_root(pieces->parents, pieces->places.items[0]))
            return true;
    return false;
}

static bool breaks_loop(Degree degree) {
    return degree.drawn > 2 || (degree.drawn == 1 && degree.open == 0);
}

static bool has_no_line(const JoinGraph *graph) {
    FOR_EACH (const Join, join, graph->joins)
        if (join->is_there.most)
            return false;
    return true;
}

static Range evaluate(Evaluation *evaluation, const Term *term) {
    if (!evaluation->grid)
        return (Range){0, 1};
    Scope *scope = scope_open(evaluation->scope);
    const Drawing drawing = drawing_of(scope, evaluation, term);
    bool fails = lie_apart(&drawing.pieces) || (drawing.degrees && has_no_line(&drawing.graph));
    for (int vertex = 0; drawing.degrees && vertex < drawing.graph.vertex_count; vertex++)
        fails |= breaks_loop(drawing.degrees[vertex]);
    FOR_EACH (const int, site, drawing.pieces.sites)
        fails |= drawing.degrees && evaluate_site(evaluation, *site) > 1;
    scope_close(scope);
    return (Range){!fails && drawing.pieces.is_decided, !fails};
}

/* The fault lies with every piece but the largest. */
static Fault describe_pieces(Scope *scope, const Geometry *geometry, const Pieces *pieces,
                             const char *noun) {
    int *sizes = NEW_ARRAY(scope, int, pieces->vertex_count);
    Ints firsts = {0};
    int largest = find_root(pieces->parents, pieces->places.items[0]);
    for (int i = 0; i < pieces->sites.count; i++) {
        const int piece = find_root(pieces->parents, pieces->places.items[i]);
        if (sizes[piece]++ == 0)
            PUSH(scope, firsts, pieces->sites.items[i]);
        largest = sizes[piece] > sizes[largest] ? piece : largest;
    }
    Text text = text_new(scope);
    text_format(&text, "lie in %d separate pieces, at ", firsts.count);
    for (int i = 0; i < firsts.count && i < MOST_NAMED_PIECES; i++) {
        text_add(&text, i == 0 ? "" : i == firsts.count - 1 ? " and " : ", ");
        text_add(&text, site_name(scope, geometry, firsts.items[i]));
    }
    text_add(&text, firsts.count > MOST_NAMED_PIECES ? " and elsewhere" : "");
    Fault fault = {noun, text.bytes, {0}};
    for (int i = 0; i < pieces->sites.count; i++)
        if (find_root(pieces->parents, pieces->places.items[i]) != largest)
            PUSH(scope, fault.sites, pieces->sites.items[i]);
    return fault;
}

static Fault describe_point(const Evaluation *evaluation, int vertex, Degree degree) {
    Scope *scope = evaluation->scope;
    const Geometry *geometry = &evaluation->model->geometry;
    const int point = vertex % count_points(geometry);
    Fault fault = {"the line",
                   format_string(scope, "%s at %s", degree.drawn == 1 ? "ends" : "branches",
                                 point_name(scope, geometry, point)),
                   {0}};
    int lines[2 * MAX_LAYERS];
    for (int i = 0, count = lines_at_point(geometry, point, lines); i < count; i++)
        if (evaluate_site(evaluation, lines[i]) > 0)
            PUSH(scope, fault.sites, lines[i]);
    sort_distinct(&fault.sites);
    return fault;
}

static void find_faults(Evaluation *evaluation, const Term *term, int limit, Faults *faults) {
    Scope *scope = evaluation->scope;
    const Geometry *geometry = &evaluation->model->geometry;
    const Drawing drawing = drawing_of(scope, evaluation, term);
    const Degree *degrees = drawing.degrees;
    if (degrees && has_no_line(&drawing.graph))
        PUSH(scope, *faults, (Fault){"the grid", "has no line, but needs a loop", {0}});
    for (int vertex = 0; degrees && vertex < drawing.graph.vertex_count; vertex++)
        if (breaks_loop(degrees[vertex]) && faults->count < limit)
            PUSH(scope, *faults, describe_point(evaluation, vertex, degrees[vertex]));
    FOR_EACH (int, site, drawing.pieces.sites)
        if (degrees && evaluate_site(evaluation, *site) > 1 && faults->count < limit)
            PUSH(scope, *faults,
                 (Fault){site_name(scope, geometry, *site),
                         "has more than the one line of a loop",
                         {site, 1, 1}});
    if (lie_apart(&drawing.pieces) && faults->count < limit)
        PUSH(scope, *faults,
             describe_pieces(scope, geometry, &drawing.pieces,
                             term->operand_count > 0 ? "the cells" : "the lines"));
}

static void require(Lowering *lowering, const Term *term, int guard) {
    if (is_loop(term))
        require_loop(lowering, guard);
    else if (term->operand_count == 0)
        require_connected(lowering, graph_of_lines(lowering), guard);
    else if (term->op == &connected_by)
        require_connected(lowering, lower_links(lowering, term), guard);
    else
        require_connected_cells(lowering, lower_links(lowering, term)->vertices, guard);
}

static const Operator connected = {.name = "connected",
                                   .image = image_by_cell,
                                   .evaluate = evaluate,
                                   .find_faults = find_faults,
                                   .require = require};

static const Operator connected_by = {.name = "connected by",
                                      .image = image_of_links,
                                      .evaluate = evaluate,
                                      .find_faults = find_faults,
                                      .require = require};

const Term *term_connected(Terms *terms, const Term *const *conditions) {
    return term_make(terms, (Term){.op = &connected,
                                   .operand_count = terms_model(terms)->cell_count,
                                   .operands = conditions});
}

/* Orthogonal links, however they are spelt, get all that is known of the plane. */
const Term *term_connected_by(Terms *terms, const Term *const *conditions, const CellLink *links,
                              int link_count) {
    const Model *model = terms_model(terms);
    Scope *scope = scope_open(terms_scope(terms));
    VECTOR(CellLink) sides = {0};
    for (int cell = 0; cell < model->cell_count; cell++)
        for (int side = 0; side < DIRECTIONS; side++) {
            const int other = cell_beside(&model->geometry, cell, side);
            if (other > cell)
                PUSH(scope, sides, (CellLink){{cell, other}, term_constant(terms, 1)});
        }
    const Term *linked = term_of_links(terms, &connected_by, conditions, links, link_count);
    const Term *plain = term_of_links(terms, &connected_by, conditions, sides.items, sides.count);
    scope_close(scope);
    return linked == plain ? term_connected(terms, conditions) : linked;
}

/* A second constant sets lines that cross apart in the term's hash. */
static const Term *term_of_lines(Terms *terms, bool form_loop) {
    return term_make(terms, (Term){.op = &connected,
                                   .constant_count = 1 + terms_model(terms)->geometry.lines_cross,
                                   .constants = (const long long[]){form_loop, 1}});
}

bool joins_all_lines(const Term *term) {
    return term->op == &connected && term->operand_count == 0;
}

const Term *term_connected_lines(Terms *terms) {
    return term_of_lines(terms, false);
}

const Term *term_loop(Terms *terms) {
    return term_of_lines(terms, true);
}
