#include "count/count.h"

#include "base/random.h"
#include "count/sweep/step.h"
#include "count/sweep/walk.h"

#include <math.h>

enum { MOST_SAMPLES = 1024, WORK = 2000000, QUICK_STEPS = 30000 };

static bool can_walk(const Problem *problem) {
    return !formula_beyond(problem->formula, WALK_KINDS) && !walk_misfit(problem) &&
           !problem->impossible;
}

double estimate_states(Scope *scope, const Problem *problem) {
    Scope *scratch = scope_open(scope);
    const Walk *walk = can_walk(problem) ? narrowest_walk(scratch, problem) : NULL;
    const double states = walk ? states_met(walk) : INFINITY;
    scope_close(scratch);
    return states;
}

typedef struct {
    int words, room, count;
    Word *keys;
} Sample;

/* Reservoir sampling. Returns how many states were reached. */
static int sample_step(const Step *step, const Sample *from, Sample *to, Random *random) {
    const int words = from->words;
    Word *key = to->keys + to->room * words;
    int reached = 0;
    for (int i = 0; i < from->count; i++)
        FOR_EACH (const Move, move, *step) {
            if (!apply_move(move, from->keys + i * words, key, words))
                continue;
            const int place = ++reached <= to->room ? reached - 1 : random_below(random, reached);
            if (place < to->room)
                copy_words(to->keys + place * words, key, words);
        }
    to->count = min_int(reached, to->room);
    return reached;
}

/* A sweep that keeps only a random sample of its states. Each stands for the same number of ways,
 * which grows by the ratio of states reached to states kept. So it is right on average. */
static double sample_walk(Scope *scope, const Walk *walk) {
    const int words = walk->words, symbols = max_int(2, walk->problem->model->symbols.count);
    const int room = min_int(MOST_SAMPLES, WORK / walk->length / symbols / words);
    Sample samples[2];
    for (int i = 0; i < 2; i++)
        samples[i] = (Sample){words, room, room > 0, NEW_ARRAY(scope, Word, (room + 1) * words)};
    Random random = {0};
    double ways = 1;
    for (int position = 0; position < walk->length; position++) {
        check_stop(scope);
        Scope *scratch = scope_open(scope);
        const Step step = step_new(scratch, walk, position);
        Sample *next = &samples[(position + 1) % 2];
        const int reached = sample_step(&step, &samples[position % 2], next, &random);
        scope_close(scratch);
        if (reached == 0)
            return 0;
        ways = ways * reached / next->count;
    }
    return ways * samples[walk->length % 2].count;
}

/* A sample needs no narrow state, so any order will do that closes constraints early. */
double estimate_solutions(Scope *scope, const Problem *problem, bool is_quick) {
    const Route route = {problem->model->width > problem->model->height ? BY_COLUMNS : BY_ROWS,
                         NULL, problem->question.images, is_quick ? QUICK_STEPS : 0};
    Scope *scratch = scope_open(scope);
    const Walk *walk = can_walk(problem) ? walk_new(scratch, problem, route) : NULL;
    const double solutions = walk ? sample_walk(scratch, walk) : 0;
    scope_close(scratch);
    return solutions;
}
