#include "language/ground/outline.h"

#include "base/limits.h"
#include "language/ground/amounts.h"
#include "language/ground/evaluate.h"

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
        if (!has_shape(*statement, kind) || (*statement)->ranges.count > 0)
            continue;
        FOR_EACH (const Expr *, test, (*statement)->tests) {
            CountTest count;
            Amount exact;
            if (is_count_test(values, symbols, *test, &count) && count.bound &&
                is_known(count.bound) &&
                fit_amount(&count, evaluate(values, count.bound), &exact) &&
                exact.least == exact.most)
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
        nouns[symbol_of(values, symbols, (*call)->first)] = (*call)->noun;
    return nouns;
}

Model *outline(Values *values) {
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
