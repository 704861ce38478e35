#include "cli/options.h"

#include <string.h>

const Option options[] = {
    {"first", 0, NULL, "stop at the first solution"},
    {"all", 0, NULL, "list every solution"},
    {"unique", 0, NULL, "fail if there is a second solution"},
    {"rows", 0, "ROW,ROW", "give the first rows of the grid"},
    {"input", 0, "FORM", "read puzzles in this form, and do not guess"},
    {"format", 'f', "FORMAT", "write results in this format"},
    {"output", 'o', "FILE", "write to FILE, in the format of its extension"},
    {"title", 0, "TEXT", "put this title on a picture"},
    {"color", 0, "WHEN", "auto, always or never"},
    {"solver", 0, "COMMAND", "use an outside SAT solver, such as 'cadical -q'"},
    {"proof", 0, "DIR", "write a proof that there is no other solution"},
    {"amo", 0, "METHOD", "auto, pairwise, sequential or commander"},
    {"cardinality", 0, "METHOD", "auto, sequential or totalizer"},
    {"engine", 0, "ENGINE", "auto, sat, sweep, symmetry or rows"},
    {"limit", 0, "N", "stop at N solutions, and print N+"},
    {"shard", 0, "I/N", "count the Ith of N parts, for `gridlaw merge`"},
    {"seed", 0, "S", "the same seed gives the same puzzles"},
    {"number", 0, "M", "make M puzzles"},
    {"difficulty", 0, "GRADE", "any, easy, medium or hard"},
    {"verbose", 'v', NULL, "say how the work is done"},
    {"timeout", 0, "SECONDS", "stop after this long, with status 3"},
    {"memory", 0, "MIB", "use at most this much; by default 3/4 of the machine's"},
    {"jobs", 'j', "N", "use N threads; by default one for each processor"},
    {NULL, 0, NULL, NULL},
};

_Static_assert(sizeof options / sizeof *options <= MOST_OPTIONS, "raise MOST_OPTIONS");

const Option *find_option(const char *name, size_t length) {
    for (const Option *option = options; option->name; option++)
        if (strlen(option->name) == length && strncmp(option->name, name, length) == 0)
            return option;
    return NULL;
}

bool list_has(const char *list, const char *word) {
    for (size_t length; list && *list; list += length + (list[length] == ' ')) {
        length = strcspn(list, " ");
        if (length == strlen(word) && strncmp(list, word, length) == 0)
            return true;
    }
    return false;
}
