#include "solve/encode/cardinality.h"

#include "solve/encode/at_most_one.h"
#include "solve/encode/unary.h"
#include "solve/sat/inequalities.h"

/* Up to this many subsets, a clause for each is smaller than a counter. */
enum { MOST_SUBSETS = 30 };

static void negate(int *literals, int count) {
    for (int i = 0; i < count; i++)
        literals[i] = -literals[i];
}

/* The same constraint, told by how many are false. */
static void complement(Cardinality *constraint, int *literals) {
    const int least = constraint->least;
    negate(literals, constraint->count);
    constraint->least = constraint->count - constraint->most;
    constraint->most = constraint->count - least;
}

static bool has_few_subsets(int count, int size) {
    long long subsets = 1;
    for (int i = 0; i < min_int(size, count - size) && subsets <= MOST_SUBSETS; i++)
        subsets = subsets * (count - i) / (i + 1);
    return subsets <= MOST_SUBSETS;
}

/* Extends the clause by every choice of `wanted` more of the literals, negated. */
static void forbid_subsets(Cnf *cnf, const int *literals, int count, int wanted, int *clause,
                           int length) {
    if (wanted == count || wanted == 0) {
        for (int i = 0; i < wanted; i++)
            clause[length + i] = -literals[i];
        cnf_add(cnf, clause, length + wanted);
        return;
    }
    for (int i = 0; i + wanted <= count; i++) {
        clause[length] = -literals[i];
        forbid_subsets(cnf, literals + i + 1, count - i - 1, wanted - 1, clause, length + 1);
    }
}

static bool needs_counter(Methods methods, const Cardinality *constraint, int most) {
    if (most == 0 || most >= constraint->count - 1 ||
        (most == 1 && constraint->condition == TRUE_LITERAL))
        return false;
    return methods.cardinality != CARDINALITY_BY_SIZE ||
           !has_few_subsets(constraint->count, most + 1);
}

static void encode_upper_bound(Cnf *cnf, Methods methods, const Cardinality *constraint,
                               int *clause) {
    if (constraint->most >= constraint->count)
        return;
    clause[0] = -constraint->condition;
    if (constraint->most == 1 && constraint->condition == TRUE_LITERAL)
        encode_at_most_one(cnf, methods.amo, constraint->literals, constraint->count);
    else
        forbid_subsets(cnf, constraint->literals, constraint->count, constraint->most + 1, clause,
                       1);
}

static void encode_counter(Cnf *cnf, Methods methods, const Cardinality *constraint) {
    const int count = constraint->count;
    const bool capped = constraint->most < count;
    SumBounds bounds = {constraint->least, capped ? constraint->most : constraint->least, !capped};
    /* Under a condition the counter must stay free to count, and only its result is bound. */
    if (constraint->condition != TRUE_LITERAL)
        bounds = (SumBounds){0, bounds.most + capped, true};
    Unary *terms = NEW_ARRAY(cnf->scope, Unary, count);
    for (int i = 0; i < count; i++)
        terms[i] = unary_of_literal(&constraint->literals[i]);
    const Unary sum = unary_sum(cnf, methods.cardinality, terms, count, bounds);
    CLAUSE(cnf, -constraint->condition, unary_at_least(sum, constraint->least));
    CLAUSE(cnf, -constraint->condition, -unary_at_least(sum, constraint->most + 1));
    scope_release(cnf->scope, terms, (size_t)count * sizeof *terms);
}

/* How far a counter has to count. */
static int counter_height(int count, int least, int most) {
    return most < count ? most : least;
}

static void encode_open(Cnf *cnf, Methods methods, Cardinality constraint, int *literals,
                        int *clause) {
    const int count = constraint.count;
    if (needs_counter(methods, &constraint, constraint.most) ||
        needs_counter(methods, &constraint, count - constraint.least)) {
        if (counter_height(count, count - constraint.most, count - constraint.least) <
            counter_height(count, constraint.least, constraint.most))
            complement(&constraint, literals);
        encode_counter(cnf, methods, &constraint);
        return;
    }
    encode_upper_bound(cnf, methods, &constraint, clause);
    complement(&constraint, literals);
    encode_upper_bound(cnf, methods, &constraint, clause);
}

static void keep_whole(Cnf *cnf, const Cardinality *constraint) {
    WeightedSum sum = {0};
    for (int i = 0; i < constraint->count; i++)
        weighted_add(cnf->scope, &sum, 1, constraint->literals[i]);
    keep_within(cnf, constraint->condition, &sum, constraint->least, constraint->most);
}

void encode_cardinality(Cnf *cnf, Methods methods, Cardinality constraint) {
    if (constraint.condition == FALSE_LITERAL)
        return;
    const size_t room = (2 * (size_t)constraint.count + 1) * sizeof(int);
    int *open = scope_resize(cnf->scope, NULL, 0, room), open_count = 0, held = 0;
    for (int i = 0; i < constraint.count; i++) {
        held += constraint.literals[i] == TRUE_LITERAL;
        if (!is_constant(constraint.literals[i]))
            open[open_count++] = constraint.literals[i];
    }
    constraint.literals = open;
    constraint.count = open_count;
    constraint.least = max_int(constraint.least - held, 0);
    constraint.most = min_int(constraint.most - held, open_count);
    if (constraint.least > constraint.most)
        CLAUSE(cnf, -constraint.condition);
    else if (cnf->inequalities)
        keep_whole(cnf, &constraint);
    else
        encode_open(cnf, methods, constraint, open, open + open_count);
    scope_release(cnf->scope, open, room);
}

long long estimate_cardinality(Methods methods, int count, int least, int most) {
    const long long height = min_int(counter_height(count, least, most),
                                     counter_height(count, count - most, count - least));
    if (height > 1)
        return 8 * height * count;
    if (height == 1 && resolve_amo(methods.amo, count) == AMO_PAIRWISE)
        return 2LL * count * count;
    return 14LL * count;
}
