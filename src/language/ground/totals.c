/* The meanings of the folds that add up: amounts, `count`, `sum` and `length`. */
#include "formula/drawn/sets.h"
#include "language/ground/amounts.h"
#include "language/ground/folds.h"
#include "language/ground/meanings.h"

/* What is added up, in place of a symbol. */
enum { THE_BODY = -1 };

/* What a cell adds if it belongs. `all of` counts the cells that fail. */
static const Term *addend(Fold *fold, int symbol, int index) {
    Grounder *grounder = fold->grounder;
    const Term *term;
    take_step(grounder);
    if (symbol == THE_BODY) {
        const Grounded body = fold_body(fold, index);
        term = is_true(body.has_value)
                   ? body.term
                   : term_if(grounder->terms, body.has_value, body.term, constant(grounder, 0));
    } else {
        term = cell_holds(grounder, fold->members.cells[index], symbol);
    }
    const bool is_all = fold->expr->kind == EXPR_AMOUNT && !fold->expr->left;
    return is_all ? negation(grounder, term) : term;
}

static TermList list_addends(Fold *fold, int symbol) {
    TermList addends = {0};
    RESERVE(fold->grounder->scratch, addends, fold->members.size);
    for (int i = 0; i < fold->members.size; i++)
        addends.items[addends.count++] = addend(fold, symbol, i);
    return addends;
}

/* Makes each 0 where its cell does not belong. */
static void keep_members(Fold *fold, TermList addends) {
    Grounder *grounder = fold->grounder;
    for (int i = 0; fold->members.kind != MEMBERS_FIXED && i < addends.count; i++)
        if (!is_zero(addends.items[i]))
            addends.items[i] = term_if(grounder->terms, membership(grounder, &fold->members, i),
                                       addends.items[i], constant(grounder, 0));
}

bool is_over_whole_area(Fold *fold) {
    return (fold->members.kind == MEMBERS_OF_AREA || fold->members.kind == MEMBERS_OF_SET) &&
           fold->members.size == whole_grid(fold->grounder)->size && speaks_of_one_cell(fold->expr);
}

static bool speaks_of_order(const Expr *expr) {
    return expr && expr->depends.order_levels > 0;
}

/* Where few sets are asked about, each can afford weights of its own. */
static bool takes_weights(Fold *fold) {
    return is_over_whole_area(fold) ||
           (fold->members.kind == MEMBERS_OF_SET &&
            fold->members.size == whole_grid(fold->grounder)->size &&
            drawn_set_of(fold->members.set).asked == ASKED_OF_FEW &&
            !speaks_of_order(fold->expr->body) && !speaks_of_order(fold->expr->condition));
}

static const Term *weights_of(Fold *fold, int symbol) {
    Grounder *grounder = fold->grounder;
    const Expr *expr = fold->expr;
    Dependence depends = expr->depends;
    depends.on_group = (expr->body && expr->body->depends.on_group) ||
                       (expr->condition && expr->condition->depends.on_group);
    /* Apart from the fold's own meanings, which are kept by cell and perhaps by group. */
    const int detail = THE_BODY - 1 - symbol;
    const bool is_on_other = (expr->body && expr->body->depends.on_other) ||
                             (expr->condition && expr->condition->depends.on_other);
    const bool is_shared = speaks_of_one_cell(expr);
    const Term *weights =
        is_on_other || !is_shared ? NULL : kept_meaning(grounder, expr, depends, detail)->term;
    if (weights)
        return weights;
    TermList by_cell = {0};
    for (int cell = 0, index = 0; cell < grounder->model->cell_count; cell++) {
        const Term *weight =
            is_hole(grounder, cell) ? constant(grounder, 0) : addend(fold, symbol, index++);
        PUSH(grounder->scratch, by_cell, weight);
    }
    weights = term_weights(grounder->terms, by_cell.items);
    release_terms(grounder, by_cell);
    return is_shared ? kept_meaning(grounder, expr, depends, detail)->term = weights : weights;
}

const Term *fold_weights(Fold *fold) {
    return weights_of(fold, THE_BODY);
}

