/* The meanings of the folds that do not add up: products, extremes, and those that need order. */
#include "language/ground/clue_values.h"
#include "language/ground/evaluate.h"
#include "language/ground/folds.h"
#include "language/ground/meanings.h"

/* The bodies at the cells that may count, each with the condition that it does. */
typedef struct {
    TermList bodies, counts;
    bool has_no_gaps; /* of the first cells of the group, and no others, that is true */
} Sequence;

static Sequence sequence_open(Grounder *grounder, const Expr *expr, const Frame *frame) {
    Fold fold = fold_open(grounder, expr, frame);
    Sequence sequence = {.has_no_gaps = has_no_gaps(&fold.members)};
    for (int i = 0; i < fold.members.size; i++) {
        const Grounded body = fold_body(&fold, i);
        if (is_zero(body.has_value))
            continue;
        const Term *counts = both(grounder, membership(grounder, &fold.members, i), body.has_value);
        PUSH(grounder->scratch, sequence.bodies, body.term);
        PUSH(grounder->scratch, sequence.counts, counts);
    }
    fold_close(&fold);
    return sequence;
}

/* Closes it, and passes on the result. */
static Grounded sequence_close(Grounder *grounder, Sequence *sequence, const Term *term,
                               const Term *has_value) {
    release_terms(grounder, sequence->bodies);
    release_terms(grounder, sequence->counts);
    return (Grounded){term, has_value};
}

/* Puts `neutral` in place of each body that does not count. */
static void pad(Grounder *grounder, Sequence *sequence, long long neutral) {
    for (int i = 0; i < sequence->bodies.count; i++)
        sequence->bodies.items[i] = term_if(grounder->terms, sequence->counts.items[i],
                                            sequence->bodies.items[i], constant(grounder, neutral));
}

static const Term *any_counts(Grounder *grounder, const Sequence *sequence) {
    return term_or(grounder->terms, sequence->counts.items, sequence->counts.count);
}

Grounded ground_product(Grounder *grounder, const Expr *expr, const Frame *frame) {
    Sequence sequence = sequence_open(grounder, expr, frame);
    pad(grounder, &sequence, 1);
    const Term *product =
        term_product(grounder->terms, sequence.bodies.items, sequence.bodies.count);
    return sequence_close(grounder, &sequence, product, constant(grounder, 1));
}

Grounded ground_extreme(Grounder *grounder, const Expr *expr, const Frame *frame) {
    Sequence sequence = sequence_open(grounder, expr, frame);
    if (sequence.bodies.count == 0)
        return no_value(grounder);
    Range all = sequence.bodies.items[0]->range;
    FOR_EACH (const Term *, body, sequence.bodies) {
        if (may_overflow(*body))
            fail_overflow(grounder->scope, expr);
        all.least = (*body)->range.least < all.least ? (*body)->range.least : all.least;
        all.most = (*body)->range.most > all.most ? (*body)->range.most : all.most;
    }
    const bool is_min = word_of(expr)->variant < 0;
    pad(grounder, &sequence, is_min ? all.most : all.least);
    const Term *extreme = (is_min ? term_min : term_max)(grounder->terms, sequence.bodies.items,
                                                         sequence.bodies.count);
    return sequence_close(grounder, &sequence, extreme, any_counts(grounder, &sequence));
}

