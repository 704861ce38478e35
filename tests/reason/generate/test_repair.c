#include "model/checker.h"
#include "reason/generate/generate.h"
#include "support/random_rules.h"
#include "support/test.h"

/* A repair never takes a given away, so its solutions are among the fillings of the original. */
static bool is_repaired(Scope *scope, const RandomRules *random, const BruteForce *before) {
    const Model *model = random->model;
    const Puzzle *puzzle = model->puzzle;
    bool *is_kept = NEW_ARRAY(scope, bool, puzzle->region_count + 1);
    is_kept[0] = true;
    const RepairJob job = {random->rules, &model->parameters, model, is_kept, random->seed};
    const Model *repaired = repair_puzzle(scope, &job).model;
    int solutions = 0;
    FOR_EACH (const int *, filling, before->fillings)
        solutions += is_solution(scope, repaired, *filling);
    bool is_sound = EXPECT_INT(solutions, 1);
    for (int site = 0; site < model->site_count; site++)
        if (site_given(model, site) != UNDECIDED)
            is_sound &= EXPECT_INT(site_given(repaired, site), site_given(model, site));
    for (int cell = 0; puzzle->regions && cell < model->cell_count; cell++)
        is_sound &= EXPECT((puzzle->regions[cell] == 0) == (repaired->puzzle->regions[cell] == 0));
    return is_sound;
}

TEST(random_ambiguous_puzzles_are_repaired) {
    int repaired = 0;
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(40); seed++) {
        Scope *own = scope_open(scope);
        const RandomRules random = random_rules(own, seed, WITH_EVERYTHING & ~WITH_OBJECTIVE);
        const BruteForce before = brute_force(own, &random);
        if (before.solutions.count > 1 && !is_repaired(own, &random, &before))
            print_random_rules(own, &random);
        repaired += before.solutions.count > 1;
        scope_close(own);
    }
    EXPECT_OF_ALL_SEEDS(repaired > 10);
}
