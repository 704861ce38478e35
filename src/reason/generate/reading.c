/* A clue is true if the checker finds no fault with the statements that run over it, so nothing
 * here knows what a clue means. Its value is found by trying. Where a test is an equation, such as
 * `product = times`, its relaxation `product <= times` allows a binary search. All clues of a kind
 * are tried at once, each with a value of its own. */
#include "reason/generate/draft.h"

#include "model/checker.h"

static const long long largest_value = 1LL << 40;

typedef struct {
    Scope *scope;
    const Draft *draft;
    const ClueRole *role;
    Puzzle *puzzle; /* its clues are those to be read, and then the fixtures of other kinds */
    int count;
    long long *values;
    bool *is_true;
} Reading;

static const Model *ground_only(Scope *scope, const Reading *reading, Statements statements) {
    Rules *rules = COPY_ARRAY(scope, reading->draft->spec->rules, 1);
    rules->constraints = statements;
    return ground(scope, rules, &reading->draft->spec->settings, reading->puzzle);
}

static void check_clues(Reading *reading, Statements statements) {
    Scope *scope = scope_open(reading->scope);
    const Model *model = ground_only(scope, reading, statements);
    const Violations faults = check_grid(scope, model, reading->draft->givens.solution, INT_MAX);
    for (int i = 0; i < reading->puzzle->clues.count; i++)
        reading->is_true[i] = true;
    FOR_EACH (const Violation, fault, faults)
        if (fault->clue)
            reading->is_true[fault->clue - reading->puzzle->clues.items] = false;
    scope_close(scope);
}

/* Each value doubles until it is enough, and then the gap below it is halved. */
static void search_values(Reading *reading) {
    const Statement *bound = reading->role->lower_bound;
    Range *open = NEW_ARRAY(reading->scope, Range, reading->count);
    for (int i = 0; i < reading->count; i++)
        open[i] = (Range){0, largest_value};
    for (bool is_open = true; is_open;) {
        check_clues(reading, (Statements){&bound, 1, 1});
        is_open = false;
        for (int i = 0; i < reading->count; i++) {
            Range *range = &open[i];
            if (reading->is_true[i])
                range->most = reading->values[i];
            else if (range->least < range->most)
                range->least = reading->values[i] + 1;
            const long long middle = (range->least + range->most) / 2;
            reading->values[i] = middle < 2 * range->least ? middle : 2 * range->least;
            is_open |= range->least < range->most;
        }
    }
}

/* Of the small values that are true, one next to a false one says the most. */
static void scan_values(Reading *reading) {
    const Model *bare = reading->draft->spec->bare;
    const int highest = bare->symbols.first_number + bare->symbols.count;
    const int last = max_int(bare->cell_count, highest * max_int(bare->height, bare->width));
    bool *was_true = NEW_ARRAY(reading->scope, bool, reading->count);
    int *changes = NEW_ARRAY(reading->scope, int, reading->count);
    int *chosen = NEW_ARRAY(reading->scope, int, reading->count);
    for (int value = 0; value <= last; value++) {
        for (int i = 0; i < reading->count; i++)
            reading->values[i] = value;
        check_clues(reading, reading->role->statements);
        for (int i = 0; i < reading->count; i++) {
            if (value > 0 && reading->is_true[i] != was_true[i] &&
                random_below(reading->draft->random, ++changes[i]) == 0)
                chosen[i] = value - was_true[i];
            was_true[i] = reading->is_true[i];
        }
    }
    for (int i = 0; i < reading->count; i++)
        reading->values[i] = chosen[i];
}

static Reading open_reading(Scope *keeping, const Draft *draft, Clues places) {
    Scope *scope = scope_open(keeping);
    const ClueRole *roles = draft->spec->roles, *role = &roles[places.items->kind];
    Puzzle *puzzle = draft_puzzle(scope, draft, false);
    long long *values = NEW_ARRAY(keeping, long long, places.count);
    puzzle->clues = (Clues){0};
    for (int i = 0; i < places.count; i++) {
        PUSH(scope, puzzle->clues, places.items[i]);
        puzzle->clues.items[i].values = &values[i];
        puzzle->clues.items[i].value_count = role->has_value;
    }
    FOR_EACH (const Clue, clue, draft->clues)
        if (roles[clue->kind].is_fixture && clue->kind != places.items->kind)
            PUSH(scope, puzzle->clues, *clue);
    bool *is_true = NEW_ARRAY(scope, bool, puzzle->clues.count);
    return (Reading){scope, draft, role, puzzle, places.count, values, is_true};
}

/* It keeps their ways. Those that cannot be true are left in `places`. */
static void read_values(Scope *scope, const Draft *draft, Clues *places, Clues *found) {
    Reading reading = open_reading(scope, draft, *places);
    if (draft->spec->rules->clue_kinds.items[places->items->kind].is_list)
        read_lists(scope, ground_only(reading.scope, &reading, reading.role->statements),
                   draft->givens.solution, reading.puzzle->clues);
    else if (reading.role->lower_bound)
        search_values(&reading);
    else if (reading.role->has_value)
        scan_values(&reading);
    check_clues(&reading, reading.role->statements);
    int left = 0;
    for (int i = 0; i < places->count; i++)
        if (reading.is_true[i])
            PUSH(scope, *found, reading.puzzle->clues.items[i]);
        else
            places->items[left++] = places->items[i];
    places->count = left;
    scope_close(reading.scope);
}

Clues read_clues(Scope *scope, const Draft *draft, Clues places) {
    Clues found = {0};
    if (places.count == 0)
        return found;
    const int kind = places.items->kind;
    const bool turns =
        draft->spec->rules->clue_kinds.items[kind].is_pointing && !has_way(places.items);
    const int start = turns ? random_below(draft->random, INT_MAX) : 0;
    places.items = COPY_ARRAY(scope, places.items, places.count);
    for (int round = 0; round < (turns ? DIRECTIONS : 1) && places.count > 0; round++) {
        for (Clue *clue = places.items; turns && clue < places.items + places.count; clue++)
            clue->way = way_from(
                draft, clue,
                (int)(hash_add((uint64_t)start, (uint64_t)clue->place) % DIRECTIONS) + round);
        read_values(scope, draft, &places, &found);
    }
    return found;
}
