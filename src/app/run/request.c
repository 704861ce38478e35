#include "app/run/context.h"

#include "base/limits.h"
#include "base/random.h"
#include "base/ranks.h"
#include "base/replacement.h"
#include "base/stats.h"
#include "base/unicode.h"
#include "formats/write/booklet/booklet.h"

#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    ScopeWork *work;
    void *data;
    Scope *scope;
} Call;

static void call_in_new_scope(Scope *parent, void *data) {
    Call *call = data;
    call->scope = scope_open(parent);
    call->work(call->scope, call->data);
}

gridlaw_status context_change(gridlaw *context, ScopeWork *work, void *data) {
    context->failure.status = STATUS_OK;
    context->failure.message[0] = '\0';
    attempt(context->scope, work, data, &context->failure);
    make_printable(context->failure.message, true);
    return public_status(context->failure.status);
}

gridlaw_status context_call(gridlaw *context, ScopeWork *work, void *data, Scope **kept) {
    const Options *options = &context->options;
    Budget *budget = &context->budget;
    budget->deadline = options->timeout > 0 ? seconds_now() + options->timeout : 0;
    budget->memory_limit = options->memory ? (size_t)options->memory << 20 : MACHINE_MEMORY;
    if (options->ranks && !options->memory)
        budget->memory_limit = budget_memory_limit(budget) / (size_t)options->ranks->on_machine;
    budget->waiting_since = 0;
    Call call = {work, data, NULL};
    const gridlaw_status status = context_change(context, call_in_new_scope, &call);
    if (kept && status == GRIDLAW_OK) {
        scope_close(*kept);
        *kept = call.scope;
    } else {
        scope_close(call.scope);
    }
    budget->deadline = 0;
    budget->memory_limit = 0;
    if (status == GRIDLAW_STOPPED)
        atomic_store(&budget->interrupted, false);
    return status;
}

void context_join(gridlaw *context, const Ranks *ranks) {
    context->options.ranks = ranks;
}

const Budget *context_budget(const gridlaw *context) {
    return &context->budget;
}

typedef struct {
    Request request;
    Status status;
    bool is_finished; /* so every failure has had its note */
} Run;

static void check_inputs(Scope *scope, const Command *command, Inputs inputs) {
    if (inputs.count < command->least_inputs || inputs.count > command->most_inputs)
        fail(scope, STATUS_BAD_INPUT, "too %s inputs; usage: gridlaw %s %s",
             inputs.count < command->least_inputs ? "few" : "many", command->name,
             command->operands);
    int standard_inputs = 0;
    FOR_EACH (const Input, input, inputs)
        standard_inputs += !input->text.bytes && strcmp(input->name, "-") == 0;
    if (standard_inputs > 1)
        fail(scope, STATUS_BAD_INPUT, "standard input can be read only once");
}

void require_single_value(Scope *scope, const Request *request, const char *who) {
    const Parameters *parameters = &request->context->parameters;
    if (parameters->variation_count > 0)
        fail(scope, STATUS_BAD_INPUT, "%s takes one value for %s, not a range or a list", who,
             parameters->variations->name);
}

void choose_seed(Scope *scope, Request *request) {
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t chance = hash_add(
        hash_add(hash_add(0, (uint64_t)now.tv_sec), (uint64_t)now.tv_nsec), (uint64_t)getpid());
    const char *seed = request->options->seed;
    if (seed && !*seed)
        fail(scope, STATUS_BAD_INPUT, "--seed takes a number or a word, and this is empty");
    request->word = seed ? seed : format_string(scope, "%u", (unsigned)(chance % 1000000000));
}

/* A puzzle may be replaced by its solution, but no command writes rules that it reads. */
static void check_destination(Scope *scope, const Rules *rules, const char *path) {
    struct stat destination, file;
    if (!path || stat(path, &destination) != 0 || !S_ISREG(destination.st_mode))
        return;
    FOR_EACH (const char *, rule_file, rules->paths)
        if (stat(*rule_file, &file) == 0 && is_same_inode(&file, &destination))
            fail(scope, STATUS_BAD_INPUT, "%s holds the rules, so the output cannot go there",
                 path);
}

static void check_request(Scope *scope, const Request *request) {
    const Command *command = request->command;
    const Format format = request->style.format;
    if (format != FORMAT_DEFAULT && !list_has(command->formats, format_name(format)))
        fail(scope, STATUS_BAD_INPUT, "%s has no format `%s`; it has %s", command->name,
             format_name(format), command->formats);
    if (request->style.solutions && !is_for_print(format) && list_has(command->formats, "pdf"))
        fail(scope, STATUS_BAD_INPUT, "--solutions is for PDF, SVG and PNG; add -o FILE.pdf");
    if (command->takes_rules && !request->rules && request->inputs.count == 0)
        fail(scope, STATUS_BAD_INPUT, "%s needs rules, or a puzzle that names them", command->name);
    if (request->rules) {
        check_settings(scope, request->rules, &request->settings, (Position){0});
        check_destination(scope, request->rules, request->options->destination);
    }
    if (command->single_value || !(command->takes_rules || command->takes_parameters))
        require_single_value(scope, request, command->name);
    if (command->takes_rules || command->least_inputs > 0)
        check_inputs(scope, command, request->inputs);
}

