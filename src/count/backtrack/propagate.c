/* What follows from a choice, and which choice to make next. */
#include "count/backtrack/backtrack.h"

#include <string.h>

/* The first x86-64 processors had no instruction for it. ThreadSanitizer cannot run clones. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__SANITIZE_THREAD__) &&                  \
    !defined(__clang__)
#define COUNTS_BITS __attribute__((target_clones("popcnt", "default")))
#else
#define COUNTS_BITS
#endif

Searcher *searcher_new(Scope *scope, const Tables *tables, Job *job) {
    const int checks = tables->checks.count;
    const Searcher searcher = {scope,
                               tables,
                               job,
                               .fresh = NEW_ARRAY(scope, int, WORD_BITS * tables->words),
                               .waiting = NEW_ARRAY(scope, int, checks),
                               .is_waiting = NEW_ARRAY(scope, bool, checks),
                               .reached = NEW_ARRAY(scope, unsigned char, tables->most_states),
                               .visits = NEW_ARRAY(scope, long long, checks)};
    return COPY_ARRAY(scope, &searcher, 1);
}

ALWAYS_INLINE void set_bits(Searcher *searcher, Word *state, int word, Word bits) {
    const Word fresh = bits & ~state[word];
    state[word] |= bits;
    searcher->clash |= bits & state[word ^ 1];
    for (Word rest = fresh & searcher->tables->watched[word]; rest; rest &= rest - 1)
        searcher->fresh[searcher->fresh_count++] = lowest_bit(word, rest);
}

ALWAYS_INLINE void set_literal(Searcher *searcher, Word *state, int literal) {
    set_bits(searcher, state, (int)((unsigned)literal / WORD_BITS), bit_in_word(literal));
}

ALWAYS_INLINE Word open_bits(const Chunk *chunk, const Word *state) {
    return chunk->bits & ~(state[chunk->word] | state[chunk->word ^ 1]);
}

/* With side 0, how many members are true; with 1, how many are false; or else the others. */
ALWAYS_INLINE int count_members(const Mask *mask, const Word *state, int side, Word others) {
    int count = 0;
    for (const Chunk *chunk = mask->items; chunk < mask->items + mask->count; chunk++)
        count += __builtin_popcountll(chunk->bits & (state[chunk->word ^ side] ^ others));
    return count;
}

ALWAYS_INLINE int count_true(const Mask *mask, const Word *state) {
    return count_members(mask, state, 0, 0);
}

ALWAYS_INLINE int count_possible(const Mask *mask, const Word *state) {
    return count_members(mask, state, 1, ~(Word)0);
}

ALWAYS_INLINE bool is_possible(const Alternative *alternative, const Word *state) {
    return !has_bit(state, opposite(alternative->literal));
}

/* A number has some alternative left, or else a clash is on its way. */
ALWAYS_INLINE Range range_of_addend(const Addend *addend, const Word *state) {
    const Alternative *low = addend->number->alternatives, *high = low + addend->number->count - 1;
    while (low < high && !is_possible(low, state))
        low++;
    while (low < high && !is_possible(high, state))
        high--;
    const long long first = addend->coefficient * low->value;
    const long long last = addend->coefficient * high->value;
    return first < last ? (Range){first, last} : (Range){last, first};
}

Range range_of_sum(const Addend *addends, int count, const Word *state) {
    Range sum = {0, 0};
    for (int i = 0; i < count; i++) {
        const Range own = range_of_addend(&addends[i], state);
        sum = (Range){sum.least + own.least, sum.most + own.most};
    }
    return sum;
}

ALWAYS_INLINE Range range_of(const Check *check, const Word *state) {
    return check->addends.count > 0
               ? range_of_sum(check->addends.items, check->addends.count, state)
               : (Range){count_true(&check->members, state),
                         count_possible(&check->members, state)};
}

static bool is_inside(Range range, Range bounds) {
    return bounds.least <= range.least && range.most <= bounds.most;
}

bool is_settled(const Check *check, const Word *state) {
    if (check->automaton)
        return false;
    if (!check->defines)
        return has_bit(state, opposite(check->guard)) ||
               is_inside(range_of(check, state), check->bounds);
    const Range range = range_of(check, state);
    return has_bit(state, opposite(check->guard))
               ? range.most < check->bounds.least || range.least > check->bounds.most
               : has_bit(state, check->guard) && is_inside(range, check->bounds);
}

