#include "app/commands/commands.h"

/* A parameter that nobody gave stays open in what is written. */
static const Model *ground_as_given(Scope *scope, const Request *request, const Puzzle *puzzle,
                                    OpenParameters open) {
    Model *model = ground(scope, request->rules, &request->settings, puzzle);
    Settings given = {0};
    FOR_EACH (const Setting, parameter, model->parameters) {
        bool is_open = false;
        FOR_EACH (const OpenParameter, other, open)
            is_open |= span_is(span_of(other->name), parameter->name);
        if (!is_open)
            PUSH(scope, given, *parameter);
    }
    model->parameters = given;
    return model;
}

/* It solves one only for a section of solutions, or where the output must state a parameter that
 * nobody gave. */
static void show_puzzle(Scope *scope, const Request *request, Report *report,
                        const Arrival *arrival) {
    const Puzzle *puzzle = arrival->puzzle;
    const Format format = request->style.format;
    const OpenParameters open = open_parameters(scope, request->rules, &request->settings, puzzle);
    const bool states_parameters =
        format == FORMAT_URL || format == FORMAT_PZPRV3 || request->booklet;
    if (!request->style.solutions && (open.count == 0 || !states_parameters)) {
        report_puzzle(report, &(Answer){.model = ground_as_given(scope, request, puzzle, open),
                                        .verdict = VERDICT_UNKNOWN});
        return;
    }
    Answer answer = solve_with_guess(scope, request, report, puzzle, NULL);
    grade_for_booklet(scope, request, &answer);
    report_puzzle(report, &answer);
    if (request->style.solutions && answer.verdict != VERDICT_UNIQUE)
        report_note(report, puzzle, answer.grid ? STATUS_OK : STATUS_NO, "%s",
                    answer.grid ? "there are multiple solutions" : "there is no solution");
}

void run_show(Scope *scope, const Request *request, Report *report) {
    run_batch(scope, request, report, (Batch){.work = show_puzzle});
}
