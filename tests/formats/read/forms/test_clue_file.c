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

/* In a section without a `.`, a number that means nothing as a clue is the blank, with a note. */
static bool is_noted_blank(Scope *scope, const Model *model, const Reading *reading,
                           const Clue *clue) {
    return clue->value_count == 1 && reading->note &&
           strstr(reading->note,
                  format_string(scope, "`%lld` was taken as a blank, since no `%s`",
                                clue->values[0], model->clue_kinds.items[clue->kind].name));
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
    int kept = 0;
    FOR_EACH (const Clue, clue, wanted->clues) {
        bool is_found = false;
        FOR_EACH (const Clue, read, puzzle->clues)
            is_found |= is_same_clue(scope, model, clue, read);
        kept += is_found;
        if (!is_found && !is_noted_blank(scope, model, reading, clue))
            return "a clue is lost";
    }
    return puzzle->clues.count == kept ? NULL : "more clues";
}

/* Twice over, since each puzzle must end where the next starts. */
static bool reads_back(Scope *scope, const RandomRules *random, Format format) {
    Text text = text_new(scope);
    for (int i = 0; i < 2; i++)
        render_puzzle(&text, random->model, &(Style){.format = format});
    Reader *reader = reader_of_text(scope, random->rules, text.bytes, false);
    const char *note = NULL;
    for (int i = 0; i < 2; i++) {
        Reading reading = reader_next(reader, scope, NULL);
        note = reading.note = reading.note ? reading.note : note;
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
        const RandomRules random = random_rules(own, seed, WITH_EVERYTHING);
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
