/* The input is a rule file, which is only parsed and grounded, so that this runs far faster than
 * fuzz_rules. Its statements, put into one file as an export does, must give as many constraints.
 */
#include "language/ground/ground.h"
#include "model/checker.h"
#include "system/fuzz/harness.h"

#include <stdlib.h>

/* With a hole, regions, and for each kind a clue with a value and a bare one. */
static Puzzle *puzzle_for(Scope *scope, const Rules *rules) {
    static const int regions[] = {0, 0, 1, 0, HOLE, 1, 2, 2, 1};
    static const long long values[] = {2};
    static Offset cells[] = {{0, 0}, {0, 1}};
    static const ShapeCells domino = {cells, 2, 2};
    Puzzle *puzzle = puzzle_new(scope, 3, 3, (Position){0});
    puzzle->givens[4] = HOLE;
    puzzle_set_regions(scope, puzzle, regions);
    for (int kind = 0; kind < rules->clue_kinds.count; kind++)
        for (int place = 1; place <= 2; place++) {
            Clue clue = {kind, place, DIRECTION_LEFT, .values = values, .value_count = place % 2};
            clue.shapes = rules->clue_kinds.items[kind].holds_shapes ? &domino : NULL;
            for (int i = 0; rules->clue_kinds.items[kind].placement == ON_CELLS && i < 3; i++)
                PUSH(scope, clue.cells, place + 3 * i);
            PUSH(scope, puzzle->clues, clue);
        }
    return puzzle;
}

typedef struct {
    Span text;
    int constraint_count;
} Trial;

/* Replaces the text by that of its statements. */
static void ground_text(Scope *scope, void *data) {
    Trial *trial = data;
    const Rules *rules = rules_parse(scope, "fuzz", trial->text);
    const Model *model =
        ground(scope, rules, &(Settings){0}, rules->grid ? NULL : puzzle_for(scope, rules));
    check_grid(scope, model, model_givens(scope, model), 3);
    const Statements statements = rules_statements(scope, rules);
    Text text = text_new(scope);
    FOR_EACH (const Statement *, statement, statements)
        text_format(&text, "%s\n", (*statement)->text);
    *trial = (Trial){text_span(&text), model->constraints.count};
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Budget budget = {.deadline = seconds_now() + 0.5, .memory_limit = 16 << 20, .jobs = 1};
    Scope *scope = scope_open_root(&budget);
    Trial trial = {{(const char *)data, (int)size}, 0};
    Failure failure = {0};
    if (attempt(scope, ground_text, &trial, &failure)) {
        const int count = trial.constraint_count;
        if (attempt(scope, ground_text, &trial, &failure) ? trial.constraint_count != count
                                                          : failure.status != STATUS_STOPPED)
            abort();
    }
    if (failure.status == STATUS_INTERNAL)
        abort();
    scope_close(scope);
    return 0;
}
