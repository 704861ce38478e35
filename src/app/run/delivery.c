#include "app/run/delivery.h"

#include "app/run/context.h"
#include "base/unicode.h"

#include <stdio.h>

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
