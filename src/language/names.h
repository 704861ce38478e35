/* The names that rules declare. */
#ifndef GRIDLAW_LANGUAGE_NAMES_H
#define GRIDLAW_LANGUAGE_NAMES_H

#include "base/interner.h"
#include "language/rules.h"

typedef enum { NAME_PARAMETER, NAME_SYMBOL, NAME_CLUE, NAME_LET, NAME_KINDS } NameKind;

/* Only a parameter and a symbol can share a name. */
typedef struct {
    const Statement *statements[NAME_KINDS]; /* null for each thing that it is not */
    int indices[NAME_KINDS];                 /* among the rules' things of that kind */
} Declared;

typedef struct {
    Interner spellings;
    VECTOR(Declared) declared; /* by spelling */
} Names;

/* Fails if a clue or a `let` shares its name. */
Names collect_names(Scope *scope, const Rules *rules);

/* With no statements, if nothing has that name. */
Declared find_name(Names *names, const char *name);

/* Fails, and says what has the name already. */
_Noreturn void fail_name_taken(Scope *scope, Position position, const char *name,
                               const Statement *owner);

/* The parameters, then `width` and `height`. */
Words names_of_numbers(Scope *scope, const Rules *rules);

#endif
