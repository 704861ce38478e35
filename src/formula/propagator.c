/* Each tally has two counters, and each place (a cell and a symbol) lists the tallies that it is
 * in. Decided places go on a trail, and are counted in turn, so that a probe can be taken back. */
#include "formula/propagator.h"

/* Loading a tally's cell into PicoSAT costs as much as about a hundred steps here. */
enum { FRUITLESS_STEPS_PER_ENTRY = 12 };

/* Indices into `entries`. Up to `held_only` are the tallies that care when the place is ruled out.
 * The rest care only when it is certain; one that it is the condition of is complemented. */
typedef struct {
    int first, held_only, end;
} Watchers;

struct Propagator {
    Scope *scope;
    Domains *domains;
    const Tally *tallies;
    Spare *spares;
    Watchers *watchers;
    int *entries, entry_count;
    int *trail, decided, counted;
    int *symbol_sums; /* for each cell, of its choices, which tells the last one */
    int *open_cells;  /* scratch */
    Inference inference;
    long long steps;
};

/* These two take an open place. They and their callers avoid branches that cannot be predicted. */
static inline void rule_out(Propagator *propagator, int cell, int symbol) {
    Domains *domains = propagator->domains;
    const int first = cell * domains->symbol_count, rest = propagator->symbol_sums[cell] -= symbol;
    unsigned char *places = domains->places;
    propagator->trail[propagator->decided++] = first + symbol;
    const bool is_settled = --domains->choices[cell] == 1;
    propagator->trail[propagator->decided] = first + rest;
    propagator->decided += is_settled;
    places[first + (is_settled ? rest : symbol)] = PLACE_CERTAIN;
    places[first + symbol] = PLACE_RULED_OUT;
}

static void decide(Propagator *propagator, int cell, int symbol) {
    const int symbol_count = propagator->domains->symbol_count, first = cell * symbol_count;
    unsigned char *places = propagator->domains->places + first;
    int *end = propagator->trail + propagator->decided;
    *end++ = first + symbol;
    places[symbol] = PLACE_RULED_OUT;
    for (int other = 0; other < symbol_count; other++) {
        *end = first + other;
        end += places[other] == PLACE_OPEN;
        places[other] = PLACE_RULED_OUT;
    }
    places[symbol] = PLACE_CERTAIN;
    propagator->decided = (int)(end - propagator->trail);
    propagator->domains->choices[cell] = 1;
    propagator->symbol_sums[cell] = symbol;
}

static void examine(Propagator *propagator, int index) {
    Domains *domains = propagator->domains;
    const Tally *tally = &propagator->tallies[index];
    const Spare spare = propagator->spares[index];
    const Place condition = tally->when_cell == ALWAYS
                                ? PLACE_CERTAIN
                                : domains_place(domains, tally->when_cell, tally->when_symbol);
    if (spare.may_hold < 0 || spare.may_lack < 0 || tally->least > tally->most) {
        domains->impossible |= condition == PLACE_CERTAIN;
        if (condition == PLACE_OPEN)
            rule_out(propagator, tally->when_cell, tally->when_symbol);
        return;
    }
    if (condition != PLACE_CERTAIN || (spare.may_hold > 0 && spare.may_lack > 0) ||
        spare_open(spare) == 0)
        return;
    propagator->steps += tally->size;
    const unsigned char *places = domains->places + tally->symbol;
    const int *cells = tally->cells, size = tally->size, stride = domains->symbol_count;
    int *open = propagator->open_cells, count = 0;
    for (int i = 0; i < size; i++) {
        open[count] = cells[i];
        count += places[cells[i] * stride] == PLACE_OPEN;
    }
    for (int i = 0; i < count && spare.may_hold == 0; i++)
        rule_out(propagator, open[i], tally->symbol);
    for (int i = 0; i < count && spare.may_hold > 0; i++)
        decide(propagator, open[i], tally->symbol);
}

/* Whether a counter that has just gone down has passed 0, or reached it with cells still open. */
static inline bool runs_out(int counter, int other, int width) {
    return counter < (other > width);
}

static void run(Propagator *propagator) {
    const Domains *domains = propagator->domains;
    const int *entries = propagator->entries;
    Spare *spares = propagator->spares;
    while (propagator->counted < propagator->decided && !domains->impossible) {
        const int place = propagator->trail[propagator->counted++];
        const Watchers watchers = propagator->watchers[place];
        int i = watchers.first;
        if (domains->places[place] == PLACE_RULED_OUT) {
            for (; i < watchers.held_only; i++) {
                Spare *spare = &spares[entries[i]];
                if (runs_out(--spare->may_lack, spare->may_hold, spare->width))
                    examine(propagator, entries[i]);
            }
        } else {
            for (; i < watchers.end; i++) {
                const int index = entries[i] < 0 ? ~entries[i] : entries[i];
                Spare *spare = &spares[index];
                if (entries[i] < 0 || runs_out(--spare->may_hold, spare->may_lack, spare->width))
                    examine(propagator, index);
            }
        }
        propagator->steps += 1 + i - watchers.first;
    }
}

