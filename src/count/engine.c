#include "count/engine.h"

#include "base/workers.h"
#include "count/long/backlog.h"

const char *engine_misfit(const Engine *engine, const Problem *problem) {
    const unsigned missing = problem->needs & ~engine->takes;
    if (missing & NEEDS_DISTINCT)
        return "its state cannot remember whole lines, as `distinct` needs";
    if (missing & NEEDS_EDGES)
        return "it does not take lines";
    if (missing)
        return "it does not take every kind of constraint that the rules have";
    return engine->misfit ? engine->misfit(problem) : NULL;
}

void job_run(Scope *scope, void *data) {
    Job *job = data;
    job->scope = scope;
    job->shard.count = max_int(1, job->shard.count);
    job->count = big_new(scope);
    job->lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    if (!job->problem->impossible)
        job->engine->count(scope, job);
    if (job->run)
        pool_findings(scope, job);
}

bool job_try(Scope *scope, Job *job) {
    Failure failure;
    if (engine_misfit(job->engine, job->problem))
        return false;
    if (attempt(scope, job_run, job, &failure))
        return true;
    if (failure.status == STATUS_INTERNAL)
        fail_with(scope, &failure);
    check_stop(scope);
    return false;
}

void job_give_up(Scope *scope, Job *job) {
    atomic_store(&job->gave_up, true);
    fail(scope, STATUS_STOPPED, "out of effort");
}

void job_spend(Scope *scope, Job *job, long long steps) {
    check_stop(scope);
    const long long allowed = job->allowance;
    if (atomic_fetch_add(&job->spent, steps) + steps > allowed && allowed > 0)
        job_give_up(scope, job);
}

void job_share(Scope *scope, Job *job, ScopeWork *work, void *data) {
    Failure failure;
    pthread_mutex_lock(&job->lock);
    const bool done = attempt(job->scope, work, data, &failure);
    pthread_mutex_unlock(&job->lock);
    if (!done)
        fail_with(scope, &failure);
}

bool job_add(Job *job, mpz_srcptr part) {
    pthread_mutex_lock(&job->lock);
    mpz_add(job->count, job->count, part);
    const bool enough = job->limit && mpz_cmp(job->count, job->limit) >= 0;
    pthread_mutex_unlock(&job->lock);
    return enough;
}

/* Under the lock, so that the bar never goes back. A try that may be given up has no estimate. */
void job_advance(Job *job, double fraction) {
    pthread_mutex_lock(&job->lock);
    job->done += fraction;
    if (job->racer && job->engine == &sweep_engine)
        racer_progress(job->racer, job->done);
    const bool is_final = job->allowance == 0 && !job->interlude;
    report_progress(job->scope, is_final ? job->done : 0, is_final ? 1 : 0);
    pthread_mutex_unlock(&job->lock);
}
