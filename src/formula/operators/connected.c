/* Cells or lines hang together, and lines form one loop. A partial grid breaks the rule once two
 * things that are certain cannot be joined through what is still possible. */
#include "base/forest.h"
#include "formula/graph/connection.h"
#include "formula/operators/operators.h"

enum { MOST_NAMED_PIECES = 4 };

/* Union-find over cells or points, with what is certain of them. */
typedef struct {
    Scope *scope;
    int *parents;
    Ints sites, places; /* the cells or lines that are certain, and a vertex of each */
    bool is_decided;
} Pieces;

static Pieces pieces_new(Scope *scope, int vertex_count) {
    return (Pieces){scope, new_forest(scope, vertex_count), {0}, {0}, true};
}

static void add_certain(Pieces *pieces, int site, int vertex) {
    PUSH(pieces->scope, pieces->sites, site);
    PUSH(pieces->scope, pieces->places, vertex);
}

static Pieces pieces_of_cells(Scope *scope, Evaluation *evaluation, const Term *term) {
    Pieces pieces = pieces_new(scope, term->operand_count);
    for (int cell = 0; cell < term->operand_count; cell++) {
        const Range holds = evaluate_term(evaluation, term->operands[cell]);
        pieces.is_decided &= holds.least == holds.most;
        if (holds.least)
            add_certain(&pieces, cell, cell);
        for (int direction = 0; direction < DIRECTIONS && holds.most; direction++) {
            const int other = cell_beside(&evaluation->model->geometry, cell, direction);
            if (other != NO_SITE && evaluate_term(evaluation, term->operands[other]).most)
                unite(pieces.parents, cell, other);
        }
    }
    return pieces;
}

/* How many lines are drawn at each point, and how many more may be. */
typedef struct {
    int drawn, open;
} Degree;

static Degree *count_degrees(Scope *scope, const Evaluation *evaluation) {
    const Model *model = evaluation->model;
    Degree *degrees = NEW_ARRAY(scope, Degree, count_points(&model->geometry));
    for (int edge = model->geometry.lines.first; edge < model->geometry.lines.second; edge++) {
        const Pair ends = edge_points(&model->geometry, edge);
        const int line = evaluate_site(evaluation, edge);
        degrees[ends.first].drawn += line == 1;
        degrees[ends.second].drawn += line == 1;
        degrees[ends.first].open += line == UNDECIDED;
        degrees[ends.second].open += line == UNDECIDED;
    }
    return degrees;
}

