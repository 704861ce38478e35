#include "count/greedy/sweep.h"

#ifdef __x86_64__

#include <immintrin.h>
#include <string.h>

#define WITH_AVX2 __attribute__((target("avx2,bmi,bmi2")))
#define KERNEL static inline WITH_AVX2 __attribute__((always_inline))

#include "count/greedy/sweep_kernel.h"

KERNEL void mark_closed(uint8_t *closed, const Quad *shut) {
    const int bytes = _mm256_movemask_epi8((__m256i)(*shut == UINT64_MAX));
    memcpy(closed, &bytes, sizeof bytes);
}

KERNEL uint64_t closed_words(const uint8_t *closed) {
    const uint64_t low = (uint32_t)_mm256_movemask_epi8(_mm256_loadu_si256((const void *)closed));
    const uint64_t high =
        (uint32_t)_mm256_movemask_epi8(_mm256_loadu_si256((const void *)(closed + 32)));
    return low | high << 32;
}

KERNEL SymbolSet nonzero_words(const uint64_t *words) {
    SymbolSet zero = 0;
#pragma GCC unroll 16
    for (int i = 0; i < BLOCK_SYMBOLS; i += QUAD_WORDS)
        zero |= (SymbolSet)_mm256_movemask_pd((__m256d)(*(const Quad *)&words[i] == 0)) << i;
    return ~zero;
}

#include "count/greedy/search_by_sets.h"

WITH_AVX2 void sweep_avx2(const Board *board, Block *block, int first, int end) {
    take_steps(board, block, first, end);
}

#endif
