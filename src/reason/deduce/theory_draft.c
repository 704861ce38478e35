#include "reason/deduce/theory_draft.h"

#include "base/limits.h"

#include <stdlib.h>

int *add_limit(TheoryDraft *draft, Limit limit) {
    draft->size += limit.size;
    if (draft->size > MAX_MODEL_SIZE)
        fail(draft->scope, STATUS_BAD_INPUT,
             "the model is too large to explain: its size passes the limit of %d", MAX_MODEL_SIZE);
    int *literals = NEW_ARRAY(draft->scope, int, limit.size);
    limit.literals = literals;
    PUSH(draft->scope, draft->theory->limits, limit);
    check_stop_at(draft->scope, draft->theory->limits.count);
    return literals;
}

int add_variable(TheoryDraft *draft, Meaning meaning) {
    PUSH(draft->scope, draft->theory->variables, meaning);
    return literal_count(draft->theory) - 2;
}

void add_clause(TheoryDraft *draft, const int *literals, int count) {
    int *denied = add_limit(draft, (Limit){.size = count,
                                           .most = count - 1,
                                           .premise = draft->theory->premises.count,
                                           .kind = LIMIT_CLAUSE});
    for (int i = 0; i < count; i++)
        denied[i] = negation(literals[i]);
}

void add_count(TheoryDraft *draft, LimitKind kind, Ints literals, Range bounds, int guard) {
    const int size = literals.count;
    Limit limit = {
        .size = size, .guard = guard, .premise = draft->theory->premises.count, .kind = kind};
    if (bounds.most < size) {
        limit.most = (int)bounds.most;
        int *held = add_limit(draft, limit);
        for (int i = 0; i < size; i++)
            held[i] = literals.items[i];
    }
    if (bounds.least > 0) {
        limit.most = size - (int)bounds.least;
        limit.is_lower = true;
        limit.mirrors_last = bounds.most < size;
        int *lacked = add_limit(draft, limit);
        for (int i = 0; i < size; i++)
            lacked[i] = negation(literals.items[i]);
    }
}

int own_literal(TheoryDraft *draft, int *literals, int literal) {
    if (is_constant(literal))
        return literal == TRUE_LITERAL ? ALWAYS_TRUE : negation(ALWAYS_TRUE);
    int *own = &literals[abs(literal)];
    if (*own == 0)
        *own = add_variable(draft, (Meaning){.site = NO_SITE});
    return literal > 0 ? *own : negation(*own);
}

void add_cnf(TheoryDraft *draft, const Cnf *cnf, int *literals) {
    Ints clause = {0};
    FOR_EACH (const int, literal, cnf->literals) {
        if (*literal != 0) {
            const int own = own_literal(draft, literals, *literal);
            PUSH(cnf->scope, clause, own);
            continue;
        }
        sort_distinct(&clause);
        add_clause(draft, clause.items, clause.count);
        clause.count = 0;
    }
}