/* Given the degrees, no further line may leave a point that has two. */
static Pieces pieces_of_lines(Scope *scope, const Evaluation *evaluation, const Degree *degrees) {
    const Model *model = evaluation->model;
    Pieces pieces = pieces_new(scope, count_points(&model->geometry));
    for (int edge = model->geometry.lines.first; edge < model->geometry.lines.second; edge++) {
        const Pair ends = edge_points(&model->geometry, edge);
        const int line = evaluate_site(evaluation, edge);
        const bool has_room =
            !degrees || (degrees[ends.first].drawn < 2 && degrees[ends.second].drawn < 2);
        pieces.is_decided &= line != UNDECIDED;
        if (line == 1)
            add_certain(&pieces, edge, ends.first);
        if (line == 1 || (line == UNDECIDED && has_room))
            unite(pieces.parents, ends.first, ends.second);
    }
    return pieces;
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

static bool has_no_line(const Model *model, const Degree *degrees) {
    for (int point = 0; point < count_points(&model->geometry); point++)
        if (degrees[point].drawn + degrees[point].open > 0)
            return false;
    return true;
}

static bool is_loop(const Term *term) {
    return term->constant_count > 0 && term->constants[0];
}

static Pieces pieces_of(Scope *scope, Evaluation *evaluation, const Term *term,
                        const Degree *degrees) {
    return term->operand_count > 0 ? pieces_of_cells(scope, evaluation, term)
                                   : pieces_of_lines(scope, evaluation, degrees);
}

static Range evaluate(Evaluation *evaluation, const Term *term) {
    if (!evaluation->grid)
        return (Range){0, 1};
    const Model *model = evaluation->model;
    Scope *scope = scope_open(evaluation->scope);
    const Degree *degrees = is_loop(term) ? count_degrees(scope, evaluation) : NULL;
    const Pieces pieces = pieces_of(scope, evaluation, term, degrees);
    bool fails = lie_apart(&pieces) || (degrees && has_no_line(model, degrees));
    for (int point = 0; degrees && point < count_points(&model->geometry); point++)
        fails |= breaks_loop(degrees[point]);
    scope_close(scope);
    return (Range){!fails && pieces.is_decided, !fails};
}

/* The fault lies with every piece but the largest. */
static Fault describe_pieces(Scope *scope, const Geometry *geometry, const Pieces *pieces,
                             const char *noun) {
    int *sizes = NEW_ARRAY(scope, int, count_points(geometry));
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

static Fault describe_point(const Evaluation *evaluation, int point, Degree degree) {
    Scope *scope = evaluation->scope;
    const Model *model = evaluation->model;
    Fault fault = {"the line",
                   format_string(scope, "%s at %s", degree.drawn == 1 ? "ends" : "branches",
                                 point_name(scope, &model->geometry, point)),
                   {0}};
    check_stop(scope);
    for (int edge = model->geometry.lines.first; edge < model->geometry.lines.second; edge++) {
        const Pair ends = edge_points(&model->geometry, edge);
        if (evaluate_site(evaluation, edge) == 1 && (ends.first == point || ends.second == point))
            PUSH(scope, fault.sites, edge);
    }
    return fault;
}

static void find_faults(Evaluation *evaluation, const Term *term, int limit, Faults *faults) {
    Scope *scope = evaluation->scope;
    const Model *model = evaluation->model;
    const Degree *degrees = is_loop(term) ? count_degrees(scope, evaluation) : NULL;
    if (degrees && has_no_line(model, degrees))
        PUSH(scope, *faults, (Fault){"the grid", "has no line, but needs a loop", {0}});
    for (int point = 0; degrees && point < count_points(&model->geometry); point++)
        if (breaks_loop(degrees[point]) && faults->count < limit)
            PUSH(scope, *faults, describe_point(evaluation, point, degrees[point]));
    const Pieces pieces = pieces_of(scope, evaluation, term, degrees);
    if (lie_apart(&pieces) && faults->count < limit)
        PUSH(scope, *faults,
             describe_pieces(scope, &model->geometry, &pieces,
                             term->operand_count > 0 ? "the cells" : "the lines"));
}

static void require(Lowering *lowering, const Term *term, int guard) {
    if (term->operand_count == 0) {
        (is_loop(term) ? require_loop : require_connected_lines)(lowering, guard);
        return;
    }
    int *literals = NEW_ARRAY(lowering->scope, int, term->operand_count);
    for (int cell = 0; cell < term->operand_count; cell++)
        literals[cell] = lower_condition(lowering, term->operands[cell]);
    require_connected_cells(lowering, literals, guard);
}

static const Operator connected = {.name = "connected",
                                   .image = image_by_cell,
                                   .evaluate = evaluate,
                                   .find_faults = find_faults,
                                   .require = require};

const Term *term_connected(Terms *terms, const Term *const *conditions) {
    return term_make(terms, (Term){.op = &connected,
                                   .operand_count = terms_model(terms)->cell_count,
                                   .operands = conditions});
}

static const Term *term_of_lines(Terms *terms, bool form_loop) {
    return term_make(
        terms, (Term){.op = &connected, .constant_count = 1, .constants = &(long long){form_loop}});
}

const Term *term_connected_lines(Terms *terms) {
    return term_of_lines(terms, false);
}

const Term *term_loop(Terms *terms) {
    return term_of_lines(terms, true);
}
