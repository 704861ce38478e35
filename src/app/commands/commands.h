/* The commands' rows in the table, and what their files lend each other. */
#ifndef GRIDLAW_APP_COMMANDS_COMMANDS_H
#define GRIDLAW_APP_COMMANDS_COMMANDS_H

#include "app/run/request.h"
#include "count/strip/series.h"
#include "reason/explain/explain.h"

typedef void Preparation(Scope *scope, Request *request);
typedef void Execution(Scope *scope, const Request *request, Report *report);

Preparation prepare_solve, prepare_count, prepare_greedy;
Execution run_solve, run_count, run_merge, run_cnf, run_decode, run_check, run_explain, run_hint;
Execution run_show, run_generate, run_greedy, run_greedy_by_rules, run_rules;
Execution run_candidates;

/* The answer, its status and, unless the format has it, its verdict in words. */
void report_verdict(Report *report, const Request *request, const Answer *answer);

/* Grades a unique answer that has no grade yet, if a booklet is to show it. */
void grade_for_booklet(Scope *scope, const Request *request, Answer *answer);

/* The grid of a solution that was read. It need not spell out what the puzzle leaves no choice in:
 * its holes, the edges that they take away, and cells where the rules have no symbols. */
int *claimed_grid(Scope *scope, const Model *outline, const Puzzle *filled);

/* The grid of --answer, and the model of all else that its file holds; or of `puzzle`, unless that
 * is null. Where the rules want regions and there are none, the model has no constraints. */
Answer read_wished_answer(Scope *scope, const Request *request, Report *report,
                          const Puzzle *puzzle);

/* The series that the request's term may be part of; or null. */
Preparation prepare_strips;
Series *series_of(const Request *request);

typedef struct {
    const char *name;
    long long first;
    Bigs terms;
    long long order, irregular; /* after so many terms some recurrence has that order; or -1 */
} Sequence;

void report_recurrence(Scope *scope, const Request *request, Report *report,
                       const Sequence *sequence);

/* Makes the folder of --proof, and removes an earlier run's proofs from it. */
void prepare_proofs(Scope *scope, const Options *options);

/* Writes the formula and the proof of the answer's verdict, or says why there is none. */
void write_proof(Scope *outer, const Request *request, Report *report, const Answer *answer);

/* For a choice that could depend on the machine. */
bool holds_on_all_ranks(Scope *scope, const Request *request, bool holds);

void prepare_long_count(Scope *scope, Request *request);

/* Null for a plain count. The first call opens the folder of checkpoints. */
const struct LongRun *long_run_for(Scope *scope, const Request *request, Report *report,
                                   const Model *model);

#endif
