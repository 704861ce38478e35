/* Sorts a model's constraints into premises, and gives the sites their variables. */
#include "formula/operators/operators.h"
#include "reason/deduce/builder.h"

#include <stdlib.h>

enum { NAME_PARTS = 4 };

/* Constraints whose rule and group are named alike make one premise. */
typedef struct {
    int name[NAME_PARTS];
    const Constraint *constraint;
} Entry;

static int compare_names(const Entry *a, const Entry *b) {
    for (int i = 0; i < NAME_PARTS; i++)
        if (a->name[i] != b->name[i])
            return a->name[i] < b->name[i] ? -1 : 1;
    return 0;
}

static int compare_entries(const void *left, const void *right) {
    const Entry *a = left, *b = right;
    const int order = compare_names(a, b);
    return order ? order : (a->constraint > b->constraint) - (a->constraint < b->constraint);
}

static Entry entry_of(const Constraint *constraint, int rule_number) {
    const Group *group = constraint->group;
    Entry entry = {{rule_number, (int)group->kind, group->index, 0}, constraint};
    if (group->kind == GROUP_DIAGONAL || group->kind == GROUP_RUN || group->kind == GROUP_WINDOW) {
        entry.name[2] = group->size > 0 ? group->cells[0] : -1;
        entry.name[3] = group->size > 0 ? group->cells[group->size - 1] : -1;
    }
    return entry;
}

static bool is_about_pairs(const Model *model, const Rule *rule) {
    return rule == model->distinct_rows || rule == model->distinct_columns;
}

static Entry *sorted_entries(Scope *scope, const Model *model, int *count) {
    const Constraint *constraints = model->constraints.items;
    Entry *entries = NEW_ARRAY(scope, Entry, model->constraints.count);
    for (int i = 0, rule_number = 0; i < model->constraints.count; i++) {
        rule_number += i > 0 && constraints[i].rule != constraints[i - 1].rule;
        if (!is_about_pairs(model, constraints[i].rule))
            entries[(*count)++] = entry_of(&constraints[i], rule_number);
    }
    qsort(entries, (size_t)*count, sizeof *entries, compare_entries);
    return entries;
}

static void add_cell_limits(Builder *builder, int cell) {
    const int count = builder->theory->model->symbols.count;
    int *held = add_limit(builder, (Limit){.size = count, .most = 1, .premise = NO_PREMISE});
    int *lacked = add_limit(builder, (Limit){.size = count,
                                             .most = count - 1,
                                             .premise = NO_PREMISE,
                                             .is_lower = true,
                                             .mirrors_last = true});
    for (int symbol = 0; symbol < count; symbol++) {
        held[symbol] = literal_of(builder->theory, cell, symbol);
        lacked[symbol] = negation(held[symbol]);
    }
}

static void add_sites(Builder *builder) {
    Theory *theory = builder->theory;
    const Model *model = theory->model;
    theory->first_variables = NEW_ARRAY(builder->scope, int, model->site_count + 1);
    add_variable(builder, (Meaning){NO_SITE, 0});
    for (int site = 0; site < model->site_count; site++) {
        theory->first_variables[site] = theory->variables.count;
        if (site_given(model, site) == HOLE || (model->symbols.left_out && !is_edge(theory, site)))
            continue;
        if (has_two_symbols(theory, site)) {
            add_variable(builder, (Meaning){site, is_edge(theory, site) || theory->featured});
            continue;
        }
        for (int symbol = 0; symbol < model->symbols.count; symbol++)
            add_variable(builder, (Meaning){site, symbol});
        add_cell_limits(builder, site);
    }
    theory->first_variables[model->site_count] = theory->variables.count;
}

static void begin_premise(Builder *builder, Premise premise) {
    builder->premise = premise;
    builder->premise.first_limit = builder->theory->limits.count;
    builder->premise.first_auxiliary = builder->theory->variables.count;
}

static void end_premise(Builder *builder) {
    Premise *premise = &builder->premise;
    premise->limit_count = builder->theory->limits.count - premise->first_limit;
    premise->auxiliary_count = builder->theory->variables.count - premise->first_auxiliary;
    PUSH(builder->scope, builder->theory->premises, *premise);
}

static void add_amounts(Builder *builder, Constraints amounts) {
    for (int start = 0, end = 0; start < amounts.count; start = end) {
        while (end < amounts.count && amounts.items[end].group == amounts.items[start].group &&
               amount_of(amounts.items[end].test).when == amount_of(amounts.items[start].test).when)
            end++;
        add_counts(builder, amounts.items + start, end - start);
    }
}

