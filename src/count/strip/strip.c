#include "count/strip/strip.h"

#include "base/interner.h"

static Ways carry_through(Scope *scope, Ways ways, const Trellis *trellis) {
    for (int i = 0; i < trellis->length; i++) {
        const Ways next =
            carry_ways(scope, ways, &trellis->tiers[i], trellis->tiers[i + 1].size, false);
        if (i > 0)
            ways_release(scope, ways);
        ways = next;
    }
    return ways;
}

static void add_states(Table *to, const Table *from) {
    for (size_t i = 0; i < from->count; i++) {
        check_stop_at(to->scope, (long long)i);
        table_intern(to, table_key(from, i));
    }
}

/* Puts the states that the head reaches first in the block. */
static Ways sweep_head(Scope *scope, const Walk *walk, int end, Table *states) {
    Trellis head = trellis_new(scope, walk, 0, end);
    table_intern(&head.tiers->states, NEW_ARRAY(head.scope, Word, walk->words));
    trellis_extend(&head, LLONG_MAX, true);
    const Ways start = ways_new(scope, 1, 1);
    start.words[0] = 1;
    const Ways ways = carry_through(scope, start, &head);
    add_states(states, &head.tiers[head.length].states);
    scope_close(head.scope);
    return ways;
}

/* Follows the block round until no new state comes, and adds the seam as its last tier. */
static void close_block(Trellis *block, const Seam *seam) {
    Tier *first = block->tiers, *last = &block->tiers[block->length];
    Word *key = NEW_ARRAY(block->scope, Word, first->states.key_words);
    do {
        trellis_extend(block, LLONG_MAX, false);
        for (int state = last->passages.count; state < last->size; state++) {
            check_stop_at(block->scope, state);
            cross_seam(seam, table_key(&last->states, (size_t)state), key);
            const int again = table_intern(&first->states, key);
            PUSH(block->scope, last->passages, (Passage){state, again, 0});
        }
    } while (first->size < (int)first->states.count);
    block->tiers[++block->length].size = first->size;
}

Strip *strip_new(Scope *scope, const Model *model, bool along_rows, int lines) {
    const Problem *problem = problem_new(scope, model, (Question){.is_strip = true});
    if (problem->impossible)
        return NEW(scope, Strip);
    const Walk *walk =
        engine_misfit(&sweep_engine, problem)
            ? NULL
            : walk_new(scope, problem, (Route){.course = along_rows ? BY_ROWS : BY_COLUMNS});
    if (!walk)
        return NULL;
    const Lines all = along_rows ? model_rows(model) : model_columns(model);
    const int line = all.count / 2 - lines, first = walk->positions[line_cell(&all, line, 0)];
    const int end = walk->positions[line_cell(&all, line + lines, 0)];
    const Seam *seam = seam_new(scope, walk, first, end);
    if (!seam)
        return NULL;
    Strip strip = {.block = trellis_new(scope, walk, first, end)};
    Scope *own = strip.block.scope;
    strip.head = strip.ways = sweep_head(own, walk, first, &strip.block.tiers->states);
    close_block(&strip.block, seam);
    Trellis tail = trellis_new(scope, walk, first, walk->length);
    add_states(&tail.tiers->states, &strip.block.tiers->states);
    for (int i = 0; i < strip.block.length; i++)
        table_release(&strip.block.tiers[i].states);
    trellis_extend(&tail, LLONG_MAX, true);
    strip.tail = *ways_to_end(own, &tail, false);
    scope_close(tail.scope);
    return COPY_ARRAY(scope, &strip, 1);
}

/* The classes of a tier's states, numbered as they first appear. Class 0 has no completion. */
typedef struct {
    int count;
    int *of_states;
} Classes;

/* Two states are alike if their passages lead into each later class equally often, and they were
 * alike before. `before` may be null. */
