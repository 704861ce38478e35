#include "app/run/context.h"

#include "base/unicode.h"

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
