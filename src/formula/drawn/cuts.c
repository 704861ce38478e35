#include "formula/areas/membership.h"
#include "formula/drawn/drawn.h"

/* A cut can name a condition by its literal, which says more than the values of its sites do. */
static void lower_conditions(Lowering *lowering, const Term *term) {
    Drawn *drawn = drawn_of(lowering);
    const size_t known = drawn->prepared.count;
    if (is_fixed(term) || (size_t)table_intern(&drawn->prepared, &(Word){(Word)term->id}) < known)
        return;
    if (is_condition(term) && !term->set && !has_no_literal(term))
        lower_condition(lowering, term);
    else
        for (int i = 0; i < term->operand_count; i++)
            lower_conditions(lowering, term->operands[i]);
}

void require_by_cuts(Lowering *lowering, const Term *term, Range bounds, int guard) {
    if (guard == FALSE_LITERAL || relax(lowering))
        return;
    lower_conditions(lowering, term);
    add_primitive(lowering, (Primitive){PRIMITIVE_LAZY, .guard = guard, .lazy = {term, bounds}}, 1);
}

int define_by_cuts(Lowering *lowering, const Term *term, long long least) {
    const int literal = new_choice(lowering);
    require_by_cuts(lowering, term, (Range){least, LLONG_MAX}, literal);
    require_by_cuts(lowering, term, (Range){-LLONG_MAX, least - 1}, -literal);
    return literal;
}
