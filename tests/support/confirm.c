#include "support/confirm.h"

#include "encode/cardinality.h"
#include "sat/solver.h"

#include <string.h>

/* A formula with a variable for each cell and symbol. */
typedef struct {
    Scope *scope;
    const Model *model;
    Cnf *cnf;
} Trial;

static int holds(const Trial *trial, int cell, int symbol) {
    return 1 + cell * trial->model->symbols.count + symbol;
}

static bool is_hole(const Trial *trial, int cell) {
    return trial->model->puzzle->givens[cell] == HOLE;
}

static Trial open_trial(Scope *parent, const Model *model) {
    Trial trial = {scope_open(parent), model, NULL};
    trial.cnf = cnf_new(trial.scope);
    const int symbols = model->symbols.count;
    int *literals = NEW_ARRAY(trial.scope, int, symbols);
    trial.cnf->variable_count = model->cell_count * symbols;
    for (int cell = 0; cell < model->cell_count; cell++) {
        for (int symbol = 0; symbol < symbols; symbol++)
            literals[symbol] = holds(&trial, cell, symbol);
        encode_cardinality(trial.cnf, (Methods){0},
                           (Cardinality){literals, symbols, 1, 1, TRUE_LITERAL});
    }
    return trial;
}

static bool close_trial(const Trial *trial) {
    const SatResult result =
        solver_solve(solver_new(trial->scope, trial->cnf), NULL, 0, NO_DECISION_LIMIT);
    scope_close(trial->scope);
    return result == SAT_SATISFIABLE;
}

static void add_constraint(const Trial *trial, const Constraint *constraint) {
    const Group *group = constraint->group;
    int *literals = NEW_ARRAY(trial->scope, int, group->size);
    for (int symbol = 0; symbol < trial->model->symbols.count; symbol++) {
        const bool is_same = constraint->amount->symbol == SAME_SYMBOL;
        const int when = is_same ? symbol : constraint->amount->when;
        if (is_same
                ? constraint->amount->when != ANY_SYMBOL && constraint->amount->when != symbol
                : constraint->amount->symbol != EACH_SYMBOL && constraint->amount->symbol != symbol)
            continue;
        for (int i = 0; i < group->size; i++)
            literals[i] = holds(trial, group->cells[i], symbol);
        encode_cardinality(
            trial->cnf, (Methods){0},
            (Cardinality){literals, group->size, constraint->amount->least,
                          constraint->amount->most,
                          when == ANY_SYMBOL ? TRUE_LITERAL : holds(trial, group->index, when)});
    }
}

static void add_different(const Trial *trial, const Lines *lines, int first, int second) {
    Ints differences = {0};
    for (int place = 0; place < lines->length; place++) {
        const int a = line_cell(lines, first, place), b = line_cell(lines, second, place);
        if (is_hole(trial, a) != is_hole(trial, b))
            return;
        for (int symbol = 0; !is_hole(trial, a) && symbol < trial->model->symbols.count; symbol++) {
            const int only_in_first = cnf_new_variable(trial->cnf);
            CLAUSE(trial->cnf, -only_in_first, holds(trial, a, symbol));
            CLAUSE(trial->cnf, -only_in_first, -holds(trial, b, symbol));
            PUSH(trial->scope, differences, only_in_first);
        }
    }
    cnf_add(trial->cnf, differences.items, differences.count);
}

static void add_named_pair(const Trial *trial, Lines lines, const char *name) {
    for (int first = 0; lines.distinct && first < lines.count; first++)
        for (int second = first + 1; second < lines.count; second++)
            if (strcmp(name, format_string(trial->scope, "%ss %d and %d", lines.noun, first + 1,
                                           second + 1)) == 0)
                add_different(trial, &lines, first, second);
}

static void add_named_given(const Trial *trial, Span cell) {
    long long row, column;
    span_skip(&cell, "r");
    if (!span_integer(span_cut(&cell, 'c'), &row) || !span_integer(cell, &column))
        return;
    const int index = (int)((row - 1) * trial->model->width + column - 1);
    CLAUSE(trial->cnf, holds(trial, index, trial->model->puzzle->givens[index]));
}

static const char **name_constraints(Scope *scope, const Model *model) {
    const char **names = NEW_ARRAY(scope, const char *, model->constraints.count);
    for (int i = 0; i < model->constraints.count; i++)
        names[i] = group_name(scope, model, model->constraints.items[i].group);
    return names;
}

static void add_premise(const Trial *trial, const char **names, const Theory *theory, int premise) {
    const Model *model = trial->model;
    const char *name = premise_name(trial->scope, theory, premise);
    const Rule *rule = theory->premises.items[premise].rule;
    Span rest = span_of(name);
    if (span_skip(&rest, "given "))
        add_named_given(trial, rest);
    if (rule == model->distinct_rows)
        add_named_pair(trial, model_rows(model), name);
    if (rule == model->distinct_columns)
        add_named_pair(trial, model_columns(model), name);
    for (int i = 0; i < model->constraints.count; i++)
        if (model->constraints.items[i].amount && model->constraints.items[i].rule == rule &&
            strcmp(names[i], name) == 0)
            add_constraint(trial, &model->constraints.items[i]);
}

/* As the JSON puts it: a cell, a symbol, and whether it holds. */
static int claim(const Trial *trial, const Theory *theory, int literal) {
    const int variable =
        holds(trial, literal_cell(theory, literal), spoken_symbol(theory, literal));
    return is_placement(theory, literal) ? variable : -variable;
}

bool confirm_steps(Scope *scope, const Theory *theory, Steps steps) {
    const char **names = name_constraints(scope, theory->model);
    FOR_EACH (const Step, step, steps) {
        const Trial trial = open_trial(scope, theory->model);
        Ints denial = {0};
        FOR_EACH (const int, premise, step->premises)
            add_premise(&trial, names, theory, *premise);
        for (const Step *earlier = steps.items; earlier < step; earlier++)
            FOR_EACH (const int, literal, earlier->literals)
                CLAUSE(trial.cnf, claim(&trial, theory, *literal));
        FOR_EACH (const int, literal, step->literals)
            PUSH(trial.scope, denial, -claim(&trial, theory, *literal));
        if (denial.count > 0)
            cnf_add(trial.cnf, denial.items, denial.count);
        if (close_trial(&trial))
            return false;
    }
    return true;
}

bool confirm_conflict(Scope *scope, const Theory *theory, Ints premises) {
    const char **names = name_constraints(scope, theory->model);
    for (int left_out = -1; left_out < premises.count; left_out++) {
        const Trial trial = open_trial(scope, theory->model);
        for (int i = 0; i < premises.count; i++)
            if (i != left_out)
                add_premise(&trial, names, theory, premises.items[i]);
        if (close_trial(&trial) != (left_out >= 0))
            return false;
    }
    return true;
}
