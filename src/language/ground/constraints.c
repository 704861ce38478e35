/* The constraints of `each` and `around`: one for each test and group. */
#include "language/ground/amounts.h"
#include "language/ground/clue_values.h"
#include "language/ground/evaluate.h"
#include "language/ground/moves.h"
#include "language/ground/selection.h"
#include "language/ground/stages.h"

/* The groups of one word after `each`, or of an `around`. */
typedef struct {
    Grounder *grounder;
    Model *model;
    const Rule *rule;
    Selection of;
    bool is_around;
    int symbol; /* that `around` names, or ANY_SYMBOL */
} Batch;

static Grounded ground_at(Batch *batch, int index, const Expr *expr) {
    const Group *group = &batch->of.groups.items[index];
    const Members fixed = members_of(group);
    begin_group_of(batch->grounder,
                   batch->of.makeups.items ? &batch->of.makeups.items[index].members : &fixed,
                   batch->is_around ? NULL : group->clue);
    const Frame top = {group_centre(batch->model, group), &top, NULL, 0};
    return ground_expr(batch->grounder, expr, &top);
}

/* Whether an amount can speak of the group. */
static bool is_plain(const Makeup *around, int centre) {
    bool plain = around->members.kind == MEMBERS_FIXED && (!around->when || is_true(around->when));
    for (int i = 0; plain && i < around->members.size; i++)
        plain = around->members.cells[i] != centre;
    return plain;
}

static bool fits_amount(Batch *batch, int index, const CountTest *count, Amount *amount) {
    const Group *group = &batch->of.groups.items[index];
    if ((batch->of.makeups.items &&
         !is_plain(&batch->of.makeups.items[index], batch->is_around ? group->index : NO_SITE)) ||
        (count->symbol == SAME_SYMBOL &&
         (!batch->is_around || is_hole(batch->grounder, group->index))))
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
    amount->cells = group->cells;
    amount->size = group->size;
    amount->centre = group->index;
    amount->when = batch->symbol;
    return fits;
}

static const Term *general_term(Batch *batch, int index, const Expr *test) {
    Grounder *grounder = batch->grounder;
    const Group *group = &batch->of.groups.items[index];
    const Term *term = ground_at(batch, index, test).term;
    if (batch->symbol != ANY_SYMBOL)
        term = implies(grounder, cell_holds(grounder, group->index, batch->symbol), term);
    else if (batch->of.makeups.items && batch->of.makeups.items[index].when)
        term = implies(grounder, batch->of.makeups.items[index].when, term);
    return term;
}

static void add_test(Batch *batch, const Expr *whole) {
    Grounder *grounder = batch->grounder;
    CountTest count;
    const Expr *test = chosen_test(grounder->values, whole);
    if (!test)
        return;
    const bool is_count = is_count_test(grounder->values, &batch->model->symbols, test, &count);
    if (batch->of.groups.count == 0)
        return;
    const bool needs_value =
        batch->of.clue_kind >= 0 && uses_own_clue(whole, batch->of.clue_kind, !batch->is_around);
    for (int i = 0; i < batch->of.groups.count; i++) {
        const Group *group = &batch->of.groups.items[i];
        take_step(grounder);
        if ((needs_value && group->clue->value_count == 0) || is_left_out(group))
            continue;
        Amount amount;
        const Term *term = is_count && fits_amount(batch, i, &count, &amount)
                               ? term_amount(grounder->terms, &amount)
                               : general_term(batch, i, test);
        if (!is_true(term))
            PUSH(grounder->scope, batch->model->constraints,
                 (Constraint){batch->rule, group, term});
    }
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
    grounder->asks_of_few = when && is_true(when);
    const Expr *move = statement->moves.items[0];
    const bool are_all_plain = statement->moves.count == 1 && is_plain_move(move) &&
                               (!when || subject->kind == EXPR_HAS_CLUE);
    const Members members = are_all_plain ? reach_plainly(grounder, move, top.cell)
                                          : reach(grounder, statement->moves, &top);
    group.size = members.size;
    group.varies = members.kind != MEMBERS_FIXED;
    group.cells = members.kind == MEMBERS_OF_AREA || members.kind == MEMBERS_OF_SET
                      ? members.cells
                      : COPY_ARRAY(grounder->scope, members.cells, members.size);
    group.clue = batch->of.clue_kind >= 0 ? clue_at(grounder, batch->of.clue_kind, top.cell) : NULL;
    PUSH(grounder->scope, batch->of.groups, group);
    if (!are_all_plain)
        PUSH(grounder->scratch, batch->of.makeups, (Makeup){members, when, NULL});
}