/* The counts are encoded too, since a sum of different numbers has better clauses. */
static void add_group_premise(Builder *builder, const Entry *entries, int count) {
    Scope *scratch = scope_open(builder->scope);
    const Constraint *first = builder->theory->model->constraints.items;
    begin_premise(
        builder, (Premise){.rule = entries->constraint->rule, .group = entries->constraint->group});
    Constraints encoded = {0};
    for (int i = 0; i < count; i++)
        if (is_amount(entries[i].constraint->test))
            PUSH(scratch, encoded, *entries[i].constraint);
    add_amounts(builder, encoded);
    const int amount_count = encoded.count;
    bool is_whole = true;
    for (int i = 0; i < count; i++) {
        const Term *test = entries[i].constraint->test;
        if (!is_amount(test) && reads_areas(builder, test)) {
            add_area_bounds(builder, test);
            is_whole = false;
        } else if (!is_amount(test)) {
            PUSH(scratch, encoded, *entries[i].constraint);
        }
    }
    if (encoded.count > amount_count)
        is_whole &= add_encoded(builder, encoded);
    for (int i = 0; !is_whole && i < count; i++)
        if (!is_amount(entries[i].constraint->test))
            PUSH(builder->scope, builder->premise.constraints,
                 (int)(entries[i].constraint - first));
    end_premise(builder);
    scope_close(scratch);
}

static void add_group_premises(Builder *builder) {
    Scope *scratch = scope_open(builder->scope);
    int count = 0;
    const Entry *entries = sorted_entries(scratch, builder->theory->model, &count);
    for (int start = 0, end = 0; start < count; start = end) {
        while (end < count && compare_names(&entries[start], &entries[end]) == 0)
            end++;
        add_group_premise(builder, entries + start, end - start);
    }
    scope_close(scratch);
}

static void add_pairs(Builder *builder, PremiseKind kind) {
    const Lines lines = premise_lines(builder->theory, kind);
    for (int second = 1; lines.distinct && second < lines.count; second++)
        for (int first = 0; first < second; first++) {
            begin_premise(
                builder,
                (Premise){.kind = kind, .rule = lines.distinct, .first = first, .second = second});
            add_different_lines(builder);
            end_premise(builder);
        }
}

static void add_givens(Scope *scope, Theory *theory) {
    const Model *model = theory->model;
    theory->given_premises = new_filled_ints(scope, model->site_count, NO_PREMISE);
    for (int site = 0; site < model->site_count; site++)
        if (site_given(model, site) >= 0 && has_variables(theory, site)) {
            theory->given_premises[site] = theory->premises.count;
            PUSH(scope, theory->premises, (Premise){.kind = PREMISE_GIVEN, .first = site});
        }
}

/* Among clues, a symbol that only sets a condition or fills a clue's cell is still an absence. */
static bool speaks_of(const Model *model, const Constraint *constraint, int symbol) {
    const bool has_clues = model->clue_kinds.count > 0;
    if (!is_amount(constraint->test) ||
        (has_clues && constraint->group->kind == GROUP_CLUE && constraint->group->size == 1))
        return false;
    const Amount stated = amount_of(constraint->test), *amount = &stated;
    return amount->symbol == symbol || (amount->when == symbol && !has_clues) ||
           amount->symbol == EACH_SYMBOL ||
           (amount->symbol == SAME_SYMBOL && amount->when == ANY_SYMBOL);
}

static bool is_spoken_of(const Model *model, int symbol) {
    FOR_EACH (const Constraint, constraint, model->constraints)
        if (speaks_of(model, constraint, symbol))
            return true;
    return false;
}

const Theory *theory_new(Scope *scope, const Model *model) {
    const Symbols *symbols = &model->symbols;
    Theory *theory = NEW(scope, Theory);
    *theory = (Theory){.model = model, .binary = symbols->count == 2 || symbols->left_out};
    FOR_EACH (const Constraint, constraint, model->constraints)
        theory->has_clues |=
            constraint->group &&
            (constraint->group->clue ||
             (!is_amount(constraint->test) && !is_about_pairs(model, constraint->rule)));
    theory->sparse = theory->binary && is_spoken_of(model, 0) != is_spoken_of(model, 1);
    theory->featured = !theory->sparse || is_spoken_of(model, 1);
    Builder builder = {
        .scope = scope, .theory = theory, .bounds = NEW_ARRAY(scope, Bounds, symbols->count)};
    add_sites(&builder);
    add_group_premises(&builder);
    add_pairs(&builder, PREMISE_ROWS);
    add_pairs(&builder, PREMISE_COLUMNS);
    add_givens(scope, theory);
    /* Both symbols matter where they form pieces. */
    theory->sparse &= theory->connections.count == 0 && theory->area_bounds.count == 0;
    return theory;
}