static Classes classify(Scope *scope, const Tier *tier, const Classes *later, const int *before) {
    Scope *scratch = scope_open(scope);
    Interner signatures = interner_new(scratch);
    Ints signature = {0};
    intern(&signatures, &(int){0}, sizeof(int));
    Classes classes = {.of_states = NEW_ARRAY(scope, int, tier->size)};
    for (int state = 0, next = 0; state < tier->size; state++) {
        check_stop_at(scope, state);
        signature.count = 0;
        PUSH(scratch, signature, before ? before[state] : 0);
        for (; next < tier->passages.count && tier->passages.items[next].from == state; next++)
            if (later->of_states[tier->passages.items[next].to] != 0)
                PUSH(scratch, signature, later->of_states[tier->passages.items[next].to]);
        sort_ints(signature.items + 1, signature.count - 1);
        classes.of_states[state] =
            intern(&signatures, signature.items, (size_t)signature.count * sizeof(int));
    }
    classes.count = signatures.keys.count;
    scope_close(scratch);
    return classes;
}

static Classes classify_by_ways(Scope *scope, Ways ways) {
    Table seen = table_new(scope, ways.limbs, 0);
    table_intern(&seen, NEW_ARRAY(scope, Word, ways.limbs));
    int *of_states = NEW_ARRAY(scope, int, ways.count);
    for (int state = 0; state < ways.count; state++)
        of_states[state] = table_intern(&seen, ways.words + (size_t)state * (size_t)ways.limbs);
    return (Classes){(int)seen.count, of_states};
}

/* Keeps the passages of the first state of each class, and numbers the classes from 1 anew. */
static void merge_classes(Tier *tier, const Classes *own, const Classes *later) {
    int kept = 0, state = -1, latest = 0;
    FOR_EACH (const Passage, passage, tier->passages) {
        const int from = own->of_states[passage->from], to = later->of_states[passage->to];
        state = from > latest ? passage->from : state;
        latest = max_int(latest, from);
        if (passage->from == state && to != 0)
            tier->passages.items[kept++] = (Passage){from - 1, to - 1, 0};
    }
    tier->passages.count = kept;
    tier->size = own->count - 1;
}

/* Of the states in each class; or of its first alone. */
static Ways gather_ways(Scope *scope, Ways ways, const Classes *classes, bool takes_all) {
    Scope *scratch = scope_open(scope);
    Tier tier = {0};
    for (int state = 0; state < ways.count; state++)
        if (classes->of_states[state] > (takes_all ? 0 : tier.passages.count))
            PUSH(scratch, tier.passages, (Passage){state, classes->of_states[state] - 1, 0});
    const Ways sums = carry_ways(scope, ways, &tier, classes->count - 1, false);
    scope_close(scratch);
    return sums;
}

/* Moore's refinement, round the block, from classes by the number of ways through the tail. */
void shrink_strip(Strip *strip) {
    const Trellis *block = &strip->block;
    if (strip->tail.count == 0)
        return;
    Scope *round = scope_open(block->scope);
    Classes *classes = NEW_ARRAY(block->scope, Classes, block->length + 1);
    Classes *seam = &classes[block->length];
    classes[0] = classify_by_ways(round, strip->tail);
    do {
        Scope *next = scope_open(block->scope);
        *seam = (Classes){classes->count, COPY_ARRAY(next, classes->of_states, strip->tail.count)};
        scope_close(round);
        round = next;
        for (int i = block->length - 1; i >= 0; i--)
            classes[i] =
                classify(round, &block->tiers[i], &classes[i + 1], i == 0 ? seam->of_states : NULL);
    } while (classes->count > seam->count);
    for (int i = 0; i < block->length; i++)
        merge_classes(&block->tiers[i], &classes[i], &classes[i + 1]);
    block->tiers[block->length].size = seam->count - 1;
    strip->head = strip->ways = gather_ways(block->scope, strip->head, seam, true);
    strip->tail = gather_ways(block->scope, strip->tail, seam, false);
    strip->blocks = 0;
    scope_close(round);
}

void count_strip(Strip *strip, long long blocks, mpz_ptr count) {
    Scope *scope = strip->block.scope;
    while (strip->blocks != blocks && strip->tail.count > 0) {
        const bool starts_again = strip->blocks > blocks;
        const Ways next =
            starts_again ? strip->head : carry_through(scope, strip->ways, &strip->block);
        if (strip->blocks > 0)
            ways_release(scope, strip->ways);
        strip->ways = next;
        strip->blocks = starts_again ? 0 : strip->blocks + 1;
    }
    mpz_t views[2];
    mpz_set_ui(count, 0);
    for (int state = 0; state < strip->ways.count; state++)
        mpz_addmul(count, ways_of(views[0], strip->ways, state),
                   ways_of(views[1], strip->tail, state));
}
