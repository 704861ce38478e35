#include "base/ranks.h"

static void swap_nothing(const Parcel *out, Parcel *in) {
    (void)out;
    (void)in;
}

const Ranks lone_rank = {0, 1, 1, .swap = swap_nothing};

Parcel *parcels_new(Scope *scope, const Ranks *ranks) {
    Parcel *parcels = NEW_ARRAY(scope, Parcel, ranks->count);
    for (int rank = 0; rank < ranks->count; rank++)
        parcels[rank].scope = scope;
    return parcels;
}

/* A label goes ahead of each parcel, with its subject and size. */
Parcel *ranks_exchange(Scope *scope, const Ranks *ranks, Word subject, const Parcel *out) {
    Parcel *labels = parcels_new(scope, ranks), *theirs = parcels_new(scope, ranks);
    for (int rank = 0; rank < ranks->count; rank++) {
        parcel_add(&labels[rank], subject);
        parcel_add(&labels[rank], (Word)out[rank].count);
        parcel_extend(&theirs[rank], labels[rank].count);
    }
    ranks->swap(labels, theirs);
    Parcel *in = parcels_new(scope, ranks);
    for (int rank = 0; rank < ranks->count; rank++)
        if (rank == ranks->index)
            in[rank] = (Parcel){scope, out[rank].items, .count = out[rank].count};
        else if (parcel_take(&theirs[rank]) == subject)
            parcel_extend(&in[rank], (long long)parcel_take(&theirs[rank]));
        else
            fail(scope, STATUS_BAD_INPUT,
                 "ranks %d and %d are at different counts; all need the same gridlaw and files",
                 ranks->index, rank);
    ranks->swap(out, in);
    return in;
}

Parcel *ranks_gather(Scope *scope, const Ranks *ranks, Word subject, Parcel own) {
    Parcel *out = parcels_new(scope, ranks);
    for (int rank = 0; rank < ranks->count; rank++)
        out[rank] = own;
    return ranks_exchange(scope, ranks, subject, out);
}

Word ranks_unite(Scope *outer, const Ranks *ranks, Word subject, Word bits) {
    Scope *scope = scope_open(outer);
    Parcel *all = ranks_gather(scope, ranks, subject, (Parcel){.items = &bits, .count = 1});
    for (int rank = 0; rank < ranks->count; rank++)
        bits |= parcel_take(&all[rank]);
    scope_close(scope);
    return bits;
}
