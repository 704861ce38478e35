#include "language/ground/values.h"
#include "reason/generate/draft.h"
#include "solve/guess.h"

#include <string.h>

int site_image(const PuzzleSpec *spec, int site) {
    const Symmetry symmetry = spec->wishes.symmetry;
    const Geometry *geometry = &spec->bare->geometry;
    return turned_site(geometry, (Isometry){false, symmetry == SYMMETRY_ROTATION, symmetry != 0},
                       site);
}

_Noreturn void refuse_spec(Scope *scope, const PuzzleSpec *spec, const char *format, ...) {
    Text values = text_new(scope), reason = text_new(scope);
    FOR_EACH (const Setting, parameter, spec->bare->parameters)
        text_format(&values, "%s %s=%lld", values.length ? "" : " with", parameter->name,
                    parameter->value);
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&reason, format, arguments);
    va_end(arguments);
    if (spec->task == TASK_THIN || spec->task == TASK_FILL)
        fail(scope, STATUS_BAD_INPUT, "cannot %s the puzzle: %s",
             spec->task == TASK_THIN ? "thin" : "fill", reason.bytes);
    fail(scope, STATUS_BAD_INPUT, "cannot generate %s on %d by %d%s: %s", spec->rules->name,
         spec->bare->height, spec->bare->width, values.bytes, reason.bytes);
}

/* A SAT solver can take exponential time to see that rows and columns disagree on a total. */
static void compare_totals(Scope *scope, const PuzzleSpec *spec, bool rows_need) {
    const Model *model = spec->bare;
    const Lines needing = (rows_need ? model_rows : model_columns)(model);
    const Lines holding = (rows_need ? model_columns : model_rows)(model);
    const Quota needs = quota_of(scope, model, rows_need ? GROUP_ROW : GROUP_COLUMN);
    const Quota holds = quota_of(scope, model, rows_need ? GROUP_COLUMN : GROUP_ROW);
    for (int symbol = 0; symbol < model->symbols.count; symbol++) {
        const long long least = (long long)needs.least[symbol] * needing.count;
        const long long most =
            (long long)min_int(holds.most[symbol], holding.length) * holding.count;
        if (least > most && needs.least[symbol] <= needing.length)
            refuse_spec(scope, spec, "the %ss need %lld of %s, but the %ss hold at most %lld",
                        needing.noun, least, symbol_name(scope, &model->symbols, symbol),
                        holding.noun, most);
    }
}

static void refuse_unfit_clues(Scope *scope, const PuzzleSpec *spec, int index) {
    const ClueKind *kind = &spec->rules->clue_kinds.items[index];
    const ClueRole *role = &spec->roles[index];
    if (role->tagging && (kind->placement != ON_CELL || kind->is_list))
        refuse_spec(scope, spec,
                    "`%s` cannot be read off a solution clue by clue, since `%s` "
                    "uses values other than that of a clue which it runs over",
                    kind->name, role->entangling.items[0]->text);
    if (role->is_number && kind->is_list)
        refuse_spec(scope, spec, "`%s` is read both as a list and as a number", kind->name);
    if (role->is_looked_for && kind->placement != ON_CELL && spec->task == TASK_NEW)
        refuse_spec(scope, spec,
                    "`%s` cannot be read off a solution, since a rule asks which "
                    "cells have it; only a clue `on cell` can be placed beforehand",
                    kind->name);
    if (kind->placement == ON_REGION && spec->wishes.symmetry)
        refuse_spec(scope, spec, "`%s` stands on regions, which are not made symmetric",
                    kind->name);
    const bool follows_solution =
        role->tagging ? role->tagging == TAGS_NAME_PATHS : role->is_fixture && spec->solution;
    if (follows_solution && spec->wishes.symmetry)
        refuse_spec(scope, spec, "`%s` stands where the solution needs it, so it is not symmetric",
                    kind->name);
}

static void refuse_unfit_rules(Scope *scope, const PuzzleSpec *spec) {
    if (spec->rules->objective)
        refuse_spec(scope, spec,
                    "under `%s` each given changes which grids are best, so none "
                    "can be read off a solution",
                    spec->rules->objective->text);
    for (int kind = 0; kind < spec->rules->clue_kinds.count && spec->task != TASK_THIN; kind++)
        refuse_unfit_clues(scope, spec, kind);
    const Model *bare = spec->bare;
    for (int site = 0; site < bare->site_count; site++)
        if (site_image(spec, site) == NO_SITE)
            refuse_spec(scope, spec, "the steps of its lines do not have that symmetry");
    const int room = bare->site_count - first_site(&bare->geometry);
    if (spec->rules->clue_kinds.count == 0 && spec->wishes.number > room)
        refuse_spec(scope, spec, "there is room for only %d givens", room);
    if (spec->wishes.keeping == KEEP_ALL_CLUES && spec->rules->clue_kinds.count == 0)
        refuse_spec(scope, spec, "--givens all keeps every clue, but these rules have none");
}

/* It may reach any rule, through a parameter or the symbols. */
static bool names_largest_region(Scope *scope, const Rules *rules) {
    const Statements statements = rules_statements(scope, rules);
    FOR_EACH (const Statement *, statement, statements)
        FOR_EACH (Expr *, mention, (*statement)->mentions)
            if (strcmp((*mention)->name, "largest_region") == 0)
                return rules->uses_regions;
    return false;
}

