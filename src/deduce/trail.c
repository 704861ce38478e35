#include "deduce/trail.h"

static void add_watch(Trail *trail, int literal, Watch watch) {
    trail->watches[--trail->watch_starts[literal]] = watch;
}

/* Guards come first in a literal's list, so that a symbol's own neighbourhood clears the cells
 * round it, and not each of theirs. */
static void build_watches(Scope *scope, Trail *trail) {
    const Theory *theory = trail->theory;
    int *starts = trail->watch_starts = NEW_ARRAY(scope, int, theory->always + 2);
    FOR_EACH (const Limit, limit, theory->limits) {
        starts[limit->guard]++;
        for (int i = 0; i < limit->size; i++)
            starts[limit->literals[i]]++;
    }
    for (int literal = 0; literal <= theory->always; literal++)
        starts[literal + 1] += starts[literal];
    trail->watches = NEW_ARRAY(scope, Watch, starts[theory->always]);
    for (int limit = theory->limits.count - 1; limit >= 0; limit--)
        for (int i = 0; i < limit_at(trail, limit)->size; i++)
            add_watch(trail, limit_at(trail, limit)->literals[i], (Watch){limit, true});
    for (int limit = theory->limits.count - 1; limit >= 0; limit--)
        add_watch(trail, limit_at(trail, limit)->guard, (Watch){limit, false});
}

static void note_if_broken(Trail *trail, int limit) {
    if (limit_room(trail, limit) < 0 && trail->active[limit] &&
        trail->truth[limit_at(trail, limit)->guard] && !is_broken(trail))
        trail->broken_limit = limit;
}

static void write_givens(Trail *trail) {
    const Theory *theory = trail->theory;
    const int *givens = theory->model->puzzle->givens, each = variables_per_cell(theory);
    for (int cell = 0; cell < theory->model->cell_count; cell++) {
        trail->grid[cell] = givens[cell] == HOLE ? HOLE : UNDECIDED;
        for (int i = 0; givens[cell] == HOLE && i < each; i++)
            trail->truth[negation(2 * (cell * each + i))] = true;
        if (givens[cell] >= 0 && trail->allowed[theory->given_premises[cell]])
            trail_set(trail, literal_of(theory, cell, givens[cell]), BY_GIVEN);
    }
    trail->settled = trail->length;
}

static const bool *allow_all(Scope *scope, const Theory *theory) {
    bool *allowed = NEW_ARRAY(scope, bool, theory->premises.count);
    for (int i = 0; i < theory->premises.count; i++)
        allowed[i] = true;
    return allowed;
}

Trail *trail_new(Scope *scope, const Theory *theory, const bool *allowed) {
    Trail *trail = NEW(scope, Trail);
    *trail = (Trail){.theory = theory, .broken_limit = NO_LIMIT, .broken_pair = NO_PREMISE};
    trail->allowed = allowed ? allowed : allow_all(scope, theory);
    trail->active = NEW_ARRAY(scope, bool, theory->limits.count);
    trail->truth = NEW_ARRAY(scope, bool, theory->always + 2);
    trail->grid = NEW_ARRAY(scope, int, theory->model->cell_count);
    trail->literals = NEW_ARRAY(scope, int, theory->variable_count);
    trail->places = NEW_ARRAY(scope, int, theory->variable_count);
    trail->reasons = NEW_ARRAY(scope, int, theory->variable_count);
    trail->counts = NEW_ARRAY(scope, int, theory->limits.count);
    trail->truth[theory->always] = true;
    build_watches(scope, trail);
    for (int limit = 0; limit < theory->limits.count; limit++) {
        const int premise = limit_at(trail, limit)->premise;
        trail->active[limit] = premise == NO_PREMISE || trail->allowed[premise];
        note_if_broken(trail, limit);
    }
    write_givens(trail);
    return trail;
}

