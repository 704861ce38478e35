/* The words that heed order read a list of cells. So a path is listed once for each number of steps
 * from its start, with the condition that the cell is just so far along. */
#include "language/drawn/drawn.h"
#include "language/ground/evaluate.h"
#include "language/ground/moves.h"

typedef struct {
    Ints cells;
    TermList conditions;
} Listing;

struct Course {
    Members members; /* in reading order */
    DrawnSet path;
    const Term *is_plain;
};

/* A cell of a path that may count in a fold. */
typedef struct {
    int cell;
    Grounded body;
    const Term *counts, *before;
} Stop;

static const Term *has_links(Grounder *grounder, const Term *division, int cell, Relation relation,
                             int count) {
    TermList links = {0};
    FOR_ARCS (arc, division, cell)
        PUSH(grounder->scratch, links, division->operands[arc->operand]);
    const Term *sum = term_sum(grounder->terms, links.items, NULL, links.count);
    release_terms(grounder, links);
    return term_compare(grounder->terms, sum, relation, constant(grounder, count));
}

static const Term *is_plain_from(Grounder *grounder, const Term *division, int start) {
    const Term **branches = NEW_ARRAY(grounder->scratch, const Term *, grounder->model->cell_count);
    for (int cell = 0; cell < grounder->model->cell_count; cell++)
        branches[cell] = has_links(grounder, division, cell, RELATION_ABOVE, 2);
    const SetSum sum = {
        term_drawn_set(grounder->terms, (DrawnSet){division, start, false, ASKED_OF_FEW}),
        term_weights(grounder->terms, branches), grounder->model->cell_count, LLONG_MAX};
    return both(grounder, has_links(grounder, division, start, RELATION_EQUAL, 1),
                term_compare(grounder->terms, term_set_sum(grounder->terms, sum), RELATION_EQUAL,
                             constant(grounder, 0)));
}

static void list_cell(Grounder *grounder, Listing *listing, int cell, const Term *condition) {
    take_step(grounder);
    if (is_zero(condition))
        return;
    PUSH(grounder->scratch, listing->cells, cell);
    PUSH(grounder->scratch, listing->conditions, condition);
}

/* One step on from the last cell, and not back to the one before that. */
static const Term *is_next(Grounder *grounder, const Term *division, int cell,
                           const Term *const *last, const Term *was_before) {
    TermList ways = {0};
    FOR_ARCS (arc, division, cell)
        if (!is_zero(last[arc->vertex]))
            PUSH(grounder->scratch, ways,
                 both(grounder, last[arc->vertex], division->operands[arc->operand]));
    const Term *arrives = term_or(grounder->terms, ways.items, ways.count);
    release_terms(grounder, ways);
    return is_zero(arrives) ? arrives : both(grounder, arrives, negation(grounder, was_before));
}

Members order_along_path(Grounder *grounder, const Term *division, const Members *path, int start) {
    const int cell_count = grounder->model->cell_count;
    const Term *is_plain = is_plain_from(grounder, division, start);
    Listing listing = {0};
    for (int i = 0; i < path->size; i++)
        list_cell(grounder, &listing, path->cells[i],
                  both(grounder, negation(grounder, is_plain), membership(grounder, path, i)));
    const Term **steps[3];
    for (int i = 0; i < COUNT_OF(steps); i++) {
        steps[i] = NEW_ARRAY(grounder->scratch, const Term *, cell_count);
        for (int cell = 0; cell < cell_count; cell++)
            steps[i][cell] = i == 0 && cell == start ? is_plain : constant(grounder, 0);
    }
    for (int step = 0; step < path->size; step++)
        for (int cell = 0; cell < cell_count; cell++) {
            if (step > 0)
                steps[step % 3][cell] =
                    cell == start ? constant(grounder, 0)
                                  : is_next(grounder, division, cell, steps[(step + 2) % 3],
                                            steps[(step + 1) % 3][cell]);
            list_cell(grounder, &listing, cell, steps[step % 3][cell]);
        }
    const Course course = {*path, {division, start, false, ASKED_OF_FEW}, is_plain};
    const int count = listing.cells.count;
    return (Members){MEMBERS_LISTED,
                     COPY_ARRAY(grounder->scratch, listing.cells.items, count),
                     count,
                     .conditions = COPY_ARRAY(grounder->scratch, listing.conditions.items, count),
                     .owns_cells = true,
                     .course = COPY_ARRAY(grounder->scratch, &course, 1)};
}

/* The cells that the path from the start has before it meets this one. */
static const Term *set_before(Grounder *grounder, DrawnSet path, int cell) {
    const int count = vertex_count(path.division);
    const TermList members = {COPY_ARRAY(grounder->scratch, path.division->operands, count), count,
                              count};
    CellLinks links = {0};
    members.items[cell] = constant(grounder, 0);
    for (int from = 0; from < count; from++)
        FOR_ARCS (arc, path.division, from)
            if (arc->vertex > from)
                PUSH(grounder->scratch, links,
                     (CellLink){{from, (int)arc->vertex}, path.division->operands[arc->operand]});
    take_step(grounder);
    path.division =
        term_division(grounder->terms, DIVISION_LOOSE, members, links.items, links.count);
    release_terms(grounder, members);
    scope_release(grounder->scratch, links.items, (size_t)links.capacity * sizeof(CellLink));
    return term_drawn_set(grounder->terms, path);
}

/* Both halves say the same of two cells of a plain path. Denied together, they pin each side. */
static const Term *comes_before(Grounder *grounder, const Course *course, const Stop *one,
                                const Stop *other) {
    const Term *is_nearer =
        either(grounder, term_in_set(grounder->terms, other->before, one->cell),
               negation(grounder, term_in_set(grounder->terms, one->before, other->cell)));
    return one->cell < other->cell
               ? either(grounder, negation(grounder, course->is_plain), is_nearer)
               : both(grounder, course->is_plain, is_nearer);
}

const Term *rises_along_path(Fold *fold) {
    Grounder *grounder = fold->grounder;
    const Course *course = fold->members.course;
    Fold unordered = {grounder, fold->expr, fold->frame, course->members};
    VECTOR(Stop) stops = {0};
    for (int i = 0; i < unordered.members.size; i++) {
        const Grounded body = fold_body(&unordered, i);
        const int cell = unordered.members.cells[i];
        if (!is_zero(body.has_value))
            PUSH(grounder->scratch, stops,
                 (Stop){cell, with_value(grounder, body.term),
                        both(grounder, body.has_value, membership(grounder, &unordered.members, i)),
                        set_before(grounder, course->path, cell)});
    }
    TermList rises = {0};
    FOR_EACH (const Stop, one, stops)
        FOR_EACH (const Stop, other, stops) {
            if (one == other)
                continue;
            take_step(grounder);
            const Term *is_fall[] = {one->counts, other->counts,
                                     comes_before(grounder, course, one, other),
                                     negation(grounder, compare(grounder, fold->expr, one->body,
                                                                RELATION_BELOW, other->body))};
            PUSH(grounder->scratch, rises,
                 negation(grounder, term_and(grounder->terms, is_fall, COUNT_OF(is_fall))));
        }
    return term_and(grounder->terms, rises.items, rises.count);
}