static void take_back(Propagator *propagator, int kept) {
    Domains *domains = propagator->domains;
    for (int i = propagator->decided - 1; i >= kept; i--) {
        const int place = propagator->trail[i];
        const Watchers watchers = propagator->watchers[place];
        const bool is_counted = i < propagator->counted;
        if (domains->places[place] == PLACE_RULED_OUT) {
            domains->choices[place / domains->symbol_count]++;
            propagator->symbol_sums[place / domains->symbol_count] += place % domains->symbol_count;
            for (int j = watchers.first; is_counted && j < watchers.held_only; j++)
                propagator->spares[propagator->entries[j]].may_lack++;
        } else {
            for (int j = watchers.first; is_counted && j < watchers.end; j++)
                if (propagator->entries[j] >= 0)
                    propagator->spares[propagator->entries[j]].may_hold++;
        }
        domains->places[place] = PLACE_OPEN;
    }
    propagator->decided = propagator->counted = kept;
    domains->impossible = false;
}

static int *uncleared_ints(Scope *scope, int count) {
    return scope_resize(scope, NULL, 0, (size_t)count * sizeof(int));
}

/* Sets the spares, and each place's number of watchers as its `end`. */
static void count_watchers(Propagator *propagator, int tally_count) {
    const Domains *domains = propagator->domains;
    const int stride = domains->symbol_count;
    for (int index = 0; index < tally_count; index++) {
        const Tally tally = propagator->tallies[index];
        const unsigned char *places = domains->places + tally.symbol;
        Watchers *watchers = propagator->watchers + tally.symbol;
        int held = 0, lacking = 0;
        for (int i = 0; i < tally.size; i++) {
            const int place = tally.cells[i] * stride;
            held += places[place] == PLACE_CERTAIN;
            lacking += places[place] == PLACE_RULED_OUT;
            watchers[place].end++;
        }
        propagator->spares[index] = (Spare){tally.most - held, tally.size - lacking - tally.least,
                                            tally.most - tally.least};
        if (tally.when_cell != ALWAYS)
            propagator->watchers[tally.when_cell * stride + tally.when_symbol].end++;
        check_stop_at(propagator->scope, index);
    }
}

/* Each list fills from both ends, and `first` counts down to where the others start. */
static void list_watchers(Propagator *propagator, int tally_count, int place_count) {
    const int stride = propagator->domains->symbol_count;
    Watchers *all = propagator->watchers;
    int total = 0;
    for (Watchers *own = all; own < all + place_count; own++) {
        own->held_only = total;
        own->first = own->end = total += own->end;
    }
    int *entries = propagator->entries = uncleared_ints(propagator->scope, total);
    propagator->entry_count = total;
    for (int index = 0; index < tally_count; index++) {
        const Tally tally = propagator->tallies[index];
        Watchers *watchers = all + tally.symbol;
        for (int i = 0; tally.least > 0 && i < tally.size; i++)
            entries[watchers[tally.cells[i] * stride].held_only++] = index;
        for (int i = 0; tally.least <= 0 && i < tally.size; i++)
            entries[--watchers[tally.cells[i] * stride].first] = index;
        if (tally.when_cell != ALWAYS)
            entries[--all[tally.when_cell * stride + tally.when_symbol].first] = ~index;
        check_stop_at(propagator->scope, index);
    }
    all[0].first = 0;
    for (int place = 1; place < place_count; place++)
        all[place].first = all[place - 1].end;
}

static int *sum_symbols(Scope *scope, const Domains *domains) {
    const int count = domains->symbol_count;
    int *sums = new_filled_ints(scope, domains->cell_count, count * (count - 1) / 2);
    for (int cell = 0; cell < domains->cell_count; cell++)
        for (int symbol = 0; symbol < count && domains->choices[cell] < count; symbol++)
            sums[cell] -= symbol * (domains_place(domains, cell, symbol) == PLACE_RULED_OUT);
    return sums;
}

