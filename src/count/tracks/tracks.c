#include "count/tracks/tracks.h"

#include <string.h>

const Graph *graph_of_pieces(const Formula *formula, const Division *division) {
    const Term *term = division->term;
    const Graph *graph = NULL;
    FOR_EACH (const Primitive, primitive, formula->primitives)
        if (primitive->kind == PRIMITIVE_PIECES)
            graph = primitive->graph;
    if (!graph || !is_tight(term) || vertex_count(term) != graph->vertex_count ||
        term->operand_count != graph->vertex_count + graph->edges.count)
        return NULL;
    for (int cell = 0; cell < graph->vertex_count; cell++)
        if (division->literals[cell] !=
            (site_given(formula->model, cell) == HOLE ? FALSE_LITERAL : TRUE_LITERAL))
            return NULL;
    FOR_EACH (const GraphEdge, edge, graph->edges) {
        const Arc *arc = arc_between(term, edge->from, edge->to);
        if (!arc || division->literals[arc->operand] != edge->literal)
            return NULL;
    }
    return graph;
}

static void cover_range(const Tracks *tracks, int first, int end) {
    for (int i = first; i < end; i++)
        tracks->is_covered[i] = true;
}

static void find_tiling(const Formula *formula, Tracks *tracks) {
    const Drawn *drawn = formula->lowering->drawn;
    for (int i = 0; drawn && i < drawn->divisions.count && !tracks->tiling; i++) {
        const Division *division = drawn->divisions.items[i];
        if (division && division->cases && graph_of_pieces(formula, division)) {
            tracks->tiling = division;
            cover_range(tracks, division->covers.first, division->covers.second);
        }
    }
}

static bool have_same_lines(const Graph *one, const Graph *other) {
    return !one->vertices && !other->vertices && one->edges.count == other->edges.count &&
           (one->edges.count == 0 || memcmp(one->edges.items, other->edges.items,
                                            (size_t)one->edges.count * sizeof(GraphEdge)) == 0);
}

static Track *track_for(Scope *scope, Tracks *tracks, const Primitive *primitive) {
    const bool has_borders = primitive->kind == PRIMITIVE_PIECES;
    FOR_EACH (Track, track, tracks->list)
        if (track->has_borders == has_borders && (has_borders || !track->summaries) &&
            have_same_lines(track->graph, primitive->graph))
            return track;
    PUSH(scope, tracks->list, (Track){primitive->graph, .has_borders = has_borders});
    return &tracks->list.items[tracks->list.count - 1];
}

/* The clauses of short cycles would tell apart states that have the same completions. Among pieces
 * they hardly do, and what they remember of the borders sorts the states into buckets. */
static void cover_graph(Scope *scope, Tracks *tracks, const Primitive *primitive, int index) {
    const bool keeps_cycles = primitive->kind == PRIMITIVE_PIECES && !tracks->tiling;
    cover_range(tracks, index - (keeps_cycles ? 0 : primitive->graph->short_cycles), index + 1);
    if (primitive->kind == PRIMITIVE_PIECES && tracks->tiling)
        return;
    Track *track = track_for(scope, tracks, primitive);
    track->is_connected |= primitive->kind == PRIMITIVE_CONNECTED;
    track->is_acyclic |= primitive->kind == PRIMITIVE_ACYCLIC;
}

/* The set that the primitive wants to be a rectangle wherever it has a cell; or no set. */
static DrawnSet rectangle_of(const Formula *formula, const Primitive *primitive) {
    if (primitive->kind != PRIMITIVE_LAZY || primitive->lazy.bounds.least != 1 ||
        !is_form(primitive->lazy.term, SET_RECTANGLE) ||
        !is_drawn_set(primitive->lazy.term->operands[0]))
        return (DrawnSet){0};
    const DrawnSet set = drawn_set_of(primitive->lazy.term->operands[0]);
    const int is_member = division_of(formula->lowering, set.division)->literals[set.root];
    return primitive->guard == is_member ? set : (DrawnSet){0};
}

static bool joins_by_sides(const Model *model, const Term *division, int cell) {
    int unmatched = (int)(arcs_from(division, cell + 1) - arcs_from(division, cell));
    for (int side = 0; side < DIRECTIONS; side++) {
        const int other = cell_beside(&model->geometry, cell, side);
        if (other == NO_SITE || site_given(model, other) == HOLE)
            continue;
        if (!arc_between(division, cell, other))
            return false;
        unmatched--;
    }
    return unmatched == 0;
}

/* A cell whose component must be a rectangle has clauses against a hollow corner beside it. If all
 * cells have those, the components are rectangles, and no cut is ever needed. */
static bool cover_rectangles(Scope *scope, const Formula *formula, const Tracks *tracks,
                             const Term *division) {
    const Model *model = formula->model;
    if (!division || !is_tight(division) || vertex_count(division) != model->cell_count)
        return false;
    bool *is_asked = NEW_ARRAY(scope, bool, model->cell_count);
    for (int i = 0; i < formula->primitives.count; i++) {
        const DrawnSet set = rectangle_of(formula, &formula->primitives.items[i]);
        if (set.division == division)
            is_asked[set.root] = tracks->is_covered[i] = true;
    }
    const int *literals = division_of(formula->lowering, division)->literals;
    for (int cell = 0; cell < model->cell_count; cell++)
        if (literals[cell] != FALSE_LITERAL &&
            !(is_asked[cell] && joins_by_sides(model, division, cell)))
            return false;
    return true;
}

