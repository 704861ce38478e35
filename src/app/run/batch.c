#include "app/run/batch.h"

#include "app/run/context.h"
#include "base/workers.h"
#include "count/verdict.h"

/* Far enough that one hard puzzle does not leave the other threads idle. */
enum { LOOKAHEAD = 128 };

void report_reading(const Request *request, Report *report, const Arrival *arrival) {
    const Puzzle *puzzle = arrival->puzzle;
    if (arrival->note)
        report_note(report, puzzle, STATUS_OK, "%s", arrival->note);
    FOR_EACH (const Setting, own, puzzle->settings) {
        const Setting *users = settings_find(&request->settings, own->name);
        if (users && users->value != own->value)
            report_note(report, puzzle, STATUS_OK,
                        "the puzzle says %s=%lld; using %s=%lld as asked", own->name, own->value,
                        own->name, users->value);
    }
}

const Puzzle *read_one(Scope *scope, const Request *request, Report *report,
                       const Puzzle *subject) {
    const Inputs all = request->inputs;
    const Inputs inputs = {subject ? &all.items[1] : all.items, min_int(1, all.count), 0};
    Feed *feed = feed_open(scope, inputs, request_expectation(request),
                           subject ? NEW(scope, Options) : request->options);
    const Arrival *arrival = feed_next(feed, scope, subject);
    const Arrival *second = arrival->failure ? arrival : feed_next(feed, scope, subject);
    if (second && second->failure)
        fail_with(scope, second->failure);
    if (second)
        fail_at(scope, second->puzzle->position, "a second %s begins here; give one at a time",
                subject ? "grid" : "puzzle");
    report_reading(request, report, arrival);
    return arrival->puzzle;
}

Answer solve_with_guess(Scope *scope, const Request *request, Report *report, const Puzzle *puzzle,
                        const SolveOptions *options) {
    const Guess guess =
        solve_guessing(scope, request->rules, &request->settings, puzzle,
                       options ? options : &(SolveOptions){0}, solve_by_best_engine);
    if (guess.answer.guessed)
        report_assumption(
            report, puzzle,
            format_string(scope, "taking %s, %s", guess.answer.guessed, guess.reason));
    return guess.answer;
}

const Model *ground_without_guessing(Scope *scope, const Request *request, Report *report,
                                     const Puzzle *puzzle) {
    if (open_parameters(scope, request->rules, &request->settings, puzzle).count > 0) {
        Scope *own = scope_open(scope);
        const SolveOptions options = {.methods = options_methods(request->options)};
        const Guess guess = solve_guessing(own, request->rules, &request->settings, puzzle,
                                           &options, solve_by_best_engine);
        if (!guess.is_default)
            fail_at(own, puzzle->position,
                    "`solve` would take %s, %s, and this never guesses: give %s, or another value",
                    guess.answer.guessed, guess.reason, guess.answer.guessed);
        report_assumption(
            report, puzzle,
            format_string(own, "taking %s, since no value was given", guess.answer.guessed));
        scope_close(own);
    }
    return ground(scope, request->rules, &request->settings, puzzle);
}

typedef struct {
    Scope *scope;
    const Request *request;
    Report *report;
    PuzzleWork *work;
    bool one_line_each, is_parallel;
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
    run->work(scope, run->request, job->report, job->arrival->puzzle);
}

void report_failed_puzzle(Scope *scope, const Request *request, Report *report,
                          const Puzzle *puzzle, const Failure *failure, bool one_line_each) {
    const Format format = request->style.format;
    const Answer answer = {.verdict =
                               failure->status == STATUS_STOPPED ? VERDICT_UNKNOWN : VERDICT_ERROR};
    report_note(report, puzzle, failure->status, "%s", failure->message);
    if (format == FORMAT_JSON) {
        const Json object = json_open(scope);
        json_add_string(object, "verdict", verdict_word(answer.verdict));
        json_add_string(object, "message", failure->message);
        report_json(report, object);
    } else if (format == FORMAT_LINE || (one_line_each && report_is_batch(report))) {
        report_lines(report, span_of(format_string(scope, "%s\n", verdict_word(answer.verdict))));
    }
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
                         job->run->one_line_each);
}

static void *next_job(Scope *scope, void *data) {
    BatchRun *run = data;
    const Arrival *arrival = run->started < COUNT_OF(run->peeked)
                                 ? run->peeked[run->started]
                                 : feed_next(run->feed, scope, NULL);
    run->started++;
    if (!arrival)
        return NULL;
    Job *job = NEW(scope, Job);
    *job = (Job){run, arrival, run->report, false};
    if (run->is_parallel) {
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

void run_batch(Scope *scope, const Request *request, Report *report, PuzzleWork *work,
               bool one_line_each) {
    const Expectation expectation = request_expectation(request);
    BatchRun run = {
        scope,         request,
        report,        work,
        one_line_each, .feed = feed_open(scope, request->inputs, expectation, request->options)};
    run.peeked[0] = feed_next(run.feed, scope, NULL);
    if (run.peeked[0] && (run.peeked[0]->puzzle || !should_stop(scope)))
        run.peeked[1] = feed_next(run.feed, scope, NULL);
    if (run.peeked[1])
        report_set_batch(report);
    /* A listing may never end, so it cannot be held back for its turn. */
    run.is_parallel =
        run.peeked[1] && !(request->options->all && list_has(request->command->options, "all"));
    const Pipeline pipeline = {next_job, run_job, finish_job, &run, LOOKAHEAD};
    if (run.is_parallel)
        pipeline_run(scope, &pipeline);
    else
        pipeline_run_in_turn(scope, &pipeline);
}
