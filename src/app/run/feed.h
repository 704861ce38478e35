/* The puzzles of several inputs, as one stream. */
#ifndef GRIDLAW_APP_RUN_FEED_H
#define GRIDLAW_APP_RUN_FEED_H

#include "app/run/request.h"
#include "formats/read/reader.h"

Source *input_open(Scope *scope, const Input *input);

typedef struct Feed Feed;

/* A puzzle, or else a failure. A failure ends its input, unless it is only that of one puzzle. */
typedef struct {
    const Puzzle *puzzle;
    const char *note;
    const Failure *failure;
    double progress; /* through all the inputs, from 0 to 1; negative when that is unknown */
} Arrival;

/* The request's rules and settings, as a reader sees them. */
Expectation request_expectation(const Request *request);

/* With no inputs it gives the empty puzzle. */
Feed *feed_open(Scope *scope, Inputs inputs, Expectation expectation, const Options *options);

/* Null at the end. `scope` may belong to another thread's tree than the feed's. With a `subject`,
 * it reads a filled grid that claims to solve that puzzle, as the arrival's givens. */
Arrival *feed_next(Feed *feed, Scope *scope, const Puzzle *subject);

const Failure *bad_input(Scope *scope, const char *message);

/* Fails if `text`, which was written for the answer's puzzle, would be read as another one by
 * someone who has only the rules. */
void require_faithful(Scope *scope, const Request *request, const Answer *answer, Span text);

#endif
