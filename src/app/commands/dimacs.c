/* The way to an outside solver. */
#include "app/commands/commands.h"

#include "count/best.h"
#include "solve/export/export.h"
#include "solve/incremental.h"

static void write_to_report(void *report, Span lines) {
    report_bytes(report, lines);
}

static void write_to_text(void *text, Span lines) {
    text_add_span(text, lines);
}

static void report_as_json(Scope *scope, const Request *request, Report *report,
                           const Export *export) {
    const Encoding *encoding = export->encoding;
    Text dimacs = text_new(scope);
    export_write(request->rules, export, (Sink){write_to_text, &dimacs});
    const Json object = json_open(scope);
    json_add_model(object, encoding->model);
    json_add_integer(object, "variables", encoding->cnf->variable_count);
    json_add_integer(object, "clauses", encoding->cnf->clause_count);
    json_add_string(object, "dimacs", dimacs.bytes);
    report_json(report, object);
}

static ValueBound best_value(Scope *outer, const Model *model, Methods methods) {
    ValueBound bound = {VALUE_IS_ANY, 0};
    if (!has_open_objective(model))
        return bound;
    Scope *scope = scope_open(outer);
    const Best best = find_best(scope, model, &(CountOptions){.methods = methods}, WANT_GRID);
    if (objective_value(scope, model, best.grid, &bound.value))
        bound.relation = VALUE_IS;
    scope_close(scope);
    return bound;
}

static ValueBound given_bound(Scope *scope, const Model *model, const char *text) {
    ValueBound bound = {VALUE_IS, 0};
    if (!span_integer(span_of(text), &bound.value) || bound.value <= -LLONG_MAX ||
        bound.value == LLONG_MAX)
        fail(scope, STATUS_BAD_INPUT, "--bound takes a whole number, not `%s`", text);
    if (!has_open_objective(model))
        fail(scope, STATUS_BAD_INPUT, "--bound needs rules with `minimize` or `maximize`");
    return bound;
}

static ExportFormat export_format(Format format) {
    if (format == FORMAT_OPB)
        return EXPORT_OPB;
    return format == FORMAT_WCNF        ? EXPORT_WCNF
           : format == FORMAT_WCNF_2022 ? EXPORT_WCNF_2022
                                        : EXPORT_CNF;
}

void run_cnf(Scope *scope, const Request *request, Report *report) {
    const Options *options = request->options;
    const ExportFormat format = export_format(request->style.format);
    if (options->cubes && format != EXPORT_CNF)
        fail(scope, STATUS_BAD_INPUT, "--cubes writes iCNF, which cannot be in the format %s",
             format_name(request->style.format));
    const Puzzle *puzzle = read_one(scope, &request, report, NULL);
    const Model *model = ground_without_guessing(scope, request, report, puzzle);
    ValueBound bound = {VALUE_IS_ANY, 0};
    if (options->bound)
        bound = given_bound(scope, model, options->bound);
    else if (format == EXPORT_CNF)
        bound = best_value(scope, model, options->methods);
    Export export = export_in_format(scope, model, bound, options->methods, format);
    if (options->cubes)
        export.cubes = split_into_cubes(export.encoding, options->cubes);
    if (request->style.format == FORMAT_JSON)
        report_as_json(scope, request, report, &export);
    else
        export_write(request->rules, &export, (Sink){write_to_report, report});
    report_stats(report, puzzle);
}
