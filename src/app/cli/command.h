/* The subcommands. Each is defined in the file of its name, and listed in command.c. */
#ifndef GRIDLAW_APP_CLI_COMMAND_H
#define GRIDLAW_APP_CLI_COMMAND_H

#include "app/run/options.h"
#include "gridlaw.h"

/* When standard input stands in for an operand that is not named. */
typedef enum {
    STDIN_NEVER,
    STDIN_IF_SIZE_UNKNOWN, /* no input is named, and the rules need a puzzle */
    STDIN_IF_TOO_FEW,      /* fewer than `least_inputs` are named, by one */
} StdinUse;

enum { ANY_NUMBER = 1 << 30, MOST_SUBCOMMANDS = 16 };

typedef struct {
    const char *name;
    const char *operands;    /* for the usage line */
    const char *summary;     /* one line, without a full stop */
    const char *description; /* whole lines of at most 79 columns */
    const char *examples;    /* whole lines, each a command */
    const char *options;     /* the long names of those that it takes, between spaces */
    const char *formats;     /* between spaces; null if it has no --format */
    bool takes_rules, takes_parameters;
    int least_inputs, most_inputs;
    StdinUse stdin_use;
    gridlaw_status (*run)(gridlaw *context);
    gridlaw_status (*run_on_word)(gridlaw *context, const char *word); /* in place of `run` */
} Subcommand;

#define ANSWER_FORMAT_NAMES "line letters grid pretty json svg url bits cells puzzle value pdf"

extern const Subcommand solve_subcommand;
extern const Subcommand count_subcommand;
extern const Subcommand cnf_subcommand;
extern const Subcommand decode_subcommand;
extern const Subcommand check_subcommand;
extern const Subcommand greedy_subcommand;
extern const Subcommand rules_subcommand;
extern const Subcommand merge_subcommand;
extern const Subcommand explain_subcommand;
extern const Subcommand hint_subcommand;
extern const Subcommand generate_subcommand;
extern const Subcommand show_subcommand;

/* Ends with null. */
extern const Subcommand *const subcommands[MOST_SUBCOMMANDS];

/* --alphabet and --blank go with --input. */
bool takes_option(const Subcommand *subcommand, const Option *option);

/* Whether a list of words between spaces has this one. */
bool list_has(const char *list, const char *word);

#endif
