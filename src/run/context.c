#include "run/context.h"

#include "base/cgroup.h"
#include "base/processors.h"
#include "base/unicode.h"

#include <unistd.h>

static size_t most_of_the_memory(const CgroupLimits *limits) {
    const long pages = sysconf(_SC_PHYS_PAGES), page_size = sysconf(_SC_PAGESIZE);
    long long bytes = pages > 0 && page_size > 0 ? (long long)pages * page_size : 0;
    if (limits->memory_bytes > 0 && limits->memory_bytes < bytes)
        bytes = limits->memory_bytes;
    return (size_t)(bytes / 4 * 3);
}

void context_measure_machine(gridlaw *context) {
    const CgroupLimits limits = cgroup_limits("/proc/self/cgroup", "/sys/fs/cgroup");
    context->default_memory = most_of_the_memory(&limits);
    context->processor_quota = limits.processors;
}

int context_jobs(const gridlaw *context) {
    if (context->options.jobs)
        return (int)context->options.jobs;
    const int processors = available_processors();
    const long long quota = context->processor_quota;
    return quota > 0 && quota < processors ? (int)quota : processors;
}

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
    budget->memory_limit =
        options->memory ? (size_t)options->memory << 20 : context->default_memory;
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
