/* What a command is asked to do, and the frame in which every command runs. */
#ifndef GRIDLAW_APP_RUN_REQUEST_H
#define GRIDLAW_APP_RUN_REQUEST_H

#include "app/run/options.h"
#include "base/source.h"
#include "gridlaw.h"
#include "language/ground/ground.h"

typedef struct {
    const char *name; /* a path, "-", or what to call the text */
    Span text;        /* null bytes for a file */
} Input;

typedef VECTOR(Input) Inputs;

Source *input_open(Scope *scope, const Input *input);

typedef struct {
    gridlaw *context;
    const Options *options;
    Style style;
    const Rules *rules;     /* null for a command that takes none */
    Settings settings;      /* one value for each parameter */
    const Setting *varying; /* the one that has several values in turn, or null */
    Inputs inputs;
    const char *word;        /* the command's own */
    struct Booklet *booklet; /* gathers the pictures of one document; or null */
} Request;

struct Report;

#define FORMAT_BIT(format) (1U << (format))

/* The formats of render_answer(). */
#define ANSWER_FORMATS (FORMAT_BIT(FORMAT_COUNT) - 1 - FORMAT_BIT(FORMAT_PNG))

typedef struct {
    const char *name;
    bool takes_rules;
    bool single_value;                                     /* refuses a range or a list */
    unsigned formats;                                      /* beside the default */
    void (*prepare)(Scope *scope, const Request *request); /* before the first value; or null */
    void (*run)(Scope *scope, const Request *request, struct Report *report);
    const char *word; /* an argument that is neither an option nor an input, or null */
} Command;

/* Starts the clock, and calls `run` once for each value of a range or list. A failure becomes a
 * note, and the other values go on unless the command was stopped. */
gridlaw_status run_command(gridlaw *context, const Command *command);

#endif