static bool is_taken(Scope *scope, const Formula *formula, Tracks *tracks, int index) {
    const Primitive *primitive = &formula->primitives.items[index];
    switch (primitive->kind) {
    case PRIMITIVE_CLAUSE:
    case PRIMITIVE_LINEAR:
    case PRIMITIVE_AUTOMATON:
        return true;
    case PRIMITIVE_CONNECTED:
    case PRIMITIVE_ACYCLIC:
    case PRIMITIVE_PIECES:
        cover_graph(scope, tracks, primitive, index);
        return !primitive->defines && primitive->guard == TRUE_LITERAL;
    case PRIMITIVE_CHOICE:
        return primitive->clause.count > 0;
    default:
        return tracks->is_covered[index] ||
               cover_rectangles(scope, formula, tracks, rectangle_of(formula, primitive).division);
    }
}

Range piece_sizes(const Model *model, const Track *track) {
    int cells = 0;
    for (int cell = 0; cell < model->cell_count; cell++)
        cells += site_given(model, cell) != HOLE;
    bool is_plain =
        track->has_borders && track->summaries && cells > 0 && track->traits.count == cells;
    FOR_EACH (const Trait, trait, track->traits)
        is_plain &=
            trait->literal == TRUE_LITERAL && trait->summary == track->traits.items->summary;
    if (!is_plain)
        return (Range){1, cells};
    const Summaries *summaries = track->summaries;
    const int one = track->traits.items->summary;
    Range sizes = {cells, 0};
    for (int size = 1, summary = one; size <= cells && summary != DOOMED; size++) {
        if (summaries->may_close[summary])
            sizes = (Range){min_int((int)sizes.least, size), size};
        summary = summaries->merged[summary * summaries->count + one];
    }
    return sizes;
}

/* The literals of which the primitive demands just that one is true, ascending; or none. */
static Ints demanded_literals(Scope *scope, const Primitive *primitive) {
    const bool is_clause = primitive->kind == PRIMITIVE_CLAUSE;
    if (primitive->guard != TRUE_LITERAL || !(is_clause || primitive->kind == PRIMITIVE_LINEAR))
        return (Ints){0};
    const int count = is_clause ? primitive->clause.count : primitive->linear.count;
    Ints literals = {NEW_ARRAY(scope, int, count), count, count};
    Range bounds = {1, count};
    for (int i = 0; i < count && is_clause; i++)
        literals.items[i] = primitive->clause.items[i];
    if (!is_clause && !bound_as_count(&primitive->linear, literals.items, &bounds))
        return (Ints){0};
    const bool is_denial = !is_clause && bounds.least <= 0 && bounds.most == count - 1;
    for (int i = 0; i < count && is_denial; i++)
        literals.items[i] *= -1;
    sort_distinct(&literals);
    return is_denial || (bounds.least == 1 && bounds.most >= count) ? literals : (Ints){0};
}

static int number_literals(Interner *lists, Ints literals) {
    return intern(lists, literals.items, (size_t)literals.count * sizeof(int));
}

/* If every vertex must have an edge, a state need not tell whether a lone vertex has had one. That
 * leaves a Catalan number of states for spanning trees, where there would be twenty times as many.
 */
static void find_spanning(Scope *scope, const Formula *formula, Tracks *tracks, Track *track) {
    const Graph *graph = track->graph;
    Ints *stars = NEW_ARRAY(scope, Ints, graph->vertex_count);
    FOR_EACH (const GraphEdge, edge, graph->edges) {
        PUSH(scope, stars[edge->from], edge->literal);
        PUSH(scope, stars[edge->to], edge->literal);
    }
    Interner lists = interner_new(scope);
    for (int vertex = 0; vertex < graph->vertex_count; vertex++) {
        sort_distinct(&stars[vertex]);
        if (stars[vertex].count > 0 && !has_int(stars[vertex], TRUE_LITERAL))
            number_literals(&lists, stars[vertex]);
    }
    const int wanted = lists.keys.count;
    Ints met = {0}, clauses = {0};
    for (int i = 0; i < formula->primitives.count; i++) {
        check_stop_at(scope, i);
        const Ints literals = demanded_literals(scope, &formula->primitives.items[i]);
        const int star = literals.count > 0 ? number_literals(&lists, literals) : wanted;
        if (star < wanted) {
            PUSH(scope, met, star);
            PUSH(scope, clauses, i);
        }
    }
    sort_distinct(&met);
    track->is_spanning = met.count == wanted;
    track->is_connected = !track->is_spanning;
    FOR_EACH (const int, clause, clauses)
        tracks->is_covered[*clause] |= track->is_spanning;
}

void cover_primitives(Scope *scope, const Formula *formula, Tracks *tracks) {
    tracks->is_covered = NEW_ARRAY(scope, bool, formula->primitives.count);
    find_tiling(formula, tracks);
    for (int i = 0; i < formula->primitives.count && !tracks->misfit; i++) {
        const int constraint = formula->primitives.items[i].constraint;
        if (is_taken(scope, formula, tracks, i))
            continue;
        tracks->misfit =
            constraint == NO_CONSTRAINT
                ? "it does not take every kind of constraint that the rules have"
                : format_string(scope, "it does not take `%s`",
                                formula->model->constraints.items[constraint].rule->text);
    }
    Scope *scratch = scope_open(scope);
    FOR_EACH (Track, track, tracks->list)
        if (track->is_connected && !track->graph->vertices && !track->graph->is_loop)
            find_spanning(scratch, formula, tracks, track);
    scope_close(scratch);
}
