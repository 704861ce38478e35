/* The rules that speak of the grid as a whole: `connected`, `acyclic`, `loop`, `match` and
 * objectives. */
#include "language/ground/evaluate.h"
#include "language/ground/moves.h"
#include "language/ground/stages.h"

/* For every cell, and false for a hole. */
static const Term **ground_at_each_cell(Grounder *grounder, const Expr *condition) {
    const int cell_count = grounder->model->cell_count;
    const Term **terms = NEW_ARRAY(grounder->scratch, const Term *, cell_count);
    for (int cell = 0; cell < cell_count; cell++) {
        const Frame top = {cell, &top, NULL, 0};
        terms[cell] = is_hole(grounder, cell) ? constant(grounder, 0)
                                              : ground_condition(grounder, condition, &top);
    }
    return terms;
}

/* A bipartite graph, in which each node is there under a condition. */
typedef struct {
    Scope *scope;
    TermList left, right;
    VECTOR(Pair) pairs;
} Partners;

/* Where a move reaches its cell only under a condition, the pair becomes a path of three edges
 * through two nodes that are there under that condition. They pair off with each other, or else
 * stand for the pair. */
static void add_pair(Partners *partners, int left, int right, const Term *condition) {
    if (!is_true(condition)) {
        const Pair between = {partners->left.count, partners->right.count};
        PUSH(partners->scope, partners->left, condition);
        PUSH(partners->scope, partners->right, condition);
        PUSH(partners->scope, partners->pairs, (Pair){left, between.second});
        PUSH(partners->scope, partners->pairs, between);
        left = between.first;
    }
    PUSH(partners->scope, partners->pairs, (Pair){left, right});
}

static const Term *ground_match(Grounder *grounder, const Statement *statement) {
    const int cell_count = grounder->model->cell_count;
    const Term **left = ground_at_each_cell(grounder, statement->first);
    const Term **right = ground_at_each_cell(grounder, statement->second);
    Partners partners = {.scope = scope_open(grounder->scratch)};
    int *right_node = NEW_ARRAY(partners.scope, int, cell_count);
    for (int cell = 0; cell < cell_count; cell++) {
        right_node[cell] = partners.right.count;
        if (!is_zero(right[cell]))
            PUSH(partners.scope, partners.right, right[cell]);
    }
    for (int cell = 0; cell < cell_count; cell++) {
        if (is_zero(left[cell]))
            continue;
        const int node = partners.left.count;
        PUSH(partners.scope, partners.left, left[cell]);
        const Frame top = {cell, &top, NULL, 0};
        const Members members = reach(grounder, statement->moves, &top);
        for (int i = 0; i < members.size; i++)
            if (!is_zero(right[members.cells[i]]))
                add_pair(&partners, node, right_node[members.cells[i]],
                         membership(grounder, &members, i));
        release_members(grounder, &members);
    }
    const int left_count = partners.left.count;
    FOR_EACH (const Term *, node, partners.right)
        PUSH(partners.scope, partners.left, *node);
    FOR_EACH (Pair, pair, partners.pairs)
        pair->second += left_count;
    const Term *match = term_match(grounder->terms, partners.left, left_count, partners.pairs.items,
                                   partners.pairs.count);
    scope_close(partners.scope);
    return match;
}

Grounded ground_over_grid(Grounder *grounder, const Expr *expr) {
    const Members grid = members_of(whole_grid(grounder));
    const Frame top = {NO_SITE, &top, NULL, 0};
    begin_group_of(grounder, &grid, NULL);
    const Grounded number = ground_expr(grounder, expr, &top);
    if (may_overflow(number.term))
        fail_overflow(grounder->scope, expr);
    return number;
}

static const Term *ground_test(Grounder *grounder, const Statement *statement) {
    const Members grid = members_of(whole_grid(grounder));
    begin_group_of(grounder, &grid, NULL);
    if (statement->kind == STATEMENT_MATCH)
        return ground_match(grounder, statement);
    if (statement->kind == STATEMENT_LOOP)
        return term_loop(grounder->terms);
    const bool connects = statement->kind == STATEMENT_CONNECTED;
    if (!statement->first)
        return (connects ? term_connected_lines : term_acyclic_lines)(grounder->terms);
    const Term **conditions = ground_at_each_cell(grounder, statement->first);
    if (connects && statement->moves.count == 0)
        return term_connected(grounder->terms, conditions);
    const Expr *beside = expr_new(
        grounder->scratch, (Expr){.kind = find_word(span_of("orthogonal"), FORM_BARE, TYPE_MOVE)});
    const CellLinks links = list_links(
        grounder, statement->moves.count > 0 ? statement->moves : (Exprs){&beside, 1, 1});
    return (connects ? term_connected_by : term_acyclic_by)(grounder->terms, conditions,
                                                            links.items, links.count);
}

/* A grid whose objective has no value is no solution. */
static const Term *set_objective(Grounder *grounder, Model *model, const Statement *statement,
                                 const Rule *rule) {
    const Grounded number = ground_over_grid(grounder, statement->first);
    model->objective = (Objective){
        .rule = rule, .term = number.term, .maximizes = statement->kind == STATEMENT_MAXIMIZE};
    return number.has_value;
}

void add_whole_grid_rule(Grounder *grounder, Model *model, const Statement *statement,
                         const Rule *rule) {
    const Term *test = is_objective(statement) ? set_objective(grounder, model, statement, rule)
                                               : ground_test(grounder, statement);
    if (!is_true(test))
        PUSH(grounder->scope, model->constraints, (Constraint){rule, whole_grid(grounder), test});
}
