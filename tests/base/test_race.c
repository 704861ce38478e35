#include "base/workers.h"

#include "support/test.h"

#include <math.h>

typedef enum { FINISHES, FAILS, NEVER_ENDS, WAITS_THEN_FINISHES } Plan;

static void spin(Scope *scope, void *data, int worker, long long index) {
    (void)data, (void)worker, (void)index;
    for (;;)
        check_stop(scope);
}

static void follow_plan(Scope *scope, void *data, int index, Racer *racer) {
    const Plan plan = ((const Plan *)data)[index];
    if (plan == FAILS)
        fail(scope, STATUS_BAD_INPUT, "racer %d", index);
    if (plan == NEVER_ENDS)
        parallel_for(scope, 2, spin, NULL);
    if (plan == WAITS_THEN_FINISHES)
        racer_expect(racer, INFINITY);
}

TEST(a_racer_that_never_ends_cannot_hold_up_the_others) {
    Failure failures[3];
    for (int winner = 0; winner < 3; winner++) {
        Plan plans[] = {NEVER_ENDS, NEVER_ENDS, NEVER_ENDS};
        plans[winner] = FINISHES;
        EXPECT_INT(race(scope, 3, (winner + 1) % 3, follow_plan, plans, failures), winner);
        EXPECT_INT(failures[(winner + 1) % 3].status, STATUS_OK);
    }
}

TEST(a_racer_may_wait_until_the_others_have_failed) {
    Failure failures[3];
    EXPECT_INT(
        race(scope, 3, 0, follow_plan, (Plan[]){WAITS_THEN_FINISHES, FAILS, FAILS}, failures), 0);
    EXPECT_STRING(failures[1].message, "racer 1");
    EXPECT_STRING(failures[2].message, "racer 2");
    EXPECT_INT(race(scope, 2, 0, follow_plan, (Plan[]){WAITS_THEN_FINISHES, FINISHES}, failures),
               1);
    EXPECT_INT(race(scope, 2, 1, follow_plan, (Plan[]){FAILS, FAILS}, failures), NO_WINNER);
}