/* `first` and `last`: the sum of each value where it counts and none nearer that end does. */
Grounded ground_end(Grounder *grounder, const Expr *expr, const Frame *frame) {
    Sequence sequence = sequence_open(grounder, expr, frame);
    const int count = sequence.bodies.count;
    const bool is_first = word_of(expr)->variant < 0;
    const Term **counts = sequence.counts.items;
    TermList addends = {0};
    for (int passed = 0; passed < count; passed++) {
        const int i = is_first ? passed : count - 1 - passed;
        const Term *is_hidden =
            term_or(grounder->terms, is_first ? counts : counts + i + 1, passed);
        /* Where no cell counts, the value means nothing. */
        const bool is_only_one = is_first && sequence.has_no_gaps;
        const Term *is_end = is_only_one ? constant(grounder, 1)
                                         : both(grounder, counts[i], negation(grounder, is_hidden));
        PUSH(grounder->scratch, addends,
             term_if(grounder->terms, is_end, sequence.bodies.items[i], constant(grounder, 0)));
        if (is_only_one || is_true(counts[i]))
            break;
    }
    const Term *end = term_sum(grounder->terms, addends.items, NULL, addends.count);
    release_terms(grounder, addends);
    return sequence_close(grounder, &sequence, end, any_counts(grounder, &sequence));
}

/* Each cell is compared with those that could be the one before it. */
Grounded ground_increasing(Grounder *grounder, const Expr *expr, const Frame *frame) {
    Sequence sequence = sequence_open(grounder, expr, frame);
    const Term **counts = sequence.counts.items;
    TermList rises = {0};
    for (int i = 1; i < sequence.bodies.count; i++)
        for (int j = i - 1; j >= 0; j--) {
            take_step(grounder);
            const Term *is_above =
                compare(grounder, expr, with_value(grounder, sequence.bodies.items[j]),
                        RELATION_BELOW, with_value(grounder, sequence.bodies.items[i]));
            const Term *rise = implies(grounder, both(grounder, counts[j], counts[i]), is_above);
            PUSH(grounder->scratch, rises, rise);
            if (sequence.has_no_gaps || is_true(counts[j]))
                break;
        }
    const Term *increasing = term_and(grounder->terms, rises.items, rises.count);
    release_terms(grounder, rises);
    return sequence_close(grounder, &sequence, increasing, constant(grounder, 1));
}

/* A cell that does not belong breaks no stretch, so the conditions move up to their positions. */
static void close_gaps(Grounder *grounder, const Expr *expr, Sequence *sequence) {
    const int count = sequence->bodies.count;
    const Members listed = {
        .kind = MEMBERS_LISTED, .size = count, .conditions = sequence->counts.items};
    TermList positions = {0}, ways = {0};
    for (int i = 0; i < count; i++)
        PUSH(grounder->scratch, positions, position_among(grounder, &listed, i));
    for (int slot = 0; slot < count; slot++) {
        ways.count = 0;
        for (int i = slot; i < count; i++) {
            take_step(grounder);
            const Term *is_there =
                compare(grounder, expr, with_value(grounder, positions.items[i]), RELATION_EQUAL,
                        with_value(grounder, constant(grounder, slot + 1)));
            PUSH(grounder->scratch, ways, both(grounder, is_there, sequence->bodies.items[i]));
        }
        sequence->bodies.items[slot] = term_or(grounder->terms, ways.items, ways.count);
    }
    release_terms(grounder, positions);
    release_terms(grounder, ways);
}

Grounded ground_runs(Grounder *grounder, const Expr *expr, const Frame *frame) {
    const Clue *clue = valued_clue(grounder, expr->left, frame);
    const int length_count =
        !clue || (clue->value_count == 1 && clue->values[0] == 0) ? 0 : clue->value_count;
    bool is_possible = clue != NULL;
    for (int i = 0; i < length_count; i++)
        is_possible &= clue->values[i] > 0 && clue->values[i] <= grounder->model->cell_count;
    if (!is_possible)
        return with_value(grounder, constant(grounder, 0));
    Sequence sequence = sequence_open(grounder, expr, frame);
    pad(grounder, &sequence, 0);
    if (!sequence.has_no_gaps)
        close_gaps(grounder, expr, &sequence);
    const Term *runs = term_runs(grounder->terms, sequence.bodies.items, sequence.bodies.count,
                                 clue->values, length_count);
    return sequence_close(grounder, &sequence, runs, constant(grounder, 1));
}
