/* Shared libraries that few runs need, and that would slow the start of all. */
#ifndef GRIDLAW_BASE_ON_DEMAND_H
#define GRIDLAW_BASE_ON_DEMAND_H

#include "base/scope.h"

typedef struct {
    Scope *scope;
    const char *need; /* the message if it is missing, such as "XML needs the library Expat" */
    void *handle;
} SharedLibrary;

/* It stays in memory until the process ends. */
SharedLibrary load_library(Scope *scope, const char *file, const char *need);
void *find_function(SharedLibrary library, const char *name);

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a declared name
#define FIND_FUNCTION(library, pointer, name) (*(void **)&(pointer) = find_function(library, #name))
#define LOCAL_FUNCTION(library, name)                                                              \
    __typeof__(name) *name##_loaded;                                                               \
    FIND_FUNCTION(library, name##_loaded, name)
// NOLINTEND(bugprone-macro-parentheses)

#endif
