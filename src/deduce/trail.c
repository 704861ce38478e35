#include "deduce/trail.h"

static void add_watch(Slate *slate, int literal, Watch watch) {
    slate->watches[--slate->watch_starts[literal]] = watch;
}

/* Guards come first in a literal's list, so that a symbol's own neighbourhood clears the cells
 * round it, and not each of theirs. */
static void build_watches(Scope *scope, Slate *slate) {
    const Theory *theory = slate->theory;
    int *starts = slate->watch_starts = NEW_ARRAY(scope, int, theory->always + 2);
    FOR_EACH (const Limit, limit, theory->limits) {
        starts[limit->guard]++;
        for (int i = 0; i < limit->size; i++)
            starts[limit->literals[i]]++;
    }
    for (int literal = 0; literal <= theory->always; literal++)
        starts[literal + 1] += starts[literal];
    slate->watches = NEW_ARRAY(scope, Watch, starts[theory->always]);
    for (int limit = theory->limits.count - 1; limit >= 0; limit--)
        for (int i = 0; i < limit_at(slate, limit)->size; i++)
            add_watch(slate, limit_at(slate, limit)->literals[i], (Watch){limit, true});
    for (int limit = theory->limits.count - 1; limit >= 0; limit--)
        add_watch(slate, limit_at(slate, limit)->guard, (Watch){limit, false});
}

static void note_if_broken(Slate *slate, int limit) {
    if (limit_room(slate, limit) < 0 && slate->active[limit] &&
        slate->truth[limit_at(slate, limit)->guard] && !is_broken(slate))
        slate->broken_limit = limit;
}

static void write_givens(Slate *slate) {
    const Theory *theory = slate->theory;
    const int *givens = theory->model->puzzle->givens, each = variables_per_cell(theory);
    for (int cell = 0; cell < theory->model->cell_count; cell++) {
        slate->grid[cell] = givens[cell] == HOLE ? HOLE : UNDECIDED;
        for (int i = 0; givens[cell] == HOLE && i < each; i++)
            slate->truth[negation(2 * (cell * each + i))] = true;
        if (givens[cell] >= 0 && slate->allowed[theory->given_premises[cell]])
            slate_set(slate, literal_of(theory, cell, givens[cell]), BY_GIVEN);
    }
    slate->settled = slate->length;
}

static const bool *allow_all(Scope *scope, const Theory *theory) {
    bool *allowed = NEW_ARRAY(scope, bool, theory->premises.count);
    for (int i = 0; i < theory->premises.count; i++)
        allowed[i] = true;
    return allowed;
}

Slate *slate_new(Scope *scope, const Theory *theory, const bool *allowed) {
    Slate *slate = NEW(scope, Slate);
    *slate = (Slate){.theory = theory, .broken_limit = NO_LIMIT, .broken_pair = NO_PREMISE};
    slate->allowed = allowed ? allowed : allow_all(scope, theory);
    slate->active = NEW_ARRAY(scope, bool, theory->limits.count);
    slate->truth = NEW_ARRAY(scope, bool, theory->always + 2);
    slate->grid = NEW_ARRAY(scope, int, theory->model->cell_count);
    slate->trail = NEW_ARRAY(scope, int, theory->variable_count);
    slate->places = NEW_ARRAY(scope, int, theory->variable_count);
    slate->reasons = NEW_ARRAY(scope, int, theory->variable_count);
    slate->counts = NEW_ARRAY(scope, int, theory->limits.count);
    slate->truth[theory->always] = true;
    build_watches(scope, slate);
    for (int limit = 0; limit < theory->limits.count; limit++) {
        const int premise = limit_at(slate, limit)->premise;
        slate->active[limit] = premise == NO_PREMISE || slate->allowed[premise];
        note_if_broken(slate, limit);
    }
    write_givens(slate);
    return slate;
}

