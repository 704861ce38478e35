/* Where one part of a sum is cheaper to bound than to compute, as in `length = value` for an area,
 * each value of the rest is a case with constant bounds on that part. */
#include "formula/operators/sum_bounds.h"

#include "base/arithmetic.h"
#include "formula/machine.h"

enum { MOST_CASES = 100, NO_PART = -1 };

typedef struct {
    int literal;
    Range bounds; /* on the part; the least is above the most if nothing fits */
} Case;

typedef VECTOR(Case) Cases;

static int costly_part(const Term *sum) {
    int found = NO_PART;
    Long spread = 0;
    for (int i = 0; i < sum->operand_count; i++) {
        const Term *part = sum->operands[i];
        if (part->op->require_within && found != NO_PART)
            return NO_PART;
        if (part->op->require_within)
            found = i;
        else if (spread < MOST_CASES)
            spread += magnitude(sum->constants[i]) * ((Long)part->range.most - part->range.least);
    }
    return spread < MOST_CASES ? found : NO_PART;
}

static Range bounds_on_part(const Term *sum, int part, Long least, Long most) {
    const Long coefficient = sum->constants[part];
    const Range all = sum->operands[part]->range;
    const Long low = ceiling_quotient(coefficient > 0 ? least : -most, magnitude(coefficient));
    const Long high = floor_quotient(coefficient > 0 ? most : -least, magnitude(coefficient));
    if (low > all.most || high < all.least)
        return (Range){1, 0};
    return (Range){low < all.least ? all.least : (long long)low,
                   high > all.most ? all.most : (long long)high};
}

static Cases list_cases(Lowering *lowering, const Term *sum, int part, Range bounds) {
    Long constant = sum->constants[sum->operand_count];
    Linear rest = {0};
    for (int i = 0; i < sum->operand_count; i++) {
        if (i == part)
            continue;
        const Linear *other = lower_linear(lowering, sum->operands[i]);
        constant += (Long)sum->constants[i] * other->constant;
        FOR_EACH (const Addend, addend, other->addends)
            PUSH(lowering->scope, rest.addends,
                 (Addend){sum->constants[i] * addend->coefficient, addend->number});
    }
    const Addend whole = rest.addends.count == 1
                             ? rest.addends.items[0]
                             : (Addend){1, function_of_sum(lowering, &rest, (SumFunction){0})};
    Cases cases = {0};
    for (int i = 0; i < whole.number->count; i++) {
        const Alternative way = whole.number->alternatives[i];
        const Long taken = constant + (Long)whole.coefficient * way.value;
        PUSH(lowering->scope, cases,
             (Case){way.literal,
                    bounds_on_part(sum, part, bounds.least - taken, bounds.most - taken)});
    }
    return cases;
}

int lower_sum_within(Lowering *lowering, const Term *sum, Range bounds) {
    const int part = costly_part(sum);
    if (part == NO_PART)
        return define_within(lowering, lower_linear(lowering, sum), bounds);
    const Term *number = sum->operands[part];
    const Cases cases = list_cases(lowering, sum, part, bounds);
    Ints met = {0};
    FOR_EACH (const Case, one, cases) {
        if (one->bounds.least > one->bounds.most)
            continue;
        const int fits = number->op->lower_within(lowering, number, one->bounds);
        PUSH(lowering->scope, met, define_and(lowering, LITERALS(one->literal, fits)));
    }
    return define_or(lowering, met.items, met.count);
}

void require_sum_within(Lowering *lowering, const Term *sum, Range bounds, int guard) {
    const int part = costly_part(sum);
    if (part == NO_PART) {
        require_within(lowering, guard, lower_linear(lowering, sum), bounds);
        return;
    }
    const Term *number = sum->operands[part];
    const Cases cases = list_cases(lowering, sum, part, bounds);
    FOR_EACH (const Case, one, cases) {
        if (one->bounds.least > one->bounds.most)
            require_clause(lowering, guard, LITERALS(-one->literal));
        else
            number->op->require_within(lowering, number, one->bounds,
                                       define_and(lowering, LITERALS(guard, one->literal)));
    }
}
