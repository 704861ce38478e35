#include "count/estimate.h"

#include "base/random.h"
#include "count/sweep/step.h"

enum { NARROW_BITS = 56, MOST_SAMPLES = 2048, WORK = 10000000 };

static bool gives_only_whole_lines(const Side *side) {
    for (int line = 0; line < side->lines.count; line++)
        if (given_count(side, line) % side->lines.length != 0)
            return false;
    return true;
}

bool has_clues(const Problem *problem) {
    return problem->model->puzzle->regions ||
           !(gives_only_whole_lines(&problem->rows) || gives_only_whole_lines(&problem->columns));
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

/* A sweep that keeps only a random sample of its states, and ignores `distinct`. Each state stands
 * for the same number of ways, which grows by the ratio of states reached to states kept. The
 * result is often far too low. But it is right on average, so it is seldom far too high. */
static double estimate_solutions(Scope *scope, const Frontier *frontier) {
    const int words = frontier->words;
    const int room =
        min_int(MOST_SAMPLES, WORK / frontier->length / frontier->domains->symbol_count / words);
    Sample samples[2];
    for (int i = 0; i < 2; i++)
        samples[i] = (Sample){words, room, room > 0, NEW_ARRAY(scope, Word, (room + 1) * words)};
    Random random = {0};
    double ways = 1;
    for (int position = 0; position < frontier->length; position++) {
        check_stop(scope);
        Scope *scratch = scope_open(scope);
        const Step step = step_new(scratch, frontier, position);
        Sample *next = &samples[(position + 1) % 2];
        const int reached = sample_step(&step, &samples[position % 2], next, &random);
        scope_close(scratch);
        if (reached == 0)
            return 0;
        ways = ways * reached / next->count;
    }
    return ways * samples[frontier->length % 2].count;
}

CountEstimate estimate_count(Scope *scope, const Problem *problem) {
    Scope *scratch = scope_open(scope);
    CountEstimate estimate = {.is_narrow = true};
    if (!problem->impossible) {
        const Frontier *frontier = frontier_new(scratch, problem);
        estimate.is_narrow = frontier->bits <= NARROW_BITS;
        estimate.is_crowded = estimate_solutions(scratch, frontier) > MOST_LISTED;
    }
    scope_close(scratch);
    return estimate;
}
