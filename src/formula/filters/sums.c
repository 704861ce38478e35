/* A sum is a walk from its least value. Where its cells must differ and weigh their symbols alike,
 * it is a choice among the sets of symbols that come to the total, which says much more. */
#include "formula/filters/filter.h"

enum { MOST_STATES = 1 << 16, MOST_COMBINATIONS = 256, MOST_STEPS = 8 * MOST_COMBINATIONS };

typedef struct {
    Scope *scope;
    int symbol_count, steps;
    Range bounds;
    VECTOR(Word) sets; /* those that the cells may still hold */
} Combinations;

/* Adds so many more symbols, from `first` on. False if there are too many ways. */
static bool list_sets(Combinations *all, Word set, int first, int missing, long long sum) {
    if (missing == 0)
        PUSH(all->scope, all->sets, set);
    const int stairs = missing * (missing - 1) / 2;
    const int highest_rest = (missing - 1) * all->symbol_count - stairs;
    for (int symbol = first; missing > 0 && symbol + missing <= all->symbol_count &&
                             sum + (long long)missing * symbol + stairs <= all->bounds.most;
         symbol++)
        if (sum + symbol + highest_rest >= all->bounds.least &&
            !list_sets(all, set | (Word)1 << symbol, symbol + 1, missing - 1, sum + symbol))
            return false;
    return all->sets.count <= MOST_COMBINATIONS && ++all->steps <= MOST_STEPS;
}

static bool is_single(Word symbols) {
    return !(symbols & (symbols - 1));
}

/* The cells hold each symbol of the set once. It draws the singles from that, naked and hidden. */
static bool fit_set(Word set, const Word *open, Word *fitted, int count) {
    for (int i = 0; i < count; i++)
        fitted[i] = open[i] & set;
    for (Word changed = 1; changed;) {
        Word once = 0, twice = 0, taken = 0;
        for (int i = 0; i < count; i++) {
            if (!fitted[i] || (is_single(fitted[i]) && taken & fitted[i]))
                return false;
            taken |= is_single(fitted[i]) ? fitted[i] : 0;
            twice |= once & fitted[i];
            once |= fitted[i];
        }
        if (once != set)
            return false;
        changed = 0;
        for (int i = 0; i < count; i++) {
            const Word own = fitted[i] & ~twice;
            if (!is_single(own))
                return false;
            const Word rest = own ? own : is_single(fitted[i]) ? fitted[i] : fitted[i] & ~taken;
            changed |= rest ^ fitted[i];
            fitted[i] = rest;
        }
    }
    return true;
}

static bool apply_combinations(Filter *filter, const Word *open, Word *kept) {
    Combinations *all = filter->data;
    Word fitted[WORD_BITS];
    int fitting = 0;
    for (int i = 0; i < filter->count; i++)
        kept[i] = 0;
    FOR_EACH (const Word, set, all->sets) {
        if (!fit_set(*set, open, fitted, filter->count))
            continue;
        all->sets.items[fitting++] = *set;
        for (int i = 0; i < filter->count; i++)
            kept[i] |= fitted[i];
    }
    all->sets.count = fitting;
    return fitting > 0;
}

/* Whether it adds up the symbols of different cells. */
static bool adds_symbols(const Formula *formula, const LinearBound *sum) {
    const int symbol_count = formula->model->symbols.count;
    for (int i = 0; i < sum->count; i++)
        if (sum->addends[i].coefficient != 1 || sum->addends[i].number->count != symbol_count)
            return false;
    return symbol_count > 2 && sum->count <= symbol_count;
}

static Filter *filter_of_combinations(Scope *scope, const Formula *formula, const LinearBound *sum,
                                      const int *cells) {
    Combinations *all = NEW(scope, Combinations);
    *all = (Combinations){scope, formula->model->symbols.count, .bounds = sum->bounds};
    if (!list_sets(all, 0, 0, sum->count, 0))
        return NULL;
    Filter *filter = NEW(scope, Filter);
    *filter = (Filter){cells, sum->count, apply_combinations, all};
    return filter;
}

static Filter *filter_of_totals(Scope *scope, const Formula *formula, const LinearBound *sum,
                                const int *cells) {
    const Range all = addends_range(sum->addends, sum->count);
    if (all.most - all.least > MOST_STATES)
        return NULL;
    Moves *moves = NEW_ARRAY(scope, Moves, sum->count);
    for (int i = 0; i < sum->count; i++) {
        const Addend *addend = &sum->addends[i];
        const long long least = addends_range(addend, 1).least;
        Move *own = NEW_ARRAY(scope, Move, addend->number->count);
        for (int j = 0; j < addend->number->count; j++) {
            const Alternative way = addend->number->alternatives[j];
            own[j] = (Move){cell_test(formula, way.literal).symbols,
                            (int)(addend->coefficient * way.value - least), NULL};
        }
        moves[i] = (Moves){own, addend->number->count};
    }
    return filter_of_walk(scope,
                          (Walk){cells, moves, sum->count, (int)(sum->bounds.least - all.least),
                                 (int)(sum->bounds.most - all.least)});
}

Filter *filter_of_sum(Filtering *filtering, const Formula *formula, const Linear *sum,
                      Range bounds) {
    Scope *scope = filtering_scope(filtering);
    const LinearBound bound = normal_bound(formula->lowering, sum, bounds);
    if (bound.count == 0 || bound.bounds.least > bound.bounds.most)
        return NULL;
    int *cells = NEW_ARRAY(scope, int, bound.count);
    for (int i = 0; i < bound.count; i++) {
        cells[i] = cell_test(formula, bound.addends[i].number->alternatives[0].literal).cell;
        if (cells[i] == NO_SITE)
            return NULL;
    }
    Filter *filter = adds_symbols(formula, &bound) && must_differ(filtering, cells, bound.count)
                         ? filter_of_combinations(scope, formula, &bound, cells)
                         : NULL;
    return filter ? filter : filter_of_totals(scope, formula, &bound, cells);
}
