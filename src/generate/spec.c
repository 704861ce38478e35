#include "generate/spec.h"

_Noreturn void refuse_spec(Scope *scope, const PuzzleSpec *spec, const char *reason) {
    Text values = text_new(scope);
    FOR_EACH (const Setting, parameter, spec->bare->parameters)
        text_format(&values, "%s %s=%lld", values.length ? "" : " with", parameter->name,
                    parameter->value);
    fail(scope, STATUS_BAD_INPUT, "cannot generate %s on %d by %d%s: %s", spec->rules->name,
         spec->bare->height, spec->bare->width, values.bytes, reason);
}

/* A SAT solver can take exponential time to see that rows and columns disagree on a total. */
static void compare_totals(Scope *scope, const PuzzleSpec *spec, Lines needing,
                           GroupKind needing_kind, Lines holding, GroupKind holding_kind) {
    const Model *model = spec->bare;
    const Quota needs = quota_of(scope, model, needing_kind);
    const Quota holds = quota_of(scope, model, holding_kind);
    for (int symbol = 0; symbol < model->symbols.count; symbol++) {
        const long long least = (long long)needs.least[symbol] * needing.count;
        const long long most =
            (long long)min_int(holds.most[symbol], holding.length) * holding.count;
        if (least > most && needs.least[symbol] <= needing.length)
            refuse_spec(
                scope, spec,
                format_string(scope, "the %ss need %lld of %s, but the %ss hold at most %lld",
                              needing.noun, least, symbol_name(scope, &model->symbols, symbol),
                              holding.noun, most));
    }
}

static void drop_region_tests(Model *model) {
    int kept = 0;
    FOR_EACH (const Constraint, constraint, model->constraints)
        if (constraint->group->kind != GROUP_REGION)
            model->constraints.items[kept++] = *constraint;
    model->constraints.count = kept;
}

PuzzleSpec spec_new(Scope *scope, const Rules *rules, const Settings *settings, int difficulty) {
    if (!settings_give_size(rules, settings))
        fail(scope, STATUS_BAD_INPUT, "generate needs size=N, or both height=H and width=W");
    Puzzle *blank = puzzle_copy(scope, ground_outline(scope, rules, settings, NULL)->puzzle);
    if (rules->uses_regions)
        puzzle_set_regions(scope, blank, NEW_ARRAY(scope, int, puzzle_cell_count(blank)));
    Model *bare = ground(scope, rules, settings, blank);
    const PuzzleSpec spec = {rules, *settings, difficulty, bare,
                             quota_of(scope, bare, GROUP_REGION)};
    drop_region_tests(bare);
    const Lines rows = model_rows(bare), columns = model_columns(bare);
    compare_totals(scope, &spec, rows, GROUP_ROW, columns, GROUP_COLUMN);
    compare_totals(scope, &spec, columns, GROUP_COLUMN, rows, GROUP_ROW);
    return spec;
}
