#include "app/run/context.h"

#include "base/random.h"
#include "base/stats.h"
#include "base/unicode.h"
#include "formats/fpuzzles/fpuzzles.h"
#include "formats/write/booklet/booklet.h"
#include "formats/write/render.h"

#include <stdio.h>
#include <string.h>

typedef struct ReportEvent {
    enum { EVENT_OUTPUT, EVENT_PARAGRAPH, EVENT_NOTE, EVENT_ENTRY, EVENT_RESULT } kind;
    Span text;
    Status status;
    uint64_t assumption; /* the hash of what a note assumes; or 0 */
    const Entry *entry;
    const gridlaw_result *result;
} Event;

void deliver_output(gridlaw *context, Span bytes) {
    Handlers *handlers = &context->handlers;
    if (!handlers->output || bytes.length == 0 || atomic_load(&context->output_failed))
        return;
    pthread_mutex_lock(&handlers->one_at_a_time);
    if (handlers->output(handlers->output_user, bytes.bytes, (size_t)bytes.length) != 0) {
        atomic_store(&context->output_failed, true);
        atomic_store(&context->budget.interrupted, true);
    }
    pthread_mutex_unlock(&handlers->one_at_a_time);
}

void deliver_note(gridlaw *context, Status status, const char *message) {
    Handlers *handlers = &context->handlers;
    if (atomic_load(&context->output_failed))
        return;
    Failure note = {.status = status};
    snprintf(note.message, sizeof note.message, "%s", message);
    make_printable(note.message, true);
    pthread_mutex_lock(&handlers->one_at_a_time);
    if (status > STATUS_NO && status > context->failure.status)
        context->failure = note;
    if (handlers->note)
        handlers->note(handlers->note_user, public_status(status), note.message);
    pthread_mutex_unlock(&handlers->one_at_a_time);
}

static void deliver_result(gridlaw *context, const gridlaw_result *result) {
    Handlers *handlers = &context->handlers;
    if (atomic_load(&context->output_failed))
        return;
    pthread_mutex_lock(&handlers->one_at_a_time);
    handlers->result(handlers->result_user, result);
    pthread_mutex_unlock(&handlers->one_at_a_time);
}

Report *report_open(Scope *scope, const Request *request, bool held) {
    Report *report = NEW(scope, Report);
    *report = (Report){.scope = scope, .request = request, .held = held};
    return report;
}

enum { PREFIX_BYTES = 24 * MOST_VARIATIONS };

/* Empty unless a parameter has several values. */
static const char *line_prefix(const Request *request, char prefix[PREFIX_BYTES]) {
    const Format format = request->style.format;
    prefix[0] = '\0';
    for (int i = 0; i < request->varying.count && format != FORMAT_JSON && !is_for_print(format);
         i++)
        snprintf(prefix + strlen(prefix), PREFIX_BYTES - strlen(prefix), "%lld ",
                 request->varying.items[i].value);
    return prefix;
}

static void deliver_entry(Report *report, const Entry *entry) {
    const Failure *failure = booklet_add(report->request->booklet, entry);
    if (!failure)
        return;
    deliver_note(report->request->context, failure->status, failure->message);
    report_status(report, failure->status);
}

static void deliver(Report *report, const Event *event) {
    gridlaw *context = report->request->context;
    char prefix[PREFIX_BYTES];
    switch (event->kind) {
    case EVENT_PARAGRAPH:
        report->wants_blank_line = report->has_output;
        break;
    case EVENT_OUTPUT:
        if (report->wants_blank_line) {
            deliver_output(context, span_of(line_prefix(report->request, prefix)));
            deliver_output(context, span_of("\n"));
        }
        report->wants_blank_line = false;
        report->has_output = true;
        deliver_output(context, event->text);
        break;
    case EVENT_NOTE:
        if (!event->assumption || event->assumption != report->last_assumption)
            deliver_note(context, event->status, event->text.bytes);
        if (event->assumption)
            report->last_assumption = event->assumption;
        break;
    case EVENT_ENTRY:
        deliver_entry(report, event->entry);
        break;
    case EVENT_RESULT:
        deliver_result(context, event->result);
        break;
    }
}

static void post(Report *report, Event event) {
    if (!report->held) {
        deliver(report, &event);
        return;
    }
    event.text.bytes = span_string(report->scope, event.text);
    PUSH(report->scope, report->events, event);
}

void report_release(Report *held, Report *into) {
    FOR_EACH (const Event, event, held->events)
        deliver(into, event);
    report_status(into, held->status);
}

void report_bytes(Report *report, Span bytes) {
    if (bytes.length > 0)
        post(report, (Event){.kind = EVENT_OUTPUT, .text = bytes});
    if (atomic_load(&report->request->context->output_failed))
        check_stop(report->scope);
}

void report_lines(Report *report, Span lines) {
    char prefix[PREFIX_BYTES];
    if (!*line_prefix(report->request, prefix)) {
        report_bytes(report, lines);
        return;
    }
    Scope *scope = scope_open(report->scope);
    Text text = text_new(scope);
    while (lines.length > 0) {
        const Span line = span_cut(&lines, '\n');
        text_format(&text, "%s%.*s\n", prefix, SPAN_ARGUMENTS(line));
    }
    report_bytes(report, text_span(&text));
    scope_close(scope);
}

