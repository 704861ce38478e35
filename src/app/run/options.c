#include "app/run/command.h"

#include "base/position.h"
#include "count/count.h"

#include <string.h>

static const char *const formats[FORMAT_COUNT] = {
    "auto",   "line",     "letters",       "grid",      "pretty", "json",  "svg",
    "url",    "bits",     "cells",         "puzzle",    "png",    "value", "pdf",
    "pzprv3", "fpuzzles", "fpuzzles-json", "sudokupad", "opb",    "wcnf",  "wcnf-2022"};
static const char *const amo_methods[] = {"auto", "pairwise", "sequential", "commander"};
static const char *const cardinality_methods[] = {"auto", "sequential", "totalizer"};
static const char *const difficulties[] = {"any", "easy", "medium", "hard"};
static const char *const engines[] = {"auto", "sat", "sweep", "symmetry", "rows", "backtrack"};
static const char *const equivalences[] = {"none", UP_TO_WORDS};
static const char *const orders[] = {"rows", "antidiagonals"};
static const char *const symmetries[] = {"none", "rotation", "mirror"};
static const char *const papers[] = {"a4", "letter"};
static const char *const colors[] = {"auto", "always", "never"};
static const char *const truths[] = {"no", "yes"};

#define FIELD(kind, most, words, field) kind, most, words, offsetof(Options, field)
#define FLAG(field) FIELD(OPTION_FLAG, COUNT_OF(truths), truths, field)
#define CHOICE(field, words) FIELD(OPTION_CHOICE, COUNT_OF(words), words, field)
#define INTEGER(field, most) FIELD(OPTION_INTEGER, most, NULL, field)
#define STRING(field) FIELD(OPTION_STRING, 0, NULL, field)

