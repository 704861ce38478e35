/* All of a model but its constraints. */
#include "base/limits.h"
#include "formula/quota.h"
#include "language/ground/amounts.h"
#include "language/ground/clue_values.h"
#include "language/ground/evaluate.h"
#include "language/ground/ground.h"
#include "language/ground/members.h"
#include "language/ground/stages.h"

#include <stdlib.h>

/* Of the cells, or of a further layer. */
static Symbols ground_symbols(Values *values, const Statement *statement) {
    if (!statement)
        return (Symbols){.count = 1};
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
    Symbols symbols = {.count = (int)(last - first) + 1, .first_number = (int)first};
    if (statement->characters.count > 0) {
        const char **faces = NEW_ARRAY(values->scope, const char *, symbols.count);
        for (int i = 0; i < min_int(symbols.count, statement->characters.count); i++)
            faces[i] = statement->characters.items[i];
        symbols.faces = faces;
    }
    return symbols;
}

static void plan_steps(Values *values, const Expr *move, LayerPlan *plan) {
    const Lexeme *word = word_of(move);
    for (int i = 0; word->steps && i < word->step_count; i++)
        PUSH(values->scope, plan->steps, word->steps[i]);
    if (word->steps)
        return;
    const long long rows = evaluate(values, move->left), columns = evaluate(values, move->right);
    if ((rows == 0 && columns == 0) || llabs(rows) > MAX_SIDE || llabs(columns) > MAX_SIDE)
        fail_at(values->scope, move->position,
                "the step is (%lld, %lld); a line must leave its cell, by at most %d either way",
                rows, columns, MAX_SIDE);
    PUSH(values->scope, plan->steps, (Offset){(int)rows, (int)columns});
}

static int ground_most_lines(Values *values, const Expr *bound) {
    const long long most = evaluate(values, bound);
    if (most < 1 || most > MAX_PARALLEL_LINES)
        fail_at(values->scope, bound->position, "the lines go up to %lld; it must be from 1 to %d",
                most, MAX_PARALLEL_LINES);
    return (int)most;
}

static void ground_layers(Values *values, Geometry *geometry, const Symbols *symbols,
                          bool has_values) {
    const Rules *rules = values->rules;
    LayerPlan plan = {.symbols = symbols, .has_pieces = rules->pieces != NULL};
    FOR_EACH (const Statement *, layer, rules->layers) {
        Symbols *own = NEW(values->scope, Symbols);
        *own = ground_symbols(values, has_values || (*layer)->names.count > 0 ? *layer : NULL);
        PUSH(values->scope, plan.further, (Layer){LAYER_SYMBOLS, (*layer)->name, .symbols = own});
    }
    for (int i = 0; rules->lines && i < rules->lines->moves.count; i++)
        plan_steps(values, rules->lines->moves.items[i], &plan);
    if (has_values && rules->lines && rules->lines->first)
        plan.most_lines = ground_most_lines(values, rules->lines->first);
    if (!add_layers(values->scope, geometry, &plan))
        fail_at(values->scope,
                (rules->lines && plan.steps.count > 0 ? rules->lines : rules->layers.items[0])
                    ->position,
                "too many layers: the cells, each `layer`, each step of lines and each way of "
                "borders is one, and the limit is %d",
                MAX_LAYERS);
}

void outline_layers(Scope *scope, Rules *rules) {
    const Value side = {VALUE_KNOWN, MAX_SIDE};
    Values defaults = {scope, rules, NEW_ARRAY(scope, Value, rules->parameters.count), side,
                       .width = side};
    ground_layers(&defaults, &rules->geometry, NULL, false);
}

static bool runs_over(const Statement *statement, GroupKind kind) {
    FOR_EACH (const Expr *, group, statement->groups)
        if (group_kind(*group) == kind && !statement->is_of_two)
            return true;
    return false;
}

