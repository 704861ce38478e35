/* The inside of a `gridlaw`. */
#ifndef GRIDLAW_APP_RUN_CONTEXT_H
#define GRIDLAW_APP_RUN_CONTEXT_H

#include "app/run/request.h"

#include <pthread.h>

typedef struct {
    long long first, last;
} ValueRange;

typedef VECTOR(ValueRange) ValueRanges;

/* A parameter that was given a range or a list. */
typedef struct {
    const char *name;
    ValueRanges ranges;
} Variation;

enum { MOST_VARIATIONS = 2 };

/* The user's NAME=VALUE words. */
typedef struct {
    Settings first_values;
    Variation variations[MOST_VARIATIONS]; /* the last changes fastest */
    int variation_count;
} Parameters;

typedef struct {
    gridlaw_output_handler *output;
    gridlaw_note_handler *note;
    gridlaw_progress_handler *progress;
    gridlaw_result_handler *result;
    void *output_user, *note_user, *progress_user, *result_user;
    pthread_mutex_t one_at_a_time;
} Handlers;

struct gridlaw {
    Budget budget;
    Scope *scope, *rules_scope, *inputs_scope;
    Options options;
    const Rules *rules;
    Parameters parameters;
    Inputs inputs;
    Handlers handlers;
    Failure failure;
    atomic_bool output_failed, listing_ended;
};

static inline gridlaw_status public_status(Status status) {
    return status == STATUS_INTERNAL ? GRIDLAW_BAD_INPUT : (gridlaw_status)status;
}

/* Runs work that allocates what the context keeps, and keeps its failure. */
gridlaw_status context_change(gridlaw *context, ScopeWork *work, void *data);

/* Runs work under the context's time and memory limits, and keeps its failure. The work gets a
 * new scope. If it succeeds and `kept` is not null, that scope takes the place of `*kept`. */
gridlaw_status context_call(gridlaw *context, ScopeWork *work, void *data, Scope **kept);

/* Calls to the caller's handlers. They take turns, and raise nothing. Once the output handler has
 * failed, the command is stopped and nothing more is delivered. The first note of the highest
 * status also becomes gridlaw_error(). */
void deliver_output(gridlaw *context, Span bytes);
void deliver_note(gridlaw *context, Status status, const char *message);

/* A copy that needs neither the answer nor its model. The last two may be null. */
const gridlaw_result *result_new(Scope *scope, const Request *request, const Answer *answer,
                                 const char *number);

#endif
