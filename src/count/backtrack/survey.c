/* Knuth's estimate of a search tree, with a sample at each depth in place of one random path. Every
 * state kept stands for the same number, which grows by the ratio of states reached to states kept.
 * It is right on average, but for splitting into parts, which it ignores. */
#include "count/backtrack/backtrack.h"

#include <string.h>

/* After so many touches, one path goes on alone. */
enum { MOST_SAMPLES = 32, MOST_TOUCHES = 2000000 };

/* A shorter search would not pay for the proof. */
static const double STEPS_WORTH_SYMMETRY = 5e6;

typedef struct {
    Word *states; /* the last is scratch */
    int room, reached;
} Sample;

static Word *sample_state(const Searcher *searcher, const Sample *sample, int index) {
    return sample->states + (size_t)index * (size_t)searcher->tables->words;
}

/* Reservoir sampling. True if the state is a solution. */
static bool sample_children(Searcher *searcher, Word *state, Sample *next, Random *random) {
    const size_t bytes = (size_t)searcher->tables->words * sizeof *state;
    Word *child = sample_state(searcher, next, MOST_SAMPLES);
    int ways[MOST_WAYS];
    const int count = choose(searcher, state, searcher->tables->of_sites, ways);
    for (int i = 0; i < count && (i == 0 || assume(searcher, state, opposite(ways[i - 1]))); i++) {
        memcpy(child, state, bytes);
        if (!assume(searcher, child, ways[i]))
            continue;
        const int place =
            ++next->reached <= next->room ? next->reached - 1 : random_below(random, next->reached);
        if (place < next->room)
            memcpy(sample_state(searcher, next, place), child, bytes);
    }
    return count == 0;
}

static void sample_tree(Scope *scope, Survey *survey) {
    const int words = survey->tables->words;
    Searcher *searcher = searcher_new(scope, survey->tables, NULL);
    const Word *first = first_state(searcher);
    Sample now = {NEW_ARRAY(scope, Word, (MOST_SAMPLES + 1) * words), 1, first != NULL};
    Word *spare = NEW_ARRAY(scope, Word, (MOST_SAMPLES + 1) * words);
    if (first)
        memcpy(now.states, first, (size_t)words * sizeof *first);
    Random random = {0};
    for (double weight = 1; now.reached > 0 && survey->steps < HOPELESS_STEPS;) {
        check_stop(scope);
        const long long before = searcher->touches;
        const int kept = min_int(now.reached, now.room);
        Sample next = {spare, before < MOST_TOUCHES ? MOST_SAMPLES : 1, 0};
        weight *= (double)now.reached / kept;
        for (int i = 0; i < kept; i++)
            if (sample_children(searcher, sample_state(searcher, &now, i), &next, &random))
                survey->solutions += weight;
        survey->steps += weight * (double)(searcher->touches - before) / TOUCHES_PER_STEP;
        spare = now.states;
        now = next;
    }
}

Survey *survey_new(Scope *scope, const Problem *problem) {
    Survey *survey = NEW(scope, Survey);
    survey->tables = tables_new(scope, problem);
    Scope *scratch = scope_open(scope);
    sample_tree(scratch, survey);
    scope_close(scratch);
    return survey;
}

/* Symmetric choices are made early, and what they rule out shows late. So it gains less than its
 * order. */
void survey_symmetry(Scope *scope, Survey *survey) {
    const Problem *problem = survey->tables->problem;
    if (survey->steps < STEPS_WORTH_SYMMETRY || survey->steps >= HOPELESS_STEPS ||
        has_clues(problem))
        return;
    survey->motions = proved_turns(scope, problem->model, problem->question.by);
    survey->steps /= 1 + survey->motions.count * 0.75;
}
