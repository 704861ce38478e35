/* Runs a command's work on every puzzle of its inputs, or on the empty puzzle if it has none. */
#ifndef GRIDLAW_APP_RUN_BATCH_H
#define GRIDLAW_APP_RUN_BATCH_H

#include "app/run/feed.h"
#include "app/run/report.h"
#include "solve/guess.h"

typedef struct {
    /* A failure here is that puzzle's alone: it is reported, and the batch goes on. */
    void (*work)(Scope *scope, const Request *request, Report *report, const Arrival *arrival);
    bool in_turn;       /* otherwise puzzles run side by side, each with one job */
    bool one_line_each; /* a failed puzzle of a batch takes up a line, as with --format line */
    const Arrival *(*next)(Scope *scope,
                           void *source); /* in place of the inputs' puzzles; or null */
    void *source;
} Batch;

void run_batch(Scope *scope, const Request *request, Report *report, Batch batch);

/* What the user might not expect of how a puzzle was read. */
void report_reading(const Request *request, Report *report, const Arrival *arrival);

/* The one puzzle of the first input, or the empty one; or with a `subject`, the one grid of marks
 * in the second. More than one is bad input. */
const Puzzle *read_one(Scope *scope, const Request *request, Report *report, const Puzzle *subject);

/* Tries the range of a parameter that has no value, and says so. The options may be null. */
Answer solve_with_guess(Scope *scope, const Request *request, Report *report, const Puzzle *puzzle,
                        const SolveOptions *options);

/* A parameter with a range takes its first value. Fails where `solve` would take another. */
const Model *ground_without_guessing(Scope *scope, const Request *request, Report *report,
                                     const Puzzle *puzzle);

#endif
