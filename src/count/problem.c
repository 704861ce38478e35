#include "count/problem.h"

#include "base/random.h"
#include "formula/propagator.h"

#include <string.h>

static bool tighten_bounds(Bounds *bounds, int symbols, int size) {
    int least_sum = 0, most_sum = 0;
    for (int symbol = 0; symbol < symbols; symbol++) {
        if (bounds[symbol].least > bounds[symbol].most)
            return false;
        least_sum += bounds[symbol].least;
        most_sum += bounds[symbol].most;
    }
    for (int symbol = 0; symbol < symbols; symbol++) {
        const Bounds old = bounds[symbol];
        bounds[symbol].least = max_int(old.least, size - (most_sum - old.most));
        bounds[symbol].most = min_int(old.most, size - (least_sum - old.least));
    }
    return least_sum <= size && size <= most_sum;
}

bool tighten_measures(Bounds *bounds, const Measures *measures, int size) {
    for (int sum = measures->symbols; sum < measures->count; sum++) {
        const int heaviest = measures->heaviest.items[sum - measures->symbols];
        bounds[sum] =
            (Bounds){max_int(0, bounds[sum].least), min_int(bounds[sum].most, size * heaviest)};
        if (bounds[sum].least > bounds[sum].most)
            return false;
    }
    return tighten_bounds(bounds, measures->symbols, size);
}

int given_count(const Side *side, int line) {
    int count = 0;
    for (int place = 0; place < side->lines.length; place++)
        count += side->profiles[line].givens[place] != UNDECIDED;
    return count;
}

bool same_profile(const Profile *a, const Profile *b, int length, const Measures *measures) {
    return memcmp(a->givens, b->givens, (size_t)length * sizeof(int)) == 0 &&
           memcmp(a->bounds, b->bounds, (size_t)measures->count * sizeof(Bounds)) == 0;
}

static Profile open_profile(Scope *scope, const Problem *problem, const Lines *lines, int line) {
    const int hole = problem->model->symbols.count;
    const Profile profile = {NEW_ARRAY(scope, int, lines->length),
                             NEW_ARRAY(scope, Bounds, hole + 1)};
    for (int symbol = 0; symbol < hole; symbol++)
        profile.bounds[symbol].most = lines->length;
    for (int place = 0; place < lines->length; place++) {
        const int given = problem->model->puzzle->givens[line_cell(lines, line, place)];
        profile.givens[place] = given == HOLE ? hole : given;
        profile.bounds[hole].least += given == HOLE;
    }
    profile.bounds[hole].most = profile.bounds[hole].least;
    return profile;
}

static Side open_side(Scope *scope, const Problem *problem, Lines lines) {
    const Side side = {lines, lines.count == 1, false, NEW_ARRAY(scope, Profile, lines.count)};
    for (int line = 0; line < lines.count; line++)
        side.profiles[line] = open_profile(scope, problem, &lines, line);
    return side;
}

static int line_of(const Model *model, bool is_row, int cell) {
    return is_row ? cell / model->width : cell % model->width;
}

/* If the tally is on exactly the cells of one line, it goes into that line's profile. */
static bool absorb(const Model *model, const Side *side, bool is_row, const Tally *tally) {
    if (tally->when_cell != ALWAYS)
        return false;
    if (tally->least > tally->most || tally->size == 0)
        return true;
    const int line = line_of(model, is_row, tally->cells[0]);
    Bounds *bounds = side->profiles[line].bounds;
    if (tally->size != side->lines.length - bounds[model->symbols.count].least)
        return false;
    for (int i = 1; i < tally->size; i++)
        if (line_of(model, is_row, tally->cells[i]) != line)
            return false;
    bounds[tally->symbol] = (Bounds){tally->least, tally->most};
    return true;
}

static bool tighten_side(const Side *side, const Measures *measures) {
    bool possible = true;
    for (int line = 0; line < side->lines.count; line++)
        possible &= tighten_measures(side->profiles[line].bounds, measures, side->lines.length);
    return possible;
}

/* Two equal rows would put two of the symbol in one column. */
static bool keeps_apart(const Side *side, const Side *across, int symbol) {
    for (int line = 0; line < side->lines.count; line++)
        if (side->profiles[line].bounds[symbol].least < 1)
            return false;
    for (int line = 0; line < across->lines.count; line++)
        if (across->profiles[line].bounds[symbol].most > 1)
            return false;
    return true;
}

static bool has_holes(const Model *model) {
    for (int cell = 0; cell < model->cell_count; cell++)
        if (model->puzzle->givens[cell] == HOLE)
            return true;
    return false;
}

const Problem *problem_new(Scope *scope, const Model *model) {
    Problem *problem = NEW(scope, Problem);
    problem->model = model;
    problem->tallies = model_tallies(scope, model, ACROSS_GROUPS);
    problem->domains = domains_new(scope, model);
    FOR_EACH (const Tally, tally, problem->tallies)
        PUSH(scope, problem->open, *tally);
    propagate(scope, &problem->domains, &problem->open);
    problem->impossible = problem->domains.impossible;
    problem->measures.count = problem->measures.symbols = model->symbols.count + has_holes(model);
    Side *rows = &problem->rows, *columns = &problem->columns;
    *rows = open_side(scope, problem, model_rows(model));
    *columns = open_side(scope, problem, model_columns(model));
    problem->only_lines = true;
    FOR_EACH (const Tally, tally, problem->tallies)
        if (!absorb(model, rows, true, tally) && !absorb(model, columns, false, tally))
            problem->only_lines = false;
    problem->impossible |=
        !tighten_side(rows, &problem->measures) || !tighten_side(columns, &problem->measures);
    for (int symbol = 0; symbol < model->symbols.count; symbol++) {
        rows->kept_apart |= keeps_apart(rows, columns, symbol);
        columns->kept_apart |= keeps_apart(columns, rows, symbol);
    }
    rows->distinct = model->distinct_rows && !rows->kept_apart;
    columns->distinct = model->distinct_columns && !columns->kept_apart;
    return problem;
}

static uint64_t hash_ints(uint64_t hash, const int *items, int count) {
    for (int i = 0; i < count; i++)
        hash = hash_add(hash, (uint64_t)items[i]);
    return hash;
}

uint64_t problem_fingerprint(const Problem *problem) {
    const Model *model = problem->model;
    const int outline[] = {model->height, model->width, model->symbols.count,
                           model->distinct_rows != NULL, model->distinct_columns != NULL};
    uint64_t hash = hash_ints(0, outline, COUNT_OF(outline));
    hash = hash_ints(hash, model->puzzle->givens, model->cell_count);
    FOR_EACH (const Tally, tally, problem->tallies) {
        const int test[] = {tally->size, tally->symbol,    tally->least,
                            tally->most, tally->when_cell, tally->when_symbol};
        hash = hash_ints(hash_ints(hash, test, COUNT_OF(test)), tally->cells, tally->size);
    }
    return hash;
}
