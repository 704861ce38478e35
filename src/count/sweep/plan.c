/* Where a stage ends, and what it leaves alone. */
#include "count/sweep/stage.h"

enum { BUCKET_STATES = 1024, MOST_BUCKETS = 8192, BUCKETS_PER_RANK = 64 };

/* In bits. A stage is shorter if a rival waits for its end. */
enum { MOST_STAGE_GROWTH = 12, MOST_TURN_GROWTH = 5 };

/* Returns `weight` if the bits were resting until now. */
static int wake(Word *resting, Word bits, int weight) {
    const bool was_resting = *resting & bits;
    *resting &= ~bits;
    return was_resting ? weight : 0;
}

static int wake_slot(Word *resting, const Partition *partition, const VertexSlot *slot) {
    return wake(&resting[slot->word], partition->labels.mask << slot->shift, 2);
}

/* Returns about how many bits of the state were resting until now. */
static int wake_visit(const Walk *walk, const Visit *visit, Word *resting) {
    int woken = 0;
    FOR_EACH (const Event, event, visit->events) {
        const Register *target = &walk->registers.items[event->target];
        woken += wake(&resting[target->word], (((Word)1 << target->bits) - 1) << target->shift,
                      target->bits);
    }
    FOR_EACH (const Link, link, visit->links)
        if (link->kind != LINK_JOIN)
            woken += wake_slot(resting, link->partition, &link->first) +
                     wake_slot(resting, link->partition, &link->second);
    return woken;
}

static Word *all_that_may_rest(Scope *scope, const Sweep *sweep) {
    const Walk *walk = sweep->walk;
    Word *resting = NEW_ARRAY(scope, Word, walk->words);
    for (int i = 0; i < walk->words; i++)
        resting[i] = i == walk->by_word ? 0 : ~sweep->contours[i].lower_bits;
    FOR_EACH (const Partition *const, partition, walk->partitions) {
        const Partition *own = *partition;
        wake_slot(resting, own, &own->finished);
        for (int i = 0; i < own->summaries.words + own->rivals.words; i++)
            resting[own->labels.first_word + own->labels.words + i] = 0;
    }
    return resting;
}

/* A score is kept as its excess over the walk's least, plus 1. */
static Word least_score_at(const Sweep *sweep, int position) {
    const long long *wanted = sweep->job->least_score;
    const long long least =
        wanted ? *wanted - sweep->walk->least_score + 1 - sweep->prospects[position] : 0;
    return least > 0 ? (Word)least : 0;
}

/* The number of states so far is the guess at the size of the input. */
static int count_buckets(const Sweep *sweep) {
    const long long buckets = 1 + sweep->states / BUCKET_STATES;
    return max_int(buckets < MOST_BUCKETS ? (int)buckets : MOST_BUCKETS,
                   BUCKETS_PER_RANK * (sweep->ranks->count - 1));
}

Stage plan_stage(Scope *parent, Sweep *sweep, int first, StageKind kind) {
    const Walk *walk = sweep->walk;
    Scope *scope = scope_open(parent);
    Stage stage = {scope, first, first, .resting = all_that_may_rest(scope, sweep), .kind = kind};
    const int fifths = STAGE_SCATTERED - (int)kind; /* of the state, that it may wake */
    const int most_growth = sweep->job->interlude ? MOST_TURN_GROWTH : MOST_STAGE_GROWTH;
    bool must_go_on = false;
    for (int woken = 0;
         stage.end < walk->length &&
         (must_go_on || (5 * woken <= fifths * walk->bits && stage.growth < most_growth));
         stage.end++) {
        const Visit *visit = &walk->visits[stage.end];
        if (!has_work(visit))
            continue;
        woken += wake_visit(walk, visit, stage.resting);
        stage.growth += visit->growth;
        must_go_on = !visit->merges;
        PUSH(scope, stage.transfers,
             (Transfer){visit, step_new(scope, walk, stage.end), least_score_at(sweep, stage.end)});
    }
    for (int i = 0; i < walk->words; i++)
        stage.resting[i] &= stage.resting[i] >> sweep->contours[i].shift;
    stage.buckets = kind == STAGE_SCATTERED ? sweep->ranks->count : count_buckets(sweep);
    stage.input = NEW_ARRAY(scope, Page *, stage.buckets * sweep->workers);
    return stage;
}
