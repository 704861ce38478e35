#include "solve/export/export.h"

#include "base/stats.h"
#include "formula/lowering.h"
#include "solve/encode/implied.h"
#include "solve/encode/linear.h"
#include "solve/encode/primitives.h"
#include "solve/export/comments.h"
#include "solve/optimum.h"
#include "solve/sat/solver.h"

#include <stdlib.h>

const Model *model_within(Scope *scope, const Model *model, ValueBound bound) {
    if (!has_open_objective(model))
        return model;
    if (bound.relation == VALUE_IS)
        return objective_held_at(scope, model, bound.value);
    return bound.relation == VALUE_BEATS ? objective_better_than(scope, model, bound.value)
                                         : objective_ignored(scope, model);
}

SiteVariables site_variables(Scope *scope, const Model *model) {
    SiteVariables variables = {0};
    for (int site = 0; site < model->site_count; site++) {
        const int end = site_symbol_count(&model->geometry, site);
        check_stop_at(scope, site);
        for (int symbol = end - site_variable_count(model, site); symbol < end; symbol++)
            PUSH(scope, variables, (SiteVariable){site, symbol});
    }
    return variables;
}

enum { MOST_LISTED_SOLUTIONS = 10000 };

/* Finds the cuts of a formula, and keeps a copy. */
typedef struct {
    const Cnf *cnf;
    Cnf *kept;
} CutRecord;

static void find_and_keep_cuts(const void *data, const bool *values, Cnf *cuts) {
    const CutRecord *record = data;
    FOR_EACH (const LazyClauses, lazy, record->cnf->lazy)
        lazy->find_cuts(lazy->data, values, cuts);
    const bool has_empty_cut = cuts->variable_count > record->cnf->variable_count;
    if (has_empty_cut)
        cnf_add(record->kept, NULL, 0);
    for (int end = 0, start = 0; !has_empty_cut && end < cuts->literals.count; end++)
        if (cuts->literals.items[end] == 0) {
            cnf_add(record->kept, cuts->literals.items + start, end - start);
            start = end + 1;
        }
}

/* The cuts that it takes to list every solution leave no other model, so they can stand for all. */
static void spell_out_cuts(Scope *outer, Encoding *encoding) {
    Scope *scope = scope_open(outer);
    Cnf *cnf = encoding->cnf, before = *cnf;
    before.literals.items = COPY_ARRAY(scope, cnf->literals.items, cnf->literals.count);
    Cnf searched = before;
    searched.lazy.items = &(LazyClauses){find_and_keep_cuts, &(CutRecord){&before, cnf}};
    searched.lazy.count = 1;
    Solver *solver = solver_new(scope, &searched);
    bool *values = NEW_ARRAY(scope, bool, searched.variable_count + 1);
    for (int listed = 0; solver_solve(solver, NULL, 0, NO_DECISION_LIMIT) == SAT_SATISFIABLE;) {
        if (++listed > MOST_LISTED_SOLUTIONS)
            fail(scope, STATUS_BAD_INPUT,
                 "cannot export: some rules on drawn groups become clauses only by listing the "
                 "solutions, and there are more than %d",
                 MOST_LISTED_SOLUTIONS);
        solver_copy_values(solver, values, searched.variable_count);
        solver_exclude(solver, encoding->projection, values);
    }
    cnf->lazy.count = 0;
    scope_close(scope);
}

static WeightedSum encode_cost(Encoding *encoding) {
    const Objective *objective = &encoding->model->objective;
    if (encoding->formula->domains.impossible)
        return (WeightedSum){0};
    const Linear *value = lower_linear(encoding->formula->lowering, objective->term);
    encode_new_primitives(encoding);
    const int sign = objective->maximizes ? -1 : 1;
    WeightedSum cost = weigh_addends(encoding, value->addends.items, value->addends.count, sign);
    cost.constant += (Long)sign * value->constant;
    return cost;
}

/* OPB has no constant in its objective, so that goes on a variable which is always true. */
static void finish_opb(Cnf *cnf, WeightedSum *cost) {
    if (!cnf->inequalities)
        cnf->inequalities = NEW(cnf->scope, Inequalities);
    if (cost->constant == 0 && cnf->variable_count > 0)
        return;
    const int one = cnf_new_variable(cnf);
    CLAUSE(cnf, one);
    weighted_add(cnf->scope, cost, cost->constant, one);
    weighted_merge(cost);
}

static void require_modest_weights(Scope *scope, const Export *export) {
    Long total = magnitude(export->cost.constant);
    FOR_EACH (const WeightedVariable, term, export->cost.terms)
        total += magnitude(term->weight);
    if (total >= LLONG_MAX)
        fail(scope, STATUS_BAD_INPUT, "cannot export: the weights of `%s` pass 63 bits",
             export->encoding->model->objective.rule->text);
}

static void encode_export(Scope *scope, Export *export, const Model *model,
                          const EncodeOptions *options) {
    export->encoding = encode(scope, model, options);
    if (!options->keeps_sums)
        encode_implied(export->encoding);
    if (export->has_cost)
        export->cost = encode_cost(export->encoding);
}