/* What the formula makes of a test on the first so many cells of a blank grid. */
static Quota quota_on(Scope *scope, Values *values, const Model *model, const Expr *test,
                      int size) {
    Model blank = *model;
    blank.puzzle = puzzle_new(scope, model->height, model->width, (Position){0});
    blank.terms = terms_new(scope, &blank);
    Grounder grounder = grounder_open(scope, values, &blank);
    const Group group = {GROUP_REGION, .cells = whole_grid(&grounder)->cells, .size = size};
    const Members members = members_of(&group);
    const Frame top = {NO_SITE, &top, NULL, 0};
    begin_group_of(&grounder, &members, NULL);
    PUSH(scope, blank.constraints,
         (Constraint){&(Rule){0}, &group, ground_condition(&grounder, test, &top)});
    return quota_of(scope, &blank, GROUP_REGION);
}

/* However it is spelt, a count that two sizes of group agree on is asked of any. */
static void add_spelt_out(Values *values, const Model *model, const Expr *test, int *amounts) {
    Scope *scope = scope_open(values->scope);
    const Quota all = quota_on(scope, values, model, test, model->cell_count);
    const Quota fewer = quota_on(scope, values, model, test, model->cell_count - 1);
    for (int symbol = 0; symbol < model->symbols.count; symbol++) {
        const int amount = all.least[symbol];
        if (all.most[symbol] == amount && fewer.least[symbol] == amount &&
            fewer.most[symbol] == amount)
            amounts[symbol] = amount;
    }
    scope_close(scope);
}

/* A batch comes here for each puzzle, so the usual spelling is spared the formula. */
static void add_exact_amounts(Values *values, const Model *model, const Expr *test, int *amounts) {
    CountTest count;
    Amount exact;
    if (test->kind == EXPR_AND) {
        add_exact_amounts(values, model, test->left, amounts);
        add_exact_amounts(values, model, test->right, amounts);
    } else if (!is_count_test(values, &model->symbols, test, &count)) {
        if (only_adds_up_symbols(test))
            add_spelt_out(values, model, test, amounts);
    } else if (count.bound && is_known(count.bound) &&
               fit_amount(&count, evaluate(values, count.bound), &exact) &&
               exact.least == exact.most) {
        for (int symbol = 0; symbol < model->symbols.count; symbol++)
            if (exact.symbol == symbol || exact.symbol == EACH_SYMBOL)
                amounts[symbol] = exact.least;
    }
}

/* For each symbol, how many of it each such group holds; 0 unless a test says exactly. */
static int *exact_amounts(Values *values, const Model *model, GroupKind kind) {
    int *amounts = NEW_ARRAY(values->scope, int, model->symbols.count);
    FOR_EACH (const Statement *, statement, values->rules->constraints)
        if (runs_over(*statement, kind) && (*statement)->ranges.count == 0)
            FOR_EACH (const Expr *, test, (*statement)->tests)
                add_exact_amounts(values, model, *test, amounts);
    return amounts;
}

/* The same amount in every row and in every region means as many regions as rows. */
static int count_regions_wanted(Values *values, const Model *model) {
    const int *in_region = exact_amounts(values, model, GROUP_REGION);
    const int *in_row = exact_amounts(values, model, GROUP_ROW);
    const int *in_column = exact_amounts(values, model, GROUP_COLUMN);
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
    model->rules = rules;
    model->puzzle = values->puzzle;
    model->height = values->puzzle->height;
    model->width = values->puzzle->width;
    model->cell_count = puzzle_cell_count(values->puzzle);
    model->geometry = (Geometry){model->height,
                                 model->width,
                                 rules->geometry.wraps_rows,
                                 rules->geometry.wraps_columns,
                                 rules->geometry.edges,
                                 .lines_cross = rules->geometry.lines_cross};
    model->clue_kinds = rules->clue_kinds;
    model->terms = terms_new(values->scope, model);
    model->symbols = ground_symbols(values, rules->symbols);
    ground_layers(values, &model->geometry, rules->symbols ? &model->symbols : NULL, true);
    model->site_count = count_sites(&model->geometry);
    model->symbols.nouns = ground_nouns(values, &model->symbols);
    for (int i = 0; i < rules->parameters.count; i++)
        PUSH(values->scope, model->parameters,
             (Setting){rules->parameters.items[i]->name, values->parameters[i].number, false});
    if (rules->uses_regions && (values->puzzle->regions || !rules->measures_regions))
        model->regions_wanted = count_regions_wanted(values, model);
    return model;
}
