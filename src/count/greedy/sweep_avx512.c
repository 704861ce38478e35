/* take_on_page(), with eight symbols to a register. Those that are still searching
 * are packed together after each round, so that no lane is idle. */
#include "count/greedy/sweep.h"

#ifdef __x86_64__

#include <immintrin.h>
#include <string.h>

#define WITH_AVX512 __attribute__((target("avx512f,avx512bw,avx512cd,avx512dq,avx512vl,bmi,bmi2")))
#define KERNEL static inline WITH_AVX512 __attribute__((always_inline))

#include "count/greedy/sweep_kernel.h"

enum { LANES = 8 };

typedef uint64_t Lanes __attribute__((vector_size(LANES * 8), aligned(8), may_alias));

/* A lane holds a Spot, and these are 1 in each of its fields. */
#define ONE_IN(field) ((uint64_t)1 << 8 * offsetof(Spot, field))

/* For each symbol that is searching, its spot at the page's start, and the words yet to be read. */
typedef struct {
    Spot starts[BLOCK_SYMBOLS + LANES];
    uint64_t words[BLOCK_SYMBOLS + LANES];
    Spot next[BLOCK_SYMBOLS]; /* at the first of those words */
} Searchers;

KERNEL void mark_closed(uint8_t *closed, const Quad *shut) {
    const int bytes = _mm256_movemask_epi8((__m256i)(*shut == UINT64_MAX));
    memcpy(closed, &bytes, sizeof bytes);
}

KERNEL Lanes lowest_bits(Lanes lanes) {
    return 63 - (Lanes)_mm512_lzcnt_epi64((__m512i)(lanes & -lanes));
}

KERNEL __mmask8 nonzero_among(__mmask8 chosen, Lanes lanes) {
    return _mm512_mask_test_epi64_mask(chosen, (__m512i)lanes, (__m512i)lanes);
}

/* Overwrites a whole register's width, however few are chosen. */
KERNEL void pack(void *list, __mmask8 chosen, Lanes lanes) {
    *(Lanes *)list = (Lanes)_mm512_maskz_compress_epi64(chosen, (__m512i)lanes);
}

/* Adds those with a word left to the first `count` searchers, and returns the new count. */
KERNEL ptrdiff_t keep(Searchers *searchers, ptrdiff_t count, __mmask8 chosen, Lanes starts,
                      Lanes words) {
    chosen = nonzero_among(chosen, words);
    pack(&searchers->starts[count], chosen, starts);
    pack(&searchers->words[count], chosen, words);
    return count + __builtin_popcount(chosen);
}

KERNEL ptrdiff_t begin_search(Searchers *searchers, const Board *board, const Block *block,
                              int step, int page, SymbolSet symbols) {
    const uint64_t *free_words = board->free_words + page * board->page_stride + step;
    __mmask64 closed[BLOCK_SYMBOLS];
#pragma GCC unroll 16
    for (ptrdiff_t i = 0; i < BLOCK_SYMBOLS; i++)
        closed[i] = _mm512_movepi8_mask(
            _mm512_loadu_si512(block->closed + i * block->stride + page * PAGE_WORDS));
    const uint64_t row = (uint64_t)board->words * ONE_IN(cell);
    const uint64_t to_next = (uint64_t)block->stride * ONE_IN(word) - row + ONE_IN(offset);
    const Lanes places = {0, 1, 2, 3, 4, 5, 6, 7};
    const uint64_t first =
        (BLOCK_SYMBOLS - 1) * row + (uint64_t)page * PAGE_WORDS * (ONE_IN(word) + ONE_IN(cell));
    Lanes starts = places * to_next + first;
    ptrdiff_t count = 0;
#pragma GCC unroll 8
    for (int i = 0; i < BLOCK_SYMBOLS; i += LANES, starts += LANES * to_next) {
        const Lanes rows = (Lanes)_mm512_permutexvar_epi64(
            (__m512i)(LANES - 1 - places), _mm512_loadu_si512(free_words - i - (LANES - 1)));
        count = keep(searchers, count, (__mmask8)(symbols >> i), starts,
                     rows & ~*(const Lanes *)&closed[i]);
    }
    return count;
}

/* One by one, since gathering is slower than that on many processors. */
KERNEL void read_words(Searchers *searchers, ptrdiff_t count, const uint64_t *cells,
                       const Block *block, uint64_t *hits) {
    for (ptrdiff_t i = 0; i < count; i += LANES) {
        const Lanes word = lowest_bits(*(const Lanes *)&searchers->words[i]);
        *(Lanes *)&searchers->next[i] =
            *(const Lanes *)&searchers->starts[i] + word * ONE_IN(word) + word * ONE_IN(cell);
    }
    for (ptrdiff_t i = 0; i < count; i++) {
        const Spot *spot = &searchers->next[i];
        hits[i] = cells[spot->cell] & ~(block->low[spot->word] | block->high[spot->word]);
    }
}

KERNEL SymbolSet take_on_page(const Board *board, Block *block, int step, int page,
                              SymbolSet symbols) {
    _Alignas(64) Searchers searchers;
    _Alignas(64) uint64_t all_hits[BLOCK_SYMBOLS];
    Spot finds[BLOCK_SYMBOLS + LANES];
    ptrdiff_t find_count = 0;
    Lanes finders = {0};
    ptrdiff_t count = begin_search(&searchers, board, block, step, page, symbols);
    for (ptrdiff_t kept; count > 0; count = kept) {
        read_words(&searchers, count, board->free_cells + first_cell(board, step), block, all_hits);
        kept = 0;
        for (ptrdiff_t i = 0; i < count; i += LANES) {
            const __mmask8 in_use = (__mmask8)_bzhi_u32(255, (unsigned)(count - i));
            const Lanes hits = *(const Lanes *)&all_hits[i], words = *(Lanes *)&searchers.words[i];
            const Lanes spots = *(const Lanes *)&searchers.next[i];
            const __mmask8 found = nonzero_among(in_use, hits);
            pack(&finds[find_count], found, spots + lowest_bits(hits) * ONE_IN(bit));
            find_count += __builtin_popcount(found);
            finders |= (Lanes)_mm512_maskz_sllv_epi64(found, _mm512_set1_epi64(1),
                                                      (__m512i)(spots / ONE_IN(offset)));
            kept = keep(&searchers, kept, in_use & (__mmask8)~found,
                        *(const Lanes *)&searchers.starts[i], words & (words - 1));
        }
    }
    for (ptrdiff_t i = 0; i < find_count; i++)
        take_cell(board, block, step, &finds[i]);
    return (SymbolSet)_mm512_reduce_or_epi64((__m512i)finders);
}

WITH_AVX512 void sweep_avx512(const Board *board, Block *block, int first, int end) {
    take_steps(board, block, first, end);
}

#endif
