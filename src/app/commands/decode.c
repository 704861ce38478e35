#include "app/commands/commands.h"
#include "solve/export/import.h"
#include "solve/incremental.h"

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
