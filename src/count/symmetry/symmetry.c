/* Counts grids whose rules are all about whole rows and whole columns.
 *
 * Let N(P, Q) be the number of grids in which the rows in each block of the partition P are equal,
 * and likewise the columns in each block of Q. By Moebius inversion on the lattice of partitions,
 * the grids with distinct rows and columns number the sum of mu(P) mu(Q) N(P, Q), where mu is the
 * product of (-1)^(w-1) (w-1)! over blocks of w lines. A block acts as one line of weight w.
 *
 * Each Q, up to swaps of like columns, is a term (partitions.c). The sum over all P is one dynamic
 * program for that term (multisets.c): it takes away a block of rows at a time, and
 * partitions that leave the same rows share all later work. Its state is a multiset of column needs
 * (needs.c), since columns with the same need are interchangeable.
 *
 * The program only adds and multiplies, so it may work modulo a power of two. Values on the way may
 * wrap around, but the result is a count, and the modulus is above a bound on that. */
#include "count/symmetry/symmetry.h"

#include "count/diagram/circuit.h"
#include "count/long/tasks.h"

#include <math.h>

enum { TERMS_PER_JOB = 4 };

typedef struct {
    Margins margins;
    Summands terms;
    int slices;  /* of each term, so that every shard has some work */
    double cost; /* of this shard's tasks, each of which is term * slices + slice */
} Sum;

/* Roughly, for a line of this side, halfway along. */
static double guess_needs(const Side *side, int symbols) {
    const int length = side->lines.length;
    const double ceiling = 1e6;
    double needs = 1, widest = 1;
    for (int symbol = 0; symbol < symbols; symbol++) {
        const Bounds bounds = side->profiles[0].bounds[symbol];
        const int values = 1 + min_int(length / 2, min_int(bounds.most, length - bounds.least));
        needs = fmin(needs * values, ceiling);
        widest = fmax(widest, values);
    }
    return needs / widest;
}

/* The logarithm of the work, roughly, if `columns` make up the multisets. */
static double guess_difficulty(const Side *rows, const Side *columns, int symbols) {
    const double needs = guess_needs(columns, symbols);
    double difficulty = 0;
    for (int i = 1; i <= columns->lines.count; i++)
        difficulty += log((needs + i - 1) / i);
    if (columns->distinct)
        difficulty += 2 * sqrt(columns->lines.count);
    for (int row = 0; row < rows->lines.count; row++)
        difficulty += given_count(rows, row) > 0;
    return difficulty;
}

/* In bits, at least the number of lines with the profile, which is the sum of some multinomials. */
static double bound_lines(const Profile *profile, int length, int symbols) {
    int widest = 0;
    for (int symbol = 0; symbol < symbols; symbol++)
        widest = profile->bounds[symbol].most > profile->bounds[widest].most ? symbol : widest;
    double bits = 0;
    for (int symbol = 0, left = length; symbol < symbols; symbol++) {
        if (symbol == widest)
            continue;
        const Bounds bounds = profile->bounds[symbol];
        double ways = 0, binomial = 1;
        for (int taken = 0; taken <= bounds.most; taken++) {
            ways += taken >= bounds.least ? binomial : 0;
            binomial = binomial * (left - taken) / (taken + 1);
        }
        bits += log2(ways);
        left -= bounds.least;
    }
    return fmin(bits, length * log2(symbols));
}

/* A term counts grids, each a choice of rows. A slice of a term may count a grid once for each
 * partition of its rows, and the sizes of their weights add up to the factorial. */
static int count_limbs(const Merging *rows, bool sliced) {
    const double rounding = 0.01, sign = 1;
    double bits = rounding + sign;
    for (int line = 1; sliced && rows->side->distinct && line <= rows->side->lines.count; line++)
        bits += log2(line);
    FOR_EACH (const Kind, kind, rows->kinds)
        bits += kind->count *
                bound_lines(kind->profile, rows->side->lines.length, rows->measures->symbols);
    return words_for_bits((int)ceil(bits));
}

