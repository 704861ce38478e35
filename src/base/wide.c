#include "base/wide.h"

#include <string.h>

static void clear_big(void *big) {
    mpz_clear(big);
}

mpz_ptr big_new(Scope *scope) {
    mpz_ptr big = scope_allocate(scope, 1, sizeof(mpz_t));
    mpz_init(big);
    scope_defer(scope, clear_big, big);
    return big;
}

void big_set_wide(mpz_ptr big, const Word *wide, int limbs) {
    mpz_import(big, (size_t)limbs, -1, sizeof *wide, 0, 0, wide);
}

const char *big_string(Scope *scope, mpz_srcptr big) {
    const size_t sign_and_terminator = 2;
    return mpz_get_str(NEW_ARRAY(scope, char, mpz_sizeinbase(big, 10) + sign_and_terminator), 10,
                       big);
}

void wide_set_big(Word *wide, int limbs, mpz_srcptr big) {
    mpz_t residue;
    mpz_init(residue);
    mpz_fdiv_r_2exp(residue, big, (mp_bitcnt_t)limbs * WORD_BITS);
    memset(wide, 0, (size_t)limbs * sizeof *wide);
    mpz_export(wide, NULL, -1, sizeof *wide, 0, 0, residue);
    mpz_clear(residue);
}

void wide_multiply(Word *product, const Word *a, const Word *b, int limbs) {
    memset(product, 0, (size_t)limbs * sizeof *product);
    for (int i = 0; i < limbs; i++)
        if (b[i])
            wide_add_multiple(product + i, a, b[i], limbs - i);
}
