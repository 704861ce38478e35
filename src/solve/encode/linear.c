#include "solve/encode/linear.h"

#include "solve/encode/binary_sum.h"
#include "solve/encode/cardinality.h"
#include "solve/encode/combinations.h"
#include "solve/encode/ordered.h"

/* Past this, loading the order encoding takes a quarter of a second. */
enum { MOST_PAIRS = 1000000 };

static void encode_in_binary(Encoding *encoding, const Primitive *primitive) {
    const int fits = define_binary_bound(encoding, &primitive->linear);
    if (primitive->defines)
        encoding->literals.items[primitive->guard] = fits;
    else
        CLAUSE(encoding->cnf, -encoded_literal(encoding, primitive->guard), fits);
}

static int define_at_least(Cnf *cnf, const Ordered halves[2], long long mark) {
    const int literal = cnf_new_variable(cnf);
    imply_at_least(cnf, literal, halves, mark);
    imply_below(cnf, -literal, halves, mark);
    return literal;
}

void encode_with_adders(Encoding *encoding, const Primitive *primitive) {
    const LinearBound *sum = &primitive->linear;
    const Range all = addends_range(sum->addends, sum->count), bounds = sum->bounds;
    const bool has_floor = bounds.least > all.least, has_ceiling = bounds.most < all.most;
    /* Under a guard the sum stays free, and only whether it is within the bounds is told. */
    const bool is_free = primitive->guard != TRUE_LITERAL;
    const Window window = {{has_floor ? bounds.least - is_free : bounds.most,
                            has_ceiling ? bounds.most + is_free : bounds.least},
                           has_floor && !is_free,
                           has_ceiling && !is_free};
    if (estimate_adders(sum, window) > MOST_PAIRS) {
        encode_in_binary(encoding, primitive);
        return;
    }
    Cnf *cnf = encoding->cnf;
    Scope *scope = scope_open(cnf->scope);
    Ordered halves[2];
    split_sum(scope, encoding, sum, window, halves);
    if (primitive->defines) {
        int misses[2], count = 0;
        if (has_floor)
            misses[count++] = -define_at_least(cnf, halves, bounds.least);
        if (has_ceiling)
            misses[count++] = define_at_least(cnf, halves, bounds.most + 1);
        encoding->literals.items[primitive->guard] = -cnf_define_or(cnf, misses, count);
    } else {
        const int guard = encoded_literal(encoding, primitive->guard);
        if (has_floor)
            imply_at_least(cnf, guard, halves, bounds.least);
        if (has_ceiling)
            imply_below(cnf, guard, halves, bounds.most + 1);
    }
    scope_close(scope);
}

/* Each value of one number has at most one partner among those of the other. */
static void encode_partners(Encoding *encoding, const Primitive *primitive, int side) {
    const Addend *own = &primitive->linear.addends[side],
                 *other = &primitive->linear.addends[!side];
    const int guard = encoded_literal(encoding, primitive->guard), count = other->number->count;
    const bool alike = (own->coefficient > 0) == (other->coefficient > 0);
    const long long direction = own->coefficient > 0 ? 1 : -1;
    for (int i = 0, passed = 0; i < own->number->count; i++) {
        const Alternative *mine = &own->number->alternatives[i];
        const long long wanted = primitive->linear.bounds.least - own->coefficient * mine->value;
        int partner = FALSE_LITERAL;
        for (; passed < count; passed++) {
            const Alternative *theirs =
                &other->number->alternatives[alike ? count - 1 - passed : passed];
            const long long excess = direction * (other->coefficient * theirs->value - wanted);
            if (excess == 0)
                partner = encoded_literal(encoding, theirs->literal);
            if (excess <= 0)
                break;
        }
        const int literal = encoded_literal(encoding, mine->literal);
        CLAUSE(encoding->cnf, -guard, -literal, partner);
        if (primitive->defines && side == 0)
            CLAUSE(encoding->cnf, guard, -literal, -partner);
    }
}

static bool encode_as_count(Encoding *encoding, const Primitive *primitive) {
    const int count = primitive->linear.count;
    int *literals = NEW_ARRAY(encoding->cnf->scope, int, count);
    Range bounds;
    const bool is_count = bound_as_count(&primitive->linear, literals, &bounds);
    for (int i = 0; i < count && is_count; i++)
        literals[i] = encoded_literal(encoding, literals[i]);
    if (is_count)
        encode_cardinality(encoding->cnf, encoding->methods,
                           (Cardinality){literals, count, (int)bounds.least, (int)bounds.most,
                                         encoded_literal(encoding, primitive->guard)});
    scope_release(encoding->cnf->scope, literals, (size_t)count * sizeof *literals);
    return is_count;
}

/* A number has just one value, so its least can go to the constant, and no weight is negative. */
WeightedSum weigh_addends(Encoding *encoding, const Addend *addends, int count, int sign) {
    WeightedSum sum = {0};
    for (const Addend *addend = addends; addend && addend < addends + count; addend++) {
        const Alternative *alternatives = addend->number->alternatives;
        const Long factor = (Long)sign * addend->coefficient;
        const Long least = factor * alternatives[factor > 0 ? 0 : addend->number->count - 1].value;
        sum.constant += least;
        for (int i = 0; i < addend->number->count; i++)
            weighted_add(encoding->cnf->scope, &sum, factor * alternatives[i].value - least,
                         encoded_literal(encoding, alternatives[i].literal));
    }
    weighted_merge(&sum);
    return sum;
}

static void keep_whole(Encoding *encoding, const Primitive *primitive) {
    const LinearBound *bound = &primitive->linear;
    const WeightedSum sum = weigh_addends(encoding, bound->addends, bound->count, 1);
    const Range all = addends_range(bound->addends, bound->count), bounds = bound->bounds;
    const Long beyond = (Long)1 << 100; /* no sum comes near it */
    Cnf *cnf = encoding->cnf;
    if (!primitive->defines) {
        keep_within(cnf, encoded_literal(encoding, primitive->guard), &sum,
                    bounds.least > all.least ? bounds.least : -beyond,
                    bounds.most < all.most ? bounds.most : beyond);
        return;
    }
    int misses[2], count = 0;
    if (bounds.least > all.least)
        misses[count++] = -keep_reaching(cnf, &sum, bounds.least);
    if (bounds.most < all.most)
        misses[count++] = keep_reaching(cnf, &sum, bounds.most + 1);
    encoding->literals.items[primitive->guard] = -cnf_define_or(cnf, misses, count);
}

void encode_linear(Encoding *encoding, const Primitive *primitive) {
    const LinearBound *sum = &primitive->linear;
    if (encoding->cnf->inequalities) {
        keep_whole(encoding, primitive);
    } else if (sum->count == 2 && sum->bounds.least == sum->bounds.most) {
        encode_partners(encoding, primitive, 0);
        /* Between two literals, the second side would repeat the first. */
        if (sum->addends[0].number->count + sum->addends[1].number->count > 4)
            encode_partners(encoding, primitive, 1);
    } else if (primitive->guard == TRUE_LITERAL && encode_combinations(encoding, sum)) {
        PUSH(encoding->cnf->scope, encoding->sums_without_adders,
             (int)(primitive - encoding->formula->primitives.items));
    } else if (primitive->defines || !encode_as_count(encoding, primitive)) {
        encode_with_adders(encoding, primitive);
    }
}
