#include "ground/constraints.h"

#include "ground/amounts.h"
#include "ground/clue_values.h"
#include "ground/evaluate.h"
#include "ground/groups.h"
#include "ground/move_words.h"
#include "ground/moves.h"

#include <string.h>

/* What a group of an `around` needs beside its cells. */
typedef struct {
    Members members;
    const Term *when; /* null where the statement's `symbol` says it */
    bool is_plain;    /* an amount can speak of it */
} Surroundings;

/* The groups of one shape, or of an `around`. */
typedef struct {
    Grounder *grounder;
    Model *model;
    const Rule *rule;
    Groups groups;
    VECTOR(Surroundings) surroundings; /* of each group; or empty, under `each` */
    int symbol;                        /* that `around` names, or ANY_SYMBOL */
    int clue_kind;                     /* that the statement runs over, or -1 */
} Batch;

static int current_cell(const Batch *batch, const Group *group) {
    if (group->kind == GROUP_AROUND || group->kind == GROUP_CELL)
        return group->index;
    const bool is_on_cell =
        group->clue && batch->model->clue_kinds.items[group->clue->kind].placement == ON_CELL;
    return is_on_cell ? group->clue->place : NO_SITE;
}

static Grounded ground_at(Batch *batch, int index, const Expr *expr) {
    const Group *group = &batch->groups.items[index];
    const Members fixed = members_of(group);
    const bool is_around = group->kind == GROUP_AROUND;
    begin_group_of(batch->grounder, is_around ? &batch->surroundings.items[index].members : &fixed,
                   is_around ? NULL : group->clue);
    const Frame top = {current_cell(batch, group), &top, NULL, 0};
    return ground_expr(batch->grounder, expr, &top);
}

static bool fits_amount(Batch *batch, int index, const CountTest *count, Amount *amount) {
    const Group *group = &batch->groups.items[index];
    const bool is_around = group->kind == GROUP_AROUND;
    if ((is_around && !batch->surroundings.items[index].is_plain) ||
        (count->symbol == SAME_SYMBOL && (!is_around || is_hole(batch->grounder, group->index))))
        return false;
    long long bound = group->size;
    if (count->bound && is_known(count->bound)) {
        bound = evaluate(batch->grounder->values, count->bound);
    } else if (count->bound) {
        const Grounded found = ground_at(batch, index, count->bound);
        if (!is_true(found.has_value) || !is_fixed(found.term))
            return false;
        bound = found.term->range.least;
    }
    const bool fits = fit_amount(count, bound, amount);
    amount->when = batch->symbol;
    return fits;
}

static void add_term(Batch *batch, int index, const Expr *test) {
    Grounder *grounder = batch->grounder;
    const Group *group = &batch->groups.items[index];
    const Term *term = ground_at(batch, index, test).term;
    if (batch->symbol != ANY_SYMBOL)
        term = implies(grounder, term_holds(grounder->terms, group->index, batch->symbol), term);
    else if (group->kind == GROUP_AROUND && batch->surroundings.items[index].when)
        term = implies(grounder, batch->surroundings.items[index].when, term);
    if (!is_true(term))
        PUSH(grounder->scope, batch->model->constraints,
             (Constraint){batch->rule, group, NULL, term});
}

static void add_test(Batch *batch, const Expr *test) {
    Grounder *grounder = batch->grounder;
    CountTest count;
    const bool is_count = is_count_test(grounder->values, &batch->model->symbols, test, &count);
    const bool needs_value =
        batch->clue_kind >= 0 && uses_own_clue(test, batch->clue_kind, !batch->surroundings.items);
    const Amount *shared = NULL;
    for (int i = 0; i < batch->groups.count; i++) {
        const Group *group = &batch->groups.items[i];
        take_step(grounder);
        if ((needs_value && group->clue->value_count == 0) ||
            (group->kind == GROUP_CELL && group->size == 0))
            continue;
        Amount amount;
        if (!is_count || !fits_amount(batch, i, &count, &amount)) {
            add_term(batch, i, test);
            continue;
        }
        if (!shared || memcmp(shared, &amount, sizeof amount) != 0)
            shared = COPY_ARRAY(grounder->scope, &amount, 1);
        PUSH(grounder->scope, batch->model->constraints,
             (Constraint){batch->rule, group, shared, NULL});
    }
}

static bool is_plain(const Members *members, const Term *when, int centre) {
    bool plain = members->kind == MEMBERS_FIXED && (!when || is_true(when));
    for (int i = 0; plain && i < members->size; i++)
        plain = members->cells[i] != centre;
    return plain;
}

static void add_surroundings(Batch *batch, const Statement *statement, Group group) {
    Grounder *grounder = batch->grounder;
    const Expr *subject = statement->first;
    const Frame top = {group.index, &top, NULL, 0};
    if (is_hole(grounder, top.cell) && !(subject && subject->kind == EXPR_HAS_CLUE))
        return;
    const Term *when =
        subject && subject->kind != EXPR_HOLDS ? ground_condition(grounder, subject, &top) : NULL;
    if (when && is_zero(when))
        return;
    const Members members = reach(grounder, statement->moves.items, statement->moves.count, &top);
    group.size = members.size;
    group.cells = members.owns_cells ? COPY_ARRAY(grounder->scope, members.cells, members.size)
                                     : members.cells;
    group.clue = batch->clue_kind >= 0 ? clue_at(grounder, batch->clue_kind, top.cell) : NULL;
    PUSH(grounder->scope, batch->groups, group);
    PUSH(grounder->scratch, batch->surroundings,
         (Surroundings){members, when, is_plain(&members, when, top.cell)});
}

static void add_around(Batch *batch, const Statement *statement) {
    Grounder *grounder = batch->grounder;
    const Model *model = batch->model;
    const Expr *subject = statement->first;
    if (subject && subject->kind == EXPR_HOLDS)
        batch->symbol = symbol_of(grounder->values, &model->symbols, subject);
    if (subject && subject->kind == EXPR_HAS_CLUE &&
        model->clue_kinds.items[subject->number].placement == ON_CELL)
        batch->clue_kind = (int)subject->number;
    const MoveWords *words = move_words(grounder->scope, statement);
    for (int cell = 0; cell < model->cell_count; cell++)
        add_surroundings(batch, statement, (Group){GROUP_AROUND, cell, .move = words});
    FOR_EACH (const Expr *, test, statement->tests)
        add_test(batch, *test);
    FOR_EACH (const Surroundings, each, batch->surroundings)
        release_members(grounder, &each->members);
    scope_release(grounder->scratch, batch->surroundings.items,
                  (size_t)batch->surroundings.capacity * sizeof(Surroundings));
}

void add_tests(Grounder *grounder, Model *model, const Statement *statement, const Rule *rule) {
    Batch batch = {grounder, model, rule, .symbol = ANY_SYMBOL, .clue_kind = -1};
    if (statement->kind == STATEMENT_AROUND)
        add_around(&batch, statement);
    FOR_EACH (const Shape, shape, statement->shapes) {
        take_step(grounder);
        batch.groups = build_groups(grounder->values, shape);
        batch.clue_kind = shape->kind == SHAPE_CLUE ? shape->clue_kind : -1;
        FOR_EACH (const Expr *, test, statement->tests)
            add_test(&batch, *test);
    }
}
