#include "solve/sat/units.h"

#include "base/random.h"
#include "support/test.h"

enum { VARIABLES = 8, TRIALS = 300 };

static bool is_model(const Cnf *cnf, int bits) {
    bool is_met = false;
    FOR_EACH (const int, literal, cnf->literals) {
        if (*literal == 0 && !is_met)
            return false;
        is_met = *literal != 0 &&
                 (is_met || (*literal > 0 ? bits >> (*literal - 1) : ~bits >> (-*literal - 1)) & 1);
    }
    return true;
}

/* Clauses may repeat a literal, or have it both ways. */
static Cnf *random_formula(Scope *scope, Random *random, int longest) {
    Cnf *cnf = cnf_new(scope);
    cnf->variable_count = VARIABLES;
    for (int count = 4 + random_below(random, 8 * longest); count > 0; count--) {
        int clause[4];
        const int size = 2 + random_below(random, longest - 1) - (random_below(random, 20) == 0);
        for (int i = 0; i < size; i++)
            clause[i] = (1 + random_below(random, VARIABLES)) * (random_below(random, 2) ? 1 : -1);
        cnf_add(cnf, clause, size);
    }
    return cnf;
}

/* With two literals to a clause, probing finds every one that is forced. */
TEST(units_hold_in_every_model) {
    Random random = {1};
    int found = 0, refuted = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        const int longest = 2 + trial % 3;
        const Cnf *cnf = random_formula(scope, &random, longest);
        const signed char *values = find_units(scope, cnf, trial % VARIABLES);
        int models = 0, always = ~0, never = ~0;
        for (int bits = 0; bits < 1 << VARIABLES; bits++)
            if (is_model(cnf, bits)) {
                models++;
                always &= bits;
                never &= ~bits;
            }
        EXPECT(values || models == 0);
        EXPECT(!values || models > 0 || longest > 2);
        refuted += !values;
        for (int variable = 1; values && models > 0 && variable <= VARIABLES; variable++) {
            const int forced = (always >> (variable - 1) & 1) - (never >> (variable - 1) & 1);
            EXPECT(values[variable] == forced || (values[variable] == 0 && longest > 2));
            EXPECT_INT(values[-variable], -values[variable]);
            found += values[variable] != 0;
        }
    }
    EXPECT(found > TRIALS && refuted > TRIALS / 20);
}
