/* The meanings of the folds that do not add up: products, extremes, and those that need order. */
#include "language/drawn/drawn.h"
#include "language/ground/clue_values.h"
#include "language/ground/evaluate.h"
#include "language/ground/folds.h"
#include "language/ground/meanings.h"

/* The bodies at the cells that may count, each with the condition that it does. */
typedef struct {
    TermList bodies, counts;
    bool has_no_gaps; /* of the first cells of the group, and no others, that is true */
} Sequence;

/* Closes the fold. */
static Sequence sequence_of(Fold fold) {
    Grounder *grounder = fold.grounder;
    Sequence sequence = {.has_no_gaps = has_no_gaps(&fold.members)};
    for (int i = 0; i < fold.members.size; i++) {
        const Grounded body = fold_body(&fold, i);
        if (is_zero(body.has_value))
            continue;
        sequence.has_no_gaps &= is_true(body.has_value);
        const Term *counts = both(grounder, membership(grounder, &fold.members, i), body.has_value);
        PUSH(grounder->scratch, sequence.bodies, body.term);
        PUSH(grounder->scratch, sequence.counts, counts);
    }
    fold_close(&fold);
    return sequence;
}

static Sequence sequence_open(Grounder *grounder, const Expr *expr, const Frame *frame) {
    return sequence_of(fold_open(grounder, expr, frame));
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

/* `first` and `last`: the value that counts while none nearer that end does. */
Grounded ground_end(Grounder *grounder, const Expr *expr, const Frame *frame) {
    Sequence sequence = sequence_open(grounder, expr, frame);
    const int count = sequence.bodies.count;
    const bool is_first = word_of(expr)->variant < 0;
    const Term **counts = sequence.counts.items;
    VECTOR(Grounded) ends = {0};
    for (int passed = 0; passed < count; passed++) {
        const int i = is_first ? passed : count - 1 - passed;
        const Term *is_hidden =
            term_or(grounder->terms, is_first ? counts : counts + i + 1, passed);
        /* Where no cell counts, the value means nothing. */
        const bool is_only_one = is_first && sequence.has_no_gaps;
        const Term *is_end = is_only_one ? constant(grounder, 1)
                                         : both(grounder, counts[i], negation(grounder, is_hidden));
        PUSH(grounder->scratch, ends, (Grounded){sequence.bodies.items[i], is_end});
        if (is_only_one || is_true(counts[i]))
            break;
    }
    const Term *end = select_among(grounder, ends.items, ends.count).term;
    scope_release(grounder->scratch, ends.items, (size_t)ends.capacity * sizeof(Grounded));
    return sequence_close(grounder, &sequence, end, any_counts(grounder, &sequence));
}

/* Where the values are known, it is enough to keep track of which have been met. */
static const Term *rises_in_known_values(Grounder *grounder, const Sequence *sequence) {
    TermList values = {0}, met = {0}, rises = {0};
    for (int i = 0; i < sequence->bodies.count; i++) {
        const Term *value = sequence->bodies.items[i], *counts = sequence->counts.items[i];
        int own = values.count;
        for (int j = 0; j < values.count; j++) {
            take_step(grounder);
            own = values.items[j] == value ? j : own;
            if (values.items[j]->range.least >= value->range.least)
                PUSH(grounder->scratch, rises,
                     negation(grounder, both(grounder, counts, met.items[j])));
        }
        if (own == values.count) {
            PUSH(grounder->scratch, values, value);
            PUSH(grounder->scratch, met, constant(grounder, 0));
        }
        met.items[own] = either(grounder, met.items[own], counts);
    }
    const Term *increasing = term_and(grounder->terms, rises.items, rises.count);
    release_terms(grounder, values);
    release_terms(grounder, met);
    release_terms(grounder, rises);
    return increasing;
}

/* Each cell is compared with those that could be the one before it. */
Grounded ground_increasing(Grounder *grounder, const Expr *expr, const Frame *frame) {
    Fold fold = fold_open(grounder, expr, frame);
    if (fold.members.course && speaks_of_one_cell(expr)) {
        const Term *rises = rises_along_path(&fold);
        fold_close(&fold);
        return with_value(grounder, rises);
    }
    Sequence sequence = sequence_of(fold);
    const Term **counts = sequence.counts.items;
    bool are_known = !sequence.has_no_gaps;
    FOR_EACH (const Term *, body, sequence.bodies)
        are_known &= is_constant(*body);
    if (are_known)
        return sequence_close(grounder, &sequence, rises_in_known_values(grounder, &sequence),
                              constant(grounder, 1));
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

/* `sums`, and `runs` with a `?`. Two numbers below all others stand for a cell that ends a stretch,
 * and for one that does not belong. */
static const Term *stretches_add_up(Grounder *grounder, const Expr *expr, const Frame *frame,
                                    const long long *totals, int count) {
    Fold fold = fold_open(grounder, expr, frame);
    const Expr *test = expr->condition ? expr->condition : expr->body;
    TermList numbers = {0}, tests = {0};
    long long gap = 0;
    for (int i = 0; i < fold.members.size; i++) {
        const Frame inner = {fold.members.cells[i], frame, &fold.members, i};
        const Term *is_in = ground_condition(grounder, test, &inner);
        const Grounded body = expr->condition && !is_zero(is_in)
                                  ? ground_expr(grounder, expr->body, &inner)
                                  : with_value(grounder, constant(grounder, 1));
        const Term *number =
            term_if(grounder->terms, body.has_value, body.term, constant(grounder, 0));
        if (number->range.least < -INT_MAX || number->range.most > INT_MAX)
            fail_overflow(grounder->scope, expr);
        gap = number->range.least <= gap ? number->range.least - 1 : gap;
        PUSH(grounder->scratch, numbers, number);
        PUSH(grounder->scratch, tests, is_in);
    }
    for (int i = 0; i < numbers.count; i++)
        numbers.items[i] = term_if(
            grounder->terms, membership(grounder, &fold.members, i),
            term_if(grounder->terms, tests.items[i], numbers.items[i], constant(grounder, gap)),
            constant(grounder, gap - 1));
    const Term *term = term_sums(grounder->terms, numbers, gap, totals, count);
    release_terms(grounder, numbers);
    release_terms(grounder, tests);
    fold_close(&fold);
    return term;
}

Grounded ground_runs(Grounder *grounder, const Expr *expr, const Frame *frame) {
    const Clue *clue = valued_clue(grounder, expr->left, frame);
    const int length_count =
        !clue || (clue->value_count == 1 && clue->values[0] == 0) ? 0 : clue->value_count;
    bool is_possible = clue != NULL, has_any_entry = false;
    for (int i = 0; i < length_count; i++)
        has_any_entry |= clue->values[i] == ANY_ENTRY;
    if (clue && (expr->condition || has_any_entry))
        return with_value(grounder,
                          stretches_add_up(grounder, expr, frame, clue->values, length_count));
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

/* A term for each value costs more than one for each pair beyond this. */
enum { MOST_LISTED_VALUES = 256 };

/* The values that the bodies can have, or none if they are not worth listing. */
static Range listed_values(const Expr *expr, const Sequence *sequence) {
    Range all = {LLONG_MAX, -LLONG_MAX};
    FOR_EACH (const Term *, body, sequence->bodies) {
        all.least = (*body)->range.least < all.least ? (*body)->range.least : all.least;
        all.most = (*body)->range.most > all.most ? (*body)->range.most : all.most;
    }
    const double count = (double)all.most - (double)all.least + 1;
    const bool is_worth = (expr->body->type == TYPE_NUMBER || expr->body->type == TYPE_REGION) &&
                          count > 0 && count <= MOST_LISTED_VALUES &&
                          count <= 4.0 * sequence->bodies.count && all.least > -LLONG_MAX &&
                          all.most < LLONG_MAX;
    return is_worth ? all : (Range){1, 0};
}

/* For each of the first cells that may count, that it does and has this value. */
static void list_equal(Grounder *grounder, const Expr *expr, const Sequence *sequence, int count,
                       const Term *value, TermList *equal) {
    equal->count = 0;
    for (int i = 0; i < count; i++) {
        take_step(grounder);
        const Grounded body = {sequence->bodies.items[i], sequence->counts.items[i]};
        const Term *is_equal =
            compare(grounder, expr, body, RELATION_EQUAL, with_value(grounder, value));
        PUSH(grounder->scratch, *equal, is_equal);
    }
}

/* It counts the values that occur, or else the cells at which a value first does. */
Grounded ground_kinds(Grounder *grounder, const Expr *expr, const Frame *frame) {
    Sequence sequence = sequence_open(grounder, expr, frame);
    const Range values = listed_values(expr, &sequence);
    const int count = sequence.bodies.count;
    TermList kinds = {0}, equal = {0};
    for (long long value = values.least; value <= values.most; value++) {
        list_equal(grounder, expr, &sequence, count, constant(grounder, value), &equal);
        PUSH(grounder->scratch, kinds, term_or(grounder->terms, equal.items, count));
    }
    for (int i = 0; values.least > values.most && i < count; i++) {
        list_equal(grounder, expr, &sequence, i, sequence.bodies.items[i], &equal);
        const Term *is_new = negation(grounder, term_or(grounder->terms, equal.items, i));
        PUSH(grounder->scratch, kinds, both(grounder, sequence.counts.items[i], is_new));
    }
    const Term *total = term_sum(grounder->terms, kinds.items, NULL, kinds.count);
    release_terms(grounder, kinds);
    release_terms(grounder, equal);
    return sequence_close(grounder, &sequence, total, constant(grounder, 1));
}

/* As many kinds as there are cells: no value occurs twice, and each does if there are no more. */
static const Term *all_differ(Grounder *grounder, const Expr *expr, const Frame *frame,
                              long long kinds) {
    Sequence sequence = sequence_open(grounder, expr, frame);
    const Range values = listed_values(expr, &sequence);
    const int count = sequence.bodies.count;
    if (kinds != count || values.least > values.most)
        return sequence_close(grounder, &sequence, NULL, NULL).term;
    const Relation relation =
        values.most - values.least + 1 == count ? RELATION_EQUAL : RELATION_AT_MOST;
    TermList equal = {0}, tests = {0};
    PUSH(grounder->scratch, tests, term_and(grounder->terms, sequence.counts.items, count));
    for (long long value = values.least; value <= values.most; value++) {
        list_equal(grounder, expr, &sequence, count, constant(grounder, value), &equal);
        const Term *total = term_sum(grounder->terms, equal.items, NULL, count);
        PUSH(grounder->scratch, tests,
             term_compare(grounder->terms, total, relation, constant(grounder, 1)));
    }
    const Term *all = term_and(grounder->terms, tests.items, tests.count);
    release_terms(grounder, equal);
    release_terms(grounder, tests);
    return sequence_close(grounder, &sequence, all, NULL).term;
}

/* The group has that symbol and none beyond it. As amounts, this merges with its other counts. */
static const Term *has_extreme(Grounder *grounder, const Expr *expr, long long extreme) {
    const Symbols *symbols = &grounder->model->symbols;
    const Members *group = grounder->group;
    const long long first = symbols->names ? 0 : symbols->first_number;
    if (expr->move || expr->condition || expr->body->kind != EXPR_VALUE ||
        group->kind != MEMBERS_FIXED || extreme < first || extreme >= first + symbols->count ||
        group->size == 0)
        return NULL;
    Amount amount = {COPY_ARRAY(grounder->scope, group->cells, group->size),
                     group->size,
                     NO_SITE,
                     ANY_SYMBOL,
                     (int)(extreme - first),
                     1,
                     UNBOUNDED};
    TermList amounts = {0};
    for (; amount.symbol >= 0 && amount.symbol < symbols->count;
         amount.symbol += word_of(expr)->variant) {
        PUSH(grounder->scratch, amounts, term_amount(grounder->terms, &amount));
        amount.least = amount.most = 0;
    }
    const Term *all = term_and(grounder->terms, amounts.items, amounts.count);
    release_terms(grounder, amounts);
    return all;
}

const Term *fold_equals(Grounder *grounder, const Expr *fold, const Expr *number,
                        const Frame *frame) {
    Meaning *meaning = word_of(fold)->ground;
    if (meaning != ground_kinds && meaning != ground_extreme)
        return NULL;
    const Grounded bound = ground_expr(grounder, number, frame);
    if (!is_true(bound.has_value) || !is_constant(bound.term))
        return NULL;
    return meaning == ground_kinds ? all_differ(grounder, fold, frame, bound.term->range.least)
                                   : has_extreme(grounder, fold, bound.term->range.least);
}
