#include "count/profile.h"

#include "count/cell_sums.h"

#include <string.h>

bool tighten_measures(Bounds *bounds, const Measures *measures, int size) {
    Bounds all = {0, 0};
    for (int i = 0; i < measures->count; i++) {
        if (i >= measures->symbols)
            bounds[i] = bounds_meet(
                bounds[i], (Bounds){0, size * measures->heaviest.items[i - measures->symbols]});
        else
            all = (Bounds){all.least + bounds[i].least, all.most + bounds[i].most};
        if (bounds[i].least > bounds[i].most)
            return false;
    }
    for (int symbol = 0; symbol < measures->symbols; symbol++)
        bounds[symbol] = tightened_part(bounds[symbol], all, (Bounds){size, size});
    return all.least <= size && size <= all.most;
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

static bool has_holes(const Model *model) {
    for (int cell = 0; cell < model->cell_count; cell++)
        if (model->puzzle->givens[cell] == HOLE)
            return true;
    return false;
}

static int measure_of(Scope *scope, Measures *measures, const int *weights, int symbols) {
    for (int sum = 0; sum < measures->heaviest.count; sum++)
        if (memcmp(measures->weights.items + sum * measures->symbols, weights,
                   (size_t)symbols * sizeof *weights) == 0)
            return measures->symbols + sum;
    int heaviest = 0;
    for (int symbol = 0; symbol < measures->symbols; symbol++) {
        PUSH(scope, measures->weights, symbol < symbols ? weights[symbol] : 0);
        heaviest = max_int(heaviest, symbol < symbols ? weights[symbol] : 0);
    }
    PUSH(scope, measures->heaviest, heaviest);
    return measures->count++;
}

static Profile open_profile(Scope *scope, const Model *model, const Measures *measures,
                            const Lines *lines, int line) {
    const int hole = model->symbols.count;
    const Profile profile = {NEW_ARRAY(scope, int, lines->length),
                             NEW_ARRAY(scope, Bounds, measures->count)};
    int holes = 0;
    for (int place = 0; place < lines->length; place++) {
        const int given = model->puzzle->givens[line_cell(lines, line, place)];
        profile.givens[place] = given == HOLE ? hole : given;
        holes += given == HOLE;
    }
    for (int i = 0; i < measures->count; i++)
        profile.bounds[i] = i < hole                ? (Bounds){0, lines->length}
                            : i < measures->symbols ? (Bounds){holes, holes}
                                                    : (Bounds){0, UNBOUNDED};
    return profile;
}

static Side open_side(Scope *scope, const Model *model, const Measures *measures, Lines lines) {
    const Side side = {lines, lines.count == 1, false, NEW_ARRAY(scope, Profile, lines.count)};
    for (int line = 0; line < lines.count; line++)
        side.profiles[line] = open_profile(scope, model, measures, &lines, line);
    return side;
}

/* The bounds of the row or column that has exactly these cells, or null. */
static Bounds *bounds_of_line(const Model *model, const Profiles *profiles, const int *cells,
                              int size) {
    const int hole = model->symbols.count, width = model->width;
    for (int is_row = 1; is_row >= 0; is_row--) {
        const Side *side = is_row ? &profiles->rows : &profiles->columns;
        const int line = is_row ? cells[0] / width : cells[0] % width;
        Bounds *bounds = side->profiles[line].bounds;
        bool is_line = size == side->lines.length -
                                   (hole < profiles->measures.symbols ? bounds[hole].least : 0);
        for (int i = 1; is_line && i < size; i++)
            is_line = (is_row ? cells[i] / width : cells[i] % width) == line;
        if (is_line)
            return bounds;
    }
    return NULL;
}

static void absorb(const Model *model, Profiles *profiles, const int *cells, int size, int measure,
                   Bounds demand) {
    Bounds *bounds = bounds_of_line(model, profiles, cells, size);
    if (bounds)
        bounds[measure] = bounds_meet(bounds[measure], demand);
    profiles->say_all &= bounds != NULL;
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

static void draw_conclusions(const Model *model, Profiles *profiles) {
    Side *sides[] = {&profiles->rows, &profiles->columns};
    for (int i = 0; i < 2; i++)
        for (int line = 0; line < sides[i]->lines.count; line++)
            profiles->are_possible &= tighten_measures(sides[i]->profiles[line].bounds,
                                                       &profiles->measures, sides[i]->lines.length);
    for (int i = 0; i < 2; i++) {
        for (int symbol = 0; symbol < model->symbols.count; symbol++)
            sides[i]->kept_apart |= keeps_apart(sides[i], sides[!i], symbol);
        sides[i]->distinct = sides[i]->lines.distinct && !sides[i]->kept_apart;
    }
}

Profiles find_profiles(Scope *scope, const Formula *formula) {
    const Model *model = formula->model;
    const int symbols = model->symbols.count + has_holes(model);
    CellSums sums = {0};
    Profiles profiles = {.measures = {.symbols = symbols, .count = symbols},
                         .say_all = find_cell_sums(scope, formula, &sums),
                         .are_possible = true};
    if (!profiles.say_all)
        sums.count = 0;
    FOR_EACH (const CellSum, sum, sums)
        measure_of(scope, &profiles.measures, sum->weights, model->symbols.count);
    profiles.rows = open_side(scope, model, &profiles.measures, model_rows(model));
    profiles.columns = open_side(scope, model, &profiles.measures, model_columns(model));
    FOR_EACH (const Tally, tally, formula->stated) {
        profiles.say_all &= tally->when_cell == ALWAYS;
        profiles.are_possible &= tally->when_cell != ALWAYS || tally->least <= tally->most;
        if (tally->when_cell == ALWAYS && tally->least <= tally->most && tally->size > 0)
            absorb(model, &profiles, tally->cells, tally->size, tally->symbol,
                   (Bounds){tally->least, tally->most});
    }
    FOR_EACH (const CellSum, sum, sums)
        absorb(model, &profiles, sum->cells.items, sum->cells.count,
               measure_of(scope, &profiles.measures, sum->weights, model->symbols.count),
               sum->bounds);
    draw_conclusions(model, &profiles);
    return profiles;
}