void trail_set(Trail *trail, int literal, int reason) {
    const Theory *theory = trail->theory;
    trail->truth[literal] = true;
    trail->places[literal / 2] = trail->length;
    trail->reasons[literal / 2] = reason;
    trail->literals[trail->length++] = literal;
    if (literal_decides(theory, literal))
        trail->grid[literal_cell(theory, literal)] = literal_symbol(theory, literal);
    const Watch *end = trail->watches + trail->watch_starts[literal + 1];
    for (const Watch *watch = trail->watches + trail->watch_starts[literal]; watch < end; watch++) {
        trail->counts[watch->limit] += watch->counts;
        note_if_broken(trail, watch->limit);
    }
}

bool trail_forces(const Trail *trail, int limit) {
    const Limit *tested = limit_at(trail, limit);
    if (!trail->active[limit])
        return false;
    if (!trail->truth[tested->guard])
        return limit_room(trail, limit) < 0 && is_open(trail, tested->guard);
    return limit_room(trail, limit) == 0 && limit_need(trail, limit) > 0;
}

void trail_enforce(Trail *trail, int limit) {
    const Limit *enforced = limit_at(trail, limit);
    const int room = limit_room(trail, limit);
    if (room > 0 || !trail->active[limit])
        return;
    if (room < 0 && is_open(trail, enforced->guard))
        trail_set(trail, negation(enforced->guard), limit);
    else if (room == 0 && trail->truth[enforced->guard])
        for (int i = 0; i < enforced->size; i++)
            if (is_open(trail, enforced->literals[i]))
                trail_set(trail, negation(enforced->literals[i]), limit);
}

static bool are_full_and_equal(const int *grid, const Lines *lines, int first, int second) {
    for (int place = 0; place < lines->length; place++) {
        const int content = grid[line_cell(lines, first, place)];
        if (content == UNDECIDED || content != grid[line_cell(lines, second, place)])
            return false;
    }
    return true;
}

static void look_for_twin(Trail *trail, PremiseKind kind, int line) {
    const Lines lines = premise_lines(trail->theory, kind);
    if (!lines.distinct || !are_full_and_equal(trail->grid, &lines, line, line))
        return;
    for (int other = 0; other < lines.count && !is_broken(trail); other++) {
        if (other == line || !are_full_and_equal(trail->grid, &lines, line, other))
            continue;
        const int pair =
            pair_premise(trail->theory, kind, min_int(line, other), max_int(line, other));
        if (trail->allowed[pair])
            trail->broken_pair = pair;
    }
}

static void follow_literal(Trail *trail, int literal) {
    const Model *model = trail->theory->model;
    const int end = trail->watch_starts[literal + 1];
    for (int i = trail->watch_starts[literal]; i < end && !is_broken(trail); i++)
        trail_enforce(trail, trail->watches[i].limit);
    if ((model->distinct_rows || model->distinct_columns) &&
        literal_decides(trail->theory, literal)) {
        const int cell = literal_cell(trail->theory, literal);
        look_for_twin(trail, PREMISE_ROWS, cell / model->width);
        look_for_twin(trail, PREMISE_COLUMNS, cell % model->width);
    }
}

bool trail_follow(Trail *trail, int rounds) {
    while (rounds-- > 0 && trail->followed < trail->length && !is_broken(trail))
        for (const int end = trail->length; trail->followed < end && !is_broken(trail);)
            follow_literal(trail, trail->literals[trail->followed++]);
    return !is_broken(trail);
}

void trail_undo(Trail *trail, int length) {
    while (trail->length > length) {
        const int literal = trail->literals[--trail->length];
        trail->truth[literal] = false;
        if (literal_decides(trail->theory, literal))
            trail->grid[literal_cell(trail->theory, literal)] = UNDECIDED;
        const int end = trail->watch_starts[literal + 1];
        for (int i = trail->watch_starts[literal]; i < end; i++)
            trail->counts[trail->watches[i].limit] -= trail->watches[i].counts;
    }
    trail->followed = length;
    trail->broken_limit = NO_LIMIT;
    trail->broken_pair = NO_PREMISE;
}

int limit_need(const Trail *trail, int limit) {
    const Limit *counted = limit_at(trail, limit);
    int open = 0;
    for (int i = 0; i < counted->size; i++)
        open += is_open(trail, counted->literals[i]);
    return open - limit_room(trail, limit);
}
