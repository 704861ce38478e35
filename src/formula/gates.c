/* New variables and primitives, and the simplest of those: clauses. */
#include "base/limits.h"
#include "formula/lowering.h"

#include <stdlib.h>

void require_formula_size(Scope *scope, const Model *model, long long size) {
    if (size > MAX_FORMULA_SIZE)
        fail_at(scope, model->puzzle->position,
                "the formula is too large: about %lld literals; the limit is %d", size,
                MAX_FORMULA_SIZE);
}

int new_defined_variable(Lowering *lowering) {
    Formula *formula = lowering->formula;
    PUSH(lowering->scope, formula->definitions, formula->primitives.count);
    return ++formula->variable_count;
}

void add_primitive(Lowering *lowering, Primitive primitive, long long size) {
    Formula *formula = lowering->formula;
    lowering->size += size;
    require_formula_size(lowering->scope, lowering->model, lowering->size);
    check_stop_at(lowering->scope, formula->primitives.count);
    primitive.constraint = lowering->constraint;
    formula->kinds |= PRIMITIVE_BIT(primitive.kind);
    PUSH(lowering->scope, formula->primitives, primitive);
}

int new_choice(Lowering *lowering) {
    const int variable = new_defined_variable(lowering);
    add_primitive(lowering, (Primitive){PRIMITIVE_CHOICE, .guard = variable, .defines = true}, 1);
    return variable;
}

int *shared_gate(Lowering *lowering, const void *key, size_t size) {
    const int index = intern(&lowering->gates, key, size);
    if (index == lowering->gate_literals.count)
        PUSH(lowering->scope, lowering->gate_literals, 0);
    int *literal = &lowering->gate_literals.items[index];
    if (abs(*literal) < lowering->first_own_variable)
        *literal = 0;
    return literal;
}

static int compare_variables(const void *a, const void *b) {
    return abs(*(const int *)a) - abs(*(const int *)b);
}

/* Leaves the open literals in the scratch clause, each once. False if it cannot fail. */
static bool tidy_clause(Lowering *lowering, const int *literals, int count, int sign) {
    RESERVE(lowering->scope, lowering->clause, count + 1);
    int *clause = lowering->clause.items, length = 0, kept = 0;
    bool is_sorted = true;
    for (int i = 0; i < count; i++) {
        if (sign * literals[i] == TRUE_LITERAL)
            return false;
        if (is_constant(literals[i]))
            continue;
        is_sorted &= length == 0 || abs(clause[length - 1]) <= abs(literals[i]);
        clause[length++] = sign * literals[i];
    }
    if (!is_sorted)
        qsort(clause, (size_t)length, sizeof *clause, compare_variables);
    for (int i = 0; i < length; i++) {
        if (kept > 0 && clause[kept - 1] == -clause[i])
            return false;
        if (kept == 0 || clause[kept - 1] != clause[i])
            clause[kept++] = clause[i];
    }
    lowering->clause.count = kept;
    return true;
}

static void add_clause(Lowering *lowering, int guard, bool defines) {
    const int count = lowering->clause.count;
    const Ints clause = {COPY_ARRAY(lowering->scope, lowering->clause.items, count), count, count};
    add_primitive(lowering, (Primitive){PRIMITIVE_CLAUSE, 0, guard, defines, .clause = clause},
                  (defines ? 3LL : 1) * count + 1);
}

void require_clause(Lowering *lowering, int guard, const int *literals, int count) {
    if (guard == FALSE_LITERAL || !tidy_clause(lowering, literals, count, 1))
        return;
    Ints *clause = &lowering->clause;
    int kept = 0;
    FOR_EACH (const int, literal, *clause) {
        if (*literal == guard)
            return;
        if (*literal != -guard)
            clause->items[kept++] = *literal;
    }
    clause->count = kept;
    add_clause(lowering, guard, false);
}

static int define_any(Lowering *lowering, const int *literals, int count, int sign) {
    if (!tidy_clause(lowering, literals, count, sign))
        return TRUE_LITERAL;
    const Ints *clause = &lowering->clause;
    if (clause->count <= 1)
        return clause->count ? clause->items[0] : FALSE_LITERAL;
    int *any = shared_gate(lowering, clause->items, (size_t)clause->count * sizeof(int));
    if (!*any) {
        *any = new_defined_variable(lowering);
        add_clause(lowering, *any, true);
    }
    return *any;
}

int define_or(Lowering *lowering, const int *literals, int count) {
    return define_any(lowering, literals, count, 1);
}

int define_and(Lowering *lowering, const int *literals, int count) {
    return -define_any(lowering, literals, count, -1);
}
