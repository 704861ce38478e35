/* A puzzle as a DIMACS file that carries its own rules, and the way back. The comments are a stored
 * format, which docs/clauses.md describes. */
#ifndef GRIDLAW_EXPORT_EXPORT_H
#define GRIDLAW_EXPORT_EXPORT_H

#include "base/source.h"
#include "encode/encode.h"
#include "ground/ground.h"
#include "model/answer.h"
#include "sat/dimacs.h"
#include "sat/reply.h"

enum { EXPORT_VERSION = 1 };

/* One satisfying assignment for each solution, and a variable for every cell. */
Encoding *encode_for_export(Scope *scope, const Model *model, Methods methods);

void export_write(const Rules *rules, const Encoding *encoding, Sink sink);

typedef struct {
    const Model *model;
    const Cnf *cnf;
    int *variables; /* for each cell and symbol; 0 where the file names none */
} Export;

/* Allocates in the source's scope. */
Export export_read(Source *source);

/* The checked grid of a satisfying reply. */
const int *export_decode(Scope *scope, const Export *export, const Reply *reply,
                         const char *author);

#endif