/* No addend may rise above its least by more than `headroom`, nor fall likewise. */
static void trim_addends(Searcher *searcher, Word *state, const Check *check, long long headroom,
                         long long footroom) {
    FOR_EACH (const Addend, addend, check->addends) {
        const Range own = range_of_addend(addend, state);
        const long long span = own.most - own.least;
        for (int i = 0; i < addend->number->count && (span > headroom || span > footroom); i++) {
            const Alternative *alternative = &addend->number->alternatives[i];
            const long long value = addend->coefficient * alternative->value;
            if (value - own.least > headroom || own.most - value > footroom)
                set_literal(searcher, state, opposite(alternative->literal));
        }
    }
}

ALWAYS_INLINE void run_bound(Searcher *searcher, Word *state, const Check *check) {
    const bool is_denied = has_bit(state, opposite(check->guard));
    if (is_denied && !check->defines)
        return;
    const Range now = range_of(check, state);
    Range wanted = check->bounds;
    if (now.most < wanted.least || now.least > wanted.most) {
        set_literal(searcher, state, opposite(check->guard));
        return;
    }
    if (is_inside(now, wanted)) {
        set_literal(searcher, state, check->defines ? check->guard : TRUE_BIT);
        return;
    }
    if (is_denied && now.least >= wanted.least)
        wanted = (Range){wanted.most + 1, now.most};
    else if (is_denied && now.most <= wanted.most)
        wanted = (Range){now.least, wanted.least - 1};
    else if (!has_bit(state, check->guard))
        return;
    if (check->addends.count > 0)
        trim_addends(searcher, state, check, wanted.most - now.least, now.most - wanted.least);
    else if (now.least == wanted.most || now.most == wanted.least)
        FOR_EACH (const Chunk, chunk, check->members)
            set_bits(searcher, state, chunk->word ^ (now.least == wanted.most),
                     open_bits(chunk, state));
}

enum { REACHED = 1, ALIVE = 2 };

/* Forwards for the states that can be reached, and back for those that lead to an end. */
static void run_automaton(Searcher *searcher, Word *state, const Check *check) {
    const Automaton *automaton = check->automaton;
    unsigned char *here = searcher->reached;
    *here = REACHED;
    for (int i = 0; i < automaton->layer_count; i++) {
        const Transitions *layer = &automaton->layers[i];
        const Number *input = check->addends.items[i].number;
        unsigned char *next = here + layer->state_count;
        memset(
            next, 0,
            (size_t)(i + 1 < automaton->layer_count ? layer[1].state_count : automaton->end_count));
        for (int way = 0; way < input->count; way++)
            for (int from = 0; from < layer->state_count; from++) {
                const int to = layer->next[from * input->count + way];
                if (here[from] && to != REJECTED && is_possible(&input->alternatives[way], state))
                    next[to] = REACHED;
            }
        searcher->touches += (long long)input->count * layer->state_count;
        here = next;
    }
    const Alternative *ends = check->addends.items[automaton->layer_count].number->alternatives;
    int alive = 0, last_alive = FALSE_BIT, known = 0;
    for (int end = 0; end < automaton->end_count; end++)
        known += has_bit(state, ends[end].literal);
    for (int end = 0; end < automaton->end_count; end++)
        if (here[end] &&
            (known ? has_bit(state, ends[end].literal) : is_possible(&ends[end], state))) {
            here[end] = ALIVE;
            alive++;
            last_alive = ends[end].literal;
        } else if (automaton->ends) {
            set_literal(searcher, state, opposite(ends[end].literal));
        }
    if (alive <= 1)
        set_literal(searcher, state, last_alive);
    for (int i = automaton->layer_count - 1; i >= 0; i--) {
        const Transitions *layer = &automaton->layers[i];
        const Number *input = check->addends.items[i].number;
        const unsigned char *next = here;
        here -= layer->state_count;
        for (int way = 0; way < input->count; way++) {
            const Alternative *alternative = &input->alternatives[way];
            bool leads_on = false;
            for (int from = 0; from < layer->state_count && is_possible(alternative, state);
                 from++) {
                const int to = layer->next[from * input->count + way];
                if (here[from] && to != REJECTED && next[to] == ALIVE) {
                    here[from] = ALIVE;
                    leads_on = true;
                }
            }
            if (!leads_on)
                set_literal(searcher, state, opposite(alternative->literal));
        }
    }
}

ALWAYS_INLINE void wake(Searcher *searcher, int check) {
    if (!searcher->is_waiting[check])
        searcher->waiting[searcher->waiting_count++] = check;
    searcher->is_waiting[check] = true;
}

