/* Random puzzles as spreadsheets save them, whole and with one slip. */
#include "support/reading.h"
#include "support/test.h"
#include "support/writers.h"

#include <stdio.h>
#include <string.h>

typedef VECTOR(const char *) Cells;

typedef struct {
    const Rules *rules;
    const Puzzle *puzzle;
    VECTOR(Cells) rows;
    const char *separator, *title, *line_end;
    bool is_quoted;
} Spreadsheet;

static const struct {
    const char *rules;
    int sides[4];
    bool has_rectangles;
} genres[] = {
    {"latin", {2, 3, 4, 5}, true},    {"latin", {6, 9, 12, 16}, false},
    {"sudoku", {4, 6, 9, 9}, false},  {"unruly", {4, 6, 8, 10}, true},
    {"takuzu", {4, 6, 8, 16}, false}, {"nqueens", {4, 5, 8, 9}, false},
    {"trees", {4, 5, 9, 16}, false},  {"norinori", {4, 5, 7, 9}, true},
};

enum { GENRES = COUNT_OF(genres) };

/* Few givens, and often none along some of the edges. They need not obey the rules. */
static void add_sparse_givens(Random *random, Puzzle *puzzle, int symbol_count) {
    add_random_givens(random, puzzle, symbol_count, 2 + random_below(random, 14));
    const int top = random_below(random, 2), bottom = puzzle->height - random_below(random, 3);
    const int left = random_below(random, 2), right = puzzle->width - random_below(random, 3);
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++) {
        const int row = cell / puzzle->width, column = cell % puzzle->width;
        if (row < top || row >= bottom || column < left || column >= right)
            puzzle->givens[cell] = UNDECIDED;
    }
}

static const char *label(Scope *scope, int region, int style) {
    if (style == 0)
        return format_string(scope, "%d", region + 1);
    return format_string(scope, style == 1 ? "%c" : "Zone%c", 'a' + region);
}

static void fill_rows(Scope *scope, Random *random, Spreadsheet *sheet, const Symbols *symbols) {
    const Puzzle *puzzle = sheet->puzzle;
    const int style = random_below(random, 3);
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++) {
        if (cell % puzzle->width == 0)
            PUSH(scope, sheet->rows, (Cells){0});
        const int given = puzzle->givens[cell];
        const char *text = "";
        if (puzzle->regions)
            text = label(scope, puzzle->regions[cell], style);
        else if (given != UNDECIDED)
            text = symbols->names && style ? symbols->characters[given]
                                           : symbol_name(scope, symbols, given);
        PUSH(scope, sheet->rows.items[cell / puzzle->width], text);
    }
}

static Spreadsheet random_spreadsheet(Scope *scope, Random *random, const Rules *rules, int genre) {
    static const char *const separators[] = {",", "\t", ";"};
    static const char *const titles[] = {"Puzzle 12", "Monday", "my grid", "Étoiles du jour"};
    const int height = genres[genre].sides[random_below(random, 4)];
    const int width = height + (genres[genre].has_rectangles ? 2 * random_below(random, 2) : 0);
    Puzzle *puzzle = rules->uses_regions ? random_regions(scope, random, height, width, height)
                                         : puzzle_new(scope, height, width, (Position){0});
    const Symbols *symbols = &ground_outline(scope, rules, &(Settings){0}, puzzle)->symbols;
    if (!rules->uses_regions)
        add_sparse_givens(random, puzzle, symbols->count);
    Spreadsheet sheet = {rules, puzzle, .separator = separators[random_below(random, 3)]};
    sheet.line_end = random_below(random, 2) ? "\n" : "\r\n";
    sheet.is_quoted = random_below(random, 8) == 0;
    Text title = text_new(scope);
    text_add(&title, titles[random_below(random, COUNT_OF(titles))]);
    for (int i = random_below(random, 2) ? 1 : width; i < width; i++)
        text_add(&title, sheet.separator);
    sheet.title = random_below(random, 2) ? title.bytes : NULL;
    fill_rows(scope, random, &sheet, symbols);
    return sheet;
}

static const char *saved(Scope *scope, const Spreadsheet *sheet) {
    Text text = text_new(scope);
    if (sheet->title)
        text_format(&text, "%s%s", sheet->title, sheet->line_end);
    FOR_EACH (const Cells, row, sheet->rows) {
        for (int i = 0; i < row->count; i++)
            text_format(&text, sheet->is_quoted ? "%s\"%s\"" : "%s%s", i ? sheet->separator : "",
                        row->items[i]);
        text_add(&text, sheet->line_end);
    }
    return text.bytes;
}

typedef struct {
    Reader *reader;
    Reading first, second;
} Readings;

static void read_two(Scope *scope, void *data) {
    Readings *readings = data;
    readings->first = reader_next(readings->reader, scope, NULL);
    readings->second = reader_next(readings->reader, scope, NULL);
}

static Readings read_text(Scope *scope, const Rules *rules, const char *text) {
    Readings readings = {.reader = reader_of_text(scope, rules, text, false)};
    const Failure *failure = failure_of(scope, read_two, &readings);
    if (failure->status != STATUS_OK)
        readings.first = (Reading){.error = failure->message};
    return readings;
}