static const Term *area_total(Fold *fold, int symbol) {
    Terms *terms = fold->grounder->terms;
    const Term *weights = weights_of(fold, symbol);
    if (fold->members.kind == MEMBERS_OF_AREA)
        return term_area_sum(terms, fold->members.centre, weights);
    return term_set_sum(
        terms, (SetSum){fold->members.set, weights, fold->grounder->model->cell_count, LLONG_MAX});
}

static const Term *add_up(Fold *fold, TermList addends) {
    keep_members(fold, addends);
    int count = 0;
    FOR_EACH (const Term *, each, addends)
        if (!is_zero(*each))
            addends.items[count++] = *each;
    return count == 0 ? constant(fold->grounder, 0)
                      : term_sum(fold->grounder->terms, addends.items, NULL, count);
}

Grounded ground_total(Grounder *grounder, const Expr *expr, const Frame *frame) {
    Fold fold = fold_open(grounder, expr, frame);
    const bool is_area = takes_weights(&fold);
    const TermList addends = is_area ? (TermList){0} : list_addends(&fold, THE_BODY);
    const Term *total = is_area ? area_total(&fold, THE_BODY) : add_up(&fold, addends);
    release_terms(grounder, addends);
    fold_close(&fold);
    return with_value(grounder, total);
}

static bool counts_marks_on_ray(const Fold *fold, TermList addends, Grounded bound) {
    bool are_known =
        fold->members.kind == MEMBERS_OF_RAY && is_true(bound.has_value) && is_constant(bound.term);
    FOR_EACH (const Term *, each, addends)
        are_known &= is_fixed(*each);
    return are_known;
}

/* Where it is known which cells would count, a ray has so many if it gets as far as the last. */
static const Term *reaches_marks(Fold *fold, TermList marks, long long count) {
    int length = 0;
    for (; count > 0 && length < marks.count; length++)
        count -= marks.items[length]->range.least;
    return count > 0 || length == 0 ? constant(fold->grounder, count <= 0)
                                    : term_and(fold->grounder->terms, fold->members.passes, length);
}

static const Term *bound_marks(Fold *fold, TermList marks, long long bound) {
    Grounder *grounder = fold->grounder;
    const Relation relation = fold->expr->relation;
    const Term *enough = reaches_marks(fold, marks, relation == RELATION_AT_MOST ? 0 : bound);
    if (relation == RELATION_AT_LEAST)
        return enough;
    return both(grounder, enough, negation(grounder, reaches_marks(fold, marks, bound + 1)));
}

static const Term *none_fails(Fold *fold, TermList failures) {
    Terms *terms = fold->grounder->terms;
    for (int i = 0; i < failures.count; i++)
        failures.items[i] =
            is_zero(failures.items[i])
                ? constant(fold->grounder, 1)
                : implies(fold->grounder, membership(fold->grounder, &fold->members, i),
                          negation(fold->grounder, failures.items[i]));
    return term_and(terms, failures.items, failures.count);
}

static const Term *test_amount(Fold *fold, int symbol, Grounded bound) {
    Grounder *grounder = fold->grounder;
    const Expr *expr = fold->expr;
    if (takes_weights(fold))
        return compare(grounder, expr, with_value(grounder, area_total(fold, symbol)),
                       expr->relation, bound);
    const TermList addends = list_addends(fold, symbol);
    const Term *test;
    if (counts_marks_on_ray(fold, addends, bound))
        test = bound_marks(fold, addends, bound.term->range.least);
    else if (!expr->left)
        test = none_fails(fold, addends);
    else
        test = compare(grounder, expr, with_value(grounder, add_up(fold, addends)), expr->relation,
                       bound);
    release_terms(grounder, addends);
    return test;
}

static const Term *test_each_symbol(Fold *fold, Grounded bound) {
    Grounder *grounder = fold->grounder;
    TermList tests = {0};
    for (int symbol = 0; symbol < grounder->model->symbols.count; symbol++) {
        const Term *test = test_amount(fold, symbol, bound);
        PUSH(grounder->scratch, tests, test);
    }
    const Term *all = term_and(grounder->terms, tests.items, tests.count);
    release_terms(grounder, tests);
    return all;
}

