#include "deduce/theory.h"

#include "base/limits.h"

#include <stdlib.h>

typedef struct {
    Scope *scope;
    Theory *theory;
    int *least, *most; /* for each symbol, in the group at hand */
    long long size;    /* literals so far */
} Builder;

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

static Entry *sorted_entries(Scope *scope, const Model *model, int *count) {
    const Constraint *constraints = model->constraints.items;
    Entry *entries = NEW_ARRAY(scope, Entry, model->constraints.count);
    for (int i = 0, rule_number = 0; i < model->constraints.count; i++) {
        if (!constraints[i].amount && constraints[i].rule != model->distinct_rows &&
            constraints[i].rule != model->distinct_columns)
            fail(scope, STATUS_BAD_INPUT, "cannot explain `%s`", constraints[i].rule->text);
        rule_number += i > 0 && constraints[i].rule != constraints[i - 1].rule;
        if (constraints[i].amount)
            entries[(*count)++] = entry_of(&constraints[i], rule_number);
    }
    qsort(entries, (size_t)*count, sizeof *entries, compare_entries);
    return entries;
}

/* Returns its literals, to be filled in. */
static int *add_limit(Builder *builder, Limit limit) {
    builder->size += limit.size;
    if (builder->size > MAX_MODEL_SIZE)
        fail(builder->scope, STATUS_BAD_INPUT,
             "the model is too large to explain: its size passes the limit of %d", MAX_MODEL_SIZE);
    int *literals = NEW_ARRAY(builder->scope, int, limit.size);
    limit.literals = literals;
    PUSH(builder->scope, builder->theory->limits, limit);
    check_stop_at(builder->scope, builder->theory->limits.count);
    return literals;
}

static void add_cell_limits(Builder *builder, int cell) {
    const Theory *theory = builder->theory;
    const int count = theory->model->symbols.count;
    int *held =
        add_limit(builder, (Limit){NULL, count, 1, theory->always, NO_PREMISE, false, false});
    int *lacked =
        add_limit(builder, (Limit){NULL, count, count - 1, theory->always, NO_PREMISE, true, true});
    for (int symbol = 0; symbol < count; symbol++) {
        held[symbol] = literal_of(theory, cell, symbol);
        lacked[symbol] = negation(held[symbol]);
    }
}

static void add_symbol_limits(Builder *builder, const Group *group, int symbol, int guard) {
    const Theory *theory = builder->theory;
    const int size = group->size, premise = theory->premises.count;
    const int least = builder->least[symbol], most = builder->most[symbol];
    if (most < size) {
        int *held = add_limit(builder, (Limit){NULL, size, most, guard, premise, false, false});
        for (int i = 0; i < size; i++)
            held[i] = literal_of(theory, group->cells[i], symbol);
    }
    if (least > 0) {
        int *lacked = add_limit(
            builder, (Limit){NULL, size, size - least, guard, premise, true, most < size});
        for (int i = 0; i < size; i++)
            lacked[i] = negation(literal_of(theory, group->cells[i], symbol));
    }
}

static void narrow(Builder *builder, int symbol, int least, int most) {
    builder->least[symbol] = max_int(builder->least[symbol], least);
    builder->most[symbol] = min_int(builder->most[symbol], most);
}

/* A group's symbols add up to its size, so `all different` can mean one of each. Bounds that
 * cannot add up are left as the user wrote them, to be quoted. */
static void tighten(Builder *builder, int size) {
    const int count = builder->theory->model->symbols.count;
    long long all_least = 0, all_most = 0;
    for (int symbol = 0; symbol < count; symbol++) {
        if (builder->least[symbol] > builder->most[symbol])
            return;
        all_least += builder->least[symbol];
        all_most += builder->most[symbol];
    }
    for (int symbol = 0; all_least <= size && size <= all_most && symbol < count; symbol++) {
        const int least = builder->least[symbol], most = builder->most[symbol];
        narrow(builder, symbol, (int)(size - all_most + most),
               least > 0 ? (int)(size - all_least + least) : size);
    }
}