static void add_around(Batch *batch, const Statement *statement) {
    Grounder *grounder = batch->grounder;
    const Model *model = batch->model;
    const Expr *subject = statement->first;
    if (subject && subject->kind == EXPR_HOLDS)
        batch->symbol = symbol_of(grounder->values, &model->symbols, subject);
    if (subject && subject->kind == EXPR_HAS_CLUE &&
        model->clue_kinds.items[subject->number].placement == ON_CELL)
        batch->of.clue_kind = (int)subject->number;
    batch->is_around = true;
    RESERVE(grounder->scope, batch->of.groups, batch->of.clue_kind < 0 ? model->cell_count : 0);
    const MoveWords *words = move_words(grounder->scope, statement->moves);
    for (int cell = 0; cell < model->cell_count; cell++)
        add_surroundings(batch, statement, (Group){GROUP_AROUND, cell, .move = words});
    FOR_EACH (const Expr *, test, statement->tests)
        add_test(batch, *test);
    release_selection(grounder, &batch->of);
}

/* Written out, a few `let`s can make a test of any size. */
enum { MOST_SEARCHED_SIZE = 1000 };

/* The plain moves that start from the current cell. */
static void list_plain_moves(Grounder *grounder, const Expr *expr, Exprs *moves) {
    if (!expr || expr->size > MOST_SEARCHED_SIZE)
        return;
    take_step(grounder);
    bool is_new = expr->move && is_plain_move(expr->move) && !has_flag(expr, STANDS_APART);
    FOR_EACH (const Expr *, known, *moves)
        is_new = is_new && (*known)->kind != expr->move->kind;
    if (is_new)
        PUSH(grounder->scratch, *moves, expr->move);
    for (Slot slot = 0; slot < SLOTS; slot++)
        if (shift_of(expr, slot) == 0)
            list_plain_moves(grounder, expr->operands[slot], moves);
}

/* So that `each cell: if tree then none of tree in king` is spoken of as `around` would be. */
static void note_surroundings(Batch *batch, const Statement *statement) {
    Grounder *grounder = batch->grounder;
    Exprs moves = {0};
    if (batch->of.groups.count == 0 ||
        group_centre(batch->model, batch->of.groups.items) == NO_SITE)
        return;
    FOR_EACH (const Expr *, test, statement->tests)
        list_plain_moves(grounder, *test, &moves);
    if (moves.count == 0)
        return;
    const MoveWords *words = move_words(grounder->scope, moves);
    FOR_EACH (Group, group, batch->of.groups) {
        const Frame top = {group_centre(batch->model, group), &top, NULL, 0};
        const Members members = reach(grounder, moves, &top);
        const Group around = {.kind = GROUP_AROUND,
                              .index = top.cell,
                              .cells = COPY_ARRAY(grounder->scope, members.cells, members.size),
                              .size = members.size,
                              .move = words,
                              .clue = group->clue};
        group->around = COPY_ARRAY(grounder->scope, &around, 1);
        release_members(grounder, &members);
    }
}

void add_tests(Grounder *grounder, Model *model, const Statement *statement, const Rule *rule) {
    Batch batch = {grounder, model, rule, .symbol = ANY_SYMBOL, .of.clue_kind = -1};
    if (statement->kind == STATEMENT_AROUND)
        add_around(&batch, statement);
    FOR_EACH (const Expr *, word, statement->groups) {
        take_step(grounder);
        grounder->asks_of_few = false;
        batch.of = select_groups(grounder, *word, false);
        grounder->asks_of_few = !has_flag(base_group(*word), IS_DRAWN) &&
                                2 * batch.of.groups.count <= model->cell_count;
        note_surroundings(&batch, statement);
        FOR_EACH (const Expr *, test, statement->tests)
            add_test(&batch, *test);
        release_selection(grounder, &batch.of);
    }
}
