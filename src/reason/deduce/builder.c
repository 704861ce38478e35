#include "reason/deduce/builder.h"

#include "base/limits.h"

#include <stdlib.h>

int *add_limit(Builder *builder, Limit limit) {
    builder->size += limit.size;
    if (builder->size > MAX_MODEL_SIZE)
        fail(builder->scope, STATUS_BAD_INPUT,
             "the model is too large to explain: its size passes the limit of %d", MAX_MODEL_SIZE);
    int *literals = NEW_ARRAY(builder->scope, int, limit.size);
    limit.literals = literals;
    PUSH(builder->scope, builder->theory->limits, limit);
    check_stop_at(builder->scope, builder->theory->limits.count);
    return literals;
}

int add_variable(Builder *builder, Meaning meaning) {
    PUSH(builder->scope, builder->theory->variables, meaning);
    return literal_count(builder->theory) - 2;
}

void add_clause(Builder *builder, const int *literals, int count) {
    int *denied = add_limit(builder, (Limit){.size = count,
                                             .most = count - 1,
                                             .premise = builder->theory->premises.count,
                                             .kind = LIMIT_CLAUSE});
    for (int i = 0; i < count; i++)
        denied[i] = negation(literals[i]);
}

void add_count(Builder *builder, LimitKind kind, Ints literals, Range bounds, int guard) {
    const int size = literals.count;
    Limit limit = {
        .size = size, .guard = guard, .premise = builder->theory->premises.count, .kind = kind};
    if (bounds.most < size) {
        limit.most = (int)bounds.most;
        int *held = add_limit(builder, limit);
        for (int i = 0; i < size; i++)
            held[i] = literals.items[i];
    }
    if (bounds.least > 0) {
        limit.most = size - (int)bounds.least;
        limit.is_lower = true;
        limit.mirrors_last = bounds.most < size;
        int *lacked = add_limit(builder, limit);
        for (int i = 0; i < size; i++)
            lacked[i] = negation(literals.items[i]);
    }
}

int own_literal(Builder *builder, int *literals, int literal) {
    if (is_constant(literal))
        return literal == TRUE_LITERAL ? ALWAYS_TRUE : negation(ALWAYS_TRUE);
    int *own = &literals[abs(literal)];
    if (*own == 0)
        *own = add_variable(builder, (Meaning){.site = NO_SITE});
    return literal > 0 ? *own : negation(*own);
}

void add_cnf(Builder *builder, const Cnf *cnf, int *literals) {
    Ints clause = {0};
    FOR_EACH (const int, literal, cnf->literals) {
        if (*literal != 0) {
            const int own = own_literal(builder, literals, *literal);
            PUSH(cnf->scope, clause, own);
            continue;
        }
        sort_distinct(&clause);
        add_clause(builder, clause.items, clause.count);
        clause.count = 0;
    }
}
