/* Where the rows that are left treat several symbols alike, multisets that differ only by renaming
 * those symbols have as many completions. Folding moves their counts onto one of them. */
#ifndef GRIDLAW_COUNT_SYMMETRY_FOLDING_H
#define GRIDLAW_COUNT_SYMMETRY_FOLDING_H

#include "count/symmetry/packing.h"

typedef struct Folder Folder;

/* For one thread. Null if the node has no symbols alike. */
Folder *folder_new(Scope *scope, Job *job, const Needs *needs, int node, const Packing *packing);

/* Whether it has three symbols or more, so that a table may shrink to a small part of itself. */
bool folds_many(const Folder *folder);

/* Adds each entry of `from` to `to`, under the key that stands for it. */
void fold_entries(Folder *folder, const Table *from, Table *to);

#endif
