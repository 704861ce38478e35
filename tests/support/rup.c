#include "support/rup.h"

#include "base/text.h"
#include "base/vector.h"

#include <stdlib.h>
#include <string.h>

/* Arrays by literal point at their middle, so that a negative index is in order. */
typedef struct {
    Scope *scope;
    int variable_count;
    Ints literals;     /* of all clauses, each ending with 0 */
    Ints short_ones;   /* where those of fewer than two different literals start */
    Ints *occurrences; /* by literal: where its clauses start */
    bool *is_true;     /* by literal */
    Ints trail;
} Checker;

static void assign(Checker *checker, int literal) {
    if (!checker->is_true[literal])
        PUSH(checker->scope, checker->trail, literal);
    checker->is_true[literal] = true;
}

/* Makes the last literal of a clause true if all the others are false. False if all are. */
static bool visit(Checker *checker, int start) {
    int open = 0;
    for (const int *literal = checker->literals.items + start; *literal; literal++) {
        if (checker->is_true[-*literal] || *literal == open)
            continue;
        if (open)
            return true;
        open = *literal;
    }
    if (open)
        assign(checker, open);
    return open != 0;
}

static bool propagates_to_conflict(Checker *checker) {
    FOR_EACH (const int, start, checker->short_ones)
        if (!visit(checker, *start))
            return true;
    for (int next = 0; next < checker->trail.count; next++) {
        const Ints *weakened = &checker->occurrences[-checker->trail.items[next]];
        FOR_EACH (const int, start, *weakened)
            if (!visit(checker, *start))
                return true;
    }
    return false;
}

static bool follows(Checker *checker, int start) {
    for (const int *literal = checker->literals.items + start; *literal; literal++)
        assign(checker, -*literal);
    const bool conflict = propagates_to_conflict(checker);
    while (checker->trail.count > 0)
        checker->is_true[checker->trail.items[--checker->trail.count]] = false;
    return conflict;
}

static void accept(Checker *checker, int start) {
    const int *clause = checker->literals.items + start;
    bool is_short = true;
    for (const int *literal = clause; *literal; literal++) {
        PUSH(checker->scope, checker->occurrences[*literal], start);
        is_short &= *literal == *clause;
    }
    if (is_short)
        PUSH(checker->scope, checker->short_ones, start);
}

/* Appends the clause on the line at `*text`, and passes that line. False if it is none. */
static bool read_clause(Checker *checker, const char **text) {
    for (long literal = 1; literal != 0;) {
        char *end;
        literal = strtol(*text, &end, 10);
        if (end == *text || labs(literal) > checker->variable_count ||
            *end != (literal ? ' ' : '\n'))
            return false;
        PUSH(checker->scope, checker->literals, (int)literal);
        *text = end + 1;
    }
    return true;
}

static const char *skip_comments(const char *text) {
    while (*text == 'c' && strchr(text, '\n'))
        text = strchr(text, '\n') + 1;
    return text;
}

static const char *read_formula(Checker *checker, const char *text) {
    text = skip_comments(text);
    if (strncmp(text, "p cnf ", 6) != 0)
        return "the formula has no header";
    char *end;
    const int variables = checker->variable_count = (int)strtol(text + 6, &end, 10);
    long clauses = strtol(end, &end, 10);
    if (variables < 0 || *end != '\n')
        return "the formula has a bad header";
    checker->occurrences = NEW_ARRAY(checker->scope, Ints, 2 * variables + 1) + variables;
    checker->is_true = NEW_ARRAY(checker->scope, bool, 2 * variables + 1) + variables;
    for (text = skip_comments(end + 1); *text; text = skip_comments(text), clauses--) {
        const int start = checker->literals.count;
        if (!read_clause(checker, &text))
            return "the formula has a bad clause";
        accept(checker, start);
    }
    return clauses == 0 ? NULL : "the header miscounts the clauses";
}

const char *rup_fault(Scope *scope, const char *formula, const char *proof) {
    Checker checker = {.scope = scope};
    const char *fault = read_formula(&checker, formula);
    if (fault)
        return fault;
    for (int line = 1; *proof; line++) {
        const int start = checker.literals.count;
        if (!read_clause(&checker, &proof))
            return format_string(scope, "line %d is no clause", line);
        if (!follows(&checker, start))
            return format_string(scope, "line %d does not follow", line);
        if (checker.literals.items[start] == 0)
            return *proof ? "the proof goes on after the empty clause" : NULL;
        accept(&checker, start);
    }
    return "the proof does not reach the empty clause";
}