ALWAYS_INLINE void react(Searcher *searcher, Word *state, const Reaction *reaction) {
    for (int i = 0; i < reaction->implied.count; i++)
        set_bits(searcher, state, reaction->implied.items[i].word, reaction->implied.items[i].bits);
    for (int i = 0; i < reaction->triples.count; i++) {
        const Pair rest = reaction->triples.items[i];
        if (has_bit(state, opposite(rest.first)))
            set_literal(searcher, state, rest.second);
        else if (has_bit(state, opposite(rest.second)))
            set_literal(searcher, state, rest.first);
    }
    for (int i = 0; i < reaction->woken.count; i++)
        wake(searcher, reaction->woken.items[i]);
    searcher->touches +=
        2 + reaction->implied.count + reaction->triples.count + reaction->woken.count;
}

COUNTS_BITS static bool propagate(Searcher *searcher, Word *state) {
    const Tables *tables = searcher->tables;
    while (!searcher->clash && searcher->fresh_count + searcher->waiting_count > 0) {
        if (searcher->fresh_count > 0) {
            react(searcher, state, &tables->reactions[searcher->fresh[--searcher->fresh_count]]);
            continue;
        }
        const int index = searcher->waiting[--searcher->waiting_count];
        const Check *check = &tables->checks.items[index];
        searcher->is_waiting[index] = false;
        searcher->touches += 2 + check->members.count + 10 * check->addends.count;
        if (check->automaton)
            run_automaton(searcher, state, check);
        else
            run_bound(searcher, state, check);
    }
    if (!searcher->clash)
        return true;
    while (searcher->waiting_count > 0)
        searcher->is_waiting[searcher->waiting[--searcher->waiting_count]] = false;
    searcher->fresh_count = 0;
    searcher->clash = 0;
    return false;
}

bool assume(Searcher *searcher, Word *state, int literal) {
    set_literal(searcher, state, literal);
    return (searcher->fresh_count == 0 && !searcher->clash) || propagate(searcher, state);
}

Word *first_state(Searcher *searcher) {
    const Tables *tables = searcher->tables;
    Word *state = COPY_ARRAY(searcher->scope, tables->start, tables->words);
    for (int check = 0; check < tables->checks.count; check++)
        wake(searcher, check);
    set_literal(searcher, state, TRUE_BIT);
    return propagate(searcher, state) ? state : NULL;
}

static void list_open(const Mask *mask, const Word *state, int count, int *ways) {
    int listed = 0;
    for (const Chunk *chunk = mask->items; listed < count; chunk++)
        for (Word bits = open_bits(chunk, state); bits && listed < count; bits &= bits - 1)
            ways[listed++] = lowest_bit(chunk->word, bits);
}

static int either_way(int *ways) {
    ways[1] = opposite(ways[0]);
    return 2;
}

static int choose_site(const Tables *tables, const Word *state, const Word *part, int *ways) {
    for (int word = 0; word < tables->first_cover_word && tables->of_sites[word]; word += 2) {
        const Word open = open_bits(&(Chunk){word, tables->of_sites[word] & part[word]}, state);
        if (open) {
            ways[0] = lowest_bit(word, open);
            return either_way(ways);
        }
    }
    return 0;
}

/* A cover that can spare k of its members needs one of any k + 1 that are open. */
COUNTS_BITS static int choose_cover(Searcher *searcher, Word *state, const Check **best,
                                    int *ways) {
    const Tables *tables = searcher->tables;
    int fewest = INT_MAX, touches = 0;
    for (int word = tables->first_cover_word; word < tables->words; word += 2)
        for (Word open = ~state[word]; open; open &= (open - 1) & ~state[word]) {
            const Check *cover =
                &tables->covers.items[lowest_bit((word - tables->first_cover_word) / 2, open)];
            const int least = (int)cover->bounds.least;
            const int count = count_possible(&cover->members, state) - least + 1;
            touches += cover->members.count;
            if (least > 1 && count_true(&cover->members, state) >= least) {
                state[word] |= open & -open;
            } else if (count < fewest || count == 1) {
                fewest = count;
                *best = cover;
                if (count == 1)
                    list_open(&cover->members, state, 1, ways);
                if (count < 1 || (count == 1 && !assume(searcher, state, ways[0])))
                    return DEAD_END;
            }
        }
    searcher->touches += touches;
    return fewest;
}

int choose(Searcher *searcher, Word *state, const Word *part, int ways[MOST_WAYS]) {
    const Check *cover = NULL;
    int count = 1;
    searcher->touches += 10 + searcher->tables->words / 4;
    while (count == 1)
        count = choose_cover(searcher, state, &cover, ways);
    if (count == DEAD_END)
        return DEAD_END;
    if (count == INT_MAX)
        return choose_site(searcher->tables, state, part, ways);
    list_open(&cover->members, state, min_int(count, MOST_WAYS), ways);
    return count > MOST_WAYS ? either_way(ways) : count;
}