Propagator *propagator_new(Scope *scope, Domains *domains, const Tallies *tallies) {
    const int place_count = domains->cell_count * domains->symbol_count;
    Propagator *propagator = NEW(scope, Propagator);
    *propagator = (Propagator){.scope = scope,
                               .domains = domains,
                               .tallies = tallies->items,
                               .spares = NEW_ARRAY(scope, Spare, tallies->count),
                               .watchers = NEW_ARRAY(scope, Watchers, place_count),
                               .trail = uncleared_ints(scope, place_count + 1),
                               .symbol_sums = sum_symbols(scope, domains),
                               .open_cells = uncleared_ints(scope, domains->cell_count)};
    count_watchers(propagator, tallies->count);
    list_watchers(propagator, tallies->count, place_count);
    for (int index = 0; index < tallies->count && !domains->impossible; index++) {
        const Spare spare = propagator->spares[index];
        if (spare.may_hold <= 0 || spare.may_lack <= 0 || spare.width < 0)
            examine(propagator, index);
        run(propagator);
        check_stop_at(scope, index);
    }
    return propagator;
}

void propagator_rule_out(Propagator *propagator, int cell, int symbol) {
    const Place place = domains_place(propagator->domains, cell, symbol);
    propagator->domains->impossible |= place == PLACE_CERTAIN;
    if (place == PLACE_OPEN)
        rule_out(propagator, cell, symbol);
    run(propagator);
}

void propagator_refute(Propagator *propagator) {
    propagator->domains->impossible = true;
}

Ints propagator_trail(const Propagator *propagator) {
    return (Ints){propagator->trail, propagator->decided, propagator->decided};
}

const Spare *propagator_spares(const Propagator *propagator) {
    return propagator->spares;
}

static void infer(Propagator *propagator, bool is_probe) {
    if (propagator->inference.infer && !propagator->domains->impossible)
        propagator->steps += propagator->inference.infer(propagator->inference.data, is_probe);
}

/* What follows from a choice that does not clash cannot clash either, and is marked as safe. */
static bool clashes(Propagator *propagator, int cell, int symbol, int *safe_since) {
    const int kept = propagator->decided;
    decide(propagator, cell, symbol);
    run(propagator);
    infer(propagator, true);
    const bool clash = propagator->domains->impossible;
    for (int i = kept; i < propagator->decided && !clash; i++)
        if (propagator->domains->places[propagator->trail[i]] == PLACE_CERTAIN)
            safe_since[propagator->trail[i]] = kept + 1;
    take_back(propagator, kept);
    return clash;
}

/* Whether the place is one of so few ways to fill its cell, or to meet a tally. */
static bool has_few_rivals(const Propagator *propagator, int cell, int place, int ways) {
    const Watchers watchers = propagator->watchers[place];
    if (propagator->domains->choices[cell] <= ways)
        return true;
    for (int i = watchers.first; i < watchers.held_only; i++) {
        const Spare spare = propagator->spares[propagator->entries[i]];
        if (spare.may_lack < ways && spare_needed(spare) > 0)
            return true;
    }
    return false;
}

typedef struct {
    int *safe_since;
    long long patience, deadline;
} Probing;

/* Goes round the cells until a whole round bears no fruit. False if it runs out of patience. */
static bool probe_places(Propagator *propagator, Probing *probing, int ways) {
    const Domains *domains = propagator->domains;
    const int symbol_count = domains->symbol_count;
    for (int cell = 0, idle = 0; idle < domains->cell_count && !domains->impossible; idle++) {
        for (int symbol = 0; symbol < symbol_count && domains->choices[cell] > 1; symbol++) {
            const int place = cell * symbol_count + symbol;
            if (domains->impossible || domains->places[place] != PLACE_OPEN ||
                probing->safe_since[place] == propagator->decided + 1 ||
                !has_few_rivals(propagator, cell, place, ways) ||
                !clashes(propagator, cell, symbol, probing->safe_since))
                continue;
            propagator_rule_out(propagator, cell, symbol);
            infer(propagator, false);
            probing->deadline = propagator->steps + probing->patience;
            idle = 0;
        }
        if (propagator->steps > probing->deadline)
            return false;
        cell = cell + 1 < domains->cell_count ? cell + 1 : 0;
        check_stop_at(propagator->scope, cell);
    }
    return true;
}

void propagator_probe(Propagator *propagator, Inference inference) {
    propagator->inference = inference;
    infer(propagator, false);
    const Domains *domains = propagator->domains;
    Probing probing = {
        NEW_ARRAY(propagator->scope, int, domains->cell_count * domains->symbol_count),
        (long long)propagator->entry_count * FRUITLESS_STEPS_PER_ENTRY, 0};
    probing.deadline = propagator->steps + probing.patience;
    if (probe_places(propagator, &probing, 2) && domains->symbol_count > 2)
        probe_places(propagator, &probing, 3);
}
