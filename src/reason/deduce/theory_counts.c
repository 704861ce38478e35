/* Amounts as limits. Those on a premise's own group come to at most one upper and one lower limit
 * for each symbol and condition. Those on other cells have no name, and so are told as clauses. */
#include "base/limits.h"
#include "reason/deduce/theory_draft.h"

/* With a `sign` of 1, on the negations of the literals. */
static void add_limit(TheoryDraft *draft, Limit limit, Ints literals, int sign) {
    draft->size += literals.count;
    if (draft->size > MAX_MODEL_SIZE)
        fail(draft->scope, STATUS_BAD_INPUT,
             "the model is too large to explain: its size passes the limit of %d", MAX_MODEL_SIZE);
    int *own = NEW_ARRAY(draft->scope, int, literals.count);
    for (int i = 0; i < literals.count; i++)
        own[i] = literals.items[i] ^ sign;
    limit.literals = own;
    limit.size = literals.count;
    limit.premise = draft->premise.rule ? draft->theory->premises.count : NO_PREMISE;
    PUSH(draft->scope, draft->theory->limits, limit);
    check_stop_at(draft->scope, draft->theory->limits.count);
}

int add_variable(TheoryDraft *draft, Variable about) {
    PUSH(draft->scope, draft->theory->variables, about);
    return literal_count(draft->theory) - 2;
}

void add_count(TheoryDraft *draft, Limit like, Ints literals, Range bounds) {
    if (bounds.most < literals.count) {
        like.most = (int)bounds.most;
        add_limit(draft, like, literals, 0);
        like.mirrors_last = true;
    }
    if (bounds.least > 0) {
        like.most = literals.count - (int)bounds.least;
        like.is_lower = true;
        add_limit(draft, like, literals, 1);
    }
}

/* Amounts that count the same cells. */
typedef struct {
    TheoryDraft *draft;
    StatedAmounts amounts;
    const int *cells;
    int size;
    LimitKind kind;
} Counts;

static void add_symbol_limits(const Counts *counts, int symbol, int guard) {
    TheoryDraft *draft = counts->draft;
    const Range bounds = {draft->bounds[symbol].least, draft->bounds[symbol].most};
    if (bounds.least <= 0 && bounds.most >= counts->size)
        return;
    draft->counted.count = 0;
    for (int i = 0; i < counts->size; i++)
        PUSH(draft->scratch, draft->counted, literal_of(draft->theory, counts->cells[i], symbol));
    add_count(draft, (Limit){.guard = guard, .kind = counts->kind}, draft->counted, bounds);
}

static void narrow(TheoryDraft *draft, int symbol, int least, int most) {
    draft->bounds[symbol] = bounds_meet(draft->bounds[symbol], (Bounds){least, most});
}

/* A group's symbols add up to its size, so `all different` can mean one of each. Bounds that
 * cannot add up are left as the user wrote them, to be quoted. */
static void tighten(TheoryDraft *draft, int count, int size) {
    Bounds *bounds = draft->bounds, all = {0, 0};
    for (int symbol = 0; symbol < count; symbol++) {
        if (bounds[symbol].least > bounds[symbol].most)
            return;
        all = (Bounds){all.least + bounds[symbol].least, all.most + bounds[symbol].most};
    }
    for (int symbol = 0; all.least <= size && size <= all.most && symbol < count; symbol++) {
        const Bounds part = tightened_part(bounds[symbol], all, (Bounds){size, size});
        narrow(draft, symbol, part.least, bounds[symbol].least > 0 ? part.most : size);
    }
}

static bool has_condition(const Amount *amount, int when) {
    return amount->symbol == SAME_SYMBOL && amount->when == ANY_SYMBOL ? when != ANY_SYMBOL
                                                                       : amount->when == when;
}

/* `when` is the symbol in the centre, or ANY_SYMBOL for the amounts that always apply. */
static void add_condition(const Counts *counts, int when) {
    TheoryDraft *draft = counts->draft;
    const Theory *theory = draft->theory;
    const int site = counts->size > 0 ? counts->cells[0] : 0;
    const int count = site_symbol_count(&theory->model->geometry, site);
    int guard = NO_LITERAL;
    FOR_EACH (const StatedAmount, each, counts->amounts) {
        const Amount *amount = &each->amount;
        if (!has_condition(amount, when))
            continue;
        for (int symbol = 0; symbol < count; symbol++) {
            if (guard == NO_LITERAL)
                draft->bounds[symbol] = (Bounds){0, counts->size};
            if (amount->symbol == EACH_SYMBOL ||
                symbol == (amount->symbol == SAME_SYMBOL ? when : amount->symbol))
                narrow(draft, symbol, amount->least, amount->most);
        }
        guard = when == ANY_SYMBOL ? ALWAYS_TRUE : literal_of(theory, amount->centre, when);
    }
    if (guard == NO_LITERAL)
        return;
    if (count == 2) {
        const int featured = site >= theory->model->cell_count || draft->featured;
        const Bounds other = draft->bounds[1 - featured];
        narrow(draft, featured, counts->size - other.most, counts->size - other.least);
        add_symbol_limits(counts, featured, guard);
        /* One or two of three is "no three alike", whichever symbol it was said of. */
        const Bounds both = draft->bounds[featured];
        draft->counts_both |= 0 < both.least && both.least < both.most &&
                              both.least + both.most == counts->size && !draft->premise.group->clue;
        return;
    }
    tighten(draft, count, counts->size);
    for (int symbol = 0; symbol < count; symbol++)
        add_symbol_limits(counts, symbol, guard);
}

static void add_conditions(const Counts *counts) {
    add_condition(counts, ANY_SYMBOL);
    for (int when = 0; when < counts->draft->theory->model->symbols.count; when++)
        add_condition(counts, when);
}

bool counts_group(TheoryDraft *draft, const Amount *amount, const Group *group) {
    const bool is_of_one_cell =
        group->size == 1 &&
        (group->kind == GROUP_CELL ||
         (group->kind == GROUP_CLUE && draft->theory->model->symbols.count != 2));
    if (amount->size != group->size || group->varies || is_of_one_cell ||
        (amount->centre != NO_SITE &&
         (group->kind != GROUP_AROUND || amount->centre != group->index)))
        return false;
    int shared = 0;
    draft->mark++;
    for (int i = 0; i < group->size; i++)
        draft->marks[group->cells[i]] = draft->mark;
    for (int i = 0; i < amount->size; i++)
        shared += draft->marks[amount->cells[i]] == draft->mark;
    return shared == group->size;
}

void add_counts(TheoryDraft *draft, StatedAmounts amounts) {
    const Group *group = draft->premise.group;
    StatedAmounts *own = &draft->own_amounts;
    own->count = 0;
    FOR_EACH (const StatedAmount, each, amounts)
        if (counts_group(draft, &each->amount, group))
            PUSH(draft->scratch, *own, *each);
    add_conditions(&(Counts){draft, *own, group->cells, group->size, LIMIT_COUNT});
    FOR_EACH (StatedAmount, each, amounts)
        if (own->count < amounts.count && !counts_group(draft, &each->amount, group))
            add_conditions(&(Counts){draft, (StatedAmounts){each, 1, 1}, each->amount.cells,
                                     each->amount.size, LIMIT_CLAUSE});
}
