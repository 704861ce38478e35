/* Blocking clauses slow a solver down as they pile up, so each solver takes only a handful of
 * solutions, within a cube: a few fixed variables. A cube that fills its solver is split on the
 * variable that best halves the solutions seen in it, and each half inherits its share of them as
 * already blocked. The cubes always partition the space and nothing is found twice, so the count
 * is exact.
 *
 * Cubes run in rounds of a fixed width, which keeps the order the same for any number of threads.
 * Shards all run the same first rounds, whose solutions go to the first shard, and then deal the
 * open cubes out. */
#include "solve/sat/enumerate.h"

#include "base/random.h"
#include "base/workers.h"
#include "solve/sat/solver.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CUBE_CAPACITY = 256, ROUND_WIDTH = 32, CUBES_PER_SHARD = 16, MOST_DEALT_CUBES = 4096 };

typedef struct {
    Scope *scope;
    Ints fixed;
    double share;         /* of the whole, for the progress bar */
    uint8_t *solutions;   /* a row of bits for each */
    int inherited, count; /* of solutions */
    bool exhausted;       /* there are no more */
} Cube;

struct Enumerator {
    Scope *scope;
    const Enumeration *task;
    int row_bytes; /* of one solution */
    VECTOR(Cube) open;
    Cube round[ROUND_WIDTH];
    bool sharing; /* the cubes have not been dealt out yet */
    bool *values;
    double share_done;
    Enumerated total;
};

static uint8_t *solution_row(const Enumerator *enumerator, const Cube *cube, int index) {
    return cube->solutions + (size_t)index * (size_t)enumerator->row_bytes;
}

static bool bit_of(const uint8_t *row, int variable) {
    return row[variable / 8] >> variable % 8 & 1;
}

static void unpack(const uint8_t *row, bool *values, int count) {
    for (int variable = 1; variable <= count; variable++)
        values[variable] = bit_of(row, variable);
}

static void pack(const bool *values, uint8_t *row, int count) {
    for (int variable = 1; variable <= count; variable++)
        row[variable / 8] |= (uint8_t)(values[variable] << variable % 8);
}

static bool wants_more(const Enumerator *enumerator, const Cube *cube) {
    const long long limit = enumerator->task->limit;
    return cube->count < CUBE_CAPACITY &&
           (limit == 0 || enumerator->sharing ||
            enumerator->total.count + cube->count - cube->inherited < limit);
}

static void search_cube(Scope *worker_scope, void *data, int worker, long long index) {
    (void)worker;
    Enumerator *enumerator = data;
    Cube *cube = &enumerator->round[index];
    const Projection projection = enumerator->task->projection;
    Scope *scope = scope_open(worker_scope);
    bool *values = NEW_ARRAY(scope, bool, projection.count + 1);
    Solver *solver = solver_new(scope, enumerator->task->cnf);
    solver_skip_probing(solver);
    FOR_EACH (const int, literal, cube->fixed)
        solver_add(solver, literal, 1);
    for (int i = 0; i < cube->inherited; i++) {
        unpack(solution_row(enumerator, cube, i), values, projection.count);
        solver_exclude(solver, projection, values);
    }
    while (wants_more(enumerator, cube)) {
        cube->exhausted = solver_solve(solver, NULL, 0, NO_DECISION_LIMIT) != SAT_SATISFIABLE;
        if (cube->exhausted)
            break;
        solver_copy_values(solver, values, projection.count);
        pack(values, solution_row(enumerator, cube, cube->count++), projection.count);
        solver_exclude(solver, projection, values);
    }
    scope_close(scope);
}

static Cube new_cube(Enumerator *enumerator, double share) {
    Scope *scope = scope_open(enumerator->scope);
    uint8_t *rows = scope_allocate(scope, (size_t)CUBE_CAPACITY, (size_t)enumerator->row_bytes);
    return (Cube){.scope = scope, .share = share, .solutions = rows};
}

static int best_halving_variable(const Enumerator *enumerator, const Cube *cube) {
    int best = 0, best_minority = 0;
    for (int variable = 1; variable <= enumerator->task->projection.count; variable++) {
        int ones = 0;
        for (int i = 0; i < cube->count; i++)
            ones += bit_of(solution_row(enumerator, cube, i), variable);
        if (min_int(ones, cube->count - ones) > best_minority) {
            best_minority = min_int(ones, cube->count - ones);
            best = variable;
        }
    }
    return best;
}

static void add_half(Enumerator *enumerator, const Cube *cube, int literal) {
    Cube half = new_cube(enumerator, cube->share / 2);
    FOR_EACH (const int, fixed, cube->fixed)
        PUSH(half.scope, half.fixed, *fixed);
    PUSH(half.scope, half.fixed, literal);
    for (int i = 0; i < cube->count; i++) {
        const uint8_t *row = solution_row(enumerator, cube, i);
        if (bit_of(row, abs(literal)) == (literal > 0))
            memcpy(solution_row(enumerator, &half, half.count++), row,
                   (size_t)enumerator->row_bytes);
    }
    half.inherited = half.count;
    PUSH(enumerator->scope, enumerator->open, half);
}

/* False when a limit ends the enumeration. */
static bool settle_cube(Enumerator *enumerator, const Cube *cube) {
    const Enumeration *task = enumerator->task;
    const bool is_ours = !enumerator->sharing || task->shard == 0;
    for (int i = cube->inherited; is_ours && i < cube->count; i++) {
        if (task->visit)
            unpack(solution_row(enumerator, cube, i), enumerator->values, task->projection.count);
        const bool goes_on = !task->visit || task->visit(task->data, enumerator->values);
        if (++enumerator->total.count == task->limit || !goes_on)
            return false;
    }
    if (cube->exhausted) {
        enumerator->share_done += cube->share;
        return true;
    }
    const int variable = best_halving_variable(enumerator, cube);
    add_half(enumerator, cube, variable);
    add_half(enumerator, cube, -variable);
    return true;
}