/* `centre` is the symbol in the cell that the group is around, or ANY_SYMBOL. */
static void add_tests(Builder *builder, const Entry *tests, int test_count, int centre) {
    const Theory *theory = builder->theory;
    const Group *group = tests->constraint->group;
    const int count = theory->model->symbols.count;
    for (int symbol = 0; symbol < count; symbol++) {
        builder->least[symbol] = 0;
        builder->most[symbol] = group->size;
        for (int i = 0; i < test_count; i++) {
            const Amount *test = tests[i].constraint->amount;
            if (test->symbol == EACH_SYMBOL ||
                symbol == (test->symbol == SAME_SYMBOL ? centre : test->symbol))
                narrow(builder, symbol, test->least, test->most);
        }
    }
    const int guard = centre >= 0 ? literal_of(theory, group->index, centre) : theory->always;
    if (theory->binary) {
        const int other = 1 - theory->featured;
        narrow(builder, theory->featured, group->size - builder->most[other],
               group->size - builder->least[other]);
        add_symbol_limits(builder, group, theory->featured, guard);
        return;
    }
    tighten(builder, group->size);
    for (int symbol = 0; symbol < count; symbol++)
        add_symbol_limits(builder, group, symbol, guard);
}

static void add_group(Builder *builder, const Entry *tests, int test_count) {
    bool uses_same = false;
    for (int i = 0; i < test_count; i++)
        uses_same |= tests[i].constraint->amount->symbol == SAME_SYMBOL;
    if (!uses_same || tests->constraint->amount->when != ANY_SYMBOL)
        add_tests(builder, tests, test_count, tests->constraint->amount->when);
    else
        for (int centre = 0; centre < builder->theory->model->symbols.count; centre++)
            add_tests(builder, tests, test_count, centre);
}

/* Returns how many of the entries it took. */
static int add_group_premise(Builder *builder, const Entry *entries, int count) {
    Theory *theory = builder->theory;
    Premise premise = {.rule = entries->constraint->rule,
                       .group = entries->constraint->group,
                       .first_limit = theory->limits.count};
    int end = 0;
    while (end < count && compare_names(entries, &entries[end]) == 0) {
        const int start = end;
        while (end < count && entries[end].constraint->group == entries[start].constraint->group)
            end++;
        add_group(builder, entries + start, end - start);
    }
    premise.limit_count = theory->limits.count - premise.first_limit;
    PUSH(builder->scope, theory->premises, premise);
    return end;
}

/* Returns the first of them. */
static int add_pairs(Scope *scope, Theory *theory, PremiseKind kind) {
    const Lines lines = premise_lines(theory, kind);
    const int start = theory->premises.count;
    for (int second = 1; lines.distinct && second < lines.count; second++)
        for (int first = 0; first < second; first++)
            PUSH(scope, theory->premises,
                 (Premise){.kind = kind, .rule = lines.distinct, .first = first, .second = second});
    return start;
}

static void add_givens(Scope *scope, Theory *theory) {
    const Model *model = theory->model;
    theory->given_premises = new_filled_ints(scope, model->cell_count, NO_PREMISE);
    for (int cell = 0; cell < model->cell_count; cell++)
        if (model->puzzle->givens[cell] >= 0) {
            theory->given_premises[cell] = theory->premises.count;
            PUSH(scope, theory->premises, (Premise){.kind = PREMISE_GIVEN, .first = cell});
        }
}

static bool is_spoken_of(const Model *model, int symbol) {
    FOR_EACH (const Constraint, constraint, model->constraints)
        if (constraint->amount &&
            (constraint->amount->symbol == symbol || constraint->amount->when == symbol ||
             constraint->amount->symbol == EACH_SYMBOL ||
             (constraint->amount->symbol == SAME_SYMBOL && constraint->amount->when == ANY_SYMBOL)))
            return true;
    return false;
}

const Theory *theory_new(Scope *scope, const Model *model) {
    Theory *theory = NEW(scope, Theory);
    *theory = (Theory){.model = model, .binary = model->symbols.count == 2};
    theory->sparse = theory->binary && is_spoken_of(model, 0) != is_spoken_of(model, 1);
    theory->featured = !theory->sparse || is_spoken_of(model, 1);
    theory->variable_count = model->cell_count * variables_per_cell(theory);
    theory->always = 2 * theory->variable_count;
    Builder builder = {scope, theory, NEW_ARRAY(scope, int, model->symbols.count),
                       NEW_ARRAY(scope, int, model->symbols.count), 0};
    for (int cell = 0; !theory->binary && cell < model->cell_count; cell++)
        if (model->puzzle->givens[cell] != HOLE)
            add_cell_limits(&builder, cell);
    int count = 0;
    const Entry *entries = sorted_entries(scope, model, &count);
    for (int done = 0; done < count;)
        done += add_group_premise(&builder, entries + done, count - done);
    theory->first_row_pair = add_pairs(scope, theory, PREMISE_ROWS);
    theory->first_column_pair = add_pairs(scope, theory, PREMISE_COLUMNS);
    add_givens(scope, theory);
    return theory;
}
