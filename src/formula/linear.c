/* Bounds on sums. One that a clause can say becomes a clause, and equal ones share a literal. */
#include "base/arithmetic.h"
#include "formula/machine.h"

#include <stdlib.h>

/* Of the automaton for one side of an equation. */
enum { MOST_SIDE_STATES = 2000 };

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

/* Returns its size. */
static size_t write_key(Lowering *lowering, const Addend *addends, int count, Range range) {
    RESERVE(lowering->scope, lowering->key, 2 * count + 3);
    long long *end = lowering->key.items;
    *end++ = 0; /* as no clause's key starts */
    *end++ = range.least;
    *end++ = range.most;
    for (int i = 0; i < count; i++) {
        *end++ = addends[i].coefficient;
        *end++ = addends[i].number->id;
    }
    return (size_t)(end - lowering->key.items) * sizeof *end;
}

/* "At most" is the negation of "at least", so that the two share a variable. */
static int define_bound(Lowering *lowering, LinearBound bound) {
    const Range all = addends_range(bound.addends, bound.count);
    const bool is_negated = bound.bounds.least == all.least;
    if (is_negated)
        bound.bounds = (Range){bound.bounds.most + 1, all.most};
    const size_t size = write_key(lowering, bound.addends, bound.count, bound.bounds);
    int *literal = shared_gate(lowering, lowering->key.items, size);
    if (!*literal) {
        *literal = new_defined_variable(lowering);
        add_bound(lowering, bound, *literal, true);
    }
    return is_negated ? -*literal : *literal;
}

static bool is_modest_side(const Linear *side) {
    const Range range = addends_range(side->addends.items, side->addends.count);
    return side->addends.count > 0 &&
           range.most - range.least < MOST_SIDE_STATES / side->addends.count;
}

Range stated_count(Lowering *lowering, const int *literals, int count) {
    const Formula *formula = lowering->formula;
    if (count == 0 || abs(literals[0]) >= formula->first_edge)
        return (Range){0, count};
    if (!lowering->tallies_from) {
        lowering->tallies_from = NEW_ARRAY(lowering->scope, Ints, lowering->model->cell_count);
        FOR_EACH (const Tally, tally, formula->tallies)
            if (tally->when_cell == ALWAYS && tally->size > 0)
                PUSH(lowering->scope, lowering->tallies_from[tally->cells[0]],
                     (int)(tally - formula->tallies.items));
    }
    const int first_cell = variable_meaning(formula, abs(literals[0])).site;
    FOR_EACH (const int, index, lowering->tallies_from[first_cell]) {
        const Tally *tally = &formula->tallies.items[*index];
        int same = 0, opposite = 0;
        for (int i = 0; tally->size == count && i < count; i++) {
            const int literal = site_literal(formula, tally->cells[i], tally->symbol);
            same += literal == literals[i];
            opposite += literal == -literals[i];
        }
        if (same == count || opposite == count)
            return same ? (Range){tally->least, tally->most}
                        : (Range){count - tally->most, count - tally->least};
    }
    return (Range){0, count};
}

/* Where it counts the cells of a tally, it keeps that tally's bounds. */
static const Number *new_side(Lowering *lowering, const Linear *side) {
    const Number *number = function_of_sum(lowering, side, (SumFunction){0});
    const int count = side->addends.count;
    int *literals = NEW_ARRAY(lowering->scope, int, count);
    for (int i = 0; i < count; i++) {
        const Addend addend = side->addends.items[i];
        if (addend.coefficient != 1 || addend.number->count != 2 ||
            addend.number->alternatives[0].value != 0 || addend.number->alternatives[1].value != 1)
            return number;
        literals[i] = addend.number->alternatives[1].literal;
    }
    sort_ints(literals, count);
    const Range stated = stated_count(lowering, literals, count);
    for (const Alternative *way = number->alternatives; way < number->alternatives + number->count;
         way++)
        if (way->value < stated.least || way->value > stated.most)
            require_clause(lowering, TRUE_LITERAL, LITERALS(-way->literal));
    return number;
}

static void add_as_one(Lowering *lowering, Linear *whole, Linear *side) {
    const Addend first = side->addends.items[0];
    if (side->addends.count == 1) {
        linear_add(lowering, whole, first.coefficient, first.number);
        return;
    }
    const int sign = first.coefficient < 0 ? -1 : 1;
    FOR_EACH (Addend, addend, side->addends)
        addend->coefficient *= sign;
    const size_t size =
        write_key(lowering, side->addends.items, side->addends.count, (Range){0, 0});
    const int index = intern(&lowering->side_keys, lowering->key.items, size);
    if (index == lowering->sides.count) {
        const Number *number = new_side(lowering, side);
        PUSH(lowering->scope, lowering->sides, number);
    }
    linear_add(lowering, whole, sign, lowering->sides.items[index]);
}

/* Adders learn little from an equation that may fail. With each side as a number, a value of one
 * rules out that of the other, and equations that share a side hear of each other. */
static LinearBound with_whole_sides(Lowering *lowering, LinearBound bound) {
    if (lowering->formula->presolve != PRESOLVE_FULL || lowering->keeps_premises ||
        bound.count <= 2 || bound.bounds.least != bound.bounds.most)
        return bound;
    const Addend *end = bound.addends + bound.count;
    int wide_count = 0;
    for (const Addend *addend = bound.addends; addend < end; addend++)
        wide_count += addend->number->count > 2;
    Linear sides[2] = {0}, whole = {0};
    for (const Addend *addend = bound.addends; addend < end; addend++) {
        const bool side = wide_count == 1 ? addend->number->count > 2 : addend->coefficient < 0;
        PUSH(lowering->scope, sides[side].addends, *addend);
    }
    if (is_modest_side(&sides[0]) && is_modest_side(&sides[1])) {
        for (int side = 0; side < 2; side++) {
            add_as_one(lowering, &whole, &sides[side]);
        }
        bound = normal_bound(lowering, &whole, bound.bounds);
    }
    linear_release(lowering, &sides[0]);
    linear_release(lowering, &sides[1]);
    linear_release(lowering, &whole);
    return bound;
}

void require_within(Lowering *lowering, int guard, const Linear *sum, Range bounds) {
    if (guard == FALSE_LITERAL)
        return;
    LinearBound bound = normal_bound(lowering, sum, bounds);
    if (guard != TRUE_LITERAL)
        bound = with_whole_sides(lowering, bound);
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

int define_within(Lowering *lowering, const Linear *sum, Range bounds) {
    const LinearBound bound = with_whole_sides(lowering, normal_bound(lowering, sum, bounds));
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
