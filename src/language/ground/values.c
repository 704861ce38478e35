#include "language/ground/values.h"

#include "language/ground/evaluate.h"
#include "language/ground/ground.h"

#include <string.h>

static Value known(long long number) {
    return (Value){VALUE_KNOWN, number};
}

bool is_size_name(const char *name) {
    return strcmp(name, "size") == 0 || strcmp(name, "height") == 0 || strcmp(name, "width") == 0;
}

void check_settings(Scope *scope, const Rules *rules, const Settings *settings, Position where) {
    FOR_EACH (const Setting, setting, *settings) {
        if (setting->implied || is_size_name(setting->name) ||
            rules_find_parameter(rules, setting->name) >= 0)
            continue;
        Words names = {0};
        FOR_EACH (const Statement *, parameter, rules->parameters)
            PUSH(scope, names, (*parameter)->name);
        PUSH(scope, names, "width");
        PUSH(scope, names, "height");
        if (rules_find_parameter(rules, "size") < 0)
            PUSH(scope, names, "size");
        fail_at(scope, where, "%s has no parameter `%s`%s", rules->name, setting->name,
                suggest_word(scope, span_of(setting->name), names.items, names.count));
    }
}

static void apply_settings(Values *values, const Settings *settings, Position where) {
    check_settings(values->scope, values->rules, settings, where);
    FOR_EACH (const Setting, setting, *settings) {
        const int index = rules_find_parameter(values->rules, setting->name);
        if (index >= 0 && values->parameters[index].state != VALUE_KNOWN)
            values->parameters[index] = known(setting->value);
    }
}

/* Where the rules have a grid and a parameter `size`, that is all that `size` means. */
static bool size_means_both_sides(const Rules *rules) {
    return !rules->grid || rules_find_parameter(rules, "size") < 0;
}

static void apply_side(Values *values, Value *side, const Setting *setting, Position where) {
    if (!setting)
        return;
    if (side->state == VALUE_KNOWN && side->number != setting->value)
        fail_at(values->scope, where, "%s=%lld, but the grid has %lld %s", setting->name,
                setting->value, side->number, side == &values->height ? "rows" : "columns");
    *side = known(setting->value);
}

static void apply_size(Values *values, const Settings *settings, Position where) {
    const Setting *size =
        size_means_both_sides(values->rules) ? settings_find(settings, "size") : NULL;
    apply_side(values, &values->height, settings_find(settings, "height"), where);
    apply_side(values, &values->width, settings_find(settings, "width"), where);
    apply_side(values, &values->height, size, where);
    apply_side(values, &values->width, size, where);
}

bool settings_give_size(const Rules *rules, const Settings *settings) {
    return rules->grid || settings_find(settings, "size") ||
           (settings_find(settings, "height") && settings_find(settings, "width"));
}

/* A side sets a parameter that stands alone in the `grid` statement. */
static void take_from_side(Values *values, const Expr *expr, Value side) {
    if (expr->kind == EXPR_PARAMETER && side.state == VALUE_KNOWN &&
        values->parameters[expr->number].state != VALUE_KNOWN)
        values->parameters[expr->number] = side;
}

static void apply_grid(Values *values, const Statement *grid, Position where) {
    take_from_side(values, grid->first, values->height);
    take_from_side(values, grid->second, values->width);
    const long long height = force_value(values, &values->height, grid->first, grid->position);
    const long long width = force_value(values, &values->width, grid->second, grid->position);
    const long long wanted_height = evaluate(values, grid->first);
    const long long wanted_width = evaluate(values, grid->second);
    if (height != wanted_height || width != wanted_width)
        fail_at(values->scope, where, "the grid is %lld by %lld, but `%s` makes it %lld by %lld",
                height, width, grid->text, wanted_height, wanted_width);
}

Values settle_values(Scope *scope, const Rules *rules, const Settings *settings,
                     const Puzzle *puzzle) {
    const Position where = puzzle ? puzzle->position : (Position){0};
    Values values = {.scope = scope, .rules = rules, .puzzle = puzzle};
    values.parameters = NEW_ARRAY(scope, Value, rules->parameters.count);
    apply_settings(&values, settings, (Position){0});
    if (puzzle) {
        values.height = known(puzzle->height);
        values.width = known(puzzle->width);
        apply_settings(&values, &puzzle->settings, where);
        apply_size(&values, &puzzle->settings, where);
    } else if (!settings_give_size(rules, settings)) {
        fail_at(scope, where, "%s needs a puzzle, or size=N, or both height=H and width=W",
                rules->name);
    }
    apply_size(&values, settings, where);
    if (rules->grid)
        apply_grid(&values, rules->grid, where);
    if (!puzzle)
        values.puzzle = puzzle_new(scope, values.height.number, values.width.number, where);
    for (int i = 0; i < rules->parameters.count; i++)
        force_parameter(&values, i, rules->parameters.items[i]->position);
    return values;
}

Values values_of_model(Scope *scope, const Rules *rules, const Model *model) {
    Values values = {.scope = scope,
                     .rules = rules,
                     .parameters = NEW_ARRAY(scope, Value, rules->parameters.count),
                     .height = known(model->height),
                     .width = known(model->width),
                     .puzzle = model->puzzle};
    apply_settings(&values, &model->parameters, (Position){0});
    return values;
}

static bool is_side(const Expr *side, const char *name) {
    return side->kind == EXPR_PARAMETER && strcmp(side->name, name) == 0;
}

OpenParameters open_parameters(Scope *scope, const Rules *rules, const Settings *settings,
                               const Puzzle *puzzle) {
    OpenParameters open = {0};
    FOR_EACH (const Statement *, each, rules->parameters) {
        const char *name = (*each)->name;
        if (!(*each)->second || settings_find(settings, name))
            continue;
        const Statement *grid = rules->grid;
        if (puzzle && (settings_find(&puzzle->settings, name) ||
                       (grid && (is_side(grid->first, name) || is_side(grid->second, name)))))
            continue;
        Values values = settle_values(scope, rules, settings, puzzle);
        const long long first = evaluate(&values, (*each)->first);
        PUSH(scope, open, (OpenParameter){name, first, evaluate(&values, (*each)->second)});
    }
    return open;
}
