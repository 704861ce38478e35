/* The commands' rows in the table, and what their files lend each other. */
#ifndef GRIDLAW_APP_COMMANDS_COMMANDS_H
#define GRIDLAW_APP_COMMANDS_COMMANDS_H

#include "app/run/request.h"
#include "reason/explain/explain.h"

typedef void Preparation(Scope *scope, Request *request);
typedef void Execution(Scope *scope, const Request *request, Report *report);

Preparation prepare_solve, prepare_count, prepare_greedy, prepare_generate;
Execution run_solve, run_count, run_merge, run_cnf, run_decode, run_check, run_explain, run_hint;
Execution run_show, run_generate, run_greedy, run_greedy_by_rules, run_rules;
Execution run_candidates;

/* The answer, its status and, unless the format has it, its verdict in words. */
void report_verdict(Report *report, const Request *request, const Answer *answer);

/* Grades a unique answer that has no grade yet, if a booklet is to show it. */
void grade_for_booklet(Scope *scope, const Request *request, Answer *answer);

/* Makes the folder of --proof, and removes an earlier run's proofs from it. */
void prepare_proofs(Scope *scope, const Options *options);

/* Writes the formula and the proof of the answer's verdict, or says why there is none. */
void write_proof(Scope *outer, const Request *request, Report *report, const Answer *answer);

#endif
