#include "solve/encode/at_most_one.h"

/* PicoSAT keeps binary clauses in its watch lists, so pairs stay cheap for a long while. */
enum { MOST_FOR_PAIRWISE = 16, COMMANDED_GROUP = 4 };

static void pairwise(Cnf *cnf, const int *literals, int count) {
    for (int i = 0; i < count; i++)
        for (int j = i + 1; j < count; j++)
            CLAUSE(cnf, -literals[i], -literals[j]);
}

/* Sinz's ladder, with each rung defined as "one of the literals so far". */
static void sequential(Cnf *cnf, const int *literals, int count) {
    int so_far = count > 0 ? literals[0] : FALSE_LITERAL;
    for (int i = 1; i < count; i++) {
        CLAUSE(cnf, -so_far, -literals[i]);
        if (i + 1 < count)
            so_far = cnf_define_or(cnf, (const int[]){so_far, literals[i]}, 2);
    }
}

/* Klieber and Kwon: at most one in each small group, and at most one group in use. */
static void commander(Cnf *cnf, const int *literals, int count) {
    if (count <= COMMANDED_GROUP) {
        pairwise(cnf, literals, count);
        return;
    }
    const int group_count = (count + COMMANDED_GROUP - 1) / COMMANDED_GROUP;
    int *commanders = NEW_ARRAY(cnf->scope, int, group_count);
    for (int group = 0; group < group_count; group++) {
        const int first = group * COMMANDED_GROUP, size = min_int(COMMANDED_GROUP, count - first);
        pairwise(cnf, literals + first, size);
        commanders[group] = cnf_define_or(cnf, literals + first, size);
    }
    commander(cnf, commanders, group_count);
    scope_release(cnf->scope, commanders, (size_t)group_count * sizeof *commanders);
}

AmoMethod resolve_amo(AmoMethod method, int count) {
    if (method != AMO_BY_SIZE)
        return method;
    return count <= MOST_FOR_PAIRWISE ? AMO_PAIRWISE : AMO_COMMANDER;
}

void encode_at_most_one(Cnf *cnf, AmoMethod method, const int *literals, int count) {
    method = resolve_amo(method, count);
    if (method == AMO_PAIRWISE)
        pairwise(cnf, literals, count);
    else if (method == AMO_SEQUENTIAL)
        sequential(cnf, literals, count);
    else
        commander(cnf, literals, count);
}
