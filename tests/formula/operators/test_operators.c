/* Random terms, built without the rule language. An operator's `evaluate` and its lowering share no
 * code, so each tests the other. A new operator needs a line in one of the two tables. */
#include "formula/operators/operators.h"

#include "model/checker.h"
#include "solve/encode/encode.h"
#include "solve/encode/implied.h"
#include "support/formulas.h"
#include "support/models.h"
#include "support/test.h"

#include <stdio.h>

typedef struct {
    Random random;
    Model *model;
    Terms *terms;
    int depth;
} Maker;

typedef const Term *Make(Maker *maker);

static Make number, condition;

static int below(Maker *maker, int limit) {
    return random_below(&maker->random, limit);
}

static TermList several(Maker *maker, Make *make) {
    TermList list = {0};
    for (int left = 1 + below(maker, 4); left > 0; left--) {
        const Term *term = make(maker);
        PUSH(terms_scope(maker->terms), list, term);
    }
    return list;
}

static const Term *make_value(Maker *maker) {
    return term_value(maker->terms, below(maker, maker->model->cell_count));
}

static const Term *make_constant(Maker *maker) {
    return term_constant(maker->terms, below(maker, 12) - 2);
}

static const Term *make_sum(Maker *maker) {
    const TermList list = several(maker, below(maker, 2) ? number : make_value);
    long long coefficients[4];
    for (int i = 0; i < list.count; i++)
        coefficients[i] = below(maker, 9) - 3;
    return term_sum(maker->terms, list.items, below(maker, 2) ? coefficients : NULL, list.count);
}

static const Term *make_count(Maker *maker) {
    const TermList list = several(maker, condition);
    return term_sum(maker->terms, list.items, NULL, list.count);
}

static const Term *make_fold(Maker *maker) {
    const Term *(*const folds[])(Terms *, const Term *const *, int) = {term_min, term_max,
                                                                       term_product};
    const TermList list = several(maker, number);
    return folds[below(maker, COUNT_OF(folds))](maker->terms, list.items, list.count);
}

static const Term *make_function(Maker *maker) {
    const Term *operand = number(maker);
    const int kind = below(maker, 4);
    if (kind < 2)
        return (kind ? term_abs : term_isqrt)(maker->terms, operand);
    return (kind == 2 ? term_div : term_mod)(maker->terms, operand, 1 + below(maker, 4));
}

static const Term *make_choice(Maker *maker) {
    const Term *test = condition(maker), *then = number(maker);
    return term_if(maker->terms, test, then, number(maker));
}

static const Term *make_holds(Maker *maker) {
    const int cell = below(maker, maker->model->cell_count);
    return term_holds(maker->terms, cell, below(maker, 3) ? 1 : 0);
}

static const Term *make_not(Maker *maker) {
    return term_not(maker->terms, condition(maker));
}

static const Term *make_junction(Maker *maker) {
    const TermList list = several(maker, condition);
    return (below(maker, 3) ? term_or : term_and)(maker->terms, list.items, list.count);
}

static const Term *make_comparison(Maker *maker) {
    const Term *left = number(maker),
               *right = below(maker, 2) ? number(maker) : make_constant(maker);
    const Term *test = term_compare(maker->terms, left, (Relation)below(maker, 6), right);
    return test ? test : make_holds(maker);
}

static const Term *make_runs(Maker *maker) {
    const TermList list = several(maker, condition);
    const long long lengths[] = {1 + below(maker, 2), 1};
    return term_runs(maker->terms, list.items, list.count, lengths, below(maker, 3));
}

static const Term *make_sums(Maker *maker) {
    const TermList list = several(maker, below(maker, 2) ? make_value : make_count);
    const long long totals[] = {below(maker, 3) ? below(maker, 5) : ANY_ENTRY, below(maker, 4)};
    return term_sums(maker->terms, list, below(maker, 3) - 1, totals, below(maker, 3));
}

/* The first two of each need no other term. */
static Make *const numbers[] = {make_value, make_constant, make_sum,      make_sum,
                                make_count, make_fold,     make_function, make_choice};
static Make *const conditions[] = {make_holds,      make_holds,      make_not,  make_junction,
                                   make_comparison, make_comparison, make_runs, make_sums};

static const Term *make_from(Maker *maker, Make *const *table, int count) {
    const bool is_leaf = maker->depth++ > below(maker, 4);
    const Term *term = table[is_leaf ? below(maker, 4) == 0 : 2 + below(maker, count - 2)](maker);
    maker->depth--;
    return term;
}

static const Term *number(Maker *maker) {
    return make_from(maker, numbers, COUNT_OF(numbers));
}

static const Term *condition(Maker *maker) {
    return make_from(maker, conditions, COUNT_OF(conditions));
}

