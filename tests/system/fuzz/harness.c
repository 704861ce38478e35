#include "system/fuzz/harness.h"

#include "app/run/context.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int inspect_output(void *user, const char *bytes, size_t length) {
    (void)user;
    for (size_t i = 0; i < length; i++)
        if (((unsigned char)bytes[i] < ' ' && bytes[i] != '\n') || bytes[i] == 0x7f)
            abort();
    return 0;
}

static void inspect_note(void *user, gridlaw_status status, const char *message) {
    (void)status;
    inspect_output(user, message, strlen(message));
    /* A misspelt FUZZ_FORM would leave nothing to fuzz. */
    if (strncmp(message, "unknown input form", 18) == 0)
        abort();
}

static void abort_with(const char *message) {
    fprintf(stderr, "gridlaw's own fault: %s\n", message);
    abort();
}

gridlaw *fuzz_context(void) {
    gridlaw *context = gridlaw_new();
    context->budget.on_internal_fault = abort_with;
    gridlaw_set_option(context, "timeout", "0.1");
    gridlaw_set_option(context, "memory", "64");
    gridlaw_set_option(context, "jobs", "1");
    gridlaw_on_output(context, inspect_output, NULL);
    gridlaw_on_note(context, inspect_note, NULL);
    return context;
}
