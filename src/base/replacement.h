/* A file that goes by another name until it is whole, so that a failure spoils no older one.
 * Each function returns false with errno set if it fails. */
#ifndef GRIDLAW_BASE_REPLACEMENT_H
#define GRIDLAW_BASE_REPLACEMENT_H

#include <limits.h>
#include <stdbool.h>

typedef struct {
    int descriptor; /* for reading and writing; the caller closes it */
    char target[PATH_MAX], draft[PATH_MAX + 32];
} Replacement;

/* A symbolic link is followed, not replaced. An older file hands down its permissions. */
bool replacement_begin(Replacement *file, const char *path);

/* Gives the draft the target's name, or else removes it. */
bool replacement_commit(Replacement *file);

#endif
