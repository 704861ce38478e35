/* A job in a long run: what it has found so far, and the work that it has left. */
#ifndef GRIDLAW_COUNT_LONG_BACKLOG_H
#define GRIDLAW_COUNT_LONG_BACKLOG_H

#include "count/engine.h"
#include "count/long/checkpoint.h"

/* Null unless the job is in a long run. `layout` hashes the choices that its work depends on. */
Checkpoint *job_checkpoint(Scope *scope, const Job *job, uint64_t layout, Packer *pack, void *data);

/* A rank is a shard of the job's shard. */
static inline Shard job_share_of_work(const Job *job) {
    const Ranks *ranks = job->run ? job->run->ranks : &lone_rank;
    return (Shard){job->shard.index + job->shard.count * ranks->index,
                   job->shard.count * ranks->count};
}

/* The findings of two parts add up, but that a better score wins. */
void pack_findings(Parcel *parcel, const Job *job);
void add_findings(Parcel *parcel, Job *job);

/* At the end of a job, gives every rank what all have found. */
void pool_findings(Scope *scope, Job *job);

/* Items of work that need nothing from each other. In a parcel, each is its length and its words.
 */
typedef struct {
    Job *job;
    Checkpoint *checkpoint;                  /* null unless there is a folder for it */
    void (*pack)(Parcel *items, void *data); /* those that this rank has left */
    void *data;
    Parcel *resumed; /* this rank's share of those that were saved; null for a fresh start */
} Backlog;

/* What the saved items had found goes into the job. */
Backlog *backlog_open(Scope *scope, Job *job, uint64_t layout, void (*pack)(Parcel *, void *),
                      void *data);

/* Ranks must save once together, as soon as each has its share. From then on they save alone, and
 * last of all when they have finished, since the others may take long. */
void backlog_begin(Scope *scope, Backlog *backlog);
void backlog_end(Scope *scope, Backlog *backlog);

#endif
