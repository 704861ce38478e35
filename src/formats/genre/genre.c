#include "formats/genre/genre.h"

#include "formula/formula.h"

#include <string.h>

static bool is_alike(const ClueKind *one, const ClueKind *other) {
    return one->placement == other->placement && one->is_list == other->is_list &&
           one->holds_shapes == other->holds_shapes && one->is_pointing == other->is_pointing;
}

const int *match_clue_kinds(Scope *scope, ClueKinds wanted, ClueKinds own) {
    int *matches = new_filled_ints(scope, wanted.count, -1);
    bool *is_taken = NEW_ARRAY(scope, bool, own.count);
    for (int by_name = 1; by_name >= 0; by_name--)
        for (int kind = 0; kind < wanted.count; kind++)
            for (int i = 0; i < own.count && matches[kind] < 0; i++)
                if (!is_taken[i] && is_alike(&own.items[i], &wanted.items[kind]) &&
                    (!by_name || strcmp(own.items[i].name, wanted.items[kind].name) == 0)) {
                    matches[kind] = i;
                    is_taken[i] = true;
                }
    for (int kind = 0; kind < wanted.count; kind++)
        if (matches[kind] < 0 && wanted.items[kind].placement != ON_GRID)
            return NULL;
    return matches;
}

int star_count(Scope *scope, const Model *model) {
    if (model->symbols.count != 2)
        return 0;
    Scope *scratch = scope_open(scope);
    const Tallies tallies = formula_counts(scratch, model, &(Requirements){0});
    int *stars = NEW_ARRAY(scratch, int, model->height);
    int *cells_in_row = NEW_ARRAY(scratch, int, model->height);
    for (int cell = 0; cell < model->cell_count; cell++)
        cells_in_row[cell / model->width] += model->puzzle->givens[cell] != HOLE;
    FOR_EACH (const Tally, tally, tallies) {
        if (tally->when_cell != ALWAYS || tally->least != tally->most || tally->size == 0)
            continue;
        const int row = tally->cells[0] / model->width;
        if (tally->size == cells_in_row[row] && tally->cells[tally->size - 1] / model->width == row)
            stars[row] = tally->symbol == 1 ? tally->least : tally->size - tally->least;
    }
    int count = stars[0];
    for (int row = 1; row < model->height; row++)
        count = stars[row] == count ? count : 0;
    scope_close(scratch);
    return count;
}

typedef struct {
    ModelMaker *make;
    const Rules *rules;
    const Settings *settings;
    const Puzzle *puzzle;
    const Model *model;
} Grounding;

static void run_grounding(Scope *scope, void *data) {
    Grounding *job = data;
    job->model = job->make(scope, job->rules, job->settings, job->puzzle);
}

const Model *try_making(Scope *scope, ModelMaker *make, const Rules *rules,
                        const Settings *settings, const Puzzle *puzzle, Failure *failure) {
    Grounding job = {make, rules, settings, puzzle, NULL};
    if (!attempt(scope, run_grounding, &job, failure) && failure->status != STATUS_BAD_INPUT)
        fail_with(scope, failure);
    return job.model;
}

/* The model's puzzle with those clues that the genre knows, as its own kinds. */
static const Puzzle *puzzle_in_genre(Scope *scope, const Model *model, const int *kinds,
                                     int count) {
    Puzzle *puzzle = COPY_ARRAY(scope, model->puzzle, 1);
    puzzle->settings = (Settings){0};
    puzzle->clues = (Clues){0};
    for (int kind = 0; kind < count; kind++)
        FOR_EACH (const Clue, clue, model->puzzle->clues)
            if (clue->kind == kinds[kind]) {
                PUSH(scope, puzzle->clues, *clue);
                puzzle->clues.items[puzzle->clues.count - 1].kind = kind;
            }
    return puzzle;
}

/* Of two settings with one name, the first counts. */
static Settings settings_in_genre(Scope *scope, const Model *model, Settings stated,
                                  const Rules *rules) {
    Settings settings = {0};
    FOR_EACH (const Setting, setting, stated)
        PUSH(scope, settings, *setting);
    const int stars = rules_find_parameter(rules, "k") >= 0 ? star_count(scope, model) : 0;
    if (stars > 0)
        PUSH(scope, settings, (Setting){"k", stars, true});
    FOR_EACH (const Setting, parameter, model->parameters)
        if (rules_find_parameter(rules, parameter->name) >= 0)
            PUSH(scope, settings, *parameter);
    return settings;
}

static bool has_same_layers(const Geometry *one, const Geometry *other) {
    bool is_same = one->edges == other->edges && one->lines_cross == other->lines_cross &&
                   one->layers.count == other->layers.count;
    for (int i = 1; is_same && i < one->layers.count; i++) {
        const Layer *own = &one->layers.items[i], *its = &other->layers.items[i];
        is_same = own->kind == its->kind && strcmp(own->name, its->name) == 0;
    }
    return is_same;
}

static Likeness compare(Scope *scope, const Model *model, const Rules *rules, Settings stated) {
    const int *kinds = match_clue_kinds(scope, rules->clue_kinds, model->clue_kinds);
    if (!kinds || !has_same_layers(&rules->geometry, &model->geometry) ||
        (rules->uses_regions && !model->puzzle->regions))
        return (Likeness){0};
    const Settings settings = settings_in_genre(scope, model, stated, rules);
    const Puzzle *puzzle = puzzle_in_genre(scope, model, kinds, rules->clue_kinds.count);
    const Model *genre = try_making(scope, ground, rules, &settings, puzzle, &(Failure){0});
    if (!genre || genre->symbols.count != model->symbols.count ||
        genre->site_count != model->site_count ||
        count_places(&genre->geometry) != count_places(&model->geometry))
        return (Likeness){0};
    const NormalForm *own = normal_form_new(scope, model), *its = normal_form_new(scope, genre);
    /* A test such as `connected` has one term whether or not the grid wraps. */
    const bool is_plain = !model->geometry.wraps_rows && !model->geometry.wraps_columns;
    return (Likeness){normal_form_implies(own, its),
                      is_plain && !model->objective.term && normal_form_implies(its, own)};
}

Likeness compare_with_genre(Scope *outer, const Model *model, const char *genre,
                            Settings settings) {
    Scope *scope = scope_open(outer);
    const Likeness likeness =
        compare(scope, model, rules_parse(scope, "genre", span_of(genre)), settings);
    scope_close(scope);
    return likeness;
}

bool is_genre(Scope *scope, const Model *model, const char *name) {
    const Likeness likeness =
        compare_with_genre(scope, model, format_string(scope, "use %s", name), (Settings){0});
    return likeness.has_its_rules && likeness.has_no_others;
}

bool builds_on(const Rules *rules, const char *built_in) {
    FOR_EACH (const Statement *, rule, rules->constraints) {
        Span file = span_of((*rule)->position.file);
        if ((*rule)->origin->is_built_in && span_skip(&file, built_in) && span_is(file, ".rules"))
            return true;
    }
    return false;
}
