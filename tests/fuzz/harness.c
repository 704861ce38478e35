#include "fuzz/harness.h"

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
    if (strncmp(message, "PicoSAT gave", 12) == 0 || strncmp(message, "gridlaw's", 9) == 0)
        abort();
    /* A misspelt FUZZ_FORM would leave nothing to fuzz. */
    if (strncmp(message, "unknown input form", 18) == 0)
        abort();
}

gridlaw *fuzz_context(void) {
    gridlaw *context = gridlaw_new();
    gridlaw_set_option(context, "timeout", "0.1");
    gridlaw_set_option(context, "memory", "64");
    gridlaw_set_option(context, "jobs", "1");
    gridlaw_on_output(context, inspect_output, NULL);
    gridlaw_on_note(context, inspect_note, NULL);
    return context;
}
