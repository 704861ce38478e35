/* Integers of a fixed number of 64-bit limbs, least first, for tables too large to leave to GMP.
 * Arithmetic is modulo 2^(64 * limbs): each engine shows that its result fits. */
#ifndef GRIDLAW_BASE_WIDE_H
#define GRIDLAW_BASE_WIDE_H

#include "base/scope.h"

#include <gmp.h>

/* For inner loops whose callers pass constant sizes. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))

enum { WORD_BITS = 64 };

typedef uint64_t Word;
__extension__ typedef unsigned __int128 DoubleWord;

/* Zero, until the scope closes. */
mpz_ptr big_new(Scope *scope);
void big_set_wide(mpz_ptr big, const Word *wide, int limbs);
const char *big_string(Scope *scope, mpz_srcptr big);

/* A negative number becomes its two's complement. */
void wide_set_big(Word *wide, int limbs, mpz_srcptr big);

/* `product` must not overlap the factors. */
void wide_multiply(Word *product, const Word *a, const Word *b, int limbs);

static inline int bit_length(Word word) {
    return word ? WORD_BITS - __builtin_clzll(word) : 0;
}

static inline int words_for_bits(int bits) {
    return bits > 0 ? (bits + WORD_BITS - 1) / WORD_BITS : 1;
}

ALWAYS_INLINE void copy_words(Word *to, const Word *from, int count) {
    for (int i = 0; i < count; i++)
        to[i] = from[i];
}

/* sum += value * factor */
ALWAYS_INLINE void wide_add_multiple(Word *sum, const Word *value, Word factor, int limbs) {
    Word carry = 0;
#pragma GCC unroll 4
    for (int i = 0; i < limbs; i++) {
        const DoubleWord limb = (DoubleWord)value[i] * factor + sum[i] + carry;
        sum[i] = (Word)limb;
        carry = (Word)(limb >> WORD_BITS);
    }
}

#endif
