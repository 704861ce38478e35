/* Adds up the records of a count that was split. */
#ifndef GRIDLAW_COUNT_SHARD_MERGE_H
#define GRIDLAW_COUNT_SHARD_MERGE_H

#include "count/shard_record.h"

typedef VECTOR(Record) Records;

/* Appends a file's records, of which there must be at least one. Blank lines are passed over. */
void records_read(Scope *scope, Records *records, const char *file, Span text);

/* Bad input, with the culprit's name, unless they are each shard of one count exactly once. */
mpz_srcptr records_total(Scope *scope, const Records *records);

#endif
