/* The one table of options and the one of commands. The library, the command line, its help, the
 * man page and the completions all read them. */
#ifndef GRIDLAW_APP_RUN_COMMAND_H
#define GRIDLAW_APP_RUN_COMMAND_H

#include "base/scope.h"
#include "base/text.h"
#include "formats/write/style.h"
#include "gridlaw.h"
#include "solve/encode/methods.h"

/* Zero or null is "not given". A choice is the index of its word in options.c. */
typedef struct {
    Style style;
    Methods methods;
    bool verbose;
    bool counts;
    const char *destination; /* the file that the output is for */
    const char *input, *alphabet, *blank;
    bool ignore_prose;
    const char *rows;
    double timeout;
    int memory, jobs;
    bool first, all, unique;
    const char *solver;
    const char *proof;
    const char *bound;
    int cubes;
    bool stats;
    const char *engine, *limit, *shard, *by;
    unsigned up_to;
    int sample;
    const char *order;
    const char *checkpoint;
    double checkpoint_every;
    const struct Ranks *ranks; /* only in gridlaw-mpi */
    const char *seed, *givens, *keep, *answer;
    bool thin, fill, recurrence;
    int symmetry; /* 1 rotation, 2 mirror */
    int number, difficulty;
} Options;

typedef enum {
    OPTION_FLAG,
    OPTION_CHOICE,
    OPTION_SET, /* words between commas; each but the first has a bit */
    OPTION_INTEGER,
    OPTION_SECONDS,
    OPTION_WORD,   /* a choice that is kept as its word */
    OPTION_DIGITS, /* a number of any size, kept as text */
    OPTION_STRING,
    OPTION_OF_PROGRAM, /* the library does not know it */
} OptionKind;

typedef struct {
    const char *name;
    char letter;          /* its short form, or 0 */
    const char *argument; /* what its value is called; null for a flag */
    const char *help;     /* null if only the library has it */
    OptionKind kind;
    int most;                 /* of an integer, or the number of words */
    const char *const *words; /* that it takes, the default first; or null */
    size_t offset;            /* in Options */
} Option;

enum { MOST_OPTIONS = 64 };

/* Those with a help come first. Ends with a null name. */
extern const Option option_table[];

/* Strings are copied into `scope`. A null value restores the default. */
void options_set(Scope *scope, Options *options, const char *name, const char *value);

/* As --format and --difficulty take them. */
const char *format_name(Format format);
const char *difficulty_name(int difficulty);

/* Whether a list of words between spaces has this one. */
bool list_has(const char *list, const char *word);

typedef struct Request Request;
typedef struct Report Report;

enum { ANY_NUMBER = 1 << 30, MOST_COMMANDS = 16 };

typedef struct Command {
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
    bool reads_progress;     /* the marks in a screenshot too */
    int least_inputs, most_inputs;
    void (*prepare)(Scope *scope, Request *request); /* before the first value; or null */
    void (*run)(Scope *scope, const Request *request, Report *report);
    const struct Command *without_order; /* runs in its place unless --order is given; or null */
} Command;

/* Ends with a null name. */
extern const Command command_table[MOST_COMMANDS];

/* Null if there is none. */
const Command *command_named(const char *name);

/* --alphabet, --blank and --ignore-prose go with --input. */
static inline bool takes_option(const Command *command, const Option *option) {
    const bool is_for_reading = list_has("alphabet blank ignore-prose", option->name);
    return list_has(command->options, is_for_reading ? "input" : option->name);
}

/* Whether an operand is a link or the like, and not the name of a file. */
bool is_puzzle_itself(const char *word);

/* What only the programs may set and see. */
void context_join(gridlaw *context, const struct Ranks *ranks);
const Budget *context_budget(const gridlaw *context);

/* Starts the clock, and calls `run` once for each value of a range or list. A failure becomes a
 * note, and the other values go on unless the command was stopped. `word` is the name that `rules`
 * takes, or null. */
gridlaw_status run_command(gridlaw *context, const Command *command, const char *word);

typedef struct {
    const char *name; /* a path, "-", or what to call the text */
    Span text;        /* null bytes for a file */
} Input;

/* A pipe such as `<(...)` cannot be read again, so this gives it its text, for the context's life.
 */
gridlaw_status keep_if_piped(gridlaw *context, Input *input);

/* Whether it seems to hold a puzzle that says which rules it has. */
bool names_its_rules(Scope *outer, const Input *input);

#endif