/* So many `of same` in a move from the statement's cell, as the compact term that `around` makes.
 * Null if it is anything else. */
static const Term *count_of_same(const Fold *fold, Grounded bound) {
    const Expr *expr = fold->expr;
    const Members *members = &fold->members;
    const int centre = fold->frame->cell;
    Amount amount;
    if (expr->counted != OF_SAME || !expr->move || !expr->left || expr->condition ||
        fold->frame->outer != fold->frame || members->kind != MEMBERS_FIXED ||
        is_hole(fold->grounder, centre) || !is_true(bound.has_value) || !is_fixed(bound.term) ||
        !fit_amount(&(CountTest){SAME_SYMBOL, expr->relation, expr->left}, bound.term->range.least,
                    &amount))
        return NULL;
    for (int i = 0; i < members->size; i++)
        if (members->cells[i] == centre)
            return NULL;
    amount.cells = COPY_ARRAY(fold->grounder->scope, members->cells, members->size);
    amount.size = members->size;
    amount.centre = centre;
    return term_amount(fold->grounder->terms, &amount);
}

/* Beyond these, a case for each symbol costs more than it gains. */
enum { MOST_SPLIT_WORDS = 32, MOST_SPLIT_SIZE = 4000000 };

/* -1 if the expression leaves its cell for any but `centre`; else how often `=` holds `same`. */
static int count_equal_sames(const Expr *expr, bool is_in_equation) {
    if (!expr || expr->move || is_fold(expr) || expr->kind == EXPR_OTHER)
        return expr ? -1 : 0;
    int count = expr->kind == EXPR_SAME && is_in_equation;
    is_in_equation |= expr->kind == EXPR_COMPARE && expr->relation <= RELATION_UNEQUAL;
    for (Slot slot = 0; slot < SLOTS && count >= 0; slot++) {
        const int inner = count_equal_sames(expr->operands[slot], is_in_equation);
        count = inner < 0 ? inner : count + inner;
    }
    return count;
}

/* With a case for each symbol of the centre, `value = same - 1` is what one cell holds, and its
 * count is a tally. Null if the amount is not of that sort. */
static const Term *split_on_same(Fold *fold, Grounded bound) {
    Grounder *grounder = fold->grounder;
    const Model *model = grounder->model;
    const Frame *frame = fold->frame;
    const Expr *body = fold->expr->body;
    if (frame->outer != frame || frame->cell == NO_SITE || fold->members.kind != MEMBERS_FIXED ||
        body->size > MOST_SPLIT_WORDS || count_equal_sames(body, false) <= 0 ||
        is_hole(grounder, frame->cell) ||
        (double)model->cell_count * model->symbols.count * fold->members.size > MOST_SPLIT_SIZE)
        return NULL;
    TermList cases = {0};
    grounder->assumed_at = frame;
    for (int symbol = 0; symbol < model->symbols.count; symbol++) {
        grounder->assumed =
            constant(grounder, symbol + (model->symbols.names ? 0 : model->symbols.first_number));
        const Term *test = test_amount(fold, THE_BODY, bound);
        test = implies(grounder, cell_holds(grounder, frame->cell, symbol), test);
        PUSH(grounder->scratch, cases, test);
    }
    grounder->assumed_at = NULL;
    const Term *all = term_and(grounder->terms, cases.items, cases.count);
    release_terms(grounder, cases);
    return all;
}

Grounded ground_amount(Grounder *grounder, const Expr *expr, const Frame *frame) {
    check_amount(grounder->values, expr);
    const Grounded bound = expr->left ? ground_expr(grounder, expr->left, frame)
                                      : with_value(grounder, constant(grounder, 0));
    if (is_zero(bound.has_value))
        return with_value(grounder, bound.has_value);
    Fold fold = fold_open(grounder, expr, frame);
    const Term *test =
        expr->counted == OF_EACH ? test_each_symbol(&fold, bound) : count_of_same(&fold, bound);
    if (!test)
        test = split_on_same(&fold, bound);
    if (!test)
        test = test_amount(&fold, THE_BODY, bound);
    fold_close(&fold);
    return with_value(grounder, test);
}
