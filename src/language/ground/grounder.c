#include "language/ground/grounder.h"

#include "language/ground/evaluate.h"
#include "language/ground/members.h"

enum { KEY_WORDS = 2, GROUNDED_WORDS = sizeof(Grounded) / sizeof(Word) };

Grounder grounder_open(Scope *scope, Values *values, const Model *model) {
    Scope *scratch = scope_open(scope);
    return (Grounder){.scope = scope,
                      .scratch = scratch,
                      .values = values,
                      .model = model,
                      .terms = model->terms,
                      .kept = table_new(scratch, KEY_WORDS, GROUNDED_WORDS)};
}

void grounder_close(Grounder *grounder) {
    scope_close(grounder->scratch);
}

void begin_rule(Grounder *grounder) {
    take_step(grounder);
    grounder->rule_serial++;
}

void begin_group_of(Grounder *grounder, const Members *group, const Clue *clue) {
    grounder->group = group;
    grounder->clue = clue;
    grounder->group_serial = group && group->serial ? group->serial : ++grounder->last_serial;
}

void return_to_group(Grounder *grounder, const Members *group, const Clue *clue, int serial) {
    grounder->group = group;
    grounder->clue = clue;
    grounder->group_serial = serial;
}

Grounded ground_under(Grounder *grounder, const Expr *expr, Subject own, Subject other,
                      const Frame *frame) {
    const Subject old_own = {grounder->group, grounder->clue, grounder->cell},
                  old_other = grounder->other;
    const int serial = grounder->group_serial;
    const Frame top = {own.cell, &top, NULL, 0};
    begin_group_of(grounder, own.members, own.clue);
    grounder->cell = own.cell;
    grounder->other = other;
    const Grounded result = ground_expr(grounder, expr, frame ? frame : &top);
    return_to_group(grounder, old_own.members, old_own.clue, serial);
    grounder->cell = old_own.cell;
    grounder->other = old_other;
    return result;
}

Grounded *kept_meaning(Grounder *grounder, const Expr *expr, Dependence depends, int detail) {
    const int serial = depends.on_group       ? grounder->group_serial
                       : depends.on_for_names ? grounder->rule_serial
                                              : 0;
    const Word key[KEY_WORDS] = {(Word)(uintptr_t)expr, (Word)serial << 32 | (uint32_t)detail};
    const int index = table_intern(&grounder->kept, key);
    return (Grounded *)table_value(&grounder->kept, (size_t)index);
}

Grounded ground_expr(Grounder *grounder, const Expr *expr, const Frame *frame) {
    take_step(grounder);
    if (is_known(expr))
        return with_value(grounder, constant(grounder, evaluate(grounder->values, expr)));
    Meaning *meaning = word_of(expr)->ground;
    const bool is_met_once = frame->outer == frame && expr->depends.on_group && !expr->is_let &&
                             !grounder->group->serial;
    /* At a corner, `lines` speaks of no cell. */
    if (!is_kept(expr) || is_met_once || (frame->cell == NO_SITE && expr->depends.cell_levels > 0))
        return meaning(grounder, expr, frame);
    const int cell = expr->depends.cell_levels > 0 ? frame->cell : 0;
    Grounded result = *kept_meaning(grounder, expr, expr->depends, cell);
    if (!result.term) {
        result = meaning(grounder, expr, frame);
        *kept_meaning(grounder, expr, expr->depends, cell) = result;
    }
    return result;
}

const Group *whole_grid(Grounder *grounder) {
    if (grounder->grid)
        return grounder->grid;
    int *cells = NEW_ARRAY(grounder->scope, int, grounder->model->cell_count);
    Group grid = {.kind = GROUP_GRID, .cells = cells};
    for (int cell = 0; cell < grounder->model->cell_count; cell++)
        if (!is_hole(grounder, cell))
            cells[grid.size++] = cell;
    return grounder->grid = COPY_ARRAY(grounder->scope, &grid, 1);
}

const Term *new_constant(Grounder *grounder, long long value) {
    const Term *term = term_constant(grounder->terms, value);
    if (value >= 0 && value < SMALL_CONSTANTS)
        grounder->constants[value] = term;
    return term;
}

