/* The one table of options. gridlaw_set_option(), the command line, its help, the man page and the
 * completions all read it. */
#ifndef GRIDLAW_APP_RUN_OPTIONS_H
#define GRIDLAW_APP_RUN_OPTIONS_H

#include "base/scope.h"
#include "formats/write/style.h"
#include "solve/encode/methods.h"

/* Zero or null is "not given". A choice is the index of its word in options.c. */
typedef struct {
    Style style;
    Methods methods;
    bool verbose;
    const char *destination; /* the file that the output is for */
    const char *input, *alphabet, *blank;
    const char *rows;
    double timeout;
    int memory, jobs;
    bool first, all, unique;
    const char *solver;
    const char *proof;
    const char *engine, *limit, *shard, *by;
    int up_to; /* 1 rotation, 2 symmetry */
    const char *seed, *givens, *keep;
    int symmetry; /* 1 rotation, 2 mirror */
    int number, difficulty;
} Options;

typedef enum {
    OPTION_FLAG,
    OPTION_CHOICE,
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

enum { MOST_OPTIONS = 48 };

/* Those with a help come first. Ends with a null name. */
extern const Option option_table[];

/* Strings are copied into `scope`. A null value restores the default. */
void options_set(Scope *scope, Options *options, const char *name, const char *value);

/* As --format and --difficulty take them. */
const char *format_name(Format format);
const char *difficulty_name(int difficulty);

/* Whether a list of words between spaces has this one. */
bool list_has(const char *list, const char *word);

#endif
