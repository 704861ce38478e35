/* The engine cuts the search into cubes, whose list depends on the model alone.
 *
 * While the choices so far are the same under a group of motions that keep the rules, it decides a
 * whole orbit of places at once. The group permutes the ways to fill the orbit, and ways that it
 * maps to each other have as many completions. So only the least of them is kept, with their number
 * as a weight, and with the motions that leave it as it is. */
#include "count/backtrack/backtrack.h"

#include "count/long/tasks.h"

#include <math.h>
#include <string.h>

enum { MOST_VARIABLES = 1 << 17, MOST_MOTIONS = 8 };
enum { STEPS_PER_CUBE = 20000, MOST_CUBES = 16384, MOST_CUBE_WORDS = 1 << 21 };

typedef struct {
    Word *state;
    unsigned long weight;
    unsigned motions; /* a bit for each of the survey's that keeps its solutions */
} Cube;

typedef VECTOR(Cube) Cubes;

typedef struct {
    Job *job;
    const Survey *survey;
    Searcher *searcher;
    Cubes open, cubes;
    Word *rest, *part, *largest, *focus; /* scratch */
    Searcher **workers;
} Cutter;

static Word *copy_state(const Searcher *searcher, const Word *state) {
    return COPY_ARRAY(searcher->scope, state, searcher->tables->words);
}

static void release_state(const Searcher *searcher, Word *state) {
    scope_release(searcher->scope, state, (size_t)searcher->tables->words * sizeof *state);
}

static void add_child(Cutter *cutter, Cube cube, const int *literals, int count) {
    Searcher *searcher = cutter->searcher;
    cube.state = copy_state(searcher, cube.state);
    bool is_possible = true;
    for (int i = 0; i < count && is_possible; i++)
        is_possible = assume(searcher, cube.state, literals[i]);
    if (is_possible)
        PUSH(searcher->scope, cutter->open, cube);
    else
        release_state(searcher, cube.state);
}

/* A pattern has a bit for each site of the orbit. */
static unsigned moved_pattern(const int *images, const int *orbit, int size, unsigned pattern) {
    unsigned moved = 0;
    for (int from = 0; from < size; from++)
        for (int to = 0; to < size; to++)
            moved |= (unsigned)(pattern >> from & 1 && images[orbit[from]] == orbit[to]) << to;
    return moved;
}

static void cut_by_orbit(Cutter *cutter, Cube cube, int place) {
    const Tables *tables = cutter->searcher->tables;
    const Formula *formula = tables->problem->formula;
    const SiteSymbol meaning = variable_meaning(formula, place);
    const int *const *images = cutter->survey->motions.items;
    int orbit[MOST_MOTIONS] = {meaning.site}, size = 1, literals[MOST_MOTIONS];
    for (unsigned rest = cube.motions; rest; rest &= rest - 1) {
        const int image = images[__builtin_ctz(rest)][meaning.site];
        if (!has_int((Ints){orbit, size, size}, image))
            orbit[size++] = image;
    }
    for (unsigned pattern = 0; pattern < 1U << size; pattern++) {
        Cube child = {cube.state, cube.weight, 0};
        bool is_least = true;
        for (unsigned rest = cube.motions; rest && is_least; rest &= rest - 1) {
            const unsigned moved = moved_pattern(images[__builtin_ctz(rest)], orbit, size, pattern);
            is_least = moved >= pattern;
            child.motions |= moved == pattern ? rest & -rest : 0;
        }
        child.weight *= (unsigned long)((1 + __builtin_popcount(cube.motions)) /
                                        (1 + __builtin_popcount(child.motions)));
        for (int i = 0; i < size && is_least; i++) {
            const int literal =
                literal_bit(tables, site_literal(formula, orbit[i], meaning.symbol));
            literals[i] = pattern >> i & 1 ? literal : opposite(literal);
        }
        if (is_least)
            add_child(cutter, child, literals, size);
    }
}

/* Cubes of one part would each count the others again. False unless those are small. */
static bool find_main_part(Cutter *cutter, const Word *state) {
    const Tables *tables = cutter->searcher->tables;
    open_variables(tables, state, NULL, cutter->rest);
    int most = 0, open = 0;
    for (int size; (size = take_part(cutter->searcher, state, cutter->rest, cutter->part)) > 0;
         open += size)
        if (size > most) {
            most = size;
            memcpy(cutter->largest, cutter->part, (size_t)tables->words * sizeof(Word));
        }
    return 5 * most > 4 * open;
}

