#include "ground/ground.h"

#include "base/limits.h"
#include "ground/groups.h"
#include "lang/builtin.h"
#include "lang/names.h"
#include "operators/operators.h"

#include <string.h>

static Symbols ground_symbols(Values *values) {
    const Statement *statement = values->rules->symbols;
    if (!statement)
        return (Symbols){.count = 1, .left_out = true};
    if (statement->names.count > 0)
        return (Symbols){.count = statement->names.count,
                         .names = statement->names.items,
                         .characters = statement->characters.items};
    const long long first = evaluate(values, statement->first);
    const long long last = evaluate(values, statement->second);
    if (first < 0 || last < first || last > MAX_SYMBOL_NUMBER || last - first >= MAX_SYMBOLS)
        fail_at(values->scope, statement->first->position,
                "the symbols are %lld..%lld; there must be 1 to %d of them, each from 0 to %d",
                first, last, MAX_SYMBOLS, MAX_SYMBOL_NUMBER);
    return (Symbols){.count = (int)(last - first) + 1, .first_number = (int)first};
}

static int ground_target(Values *values, const Symbols *symbols, const Target *target) {
    switch (target->kind) {
    case TARGET_ANY:
        return ANY_SYMBOL;
    case TARGET_EACH:
        return EACH_SYMBOL;
    case TARGET_SAME:
        return SAME_SYMBOL;
    case TARGET_NAME:
        return find_symbol_name(values->rules, target->name);
    case TARGET_NUMBER:
        break;
    }
    const int first = symbols->first_number, last = first + symbols->count - 1;
    if (target->number < first || target->number > last)
        fail_at(values->scope, target->position, "unknown symbol %lld; the symbols are %d..%d",
                target->number, first, last);
    return (int)target->number - first;
}

static int ground_bound(Values *values, const Expr *expr, int otherwise) {
    if (!expr)
        return otherwise;
    const long long bound = evaluate(values, expr);
    if (bound < 0)
        fail_at(values->scope, expr->position, "an amount cannot be negative, and this is %lld",
                bound);
    return bound < UNBOUNDED ? (int)bound : UNBOUNDED;
}

static Amount ground_test(Values *values, const Symbols *symbols, const Statement *statement,
                          const Test *test) {
    return (Amount){.when = ground_target(values, symbols, &statement->centre),
                    .symbol = ground_target(values, symbols, &test->target),
                    .least = ground_bound(values, test->least, 0),
                    .most = ground_bound(values, test->most, UNBOUNDED)};
}

static bool has_shape(const Statement *statement, ShapeKind kind) {
    FOR_EACH (const Shape, shape, statement->shapes)
        if (shape->kind == kind)
            return true;
    return false;
}

/* For each symbol, how many of it each such group holds; 0 unless a test says exactly. */
static int *exact_amounts(Values *values, const Symbols *symbols, ShapeKind kind) {
    int *amounts = NEW_ARRAY(values->scope, int, symbols->count), of_each = 0;
    FOR_EACH (const Statement *, statement, values->rules->constraints) {
        if (!has_shape(*statement, kind))
            continue;
        FOR_EACH (const Test, test, (*statement)->tests) {
            const Amount exact = ground_test(values, symbols, *statement, test);
            if (exact.least == exact.most)
                *(exact.symbol == EACH_SYMBOL ? &of_each : &amounts[exact.symbol]) = exact.least;
        }
    }
    for (int symbol = 0; of_each && symbol < symbols->count; symbol++)
        amounts[symbol] = of_each;
    return amounts;
}

/* The same amount in every row and in every region means as many regions as rows. */
static int count_regions_wanted(Values *values, const Model *model) {
    const int *in_region = exact_amounts(values, &model->symbols, SHAPE_REGION);
    const int *in_row = exact_amounts(values, &model->symbols, SHAPE_ROW);
    const int *in_column = exact_amounts(values, &model->symbols, SHAPE_COLUMN);
    for (int symbol = 0; symbol < model->symbols.count; symbol++) {
        if (in_region[symbol] > 0 && in_region[symbol] == in_row[symbol])
            return model->height;
        if (in_region[symbol] > 0 && in_region[symbol] == in_column[symbol])
            return model->width;
    }
    return 0;
}

static const Noun *ground_nouns(Values *values, const Symbols *symbols) {
    if (values->rules->calls.count == 0)
        return NULL;
    Noun *nouns = NEW_ARRAY(values->scope, Noun, symbols->count);
    FOR_EACH (const Statement *, call, values->rules->calls)
        nouns[ground_target(values, symbols, &(*call)->centre)] = (*call)->noun;
    return nouns;
}