/* A check of one seed, which returns what is wrong or null. */
typedef const char *Property(Scope *scope, Random *random, Spreadsheet *sheet);

static void check_seeds(Scope *scope, int count, Property *property) {
    const Rules *rules[GENRES];
    for (int genre = 0; genre < GENRES; genre++)
        rules[genre] = rules_load(scope, genres[genre].rules);
    for (int seed = 0, faults = 0; seed < count && faults < 5; seed++) {
        Scope *own = scope_open(scope);
        Random random = {(uint64_t)seed};
        Spreadsheet sheet = random_spreadsheet(own, &random, rules[seed % GENRES], seed % GENRES);
        const char *fault = property(own, &random, &sheet);
        if (!EXPECT(!fault))
            printf("seed %d, %s: %s\n%s", seed, sheet.rules->name, fault, saved(own, &sheet));
        faults += fault != NULL;
        scope_close(own);
    }
}

static const char *comes_back(Scope *scope, Random *random, Spreadsheet *sheet) {
    (void)random;
    const Readings readings = read_text(scope, sheet->rules, saved(scope, sheet));
    const char *difference = puzzle_difference(&readings.first, sheet->puzzle);
    if (difference)
        return difference;
    if (readings.second.puzzle || readings.second.error)
        return "more than one puzzle";
    const char *note = readings.first.note;
    return (note && strstr(note, "title")) == (sheet->title != NULL) ? NULL : "the title's note";
}

TEST(spreadsheets_come_back_whole) {
    check_seeds(scope, 6000, comes_back);
}

#define INSERT(scope, vector, at, item)                                                            \
    do {                                                                                           \
        PUSH(scope, vector, item);                                                                 \
        for (int i = (vector).count - 1; i > (at); i--)                                            \
            (vector).items[i] = (vector).items[i - 1];                                             \
        (vector).items[at] = (item);                                                               \
    } while (false)

#define REMOVE(vector, at)                                                                         \
    memmove((vector).items + (at), (vector).items + (at) + 1,                                      \
            (size_t)(--(vector).count - (at)) * sizeof *(vector).items)

/* Whether the rows are still of one length. */
static bool slip(Scope *scope, Random *random, Spreadsheet *sheet) {
    const int row = random_below(random, sheet->rows.count), kind = random_below(random, 4);
    Cells *cells = &sheet->rows.items[row];
    const Cells other = sheet->rows.items[random_below(random, sheet->rows.count)];
    const int column = random_below(random, cells->count);
    const char *cell = other.items[random_below(random, other.count)];
    if (kind == 0)
        REMOVE(sheet->rows, row);
    else if (kind == 1)
        INSERT(scope, sheet->rows, row, other);
    else if (kind == 2)
        REMOVE(*cells, column);
    else
        INSERT(scope, *cells, column, cell);
    return kind < 2;
}

static bool is_cell(const Puzzle *puzzle, const Symbols *symbols, int cell, const char *text) {
    return puzzle->regions ? strcmp(puzzle->labels[puzzle->regions[cell]], text) == 0
                           : puzzle->givens[cell] == symbol_read(symbols, span_of(text));
}

/* Whether the puzzle is the sheet's cells from there on, and all the others are empty. */
static bool lies_at(const Spreadsheet *sheet, const Model *model, int top, int left) {
    for (int row = 0; row < sheet->rows.count; row++)
        for (int column = 0; column < sheet->rows.items[row].count; column++) {
            const char *text = sheet->rows.items[row].items[column];
            const int down = row - top, across = column - left;
            const bool is_inside =
                down >= 0 && down < model->height && across >= 0 && across < model->width;
            if (is_inside
                    ? !is_cell(model->puzzle, &model->symbols, down * model->width + across, text)
                    : *text != '\0')
                return false;
        }
    return true;
}

/* Empty margins that the rules cannot use may go, but only with a note. */
static const char *slip_shows(Scope *scope, Random *random, Spreadsheet *sheet) {
    if (sheet->puzzle->height < 3)
        return NULL;
    const bool is_rectangle = slip(scope, random, sheet);
    const Reading reading = read_text(scope, sheet->rules, saved(scope, sheet)).first;
    if (reading.error)
        return NULL;
    if (!is_rectangle)
        return "a ragged grid was read";
    const Model *model = ground_outline(scope, sheet->rules, &(Settings){0}, reading.puzzle);
    const int spare_rows = sheet->rows.count - model->height;
    const int spare_columns = sheet->puzzle->width - model->width;
    if ((spare_rows || spare_columns) && !(reading.note && strstr(reading.note, "left out")))
        return "cells were dropped in silence";
    for (int top = 0; top <= spare_rows; top++)
        for (int left = 0; left <= spare_columns; left++)
            if (lies_at(sheet, model, top, left))
                return NULL;
    return "other cells";
}

TEST(a_slip_is_refused_or_read_as_it_stands) {
    check_seeds(scope, 6000, slip_shows);
}