Export export_in_format(Scope *scope, const Model *model, ValueBound bound, Methods methods,
                        ExportFormat format) {
    const Activity outer = begin_activity(scope, ENCODING);
    Export export = {.bound = bound,
                     .format = format,
                     .has_cost = format != EXPORT_CNF && has_open_objective(model) &&
                                 bound.relation == VALUE_IS_ANY};
    model = model_within(scope, model, bound);
    EncodeOptions options = {methods, .for_export = true, .keeps_sums = format == EXPORT_OPB};
    encode_export(scope, &export, model, &options);
    if (export.encoding->cnf->lazy.count > 0) {
        /* PicoSAT finds the cuts, and it needs the sums as clauses. */
        options.keeps_sums = false;
        if (format == EXPORT_OPB)
            encode_export(scope, &export, model, &options);
        begin_activity(scope, SEARCHING);
        spell_out_cuts(scope, export.encoding);
    }
    if (format == EXPORT_OPB)
        finish_opb(export.encoding->cnf, &export.cost);
    else
        require_modest_weights(scope, &export);
    note_formula(scope, export.encoding->cnf->variable_count, export.encoding->cnf->clause_count);
    begin_activity(scope, outer);
    return export;
}

Export export_new(Scope *scope, const Model *model, ValueBound bound, Methods methods) {
    return export_in_format(scope, model, bound, methods, EXPORT_CNF);
}

static void write_rules(CommentWriter *writer, const Rules *rules, const Export *export) {
    const Statements statements = rules_statements(writer->comment.scope, rules);
    FOR_EACH (const Statement *, statement, statements)
        write_comment(writer, "rule %s", (*statement)->text);
    FOR_EACH (const Setting, parameter, export->encoding->model->parameters)
        write_comment(writer, "param %s %lld", parameter->name, parameter->value);
    if (export->bound.relation != VALUE_IS_ANY)
        write_comment(writer, "objective %s %lld",
                      export->bound.relation == VALUE_IS ? "is" : "beats", export->bound.value);
}

/* Version 2 has lines only along rows and columns, and clues that are plain numbers. */
static int version_needed(const Model *model) {
    bool is_new = model->puzzle->walls.right || model->puzzle->struck.count > 0 ||
                  model->geometry.most_lines > 1;
    FOR_EDGE_LAYERS (layer, &model->geometry)
        is_new |= layer->kind != LAYER_LINES || layer->step.rows + abs(layer->step.columns) != 1;
    FOR_EACH (const Clue, clue, model->puzzle->clues) {
        is_new |= has_way(clue) || clue->shapes ||
                  model->clue_kinds.items[clue->kind].placement == ON_GRID;
        for (int i = 0; i < clue->value_count; i++)
            is_new |= clue->values[i] == ANY_ENTRY;
    }
    return is_new ? EXPORT_VERSION : 2;
}

static void write_all_comments(CommentWriter *writer, const Rules *rules, const Export *export) {
    const Encoding *encoding = export->encoding;
    const Model *model = encoding->model;
    write_comment(writer, "gridlaw export %d", version_needed(model));
    if (encoding->has_free_variables)
        write_comment(writer, "free variables: a solution may have several models, so count them "
                              "projected on the shown variables");
    if (export->format != EXPORT_CNF || export->cubes.count > 0)
        write_comment(writer, "variables %d", encoding->cnf->variable_count);
    if (export->has_cost)
        write_comment(writer, "cost %lld %c value",
                      export->format == EXPORT_OPB ? 0 : (long long)-weighted_least(&export->cost),
                      model->objective.maximizes ? '-' : '+');
    write_rules(writer, rules, export);
    write_puzzle_comments(writer, model);
    write_variable_comments(writer, model, site_variables(writer->comment.scope, model));
    pass_on(&writer->out);
}

/* A soft clause for each term, so that a model costs the sum less weighted_least(). The form of
 * 2022 has no header. */
static void write_wcnf(LineWriter *out, const Cnf *cnf, const WeightedSum *cost, bool has_header) {
    long long top = 1;
    FOR_EACH (const WeightedVariable, term, cost->terms)
        top += (long long)magnitude(term->weight);
    if (has_header)
        text_format(&out->lines, "p wcnf %d %d %lld\n", cnf->variable_count,
                    cnf->clause_count + cost->terms.count, top);
    write_clauses(out, has_header ? format_string(out->lines.scope, "%lld ", top) : "h ",
                  cnf->literals);
    FOR_EACH (const WeightedVariable, term, cost->terms) {
        text_format(&out->lines, "%lld %d 0\n", (long long)magnitude(term->weight),
                    term->weight > 0 ? -term->variable : term->variable);
        pass_on_if_long(out);
    }
}

static void write_icnf(LineWriter *out, const Cnf *cnf, Ints cubes) {
    text_add(&out->lines, "p inccnf\n");
    write_clauses(out, "", cnf->literals);
    write_clauses(out, "a ", cubes);
}

void export_write(const Rules *rules, const Export *export, Sink sink) {
    const Cnf *cnf = export->encoding->cnf;
    const int shown = export->encoding->projection.count;
    Scope *scope = scope_open(cnf->scope);
    const Activity outer = begin_activity(scope, WRITING);
    const bool is_opb = export->format == EXPORT_OPB;
    CommentWriter writer = {text_new(scope), {text_new(scope), sink}, is_opb ? '*' : 'c'};
    if (is_opb)
        text_format(&writer.out.lines, "* #variable= %d #constraint= %d\n", cnf->variable_count,
                    cnf->inequalities->list.count + cnf->clause_count);
    write_all_comments(&writer, rules, export);
    if (is_opb)
        opb_write(&writer.out, cnf, &export->cost);
    else if (export->format != EXPORT_CNF)
        write_wcnf(&writer.out, cnf, &export->cost, export->format == EXPORT_WCNF);
    else if (export->cubes.count > 0)
        write_icnf(&writer.out, cnf, export->cubes);
    else
        dimacs_write(cnf, export->is_for_proof && shown > MOST_SHOWN_EARLY ? NOTHING_SHOWN : shown,
                     sink);
    pass_on(&writer.out);
    begin_activity(scope, outer);
    scope_close(scope);
}
