#include "app/run/context.h"

#include "base/unicode.h"

#include <stdio.h>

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

void deliver_result(gridlaw *context, const gridlaw_result *result) {
    Handlers *handlers = &context->handlers;
    if (atomic_load(&context->output_failed))
        return;
    pthread_mutex_lock(&handlers->one_at_a_time);
    handlers->result(handlers->result_user, result);
    pthread_mutex_unlock(&handlers->one_at_a_time);
}
