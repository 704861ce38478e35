/* Counts the completions of a state, depth first. Where no open constraint links two parts of what
 * is left, it counts them apart and multiplies. */
#include "count/backtrack/backtrack.h"

#include <string.h>

enum { MOST_DEPTH = 2048, MOST_PATIENCE = 4096, TOUCHES_BETWEEN_STOPS = 100000 };

/* Most solutions come one by one, and no search lists as many as a word can hold. */
typedef struct {
    Word listed;
    mpz_ptr multiplied;
    Scope *scope;
    Frequencies *frequencies; /* or null */
} Sum;

/* Looking for parts costs many choices, so at each depth it is done ever less often while it fails.
 */
struct Level {
    Word *state, *rest, *part;
    mpz_ptr product, factor;
    int patience, wait;
};

static Level *level_at(Searcher *searcher, int depth) {
    if (depth < searcher->levels.count)
        return searcher->levels.items[depth];
    Scope *scope = searcher->scope;
    if (depth == MOST_DEPTH)
        fail(scope, STATUS_BAD_INPUT, "the search goes more than %d choices deep", MOST_DEPTH);
    const size_t words = (size_t)searcher->tables->words;
    Word *sets = NEW_ARRAY(scope, Word, 3 * words);
    Level *level = NEW(scope, Level);
    *level = (Level){sets, sets + words, sets + 2 * words, big_new(scope), big_new(scope), 0, 0};
    PUSH(scope, searcher->levels, level);
    return level;
}

void open_variables(const Tables *tables, const Word *state, const Word *part, Word *open) {
    for (int word = 0; word < tables->first_cover_word; word += 2)
        open[word] = ~(state[word] | state[word + 1]) & (part ? part[word] : ~(Word)0);
}

static bool has_sites(const Tables *tables, const Word *variables) {
    for (int word = 0; tables->of_sites[word]; word += 2)
        if (variables[word] & tables->of_sites[word])
            return true;
    return false;
}

typedef struct {
    Word *rest, *part;
    int *queue, count;
} Flood;

static void reach_bits(Flood *flood, int word, Word bits) {
    const int own = word & ~1;
    for (Word fresh = bits & flood->rest[own]; fresh; fresh &= fresh - 1)
        flood->queue[flood->count++] = lowest_bit(own, fresh);
    flood->part[own] |= bits & flood->rest[own];
    flood->rest[own] &= ~bits;
}

static void reach(Flood *flood, int literal) {
    reach_bits(flood, literal / WORD_BITS, bit_in_word(literal));
}

static void spread_from(Searcher *searcher, const Word *state, Flood *flood, int literal) {
    const Reaction *reaction = &searcher->tables->reactions[literal];
    FOR_EACH (const Chunk, chunk, reaction->implied)
        reach_bits(flood, chunk->word, chunk->bits);
    FOR_EACH (const Pair, rest, reaction->triples)
        if (!has_bit(state, rest->first) && !has_bit(state, rest->second)) {
            reach(flood, rest->first);
            reach(flood, rest->second);
        }
    FOR_EACH (const int, index, reaction->links) {
        const Check *check = &searcher->tables->checks.items[*index];
        const bool is_new = searcher->visits[*index] != searcher->visit;
        searcher->visits[*index] = searcher->visit;
        if (!is_new || is_settled(check, state))
            continue;
        reach(flood, check->guard);
        FOR_EACH (const Chunk, chunk, check->members)
            reach_bits(flood, chunk->word, chunk->bits);
    }
    searcher->touches += reaction->implied.count + reaction->triples.count + reaction->links.count;
}

int take_part(Searcher *searcher, const Word *state, Word *rest, Word *part) {
    const Tables *tables = searcher->tables;
    const int words = tables->first_cover_word;
    Flood flood = {rest, part, searcher->fresh, 0};
    memset(part, 0, (size_t)words * sizeof *part);
    searcher->visit++;
    for (int word = 0; word < words && flood.count == 0; word += 2)
        reach_bits(&flood, word, rest[word] & -rest[word]);
    for (int next = 0; next < flood.count && has_sites(tables, rest); next++) {
        spread_from(searcher, state, &flood, flood.queue[next]);
        spread_from(searcher, state, &flood, opposite(flood.queue[next]));
    }
    const bool is_last = !has_sites(tables, rest);
    int sites = 0;
    for (int word = 0; word < words; word += 2) {
        part[word] |= is_last ? rest[word] : 0;
        rest[word] &= ~part[word];
        sites += part[word] ? __builtin_popcountll(part[word] & tables->of_sites[word]) : 0;
    }
    return sites;
}

