/* A rule may have numbers increase along the path from one cell. If all lines hang together, none
 * branch, that cell is an end and every number has a line, then one path meets all the numbers in
 * their order. So no stretch of it joins two of them, if a third comes between. */
#include "language/rules.h"
#include "language/words.h"
#include "reason/deduce/trail.h"

#include <string.h>

enum { NO_RANK = -1 };

struct PathOrder {
    int premise;
    Ints others; /* that make the lines one path through all the numbers */
    int *ranks;  /* for each cell: 0 at the start, the place of its number, or NO_RANK */
};

static bool is_fixed_by_clue(const Expr *subject) {
    return subject->kind == EXPR_HAS_CLUE ||
           (subject->kind == EXPR_COMPARE && is_clue_value(subject->left) &&
            is_known(subject->right));
}

/* The clue's value in `around START by path: increasing(CLUE)`; null for any other rule. */
static const Expr *rising_clue(const Rules *rules, const Rule *rule) {
    FOR_EACH (const Statement *, each, rules->constraints) {
        const Statement *own = *each;
        if (own->kind != STATEMENT_AROUND || own->moves.count != 1 || own->tests.count != 1 ||
            strcmp(own->text, rule->text) != 0 || !own->first || !is_fixed_by_clue(own->first))
            continue;
        const Expr *test = own->tests.items[0];
        if (strcmp(word_of(own->moves.items[0])->spelling, "path") == 0 &&
            test->kind == EXPR_INCREASING && !test->condition && !test->move && test->body &&
            test->body->kind == EXPR_CELL_CLUE)
            return test->body;
    }
    return NULL;
}

static int *rank_cells(Scope *scope, const Model *model, int kind, int start) {
    int *ranks = new_filled_ints(scope, model->cell_count, NO_RANK);
    Clues stops = {0};
    FOR_EACH (const Clue, clue, model->puzzle->clues)
        if (clue->kind == kind && clue->value_count == 1 && clue->place != start)
            PUSH(scope, stops, *clue);
    FOR_EACH (const Clue, stop, stops) {
        ranks[stop->place] = 1;
        FOR_EACH (const Clue, other, stops)
            ranks[stop->place] += other->values[0] < stop->values[0];
    }
    ranks[start] = 0;
    return ranks;
}

/* The premises that bound a cell's lines as they must be; false if some cell has none. */
static bool add_degrees(const Trail *trail, PathOrder *order) {
    const Theory *theory = trail->theory;
    for (int cell = 0; cell < theory->model->cell_count; cell++) {
        int sites[2 * MAX_LAYERS];
        const Ints lines = {sites, lines_at_point(&theory->model->geometry, cell, sites), 0};
        const int most = order->ranks[cell] == 0 ? 1 : 2;
        int degree = 0;
        FOR_EACH (const int, site, lines)
            degree += has_variables(theory, *site);
        bool has_upper = degree <= most, has_lower = order->ranks[cell] == NO_RANK;
        FOR_EACH (const int, site, lines) {
            if (!has_variables(theory, *site))
                continue;
            const int line = literal_of(theory, *site, 1);
            for (int i = trail->watch_starts[line]; i < trail->watch_starts[line + 2]; i++) {
                const Limit *limit = limit_at(trail, trail->watches[i].limit);
                int drawn = 0, absent = 0;
                for (int j = 0; j < limit->size; j++)
                    if (has_int(lines, literal_site(theory, limit->literals[j])))
                        ++*(is_positive(limit->literals[j]) ? &drawn : &absent);
                const bool holds =
                    trail->active[trail->watches[i].limit] && limit->guard == ALWAYS_TRUE;
                const bool is_upper = holds && !has_upper && limit->most + degree - drawn <= most;
                const bool is_lower = holds && !has_lower && limit->most < absent;
                if (is_upper || is_lower)
                    PUSH(trail->scope, order->others, limit->premise);
                has_upper |= is_upper;
                has_lower |= is_lower;
            }
        }
        if (!has_upper || !has_lower)
            return false;
    }
    return true;
}

PathOrder *order_new(const Trail *trail) {
    const Theory *theory = trail->theory;
    const Model *model = theory->model;
    PathOrder order = {0};
    FOR_EACH (const Connection, connection, theory->connections)
        if (trail->allowed[connection->premise] && connection->network.ends)
            PUSH(trail->scope, order.others, connection->premise);
    if (order.others.count == 0 || model->geometry.most_lines != 1)
        return NULL;
    for (; order.premise < theory->premises.count; order.premise++) {
        const Premise *premise = premise_at(theory, order.premise);
        const Expr *clue = trail->allowed[order.premise] && premise->constraints.count > 0
                               ? rising_clue(model->rules, premise->rule)
                               : NULL;
        if (!clue)
            continue;
        order.ranks = rank_cells(trail->scope, model, (int)clue->number, premise->group->index);
        return add_degrees(trail, &order) ? COPY_ARRAY(trail->scope, &order, 1) : NULL;
    }
    return NULL;
}

/* Follows the lines on from one end of a line, to a number or as far as they go. */
static int follow_lines(Trail *trail, const PathOrder *order, int site, int cell, Cut *cut) {
    const Theory *theory = trail->theory;
    while (order->ranks[cell] == NO_RANK && cut->reasons.count <= theory->model->cell_count) {
        int sites[2 * MAX_LAYERS], next = NO_SITE;
        for (int i = lines_at_point(&theory->model->geometry, cell, sites); i-- > 0;)
            if (trail->grid[sites[i]] == UNDECIDED)
                PUSH(trail->scope, trail->looked_at, literal_of(theory, sites[i], 1));
            else if (trail->grid[sites[i]] == 1 && sites[i] != site)
                next = sites[i];
        if (next == NO_SITE)
            break;
        const Pair ends = edge_cells(&theory->model->geometry, next);
        PUSH(trail->scope, cut->reasons, literal_of(theory, next, 1));
        site = next;
        cell = ends.first + ends.second - cell;
    }
    return cell;
}

bool find_order_cut(Trail *trail, const PathOrder *order, int literal, Cut *cut) {
    const Geometry *geometry = &trail->theory->model->geometry;
    const int site = literal_site(trail->theory, literal);
    if (site < geometry->lines.first || site >= geometry->lines.second || !is_positive(literal))
        return false;
    begin_cut(cut, CUT_FAILED_TEST, order->premise, NO_SITE, literal);
    PUSH(trail->scope, cut->reasons, literal);
    cut->site = follow_lines(trail, order, site, edge_cells(geometry, site).first, cut);
    cut->other = follow_lines(trail, order, site, edge_cells(geometry, site).second, cut);
    const int one = order->ranks[cut->site], other = order->ranks[cut->other];
    if (min_int(one, other) == NO_RANK || max_int(one, other) - min_int(one, other) <= 1)
        return false;
    FOR_EACH (const int, premise, order->others)
        PUSH(trail->scope, cut->others, *premise);
    return true;
}
