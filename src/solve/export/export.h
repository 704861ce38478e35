/* A puzzle as a file for another solver, which carries its own rules. The comments are a stored
 * format, which docs/export.md describes. */
#ifndef GRIDLAW_SOLVE_EXPORT_EXPORT_H
#define GRIDLAW_SOLVE_EXPORT_EXPORT_H

#include "language/ground/ground.h"
#include "model/answer.h"
#include "solve/encode/encode.h"
#include "solve/sat/inequalities.h"
#include "solve/sat/reply.h"

#include <stdio.h>

/* The newest. A file states 2 unless it needs what 3 added. */
enum { EXPORT_VERSION = 3 };

/* Clauses cannot say "the best", so they compare an objective with a number. */
typedef struct {
    enum { VALUE_IS_ANY, VALUE_IS, VALUE_BEATS } relation;
    long long value;
} ValueBound;

/* The model itself if it has no open objective. */
const Model *model_within(Scope *scope, const Model *model, ValueBound bound);

/* It is true when the site holds the symbol. */
typedef struct {
    int site, symbol;
} SiteVariable;

typedef VECTOR(SiteVariable) SiteVariables;

/* What variables 1, 2, 3... stand for. */
SiteVariables site_variables(Scope *scope, const Model *model);

typedef enum { EXPORT_CNF, EXPORT_OPB, EXPORT_WCNF, EXPORT_WCNF_2022 } ExportFormat;

typedef struct {
    Encoding *encoding;
    ValueBound bound;
    ExportFormat format;
    bool has_cost; /* the solver is to minimise this: the objective, negated if that is maximised */
    WeightedSum cost;
    Ints cubes; /* each ends in 0; with any, EXPORT_CNF is written as iCNF */
    bool is_for_proof;
} Export;

/* It needs no cuts, and has variables for every site. */
Export export_new(Scope *scope, const Model *model, ValueBound bound, Methods methods);

/* In a format other than EXPORT_CNF, an objective with no bound is left to the solver. */
Export export_in_format(Scope *scope, const Model *model, ValueBound bound, Methods methods,
                        ExportFormat format);

void export_write(const Rules *rules, const Export *export, Sink sink);

/* ---- import.c: reads an export back, whichever release wrote it ---- */

typedef struct {
    const Model *model;
    const Cnf *cnf;
    bool is_dimacs;         /* of any other format, `cnf` has just the variables */
    bool has_cost;          /* the objective was left to the solver */
    long long cost_at_zero; /* a solver's cost, were the value 0; it falls as the value improves */
    SiteVariables meanings; /* by variable, from 1; NO_SITE for one that the comments pass over */
} Import;

/* Allocates in the source's scope. */
Import import_read(Source *source);

/* The checked grid of a satisfying reply. */
const int *import_decode(Scope *scope, const Import *import, const Reply *reply,
                         const char *author);

/* ---- refute.c: a formula that says "there is a solution, or another one", and a proof that it is
 * false ---- */

/* The export and, if the answer has a grid, one more clause that excludes it. With an objective,
 * which must still be open in `model`, it also says that the value is as good or better; or only
 * that it is better, if several grids tie. */
Export export_denial(Scope *scope, const Model *model, const Answer *answer, Methods methods);

/* Writes a DRAT proof that ends with the empty clause. `file` must be an empty regular file, open
 * for reading and writing; `name` is for messages. Fails if the formula is satisfiable. */
void write_refutation(const Cnf *cnf, FILE *file, const char *name);

#endif
