/* Berlekamp and Massey's algorithm modulo large primes, and the Chinese remainder theorem. The
 * result is checked on the terms themselves. None is shorter, since a recurrence that holds of
 * whole numbers also holds modulo a prime. */
#include "count/strip/series.h"

#include <string.h>

enum { PRIME_BITS = 61, SPARE_PRIMES = 3 };

static Word times(Word a, Word b, Word prime) {
    return (Word)((DoubleWord)a * b % prime);
}

static Word inverse(Word number, Word prime) {
    Word result = 1;
    for (Word power = prime - 2; power; power >>= 1, number = times(number, number, prime))
        result = power & 1 ? times(result, number, prime) : result;
    return result;
}

/* Returns the length. `best` has room for a coefficient more than there are terms, all 0. */
static int shortest_modulo(Scope *scope, Bigs terms, Word prime, Word *best) {
    Word *residues = NEW_ARRAY(scope, Word, terms.count);
    Word *earlier = NEW_ARRAY(scope, Word, terms.count + 1),
         *spare = NEW_ARRAY(scope, Word, terms.count + 1);
    Word earlier_inverse = best[0] = earlier[0] = 1;
    int length = 0, earlier_length = 0;
    for (int n = 0, gap = 1; n < terms.count; n++, gap++) {
        check_stop(scope);
        residues[n] = mpz_fdiv_ui(terms.items[n], prime);
        Word error = 0;
        for (int i = 0; i <= length; i++)
            error = (error + times(best[i], residues[n - i], prime)) % prime;
        if (error == 0)
            continue;
        memcpy(spare, best, (size_t)(length + 1) * sizeof *best);
        const Word factor = prime - times(error, earlier_inverse, prime);
        for (int i = 0; i <= earlier_length; i++)
            best[i + gap] = (best[i + gap] + times(factor, earlier[i], prime)) % prime;
        if (2 * length > n)
            continue;
        memcpy(earlier, spare, (size_t)(length + 1) * sizeof *best);
        earlier_inverse = inverse(error, prime);
        earlier_length = length;
        length = n + 1 - length;
        gap = 0;
    }
    return length;
}

/* Keeps the coefficients nearest to 0. False if none changes. */
static bool lift(Scope *scope, Bigs coefficients, mpz_ptr modulus, const Word *residues,
                 Word prime) {
    const Word scale = inverse(mpz_fdiv_ui(modulus, prime), prime);
    bool has_changed = false;
    for (int i = 0; i < coefficients.count; i++) {
        check_stop_at(scope, i);
        mpz_ptr own = coefficients.items[i];
        const Word steps = times(residues[i] + prime - mpz_fdiv_ui(own, prime), scale, prime);
        if (steps > prime / 2)
            mpz_submul_ui(own, modulus, prime - steps);
        else
            mpz_addmul_ui(own, modulus, steps);
        has_changed |= steps != 0;
    }
    mpz_mul_ui(modulus, modulus, prime);
    return has_changed;
}

static void trim(Bigs *polynomial) {
    while (polynomial->count > 0 && mpz_sgn(polynomial->items[polynomial->count - 1]) == 0)
        polynomial->count--;
}

/* The product of the terms and the denominator must end with the numerator. */
static bool find_numerator(Scope *scope, Bigs terms, Recurrence *found) {
    found->numerator.count = 0;
    for (int n = 0; n < terms.count; n++) {
        check_stop(scope);
        mpz_ptr sum = big_new(scope);
        for (int i = 0; i <= min_int(n, found->length); i++)
            mpz_addmul(sum, found->denominator.items[i], terms.items[n - i]);
        if (n < found->length)
            PUSH(scope, found->numerator, sum);
        else if (mpz_sgn(sum) != 0)
            return false;
    }
    trim(&found->numerator);
    trim(&found->denominator);
    return true;
}

/* A prime that gives a shorter recurrence than another divides some determinant, and is left out.
 */
bool find_recurrence(Scope *scope, Bigs terms, Recurrence *found) {
    size_t bits = 0;
    for (int n = 0; n < terms.count; n++)
        bits = mpz_sizeinbase(terms.items[n], 2) > bits ? mpz_sizeinbase(terms.items[n], 2) : bits;
    mpz_ptr prime = big_new(scope), modulus = big_new(scope);
    mpz_setbit(prime, PRIME_BITS);
    *found = (Recurrence){.length = -1};
    for (size_t left = (bits + (size_t)terms.count) / PRIME_BITS + SPARE_PRIMES; left > 0; left--) {
        mpz_nextprime(prime, prime);
        Word *residues = NEW_ARRAY(scope, Word, terms.count + 1);
        const int length = shortest_modulo(scope, terms, mpz_get_ui(prime), residues);
        if (2 * length >= terms.count)
            return false;
        if (length > found->length) {
            *found = (Recurrence){.length = length};
            for (int i = 0; i <= length; i++)
                PUSH(scope, found->denominator, big_new(scope));
            mpz_set_ui(modulus, 1);
        }
        if (length == found->length &&
            !lift(scope, found->denominator, modulus, residues, mpz_get_ui(prime)) &&
            find_numerator(scope, terms, found))
            return true;
    }
    return false;
}
