/* `not`, `and` and `or`. A required `and`, like a denied `or`, falls apart into its operands; the
 * other two cases are a clause, whose last large part is required under a guard made of the rest.
 */
#include "formula/counts.h"
#include "formula/drawn/sets.h"

static const Operator negation, conjunction, disjunction;

/* A condition, or its negation. */
typedef struct {
    const Term *term;
    bool is_denied;
} Claim;

typedef VECTOR(Claim) Claims;

static void claim(Lowering *lowering, Claim claim, int guard) {
    (claim.is_denied ? lower_denial : lower_requirement)(lowering, claim.term, guard);
}

static int claim_literal(Lowering *lowering, Claim claim) {
    const int literal = lower_condition(lowering, claim.term);
    return claim.is_denied ? -literal : literal;
}

static void list_disjuncts(Scope *scope, Claim whole, Claims *parts) {
    const Term *term = whole.term;
    if (term->op == &negation)
        list_disjuncts(scope, (Claim){term->operands[0], !whole.is_denied}, parts);
    else if (term->op == (whole.is_denied ? &conjunction : &disjunction))
        for (int i = 0; i < term->operand_count; i++)
            list_disjuncts(scope, (Claim){term->operands[i], whole.is_denied}, parts);
    else
        PUSH(scope, *parts, whole);
}

/* Moves the only part that is cheaper to require than to define to the end, if there is one. One
 * that needs cuts is far larger than any other. */
static bool set_aside_large_part(Claims *parts) {
    int found = -1, largest = 0, rivals = 0;
    for (int i = 0; i < parts->count; i++) {
        const Term *term = parts->items[i].term;
        const int size = term->is_opaque ? 2
                                         : (parts->items[i].is_denied ? term->op->deny
                                                                      : term->op->require) != NULL;
        rivals = size > largest ? 0 : rivals + (size == largest);
        found = size > largest ? i : found;
        largest = max_int(largest, size);
    }
    if (found < 0 || rivals > 0)
        return false;
    const Claim large = parts->items[found];
    parts->items[found] = parts->items[--parts->count];
    parts->items[parts->count] = large;
    return true;
}

/* Returns false if it must wait for presolve. `literals` has room for every part and the guard. */
static bool require_disjuncts(Lowering *lowering, Claims *parts, int guard, int *literals) {
    const bool has_large = set_aside_large_part(parts);
    if (lowering->is_early && has_large && (parts->count > 1 || guard != TRUE_LITERAL))
        return false;
    for (int i = 0; i < parts->count; i++) {
        if (lowering->is_early && !is_plain(parts->items[i].term))
            return false;
        literals[i] = claim_literal(lowering, parts->items[i]);
        if (literals[i] == TRUE_LITERAL)
            return true;
    }
    if (has_large) {
        literals[parts->count] = -guard;
        claim(lowering, parts->items[parts->count],
              -define_or(lowering, literals, parts->count + 1));
    } else if (lowering->is_early) {
        return takes_clause(lowering, guard, literals, parts->count);
    } else {
        require_clause(lowering, guard, literals, parts->count);
    }
    return true;
}

static void claim_any(Lowering *lowering, Claim whole, int guard) {
    Scope *scope = lowering->scope;
    Claims parts = {0};
    list_disjuncts(scope, whole, &parts);
    const size_t room = (size_t)(parts.count + 1) * sizeof(int);
    int *literals = scope_resize(scope, NULL, 0, room);
    if (!require_disjuncts(lowering, &parts, guard, literals))
        lowering_defer(lowering, whole.term, whole.is_denied, guard);
    scope_release(scope, literals, room);
    scope_release(scope, parts.items, (size_t)parts.capacity * sizeof(Claim));
}

static void require_any(Lowering *lowering, const Term *term, int guard) {
    claim_any(lowering, (Claim){term, false}, guard);
}

static void deny_any(Lowering *lowering, const Term *term, int guard) {
    claim_any(lowering, (Claim){term, true}, guard);
}

static void require_each(Lowering *lowering, const Term *term, int guard) {
    for (int i = 0; i < term->operand_count; i++)
        lower_requirement(lowering, term->operands[i], guard);
}

static void deny_each(Lowering *lowering, const Term *term, int guard) {
    for (int i = 0; i < term->operand_count; i++)
        lower_denial(lowering, term->operands[i], guard);
}

static int lower_not(Lowering *lowering, const Term *term) {
    return -lower_condition(lowering, term->operands[0]);
}

