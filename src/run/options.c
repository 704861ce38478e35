#include "run/options.h"

#include "base/position.h"

#include <string.h>

typedef enum {
    OPTION_FLAG,
    OPTION_CHOICE,
    OPTION_INTEGER,
    OPTION_SECONDS,
    OPTION_STRING
} OptionKind;

typedef struct {
    const char *name;
    OptionKind kind;
    size_t offset;
    const char *const *words; /* of a choice, in the order of its enum; the first is the default */
    long long most;           /* of an integer, or the number of words */
} Option;

static const char *const formats[FORMAT_COUNT] = {"auto",   "line",  "letters", "grid",
                                                  "pretty", "json",  "svg",     "url",
                                                  "bits",   "cells", "puzzle",  "png"};
static const char *const amo_methods[] = {"auto", "pairwise", "sequential", "commander"};
static const char *const cardinality_methods[] = {"auto", "sequential", "totalizer"};
static const char *const difficulties[] = {"any", "easy", "medium", "hard"};
static const char *const truths[] = {"no", "yes"};

#define FLAG(name)                                                                                 \
    { #name, OPTION_FLAG, offsetof(Options, name), truths, COUNT_OF(truths) }
#define CHOICE(name, words)                                                                        \
    { #name, OPTION_CHOICE, offsetof(Options, name), words, COUNT_OF(words) }
#define INTEGER(name, most)                                                                        \
    { #name, OPTION_INTEGER, offsetof(Options, name), NULL, most }
#define SECONDS(name)                                                                              \
    { #name, OPTION_SECONDS, offsetof(Options, name), NULL, 0 }
#define STRING(name)                                                                               \
    { #name, OPTION_STRING, offsetof(Options, name), NULL, 0 }

static const Option table[] = {
    CHOICE(format, formats),
    FLAG(terminal),
    FLAG(color),
    FLAG(ascii),
    FLAG(verbose),
    STRING(title),
    STRING(input),
    STRING(rows),
    SECONDS(timeout),
    INTEGER(memory, 1LL << 30),
    INTEGER(jobs, 1024),
    FLAG(first),
    FLAG(all),
    FLAG(unique),
    CHOICE(amo, amo_methods),
    CHOICE(cardinality, cardinality_methods),
    STRING(solver),
    STRING(proof),
    STRING(engine),
    STRING(limit),
    STRING(shard),
    STRING(seed),
    INTEGER(number, 1000000000),
    CHOICE(difficulty, difficulties),
};

static const Option *find_option(Scope *scope, const char *name) {
    const char *names[COUNT_OF(table)];
    for (int i = 0; i < COUNT_OF(table); i++) {
        if (strcmp(table[i].name, name) == 0)
            return &table[i];
        names[i] = table[i].name;
    }
    fail(scope, STATUS_BAD_INPUT, "unknown option `%s`%s", name,
         suggest_word(scope, span_of(name), names, COUNT_OF(names)));
}

static int parse_choice(Scope *scope, const Option *option, const char *value) {
    for (int i = 0; i < option->most; i++)
        if (strcmp(option->words[i], value) == 0)
            return i;
    fail(scope, STATUS_BAD_INPUT, "--%s cannot be `%s`%s", option->name, value,
         suggest_word(scope, span_of(value), option->words, (int)option->most));
}

static long long parse_integer(Scope *scope, const Option *option, const char *value) {
    long long number;
    if (!span_integer(span_of(value), &number) || number < 1 || number > option->most)
        fail(scope, STATUS_BAD_INPUT, "--%s takes a whole number from 1 to %lld, not `%s`",
             option->name, option->most, value);
    return number;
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
    case OPTION_INTEGER:
        *(long long *)field = value ? parse_integer(scope, option, value) : 0;
        break;
    case OPTION_SECONDS:
        *(double *)field = value ? parse_seconds(scope, option, value) : 0;
        break;
    case OPTION_STRING:
        *(const char **)field = value ? span_string(scope, span_of(value)) : NULL;
        break;
    }
}

Style options_style(const Options *options) {
    return (Style){.format = (Format)options->format,
                   .terminal = options->terminal,
                   .color = options->color,
                   .ascii = options->ascii,
                   .title = options->title};
}

Methods options_methods(const Options *options) {
    return (Methods){(AmoMethod)options->amo, (CardinalityMethod)options->cardinality};
}

const char *format_name(Format format) {
    return formats[format];
}

const char *difficulty_name(int difficulty) {
    return difficulties[difficulty];
}
