/* Lowers a term that speaks of one set by each extent that the set can have. Under an assumed one,
 * what the evaluation decides is a constant, and the rest is lowered as usual. */
#include "formula/areas/membership.h"
#include "formula/drawn/drawn.h"

/* The extents of one set, of which exactly one holds in a solution. */
typedef struct {
    const Term *set;
    const Division *division; /* null for a listed set */
    Cases cases;
    Case outside;     /* the root is no member, so a drawn set has no cells */
    SetExtent extent; /* that is assumed */
} Choice;

static void note_limits(Lowering *lowering, Division *division) {
    division->limits = NEW_ARRAY(lowering->scope, SumLimits, vertex_count(division->term));
    for (int root = 0; root < vertex_count(division->term); root++)
        FOR_EACH (const Requirement *, demand, division->demands[root]) {
            const Term *test = (*demand)->term;
            if ((*demand)->is_denied || !is_within(test) || !is_set_sum(test->operands[0]))
                continue;
            const SumLimit limit = {set_sum_of(test->operands[0]), bounds_of_within(test).most};
            if (limit.sum.weights->range.least >= 0 && limit.most < test->operands[0]->range.most)
                PUSH(lowering->scope, division->limits[root], limit);
        }
}

static bool find_choice(Lowering *lowering, const Term *term, Choice *choice) {
    const Term *set = term->set;
    if (!set || set == &several_sets || assumed_extent(lowering))
        return false;
    if (is_listed_set(set)) {
        ListedSet *listed = listed_set_of(lowering, set);
        if (!listed->is_tried || lowering->keeps_premises)
            listed->cases = list_subsets(lowering, set, listed->demands);
        listed->is_tried = true;
        *choice = (Choice){set, NULL, listed->cases ? *listed->cases : (Cases){0},
                           .outside.literal = FALSE_LITERAL};
        return listed->cases != NULL;
    }
    if (lowering->keeps_premises)
        return false;
    const DrawnSet drawn = drawn_set_of(set);
    Division *division = division_of(lowering, drawn.division);
    if (!division->is_tried) {
        division->is_tried = true;
        note_limits(lowering, division);
        list_placements(lowering, division);
        if (!division->cases)
            match_halves(lowering, division);
    }
    const int is_member = division->literals[drawn.root];
    if (!division->cases || (drawn.reaches_out && is_member != TRUE_LITERAL))
        return false;
    *choice = (Choice){set, division, division->cases[drawn.root], .outside.literal = -is_member};
    return true;
}

static int count_cases(const Choice *choice) {
    return choice->cases.count + (choice->outside.literal != FALSE_LITERAL);
}

static Case *case_at(Choice *choice, int index) {
    return index < choice->cases.count ? choice->cases.items[index] : &choice->outside;
}

static int literal_of(Lowering *lowering, Choice *choice, int index) {
    return choice->division ? case_at(choice, index)->literal
                            : subset_literal(lowering, choice->set, case_at(choice, index));
}

/* Leaves the case assumed. */
static Range evaluate_case(Lowering *lowering, Choice *choice, int index, const Term *term) {
    check_stop_at(lowering->scope, index);
    choice->extent = (SetExtent){.cells = case_at(choice, index)->cells};
    if (choice->division && index < choice->cases.count)
        assume_component(lowering, choice->division, &choice->extent);
    else
        assume_extent(lowering, choice->set, &choice->extent);
    if (index == choice->cases.count)
        assume_operand(lowering, choice->division, drawn_set_of(choice->set).root, false);
    return evaluate_term(&lowering->drawn->evaluation, term);
}

/* Its value in each case, without their literals; null unless each case decides it. */
static Alternative *values_by_cases(Lowering *lowering, Choice *choice, const Term *term) {
    Alternative *values = NEW_ARRAY(lowering->scope, Alternative, count_cases(choice));
    for (int i = 0; i < count_cases(choice); i++) {
        const Range value = evaluate_case(lowering, choice, i, term);
        end_assumption(lowering);
        if (value.least != value.most) {
            scope_release(lowering->scope, values, (size_t)count_cases(choice) * sizeof *values);
            return NULL;
        }
        values[i].value = value.least;
    }
    return values;
}

static bool is_decided(Lowering *lowering, const Term *term, long long *value) {
    if (!assumed_extent(lowering))
        return false;
    const Range range = evaluate_term(&lowering->drawn->evaluation, term);
    *value = range.least;
    return range.least == range.most;
}

const Number *number_by_cases(Lowering *lowering, const Term *number) {
    Choice choice;
    Alternative only = {0, TRUE_LITERAL};
    if (is_decided(lowering, number, &only.value))
        return number_of(lowering, &only, 1);
    Alternative *values =
        find_choice(lowering, number, &choice) ? values_by_cases(lowering, &choice, number) : NULL;
    for (int i = 0; values && i < count_cases(&choice); i++)
        values[i].literal = literal_of(lowering, &choice, i);
    return values ? number_of(lowering, values, count_cases(&choice)) : NULL;
}

