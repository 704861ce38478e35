/* The propagator's trail tells which cells have changed, and so which filters wait for a turn. */
#include "formula/filters/filter.h"

#include <stdlib.h>

/* So the time stays within a multiple of that of encoding, however long the chain of steps. */
enum { MOST_TURNS = 256 };

typedef struct {
    Filter *filter;
    int requirement;
    Word *kept; /* by its last turn */
    int turns;
    bool is_waiting;
} Entry;

struct Filtering {
    Scope *scope;
    Lowering *lowering;
    VECTOR(Entry) entries;
    Ints *watchers; /* for each cell, its entries */
    Ints *groups;   /* for each cell, the amounts in which no symbol comes twice */
    Word *symbols;  /* for each cell; null until the first run */
    Word *open;     /* scratch */
    Ints queue;
    int trail_read;
};

Scope *filtering_scope(const Filtering *filtering) {
    return filtering->scope;
}

CellTest cell_test(const Formula *formula, int literal) {
    if (is_constant(literal) || abs(literal) >= formula->first_edge)
        return (CellTest){NO_SITE, 0};
    const SiteSymbol meaning = variable_meaning(formula, abs(literal));
    const Word symbol = (Word)1 << meaning.symbol;
    return (CellTest){meaning.site, literal > 0 ? symbol : ~symbol};
}

static bool forbids_repeats(const Amount *amount) {
    return amount->symbol == EACH_SYMBOL && amount->most <= 1 && amount->when == ANY_SYMBOL;
}

static void list_groups(Filtering *filtering) {
    const StatedAmounts amounts = filtering->lowering->amounts;
    for (int index = 0; index < amounts.count; index++) {
        const Amount *amount = &amounts.items[index].amount;
        for (int i = 0; forbids_repeats(amount) && i < amount->size; i++)
            PUSH(filtering->scope, filtering->groups[amount->cells[i]], index);
    }
}

bool must_differ(const Filtering *filtering, const int *cells, int count) {
    FOR_EACH (const int, group, filtering->groups[cells[0]]) {
        int inside = 1;
        while (inside < count && has_int(filtering->groups[cells[inside]], *group))
            inside++;
        if (inside == count)
            return true;
    }
    return false;
}

static void add_entry(Filtering *filtering, Filter *filter, int requirement) {
    Scope *scope = filtering->scope;
    const int index = filtering->entries.count;
    PUSH(scope, filtering->entries,
         (Entry){filter, requirement, NEW_ARRAY(scope, Word, filter->count), 0, true});
    PUSH(scope, filtering->queue, index);
    for (int i = 0; i < filter->count; i++)
        PUSH(scope, filtering->watchers[filter->cells[i]], index);
}

Filtering *filtering_new(Scope *scope, Lowering *lowering) {
    const Model *model = lowering->model;
    Filtering *filtering = NEW(scope, Filtering);
    *filtering = (Filtering){.scope = scope, .lowering = lowering};
    int longest = 0;
    for (int i = 0; i < lowering->deferred.count && model->symbols.count <= WORD_BITS; i++) {
        const Requirement requirement = lowering->deferred.items[i];
        if (requirement.guard != TRUE_LITERAL || requirement.is_denied ||
            !requirement.term->op->filter)
            continue;
        check_stop_at(scope, i);
        if (!filtering->watchers) {
            filtering->watchers = NEW_ARRAY(scope, Ints, model->cell_count);
            filtering->groups = NEW_ARRAY(scope, Ints, model->cell_count);
            list_groups(filtering);
        }
        Filter *filter = requirement.term->op->filter(filtering, lowering, requirement.term);
        if (!filter)
            continue;
        add_entry(filtering, filter, i);
        longest = max_int(longest, filter->count);
    }
    filtering->open = NEW_ARRAY(scope, Word, longest);
    return filtering;
}

static void read_symbols(Filtering *filtering, const Domains *domains) {
    filtering->symbols = NEW_ARRAY(filtering->scope, Word, domains->cell_count);
    for (int cell = 0; cell < domains->cell_count; cell++)
        for (int symbol = 0; symbol < domains->symbol_count; symbol++)
            filtering->symbols[cell] |=
                (Word)(domains_place(domains, cell, symbol) != PLACE_RULED_OUT) << symbol;
}

static void follow_trail(Filtering *filtering, const Domains *domains, Ints trail) {
    for (; filtering->trail_read < trail.count; filtering->trail_read++) {
        const int place = trail.items[filtering->trail_read], cell = place / domains->symbol_count;
        if (domains->places[place] != PLACE_RULED_OUT)
            continue;
        filtering->symbols[cell] &= ~((Word)1 << place % domains->symbol_count);
        FOR_EACH (const int, index, filtering->watchers[cell]) {
            Entry *entry = &filtering->entries.items[*index];
            if (!entry->is_waiting && entry->turns < MOST_TURNS)
                PUSH(filtering->scope, filtering->queue, *index);
            entry->is_waiting = true;
        }
    }
}

static void take_turn(Filtering *filtering, Entry *entry, Propagator *propagator,
                      const Domains *domains) {
    Filter *filter = entry->filter;
    Word *open = filtering->open;
    entry->is_waiting = false;
    Word news = 0;
    for (int i = 0; i < filter->count; i++) {
        open[i] = filtering->symbols[filter->cells[i]];
        news |= open[i] ^ entry->kept[i];
    }
    if (!news)
        return;
    entry->turns++;
    if (!filter->apply(filter, open, entry->kept))
        propagator_refute(propagator);
    for (int i = 0; i < filter->count; i++)
        for (Word lost = open[i] & ~entry->kept[i]; lost && !domains->impossible; lost &= lost - 1)
            propagator_rule_out(propagator, filter->cells[i], __builtin_ctzll(lost));
}

void filtering_run(Filtering *filtering, Propagator *propagator) {
    const Domains *domains = &filtering->lowering->formula->domains;
    if (filtering->entries.count == 0)
        return;
    if (!filtering->symbols) {
        read_symbols(filtering, domains);
        filtering->trail_read = propagator_trail(propagator).count;
    }
    for (int next = 0; !domains->impossible; next++) {
        follow_trail(filtering, domains, propagator_trail(propagator));
        if (next == filtering->queue.count)
            break;
        check_stop_at(filtering->scope, next);
        take_turn(filtering, &filtering->entries.items[filtering->queue.items[next]], propagator,
                  domains);
    }
    filtering->queue.count = 0;
}

void drop_met_requirements(const Filtering *filtering) {
    const int *choices = filtering->lowering->formula->domains.choices;
    FOR_EACH (const Entry, entry, filtering->entries) {
        bool is_met = !entry->is_waiting;
        for (int i = 0; i < entry->filter->count; i++)
            is_met &= choices[entry->filter->cells[i]] == 1;
        if (is_met)
            filtering->lowering->deferred.items[entry->requirement].guard = FALSE_LITERAL;
    }
}
