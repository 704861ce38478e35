/* The puzzles of random rules, with clues, holes and lines, are written and read back. */
#include "base/random.h"
#include "formats/write/render.h"
#include "model/puzzle/walls.h"
#include "solve/export/comments.h"
#include "solve/export/export.h"
#include "support/random_rules.h"
#include "support/reading.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static bool is_same_clue(Scope *scope, const Model *model, const Clue *clue, const Clue *other) {
    if (clue->kind != other->kind || clue->value_count != other->value_count ||
        clue->way.rows != other->way.rows || clue->way.columns != other->way.columns ||
        !clue->shapes != !other->shapes)
        return false;
    for (int i = 0; clue->shapes && i < clue->value_count; i++)
        if (clue->shapes[i].count != other->shapes[i].count ||
            (clue->shapes[i].count > 0 &&
             memcmp(clue->shapes[i].items, other->shapes[i].items,
                    (size_t)clue->shapes[i].count * sizeof(Offset)) != 0))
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
    for (int side = 0; side < DIRECTIONS * model->cell_count; side++)
        if (puzzle_has_wall(puzzle, side / DIRECTIONS, (Direction)(side % DIRECTIONS)) !=
            puzzle_has_wall(wanted, side / DIRECTIONS, (Direction)(side % DIRECTIONS)))
            return "other walls";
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

/* Rules with one of each kind of layer and entry. */
static const char *const answers[] = {
    "pieces",
    "pieces\nsymbols 1..3",
    "symbols a \"-\", b \"#\"\nlayer shade dark \"#\", pale \"-\"\nlayer count 0..40",
    "lines between cells by knight\nlayer count 1..3\npieces",
    "lines between cells by king up to 3\nsymbols 0..40",
    "lines between cells up to 2",
    "lines across cells",
    "lines around cells\npieces",
};

static const char clue_rules[] = "clue arrow on cell pointing\nclue list on cell\n"
                                 "clue edge on side pointing\nclue fleet, bank, total on grid\n"
                                 "clue tile on corner\nclue tiles on cells\n"
                                 "each arrow: arrow >= 0\neach edge: edge >= 0\n"
                                 "each total: total >= 0\neach list: runs(wall(up)) = list\n"
                                 "each fleet: sizes(any) = fleet\neach bank: shapes(any) = bank\n"
                                 "each tile: shapes(any) = tile\neach tiles: shapes(any) = tiles\n";

static const char *any_of(Random *random, const char *const *words, int count) {
    return words[random_below(random, count)];
}

static Clue random_clue(Scope *scope, Random *random, const ClueKind *kind) {
    static const char *const numbers[] = {"3", "0", "12", "?"};
    static const char *const lists[] = {"1,2", "?,", "2,?,1", "0", "4", "?"};
    static const char *const shapes[] = {"#", "### ##", "###/.#. ?", ".#/##", "?,", "0", "?"};
    static const char *const ways[] = {"", "^", "v", "<", ">", "↖", "↗", "↙", "↘"};
    const char *entry = kind->holds_shapes ? any_of(random, shapes, COUNT_OF(shapes))
                        : kind->is_list    ? any_of(random, lists, COUNT_OF(lists))
                                           : any_of(random, numbers, COUNT_OF(numbers));
    const char *way = kind->is_pointing ? any_of(random, ways, COUNT_OF(ways)) : "";
    Clue clue = {0};
    read_entry(scope, kind, span_of(format_string(scope, "%s%s", entry, way)), &clue);
    return clue;
}

static void add_random_clues(Scope *scope, Random *random, const Rules *rules, Puzzle *puzzle) {
    for (int kind = 0; kind < rules->clue_kinds.count; kind++) {
        ClueList list = clue_list_new(scope, puzzle, rules->clue_kinds, kind);
        for (int i = random_below(random, 3); i > 0; i--) {
            Clue clue = random_clue(scope, random, list.kind);
            clue.side = has_sides(list.kind) ? (Direction)random_below(random, DIRECTIONS) : 0;
            const Offset size = table_size(list.kind, puzzle->height, puzzle->width, clue.side);
            clue.place = random_below(random, size.rows * size.columns);
            if (list.kind->placement == ON_CELLS)
                PUSH(scope, clue.cells, random_below(random, puzzle_cell_count(puzzle)));
            if (clue.cells.count > 0 || !clue_list_has(&list, &clue))
                clue_list_add(&list, clue);
        }
    }
}

