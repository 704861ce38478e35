#include "solve/export/export.h"
#include "solve/incremental.h"
#include "support/random_rules.h"
#include "support/test.h"

#include <stdlib.h>

/* How many of the cubes an assignment of the sites' variables lies in. */
static int cubes_around(Ints cubes, const bool *values) {
    int around = 0;
    bool is_inside = true;
    FOR_EACH (const int, literal, cubes) {
        around += *literal == 0 && is_inside;
        is_inside = *literal == 0 || (is_inside && literal_holds(values, *literal));
    }
    return around;
}

TEST(every_solution_is_in_just_one_cube) {
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(60); seed++) {
        Scope *own = scope_open(scope);
        const RandomRules random = random_rules(own, seed, WITH_EVERYTHING);
        const Export export = export_new(own, random.model, (ValueBound){0}, (Methods){0});
        const int shown = export.encoding->projection.count, wanted = 1 + (int)(seed % 40);
        const Ints cubes = split_into_cubes(export.encoding, wanted);
        int count = 0;
        FOR_EACH (const int, literal, cubes) {
            count += *literal == 0;
            EXPECT(abs(*literal) <= shown);
        }
        EXPECT_INT(count, min_int(wanted, 1 << min_int(shown, 6)));
        Solver *solver = solver_new(own, export.encoding->cnf);
        bool *values = NEW_ARRAY(own, bool, shown + 1);
        for (int i = 0; i < 50 && solver_solve(solver, NULL, 0, -1) == SAT_SATISFIABLE; i++) {
            solver_copy_values(solver, values, shown);
            EXPECT_INT(cubes_around(cubes, values), 1);
            solver_exclude(solver, export.encoding->projection, values);
        }
        scope_close(own);
    }
}
