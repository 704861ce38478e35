#include "solve/export/export.h"

#include "base/stats.h"
#include "formula/lowering.h"
#include "solve/encode/implied.h"
#include "solve/encode/linear.h"
#include "solve/encode/primitives.h"
#include "solve/export/puzzle_comments.h"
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

static void write_variables(CommentWriter *writer, const Model *model) {
    Text *comment = &writer->comment;
    const SiteVariables variables = site_variables(comment->scope, model);
    const char **names = NEW_ARRAY(comment->scope, const char *, model->symbols.count);
    for (int symbol = 0; symbol < model->symbols.count; symbol++)
        names[symbol] = symbol_name(comment->scope, &model->symbols, symbol);
    for (int i = 0; i < variables.count; i++) {
        const int site = variables.items[i].site;
        if (site < model->cell_count) {
            write_comment(writer, "cell %d %d %d %s", i + 1, site / model->width + 1,
                          site % model->width + 1, names[variables.items[i].symbol]);
        } else {
            const Geometry *geometry = &model->geometry;
            const Layer *layer = site_layer(geometry, site);
            text_format(comment, "%s %d", edge_keywords[layer->kind], i + 1);
            add_edge_words(comment, geometry, site);
            if (layer->kind == LAYER_SYMBOLS || layer->symbols->count > 2)
                text_format(
                    comment, " %s",
                    edge_symbol_word(comment->scope, geometry, site, variables.items[i].symbol));
            write_comment(writer, "%s", "");
        }
    }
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

static void write_all_comments(Scope *scope, const Rules *rules, const Export *export, Sink sink) {
    const Encoding *encoding = export->encoding;
    CommentWriter writer = comment_writer_new(scope, sink);
    writer.mark = export->format == EXPORT_OPB ? '*' : 'c';
    write_comment(&writer, "gridlaw export %d", version_needed(encoding->model));
    if (encoding->has_free_variables)
        write_comment(&writer, "free variables: a solution may have several models, so count them "
                               "projected on the shown variables");
    if (export->format != EXPORT_CNF || export->cubes.count > 0)
        write_comment(&writer, "variables %d", encoding->cnf->variable_count);
    if (export->has_cost)
        write_comment(&writer, "cost %lld %c value",
                      export->format == EXPORT_OPB ? 0 : (long long)-weighted_least(&export->cost),
                      encoding->model->objective.maximizes ? '-' : '+');
    write_rules(&writer, rules, export);
    write_puzzle_comments(&writer, encoding->model);
    write_variables(&writer, encoding->model);
    flush_comments(&writer);
}

void export_write(const Rules *rules, const Export *export, Sink sink) {
    const Cnf *cnf = export->encoding->cnf;
    const int shown = export->encoding->projection.count;
    Scope *scope = scope_open(cnf->scope);
    const Activity outer = begin_activity(scope, WRITING);
    if (export->format == EXPORT_OPB)
        opb_write_header(cnf, sink);
    write_all_comments(scope, rules, export, sink);
    if (export->format == EXPORT_OPB)
        opb_write(cnf, &export->cost, sink);
    else if (export->format != EXPORT_CNF)
        wcnf_write(cnf, &export->cost, export->format == EXPORT_WCNF, sink);
    else if (export->cubes.count > 0)
        icnf_write(cnf, export->cubes, sink);
    else
        dimacs_write(cnf, export->is_for_proof && shown > MOST_SHOWN_EARLY ? NOTHING_SHOWN : shown,
                     sink);
    begin_activity(scope, outer);
    scope_close(scope);
}
