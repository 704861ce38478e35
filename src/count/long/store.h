/* The folder of --checkpoint. Each file in it is a line of text, which names the format, the
 * version and the command, and then blocks of words. A block starts with a word that has its length
 * and the CRC-32 of the file's name and all of it so far. An empty one is the end. */
#ifndef GRIDLAW_COUNT_LONG_STORE_H
#define GRIDLAW_COUNT_LONG_STORE_H

#include "base/ranks.h"

typedef struct {
    const char *folder;
    const char *version; /* of gridlaw; another may number its states otherwise */
    uint64_t command;    /* a fingerprint of what was asked */
} Store;

/* Makes the folder if need be, and holds it until the scope closes. Refuses it, with nothing
 * changed, if a file is damaged or another command's. */
void store_open(Scope *scope, const Store *store, const Ranks *ranks);

typedef struct Draft Draft;
typedef void Packer(Draft *draft, void *data);

/* It closes when the draft is written. */
Scope *draft_scope(const Draft *draft);

/* A block, of fewer than 2^30 words. None add nothing. */
void draft_add(Draft *draft, const Word *words, size_t count);

/* Writes a file to the disk under another name. False, with nothing left of it, on any failure. */
bool store_draft(Scope *scope, const Store *store, const char *name, Packer *pack, void *data,
                 Failure *failure);

/* Lets the draft take the place of the file, or else removes it. */
bool store_commit(Scope *scope, const Store *store, const char *name, bool is_wanted,
                  Failure *failure);

typedef struct Stored Stored;

/* Null if there is no such file and none is needed. */
Stored *store_read(Scope *scope, const Store *store, const char *name, bool is_needed);

/* It lasts until the next one is read. Null at the end. */
Parcel *next_block(Stored *stored);

/* The same, where the file must go on. */
Parcel *require_block(Stored *stored);

void store_remove(Scope *scope, const Store *store, const char *name);

/* All whose names start so, with any drafts. */
void store_remove_all(Scope *scope, const Store *store, const char *prefix);
bool store_has_any(Scope *scope, const Store *store, const char *prefix);

#endif
