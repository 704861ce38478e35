#include "ground/values.h"

#include "base/limits.h"
#include "ground/ground.h"
#include "lang/names.h"

#include <limits.h>
#include <string.h>

static Value known(long long number) {
    return (Value){VALUE_KNOWN, number};
}

static long long force(Values *values, Value *value, const Expr *definition, Position use) {
    if (value->state == VALUE_KNOWN)
        return value->number;
    if (value->state == VALUE_PENDING)
        fail_at(values->scope, use, "this value depends on itself");
    if (++values->depth > MAX_NESTING)
        fail_at(values->scope, use, "parameters depend on one another more than %d deep",
                MAX_NESTING);
    value->state = VALUE_PENDING;
    *value = known(evaluate(values, definition));
    values->depth--;
    return value->number;
}

static long long evaluate_name(Values *values, const Expr *expr) {
    const Rules *rules = values->rules;
    const int index = rules_find_parameter(rules, expr->name);
    if (index >= 0)
        return force(values, &values->parameters[index], rules->parameters.items[index]->first,
                     expr->position);
    const bool is_height = strcmp(expr->name, "height") == 0;
    Value *side = is_height ? &values->height : &values->width;
    if (side->state == VALUE_KNOWN)
        return side->number;
    return force(values, side, is_height ? rules->grid->first : rules->grid->second,
                 expr->position);
}

static long long integer_square_root(long long number) {
    long long root = 0;
    for (long long bit = 1LL << 31; bit > 0; bit /= 2)
        if (root + bit <= number / (root + bit))
            root += bit;
    return root;
}

static long long divide(Values *values, const Expr *expr, long long left, long long right) {
    if (right == 0)
        fail_at(values->scope, expr->position, "division by zero");
    if (left % right != 0)
        fail_at(values->scope, expr->position, "%lld is not divisible by %lld", left, right);
    return left / right;
}

long long evaluate(Values *values, const Expr *expr) {
    const long long left = expr->left ? evaluate(values, expr->left) : 0;
    const long long right = expr->right ? evaluate(values, expr->right) : 0;
    long long result = 0;
    bool overflow = false;
    switch (expr->kind) {
    case EXPR_NUMBER:
        return expr->number;
    case EXPR_NAME:
        result = evaluate_name(values, expr);
        break;
    case EXPR_ISQRT:
        if (left < 0)
            fail_at(values->scope, expr->position, "%lld has no square root", left);
        return integer_square_root(left);
    case EXPR_NEGATE:
        return -left;
    case EXPR_DIVIDE:
        return divide(values, expr, left, right);
    case EXPR_ADD:
        overflow = __builtin_add_overflow(left, right, &result);
        break;
    case EXPR_SUBTRACT:
        overflow = __builtin_sub_overflow(left, right, &result);
        break;
    case EXPR_MULTIPLY:
        overflow = __builtin_mul_overflow(left, right, &result);
        break;
    }
    /* Without LLONG_MIN, negation and division cannot overflow. */
    if (overflow || result == LLONG_MIN)
        fail_at(values->scope, expr->position, "this calculation overflows 64 bits");
    return result;
}

static bool is_size_name(const char *name) {
    return strcmp(name, "size") == 0 || strcmp(name, "height") == 0 || strcmp(name, "width") == 0;
}

void check_settings(Scope *scope, const Rules *rules, const Settings *settings, Position where) {
    FOR_EACH (const Setting, setting, *settings) {
        if (setting->implied || is_size_name(setting->name) ||
            rules_find_parameter(rules, setting->name) >= 0)
            continue;
        Words names = names_of_numbers(scope, rules);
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
    const int index =
        expr->kind == EXPR_NAME ? rules_find_parameter(values->rules, expr->name) : -1;
    if (index >= 0 && side.state == VALUE_KNOWN && values->parameters[index].state != VALUE_KNOWN)
        values->parameters[index] = side;
}

static void apply_grid(Values *values, const Statement *grid, Position where) {
    take_from_side(values, grid->first, values->height);
    take_from_side(values, grid->second, values->width);
    const long long height = force(values, &values->height, grid->first, grid->position);
    const long long width = force(values, &values->width, grid->second, grid->position);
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
    for (int i = 0; i < rules->parameters.count; i++) {
        const Statement *parameter = rules->parameters.items[i];
        force(&values, &values.parameters[i], parameter->first, parameter->position);
    }
    return values;
}
