/* What a command is asked to do. */
#ifndef GRIDLAW_APP_RUN_REQUEST_H
#define GRIDLAW_APP_RUN_REQUEST_H

#include "app/run/command.h"
#include "base/source.h"
#include "language/ground/ground.h"
#include "model/answer.h"

typedef struct {
    const char *name; /* a path, "-", or what to call the text */
    Span text;        /* null bytes for a file */
} Input;

typedef VECTOR(Input) Inputs;

struct Request {
    gridlaw *context;
    const Command *command;
    const Options *options;
    Style style;
    const Rules *rules;     /* null for a command that takes none */
    Settings settings;      /* one value for each parameter */
    const Setting *varying; /* the one that has several values in turn, or null */
    Inputs inputs;
    const char *word;        /* the name of rules to print, or a seed; or null */
    struct Booklet *booklet; /* gathers the pictures of one document; or null */
};

/* Fails if a parameter has a range or a list. `who` is what cannot take that. */
void require_single_value(Scope *scope, const Request *request, const char *who);

#endif