/* Whether every opaque number in it has cases. */
static bool has_primitives(Lowering *lowering, const Term *term) {
    if (term->op->is_opaque)
        return !is_condition(term) && lower_by_cases(lowering, term);
    for (int i = 0; i < term->operand_count; i++)
        if (term->operands[i]->is_opaque && !is_condition(term->operands[i]) &&
            !has_primitives(lowering, term->operands[i]))
            return false;
    return true;
}

int define_drawn(Lowering *lowering, const Term *condition) {
    Choice choice;
    long long value;
    if (is_decided(lowering, condition, &value))
        return value ? TRUE_LITERAL : FALSE_LITERAL;
    const Alternative *values = find_choice(lowering, condition, &choice)
                                    ? values_by_cases(lowering, &choice, condition)
                                    : NULL;
    if (!values)
        return condition->is_opaque && !has_primitives(lowering, condition)
                   ? define_by_cuts(lowering, condition, 1)
                   : 0;
    Ints literals = {0};
    for (int i = 0; i < count_cases(&choice); i++)
        if (values[i].value) {
            const int literal = literal_of(lowering, &choice, i);
            PUSH(lowering->scope, literals, literal);
        }
    return literals.count == count_cases(&choice)
               ? TRUE_LITERAL
               : define_or(lowering, literals.items, literals.count);
}

/* Whether the rule in hand says the same at the placement's first cell, where it is lowered. */
static bool is_said_earlier(const Lowering *lowering, const Choice *choice, const Case *placement) {
    const Constraint *constraints = lowering->model->constraints.items;
    if (!choice->division || placement->cells.count == 0 || lowering->constraint == NO_CONSTRAINT ||
        constraints[lowering->constraint].group->kind != GROUP_DRAWN ||
        placement->cells.items[0] == drawn_set_of(choice->set).root)
        return false;
    FOR_EACH (const Requirement *, demand, choice->division->demands[placement->cells.items[0]])
        if (constraints[(*demand)->constraint].rule == constraints[lowering->constraint].rule)
            return true;
    return false;
}

static void claim_by_cases(Lowering *lowering, Choice *choice, const Term *condition,
                           bool is_denied, int guard) {
    bool is_demand = false;
    if (choice->division)
        FOR_EACH (const Requirement *, demand,
                  choice->division->demands[drawn_set_of(choice->set).root])
            is_demand |=
                (*demand)->term == condition && (*demand)->constraint == lowering->constraint;
    for (int i = 0; i < count_cases(choice); i++) {
        if (is_demand && is_said_earlier(lowering, choice, case_at(choice, i)))
            continue;
        const Range value = evaluate_case(lowering, choice, i, condition);
        if (is_denied ? value.most : !value.least) {
            const int holds = literal_of(lowering, choice, i);
            const bool needs_guard = guard != -choice->outside.literal || i == choice->cases.count;
            (is_denied ? lower_denial : lower_requirement)(
                lowering, condition,
                needs_guard ? define_and(lowering, LITERALS(guard, holds)) : holds);
        }
        end_assumption(lowering);
    }
}

static bool is_implied(Lowering *lowering, const Term *condition) {
    if (condition->set == &several_sets || !is_drawn_set(condition->set) ||
        assumed_extent(lowering))
        return false;
    const DrawnSet set = drawn_set_of(condition->set);
    const Term **implied = division_of(lowering, set.division)->implied;
    return implied && implied[set.root] == condition;
}

/* Rectangles are kept whole by local clauses, so they are worth listing only for other tests. */
static bool is_only_rectangle(Lowering *lowering, const Term *condition) {
    if (!is_form(condition, SET_RECTANGLE) || !is_drawn_set(condition->operands[0]) ||
        assumed_extent(lowering))
        return false;
    const DrawnSet set = drawn_set_of(condition->operands[0]);
    const Demands demands = demands_at(lowering, set.division, set.root);
    return is_tight(set.division) && demands.count == 1 && demands.items[0]->term == condition &&
           !demands.items[0]->is_denied;
}

bool claim_drawn(Lowering *lowering, const Term *condition, bool is_denied, int guard) {
    Choice choice;
    long long value;
    if (is_decided(lowering, condition, &value))
        require_clause(lowering, guard,
                       LITERALS(value != is_denied ? TRUE_LITERAL : FALSE_LITERAL));
    else if (!is_only_rectangle(lowering, condition) && find_choice(lowering, condition, &choice))
        claim_by_cases(lowering, &choice, condition, is_denied, guard);
    else if (condition->is_opaque ? has_primitives(lowering, condition)
                                  : !is_implied(lowering, condition))
        return false;
    else if (condition->op->is_opaque && condition->op->require && !is_denied &&
             (is_form(condition, SET_RECTANGLE) || is_form(condition, SET_SQUARE) ||
              !relax(lowering)))
        condition->op->require(lowering, condition, guard);
    else
        require_by_cuts(lowering, condition, (Range){!is_denied, !is_denied}, guard);
    return true;
}
