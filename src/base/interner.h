/* Numbers byte strings in the order of their arrival, so that equal things are made once. */
#ifndef GRIDLAW_BASE_INTERNER_H
#define GRIDLAW_BASE_INTERNER_H

#include "base/table.h"
#include "base/text.h"
#include "base/vector.h"

typedef struct {
    Table table;
    VECTOR(Span) keys; /* copies, aligned for any type */
} Interner;

Interner interner_new(Scope *scope);

/* A new key gets the next number, which is how many there were before. */
int intern(Interner *interner, const void *key, size_t size);

#endif