static Model *outline(Values *values) {
    const Rules *rules = values->rules;
    Model *model = NEW(values->scope, Model);
    model->puzzle = values->puzzle;
    model->height = values->puzzle->height;
    model->width = values->puzzle->width;
    model->cell_count = puzzle_cell_count(values->puzzle);
    model->geometry = (Geometry){model->height, model->width, rules->wraps_rows,
                                 rules->wraps_columns, rules->edges};
    model->clue_kinds = rules->clue_kinds;
    model->site_count = count_sites(&model->geometry);
    model->terms = terms_new(values->scope, model);
    model->symbols = ground_symbols(values);
    model->symbols.nouns = ground_nouns(values, &model->symbols);
    for (int i = 0; i < rules->parameters.count; i++)
        PUSH(values->scope, model->parameters,
             (Setting){rules->parameters.items[i]->name, values->parameters[i].number, false});
    if (rules->uses_regions)
        model->regions_wanted = count_regions_wanted(values, model);
    return model;
}

Model *ground_outline(Scope *scope, const Rules *rules, const Settings *settings,
                      const Puzzle *puzzle) {
    Values values = settle_values(scope, rules, settings, puzzle);
    return outline(&values);
}

/* Someone who asks for rules with regions on a bare grid may mean their namesake without. */
_Noreturn static void fail_without_regions(Scope *scope, const Rules *rules, Position where) {
    Words without = {0};
    for (int i = 0; i < builtin_count; i++)
        if (!rules_load(scope, builtin_names[i])->uses_regions)
            PUSH(scope, without, builtin_names[i]);
    FOR_EACH (const char *, name, without)
        if (strstr(*name, rules->name))
            fail_at(scope, where, "%s needs a puzzle with regions; did you mean `%s`?", rules->name,
                    *name);
    fail_at(scope, where,
            "%s needs a puzzle with regions; `gridlaw rules` also lists rules without them",
            rules->name);
}

/* Refuses a model that is too large before any of it is built. */
static int count_constraints(Values *values) {
    /* What a constraint costs beside its cells, in cells. */
    const int overhead = 8;
    long long count = 0, size = 0;
    FOR_EACH (const Statement *, statement, values->rules->constraints)
        FOR_EACH (const Shape, shape, (*statement)->shapes) {
            const ShapeSize measured = measure_shape(values, shape);
            count += measured.groups * (*statement)->tests.count;
            size += (measured.cells + overhead * (measured.groups + 1)) * (*statement)->tests.count;
            if (size > MAX_MODEL_SIZE)
                fail_at(values->scope, shape->position,
                        "the model is too large: with this group its size passes the limit of %d",
                        MAX_MODEL_SIZE);
        }
    return (int)count;
}

static void ground_statement(Values *values, Model *model, const Statement *statement) {
    Rule *rule = NEW(values->scope, Rule);
    *rule = (Rule){statement->text, statement->position.file, (int)statement->position.line, NULL};
    if (statement->rows)
        model->distinct_rows = rule;
    if (statement->columns)
        model->distinct_columns = rule;
    FOR_EACH (const Shape, shape, statement->shapes) {
        check_stop(values->scope);
        const Groups groups = build_groups(values, shape);
        FOR_EACH (const Test, test, statement->tests) {
            Amount *amount = NEW(values->scope, Amount);
            *amount = ground_test(values, &model->symbols, statement, test);
            FOR_EACH (const Group, group, groups)
                PUSH(values->scope, model->constraints, (Constraint){rule, group, amount, NULL});
        }
    }
}

static void add_distinct(Scope *scope, Model *model, const Rule *rule, bool of_columns) {
    static const Group whole = {.kind = GROUP_GRID};
    if (rule)
        PUSH(scope, model->constraints,
             (Constraint){rule, &whole, NULL, term_distinct(model->terms, of_columns)});
}

Model *ground(Scope *scope, const Rules *rules, const Settings *settings, const Puzzle *puzzle) {
    Values values = settle_values(scope, rules, settings, puzzle);
    if (rules->uses_regions && !values.puzzle->regions)
        fail_without_regions(scope, rules, values.puzzle->position);
    Model *model = outline(&values);
    const int constraint_count = count_constraints(&values);
    RESERVE(scope, model->constraints, constraint_count);
    FOR_EACH (const Statement *, statement, rules->constraints)
        ground_statement(&values, model, *statement);
    add_distinct(scope, model, model->distinct_rows, false);
    add_distinct(scope, model, model->distinct_columns, true);
    return model;
}

static bool is_side(const Expr *side, const char *name) {
    return side->kind == EXPR_NAME && strcmp(side->name, name) == 0;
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
