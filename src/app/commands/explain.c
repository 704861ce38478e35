#include "app/commands/explain.h"

#include "app/commands/explain_report.h"
#include "app/commands/solve.h"
#include "app/run/batch.h"

Answer solve_to_explain(Scope *scope, const Request *request, Report *report,
                        const Puzzle *puzzle) {
    Request plain = *request;
    plain.options = &(Options){0};
    return solve_with_guess(scope, &plain, report, puzzle);
}

static void explain_puzzle(Scope *scope, const Request *request, Report *report,
                           const Puzzle *puzzle, void *data) {
    (void)data;
    const Answer answer = solve_to_explain(scope, request, report, puzzle);
    const Explanation explanation = explain_answer(scope, &answer);
    report_explanation(scope, request, report, &explanation);
}

static void run_explain(Scope *scope, const Request *request, Report *report) {
    run_batch(scope, request, report, &(Batch){.work = explain_puzzle, .parallel = true});
}

gridlaw_status gridlaw_explain(gridlaw *context) {
    static const Command command = {
        .name = "explain", .takes_rules = true, .formats = EXPLANATION_FORMATS, .run = run_explain};
    return run_command(context, &command);
}
