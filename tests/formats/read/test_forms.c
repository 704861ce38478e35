/* Random puzzles, written in each form and read back. */
#include "support/reading.h"
#include "support/test.h"
#include "support/writers.h"

#include <stdio.h>
#include <string.h>

enum { SEEDS = 150 };

/* Twice over, since a batch takes other paths than a lone puzzle. */
static bool reads_back(Scope *scope, const char *rules, const char *text, const char *between,
                       const Puzzle *wanted, int k) {
    const char *twice = between ? format_string(scope, "%s%s%s", text, between, text) : text;
    Reader *reader = reader_of_text(scope, rules_load(scope, rules), twice, false);
    for (int i = 0; i < (between ? 2 : 1); i++) {
        const Reading reading = reader_next(reader, scope, NULL);
        const char *difference = puzzle_difference(&reading, wanted);
        const Setting *own = difference ? NULL : settings_find(&reading.puzzle->settings, "k");
        if (!EXPECT(!difference) || !EXPECT_INT(own ? own->value : 0, k)) {
            printf("%s, puzzle %d: %s\n%s\n", rules, i + 1, difference ? difference : "k", twice);
            return false;
        }
    }
    const Reading end = reader_next(reader, scope, NULL);
    return EXPECT(!end.puzzle && !end.error);
}

TEST(star_battle_forms_read_back) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Random random = {seed};
        const int side = 4 + random_below(&random, 22), k = 1 + random_below(&random, side / 4);
        Puzzle *puzzle = random_regions(scope, &random, side, side, side);
        Text text = text_new(scope);
        write_facts(&text, &random, puzzle);
        bool holds = reads_back(scope, "trees", text.bytes, "\n\n", puzzle, 0);
        if (seed % 2)
            add_random_givens(&random, puzzle, 2, 3);
        text_clear(&text);
        write_sbn(&text, puzzle, k);
        text_add(&text, seed % 3 ? "" : "~h:1:x");
        holds &= reads_back(scope, "trees", text.bytes, "\n", puzzle, k);
        text_clear(&text);
        write_pzprv3(&text, puzzle, k, seed % 3 ? '\n' : '/');
        if (!holds || !reads_back(scope, "trees", text.bytes, "\n", puzzle, k))
            return;
    }
}

TEST(unruly_ids_read_back) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Random random = {seed};
        Puzzle *puzzle = puzzle_new(scope, 2 + 2 * random_below(&random, 8),
                                    2 + 2 * random_below(&random, 8), (Position){0});
        add_random_givens(&random, puzzle, 2, 1 + random_below(&random, 60));
        Text text = text_new(scope);
        text_format(&text, "%dx%d%s:", puzzle->width, puzzle->height, seed % 2 ? "u" : "");
        write_unruly(&text, puzzle);
        if (!reads_back(scope, seed % 2 ? "takuzu" : "unruly", text.bytes, "\n", puzzle, 0))
            return;
    }
}

TEST(solo_ids_read_back) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Random random = {seed};
        const int high = 2 + random_below(&random, 3), wide = 2 + random_below(&random, 4);
        const int side = high * wide, kind = (int)(seed % 3);
        Puzzle *puzzle = kind == 2 ? random_regions(scope, &random, side, side, side)
                                   : puzzle_new(scope, side, side, (Position){0});
        /* Whole rows have long runs of open edges. */
        for (int cell = 0; kind == 2 && seed % 5 == 0 && cell < side * side; cell++)
            puzzle->regions[cell] = cell / side;
        add_random_givens(&random, puzzle, side, 1 + random_below(&random, 30));
        Text text = text_new(scope);
        if (kind == 2)
            text_format(&text, "%dj:", side);
        else
            text_format(&text, "%dx%d%s:", high, wide, kind ? "x" : "");
        write_solo(&text, puzzle, 25 + (int)(seed % 2));
        const char *const rules[] = {"sudoku", "sudoku-x", "jigsaw"};
        if (!reads_back(scope, rules[kind], text.bytes, "\n", puzzle, 0))
            return;
    }
}

typedef struct {
    const char *open, *row_open, *between, *row_close, *between_rows, *close;
} Layout;

static const Layout layouts[] = {
    {"", "", "", "", "\n", "\n"},
    {"", "  ", " ", " ", "\r\n", "\r\n"},
    {"Puzzle 7\n", "", ",", ",", "\n", "\n"},
    {"# a comment\n", "", "\t", "", "\n\n", "\n"},
    {"```\n", "", ";", "", "\n", "\n```\n"},
    {"", "", "", "", "", "\n"},
    {"", "", ",", "", ",", "\n"},
    {"[", "", ",", "", ";", "]\n"},
    {"[\n", "[\"", "\", \"", "\"]", ",\n", "\n]\n"},
};

