#include "language/ground/ground.h"

#include "base/stats.h"
#include "language/builtin.h"
#include "language/drawn/drawn.h"
#include "language/ground/for_names.h"
#include "language/ground/selection.h"
#include "language/ground/stages.h"
#include "model/extension.h"

#include <string.h>

static Grounder open_with_sets(Scope *scope, Values *values, const Model *model) {
    Grounder grounder = grounder_open(scope, values, model);
    grounder.compare_sets = compare_sets;
    return grounder;
}

Model *ground_outline(Scope *scope, const Rules *rules, const Settings *settings,
                      const Puzzle *puzzle) {
    Values values = settle_values(scope, rules, settings, puzzle);
    return outline(&values);
}

/* Someone who asks for rules with regions on a bare grid may mean their namesake without. */
_Noreturn static void fail_without_regions(Scope *scope, const Rules *rules, Position where) {
    for (int i = 0; i < builtin_count; i++)
        if (strstr(builtin_names[i], rules->name) &&
            !rules_load(scope, builtin_names[i])->uses_regions)
            fail_at(scope, where, "%s needs a puzzle with regions; did you mean `%s`?", rules->name,
                    builtin_names[i]);
    fail_at(scope, where,
            "%s needs a puzzle with regions; `gridlaw rules` also lists rules without them",
            rules->name);
}

/* On a shorter one, a cell would have one neighbour twice. */
static void check_wrapped_sides(Scope *scope, const Rules *rules, const Model *model) {
    FOR_EACH (const Statement *, each, rules->declarations) {
        const bool is_narrow = (*each)->rows && model->width < 3;
        if (is_narrow || ((*each)->columns && model->height < 3))
            fail_at(scope, (*each)->position, "a %s that wraps needs at least 3 cells, not %d",
                    is_narrow ? "row" : "column", is_narrow ? model->width : model->height);
    }
}

static const Rule *rule_of(Scope *scope, const Statement *statement) {
    Rule *rule = NEW(scope, Rule);
    *rule = (Rule){statement->text, statement->position.file, (int)statement->position.line,
                   statement->comment};
    return rule;
}

static bool heeds_order(const Statement *statement) {
    const Exprs *lists[] = {&statement->tests, &statement->moves, &statement->groups};
    bool heeds = (statement->first && statement->first->depends.heeds_order) ||
                 (statement->second && statement->second->depends.heeds_order);
    for (int i = 0; i < COUNT_OF(lists); i++)
        FOR_EACH (const Expr *, expr, *lists[i])
            heeds |= (*expr)->depends.heeds_order;
    return heeds;
}

static void ground_statement(Grounder *grounder, Model *model, const Statement *statement) {
    const Rule *rule = rule_of(grounder->scope, statement);
    if (statement->rows)
        model->distinct_rows = rule;
    if (statement->columns)
        model->distinct_columns = rule;
    grounder->heeds_order = heeds_order(statement);
    for (ForNames names = for_names_open(grounder->values, statement); for_names_next(&names);) {
        begin_rule(grounder);
        grounder->asks_of_few = false;
        if (is_switched_off(grounder->values, statement))
            continue;
        if (statement->is_of_two)
            add_pair_tests(grounder, model, statement, rule);
        else if (statement->tests.count > 0)
            add_tests(grounder, model, statement, rule);
        else if (statement->kind != STATEMENT_DISTINCT)
            add_whole_grid_rule(grounder, model, statement, rule);
    }
}

static void add_distinct(Scope *scope, Model *model, const Rule *rule, bool of_columns) {
    static const Group whole = {.kind = GROUP_GRID};
    if (rule)
        PUSH(scope, model->constraints,
             (Constraint){rule, &whole, term_distinct(model->terms, of_columns)});
}

/* A parameter may have left out a symbol that the marks speak of. */
static void add_pencil_marks(Scope *scope, Model *model, Struck all) {
    FOR_EACH (const Pair, struck, all) {
        const int site = struck->first;
        if (site >= model->site_count ||
            struck->second >= site_symbol_count(&model->geometry, site))
            fail_at(scope, model->puzzle->position, "the pencil marks do not fit these parameters");
        const int cell = max_int(edge_cells(&model->geometry, site).first, 0);
        const Group group = {GROUP_CELL, cell, COPY_ARRAY(scope, &cell, 1), .size = 1};
        PUSH(scope, model->constraints,
             (Constraint){&pencil_rule, COPY_ARRAY(scope, &group, 1),
                          term_not(model->terms, term_holds(model->terms, site, struck->second))});
    }
}

const Model *with_pencil_marks(Scope *scope, const Model *model, Struck struck) {
    Model *marked = model_with_tests(scope, model, NULL, NULL, 0);
    Puzzle *puzzle = puzzle_copy(scope, model->puzzle);
    puzzle->struck = (Struck){0};
    FOR_EACH (const Pair, each, model->puzzle->struck)
        PUSH(scope, puzzle->struck, *each);
    FOR_EACH (const Pair, each, struck)
        PUSH(scope, puzzle->struck, *each);
    marked->puzzle = puzzle;
    add_pencil_marks(scope, marked, struck);
    return marked;
}

Model *ground(Scope *scope, const Rules *rules, const Settings *settings, const Puzzle *puzzle) {
    const Activity outer = begin_activity(scope, GROUNDING);
    Values values = settle_values(scope, rules, settings, puzzle);
    if (rules->uses_regions && !values.puzzle->regions)
        fail_without_regions(scope, rules, values.puzzle->position);
    Model *model = outline(&values);
    check_wrapped_sides(scope, rules, model);
    Grounder grounder = open_with_sets(scope, &values, model);
    const int constraint_count = measure_rules(&grounder, rules->constraints);
    RESERVE(scope, model->constraints, constraint_count);
    if (rules->pieces)
        PUSH(scope, model->constraints,
             (Constraint){rule_of(scope, rules->pieces), whole_grid(&grounder),
                          term_pieces(model->terms)});
    FOR_EACH (const Statement *, statement, rules->constraints)
        ground_statement(&grounder, model, *statement);
    add_pencil_marks(scope, model, model->puzzle->struck);
    add_distinct(scope, model, model->distinct_rows, false);
    add_distinct(scope, model, model->distinct_columns, true);
    grounder_close(&grounder);
    begin_activity(scope, outer);
    return model;
}

const Term *ground_expression(Scope *scope, const Rules *rules, const Model *model,
                              const char *source, const char *text, const Term **has_value) {
    const Statement *statement = rules_quantity(scope, rules, source, text);
    Values values = values_of_model(scope, rules, model);
    Grounder grounder = open_with_sets(scope, &values, model);
    measure_rules(&grounder, (Statements){&statement, 1, 1});
    grounder.heeds_order = heeds_order(statement);
    const Grounded number = ground_over_grid(&grounder, statement->first);
    grounder_close(&grounder);
    *has_value = number.has_value;
    return number.term;
}
