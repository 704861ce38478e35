/* The files of `solve --proof DIR`. */
#ifndef GRIDLAW_APP_COMMANDS_PROOF_H
#define GRIDLAW_APP_COMMANDS_PROOF_H

#include "app/run/report.h"

/* Once for a command: refuses options that leave nothing to prove, makes the folder, and removes
 * an earlier run's proofs from it. Does nothing without --proof. */
void prepare_proofs(Scope *scope, const Request *request);

/* Writes the formula and the proof of the answer's verdict, or says why there is none. */
void write_proof(Scope *outer, const Request *request, Report *report, const Answer *answer);

#endif
