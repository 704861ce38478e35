#include "base/parcel.h"

#include "base/vector.h"

#include <limits.h>
#include <string.h>

Word *parcel_extend(Parcel *parcel, long long count) {
    if (count >= INT_MAX - parcel->count)
        fail_out_of_memory(parcel->scope);
    RESERVE(parcel->scope, *parcel, max_int(1, parcel->count + (int)count));
    parcel->count += (int)count;
    return parcel->items + parcel->count - count;
}

void parcel_add_words(Parcel *parcel, const Word *words, long long count) {
    if (count > 0)
        memcpy(parcel_extend(parcel, count), words, (size_t)count * sizeof *words);
}

void parcel_add(Parcel *parcel, Word word) {
    *parcel_extend(parcel, 1) = word;
}

void parcel_add_big(Parcel *parcel, mpz_srcptr big) {
    const int limbs = words_for_bits((int)mpz_sizeinbase(big, 2));
    parcel_add(parcel, mpz_sgn(big) < 0);
    parcel_add(parcel, (Word)limbs);
    Word *size = parcel_extend(parcel, limbs);
    *size = 0;
    mpz_export(size, NULL, -1, sizeof *size, 0, 0, big);
}

Word *parcel_take_words(Parcel *parcel, Word count) {
    if (count > (Word)parcel_left(parcel))
        fail(parcel->scope, STATUS_BAD_INPUT, "a checkpoint or a message ends too soon");
    parcel->taken += (int)count;
    return parcel->items + parcel->taken - count;
}

Word parcel_take(Parcel *parcel) {
    return *parcel_take_words(parcel, 1);
}

mpz_ptr parcel_take_big(Parcel *parcel) {
    const Word is_negative = parcel_take(parcel), limbs = parcel_take(parcel);
    mpz_ptr big = big_new(parcel->scope);
    big_set_wide(big, parcel_take_words(parcel, limbs), (int)limbs);
    if (is_negative)
        mpz_neg(big, big);
    return big;
}
