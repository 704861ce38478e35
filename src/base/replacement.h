/* A file that goes by another name until it is whole, so that a failure spoils no older one.
 * Each function returns false with errno set if it fails. */
#ifndef GRIDLAW_BASE_REPLACEMENT_H
#define GRIDLAW_BASE_REPLACEMENT_H

#include <limits.h>
#include <stdbool.h>
#include <sys/stat.h>

typedef struct {
    int descriptor; /* for reading and writing; the caller closes it */
    char target[PATH_MAX], draft[PATH_MAX + 32];
} Replacement;

static inline bool is_same_inode(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* If the path is a symbolic link, changes it to what the link names. */
bool follow_link(char path[PATH_MAX]);

/* A link is followed, even a dangling one. An older file hands down its permissions. */
bool replacement_begin(Replacement *file, const char *path);

/* Gives the draft the target's name, or else removes it. */
bool replacement_commit(Replacement *file);

#endif
