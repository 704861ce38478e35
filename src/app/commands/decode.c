/* The way back from an outside solver. Nothing is shown until its whole answer has passed. */
#include "app/commands/commands.h"

#include "base/interner.h"
#include "solve/export/export.h"
#include "solve/incremental.h"
#include "solve/optimum.h"
#include "solve/solve.h"

typedef struct {
    Scope *scope;
    const Import *import;
    const char *author;
    Interner grids; /* each once; where there is a cost, only the best so far */
    long long value;
} Decoding;

static void take_model(void *data, const Reply *reply) {
    Decoding *decoding = data;
    const Model *model = decoding->import->model;
    Scope *scope = scope_open(decoding->scope);
    const int *grid = import_decode(scope, decoding->import, reply, decoding->author);
    long long value = 0;
    if (decoding->import->has_cost)
        objective_value(scope, model, grid, &value);
    if (decoding->grids.keys.count == 0 ||
        objective_score(model, value) > objective_score(model, decoding->value)) {
        decoding->grids = interner_new(decoding->scope);
        decoding->value = value;
    }
    if (value == decoding->value)
        intern(&decoding->grids, grid, (size_t)model->site_count * sizeof *grid);
    scope_close(scope);
}

/* That there is no solution, or no better one, cannot be checked outright. */
static Verdict search_briefly(Scope *scope, const Model *model) {
    const SolveOptions options = {.first_only = true, .decision_limit = DECISIONS_OF_DOUBT};
    return solve_model(scope, model, &options).verdict;
}

static void check_none(const Decoding *decoding, Report *report) {
    const Import *import = decoding->import;
    /* A proof's formula has one clause more than its comments tell. */
    if (import->is_dimacs && doubt_unsatisfiable(import->cnf, decoding->author))
        return;
    const Verdict found =
        import->is_dimacs ? VERDICT_UNKNOWN : search_briefly(decoding->scope, import->model);
    if (found == VERDICT_SOLVED)
        fail(decoding->scope, STATUS_BAD_INPUT,
             "%s gave a wrong answer: it says unsatisfiable, but the formula has a solution",
             decoding->author);
    if (found != VERDICT_NONE)
        report_note(report, NULL, STATUS_OK,
                    "that the formula is unsatisfiable rests on the solver's word");
}

static void check_best(const Decoding *decoding, const Reply *reply, Report *report) {
    Scope *scope = decoding->scope;
    const Model *model = decoding->import->model;
    const long long value = decoding->value;
    if (reply->has_cost &&
        reply->cost != (Long)decoding->import->cost_at_zero - objective_score(model, value))
        fail(scope, STATUS_BAD_INPUT,
             "%s gave a wrong answer: its grid has the value %lld, and that does not cost %lld",
             decoding->author, value, reply->cost);
    const Verdict better = search_briefly(scope, objective_better_than(scope, model, value));
    if (better == VERDICT_SOLVED && reply->claims_best)
        fail(scope, STATUS_BAD_INPUT,
             "%s gave a wrong answer: it says that the value %lld is the best, but there is better",
             decoding->author, value);
    if (better == VERDICT_NONE)
        return;
    if (reply->claims_best)
        report_note(report, NULL, STATUS_OK,
                    "that the value %lld is the best rests on the solver's word", value);
    else
        report_note(report, NULL, STATUS_STOPPED,
                    "the solver stopped at the value %lld, which %s the best", value,
                    better == VERDICT_SOLVED ? "is not" : "may not be");
}

static void report_grids(const Decoding *decoding, const Request *request, Report *report) {
    const int count = decoding->grids.keys.count;
    Answer answer = {.model = decoding->import->model, .verdict = VERDICT_SOLVED};
    FOR_EACH (const Span, grid, decoding->grids.keys) {
        check_stop(decoding->scope);
        answer.grid = (const void *)grid->bytes;
        if (count == 1)
            report_verdict(report, request, &answer);
        else
            report_answer(report, &answer);
    }
    if (count > 1 && !is_one_line(request->style.format))
        report_note(report, NULL, STATUS_OK, "the solver listed %d solutions", count);
}

void run_decode(Scope *scope, const Request *request, Report *report) {
    Source *formula = input_open(scope, &request->inputs.items[0]);
    Source *answered = input_open(scope, &request->inputs.items[1]);
    const Import import = import_read(formula);
    Decoding decoding = {scope, &import, .author = answered->name};
    const Reply reply = reply_read_models(scope, answered, import.cnf,
                                          (ModelVisitor){take_model, &decoding, import.is_dimacs});
    if (reply.result == SAT_UNSATISFIABLE) {
        check_none(&decoding, report);
        report_verdict(report, request, &(Answer){.model = import.model, .verdict = VERDICT_NONE});
        return;
    }
    if (reply.result == SAT_UNKNOWN && !(import.has_cost && decoding.grids.keys.count > 0))
        fail(scope, STATUS_STOPPED, "%s: the solver gave up", answered->name);
    if (import.has_cost)
        check_best(&decoding, &reply, report);
    report_grids(&decoding, request, report);
}
