#include "support/confirm.h"

#include "formula/operators/operators.h"
#include "solve/encode/cardinality.h"
#include "solve/sat/solver.h"

#include <stdio.h>
#include <string.h>

/* A formula with a variable for each site and symbol. Terms are not encoded: an assignment on which
 * the checker's evaluation finds one false is ruled out, and the solver is asked again. */
typedef struct {
    Scope *scope;
    const Model *model;
    Cnf *cnf;
    TermList *tests;
    int most_symbols; /* of any site */
} Trial;

static int holds(const Trial *trial, int site, int symbol) {
    return 1 + site * trial->most_symbols + symbol;
}

static bool is_hole(const Trial *trial, int site) {
    return site_given(trial->model, site) == HOLE;
}

static Trial open_trial(Scope *parent, const Model *model) {
    Trial trial = {scope_open(parent), model, NULL, NULL, 2};
    FOR_LAYERS (layer, &model->geometry)
        trial.most_symbols = max_int(trial.most_symbols, layer->symbols->count);
    trial.cnf = cnf_new(trial.scope);
    trial.tests = NEW(trial.scope, TermList);
    int *literals = NEW_ARRAY(trial.scope, int, trial.most_symbols);
    trial.cnf->variable_count = holds(&trial, model->site_count, 0) - 1;
    for (int site = 0; site < model->site_count; site++) {
        for (int symbol = 0; symbol < symbols_at(model, site); symbol++)
            literals[symbol] = holds(&trial, site, symbol);
        encode_cardinality(trial.cnf, (Methods){0},
                           (Cardinality){literals, symbols_at(model, site), 1, 1, TRUE_LITERAL});
    }
    return trial;
}

static bool is_false(const Trial *trial, const Term *test, const int *grid) {
    Scope *scope = scope_open(trial->scope);
    Evaluation evaluation = evaluation_new(scope, trial->model, grid);
    const bool fails = evaluate_term(&evaluation, test).most == 0;
    scope_close(scope);
    return fails;
}

/* Rules out as little of the grid as keeps the test false. */
static void rule_out(const Trial *trial, const Term *test, int *grid) {
    Ints clause = {0};
    for (int site = 0; site < trial->model->site_count; site++) {
        const int symbol = grid[site];
        if (symbol == HOLE)
            continue;
        grid[site] = UNDECIDED;
        if (!is_false(trial, test, grid)) {
            grid[site] = symbol;
            PUSH(trial->scope, clause, -holds(trial, site, symbol));
        }
    }
    cnf_add(trial->cnf, clause.items, clause.count);
}

static bool breaks_a_test(const Trial *trial, const bool *values, int *grid) {
    for (int site = 0; site < trial->model->site_count; site++)
        for (int symbol = 0; symbol < symbols_at(trial->model, site); symbol++)
            if (values[holds(trial, site, symbol)])
                grid[site] = is_hole(trial, site) ? HOLE : symbol;
    FOR_EACH (const Term *, test, *trial->tests)
        if (is_false(trial, *test, grid)) {
            rule_out(trial, *test, grid);
            return true;
        }
    return false;
}

static bool close_trial(const Trial *trial) {
    Solver *solver = solver_new(trial->scope, trial->cnf);
    const int count = holds(trial, trial->model->site_count, 0) - 1;
    bool *values = NEW_ARRAY(trial->scope, bool, count + 1), is_possible;
    int *grid = NEW_ARRAY(trial->scope, int, trial->model->site_count);
    do {
        is_possible = solver_solve(solver, NULL, 0, NO_DECISION_LIMIT) == SAT_SATISFIABLE;
        if (is_possible)
            solver_copy_values(solver, values, count);
    } while (is_possible && breaks_a_test(trial, values, grid));
    scope_close(trial->scope);
    return is_possible;
}

