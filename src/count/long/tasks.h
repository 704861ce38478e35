/* A count that is a sum over numbered tasks, which are dealt out to shards, ranks and threads. */
#ifndef GRIDLAW_COUNT_LONG_TASKS_H
#define GRIDLAW_COUNT_LONG_TASKS_H

#include "count/engine.h"

/* What one task adds. Its scope closes after the task. */
typedef struct {
    Scope *scope;
    mpz_ptr count;
    Frequencies frequencies;
} Subtotal;

/* As a LoopBody. It may add to the job itself only if that has a limit. */
typedef void Task(Scope *worker_scope, void *data, int worker, long long task, Subtotal *subtotal);

typedef struct {
    long long count; /* in all the shards; they and `job->split` depend on the problem alone */
    Task *run;
    void *data;
    bool may_subtract; /* so that reaching the limit proves nothing */
    bool in_turn;      /* each has all the jobs */
} Tasks;

void run_tasks(Scope *scope, Job *job, Tasks tasks);

#endif
