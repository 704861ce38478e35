#include "app/run/request.h"

#include "base/stats.h"

#include <string.h>
#include <unistd.h>

Source *input_open(Scope *scope, const Input *input) {
    return input->text.bytes ? source_open_memory(scope, input->name, input->text)
                             : source_open_file(scope, input->name);
}

bool is_puzzle_itself(const char *word) {
    return is_pasted_puzzle(word) && access(word, F_OK) != 0;
}

typedef struct {
    const Input *input;
    bool is_puzzle;
} Probe;

static void probe_file(Scope *scope, void *data) {
    Probe *probe = data;
    probe->is_puzzle = may_name_rules(input_open(scope, probe->input));
}

bool names_its_rules(Scope *outer, const Input *input) {
    Scope *scope = scope_open(outer);
    Probe probe = {input, false};
    attempt(scope, probe_file, &probe, &(Failure){0});
    scope_close(scope);
    return probe.is_puzzle;
}

struct Feed {
    Scope *scope, *input_scope;
    Inputs inputs;
    Expectation expectation;
    const Options *options;
    int opened; /* inputs so far; the empty puzzle counts as one */
    Reader *reader;
    long long line_count;   /* of the open input, or 0 */
    const Arrival *subject; /* whose solution is being read, or null */
    Arrival *arrival;       /* being filled in */
};

const char *built_in_name(const Rules *rules) {
    return rules && rules->origin->is_built_in ? rules->name : NULL;
}

const Request *request_for(Scope *scope, const Request *request, const Arrival *arrival) {
    if (request->rules || !arrival->puzzle)
        return request;
    Request *own = COPY_ARRAY(scope, request, 1);
    own->rules = arrival->rules;
    own->style.rules = built_in_name(own->rules);
    return own;
}

Expectation request_expectation(const Request *request) {
    return (Expectation){.rules = request->rules,
                         .settings = &request->settings,
                         .alphabet = request->options->alphabet,
                         .blank = request->options->blank,
                         .outline = ground_outline,
                         .wants_progress = request->command && request->command->reads_progress};
}

Feed *feed_open(Scope *scope, Inputs inputs, Expectation expectation, const Options *options) {
    Feed *feed = NEW(scope, Feed);
    *feed =
        (Feed){.scope = scope, .inputs = inputs, .expectation = expectation, .options = options};
    return feed;
}

/* The reader buffers, so its place in the bytes says little about a short file of hard puzzles. */
static long long count_lines(Scope *outer, const Input *input) {
    Scope *scope = scope_open(outer);
    Source *source = input_open(scope, input);
    char buffer[16384];
    long long count = 0;
    for (int length; (length = source_read(source, buffer, COUNT_OF(buffer))) > 0;)
        for (int i = 0; i < length; i++)
            count += buffer[i] == '\n';
    scope_close(scope);
    return count;
}

static void open_next_input(Scope *scope, void *data) {
    Feed *feed = data;
    const Input *input = &feed->inputs.items[feed->opened++];
    Scope *own = scope_open(scope);
    scope_close(feed->input_scope);
    feed->input_scope = own;
    Source *source = input_open(feed->input_scope, input);
    const bool countable =
        source->size > 0 && source->size < 1 << 28 && source->descriptor != STDIN_FILENO;
    feed->line_count = countable && scope_budget(scope)->progress ? count_lines(scope, input) : 0;
    feed->reader = reader_open(source, &feed->expectation, feed->options->input);
}

const Failure *bad_input(Scope *scope, const char *message) {
    Failure *failure = NEW(scope, Failure);
    failure->status = STATUS_BAD_INPUT;
    strncat(failure->message, message, sizeof failure->message - 1);
    return failure;
}

static void read_puzzle(Scope *scope, void *data) {
    Feed *feed = data;
    const Arrival subject = feed->subject ? *feed->subject : (Arrival){0};
    reader_assume(feed->reader, subject.puzzle ? subject.rules : NULL);
    const Reading reading = reader_next(feed->reader, scope, subject.puzzle);
    feed->arrival->rules = reading.rules;
    feed->arrival->puzzle = reading.puzzle;
    feed->arrival->note = reading.note;
    feed->arrival->may_lack_a_rule = reading.has_unread_prose && !feed->options->ignore_prose;
    if (reading.error) {
        feed->arrival->failure = bad_input(scope, reading.error);
    } else if (!reading.puzzle) {
        feed->reader = NULL;
    } else if (feed->line_count > 0) {
        const double within = (double)reading.puzzle->position.line / (double)feed->line_count;
        feed->arrival->progress = (feed->opened - 1 + within) / feed->inputs.count;
    }
}

static void complete_puzzle(Scope *scope, void *data) {
    const Feed *feed = data;
    Expectation expectation = feed->expectation;
    expectation.rules = feed->arrival->rules;
    const Puzzle **puzzle = &feed->arrival->puzzle;
    if (feed->options->rows)
        *puzzle = with_first_rows(scope, &expectation, *puzzle, feed->options->rows);
    else if (!*puzzle)
        *puzzle = expectation.outline(scope, expectation.rules, expectation.settings, NULL)->puzzle;
}

/* Runs `step` in `within`, and makes a failure the arrival's, which lives in `scope`. */
static bool try_step(Feed *feed, Scope *scope, Scope *within, ScopeWork *step) {
    Failure failure;
    if (attempt(within, step, feed, &failure))
        return true;
    feed->arrival->puzzle = NULL;
    feed->arrival->failure = COPY_ARRAY(scope, &failure, 1);
    return false;
}

static Arrival *next_arrival(Feed *feed, Scope *scope, const Arrival *subject) {
    feed->subject = subject;
    Arrival *arrival = feed->arrival = NEW(scope, Arrival);
    arrival->progress = -1;
    arrival->rules = feed->expectation.rules;
    if (feed->inputs.count == 0 && feed->opened++ > 0)
        return NULL;
    while (feed->inputs.count > 0 && !arrival->puzzle && !arrival->failure) {
        if (!feed->reader && feed->opened == feed->inputs.count)
            return NULL;
        if (!feed->reader)
            try_step(feed, scope, feed->scope, open_next_input);
        else if (!try_step(feed, scope, scope, read_puzzle))
            feed->reader = NULL;
    }
    if (!arrival->failure)
        try_step(feed, scope, scope, complete_puzzle);
    return arrival;
}

Arrival *feed_next(Feed *feed, Scope *scope, const Arrival *subject) {
    const Activity outer = begin_activity(scope, READING);
    Arrival *arrival = next_arrival(feed, scope, subject);
    begin_activity(scope, outer);
    return arrival;
}
