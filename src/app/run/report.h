/* Where a command sends its results and notes. They reach the caller's handlers at once, or, for
 * a puzzle of a parallel batch, when its turn comes. */
#ifndef GRIDLAW_APP_RUN_REPORT_H
#define GRIDLAW_APP_RUN_REPORT_H

#include "app/run/request.h"
#include "formats/write/json.h"

struct Report {
    Scope *scope;
    const Request *request;
    Status status; /* the highest so far */
    bool is_batch;
    /* The rest is private. */
    bool held, has_output, wants_blank_line;
    VECTOR(struct ReportEvent) events;
    uint64_t last_assumption;
};

/* One that is `held` keeps everything back until report_release(), which raises nothing. */
Report *report_open(Scope *scope, const Request *request, bool held);
void report_release(Report *held, Report *into);

/* Whole lines. Where a parameter has several values, each line gets the value in front, except in
 * JSON and SVG. A failed write is raised in the report's scope. */
void report_lines(Report *report, Span lines);

/* Bytes to be passed on as they are. */
void report_bytes(Report *report, Span bytes);

/* Starts a result of several lines: a blank line will part it from any output before it. */
void report_paragraph(Report *report);

/* An object, as one line. */
void report_json(Report *report, Json object);

/* A verdict in words, a note or an error. The command returns its highest status. In a batch, the
 * puzzle's file and line come first; it may be null. */
void report_note(Report *report, const Puzzle *puzzle, Status status, const char *format, ...)
    PRINTF_LIKE(4);

/* A note on how a puzzle was taken, such as "k=2". In a batch it is given only when it changes. */
void report_assumption(Report *report, const Puzzle *puzzle, const char *assumption);

/* Raises the status without a word. */
void report_status(Report *report, Status status);

/* For the caller's result handler. `answer` and `number` may each be null. */
void report_result(Report *report, const Answer *answer, const char *number);

/* An answer in the request's style, as output and as a result. */
void report_answer(Report *report, const Answer *answer);

/* The same for the answer's puzzle, unsolved. Only a booklet shows its grid and its grade. Fails if
 * what it writes would be read back as another puzzle. */
void report_puzzle(Report *report, const Answer *answer);

/* An answer in this style, as output alone. Pictures for print must come this way, or through the
 * two above, to find their place in a booklet. */
void report_picture(Report *report, const Answer *answer, const Style *style);

#endif
