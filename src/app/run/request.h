/* What a command is asked to do, where it gets its puzzles, and where it sends its results. */
#ifndef GRIDLAW_APP_RUN_REQUEST_H
#define GRIDLAW_APP_RUN_REQUEST_H

#include "app/run/command.h"
#include "base/source.h"
#include "formats/read/reader.h"
#include "formats/write/json.h"
#include "solve/guess.h"

typedef VECTOR(Input) Inputs;

struct Request {
    gridlaw *context;
    const Command *command;
    const Options *options;
    Style style;
    const Rules *rules; /* null if the command takes none, or each puzzle is to name its own */
    Settings settings;  /* one value for each parameter */
    Settings varying;   /* the last of those, which have several values in turn */
    Inputs inputs;
    const char *word;             /* the name of rules to print, or a seed; or null */
    struct Strips *strips;        /* what `count` keeps from value to value; or null */
    struct Booklet *booklet;      /* gathers the pictures of one document; or null */
    struct LongCount *long_count; /* with checkpoints or ranks, where a failure ends a range */
};

/* Fails if a parameter has a range or a list. `who` is what cannot take that. */
void require_single_value(Scope *scope, const Request *request, const char *who);

/* Sets `word` to --seed, or to one by chance. Every value of a range gets the same. */
void choose_seed(Scope *scope, Request *request);

/* Where a command sends its results and notes. They reach the caller's handlers at once, or, for
 * a puzzle of a parallel batch, when its turn comes. */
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

/* Under --stats, ends the record of one puzzle with notes; JSON has had it already. */
void report_stats(Report *report, const Puzzle *puzzle);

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

Source *input_open(Scope *scope, const Input *input);

/* The puzzles of several inputs, as one stream. */
typedef struct Feed Feed;

/* A puzzle, or else a failure. A failure ends its input, unless it is only that of one puzzle. */
typedef struct {
    const Puzzle *puzzle;
    const Rules *rules; /* of the puzzle */
    const char *note;
    const Failure *failure;
    double progress;      /* through all the inputs, from 0 to 1; negative when that is unknown */
    bool may_lack_a_rule; /* it came with prose */
} Arrival;

/* Null unless the rules are a built-in's. */
const char *built_in_name(const Rules *rules);

/* The request with the rules that the puzzle named, if it had none itself. */
const Request *request_for(Scope *scope, const Request *request, const Arrival *arrival);

/* The request's rules and settings, as a reader sees them. */
Expectation request_expectation(const Request *request);

/* With no inputs it gives the empty puzzle. */
Feed *feed_open(Scope *scope, Inputs inputs, Expectation expectation, const Options *options);

/* Null at the end. `scope` may belong to another thread's tree than the feed's. With a `subject`,
 * it reads a filled grid that claims to solve that puzzle, as the arrival's givens. */
Arrival *feed_next(Feed *feed, Scope *scope, const Arrival *subject);

const Failure *bad_input(Scope *scope, const char *message);

/* Fails if `text`, which was written for the answer's puzzle, would be read as another one by
 * someone who has only the rules. */
void require_faithful(Scope *scope, const Request *request, const Answer *answer, Span text);

typedef struct {
    /* A failure here is that puzzle's alone: it is reported, and the batch goes on. */
    void (*work)(Scope *scope, const Request *request, Report *report, const Arrival *arrival);
    bool in_turn;       /* otherwise puzzles run side by side, each with one job */
    bool one_line_each; /* a failed puzzle of a batch takes up a line, as with --format line */
    const Arrival *(*next)(Scope *scope, void *source); /* in place of the inputs; or null */
    void *source;
    bool heeds_prose; /* the work itself calls require_whole_rules() */
} Batch;

/* Runs the work on every puzzle of the inputs, or on the empty puzzle if there are none. */
void run_batch(Scope *scope, const Request *request, Report *report, Batch batch);

/* A rule in prose is shown to be needless only if the rest has one solution. Unless the verdict is
 * known, and not null, a puzzle that came with some is solved to find that out. */
void require_whole_rules(Scope *scope, const Request *request, const Arrival *arrival,
                         const Verdict *known);

/* What the user might not expect of how a puzzle was read. */
void report_reading(const Request *request, Report *report, const Arrival *arrival);

/* The one puzzle of the first input, or the empty one; or with a `subject`, the one grid of marks
 * in the second. More than one is bad input. The request, and the report's, become the puzzle's. */
const Puzzle *read_one(Scope *scope, const Request **asked, Report *report, const Puzzle *subject);

/* Tries the range of a parameter that has no value, and says so. The options may be null. */
Answer solve_with_guess(Scope *scope, const Request *request, Report *report, const Puzzle *puzzle,
                        const SolveOptions *options);

/* A parameter with a range takes its first value. Fails where `solve` would take another. */
const Model *ground_without_guessing(Scope *scope, const Request *request, Report *report,
                                     const Puzzle *puzzle);

#endif