static void add_constraint(const Trial *trial, const Constraint *constraint) {
    const Group *group = constraint->group;
    const Amount amount = amount_of(constraint->test);
    int *literals = NEW_ARRAY(trial->scope, int, group->size);
    for (int symbol = 0; symbol < trial->model->symbols.count; symbol++) {
        const bool is_same = amount.symbol == SAME_SYMBOL;
        const int when = is_same ? symbol : amount.when;
        if (is_same ? amount.when != ANY_SYMBOL && amount.when != symbol
                    : amount.symbol != EACH_SYMBOL && amount.symbol != symbol)
            continue;
        for (int i = 0; i < group->size; i++)
            literals[i] = holds(trial, group->cells[i], symbol);
        encode_cardinality(
            trial->cnf, (Methods){0},
            (Cardinality){literals, group->size, amount.least, amount.most,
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

static void add_named_given(const Trial *trial, Span name) {
    const Model *model = trial->model;
    for (int site = 0; site < model->site_count; site++)
        if (site_given(model, site) >= 0 &&
            span_is(name, site_name(trial->scope, &model->geometry, site)))
            CLAUSE(trial->cnf, holds(trial, site, site_given(model, site)));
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
    if (rule == model->distinct_rows || rule == model->distinct_columns)
        return;
    for (int i = 0; i < model->constraints.count; i++) {
        const Constraint *constraint = &model->constraints.items[i];
        if (constraint->rule != rule || strcmp(names[i], name) != 0)
            continue;
        if (is_amount(constraint->test))
            add_constraint(trial, constraint);
        else
            PUSH(trial->scope, *trial->tests, constraint->test);
    }
}

/* As the JSON puts it: a cell and a symbol, or a line; and whether it holds. */
static int claim(const Trial *trial, const Theory *theory, int literal) {
    const int symbol = spoken_symbol(theory, literal);
    const int variable = holds(trial, literal_site(theory, literal), symbol);
    return is_placement(theory, literal) ? variable : -variable;
}

/* That borders enclose pieces goes without saying. It is the first constraint. */
static void assume_pieces(const Trial *trial) {
    if (trial->model->geometry.has_pieces)
        PUSH(trial->scope, *trial->tests, trial->model->constraints.items[0].test);
}

static void print_step(Scope *scope, const Theory *theory, const Step *step) {
    FOR_EACH (const int, literal, step->literals)
        printf("\nwhat is said of %s",
               site_name(scope, &theory->model->geometry, literal_site(theory, *literal)));
    FOR_EACH (const int, premise, step->premises) {
        const Rule *rule = theory->premises.items[*premise].rule;
        printf("\ndoes not follow from %s, %s", premise_name(scope, theory, *premise),
               rule ? rule->text : "as given");
    }
}

bool confirm_steps(Scope *scope, const Theory *theory, Steps steps) {
    const char **names = name_constraints(scope, theory->model);
    FOR_EACH (const Step, step, steps) {
        const Trial trial = open_trial(scope, theory->model);
        Ints denial = {0};
        assume_pieces(&trial);
        FOR_EACH (const int, premise, step->premises)
            add_premise(&trial, names, theory, *premise);
        for (const Step *earlier = steps.items; earlier < step; earlier++)
            FOR_EACH (const int, literal, earlier->literals)
                CLAUSE(trial.cnf, claim(&trial, theory, *literal));
        FOR_EACH (const int, literal, step->literals)
            PUSH(trial.scope, denial, -claim(&trial, theory, *literal));
        if (denial.count > 0)
            cnf_add(trial.cnf, denial.items, denial.count);
        if (close_trial(&trial)) {
            print_step(scope, theory, step);
            return false;
        }
    }
    return true;
}

bool confirm_conflict(Scope *scope, const Theory *theory, Ints premises) {
    const char **names = name_constraints(scope, theory->model);
    for (int left_out = -1; left_out < premises.count; left_out++) {
        const Trial trial = open_trial(scope, theory->model);
        if (left_out < 0)
            assume_pieces(&trial);
        for (int i = 0; i < premises.count; i++)
            if (i != left_out)
                add_premise(&trial, names, theory, premises.items[i]);
        if (close_trial(&trial) != (left_out >= 0))
            return false;
    }
    return true;
}
