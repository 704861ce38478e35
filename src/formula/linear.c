/* Bounds on sums. One that a clause can say becomes a clause, and equal ones share a literal. */
#include "base/arithmetic.h"
#include "formula/lowering.h"

#include <stdlib.h>

static int compare_addends(const void *a, const void *b) {
    return ((const Addend *)a)->number->id - ((const Addend *)b)->number->id;
}

/* Returns how many are left. */
static int merge_addends(Addend *addends, int count) {
    for (int i = 1; i < count; i++)
        if (addends[i - 1].number->id > addends[i].number->id)
            qsort(addends, (size_t)count, sizeof *addends, compare_addends);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (kept == 0 || addends[kept - 1].number != addends[i].number)
            addends[kept++] = addends[i];
        else if ((addends[kept - 1].coefficient += addends[i].coefficient) == 0)
            kept--;
    }
    return kept;
}

LinearBound normal_bound(Lowering *lowering, const Linear *sum, Range bounds) {
    lowering->normal.addends.count = 0;
    FOR_EACH (const Addend, addend, sum->addends)
        PUSH(lowering->scope, lowering->normal.addends, *addend);
    Addend *addends = lowering->normal.addends.items;
    const int count = merge_addends(addends, sum->addends.count);
    long long factor = count == 0;
    for (int i = 0; i < count && factor != 1; i++)
        factor = common_factor(factor, addends[i].coefficient);
    const int sign = count > 0 && addends[0].coefficient < 0 ? -1 : 1;
    for (int i = 0; i < count && sign * factor != 1; i++)
        addends[i].coefficient /= sign * factor;
    const Long low = (Long)bounds.least - sum->constant, high = (Long)bounds.most - sum->constant;
    const Long least = ceiling_quotient(sign > 0 ? low : -high, factor);
    const Long most = floor_quotient(sign > 0 ? high : -low, factor);
    const Range all = addends_range(addends, count);
    if (least > most || least > all.most || most < all.least)
        return (LinearBound){addends, count, {1, 0}};
    return (LinearBound){addends,
                         count,
                         {least < all.least ? all.least : (long long)least,
                          most > all.most ? all.most : (long long)most}};
}

/* Literals that are all false, or of which one is true. */
typedef struct {
    Ints literals;
    bool is_denied;
} Simple;

/* Either the values within the bounds or those outside, whichever are fewer. */
static void simplify_single(const LinearBound *bound, Simple *simple) {
    const Number *number = bound->addends[0].number;
    int inside = 0;
    for (int pass = 0; pass < 2; pass++) {
        simple->is_denied = 2 * inside > number->count;
        for (int i = 0; i < number->count; i++) {
            const Alternative *alternative = &number->alternatives[i];
            const bool fits = bound->bounds.least <= alternative->value &&
                              alternative->value <= bound->bounds.most;
            inside += fits;
            if (pass == 1 && fits != simple->is_denied)
                simple->literals.items[simple->literals.count++] = alternative->literal;
        }
    }
}

/* The caller releases the literals, whether or not the bound turns out to be that simple. */
static bool simplify(Scope *scope, const LinearBound *bound, Simple *simple) {
    const int count = bound->count;
    const Range all = addends_range(bound->addends, count);
    Range bounds = bound->bounds;
    *simple = (Simple){.is_denied = bounds.least <= bounds.most};
    if (bounds.least > bounds.most || (bounds.least == all.least && bounds.most == all.most))
        return true;
    RESERVE(scope, simple->literals, max_int(count, bound->addends[0].number->count));
    if (count == 1) {
        simplify_single(bound, simple);
        return true;
    }
    if (!bound_as_count(bound, simple->literals.items, &bounds))
        return false;
    simple->literals.count = count;
    simple->is_denied = bounds.least == bounds.most;
    if (bounds.most == 0 || (bounds.least == 1 && bounds.most == count))
        return true;
    FOR_EACH (int, literal, simple->literals)
        *literal = -*literal;
    return bounds.least == count || (bounds.least == 0 && bounds.most == count - 1);
}

static void release_simple(Scope *scope, const Simple *simple) {
    scope_release(scope, simple->literals.items, (size_t)simple->literals.capacity * sizeof(int));
}

static void add_bound(Lowering *lowering, LinearBound bound, int guard, bool defines) {
    long long size = 0;
    for (int i = 0; i < bound.count; i++)
        size += (bound.count > 2 ? 8LL : 3LL) * bound.addends[i].number->count;
    bound.addends = COPY_ARRAY(lowering->scope, bound.addends, bound.count);
    add_primitive(lowering, (Primitive){PRIMITIVE_LINEAR, 0, guard, defines, .linear = bound},
                  size);
}

void require_within(Lowering *lowering, int guard, const Linear *sum, Range bounds) {
    if (guard == FALSE_LITERAL)
        return;
    const LinearBound bound = normal_bound(lowering, sum, bounds);
    Simple simple;
    if (!simplify(lowering->scope, &bound, &simple))
        add_bound(lowering, bound, guard, false);
    else if (!simple.is_denied)
        require_clause(lowering, guard, simple.literals.items, simple.literals.count);
    else
        FOR_EACH (const int, literal, simple.literals)
            require_clause(lowering, guard, LITERALS(-*literal));
    release_simple(lowering->scope, &simple);
}

/* "At most" is the negation of "at least", so that the two share a variable. */
static int define_bound(Lowering *lowering, LinearBound bound) {
    const Range all = addends_range(bound.addends, bound.count);
    const bool is_negated = bound.bounds.least == all.least;
    if (is_negated)
        bound.bounds = (Range){bound.bounds.most + 1, all.most};
    RESERVE(lowering->scope, lowering->key, 2 * bound.count + 3);
    long long *end = lowering->key.items;
    *end++ = 0; /* as no clause's key starts */
    *end++ = bound.bounds.least;
    *end++ = bound.bounds.most;
    for (int i = 0; i < bound.count; i++) {
        *end++ = bound.addends[i].coefficient;
        *end++ = bound.addends[i].number->id;
    }
    int *literal = shared_gate(lowering, lowering->key.items,
                               (size_t)(end - lowering->key.items) * sizeof *end);
    if (!*literal) {
        *literal = new_defined_variable(lowering);
        add_bound(lowering, bound, *literal, true);
    }
    return is_negated ? -*literal : *literal;
}

int define_within(Lowering *lowering, const Linear *sum, Range bounds) {
    const LinearBound bound = normal_bound(lowering, sum, bounds);
    Simple simple;
    const int literal = simplify(lowering->scope, &bound, &simple)
                            ? (simple.is_denied ? -1 : 1) *
                                  define_or(lowering, simple.literals.items, simple.literals.count)
                            : define_bound(lowering, bound);
    release_simple(lowering->scope, &simple);
    return literal;
}

void require_count(Lowering *lowering, int guard, const int *literals, int count, Range bounds) {
    Linear sum = {0};
    RESERVE(lowering->scope, sum.addends, count);
    for (int i = 0; i < count; i++)
        linear_add_literal(lowering, &sum, literals[i]);
    require_within(lowering, guard, &sum, bounds);
    linear_release(lowering, &sum);
}
