#include "solve/sat/enumerate.h"

#include "base/random.h"
#include "support/test.h"

enum { VARIABLES = 17, SOLUTIONS = 4181 };

/* No two neighbours are true: Fibonacci's number of solutions, enough for many cubes. */
static Enumeration path_without_neighbours(Scope *scope) {
    Cnf *cnf = cnf_new(scope);
    cnf->variable_count = VARIABLES;
    for (int variable = 1; variable < VARIABLES; variable++)
        CLAUSE(cnf, -variable, -variable - 1);
    return (Enumeration){.cnf = cnf, .projection.count = VARIABLES};
}

typedef struct {
    unsigned char seen[1 << VARIABLES];
    int repeats;
    uint64_t order;
} Visits;

static bool visit(void *data, const bool *values) {
    Visits *visits = data;
    int bits = 0;
    for (int variable = 1; variable <= VARIABLES; variable++)
        bits = bits << 1 | values[variable];
    visits->repeats += visits->seen[bits]++;
    visits->order = hash_add(visits->order, (uint64_t)bits);
    return true;
}

TEST(the_order_does_not_depend_on_the_jobs) {
    uint64_t first_order = 0;
    for (int jobs = 1; jobs <= 4; jobs++) {
        Enumeration enumeration = path_without_neighbours(scope);
        Visits *visits = enumeration.data = NEW(scope, Visits);
        enumeration.visit = visit;
        scope_budget(scope)->jobs = jobs;
        EXPECT_INT(enumerate(scope, &enumeration).count, SOLUTIONS);
        EXPECT_INT(visits->repeats, 0);
        first_order = jobs == 1 ? visits->order : first_order;
        EXPECT(visits->order == first_order);
    }
}

TEST(shards_share_out_every_solution_once) {
    for (int shard_count = 2; shard_count <= 5; shard_count++) {
        Enumeration enumeration = path_without_neighbours(scope);
        Visits *visits = enumeration.data = NEW(scope, Visits);
        enumeration.visit = visit;
        enumeration.shard_count = shard_count;
        long long total = 0;
        for (; enumeration.shard < shard_count; enumeration.shard++)
            total += enumerate(scope, &enumeration).count;
        EXPECT_INT(total, SOLUTIONS);
        EXPECT_INT(visits->repeats, 0);
    }
}

TEST(a_limit_ends_the_listing_just_there) {
    Enumeration enumeration = path_without_neighbours(scope);
    for (enumeration.limit = 1; enumeration.limit < SOLUTIONS; enumeration.limit *= 4)
        EXPECT_INT(enumerate(scope, &enumeration).count, enumeration.limit);
    enumeration.limit = SOLUTIONS + 1;
    EXPECT_INT(enumerate(scope, &enumeration).count, SOLUTIONS);
}