const Option option_table[] = {
    {"first", 0, NULL, "stop at the first solution", FLAG(first)},
    {"all", 0, NULL, "list every solution", FLAG(all)},
    {"sample", 0, "N", "draw N solutions uniformly at random", INTEGER(sample, 1000000000)},
    {"unique", 0, NULL, "fail if there is a second solution", FLAG(unique)},
    {"counts", 0, NULL, "say how many solutions have each candidate", FLAG(counts)},
    {"rows", 0, "ROW,ROW", "give the first rows of the grid", STRING(rows)},
    {"input", 0, "FORM", "read puzzles in this form, and do not guess", STRING(input)},
    {"alphabet", 0, "SYMBOLS", "how the puzzle writes the symbols, in their order",
     STRING(alphabet)},
    {"blank", 0, "MARK", "how the puzzle writes an undecided cell", STRING(blank)},
    {"ignore-prose", 0, NULL, "take an f-puzzles puzzle without its rules in prose",
     FLAG(ignore_prose)},
    {"format", 'f', "FORMAT", "write results in this format", CHOICE(style.format, formats)},
    {"output", 'o', "FILE", "write to FILE, in the format of its extension",
     .kind = OPTION_OF_PROGRAM},
    {"title", 0, "TEXT", "put this title on a picture", STRING(style.title)},
    {"solutions", 0, NULL, "put the solutions at the end of a booklet", FLAG(style.solutions)},
    {"paper", 0, "SIZE", "a4 or letter", CHOICE(style.paper, papers)},
    {"color", 0, "WHEN", "auto, always or never", OPTION_OF_PROGRAM, COUNT_OF(colors), colors, 0},
    {"solver", 0, "COMMAND", "use an outside SAT solver, such as 'cadical -q'", STRING(solver)},
    {"proof", 0, "DIR", "write a proof that there is no other solution", STRING(proof)},
    {"amo", 0, "METHOD", "auto, pairwise, sequential or commander",
     CHOICE(methods.amo, amo_methods)},
    {"cardinality", 0, "METHOD", "auto, sequential or totalizer",
     CHOICE(methods.cardinality, cardinality_methods)},
    {"bound", 0, "N", "hold the objective at N, and do not look for the best", STRING(bound)},
    {"cubes", 0, "N", "write iCNF, with the search split into N cubes", INTEGER(cubes, 1 << 20)},
    {"stats", 0, NULL, "give the time of each stage, and the solver's effort", FLAG(stats)},
    {"engine", 0, "ENGINE", "auto, sat, sweep, symmetry, rows or backtrack",
     FIELD(OPTION_WORD, COUNT_OF(engines), engines, engine)},
    {"limit", 0, "N", "stop at N solutions; a count then prints N+",
     FIELD(OPTION_DIGITS, 0, NULL, limit)},
    {"up-to", 0, "GROUP", "any of rotation,symmetry,symbols,shifts,rows,columns",
     FIELD(OPTION_SET, COUNT_OF(equivalences), equivalences, up_to)},
    {"by", 0, "EXPR", "count apart for each value of this expression", STRING(by)},
    {"recurrence", 0, NULL, "find the linear recurrence of a range's counts", FLAG(recurrence)},
    {"shard", 0, "I/N", "count the Ith of N parts, for `gridlaw merge`", STRING(shard)},
    {"order", 0, "ORDER", "with RULES: rows, or antidiagonals upwards",
     FIELD(OPTION_WORD, COUNT_OF(orders), orders, order)},
    {"checkpoint", 0, "DIR", "save a count's work in DIR, and go on from there",
     STRING(checkpoint)},
    {"checkpoint-every", 0, "SECONDS", "save this often; by default each minute at most",
     FIELD(OPTION_SECONDS, 0, NULL, checkpoint_every)},
    {"seed", 0, "S", "the same seed gives the same results", STRING(seed)},
    {"number", 0, "M", "make M puzzles", INTEGER(number, 1000000000)},
    {"difficulty", 0, "GRADE", "any, easy, medium or hard", CHOICE(difficulty, difficulties)},
    {"symmetry", 0, "KIND", "of the givens and clues: rotation or mirror",
     CHOICE(symmetry, symmetries)},
    {"givens", 0, "N", "leave N givens and clues, or `all` clues", STRING(givens)},
    {"keep", 0, "LABELS", "in a repair, leave these regions as they are", STRING(keep)},
    {"thin", 0, NULL, "remove the puzzle's needless clues and givens", FLAG(thin)},
    {"fill", 0, NULL, "give each `?` a value that makes the puzzle unique", FLAG(fill)},
    {"answer", 0, "FILE", "make a puzzle with this solution or drawing", STRING(answer)},
    {"verbose", 'v', NULL, "say how the work is done", FLAG(verbose)},
    {"timeout", 0, "SECONDS", "stop after this long, with status 3",
     FIELD(OPTION_SECONDS, 0, NULL, timeout)},
    {"memory", 0, "MIB", "use at most this much; by default 3/4 of the machine's",
     INTEGER(memory, 1 << 30)},
    {"jobs", 'j', "N", "use N threads; by default one for each processor", INTEGER(jobs, 1024)},
    {"terminal", 0, NULL, NULL, FLAG(style.terminal)},
    {"color", 0, NULL, NULL, FLAG(style.color)},
    {"ascii", 0, NULL, NULL, FLAG(style.ascii)},
    {"monochrome", 0, NULL, NULL, FLAG(style.monochrome)},
    {"document", 0, NULL, NULL, FLAG(style.one_document)},
    {"destination", 0, NULL, NULL, STRING(destination)},
    {"columns", 0, NULL, NULL, INTEGER(style.columns, 65535)},
    {0},
};

_Static_assert(sizeof(Format) == sizeof(int), "a choice is stored as an int");
_Static_assert(COUNT_OF(option_table) <= MOST_OPTIONS, "raise MOST_OPTIONS");

