#include "app/run/context.h"
#include "base/limits.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

const char *gridlaw_version(void) {
    return GRIDLAW_VERSION;
}

gridlaw *gridlaw_new(void) {
    gridlaw *context = calloc(1, sizeof *context);
    if (!context)
        return NULL;
    context->scope = scope_open_root(&context->budget);
    context->handlers.one_at_a_time = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    if (context->scope)
        return context;
    free(context);
    return NULL;
}

void gridlaw_free(gridlaw *context) {
    if (!context)
        return;
    pthread_mutex_destroy(&context->handlers.one_at_a_time);
    scope_close(context->scope);
    free(context);
}

const char *gridlaw_error(const gridlaw *context) {
    return context->failure.message;
}

void gridlaw_interrupt(gridlaw *context) {
    atomic_store(&context->budget.interrupted, true);
}

void gridlaw_end_listing(gridlaw *context) {
    atomic_store(&context->listing_ended, true);
}

typedef struct {
    gridlaw *context;
    const char *name, *text;
    size_t length;
} Change;

static void load_rules(Scope *scope, void *data) {
    const Change *change = data;
    change->context->rules = change->text ? rules_parse(scope, change->name, span_of(change->text))
                                          : rules_load(scope, change->name);
}

gridlaw_status gridlaw_load_rule_text(gridlaw *context, const char *name, const char *text) {
    /* An interrupt that came before this call is meant for the next command. */
    const bool was_interrupted = atomic_exchange(&context->budget.interrupted, false);
    const gridlaw_status status =
        context_call(context, load_rules, &(Change){context, name, text, 0}, &context->rules_scope);
    if (was_interrupted)
        gridlaw_interrupt(context);
    return status;
}

gridlaw_status gridlaw_load_rules(gridlaw *context, const char *name_or_path) {
    return gridlaw_load_rule_text(context, name_or_path, NULL);
}

/* As `<(...)` and /dev/stdin are. */
static bool is_nameless_pipe(const char *path) {
    struct stat file;
    return (strncmp(path, "/dev/", 5) == 0 || strncmp(path, "/proc/", 6) == 0) &&
           stat(path, &file) == 0 && S_ISFIFO(file.st_mode);
}

static void keep_text(Scope *scope, void *data) {
    Input *input = data;
    const Span text =
        source_read_text(input_open(scope, input), MAX_PIPED_BYTES, "a pipe in place of RULES");
    input->text = span_of(span_string(scope, text));
}

gridlaw_status keep_if_piped(gridlaw *context, Input *input) {
    return is_nameless_pipe(input->name) ? context_call(context, keep_text, input, &(Scope *){NULL})
                                         : GRIDLAW_OK;
}

/* A list's items may be ranges themselves. */
static ValueRanges parse_ranges(Scope *scope, const char *name, const char *value) {
    ValueRanges ranges = {0};
    Span rest = span_of(value);
    do {
        Span item = span_cut(&rest, ',');
        const bool is_range = item.length > 0 && memchr(item.bytes, '.', (size_t)item.length);
        ValueRange range;
        if (!span_integer(span_cut(&item, '.'), &range.first) ||
            (is_range && !(span_skip(&item, ".") && span_integer(item, &range.last))))
            fail(scope, STATUS_BAD_INPUT,
                 "%s=%s: the value must be a whole number, a range A..B or a list A,B,C", name,
                 value);
        if (!is_range)
            range.last = range.first;
        if (range.last < range.first)
            fail(scope, STATUS_BAD_INPUT, "%s=%s: the range is empty", name, value);
        PUSH(scope, ranges, range);
    } while (rest.length > 0);
    return ranges;
}

/* A null value removes the parameter. A failure changes nothing. */
static void set_parameter(Scope *scope, void *data) {
    const Change *change = data;
    const char *name = change->name, *value = change->text;
    Parameters changed = change->context->parameters;
    const Parameters old = changed;
    changed.variation_count = 0;
    for (int i = 0; i < old.variation_count; i++)
        if (strcmp(old.variations[i].name, name) != 0)
            changed.variations[changed.variation_count++] = old.variations[i];
    name = span_string(scope, span_of(name));
    const ValueRanges ranges = parse_ranges(scope, name, value ? value : "0");
    changed.first_values = settings_with(scope, &changed.first_values, name, ranges.items[0].first);
    if (!value) {
        changed.first_values.count--;
    } else if (strpbrk(value, ".,")) {
        if (changed.variation_count == MOST_VARIATIONS)
            fail(scope, STATUS_BAD_INPUT,
                 "only two parameters may have several values, not all of %s, %s and %s",
                 old.variations[0].name, old.variations[1].name, name);
        changed.variations[changed.variation_count++] = (Variation){name, ranges};
    }
    change->context->parameters = changed;
}

