/* The adder is that of Bailleux and Boufkhad's totalizer, with clauses in both directions, so the
 * inputs fix every step of the sum. Adding one literal at a time gives Sinz's sequential counter.
 *
 * A bound on the whole is also a bound on each part: a part is at most `most` less the least that
 * the rest adds, and at least `least` less the most that the rest adds. Steps outside that window
 * are constants, and cost neither variables nor clauses. */
#include "solve/encode/unary.h"

Unary unary_of_literal(const int *literal) {
    return (Unary){*literal == TRUE_LITERAL, *literal != FALSE_LITERAL, literal};
}

int unary_at_least(Unary number, int value) {
    if (value <= number.least)
        return TRUE_LITERAL;
    return value > number.most ? FALSE_LITERAL : number.steps[value - number.least - 1];
}

static Unary new_unary(Cnf *cnf, int least, int most) {
    int *steps = NEW_ARRAY(cnf->scope, int, most - least);
    for (int i = 0; i < most - least; i++)
        steps[i] = cnf_new_variable(cnf);
    return (Unary){least, most, steps};
}

void unary_link(Cnf *cnf, Unary a, Unary b, Unary sum, bool saturate) {
    const int least = sum.least, most = sum.most;
    const int highest = saturate ? most : most + 1;
    for (int i = a.least; i <= a.most; i++)
        for (int j = max_int(b.least, least - 1 - i); j <= min_int(b.most, highest - i); j++) {
            if (i + j > least)
                CLAUSE(cnf, -unary_at_least(a, i), -unary_at_least(b, j),
                       unary_at_least(sum, i + j));
            if (i + j < most)
                CLAUSE(cnf, unary_at_least(a, i + 1), unary_at_least(b, j + 1),
                       -unary_at_least(sum, i + j + 1));
        }
}

Unary unary_add(Cnf *cnf, Unary a, Unary b, SumBounds bounds) {
    const int most = min_int(bounds.most, a.most + b.most);
    const int certain = bounds.saturate ? min_int(a.least + b.least, most) : a.least + b.least;
    const int least = max_int(bounds.least, certain);
    if (least > most) {
        CLAUSE(cnf, FALSE_LITERAL);
        return (Unary){0};
    }
    const Unary sum = new_unary(cnf, least, most);
    unary_link(cnf, a, b, sum, bounds.saturate);
    return sum;
}

static SumBounds bounds_without(SumBounds bounds, const Unary *others, int count) {
    for (int i = 0; i < count; i++) {
        bounds.least -= others[i].most;
        bounds.most -= bounds.saturate ? 0 : others[i].least;
    }
    return bounds;
}

static Unary sum_by_halves(Cnf *cnf, const Unary *terms, int count, SumBounds bounds) {
    if (count == 1)
        return terms[0];
    const int half = count / 2;
    const Unary left =
        sum_by_halves(cnf, terms, half, bounds_without(bounds, terms + half, count - half));
    const Unary right =
        sum_by_halves(cnf, terms + half, count - half, bounds_without(bounds, terms, half));
    return unary_add(cnf, left, right, bounds);
}

static Unary sum_in_turn(Cnf *cnf, const Unary *terms, int count, SumBounds bounds) {
    SumBounds so_far = bounds_without(bounds, terms + 1, count - 1);
    Unary sum = terms[0];
    for (int i = 1; i < count; i++) {
        so_far.least += terms[i].most;
        so_far.most += bounds.saturate ? 0 : terms[i].least;
        sum = unary_add(cnf, sum, terms[i], so_far);
    }
    return sum;
}

Unary unary_sum(Cnf *cnf, CardinalityMethod method, const Unary *terms, int count,
                SumBounds bounds) {
    if (count < 2)
        return unary_add(cnf, count ? terms[0] : (Unary){0}, (Unary){0}, bounds);
    return method == CARDINALITY_SEQUENTIAL ? sum_in_turn(cnf, terms, count, bounds)
                                            : sum_by_halves(cnf, terms, count, bounds);
}