/* False if the cube stays as it is. */
static bool cut_cube(Cutter *cutter, Cube cube) {
    Searcher *searcher = cutter->searcher;
    const Tables *tables = searcher->tables;
    int ways[MOST_WAYS];
    int count = choose(searcher, cube.state, tables->of_sites, ways);
    if (count <= 0 || !find_main_part(cutter, cube.state))
        return count == DEAD_END;
    copy_for_part(tables, cutter->focus, cube.state, cutter->largest);
    count = choose(searcher, cutter->focus, cutter->largest, ways);
    const int variable = count > 0 ? ways[0] / PAIR_BITS * WORD_BITS + ways[0] % WORD_BITS : 0;
    if (count > 0 && cube.motions && variable < tables->places.count) {
        cut_by_orbit(cutter, cube, tables->places.items[variable]);
        return true;
    }
    for (int i = 0; i < count; i++) {
        add_child(cutter, (Cube){cube.state, cube.weight, 0}, &ways[i], 1);
        if (!assume(searcher, cube.state, opposite(ways[i])))
            break;
    }
    return count > 0;
}

/* Breadth first. Symmetry is worth some more cubes. */
static void cut_into_cubes(Scope *scope, Cutter *cutter) {
    const Survey *survey = cutter->survey;
    mpz_srcptr limit = cutter->job->limit;
    const int most = min_int(MOST_CUBES, MOST_CUBE_WORDS / survey->tables->words);
    const double wanted =
        fmin(fmin(most, limit ? mpz_get_d(limit) : INFINITY), survey->steps / STEPS_PER_CUBE);
    const Cube whole = {first_state(cutter->searcher), 1, (1U << survey->motions.count) - 1};
    if (whole.state)
        PUSH(scope, cutter->open, whole);
    for (int next = 0; next < cutter->open.count; next++) {
        check_stop(scope);
        const Cube cube = cutter->open.items[next];
        const int count = cutter->cubes.count + cutter->open.count - next;
        if (count < (cube.motions ? 2 * wanted + 2 : wanted) && cut_cube(cutter, cube))
            release_state(cutter->searcher, cube.state);
        else
            PUSH(scope, cutter->cubes, cube);
    }
}

static void count_cube(Scope *worker_scope, void *data, int worker, long long index,
                       Subtotal *subtotal) {
    Cutter *cutter = data;
    Job *job = cutter->job;
    if (!cutter->workers[worker])
        cutter->workers[worker] = searcher_new(worker_scope, cutter->survey->tables, job);
    const Cube *cube = &cutter->cubes.items[index];
    count_completions(subtotal->scope, cutter->workers[worker], cube->state, subtotal->count,
                      &subtotal->frequencies);
    mpz_mul_ui(subtotal->count, subtotal->count, cube->weight);
    FOR_EACH (const Frequency, frequency, subtotal->frequencies.list)
        mpz_mul_ui(frequency->count, frequency->count, cube->weight);
    job_advance(job, (double)job->shard.count / cutter->cubes.count);
}

static void count_by_backtracking(Scope *scope, Job *job) {
    const Survey *survey = job->survey ? job->survey : survey_new(scope, job->problem);
    const int words = survey->tables->words;
    Cutter cutter = {job,
                     survey,
                     searcher_new(scope, survey->tables, job),
                     .rest = NEW_ARRAY(scope, Word, words),
                     NEW_ARRAY(scope, Word, words),
                     NEW_ARRAY(scope, Word, words),
                     NEW_ARRAY(scope, Word, words),
                     NEW_ARRAY(scope, Searcher *, scope_jobs(scope))};
    cut_into_cubes(scope, &cutter);
    FOR_EACH (const Cube, cube, cutter.cubes)
        job->split = hash_add(job->split + cube->weight, hash_key(cube->state, words));
    run_tasks(scope, job, (Tasks){cutter.cubes.count, count_cube, .data = &cutter});
}

static const char *backtrack_misfit(const Problem *problem) {
    return problem->formula->variable_count > MOST_VARIABLES ? "the model is too large for it"
                                                             : NULL;
}

const Engine backtrack_engine = {"backtrack", "the rules cut the search short",
                                 PRIMITIVE_BIT(PRIMITIVE_CLAUSE) | PRIMITIVE_BIT(PRIMITIVE_LINEAR) |
                                     PRIMITIVE_BIT(PRIMITIVE_AUTOMATON) | NEEDS_EDGES | NEEDS_BY,
                                 backtrack_misfit, count_by_backtracking};
