#include "app/run/context.h"

#include "base/stats.h"
#include "base/workers.h"
#include "count/best.h"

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

void require_whole_rules(Scope *scope, const Request *request, const Arrival *arrival,
                         const Verdict *known) {
    if (!arrival->may_lack_a_rule)
        return;
    Scope *own = scope_open(scope);
    const Verdict verdict =
        known ? *known
              : solve_guessing(own, arrival->rules, &request->settings, arrival->puzzle,
                               &(SolveOptions){0}, solve_by_best_engine)
                    .answer.verdict;
    scope_close(own);
    if (verdict != VERDICT_UNIQUE)
        fail_at(scope, arrival->puzzle->position,
                "the puzzle has %s without its prose, which may change the rules; "
                "--ignore-prose takes the rest alone",
                verdict == VERDICT_NONE ? "no solution" : "several solutions");
}

const Puzzle *read_one(Scope *scope, const Request **asked, Report *report, const Puzzle *subject) {
    const Request *request = *asked;
    const Arrival solved = {subject, .rules = request->rules};
    const Inputs all = request->inputs;
    const Inputs inputs = {subject ? &all.items[1] : all.items, min_int(1, all.count), 0};
    Feed *feed = feed_open(scope, inputs, request_expectation(request),
                           subject ? NEW(scope, Options) : request->options);
    const Arrival *arrival = feed_next(feed, scope, &solved);
    const Arrival *second = arrival->failure ? arrival : feed_next(feed, scope, &solved);
    if (second && second->failure)
        fail_with(scope, second->failure);
    if (second)
        fail_at(scope, second->puzzle->position, "a second %s begins here; give one at a time",
                subject ? "grid" : "puzzle");
    report_reading(request, report, arrival);
    if (!subject)
        require_whole_rules(scope, request, arrival, NULL);
    report->request = *asked = request_for(report->scope, request, arrival);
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
        const SolveOptions options = {.methods = request->options->methods};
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
    Batch batch;
    const Arrival *peeked[2];
    long long started, finished;
} BatchRun;

typedef struct {
    const BatchRun *run;
    const Arrival *arrival;
    Report *report;
    bool ends_batch;
} BatchItem;

static void work_on_puzzle(Scope *scope, void *data) {
    const BatchItem *item = data;
    const BatchRun *run = item->run;
    check_stop(scope);
    const Request *request = request_for(scope, run->request, item->arrival);
    item->report->request = request;
    report_reading(request, item->report, item->arrival);
    if (!run->batch.heeds_prose)
        require_whole_rules(scope, request, item->arrival, NULL);
    run->batch.work(scope, request, item->report, item->arrival);
}

/* The message, and the line that stands for the puzzle in the output. */
static void report_failure(Scope *scope, const BatchItem *item, const Failure *failure) {
    Report *report = item->report;
    const Format format = item->run->request->style.format;
    const Answer answer = {.verdict =
                               failure->status == STATUS_STOPPED ? VERDICT_UNKNOWN : VERDICT_ERROR};
    report_note(report, item->arrival->puzzle, failure->status, "%s", failure->message);
    if (format == FORMAT_JSON) {
        const Json object = json_open(scope);
        json_add_string(object, "verdict", verdict_word(answer.verdict));
        json_add_string(object, "message", failure->message);
        report_json(report, object);
    } else if (format == FORMAT_LINE || (item->run->batch.one_line_each && report->is_batch)) {
        report_lines(report, span_of(format_string(scope, "%s\n", verdict_word(answer.verdict))));
    }
    report_result(report, &answer, NULL);
}

static void run_item(Scope *scope, void *data, void *pending) {
    (void)data;
    BatchItem *item = pending;
    Failure failure;
    const Failure *failed = item->arrival->failure;
    Scope *own = scope_open(scope);
    if (!failed && !attempt(own, work_on_puzzle, item, &failure))
        failed = &failure;
    item->report->request = item->run->request;
    scope_close(own);
    item->ends_batch = failed && failed->status == STATUS_STOPPED && should_stop(scope);
    if (failed)
        report_failure(scope, item, failed);
    report_stats(item->report, item->arrival->puzzle);
}

static void *next_item(Scope *scope, void *data) {
    BatchRun *run = data;
    const Arrival *arrival = run->started < COUNT_OF(run->peeked)
                                 ? run->peeked[run->started]
                                 : run->batch.next(scope, run->batch.source);
    run->started++;
    if (!arrival)
        return NULL;
    BatchItem *item = NEW(scope, BatchItem);
    *item = (BatchItem){run, arrival, run->report, false};
    if (!run->batch.in_turn) {
        item->report = report_open(scope, run->request, true);
        item->report->is_batch = true;
    }
    return item;
}

static bool finish_item(Scope *scope, void *data, void *pending) {
    (void)scope;
    BatchRun *run = data;
    const BatchItem *item = pending;
    const double done = (double)++run->finished, progress = item->arrival->progress;
    if (item->report != run->report)
        report_release(item->report, run->report);
    if (run->peeked[1])
        report_progress(run->scope, done, progress > 0 ? done / progress : 0);
    return !item->ends_batch;
}

static const Arrival *next_puzzle(Scope *scope, void *feed) {
    return feed_next(feed, scope, NULL);
}

void run_batch(Scope *scope, const Request *request, Report *report, Batch batch) {
    if (!batch.next) {
        batch.next = next_puzzle;
        batch.source =
            feed_open(scope, request->inputs, request_expectation(request), request->options);
    }
    BatchRun run = {scope, request, report, batch, .peeked = {batch.next(scope, batch.source)}};
    if (run.peeked[0] && (run.peeked[0]->puzzle || !should_stop(scope)))
        run.peeked[1] = batch.next(scope, batch.source);
    report->is_batch = run.peeked[1] != NULL;
    run.batch.in_turn |= !run.peeked[1]; /* a lone puzzle has all the jobs */
    run.batch.in_turn |= scope_budget(scope)->stats != NULL;
    const Pipeline pipeline = {next_item, run_item, finish_item, &run, LOOKAHEAD};
    (run.batch.in_turn ? pipeline_run_in_turn : pipeline_run)(scope, &pipeline);
}
