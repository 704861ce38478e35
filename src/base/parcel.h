/* Words on their way to a file or to another process, which are taken out as they were put in. */
#ifndef GRIDLAW_BASE_PARCEL_H
#define GRIDLAW_BASE_PARCEL_H

#include "base/wide.h"

typedef struct {
    Scope *scope;
    Word *items;
    int count, capacity, taken;
} Parcel;

/* Room for so many more, which are not cleared. */
Word *parcel_extend(Parcel *parcel, long long count);
void parcel_add_words(Parcel *parcel, const Word *words, long long count);
void parcel_add(Parcel *parcel, Word word);
void parcel_add_big(Parcel *parcel, mpz_srcptr big);

static inline int parcel_left(const Parcel *parcel) {
    return parcel->count - parcel->taken;
}

/* These fail if too few are left. */
Word *parcel_take_words(Parcel *parcel, Word count);
Word parcel_take(Parcel *parcel);
mpz_ptr parcel_take_big(Parcel *parcel);

#endif
