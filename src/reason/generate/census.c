#include "reason/generate/census.h"

#include "solve/solve.h"

typedef struct {
    Census census;
    int site_count;
} Tallying;

static bool add_solution(void *data, const int *grid) {
    Tallying *tallying = data;
    for (int site = 0; site < tallying->site_count; site++)
        if (grid[site] >= 0)
            tallying->census.counts[site * tallying->census.contents + grid[site]]++;
    tallying->census.solutions++;
    return true;
}

Census take_census(Scope *scope, const Rules *rules, const Settings *settings, const Puzzle *puzzle,
                   int limit) {
    Scope *scratch = scope_open(scope);
    const Model *model = ground(scratch, rules, settings, puzzle);
    const int contents = max_int(model->symbols.count, 2);
    Tallying tallying = {{0, contents, NEW_ARRAY(scope, int, model->site_count *contents)},
                         model->site_count};
    solve_all(scratch, model, (Methods){0}, limit, add_solution, &tallying);
    scope_close(scratch);
    return tallying.census;
}