void report_json(Report *report, Json object) {
    Text line = text_new(object.scope);
    if (report->request->style.rules)
        json_add_string(object, "rules", report->request->style.rules);
    json_write_line(&line, object);
    report_bytes(report, text_span(&line));
}

void report_paragraph(Report *report) {
    post(report, (Event){.kind = EVENT_PARAGRAPH});
}

/* Built on the stack, since it may have to say that memory has run out. */
static void post_note(Report *report, const Puzzle *puzzle, Event event, const char *message) {
    const Settings varying = report->request->varying;
    char value[128] = "", place[300] = "", note[sizeof(Failure)];
    for (int i = 0; i < varying.count; i++)
        snprintf(value + strlen(value), sizeof value - strlen(value), "%s=%lld%s ",
                 varying.items[i].name, varying.items[i].value, i + 1 == varying.count ? ":" : "");
    if (puzzle && report->is_batch && puzzle->position.file)
        snprintf(place, sizeof place, "%s:%lld: ", puzzle->position.file, puzzle->position.line);
    Span rest = span_of(message);
    span_skip(&rest, place);
    snprintf(note, sizeof note, "%s%s%s", value, place, rest.bytes);
    event.text = span_of(note);
    report_status(report, event.status);
    post(report, event);
}

void report_note(Report *report, const Puzzle *puzzle, Status status, const char *format, ...) {
    char message[sizeof(Failure)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    post_note(report, puzzle, (Event){.kind = EVENT_NOTE, .status = status}, message);
}

void report_assumption(Report *report, const Puzzle *puzzle, const char *assumption) {
    const Event event = {.kind = EVENT_NOTE, .assumption = hash_add_span(0, span_of(assumption))};
    post_note(
        report, puzzle, event,
        format_string(report->scope, "%s%s", report->is_batch ? "from here on, " : "", assumption));
}

void report_stats(Report *report, const Puzzle *puzzle) {
    StatsSnapshot snapshot;
    if (stats_read(report->scope, &snapshot) && report->request->style.format != FORMAT_JSON) {
        Text times = text_new(report->scope), figures = text_new(report->scope);
        for (int i = 0; i < ACTIVITIES; i++)
            text_format(&times, "%s%s %lld.%06lld", i ? ", " : "", activity_names[i],
                        snapshot.microseconds[i] / 1000000, snapshot.microseconds[i] % 1000000);
        for (int i = 0; i < STATISTICS; i++)
            text_format(&figures, "%s%s %lld", i ? ", " : "", statistic_names[i],
                        snapshot.figures[i]);
        report_note(report, puzzle, STATUS_OK, "seconds: %s", times.bytes);
        report_note(report, puzzle, STATUS_OK, "%s", figures.bytes);
    }
    stats_reset(report->scope);
}

void report_status(Report *report, Status status) {
    if (status > report->status)
        report->status = status;
}

void report_result(Report *report, const Answer *answer, const char *number) {
    if (!report->request->context->handlers.result)
        return;
    Scope *scope = scope_open(report->scope);
    const gridlaw_result *result = result_new(scope, report->request, answer, number);
    post(report, (Event){.kind = EVENT_RESULT, .result = result});
    if (!report->held)
        scope_close(scope);
}

static void report_rendered(Report *report, const Answer *answer, const Style *style,
                            bool is_puzzle) {
    Scope *scope = scope_open(report->scope);
    const Activity outer = begin_activity(scope, WRITING);
    if (report->request->booklet) {
        const Entry *entry = entry_new(scope, report->request->rules, answer, style, is_puzzle);
        post(report, (Event){.kind = EVENT_ENTRY, .entry = entry});
    } else if (wants_fpuzzles(report->request->rules, style)) {
        Text text = text_new(scope);
        write_fpuzzles(&text, report->request->rules, answer, style);
        report_lines(report, text_span(&text));
    } else {
        Text text = text_new(scope);
        if (is_puzzle)
            render_puzzle(&text, answer->model, style);
        else
            render_answer(&text, answer, style);
        if (is_puzzle)
            require_faithful(scope, report->request, answer, text_span(&text));
        if (!is_one_line(style->format))
            report_paragraph(report);
        report_lines(report, text_span(&text));
    }
    begin_activity(scope, outer);
    if (!report->held || !report->request->booklet)
        scope_close(scope);
}

void report_picture(Report *report, const Answer *answer, const Style *style) {
    report_rendered(report, answer, style, false);
}

void report_answer(Report *report, const Answer *answer) {
    report_rendered(report, answer, &report->request->style, false);
    report_result(report, answer, NULL);
}

void report_puzzle(Report *report, const Answer *answer) {
    Style style = report->request->style;
    style.rules = built_in_name(report->request->rules);
    report_rendered(report, answer, &style, true);
    report_result(report, answer, NULL);
}
