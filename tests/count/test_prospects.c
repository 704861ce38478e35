/* Candidates and their counts, against brute force; and as pencil marks. */
#include "count/best.h"
#include "count/count.h"
#include "formats/write/render.h"
#include "support/models.h"
#include "support/reading.h"
#include "support/test.h"
#include "support/trials.h"

static bool agrees_with_brute_force(Scope *scope, const Trial *trial) {
    const Model *model = trial->random.model;
    const Answer answer = solve_by_best_engine(scope, model, &(SolveOptions){0});
    if (!answer.grid)
        return EXPECT_INT(trial->found.solutions.count, 0);
    const Prospects *found = find_prospects(scope, &answer, true).prospects;
    trial->tallies[0] += answer.verdict == VERDICT_MULTIPLE;
    bool holds = true;
    FOR_LAYERS (layer, &model->geometry)
        for (int site = layer->first; site < layer_end(layer); site++)
            for (int symbol = 0; holds && symbol < layer->symbols->count; symbol++) {
                const int place = layer_place(layer, site, symbol);
                int uses = 0;
                FOR_EACH (const int *const, solution, trial->found.solutions)
                    uses += (*solution)[site] == symbol;
                holds = EXPECT_INT(found->possible[place], uses > 0) &&
                        (uses == 0 ||
                         EXPECT_STRING(found->counts[place], format_string(scope, "%d", uses)));
            }
    return holds;
}

TEST(candidates_agree_with_brute_force) {
    int open = 0;
    run_trials(scope, (Seeds){9000, 80, 0}, agrees_with_brute_force, &open);
    EXPECT_OF_ALL_SEEDS(open > 20);
}

/* A row has 20 fillings: 4 with a 0 in a certain cell, and 8 with each other symbol. */
TEST(candidates_of_too_many_solutions_to_list_are_counted) {
    const Model *model =
        model_of(scope, "symbols 0..2\neach row: at most 1 of 0", "height=8 width=3");
    const Answer answer = solve_model(scope, model, &(SolveOptions){0});
    const Prospects *found = find_prospects(scope, &answer, true).prospects;
    EXPECT_STRING(found->total, "25600000000");
    for (int place = 0; place < 8 * 3 * 3; place++)
        EXPECT_STRING(found->counts[place], place % 3 ? "10240000000" : "5120000000");
}

/* Random symbols are struck out, and the puzzle is written and read again. */
static bool obeys_pencil_marks(Scope *scope, const Trial *trial) {
    const Model *model = trial->random.model;
    Random random = {trial->random.seed};
    Struck struck = {0};
    if (model->puzzle->regions && !expects_regions(trial->random.rules))
        return true;
    for (int i = 0; i < 3; i++) {
        const int first = first_site(&model->geometry);
        const int site = first + random_below(&random, max_int(1, model->site_count - first));
        if (site < model->site_count && site_given(model, site) == UNDECIDED)
            PUSH(scope, struck,
                 (Pair){site, random_below(&random, site_symbol_count(&model->geometry, site))});
    }
    int left = 0;
    FOR_EACH (const int *const, solution, trial->found.solutions) {
        bool is_left = true;
        FOR_EACH (const Pair, each, struck)
            is_left &= (*solution)[each->first] != each->second;
        left += is_left;
    }
    Text text = text_new(scope);
    render_puzzle(&text, with_pencil_marks(scope, model, struck), &(Style){0});
    const Rules *rules = trial->random.rules;
    const Reading again = reader_next(reader_of_text(scope, rules, text.bytes, false), scope, NULL);
    if (!EXPECT_STRING(again.error ? again.error : "", ""))
        return EXPECT_STRING(text.bytes, "");
    const Count count = count_solutions(scope, ground(scope, rules, &(Settings){0}, again.puzzle),
                                        &(CountOptions){0});
    trial->tallies[0] += left > 0 && left < trial->found.solutions.count;
    return EXPECT_INT(mpz_get_si(count.number), left) || EXPECT_STRING(text.bytes, "");
}

TEST(pencil_marks_leave_just_the_solutions_that_keep_them) {
    int narrowed = 0;
    run_trials(scope, (Seeds){9500, 60, WITH_OBJECTIVE}, obeys_pencil_marks, &narrowed);
    EXPECT_OF_ALL_SEEDS(narrowed > 5);
}
