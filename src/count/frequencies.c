#include "count/engine.h"

#include <stdlib.h>

void add_frequency(Scope *scope, Frequencies *frequencies, long long value, mpz_srcptr count) {
    if (frequencies->list.count == 0)
        frequencies->places = table_new(scope, 1, 0);
    const int place = table_intern(&frequencies->places, &(Word){(Word)value});
    if (place == frequencies->list.count)
        PUSH(scope, frequencies->list, (Frequency){value, big_new(scope)});
    mpz_ptr sum = frequencies->list.items[place].count;
    mpz_add(sum, sum, count);
}

void add_frequencies(Scope *scope, Frequencies *sum, const Frequencies *more) {
    FOR_EACH (const Frequency, frequency, more->list)
        add_frequency(scope, sum, frequency->value, frequency->count);
}

static int lower_first(const void *a, const void *b) {
    const Frequency *one = a, *other = b;
    return (one->value > other->value) - (one->value < other->value);
}

void sort_frequencies(Frequencies *frequencies) {
    if (frequencies->list.count > 1)
        qsort(frequencies->list.items, (size_t)frequencies->list.count, sizeof(Frequency),
              lower_first);
}

void pack_frequencies(Parcel *parcel, const Frequencies *frequencies) {
    parcel_add(parcel, (Word)frequencies->list.count);
    FOR_EACH (const Frequency, frequency, frequencies->list) {
        parcel_add(parcel, (Word)frequency->value);
        parcel_add_big(parcel, frequency->count);
    }
}

void unpack_frequencies(Scope *scope, Parcel *parcel, Frequencies *sum) {
    for (Word left = parcel_take(parcel); left > 0; left--) {
        const long long value = (long long)parcel_take(parcel);
        add_frequency(scope, sum, value, parcel_take_big(parcel));
    }
}