void copy_for_part(const Tables *tables, Word *copy, const Word *state, const Word *part) {
    memcpy(copy, state, (size_t)tables->words * sizeof *copy);
    for (int word = tables->first_cover_word; word < tables->words; word += 2)
        for (Word open = ~state[word]; open; open &= open - 1) {
            const int index = lowest_bit((word - tables->first_cover_word) / 2, open);
            Word shared = 0;
            FOR_EACH (const Chunk, chunk, tables->covers.items[index].members)
                shared |= chunk->bits & part[chunk->word & ~1];
            copy[word] |= shared ? 0 : open & -open;
        }
}

static void spend_steps(Searcher *searcher) {
    job_spend(searcher->scope, searcher->job, searcher->touches / TOUCHES_PER_STEP);
    searcher->touches = 0;
}

/* A part that reaches the limit brings the product there too, unless another part has nothing. */
static bool is_enough(const Searcher *searcher, const Sum *sum) {
    mpz_srcptr limit = searcher->job->limit;
    return limit && (mpz_cmp_ui(limit, sum->listed) <= 0 || mpz_cmp(limit, sum->multiplied) <= 0);
}

static void add_solution(const Searcher *searcher, const Word *state, Sum *sum) {
    const Tables *tables = searcher->tables;
    mpz_t one = MPZ_ROINIT_N((mp_limb_t[]){1}, 1);
    sum->listed++;
    if (sum->frequencies)
        add_frequency(sum->scope, sum->frequencies,
                      tables->problem->by->constant +
                          range_of_sum(tables->by.items, tables->by.count, state).least,
                      one);
}

static void search(Searcher *searcher, int depth, const Word *part, Sum *sum);

/* False if it is all one part. */
static bool search_parts(Searcher *searcher, int depth, const Word *whole, Sum *sum) {
    const Tables *tables = searcher->tables;
    Level *level = searcher->levels.items[depth];
    open_variables(tables, level->state, whole, level->rest);
    take_part(searcher, level->state, level->rest, level->part);
    const bool is_one = !has_sites(tables, level->rest);
    level->wait = level->patience =
        is_one ? min_int(2 * level->patience + 1, MOST_PATIENCE) : level->patience / 4;
    if (is_one)
        return false;
    mpz_set_ui(level->product, 1);
    do {
        Sum own = {.multiplied = level->factor};
        mpz_set_ui(level->factor, 0);
        copy_for_part(tables, level_at(searcher, depth + 1)->state, level->state, level->part);
        search(searcher, depth + 1, level->part, &own);
        mpz_add_ui(level->factor, level->factor, own.listed);
        mpz_mul(level->product, level->product, level->factor);
    } while (mpz_sgn(level->product) > 0 &&
             take_part(searcher, level->state, level->rest, level->part) > 0);
    mpz_add(sum->multiplied, sum->multiplied, level->product);
    return true;
}

/* It uses up the level's state. */
static void search(Searcher *searcher, int depth, const Word *part, Sum *sum) {
    Level *level = searcher->levels.items[depth];
    int ways[MOST_WAYS];
    const int count = choose(searcher, level->state, part, ways);
    if (count == 0)
        add_solution(searcher, level->state, sum);
    if (count <= 0)
        return;
    if (searcher->touches > TOUCHES_BETWEEN_STOPS)
        spend_steps(searcher);
    if (!sum->frequencies && level->wait-- == 0 && search_parts(searcher, depth, part, sum))
        return;
    Word *next = level_at(searcher, depth + 1)->state;
    for (int i = 0; i < count && !is_enough(searcher, sum); i++) {
        if (i > 0 && !assume(searcher, level->state, opposite(ways[i - 1])))
            return;
        memcpy(next, level->state, (size_t)searcher->tables->words * sizeof *next);
        if (assume(searcher, next, ways[i]))
            search(searcher, depth + 1, part, sum);
    }
}

void count_completions(Scope *scope, Searcher *searcher, const Word *state, mpz_ptr count,
                       Frequencies *frequencies) {
    const Tables *tables = searcher->tables;
    Word *all = NEW_ARRAY(scope, Word, tables->words);
    open_variables(tables, state, NULL, all);
    memcpy(level_at(searcher, 0)->state, state, (size_t)tables->words * sizeof *state);
    searcher->levels.items[0]->wait = 0;
    Sum sum = {0, count, scope, tables->problem->by ? frequencies : NULL};
    search(searcher, 0, all, &sum);
    mpz_add_ui(count, count, sum.listed);
    spend_steps(searcher);
}
