/* The same condition, but never spelt out in clauses. */
#include "formula/drawn/sets.h"

static Range evaluate(Evaluation *evaluation, const Term *term) {
    return evaluate_term(evaluation, term->operands[0]);
}

static const Operator by_cuts = {
    .name = "by cuts", .evaluate = evaluate, .image = image_in_place, .is_opaque = true};

/* Cuts are made only for what speaks of a set. */
const Term *term_by_cuts(Terms *terms, const Term *condition) {
    if (!condition->set)
        return condition;
    return term_make(terms, (Term){.op = &by_cuts, .operand_count = 1, .operands = &condition});
}
