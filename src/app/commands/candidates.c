#include "app/commands/commands.h"

#include "count/count.h"

static void survey_puzzle(Scope *scope, const Request *request, Report *report,
                          const Arrival *arrival) {
    Answer answer = solve_with_guess(scope, request, report, arrival->puzzle, NULL);
    if (answer.grid)
        answer = find_prospects(scope, &answer, request->options->counts);
    report_verdict(report, request, &answer);
}

void run_candidates(Scope *scope, const Request *request, Report *report) {
    run_batch(scope, request, report, (Batch){.work = survey_puzzle});
}