const Term *cell_holds(Grounder *grounder, int cell, int symbol) {
    if (symbol >= FIRST_SYMBOLS)
        return term_holds(grounder->terms, cell, symbol);
    if (!grounder->holds[symbol])
        grounder->holds[symbol] =
            NEW_ARRAY(grounder->scratch, const Term *, grounder->model->cell_count);
    const Term **known = &grounder->holds[symbol][cell];
    return *known ? *known : (*known = term_holds(grounder->terms, cell, symbol));
}

const Term *negation(Grounder *grounder, const Term *condition) {
    while (grounder->negations.count <= condition->id)
        PUSH(grounder->scratch, grounder->negations, NULL);
    const Term **known = &grounder->negations.items[condition->id];
    return *known ? *known : (*known = term_not(grounder->terms, condition));
}

const Term *both(Grounder *grounder, const Term *a, const Term *b) {
    if (is_fixed(a) || is_fixed(b))
        return is_true(a) || is_zero(b) ? b : a;
    return term_and(grounder->terms, (const Term *[]){a, b}, 2);
}

const Term *either(Grounder *grounder, const Term *a, const Term *b) {
    if (is_fixed(a) || is_fixed(b))
        return is_zero(a) || is_true(b) ? b : a;
    return term_or(grounder->terms, (const Term *[]){a, b}, 2);
}

const Term *implies(Grounder *grounder, const Term *a, const Term *b) {
    return is_true(a) || is_true(b) ? b : either(grounder, negation(grounder, a), b);
}

const Term *cell_value(Grounder *grounder, int cell) {
    if (!grounder->cell_values)
        grounder->cell_values =
            NEW_ARRAY(grounder->scratch, const Term *, grounder->model->cell_count);
    const Term **known = &grounder->cell_values[cell];
    return *known ? *known : (*known = term_value(grounder->terms, cell));
}

/* The same small comparisons come up for every group that has a cell. */
static const Term *compare_terms(Grounder *grounder, const Term *left, Relation relation,
                                 const Term *right) {
    const Range one = left->range, other = right->range;
    const bool is_settled =
        one.most < other.least || other.most < one.least || (is_fixed(left) && is_fixed(right));
    if (is_settled && !may_overflow(left) && !may_overflow(right))
        return constant(grounder, is_related(one.least, relation, other.least));
    const Word key[KEY_WORDS] = {relation, (Word)left->id << 32 | (Word)right->id};
    const int index = table_intern(&grounder->kept, key);
    Grounded *known = (Grounded *)table_value(&grounder->kept, (size_t)index);
    return known->term ? known->term
                       : (known->term = term_compare(grounder->terms, left, relation, right));
}

const Term *compare(Grounder *grounder, const Expr *expr, Grounded left, Relation relation,
                    Grounded right) {
    const Term *has_values = both(grounder, left.has_value, right.has_value);
    if (is_zero(has_values))
        return has_values;
    const Term *of_sets = grounder->compare_sets && (left.term->set || right.term->set)
                              ? grounder->compare_sets(grounder, left.term, relation, right.term)
                              : NULL;
    if (of_sets)
        return both(grounder, has_values, of_sets);
    const Term *test = compare_terms(grounder, left.term, relation, right.term);
    if (!test)
        fail_overflow(grounder->scope, expr);
    return both(grounder, has_values, test);
}

Grounded select_among(Grounder *grounder, const Grounded *values, int count) {
    if (count <= 1)
        return count == 1 ? values[0] : no_value(grounder);
    const Grounded a = select_among(grounder, values, count / 2);
    const Grounded b = select_among(grounder, values + count / 2, count - count / 2);
    if (is_zero(a.has_value) || is_zero(b.has_value))
        return is_zero(a.has_value) ? b : a;
    return (Grounded){term_if(grounder->terms, a.has_value, a.term, b.term),
                      either(grounder, a.has_value, b.has_value)};
}

void release_terms(Grounder *grounder, TermList list) {
    scope_release(grounder->scratch, (void *)list.items,
                  (size_t)list.capacity * sizeof(const Term *));
}
