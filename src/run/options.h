/* The options that gridlaw_set_option() sets. */
#ifndef GRIDLAW_RUN_OPTIONS_H
#define GRIDLAW_RUN_OPTIONS_H

#include "base/scope.h"
#include "encode/methods.h"
#include "write/style.h"

/* Zero or null is "not given". A choice is the index of its word in options.c. */
typedef struct {
    int format;
    bool terminal, color, ascii, verbose;
    const char *title;
    const char *input;
    const char *rows;
    double timeout;
    long long memory, jobs;
    bool first, all, unique;
    int amo, cardinality;
    const char *solver;
    const char *proof;
    const char *engine, *limit, *shard;
    const char *seed;
    long long number;
    int difficulty;
} Options;

/* Strings are copied into `scope`. A null value restores the default. */
void options_set(Scope *scope, Options *options, const char *name, const char *value);

Style options_style(const Options *options);
Methods options_methods(const Options *options);

/* As --format and --difficulty take them. */
const char *format_name(Format format);
const char *difficulty_name(int difficulty);

#endif