gridlaw_status gridlaw_set_parameter(gridlaw *context, const char *name, const char *value) {
    return context_change(context, set_parameter, &(Change){context, name, value, 0});
}

static void set_option(Scope *scope, void *data) {
    const Change *change = data;
    options_set(scope, &change->context->options, change->name, change->text);
}

gridlaw_status gridlaw_set_option(gridlaw *context, const char *name, const char *value) {
    return context_change(context, set_option, &(Change){context, name, value, 0});
}

static void add_input(Scope *root, void *data) {
    const Change *change = data;
    gridlaw *context = change->context;
    if (change->length > MAX_DIMACS_BYTES)
        fail(root, STATUS_BAD_INPUT, "%s: too large: the limit for text in memory is %d MiB",
             change->name, MAX_DIMACS_BYTES >> 20);
    if (!context->inputs_scope)
        context->inputs_scope = scope_open(root);
    Scope *scope = context->inputs_scope;
    Input input = {span_string(scope, span_of(change->name)), {NULL, (int)change->length}};
    if (change->text)
        input.text.bytes = span_string(scope, (Span){change->text, input.text.length});
    PUSH(scope, context->inputs, input);
}

gridlaw_status gridlaw_add_input_text(gridlaw *context, const char *name, const char *text,
                                      size_t length) {
    return context_change(context, add_input, &(Change){context, name, text, length});
}

gridlaw_status gridlaw_add_input(gridlaw *context, const char *word) {
    if (is_puzzle_itself(word))
        return gridlaw_add_input_text(context, "the pasted puzzle", word, strlen(word));
    return gridlaw_add_input_text(context, word, NULL, 0);
}

void gridlaw_clear_inputs(gridlaw *context) {
    scope_close(context->inputs_scope);
    context->inputs_scope = NULL;
    context->inputs = (Inputs){0};
}

int gridlaw_needs_puzzle(const gridlaw *context) {
    const Rules *rules = context->rules;
    return rules && !settings_give_size(rules, &context->parameters.first_values) &&
           (!context->options.rows || rules->uses_regions);
}

void gridlaw_on_output(gridlaw *context, gridlaw_output_handler *handler, void *user) {
    context->handlers.output = handler;
    context->handlers.output_user = user;
}

void gridlaw_on_note(gridlaw *context, gridlaw_note_handler *handler, void *user) {
    context->handlers.note = handler;
    context->handlers.note_user = user;
}

void gridlaw_on_progress(gridlaw *context, gridlaw_progress_handler *handler, void *user) {
    context->handlers.progress = handler;
    context->handlers.progress_user = user;
}

void gridlaw_on_result(gridlaw *context, gridlaw_result_handler *handler, void *user) {
    context->handlers.result = handler;
    context->handlers.result_user = user;
}

gridlaw_status gridlaw_solve(gridlaw *context) {
    return run_command(context, command_named("solve"), NULL);
}

gridlaw_status gridlaw_count(gridlaw *context) {
    return run_command(context, command_named("count"), NULL);
}

gridlaw_status gridlaw_cnf(gridlaw *context) {
    return run_command(context, command_named("cnf"), NULL);
}

gridlaw_status gridlaw_decode(gridlaw *context) {
    return run_command(context, command_named("decode"), NULL);
}

gridlaw_status gridlaw_check(gridlaw *context) {
    return run_command(context, command_named("check"), NULL);
}

gridlaw_status gridlaw_greedy(gridlaw *context) {
    return run_command(context, command_named("greedy"), NULL);
}

gridlaw_status gridlaw_explain(gridlaw *context) {
    return run_command(context, command_named("explain"), NULL);
}

gridlaw_status gridlaw_hint(gridlaw *context) {
    return run_command(context, command_named("hint"), NULL);
}

gridlaw_status gridlaw_candidates(gridlaw *context) {
    return run_command(context, command_named("candidates"), NULL);
}

gridlaw_status gridlaw_generate(gridlaw *context) {
    return run_command(context, command_named("generate"), NULL);
}

gridlaw_status gridlaw_merge(gridlaw *context) {
    return run_command(context, command_named("merge"), NULL);
}

gridlaw_status gridlaw_show(gridlaw *context) {
    return run_command(context, command_named("show"), NULL);
}

gridlaw_status gridlaw_rules(gridlaw *context, const char *name) {
    return run_command(context, command_named("rules"), name);
}
