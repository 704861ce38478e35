/* The way to an outside solver, `cnf`, and the way back, `decode`. */
#include "app/commands/commands.h"

#include "count/best.h"
#include "solve/export/export.h"
#include "solve/export/import.h"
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

void run_cnf(Scope *scope, const Request *request, Report *report) {
    const Puzzle *puzzle = read_one(scope, &request, report, NULL);
    const Model *model = ground_without_guessing(scope, request, report, puzzle);
    const Methods methods = request->options->methods;
    const Export export = export_new(scope, model, best_value(scope, model, methods), methods);
    if (request->style.format == FORMAT_JSON)
        report_as_json(scope, request, report, &export);
    else
        export_write(request->rules, &export, (Sink){write_to_report, report});
}

void run_decode(Scope *scope, const Request *request, Report *report) {
    Source *formula = input_open(scope, &request->inputs.items[0]);
    Source *answered = input_open(scope, &request->inputs.items[1]);
    const Import import = import_read(formula);
    const Reply reply = reply_read(scope, answered, import.cnf);
    if (reply.result == SAT_UNKNOWN)
        fail(scope, STATUS_STOPPED, "%s: the solver gave up", answered->name);
    Answer answer = {.model = import.model, .verdict = VERDICT_NONE};
    if (reply.result == SAT_SATISFIABLE) {
        answer.verdict = VERDICT_SOLVED;
        answer.grid = import_decode(scope, &import, &reply, answered->name);
    } else if (!doubt_unsatisfiable(import.cnf, answered->name)) {
        report_note(report, NULL, STATUS_OK,
                    "that the formula is unsatisfiable rests on the solver's word");
    }
    report_verdict(report, request, &answer);
}