static const Option *find_option(Scope *scope, const char *name) {
    const char *names[MOST_OPTIONS];
    int count = 0;
    for (const Option *option = option_table; option->name; option++) {
        if (option->kind == OPTION_OF_PROGRAM)
            continue;
        if (strcmp(option->name, name) == 0)
            return option;
        names[count++] = option->name;
    }
    fail(scope, STATUS_BAD_INPUT, "unknown option `%s`%s", name,
         suggest_word(scope, span_of(name), names, count));
}

static int parse_choice(Scope *scope, const Option *option, const char *value) {
    for (int i = 0; i < option->most; i++)
        if (strcmp(option->words[i], value) == 0)
            return i;
    fail(scope, STATUS_BAD_INPUT, "--%s cannot be `%s`%s", option->name, value,
         suggest_word(scope, span_of(value), option->words, option->most));
}

static unsigned parse_set(Scope *scope, const Option *option, const char *value) {
    unsigned set = 0;
    for (const char *word = value;; word += strcspn(word, ",") + 1) {
        const Span own = {word, (int)strcspn(word, ",")};
        set |= 1U << parse_choice(scope, option, span_string(scope, span_trim(own))) >> 1;
        if (!word[own.length])
            return set;
    }
}

static int parse_integer(Scope *scope, const Option *option, const char *value) {
    long long number;
    if (!span_integer(span_of(value), &number) || number < 1 || number > option->most)
        fail(scope, STATUS_BAD_INPUT, "--%s takes a whole number from 1 to %d, not `%s`",
             option->name, option->most, value);
    return (int)number;
}

/* Not strtod(), whose decimal point depends on the caller's locale. */
static double parse_seconds(Scope *scope, const Option *option, const char *value) {
    double digits = 0, scale = 0;
    const char *next = value;
    for (; (*next >= '0' && *next <= '9') || (*next == '.' && scale == 0); next++) {
        scale = *next == '.' ? 1 : scale * 10;
        digits = *next == '.' ? digits : digits * 10 + (*next - '0');
    }
    if (*next || digits == 0 || next - value > 30)
        fail(scope, STATUS_BAD_INPUT, "--%s takes seconds above 0, such as 10 or 0.5, not `%s`",
             option->name, value);
    return scale > 0 ? digits / scale : digits;
}

void options_set(Scope *scope, Options *options, const char *name, const char *value) {
    const Option *option = find_option(scope, name);
    void *field = (char *)options + option->offset;
    switch (option->kind) {
    case OPTION_FLAG:
        *(bool *)field = value && parse_choice(scope, option, value);
        break;
    case OPTION_CHOICE:
        *(int *)field = value ? parse_choice(scope, option, value) : 0;
        break;
    case OPTION_SET:
        *(unsigned *)field = value ? parse_set(scope, option, value) : 0;
        break;
    case OPTION_INTEGER:
        *(int *)field = value ? parse_integer(scope, option, value) : 0;
        break;
    case OPTION_SECONDS:
        *(double *)field = value ? parse_seconds(scope, option, value) : 0;
        break;
    case OPTION_WORD:
        *(const char **)field = value ? option->words[parse_choice(scope, option, value)] : NULL;
        break;
    default:
        if (value && option->kind == OPTION_DIGITS &&
            (value[strspn(value, "0123456789")] || !value[strspn(value, "0")]))
            fail(scope, STATUS_BAD_INPUT, "--%s takes a whole number above 0, not `%s`", name,
                 value);
        *(const char **)field = value ? span_string(scope, span_of(value)) : NULL;
        break;
    }
}

const char *format_name(Format format) {
    return formats[format];
}

const char *difficulty_name(int difficulty) {
    return difficulties[difficulty];
}

bool list_has(const char *list, const char *word) {
    const size_t length = strcspn(word, " ");
    if (length == 0 || word[length])
        return false;
    for (const char *found = list; (found = strstr(found, word)); found += length)
        if ((found == list || found[-1] == ' ') && (found[length] == ' ' || !found[length]))
            return true;
    return false;
}
