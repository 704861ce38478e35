#include "formats/genre/genre.h"

#include "formula/formula.h"
#include "language/ground/ground.h"

#include <string.h>

const int *match_clue_kinds(Scope *scope, const ClueKind *wanted, int count, ClueKinds own) {
    int *matches = new_filled_ints(scope, count, -1);
    bool *is_taken = NEW_ARRAY(scope, bool, own.count);
    for (int by_name = 1; by_name >= 0; by_name--)
        for (int kind = 0; kind < count; kind++)
            for (int i = 0; i < own.count && matches[kind] < 0; i++)
                if (!is_taken[i] && own.items[i].placement == wanted[kind].placement &&
                    own.items[i].is_list == wanted[kind].is_list &&
                    own.items[i].holds_shapes == wanted[kind].holds_shapes &&
                    own.items[i].is_pointing == wanted[kind].is_pointing &&
                    (!by_name || strcmp(own.items[i].name, wanted[kind].name) == 0)) {
                    matches[kind] = i;
                    is_taken[i] = true;
                }
    for (int kind = 0; kind < count; kind++)
        if (matches[kind] < 0 && wanted[kind].placement != ON_GRID)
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
    const Model *model;
    const char *genre;
    Settings settings;
    Likeness likeness;
} Comparison;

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
static Settings settings_in_genre(Scope *scope, const Comparison *comparison, const Rules *rules) {
    const Model *model = comparison->model;
    Settings settings = {0};
    FOR_EACH (const Setting, setting, comparison->settings)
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

static void compare(Scope *scope, void *data) {
    Comparison *comparison = data;
    const Model *model = comparison->model;
    const Rules *rules = rules_parse(scope, "genre", span_of(comparison->genre));
    const int kind_count = rules->clue_kinds.count;
    const int *kinds =
        match_clue_kinds(scope, rules->clue_kinds.items, kind_count, model->clue_kinds);
    if (!kinds || !has_same_layers(&rules->geometry, &model->geometry) ||
        (rules->uses_regions && !model->puzzle->regions))
        return;
    const Settings settings = settings_in_genre(scope, comparison, rules);
    const Model *genre =
        ground(scope, rules, &settings, puzzle_in_genre(scope, model, kinds, kind_count));
    if (genre->symbols.count != model->symbols.count || genre->site_count != model->site_count ||
        count_places(&genre->geometry) != count_places(&model->geometry))
        return;
    const NormalForm *own = normal_form_new(scope, model), *its = normal_form_new(scope, genre);
    /* A test such as `connected` has one term whether or not the grid wraps. */
    const bool is_plain = !model->geometry.wraps_rows && !model->geometry.wraps_columns;
    comparison->likeness =
        (Likeness){normal_form_implies(own, its),
                   is_plain && !model->objective.term && normal_form_implies(its, own)};
}

Likeness compare_with_genre(Scope *scope, const Model *model, const char *genre,
                            Settings settings) {
    Comparison comparison = {.model = model, .genre = genre, .settings = settings};
    Scope *scratch = scope_open(scope);
    Failure failure;
    const bool applies = attempt(scratch, compare, &comparison, &failure);
    scope_close(scratch);
    if (!applies && failure.status != STATUS_BAD_INPUT)
        fail_with(scope, &failure);
    return comparison.likeness;
}

/* One to a line. What prose calls a symbol is no rule. */
static Span statement_texts(Scope *scope, const Rules *rules) {
    Text texts = text_new(scope);
    const Statements statements = rules_statements(scope, rules);
    FOR_EACH (const Statement *, statement, statements)
        if ((*statement)->kind != STATEMENT_CALL)
            text_format(&texts, "%s\n", (*statement)->text);
    return text_span(&texts);
}

bool is_spelt_as_genre(Scope *scope, const Rules *rules, const char *genre) {
    const Span own = statement_texts(scope, rules);
    return span_equal(own, statement_texts(scope, rules_parse(scope, "genre", span_of(genre))));
}

bool is_genre(Scope *scope, const Model *model, const char *name) {
    const Likeness likeness =
        compare_with_genre(scope, model, format_string(scope, "use %s", name), (Settings){0});
    return likeness.has_its_rules && likeness.has_no_others;
}
