#include "app/run/batch.h"

#include "app/run/context.h"
#include "base/workers.h"
#include "formats/write/json.h"

/* Far enough that one hard puzzle does not leave the other threads idle. */
enum { LOOKAHEAD = 128 };

static const Model *outline_for_reader(Scope *scope, const void *data, const Puzzle *puzzle) {
    const Request *request = data;
    return ground_outline(scope, request->rules, &request->settings, puzzle);
}

static const Model *ground_for_reader(Scope *scope, const void *data, const Puzzle *puzzle) {
    const Request *request = data;
    return ground(scope, request->rules, &request->settings, puzzle);
}

Expectation request_expectation(const Request *request) {
    return (Expectation){.rules_name = request->rules->name,
                         .uses_regions = request->rules->uses_regions,
                         .outline = outline_for_reader,
                         .ground = ground_for_reader,
                         .data = request,
                         .rules = request->rules,
                         .settings = &request->settings,
                         .alphabet = request->options->alphabet,
                         .blank = request->options->blank};
}

const Model *ground_without_guessing(Scope *scope, const Request *request, Report *report,
                                     const Puzzle *puzzle) {
    const Model *model = ground(scope, request->rules, &request->settings, puzzle);
    const OpenParameters open = open_parameters(scope, request->rules, &request->settings, puzzle);
    Text taken = text_new(scope);
    FOR_EACH (const OpenParameter, parameter, open)
        text_format(&taken, " %s=%lld", parameter->name, parameter->first);
    if (open.count > 0)
        report_assumption(report, puzzle,
                          format_string(scope, "taking%s, since no value was given", taken.bytes));
    return model;
}

void report_reading(const Request *request, Report *report, const Arrival *arrival) {
    const Puzzle *puzzle = arrival->puzzle;
    if (arrival->note)
        report_puzzle_note(report, puzzle, STATUS_OK, "%s", arrival->note);
    FOR_EACH (const Setting, own, puzzle->settings) {
        const Setting *users = settings_find(&request->settings, own->name);
        if (users && users->value != own->value)
            report_puzzle_note(report, puzzle, STATUS_OK,
                               "the puzzle says %s=%lld; using %s=%lld as asked", own->name,
                               own->value, own->name, users->value);
    }
}

const Puzzle *read_one_puzzle(Scope *scope, const Request *request, Report *report,
                              const Input *input) {
    const Inputs inputs = {(Input *)input, input ? 1 : 0, 0};
    Feed *feed = feed_open(scope, inputs, request_expectation(request), request->options);
    const Arrival *arrival = feed_next(feed, scope);
    if (arrival->failure)
        fail_with(scope, arrival->failure);
    const Arrival *second = feed_next(feed, scope);
    if (second && second->failure)
        fail_with(scope, second->failure);
    if (second)
        fail_at(scope, second->puzzle->position, "a second puzzle begins here; give one at a time");
    report_reading(request, report, arrival);
    return arrival->puzzle;
}

typedef struct {
    Scope *scope;
    const Request *request;
    Report *report;
    const Batch *batch;
    Feed *feed;
    const Arrival *peeked[2];
    long long started, finished;
} BatchRun;

typedef struct {
    const BatchRun *run;
    const Arrival *arrival;
    Report *report;
    bool ends_batch;
} Job;

static void work_on_puzzle(Scope *scope, void *data) {
    const Job *job = data;
    const BatchRun *run = job->run;
    check_stop(scope);
    report_reading(run->request, job->report, job->arrival);
    run->batch->work(scope, run->request, job->report, job->arrival->puzzle, run->batch->data);
}

void report_failed_puzzle(Scope *scope, const Request *request, Report *report,
                          const Puzzle *puzzle, const Failure *failure, bool one_line_each) {
    const Format format = request->style.format;
    const Answer answer = {.verdict =
                               failure->status == STATUS_STOPPED ? VERDICT_UNKNOWN : VERDICT_ERROR};
    report_puzzle_note(report, puzzle, failure->status, "%s", failure->message);
    Text line = text_new(scope);
    if (format == FORMAT_JSON) {
        const Json object = json_open(scope);
        json_add_string(object, "verdict", verdict_word(answer.verdict));
        json_add_string(object, "message", failure->message);
        json_write_line(&line, object);
    } else if (format == FORMAT_LINE || (one_line_each && report_is_batch(report))) {
        text_format(&line, "%s\n", verdict_word(answer.verdict));
    }
    report_lines(report, text_span(&line));
    report_result(report, &answer, NULL);
}

static void run_job(Scope *scope, void *data, void *item) {
    (void)data;
    Job *job = item;
    Failure failure;
    const Failure *failed = job->arrival->failure;
    Scope *own = scope_open(scope);
    if (!failed && !attempt(own, work_on_puzzle, job, &failure))
        failed = &failure;
    scope_close(own);
    if (!failed)
        return;
    job->ends_batch = failed->status == STATUS_STOPPED && should_stop(scope);
    report_failed_puzzle(scope, job->run->request, job->report, job->arrival->puzzle, failed,
                         job->run->batch->one_line_each);
}

static void *next_job(Scope *scope, void *data) {
    BatchRun *run = data;
    const Arrival *arrival = run->started < COUNT_OF(run->peeked) ? run->peeked[run->started]
                                                                  : feed_next(run->feed, scope);
    run->started++;
    if (!arrival)
        return NULL;
    Job *job = NEW(scope, Job);
    *job = (Job){run, arrival, run->report, false};
    if (run->batch->parallel && run->peeked[1]) {
        job->report = report_open_held(scope, run->request);
        report_set_batch(job->report);
    }
    return job;
}

static bool finish_job(Scope *scope, void *data, void *item) {
    (void)scope;
    BatchRun *run = data;
    const Job *job = item;
    const double done = (double)++run->finished, progress = job->arrival->progress;
    if (job->report != run->report) {
        report_release(job->report, run->report);
        report_progress(run->scope, done, progress > 0 ? done / progress : 0);
    }
    return !job->ends_batch;
}

void run_batch(Scope *scope, const Request *request, Report *report, const Batch *batch) {
    const Expectation expectation = request_expectation(request);
    BatchRun run = {scope, request, report, batch,
                    .feed = feed_open(scope, request->inputs, expectation, request->options)};
    run.peeked[0] = feed_next(run.feed, scope);
    if (run.peeked[0] && (run.peeked[0]->puzzle || !should_stop(scope)))
        run.peeked[1] = feed_next(run.feed, scope);
    if (run.peeked[1])
        report_set_batch(report);
    const Pipeline pipeline = {next_job, run_job, finish_job, &run, LOOKAHEAD};
    if (batch->parallel && run.peeked[1])
        pipeline_run(scope, &pipeline);
    else
        pipeline_run_in_turn(scope, &pipeline);
}
