/* The one table of commands. The library, the command line, its help, the man page and the
 * completions all read it. */
#ifndef GRIDLAW_APP_RUN_COMMAND_H
#define GRIDLAW_APP_RUN_COMMAND_H

#include "app/run/options.h"
#include "gridlaw.h"

typedef struct Request Request;
typedef struct Report Report;

enum { ANY_NUMBER = 1 << 30, MOST_COMMANDS = 16 };

typedef struct {
    const char *name;
    const char *operands;    /* for the usage line */
    const char *summary;     /* one line, without a full stop */
    const char *description; /* whole lines of at most 79 columns */
    const char *examples;    /* whole lines, each a command */
    const char *options;     /* the long names of those that it takes, between spaces */
    const char *formats;     /* beside `auto`, between spaces */
    bool takes_rules;        /* and so their parameters */
    bool takes_parameters;   /* of its own */
    bool single_value;       /* refuses a range or a list */
    bool needs_grid;         /* a puzzle, unless the rules or the parameters give a size */
    int least_inputs, most_inputs;
    void (*prepare)(Scope *scope, Request *request); /* before the first value; or null */
    void (*run)(Scope *scope, const Request *request, Report *report);
} Command;

/* Ends with a null name. */
extern const Command command_table[MOST_COMMANDS];

/* Null if there is none. */
const Command *command_named(const char *name);

/* --alphabet and --blank go with --input. */
static inline bool takes_option(const Command *command, const Option *option) {
    const bool is_for_reading = list_has("alphabet blank", option->name);
    return list_has(command->options, is_for_reading ? "input" : option->name);
}

/* Starts the clock, and calls `run` once for each value of a range or list. A failure becomes a
 * note, and the other values go on unless the command was stopped. `word` is the name that `rules`
 * takes, or null. */
gridlaw_status run_command(gridlaw *context, const Command *command, const char *word);

#endif