/* Only its outline is made, so its clues need have no solution. */
static RandomRules random_layers(Scope *scope, Random *random) {
    const char *text =
        format_string(scope, "%s\n%s", any_of(random, answers, COUNT_OF(answers)), clue_rules);
    const Rules *rules = rules_parse(scope, "layers", span_of(text));
    Puzzle *puzzle =
        puzzle_new(scope, 3 + random_below(random, 2), 3 + random_below(random, 3), (Position){0});
    if (random_below(random, 2))
        puzzle->givens[random_below(random, puzzle_cell_count(puzzle))] = HOLE;
    const Model *model = ground_outline(scope, rules, &(Settings){0}, puzzle);
    for (int site = first_site(&model->geometry); site < model->site_count; site++)
        if (site_given(model, site) != HOLE && random_below(random, 4) == 0)
            puzzle_give(scope, puzzle, &model->geometry, site,
                        random_below(random, site_symbol_count(&model->geometry, site)));
    for (int table = 0; table < WALL_TABLES; table++)
        if (random_below(random, 2))
            add_wall_entry(scope, puzzle, table, random_below(random, 6));
    add_random_clues(scope, random, rules, puzzle);
    return (RandomRules){.rules = rules, .model = model};
}

static void collect(void *text, Span bytes) {
    text_add_span(text, bytes);
}

static bool survives_an_export(Scope *scope, const RandomRules *random) {
    Text text = text_new(scope);
    CommentWriter writer = {text_new(scope), {text_new(scope), {collect, &text}}, 'c'};
    write_puzzle_comments(&writer, random->model);
    pass_on(&writer.out);
    text_add(&text, "p cnf 0 0\n");
    CommentReader reader = comment_reader_new(
        scope, "export", leading_comments(scope, "export", text_span(&text)), EXPORT_VERSION);
    const Reading reading = {
        .puzzle = puzzle_copy(scope, read_puzzle_comments(&reader, random->rules, &(Settings){0}))};
    const char *fault = difference(scope, random->model, &reading);
    return EXPECT_STRING(fault ? fault : "", "");
}

TEST(layers_walls_and_every_entry_read_back) {
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(300); seed++) {
        Scope *own = scope_open(scope);
        Random random = {seed};
        const RandomRules made = random_layers(own, &random);
        if (!reads_back(own, &made, FORMAT_PUZZLE) || !reads_back(own, &made, FORMAT_JSON) ||
            !survives_an_export(own, &made))
            return;
        scope_close(own);
    }
}

/* Any symbols and lines, and the pieces of a random colouring. */
static int *random_answer(Scope *scope, Random *random, const Model *model) {
    const Geometry *geometry = &model->geometry;
    int *grid = model_givens(scope, model), *colours = NEW_ARRAY(scope, int, model->cell_count);
    for (int cell = 0; cell < model->cell_count; cell++)
        colours[cell] = random_below(random, 3);
    for (int site = 0; site < model->site_count; site++) {
        const Pair cells = edge_cells(geometry, site);
        if (grid[site] != HOLE)
            grid[site] = site_layer(geometry, site)->kind == LAYER_BORDERS
                             ? colours[cells.first] != colours[cells.second]
                             : random_below(random, site_symbol_count(geometry, site));
    }
    return grid;
}

TEST(answers_in_several_parts_read_back) {
    static const Format formats[] = {FORMAT_LINE, FORMAT_GRID, FORMAT_CELLS, FORMAT_PUZZLE,
                                     FORMAT_JSON};
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(400); seed++) {
        Scope *own = scope_open(scope);
        Random random = {seed};
        const RandomRules made = random_layers(own, &random);
        const Model *model = made.model;
        const int *grid = random_answer(own, &random, model);
        Text text = text_new(own);
        render_answer(&text, &(Answer){.model = model, .verdict = VERDICT_UNIQUE, .grid = grid},
                      &(Style){.format = formats[seed % COUNT_OF(formats)]});
        const Reading reading =
            reader_next(reader_of_text(own, made.rules, text.bytes, true), own, model->puzzle);
        int wrong = !reading.puzzle;
        for (int site = first_site(&model->geometry); reading.puzzle && site < model->site_count;
             site++)
            wrong += grid[site] != HOLE && puzzle_given(reading.puzzle, site) != grid[site];
        if (!EXPECT_INT(wrong, 0)) {
            printf("%s\n%s", reading.error ? reading.error : "", text.bytes);
            return;
        }
        scope_close(own);
    }
}
