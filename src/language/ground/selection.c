#include "language/ground/selection.h"

#include "language/drawn/drawn.h"
#include "language/ground/clue_values.h"
#include "language/ground/meanings.h"
#include "model/component_count.h"

static Makeup filtered(Grounder *grounder, const Expr *word, const Group *group, Makeup whole) {
    if (word->kind != EXPR_GROUP_WHERE)
        return whole;
    Makeup makeup = filtered(grounder, word->move, group, whole);
    const Members source = makeup.members;
    const Frame top = {group_centre(grounder->model, group), &top, &source, 0};
    begin_group_of(grounder, &source, group->clue);
    if (!is_one_cell(grounder->values->rules, word)) {
        makeup.members = filter_members(grounder, &source, word->condition, &top);
        release_members(grounder, &source);
    } else if (!is_zero(makeup.when)) {
        makeup.when =
            both(grounder, makeup.when, ground_condition(grounder, word->condition, &top));
    }
    return makeup;
}

Selection select_groups(Grounder *grounder, const Expr *word, bool is_once) {
    const Expr *base = base_group(word);
    const Selection whole =
        has_flag(base, IS_DRAWN)
            ? select_drawn(grounder, base, is_once)
            : (Selection){build_groups(grounder->values, base),
                          {0},
                          base->kind == EXPR_EACH_CLUE ? (int)base->number : -1};
    if (word == base)
        return whole;
    Selection selection = {whole.groups, {0}, whole.clue_kind};
    const Members *own = grounder->group;
    const Clue *own_clue = grounder->clue;
    const int own_serial = grounder->group_serial;
    const Groups all = selection.groups;
    selection.groups.count = 0;
    FOR_EACH (Group, group, all) {
        if (is_left_out(group))
            continue;
        Makeup makeup = makeup_of(&whole, (int)(group - all.items));
        makeup.when = makeup.when ? makeup.when : constant(grounder, 1);
        makeup = filtered(grounder, word, group, makeup);
        if (is_zero(makeup.when))
            continue;
        if (makeup.set)
            makeup.members.serial = ++grounder->last_serial;
        if (makeup.members.owns_cells && (!makeup.set || makeup.members.kind == MEMBERS_FIXED)) {
            group->cells = COPY_ARRAY(grounder->scope, makeup.members.cells, makeup.members.size);
            group->size = makeup.members.size;
            group->varies = makeup.members.kind != MEMBERS_FIXED;
        }
        selection.groups.items[selection.groups.count++] = *group;
        PUSH(grounder->scratch, selection.makeups, makeup);
    }
    return_to_group(grounder, own, own_clue, own_serial);
    return selection;
}

void release_selection(Grounder *grounder, const Selection *selection) {
    FOR_EACH (const Makeup, each, selection->makeups)
        release_members(grounder, &each->members);
    scope_release(grounder->scratch, selection->makeups.items,
                  (size_t)selection->makeups.capacity * sizeof(Makeup));
}

const Expr *chosen_test(Values *values, const Expr *test) {
    while (test && test->kind == EXPR_IF && is_known(test->condition))
        test = evaluate(values, test->condition) ? test->left : test->right;
    return test;
}

bool is_switched_off(Values *values, const Statement *statement) {
    FOR_EACH (const Expr *, test, statement->tests)
        if (chosen_test(values, *test))
            return false;
    return statement->tests.count > 0;
}

/* There is a test for each group. */
static void note_component_count(Grounder *grounder, const Selection *selection, TermList tests,
                                 const Term *total) {
    ComponentCounts *counts = component_counts(grounder->terms);
    const int cells = grounder->model->cell_count;
    const Term *set = tests.count > 0 ? makeup_of(selection, 0).set : NULL;
    if (!set || !is_drawn_set(set) || vertex_count(drawn_set_of(set).division) != cells)
        return;
    FOR_EACH (const ComponentCount, known, *counts)
        if (known->total == total)
            return;
    Scope *scope = terms_scope(grounder->terms);
    const Term **by_cell = NEW_ARRAY(scope, const Term *, cells);
    for (int i = 0; i < tests.count; i++)
        by_cell[drawn_set_of(makeup_of(selection, i).set).root] = tests.items[i];
    PUSH(scope, *counts, (ComponentCount){total, drawn_set_of(set).division, by_cell});
}

Grounded ground_count_each(Grounder *grounder, const Expr *expr, const Frame *frame) {
    (void)frame;
    const Selection selection = select_groups(grounder, expr->move, true);
    const bool needs_value =
        selection.clue_kind >= 0 && uses_own_clue(expr->body, selection.clue_kind, true);
    TermList tests = {0}, passes = {0};
    for (int i = 0; i < selection.groups.count; i++) {
        const Group *group = &selection.groups.items[i];
        if (is_left_out(group))
            continue;
        const Makeup makeup = makeup_of(&selection, i);
        const Subject own = {&makeup.members, group->clue, group_centre(grounder->model, group)};
        const Term *test = needs_value && group->clue->value_count == 0
                               ? constant(grounder, 1)
                               : ground_under(grounder, expr->body, own, (Subject){0}, NULL).term;
        PUSH(grounder->scratch, tests, test);
        test = makeup.when ? both(grounder, makeup.when, test) : test;
        PUSH(grounder->scratch, passes, test);
    }
    const Term *count = term_sum(grounder->terms, passes.items, NULL, passes.count);
    if (is_sum(count) && expr->move->kind != EXPR_GROUP_WHERE)
        note_component_count(grounder, &selection, tests, count);
    release_terms(grounder, tests);
    release_terms(grounder, passes);
    release_selection(grounder, &selection);
    return with_value(grounder, count);
}

/* The two groups change places. A group that is not one cell leaves the current cell as it is. */
Grounded ground_other(Grounder *grounder, const Expr *expr, const Frame *frame) {
    const Subject first = {grounder->group, grounder->clue, grounder->cell},
                  second = grounder->other;
    return ground_under(grounder, expr->left, second, first, second.cell == NO_SITE ? frame : NULL);
}

Grounded ground_in_other(Grounder *grounder, const Expr *expr, const Frame *frame) {
    (void)expr;
    const Members *other = grounder->other.members;
    for (int i = 0; i < other->size; i++)
        if (other->cells[i] == frame->cell)
            return with_value(grounder, membership(grounder, other, i));
    return with_value(grounder, constant(grounder, 0));
}