/* Newest first keeps few cubes open; oldest first makes cubes of like size to deal out. */
static bool run_round(Enumerator *enumerator) {
    const int width = min_int(enumerator->open.count, ROUND_WIDTH);
    Cube *open = enumerator->open.items;
    const int left = enumerator->open.count -= width;
    memcpy(enumerator->round, enumerator->sharing ? open : open + left,
           (size_t)width * sizeof *open);
    if (enumerator->sharing)
        memmove(open, open + width, (size_t)left * sizeof *open);
    parallel_for(enumerator->scope, width, search_cube, enumerator);
    for (int i = 0; i < width; i++) {
        check_stop(enumerator->scope);
        if (!settle_cube(enumerator, &enumerator->round[i]))
            return false;
        scope_close(enumerator->round[i].scope);
    }
    report_progress(enumerator->scope, enumerator->share_done, 1);
    return true;
}

static void deal_cubes(Enumerator *enumerator) {
    uint64_t *hash = &enumerator->total.split_hash;
    int kept = 0;
    for (int i = 0; i < enumerator->open.count; i++) {
        const Cube cube = enumerator->open.items[i];
        FOR_EACH (const int, literal, cube.fixed)
            *hash = hash_add(*hash, (uint64_t)*literal);
        *hash = hash_add_span(
            *hash, (Span){(const char *)cube.solutions, cube.count * enumerator->row_bytes});
        if (i % enumerator->task->shard_count == enumerator->task->shard) {
            enumerator->open.items[kept++] = cube;
            continue;
        }
        enumerator->share_done += cube.share;
        scope_close(cube.scope);
    }
    enumerator->open.count = kept;
    enumerator->sharing = false;
}

static int solution_words(const Enumerator *enumerator, int solutions) {
    return (int)(((size_t)solutions * (size_t)enumerator->row_bytes + sizeof(Word) - 1) /
                 sizeof(Word));
}

int count_open_cubes(const Enumerator *enumerator) {
    return enumerator->open.count;
}

void pack_cubes(Parcel *parcel, const Enumerator *enumerator) {
    FOR_EACH (const Cube, cube, enumerator->open) {
        const int words = solution_words(enumerator, cube->count);
        parcel_add(parcel, 2 + (Word)cube->fixed.count + (Word)words);
        parcel_add(parcel, (Word)cube->fixed.count);
        FOR_EACH (const int, literal, cube->fixed)
            parcel_add(parcel, (Word)*literal);
        parcel_add(parcel, (Word)cube->count);
        parcel_add_words(parcel, (const Word *)cube->solutions, words);
    }
}

static void unpack_cubes(Enumerator *enumerator, Parcel *parcel) {
    enumerator->share_done = 1;
    while (parcel_left(parcel) > 0) {
        const int depth = (int)parcel_take_words(parcel, 2)[1];
        Cube cube = new_cube(enumerator, ldexp(1, -depth));
        while (cube.fixed.count < depth)
            PUSH(cube.scope, cube.fixed, (int)parcel_take(parcel));
        cube.count = cube.inherited = min_int((int)parcel_take(parcel), CUBE_CAPACITY);
        const Word *rows = parcel_take_words(parcel, (Word)solution_words(enumerator, cube.count));
        memcpy(cube.solutions, rows, (size_t)cube.count * (size_t)enumerator->row_bytes);
        enumerator->share_done -= cube.share;
        PUSH(enumerator->scope, enumerator->open, cube);
    }
}

Enumerated enumerate(Scope *outer, const Enumeration *enumeration) {
    Scope *scope = scope_open(outer);
    Enumerator enumerator = {.scope = scope,
                             .task = enumeration,
                             .row_bytes = enumeration->projection.count / 8 + 1,
                             .sharing = enumeration->shard_count > 1 && !enumeration->resumed,
                             .values = NEW_ARRAY(scope, bool, enumeration->projection.count + 1)};
    const int dealt =
        min_int(enumeration->shard_count, MOST_DEALT_CUBES / CUBES_PER_SHARD) * CUBES_PER_SHARD;
    if (enumeration->resumed)
        unpack_cubes(&enumerator, enumeration->resumed);
    else
        PUSH(scope, enumerator.open, new_cube(&enumerator, 1));
    do {
        if (enumerator.sharing && enumerator.open.count >= dealt)
            deal_cubes(&enumerator);
        if (!enumerator.sharing && enumeration->pause)
            enumeration->pause(enumeration->data, &enumerator, enumerator.total.split_hash);
    } while (enumerator.open.count > 0 && run_round(&enumerator));
    scope_close(scope);
    return enumerator.total;
}

bool enumerates_easily(const Cnf *cnf, Projection projection, int decisions) {
    Scope *scope = scope_open(cnf->scope);
    Solver *solver = solver_new(scope, cnf);
    solver_skip_probing(solver);
    SatResult result = solver_solve(solver, NULL, 0, decisions);
    if (result == SAT_SATISFIABLE) {
        bool *values = NEW_ARRAY(scope, bool, projection.count + 1);
        solver_copy_values(solver, values, projection.count);
        solver_exclude(solver, projection, values);
        result = solver_solve(solver, NULL, 0, decisions);
    }
    scope_close(scope);
    return result != SAT_UNKNOWN;
}