/* Each value reads the inputs anew, and a pipe can be read only once. */
static Inputs rereadable_inputs(Scope *scope, const Inputs *inputs) {
    Inputs kept = {0};
    FOR_EACH (const Input, input, *inputs) {
        Source *source = input_open(scope, input);
        Input again = *input;
        if (source->descriptor == STDIN_FILENO || source->size == 0)
            again = (Input){source->name, source_read_text(source, MAX_PIPED_BYTES,
                                                           "a pipe with several values")};
        PUSH(scope, kept, again);
    }
    return kept;
}

static void take_turn(Scope *scope, void *data) {
    Report *report = data;
    check_stop(scope);
    report->request->command->run(scope, report->request, report);
}

/* False when later values need not be tried. */
static bool run_once(Scope *outer, Run *run) {
    Scope *scope = scope_open(outer);
    Report *report = report_open(scope, &run->request, false);
    Scope *work = scope_open(scope);
    Failure failure;
    const bool finished = attempt(work, take_turn, report, &failure);
    scope_close(work);
    if (!finished)
        report_note(report, NULL, failure.status, "%s", failure.message);
    const Status status = report->status;
    if (status > run->status)
        run->status = status;
    scope_close(scope);
    return !atomic_load(&run->request.context->output_failed) &&
           !(status > STATUS_NO && run->request.long_count) &&
           !(status == STATUS_STOPPED && should_stop(outer));
}

/* The first so many variations have their values. */
static bool run_each_value(Scope *scope, Run *run, int settled) {
    const Request *request = &run->request;
    if (settled == request->varying.count)
        return run_once(scope, run);
    Setting *varying = &request->varying.items[settled];
    FOR_EACH (const ValueRange, range, request->context->parameters.variations[settled].ranges)
        for (varying->value = range->first;; varying->value++) {
            if (!run_each_value(scope, run, settled + 1))
                return false;
            if (varying->value == range->last)
                break;
        }
    return true;
}

/* A recurrence takes the last range as a whole. */
static void prepare_values(Scope *scope, Request *request) {
    const Parameters *parameters = &request->context->parameters;
    if (parameters->variation_count == 0)
        return;
    const int count =
        parameters->variation_count -
        (request->options->recurrence && list_has(request->command->options, "recurrence"));
    request->inputs = rereadable_inputs(scope, &request->inputs);
    for (int i = 0; i < count; i++)
        request->settings =
            settings_with(scope, &request->settings, parameters->variations[i].name, 0);
    request->varying =
        (Settings){request->settings.items + request->settings.count - count, count, 0};
}

static void deliver_booklet(Scope *scope, const Request *request) {
    Words bare = {0};
    deliver_output(request->context, booklet_finish(scope, request->booklet, &bare));
    FOR_EACH (const char *, genre, bare)
        deliver_note(request->context, STATUS_OK,
                     format_string(scope,
                                   "%s opens without an example, since none could be generated",
                                   *genre));
}

static void run_checked(Scope *scope, void *data) {
    Run *run = data;
    Request *request = &run->request;
    check_request(scope, request);
    if (request->style.title)
        request->style.title = printable_string(scope, span_of(request->style.title));
    if (request->options->stats && list_has(request->command->options, "stats"))
        stats_start(scope);
    if (list_has(request->command->formats, "svg"))
        request->booklet = booklet_open(scope, &request->style);
    if (request->command->prepare)
        request->command->prepare(scope, request);
    prepare_values(scope, request);
    run_each_value(scope, run, 0);
    if (request->booklet)
        deliver_booklet(scope, request);
    run->is_finished = true;
}

static void forward_progress(void *listener, double done, double total) {
    Handlers *handlers = listener;
    if (pthread_mutex_trylock(&handlers->one_at_a_time) != 0)
        return;
    handlers->progress(handlers->progress_user, done, total);
    pthread_mutex_unlock(&handlers->one_at_a_time);
}

gridlaw_status run_command(gridlaw *context, const Command *command, const char *word) {
    const Options *options = &context->options;
    if (command->without_order && !options->order)
        command = command->without_order;
    Run run = {.request = {.context = context,
                           .command = command,
                           .options = options,
                           .style = options->style,
                           .rules = command->takes_rules ? context->rules : NULL,
                           .settings = context->parameters.first_values,
                           .inputs = context->inputs,
                           .word = word}};
    context->budget.jobs = options->jobs ? options->jobs : options->ranks ? 1 : MACHINE_JOBS;
    context->budget.progress = context->handlers.progress ? forward_progress : NULL;
    context->budget.listener = &context->handlers;
    run.request.style.one_document |= options->destination != NULL;
    const Status status = (Status)context_call(context, run_checked, &run, NULL);
    if (!run.is_finished)
        deliver_note(context, status, context->failure.message);
    atomic_store(&context->budget.interrupted, false);
    if (atomic_exchange(&context->output_failed, false)) {
        context->failure = (Failure){STATUS_BAD_INPUT, false, "the output handler failed"};
        return GRIDLAW_BAD_INPUT;
    }
    return public_status(status > run.status ? status : run.status);
}
