/* Runs a command's work on every puzzle of its inputs, or on the empty puzzle if it has none. */
#ifndef GRIDLAW_APP_RUN_BATCH_H
#define GRIDLAW_APP_RUN_BATCH_H

#include "app/run/feed.h"
#include "app/run/report.h"

typedef struct {
    /* A failure here is that puzzle's alone: it is reported, and the batch goes on. */
    void (*work)(Scope *scope, const Request *request, Report *report, const Puzzle *puzzle,
                 void *data);
    void *data;
    bool parallel;      /* puzzles run side by side, each with one job; a lone one has them all */
    bool one_line_each; /* a failed puzzle of a batch takes up a line, as with --format line */
} Batch;

void run_batch(Scope *scope, const Request *request, Report *report, const Batch *batch);

/* What the user might not expect of how a puzzle was read. */
void report_reading(const Request *request, Report *report, const Arrival *arrival);

/* The message, and the line that stands for the puzzle in the output. The puzzle may be null. */
void report_failed_puzzle(Scope *scope, const Request *request, Report *report,
                          const Puzzle *puzzle, const Failure *failure, bool one_line_each);

/* The one puzzle of `input`, or the empty one if that is null. More than one is bad input. */
const Puzzle *read_one_puzzle(Scope *scope, const Request *request, Report *report,
                              const Input *input);

/* The request's rules and settings, as a reader sees them. */
Expectation request_expectation(const Request *request);

/* For commands that never guess: a parameter with a range takes its first value, with a note. */
const Model *ground_without_guessing(Scope *scope, const Request *request, Report *report,
                                     const Puzzle *puzzle);

#endif
