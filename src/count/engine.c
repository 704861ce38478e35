#include "count/engine.h"

const char *engine_misfit(const Engine *engine, const Problem *problem) {
    return engine->misfit ? engine->misfit(problem) : NULL;
}

void job_give_up(Scope *scope, Job *job) {
    atomic_store(&job->gave_up, true);
    fail(scope, STATUS_STOPPED, "out of effort");
}

void job_spend(Scope *scope, Job *job, long long steps) {
    check_stop(scope);
    const long long allowed = job->allowance.steps;
    if (allowed > 0 && atomic_fetch_add(&job->spent, steps) + steps > allowed)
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
    const bool is_final = job->allowance.steps == 0;
    report_progress(job->scope, is_final ? job->done : 0, is_final ? 1 : 0);
    pthread_mutex_unlock(&job->lock);
}