void slate_set(Slate *slate, int literal, int reason) {
    const Theory *theory = slate->theory;
    slate->truth[literal] = true;
    slate->places[literal / 2] = slate->length;
    slate->reasons[literal / 2] = reason;
    slate->trail[slate->length++] = literal;
    if (literal_decides(theory, literal))
        slate->grid[literal_cell(theory, literal)] = literal_symbol(theory, literal);
    const Watch *end = slate->watches + slate->watch_starts[literal + 1];
    for (const Watch *watch = slate->watches + slate->watch_starts[literal]; watch < end; watch++) {
        slate->counts[watch->limit] += watch->counts;
        note_if_broken(slate, watch->limit);
    }
}

bool slate_forces(const Slate *slate, int limit) {
    const Limit *tested = limit_at(slate, limit);
    if (!slate->active[limit])
        return false;
    if (!slate->truth[tested->guard])
        return limit_room(slate, limit) < 0 && is_open(slate, tested->guard);
    return limit_room(slate, limit) == 0 && limit_need(slate, limit) > 0;
}

void slate_enforce(Slate *slate, int limit) {
    const Limit *enforced = limit_at(slate, limit);
    const int room = limit_room(slate, limit);
    if (room > 0 || !slate->active[limit])
        return;
    if (room < 0 && is_open(slate, enforced->guard))
        slate_set(slate, negation(enforced->guard), limit);
    else if (room == 0 && slate->truth[enforced->guard])
        for (int i = 0; i < enforced->size; i++)
            if (is_open(slate, enforced->literals[i]))
                slate_set(slate, negation(enforced->literals[i]), limit);
}

static bool are_full_and_equal(const int *grid, const Lines *lines, int first, int second) {
    for (int place = 0; place < lines->length; place++) {
        const int content = grid[line_cell(lines, first, place)];
        if (content == UNDECIDED || content != grid[line_cell(lines, second, place)])
            return false;
    }
    return true;
}

static void look_for_twin(Slate *slate, PremiseKind kind, int line) {
    const Lines lines = premise_lines(slate->theory, kind);
    if (!lines.distinct || !are_full_and_equal(slate->grid, &lines, line, line))
        return;
    for (int other = 0; other < lines.count && !is_broken(slate); other++) {
        if (other == line || !are_full_and_equal(slate->grid, &lines, line, other))
            continue;
        const int pair =
            pair_premise(slate->theory, kind, min_int(line, other), max_int(line, other));
        if (slate->allowed[pair])
            slate->broken_pair = pair;
    }
}

static void follow_literal(Slate *slate, int literal) {
    const Model *model = slate->theory->model;
    const int end = slate->watch_starts[literal + 1];
    for (int i = slate->watch_starts[literal]; i < end && !is_broken(slate); i++)
        slate_enforce(slate, slate->watches[i].limit);
    if ((model->distinct_rows || model->distinct_columns) &&
        literal_decides(slate->theory, literal)) {
        const int cell = literal_cell(slate->theory, literal);
        look_for_twin(slate, PREMISE_ROWS, cell / model->width);
        look_for_twin(slate, PREMISE_COLUMNS, cell % model->width);
    }
}

bool slate_follow(Slate *slate, int rounds) {
    while (rounds-- > 0 && slate->followed < slate->length && !is_broken(slate))
        for (const int end = slate->length; slate->followed < end && !is_broken(slate);)
            follow_literal(slate, slate->trail[slate->followed++]);
    return !is_broken(slate);
}

void slate_undo(Slate *slate, int length) {
    while (slate->length > length) {
        const int literal = slate->trail[--slate->length];
        slate->truth[literal] = false;
        if (literal_decides(slate->theory, literal))
            slate->grid[literal_cell(slate->theory, literal)] = UNDECIDED;
        const int end = slate->watch_starts[literal + 1];
        for (int i = slate->watch_starts[literal]; i < end; i++)
            slate->counts[slate->watches[i].limit] -= slate->watches[i].counts;
    }
    slate->followed = length;
    slate->broken_limit = NO_LIMIT;
    slate->broken_pair = NO_PREMISE;
}

int limit_need(const Slate *slate, int limit) {
    const Limit *counted = limit_at(slate, limit);
    int open = 0;
    for (int i = 0; i < counted->size; i++)
        open += is_open(slate, counted->literals[i]);
    return open - limit_room(slate, limit);
}
