#include "count/sweep/trellis.h"

Trellis trellis_new(Scope *parent, const Walk *walk, int first, int end) {
    Scope *scope = scope_open(parent);
    Trellis trellis = {scope, .tiers = NEW_ARRAY(scope, Tier, end - first + 2)};
    for (int position = first; position < end; position++)
        if (has_work(&walk->visits[position]))
            trellis.tiers[trellis.length++] =
                (Tier){position, .moves = step_new(scope, walk, position)};
    for (int i = 0; i <= trellis.length; i++)
        trellis.tiers[i].states = table_new(scope, walk->words, 0);
    return trellis;
}

bool trellis_extend(Trellis *trellis, long long most_passages, bool is_final) {
    const int words = trellis->tiers->states.key_words;
    Word *key = NEW_ARRAY(trellis->scope, Word, words);
    for (Tier *tier = trellis->tiers; tier < trellis->tiers + trellis->length; tier++) {
        for (; tier->size < (int)tier->states.count; tier->size++) {
            check_stop_at(trellis->scope, tier->size - 1);
            FOR_EACH (const Move, move, tier->moves) {
                if (!apply_move(move, table_key(&tier->states, (size_t)tier->size), key, words))
                    continue;
                const int next = table_intern(&tier[1].states, key);
                PUSH(trellis->scope, tier->passages, (Passage){tier->size, next, move->choice});
                if (++trellis->passages > most_passages)
                    return false;
            }
        }
        if (is_final)
            table_release(&tier->states);
    }
    Tier *last = &trellis->tiers[trellis->length];
    last->size = (int)last->states.count;
    return true;
}

Ways ways_new(Scope *scope, int count, int limbs) {
    return (Ways){count, limbs, NEW_ARRAY(scope, Word, (size_t)count * (size_t)limbs)};
}

void ways_release(Scope *scope, Ways ways) {
    scope_release(scope, ways.words, (size_t)ways.count * (size_t)ways.limbs * sizeof(Word));
}

static Word *limbs_of(Ways ways, int state) {
    return ways.words + (size_t)state * (size_t)ways.limbs;
}

_Static_assert(GMP_NUMB_BITS == WORD_BITS, "ways are GMP's limbs");

mpz_srcptr ways_of(mpz_ptr view, Ways ways, int state) {
    return mpz_roinit_n(view, (const mp_limb_t *)limbs_of(ways, state), ways.limbs);
}

/* Fewer than 2^31 passages meet at a state, so half a limb is room enough for the carries. */
Ways carry_ways(Scope *scope, Ways ways, const Tier *tier, int count, bool is_backward) {
    Word tops = 0;
    for (int state = 0; state < ways.count; state++)
        tops |= limbs_of(ways, state)[ways.limbs - 1];
    const Ways sums = ways_new(scope, count, ways.limbs + (tops >> WORD_BITS / 2 != 0));
    check_stop(scope);
    for (int i = 0; i < tier->passages.count; i++) {
        const Passage *passage = &tier->passages.items[i];
        const int source = is_backward ? passage->to : passage->from;
        if (source >= ways.count)
            continue;
        check_stop_at(scope, i);
        mp_limb_t *sum = (mp_limb_t *)limbs_of(sums, passage->from ^ passage->to ^ source);
        mpn_add(sum, sum, sums.limbs, (const mp_limb_t *)limbs_of(ways, source), ways.limbs);
    }
    return sums;
}

Ways *ways_to_end(Scope *scope, const Trellis *trellis, bool keeps_all) {
    Ways *ways = NEW_ARRAY(scope, Ways, trellis->length + 1), *last = &ways[trellis->length];
    *last = ways_new(scope, trellis->tiers[trellis->length].size, 1);
    for (int state = 0; state < last->count; state++)
        last->words[state] = 1;
    for (int i = trellis->length - 1; i >= 0; i--) {
        ways[i] = carry_ways(scope, ways[i + 1], &trellis->tiers[i], trellis->tiers[i].size, true);
        if (!keeps_all)
            ways_release(scope, ways[i + 1]);
    }
    return ways;
}
