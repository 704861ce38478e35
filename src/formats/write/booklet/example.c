/* The small solved puzzle that opens a section. It is generated, so any rules can have one. */
#include "formats/write/booklet/booklet.h"

#include "reason/generate/generate.h"
#include "solve/solve.h"

#include <time.h>

/* The sides to try, best first. */
static const int sides[] = {5, 6, 4, 7, 8, 9, 10};

/* Of the processor. Most take a hundredth of that, and the rest would take far longer. */
enum { MOST_SECONDS = 3 };

typedef struct {
    const Genre *genre;
    const Style *style;
    const char *rules;
    int side;
    clock_t start;
    const Entry *example;
} Trial;

static bool is_exhausted(void *data) {
    return clock() - ((Trial *)data)->start > MOST_SECONDS * CLOCKS_PER_SEC;
}

static bool is_all_alike(const Model *model, const int *grid) {
    int least = INT_MAX, most = 0;
    for (int site = first_site(&model->geometry); site < model->site_count; site++) {
        least = grid[site] == HOLE ? least : min_int(least, grid[site]);
        most = max_int(most, grid[site]);
    }
    return least == most;
}

static void try_side(Scope *scope, void *data) {
    Trial *trial = data;
    const Genre *genre = trial->genre;
    const Rules *used = rules_parse_export(scope, genre->name, span_of(trial->rules));
    const Rules *all = rules_parse_export(scope, genre->name, span_of(genre->rules));
    const Settings settings = settings_with(scope, &genre->settings, "size", trial->side);
    const PuzzleSpec spec = spec_new(scope, used, &settings, (Wishes){0});
    const Model *made = generate_puzzle(scope, &spec, 1).model;
    if (!made)
        return;
    const Answer answer =
        solve_model(scope, ground(scope, all, &settings, made->puzzle), &(SolveOptions){0});
    Style style = *trial->style;
    style.solutions = true;
    if (answer.verdict == VERDICT_UNIQUE && !is_all_alike(answer.model, answer.grid))
        trial->example = entry_new(scope, NULL, &answer, &style, true);
}

/* Under the rules in use it has no other clues than the section's. It is judged under them all. */
static void try_sides(Scope *scope, void *data) {
    Trial *trial = data;
    for (int i = 0; i < 2 * COUNT_OF(sides) && !trial->example; i++) {
        check_stop(scope);
        trial->side = sides[i % COUNT_OF(sides)];
        trial->rules = i < COUNT_OF(sides) ? trial->genre->rules_in_use : trial->genre->rules;
        Failure failure;
        if (!attempt(scope, try_side, trial, &failure) && failure.out_of_memory)
            fail_with(scope, &failure);
    }
}

static void close_tree(void *root) {
    scope_close(root);
}

Scope *adopt_tree(Scope *owner, Scope *root) {
    if (!root)
        fail_out_of_memory(owner);
    scope_defer(owner, close_tree, root);
    return root;
}

const Entry *find_example(Scope *scope, const Genre *genre, const Style *style) {
    Scope *owner = scope_open(scope), *root = adopt_tree(owner, scope_open_worker(scope, NULL));
    Trial trial = {.genre = genre, .style = style, .start = clock()};
    scope_set_referee(root, &(Referee){.must_stop = is_exhausted, .data = &trial});
    Failure failure;
    if (!attempt(root, try_sides, &trial, &failure) && failure.out_of_memory)
        fail_with(scope, &failure);
    const Entry *example = trial.example ? entry_copy(scope, trial.example) : NULL;
    scope_close(owner);
    return example;
}