static const Word *small_binomials(Scope *scope, int columns) {
    Word *binomials = NEW_ARRAY(scope, Word, triangle(columns + 1));
    for (int n = 0; n <= columns; n++) {
        Word *row = binomials + triangle(n);
        const Word *above = row - n;
        row[0] = row[n] = 1;
        for (int k = 1; k < n; k++)
            if (!above[k - 1] || !above[k] ||
                __builtin_add_overflow(above[k - 1], above[k], row + k))
                row[k] = 0;
    }
    return binomials;
}

static void find_coefficients(Scope *scope, Margins *margins) {
    const Merging *rows = &margins->rows;
    mpz_ptr coefficient = big_new(scope);
    margins->coefficients = NEW_ARRAY(scope, Word *, rows->nodes.count);
    for (int i = 0; i < rows->nodes.count; i++) {
        const MergeNode *node = &rows->nodes.items[i];
        Word *wide = NEW_ARRAY(scope, Word, (size_t)node->edges.count * (size_t)margins->limbs);
        margins->coefficients[i] = wide;
        FOR_EACH (const MergeEdge, edge, node->edges) {
            job_spend(scope, margins->job, 16 + margins->limbs);
            edge_coefficient(coefficient, rows, node, &rows->blocks.items[edge->block]);
            wide_set_big(wide, margins->limbs, coefficient);
            wide += margins->limbs;
        }
    }
}

/* The terms are dealt out to the shards like cards, the costliest first. */
static void deal_tasks(Sum *sum) {
    Job *job = sum->margins.job;
    sum->slices = (job->shard.count + sum->terms.count - 1) / sum->terms.count;
    for (int task = 0; task < sum->terms.count * sum->slices; task++) {
        const Summand *term = &sum->terms.items[task / sum->slices];
        job->split = hash_add(job->split, (uint64_t)term->number);
        sum->cost += shard_owns(job->shard, (uint64_t)task) ? term->cost : 0;
    }
}

static void add_task(Scope *worker_scope, void *data, int worker, long long task,
                     Subtotal *subtotal) {
    (void)worker_scope;
    (void)worker;
    const Sum *sum = data;
    const Summand *term = &sum->terms.items[task / sum->slices];
    mpz_ptr coefficient = big_new(subtotal->scope);
    count_term(subtotal->scope, &sum->margins, term,
               (Shard){(int)(task % sum->slices), sum->slices}, term->cost / sum->cost,
               subtotal->count);
    term_coefficient(subtotal->scope, coefficient, &sum->margins.columns, term);
    mpz_mul(subtotal->count, subtotal->count, coefficient);
}

static void count_by_symmetry(Scope *scope, Job *job) {
    const Problem *problem = job->problem;
    const int symbols = problem->measures.symbols;
    const bool turned = guess_difficulty(&problem->columns, &problem->rows, symbols) <
                        guess_difficulty(&problem->rows, &problem->columns, symbols);
    const Side *rows = turned ? &problem->columns : &problem->rows;
    const Side *columns = turned ? &problem->rows : &problem->columns;
    job->split = turned;
    Sum sum = {.margins = {.job = job, .measures = &problem->measures}};
    Margins *margins = &sum.margins;
    margins->rows = merging_new(scope, job, rows, columns);
    margins->columns = merging_new(scope, job, columns, rows);
    find_needs(scope, margins);
    margins->binomials = small_binomials(scope, columns->lines.count);
    sum.terms = list_terms(scope, job, &margins->columns, guess_needs(columns, symbols));
    deal_tasks(&sum);
    margins->limbs = count_limbs(&margins->rows, sum.slices > 1);
    find_coefficients(scope, margins);
    /* Small terms are not worth a thread, and a few large ones share the threads better within. */
    const double least_shared_cost = 1e4;
    const int tasks = sum.terms.count * sum.slices;
    const bool in_turn = sum.cost < least_shared_cost ||
                         tasks / job->shard.count / TERMS_PER_JOB < scope_jobs(scope);
    run_tasks(scope, job, (Tasks){tasks, add_task, &sum, .may_subtract = true, .in_turn = in_turn});
}

static const char *symmetry_misfit(const Problem *problem) {
    return problem->only_lines ? NULL : "some rule is not about a whole row or a whole column";
}

const Engine symmetry_engine = {
    "symmetry", "every rule is about a whole row or column, so like lines are interchangeable",
    CIRCUIT_KINDS | NEEDS_DISTINCT, symmetry_misfit, count_by_symmetry};
