/* A shard's result as one line of text. People store these, so version 1 must always be read:
 *
 *     gridlaw-shard 1 part=3/8 engine=sweep problem=HEX split=HEX sum=-42 check=HEX
 *
 * `check` is a hash of everything before " check=". */
#ifndef GRIDLAW_COUNT_SHARD_RECORD_H
#define GRIDLAW_COUNT_SHARD_RECORD_H

#include "count/engine.h"

enum { MAX_SHARDS = 1000000 };

typedef struct {
    Shard shard;
    const char *engine;
    uint64_t problem, split;
    const char *sum;   /* in decimal */
    Position position; /* where it was read */
} Record;

/* From "I/N", with I from 1. */
bool shard_read(Span text, Shard *shard);

/* With its newline. */
Span record_line(Scope *scope, const Record *record);

typedef VECTOR(Record) Records;

/* Appends a file's records, of which there must be at least one. Blank lines are passed over. */
void records_read(Scope *scope, Records *records, const char *file, Span text);

/* Bad input, with the culprit's name, unless they are each shard of one count exactly once. */
mpz_srcptr records_total(Scope *scope, const Records *records);

#endif
