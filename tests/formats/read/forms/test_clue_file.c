/* The puzzles of random rules, with clues, holes and lines, are written and read back. */
#include "formats/write/render.h"
#include "support/random_rules.h"
#include "support/reading.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static bool is_same_clue(Scope *scope, const Model *model, const Clue *clue, const Clue *other) {
    if (clue->kind != other->kind || clue->value_count != other->value_count)
        return false;
    for (int i = 0; i < clue->value_count; i++)
        if (clue->values[i] != other->values[i])
            return false;
    const ClueKind *kind = &model->clue_kinds.items[clue->kind];
    const Ints cells = clue_cells(scope, model->puzzle, kind, clue);
    const Ints others = clue_cells(scope, model->puzzle, kind, other);
    return cells.count == others.count &&
           memcmp(cells.items, others.items, (size_t)cells.count * sizeof(int)) == 0;
}

static const char *difference(Scope *scope, const Model *model, const Reading *reading) {
    const Puzzle *wanted = model->puzzle, *puzzle = reading->puzzle;
    Puzzle *cells = puzzle_copy(scope, wanted);
    cells->regions = NULL;
    if (puzzle_difference(reading, cells))
        return puzzle_difference(reading, cells);
    for (int pair = 0; wanted->regions && pair < model->cell_count * model->cell_count; pair++) {
        const int first = pair / model->cell_count, second = pair % model->cell_count;
        if (!puzzle->regions || (puzzle->regions[first] == puzzle->regions[second]) !=
                                    (wanted->regions[first] == wanted->regions[second]))
            return "other regions";
    }
    Model other = *model;
    other.puzzle = puzzle;
    for (int edge = model->cell_count; edge < model->site_count; edge++)
        if (site_given(&other, edge) != site_given(model, edge))
            return "other lines";
    FOR_EACH (const Clue, clue, wanted->clues) {
        bool is_found = false;
        FOR_EACH (const Clue, read, puzzle->clues)
            is_found |= is_same_clue(scope, model, clue, read);
        if (!is_found)
            return "a clue is lost";
    }
    return puzzle->clues.count == wanted->clues.count ? NULL : "more clues";
}

/* Twice over, since each puzzle must end where the next starts. A section with no `.` and a number
 * that cannot be met is also how people type blanks: that is a question, which --blank answers. */
static bool reads_back(Scope *scope, const RandomRules *random, Format format) {
    Text text = text_new(scope);
    for (int i = 0; i < 2; i++)
        render_puzzle(&text, random->model, &(Style){.format = format});
    const char *error =
        reader_next(reader_of_text(scope, random->rules, text.bytes, false), scope, NULL).error;
    const bool asks = error && strstr(error, "or else `--blank .`");
    Reader *reader = reader_with_blank(scope, random->rules, text.bytes, asks ? "." : NULL);
    for (int i = 0; i < 2; i++) {
        const Reading reading = reader_next(reader, scope, NULL);
        const char *fault = difference(scope, random->model, &reading);
        if (!EXPECT_STRING(fault ? fault : "", "")) {
            printf("%s", text.bytes);
            return false;
        }
    }
    const Reading end = reader_next(reader, scope, NULL);
    return EXPECT(!end.puzzle && !end.error);
}

TEST(clue_puzzles_read_back) {
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(500); seed++) {
        Scope *own = scope_open(scope);
        RandomRules random = random_rules(own, seed, WITH_EVERYTHING);
        Puzzle *puzzle = puzzle_copy(own, random.model->puzzle);
        Model *model = COPY_ARRAY(own, random.model, 1);
        puzzle->regions = random.rules->uses_regions ? puzzle->regions : NULL;
        model->puzzle = puzzle;
        random.model = model;
        const bool has_sections =
            random.rules->clue_kinds.count > 0 || random.rules->geometry.edges;
        if (has_sections &&
            (!reads_back(own, &random, FORMAT_PUZZLE) || !reads_back(own, &random, FORMAT_JSON))) {
            print_random_rules(own, &random);
            return;
        }
        scope_close(own);
    }
}
