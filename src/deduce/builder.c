#include "deduce/builder.h"

#include "base/limits.h"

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