/* Leaves out the cell `skipped`, unless that is -1. */
static const char *typed(Scope *scope, const Puzzle *puzzle, const Layout *layout,
                         const char *const *cells, int skipped) {
    Text text = text_new(scope);
    text_add(&text, layout->open);
    for (int row = 0; row < puzzle->height; row++) {
        text_format(&text, "%s%s", row ? layout->between_rows : "", layout->row_open);
        for (int cell = row * puzzle->width, shown = 0; cell < (row + 1) * puzzle->width; cell++)
            if (cell != skipped)
                text_format(&text, "%s%s", shown++ ? layout->between : "", cells[cell]);
        text_add(&text, layout->row_close);
    }
    text_add(&text, layout->close);
    return text.bytes;
}

static const char **random_labels(Scope *scope, Random *random, const Puzzle *puzzle, bool packed) {
    const int kind = random_below(random, packed ? 3 : 4), shift = random_below(random, 26);
    const char **cells = NEW_ARRAY(scope, const char *, puzzle_cell_count(puzzle));
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++) {
        const int label = (puzzle->regions[cell] + shift) % 26;
        cells[cell] = kind == 3   ? format_string(scope, "%d", puzzle->regions[cell] + shift % 2)
                      : kind == 2 ? format_string(scope, "\xf0\x9f\x8d%c", 0x85 + label)
                                  : format_string(scope, "%c", (kind ? 'A' : 'a') + label);
    }
    return cells;
}

/* A text with a cell left out must give errors and nothing else. */
static bool is_refused(Scope *scope, const char *rules, const char *text) {
    Reader *reader = reader_of_text(scope, rules_load(scope, rules), text, false);
    const Reading reading = reader_next(reader, scope, NULL);
    const bool holds = EXPECT(reading.error != NULL);
    if (!holds)
        printf("%s read:\n%s\n", rules, text);
    return holds;
}

TEST(typed_regions_read_back_and_a_lost_cell_shows) {
    for (uint64_t seed = 0; seed < (uint64_t)8 * SEEDS; seed++) {
        Scope *own = scope_open(scope);
        Random random = {seed};
        const Layout *layout = &layouts[seed % COUNT_OF(layouts)];
        const int side = 4 + random_below(&random, seed % 4 ? 22 : 12);
        const char *rules = seed % 4 ? "trees" : "norinori";
        const Puzzle *puzzle = random_regions(own, &random, side, side, side);
        const char **cells = random_labels(own, &random, puzzle, !*layout->between);
        const char *between = seed % 4 && strchr(layout->between_rows, '\n') ? "\n\n" : NULL;
        const int skipped = random_below(&random, seed % 2 ? side : side * side);
        if (!reads_back(own, rules, typed(own, puzzle, layout, cells, -1), between, puzzle, 0) ||
            !is_refused(own, rules, typed(own, puzzle, layout, cells, skipped)))
            return;
        scope_close(own);
    }
}

TEST(typed_givens_read_back_and_a_lost_cell_shows) {
    for (uint64_t seed = 0; seed < (uint64_t)4 * SEEDS; seed++) {
        Scope *own = scope_open(scope);
        Random random = {seed};
        const Layout *layout = &layouts[seed % COUNT_OF(layouts)];
        const int side = 4 + random_below(&random, 12);
        const char *blank = format_string(own, "%c", ".0_x*-"[random_below(&random, 6)]);
        Puzzle *puzzle = puzzle_new(own, side, side, (Position){0});
        const char **cells = NEW_ARRAY(own, const char *, side *side);
        for (int cell = 0; cell < side * side; cell++) {
            const int symbol = (cell / side + cell) % side;
            const bool is_given = random_below(&random, 3) == 0;
            puzzle->givens[cell] = is_given ? symbol : UNDECIDED;
            cells[cell] =
                is_given ? format_string(own, *layout->between ? "%d" : "%X", symbol + 1) : blank;
        }
        const int skipped = random_below(&random, seed % 2 ? side : side * side);
        if (!reads_back(own, "latin", typed(own, puzzle, layout, cells, -1), NULL, puzzle, 0) ||
            !is_refused(own, "latin", typed(own, puzzle, layout, cells, skipped)))
            return;
        scope_close(own);
    }
}
