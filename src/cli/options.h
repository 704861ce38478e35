/* The one table of command-line options. */
#ifndef GRIDLAW_CLI_OPTIONS_H
#define GRIDLAW_CLI_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name;
    char letter;          /* its short form, or 0 */
    const char *argument; /* what its value is called; null for a flag */
    const char *help;
} Option;

enum { MOST_OPTIONS = 32 };

/* Ends with a null name. */
extern const Option options[];

const Option *find_option(const char *name, size_t length);

/* Whether a list of words between spaces has this one. */
bool list_has(const char *list, const char *word);

#endif