/* A rule that a parameter has switched off should not tie the hands of a setter. */
static const Rules *without_idle_rules(Scope *scope, const Rules *rules, const Model *outline) {
    Values values = values_of_model(scope, rules, outline);
    Rules *active = COPY_ARRAY(scope, rules, 1);
    active->constraints = (Statements){0};
    FOR_EACH (const Statement *, statement, rules->constraints) {
        const Expr *test = (*statement)->tests.count == 1 ? (*statement)->tests.items[0] : NULL;
        if (!test || test->kind != EXPR_IF || test->right || !is_known(test->condition) ||
            test->condition->depends.on_for_names || evaluate(&values, test->condition))
            PUSH(scope, active->constraints, *statement);
    }
    return active;
}

/* On a grid that is one region, and without the rules that would take its shape at face value.
 * The tests on that region become the quota. One that it passes whatever it holds is no count. */
static Model *ground_bare(Scope *scope, PuzzleSpec *spec) {
    const Statements parts = split_statements(scope, spec->rules->constraints);
    Rules *plain = COPY_ARRAY(scope, spec->rules, 1);
    plain->constraints = (Statements){0};
    const bool reads_size = names_largest_region(scope, plain);
    int uncounted = 0;
    FOR_EACH (const Statement *, part, parts) {
        const RegionUse use = reads_size ? ASKS_SHAPE : use_of_regions(*part);
        uncounted += use != IGNORES_REGIONS;
        if (use != ASKS_SHAPE || !plain->uses_regions)
            PUSH(scope, plain->constraints, *part);
    }
    Puzzle *blank = puzzle_copy(scope, spec->bare->puzzle);
    if (plain->uses_regions)
        puzzle_set_regions(scope, blank, NEW_ARRAY(scope, int, puzzle_cell_count(blank)));
    Model *model = ground(scope, plain, &spec->settings, blank);
    spec->quota = quota_of(scope, model, GROUP_REGION);
    const Rule *latest = NULL;
    int kept = 0;
    FOR_EACH (const Constraint, constraint, model->constraints) {
        const bool is_on_region = constraint->group->kind == GROUP_REGION;
        uncounted -= is_on_region && constraint->rule != latest;
        latest = constraint->rule;
        if (!is_on_region)
            model->constraints.items[kept++] = *constraint;
    }
    model->constraints.count = kept;
    spec->quota_says_all = !reads_size && uncounted == 0 && spec->quota.says_all;
    FOR_EACH (const ClueKind, kind, model->clue_kinds)
        spec->quota_says_all &= kind->placement != ON_REGION;
    return model;
}

static void assign_roles(Scope *scope, PuzzleSpec *spec) {
    ClueRole *roles = find_roles(scope, &spec->rules);
    follow_conventions(spec, roles);
    spec->roles = roles;
    for (int kind = 0; kind < spec->rules->clue_kinds.count; kind++) {
        spec->has_holes |= spec->roles[kind].stands_on_hole;
        spec->has_fixtures |= spec->roles[kind].is_fixture;
        if (spec->roles[kind].tagging > spec->tagging)
            spec->tagging = spec->roles[kind].tagging;
    }
    refuse_unfit_rules(scope, spec);
}

PuzzleSpec spec_new(Scope *scope, const Rules *rules, const Settings *settings, Wishes wishes) {
    if (!settings_give_size(rules, settings))
        fail(scope, STATUS_BAD_INPUT,
             "generate needs size=N, or both height=H and width=W, or a puzzle to repair");
    PuzzleSpec spec = {rules, *settings, wishes, .stated = rules,
                       .bare = ground_outline(scope, rules, settings, NULL)};
    if (!names_largest_region(scope, rules))
        spec.rules = without_idle_rules(scope, rules, spec.bare);
    spec.skeleton = puzzle_new(scope, spec.bare->height, spec.bare->width, (Position){0});
    spec.bare = ground_bare(scope, &spec);
    assign_roles(scope, &spec);
    compare_totals(scope, &spec, true);
    compare_totals(scope, &spec, false);
    return spec;
}

PuzzleSpec spec_from(Scope *scope, const Rules *rules, const Model *model, Task task,
                     const int *solution, Wishes wishes) {
    PuzzleSpec spec = {rules,
                       model->parameters,
                       wishes,
                       model,
                       .stated = rules,
                       .task = task,
                       .source = model->puzzle,
                       .skeleton = model->puzzle,
                       .solution = solution};
    if (task == TASK_THIN) {
        Puzzle *emptied = puzzle_copy(scope, without_marks(scope, model->puzzle));
        emptied->clues = (Clues){0};
        emptied->struck = model->puzzle->struck;
        spec.skeleton = emptied;
    }
    if (rules->uses_regions && !model->puzzle->regions)
        spec.bare = ground_bare(scope, &spec);
    assign_roles(scope, &spec);
    bool has_hidden = false;
    FOR_EACH (const Clue, clue, spec.source->clues)
        has_hidden |= is_hidden(&spec, clue);
    if (task == TASK_FILL && !has_hidden)
        refuse_spec(scope, &spec, "none of its clues is a `?`");
    return spec;
}

bool is_hidden(const PuzzleSpec *spec, const Clue *clue) {
    bool has_gap = clue->value_count == 0;
    for (int i = 0; i < clue->value_count; i++)
        has_gap |= clue->values[i] == ANY_ENTRY;
    return has_gap && spec->roles[clue->kind].has_value;
}