static const Model *random_terms(Scope *scope, uint64_t seed) {
    static const char *const bases[] = {"symbols 0..1\ngrid 2 by 3", "symbols 2..4\ngrid 2 by 2",
                                        "symbols 0..4\ngrid 1 by 3",
                                        "symbols 1..5\ngrid 1 by 4\neach row: all different"};
    static const Rule rule = {.text = "a random term", .file = ""};
    static const Group group = {.kind = GROUP_GRID};
    Maker maker = {{seed}, model_of(scope, bases[seed % COUNT_OF(bases)], ""), NULL, 0};
    maker.terms = maker.model->terms;
    for (int left = 1 + below(&maker, 2); left > 0; left--) {
        const Term *test = condition(&maker);
        PUSH(scope, maker.model->constraints, (Constraint){&rule, &group, test});
    }
    if (below(&maker, 3) == 0)
        maker.model->puzzle->givens[0] = 1;
    return maker.model;
}

TEST(random_terms_have_one_assignment_for_each_solution) {
    int satisfiable = 0;
    for (uint64_t seed = 0; seed < 1500; seed++) {
        Scope *own = scope_open(scope);
        const Model *model = random_terms(own, seed);
        const long long expected = brute_force_count(own, model);
        const EncodeOptions options = {.methods = methods_by_index((int)(seed / 4 % 12)),
                                       .for_export = seed % 5 == 0};
        Encoding *encoding = encode(own, model, &options);
        if (seed % 3 == 0)
            encode_implied(encoding);
        satisfiable += expected > 0;
        if (!EXPECT_INT(count_assignments(own, encoding->cnf), expected))
            printf("seed %d\n", (int)seed);
        scope_close(own);
    }
    EXPECT(satisfiable > 700);
}

static const Term *power_of_values(Terms *terms, int count) {
    const Term *factors[40];
    for (int i = 0; i < count; i++)
        factors[i] = term_value(terms, i);
    return term_product(terms, factors, count);
}

TEST(a_product_beyond_64_bits_needs_a_comparison_to_bound_it) {
    Model *model = model_of(scope, "symbols 1..9\ngrid 1 by 40", "");
    Terms *terms = model->terms;
    const Term *product = power_of_values(terms, 40);
    EXPECT(may_overflow(product));
    EXPECT(may_overflow(term_mod(terms, product, 7)));
    EXPECT(!term_compare(terms, product, RELATION_EQUAL, power_of_values(terms, 39)));
    const Term *test = term_compare(terms, product, RELATION_EQUAL, term_constant(terms, 6));
    PUSH(scope, model->constraints, (Constraint){.group = &(Group){0}, .test = test});
    EXPECT_INT(count_assignments(scope, encode(scope, model, &(EncodeOptions){0})->cnf),
               40 + 40 * 39);
}

/* Coefficients so far apart that nearly every filling has a sum of its own. */
TEST(sums_with_too_many_values_for_the_order_encoding_count_the_same) {
    enum { CELLS = 48, OPEN = 8 };
    for (uint64_t seed = 0; seed < 12; seed++) {
        Scope *own = scope_open(scope);
        Maker maker = {{seed}, model_of(own, "symbols 0..1\ngrid 1 by 48", ""), NULL, 0};
        Terms *terms = maker.model->terms;
        const Term *values[CELLS];
        long long coefficients[CELLS], mark = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            values[cell] = term_value(terms, cell);
            coefficients[cell] = (below(&maker, 2000000000) - 700000000) * 1001LL + 1;
            mark += cell < OPEN && cell % 2 ? coefficients[cell] : 0;
        }
        const Term *test = term_compare(terms, term_sum(terms, values, coefficients, CELLS),
                                        (Relation)(seed % 6), term_constant(terms, mark));
        const Constraint constraint = {&(Rule){0}, &(Group){.kind = GROUP_GRID}, test};
        PUSH(own, maker.model->constraints, constraint);
        Encoding *encoding = encode(own, maker.model, &(EncodeOptions){0});
        for (int cell = OPEN; cell < CELLS; cell++) {
            CLAUSE(encoding->cnf, cell_literal(encoding, cell, 0));
            maker.model->puzzle->givens[cell] = 0;
        }
        long long expected = 0;
        for (int filling = 0; filling < 1 << OPEN; filling++) {
            int grid[CELLS] = {0};
            for (int cell = 0; cell < OPEN; cell++)
                grid[cell] = filling >> cell & 1;
            expected += is_solution(own, maker.model, grid);
        }
        EXPECT(expected > 0 && encoding->cnf->literals.count < 200000);
        EXPECT_INT(count_assignments(own, encoding->cnf), expected);
        scope_close(own);
    }
}