static int lower_junction(Lowering *lowering, const Term *term) {
    const int sign = term->op == &conjunction ? -1 : 1;
    int *literals = NEW_ARRAY(lowering->scope, int, term->operand_count), count = 0;
    while (count < term->operand_count && (count == 0 || literals[count - 1] != TRUE_LITERAL)) {
        literals[count] = sign * lower_condition(lowering, term->operands[count]);
        count++;
    }
    const int any = define_or(lowering, literals, count);
    scope_release(lowering->scope, literals, (size_t)term->operand_count * sizeof *literals);
    return sign * any;
}

static Range evaluate_not(Evaluation *evaluation, const Term *term) {
    const Range operand = evaluate_term(evaluation, term->operands[0]);
    return (Range){!operand.most, !operand.least};
}

static Range evaluate_and(Evaluation *evaluation, const Term *term) {
    Range all = {1, 1};
    for (int i = 0; i < term->operand_count && all.most; i++) {
        const Range operand = evaluate_term(evaluation, term->operands[i]);
        all = (Range){all.least && operand.least, operand.most};
    }
    return all;
}

static Range evaluate_or(Evaluation *evaluation, const Term *term) {
    Range any = {0, 0};
    for (int i = 0; i < term->operand_count && !any.least; i++) {
        const Range operand = evaluate_term(evaluation, term->operands[i]);
        any = (Range){operand.least, any.most || operand.most};
    }
    return any;
}

/* One operand is reason enough if it settles the whole. */
static void add_junction_reasons(Reasons *reasons, const Term *term, Range missed) {
    (void)missed;
    const bool decisive = term->op == &disjunction;
    const bool is_settled = evaluate_term(reasons->evaluation, term).least == decisive;
    for (int i = 0; i < term->operand_count; i++) {
        if (is_settled && evaluate_term(reasons->evaluation, term->operands[i]).least != decisive)
            continue;
        add_reasons_for(reasons, term->operands[i]);
        if (is_settled)
            return;
    }
}

static const Term *image_of_not(const Mover *mover, const Term *term, const Term **operands) {
    (void)term;
    return term_not(mover->terms, operands[0]);
}

static const Operator negation = {.name = "not",
                                  .image = image_of_not,
                                  .ignores_layout = true,
                                  .evaluate = evaluate_not,
                                  .lower_condition = lower_not,
                                  .require = deny_each,
                                  .deny = require_each,
                                  .may_be_count = true,
                                  .is_plain = true};

static const Operator conjunction = {.name = "and",
                                     .image = image_in_place,
                                     .ignores_layout = true,
                                     .is_unordered = true,
                                     .evaluate = evaluate_and,
                                     .lower_condition = lower_junction,
                                     .add_reasons = add_junction_reasons,
                                     .require = require_each,
                                     .deny = deny_any,
                                     .may_be_count = true};

static const Operator disjunction = {.name = "or",
                                     .image = image_in_place,
                                     .ignores_layout = true,
                                     .is_unordered = true,
                                     .evaluate = evaluate_or,
                                     .lower_condition = lower_junction,
                                     .add_reasons = add_junction_reasons,
                                     .require = require_any,
                                     .deny = deny_each,
                                     .may_be_count = true};

const Term *term_not(Terms *terms, const Term *condition) {
    if (is_fixed(condition))
        return term_constant(terms, !condition->range.least);
    if (condition->op == &negation)
        return condition->operands[0];
    return term_make(terms, (Term){.op = &negation, .operand_count = 1, .operands = &condition});
}

/* `decisive` is the value of an operand that settles the whole. */
static const Term *junction(Terms *terms, const Term *const *conditions, int count,
                            long long decisive) {
    for (int i = 0; i < count; i++)
        if (is_fixed(conditions[i]) && conditions[i]->range.least == decisive)
            return conditions[i];
    Scope *scope = terms_scope(terms);
    const Term **open = NEW_ARRAY(scope, const Term *, count);
    int open_count = 0;
    for (int i = 0; i < count; i++)
        if (!is_fixed(conditions[i]))
            open[open_count++] = conditions[i];
    open_count = sort_terms_once_each(open, open_count);
    const Term shape = {.op = decisive ? &disjunction : &conjunction,
                        .operand_count = open_count,
                        .operands = open};
    const Term *term = open_count == 1 ? open[0] : term_make(terms, shape);
    scope_release(scope, (void *)open, (size_t)count * sizeof(const Term *));
    return term;
}

const Term *term_and(Terms *terms, const Term *const *conditions, int count) {
    return junction(terms, conditions, count, 0);
}

const Term *term_or(Terms *terms, const Term *const *conditions, int count) {
    return junction(terms, conditions, count, 1);
}
