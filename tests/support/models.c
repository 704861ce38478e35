#include "support/models.h"

#include "model/checker.h"

#include <stdio.h>
#include <string.h>

Settings settings_of(Scope *scope, const char *words) {
    Settings settings = {0};
    for (Span rest = span_of(words); rest.length > 0;) {
        Span word = span_cut_word(&rest);
        Setting setting = {.name = span_string(scope, span_cut(&word, '='))};
        span_integer(word, &setting.value);
        PUSH(scope, settings, setting);
    }
    return settings;
}

Model *model_of(Scope *scope, const char *rules, const char *settings) {
    const Settings parsed = settings_of(scope, settings);
    return ground(scope, rules_parse(scope, "test", span_of(rules)), &parsed, NULL);
}

Puzzle *puzzle_of_regions(Scope *scope, const char *letters) {
    int side = 1;
    while (side * side < (int)strlen(letters))
        side++;
    Puzzle *puzzle = puzzle_new(scope, side, side, (Position){0});
    int *regions = NEW_ARRAY(scope, int, side *side);
    for (int cell = 0; cell < side * side; cell++)
        regions[cell] = letters[cell] == '.' ? HOLE : letters[cell] - 'a';
    puzzle_set_regions(scope, puzzle, regions);
    return puzzle;
}

const char *grid_string(Scope *scope, const Model *model, const int *grid) {
    Text text = text_new(scope);
    for (int cell = 0; cell < model->cell_count; cell++)
        symbol_write(&text, &model->symbols, grid[cell]);
    return text.bytes;
}

static void add_random_test(Text *text, Random *random, int symbols, bool is_around) {
    static const char *const amounts[] = {"exactly 1", "exactly 2",  "exactly 1",  "at most 1",
                                          "at most 2", "at most 1",  "at least 1", "at most 3",
                                          "none",      "at least 2", "exactly 3",  "at least 1"};
    if (symbols > 2 && random_below(random, 6) == 0) {
        text_add(text, "all different");
        return;
    }
    text_format(text, "%s of ", amounts[random_below(random, COUNT_OF(amounts))]);
    const int target = random_below(random, 8);
    if (target == 0)
        text_add(text, "each");
    else if (target < 3 && is_around)
        text_add(text, "same");
    else
        text_add_integer(text, target < 6 ? symbols - 1 : random_below(random, symbols));
}

static void add_random_statement(Text *text, Random *random, const Puzzle *puzzle, int symbols) {
    static const char *const groups[] = {"row",          "column",       "row, column",
                                         "row, column",  "region",       "row, column, region",
                                         "grid",         "run(2)",       "run(3)",
                                         "diagonal",     "window(2, 2)", "window(2, 3)",
                                         "box(1, width)"};
    static const char *const moves[] = {"orthogonal", "king", "knight"};
    static const char *const lines[] = {"rows", "columns", "rows, columns"};
    const int kind = random_below(random, 10);
    if (kind == 0) {
        text_format(text, "distinct %s\n", lines[random_below(random, COUNT_OF(lines))]);
        return;
    }
    if (kind < 3) {
        const int centre = random_below(random, symbols + 2);
        const char *name = centre > symbols
                               ? "any"
                               : format_string(text->scope, "%d", min_int(centre, symbols - 1));
        text_format(text, "around %s by %s: ", name, moves[random_below(random, COUNT_OF(moves))]);
    } else if (kind == 3 && puzzle->height == puzzle->width) {
        text_format(text, "each %s: ", puzzle->width % 2 ? "main_diagonal" : "box(2, 2)");
    } else {
        text_format(text, "each %s: ", groups[random_below(random, COUNT_OF(groups))]);
    }
    add_random_test(text, random, symbols, kind < 3);
    if (random_below(random, 6) == 0) {
        text_add(text, ", ");
        add_random_test(text, random, symbols, kind < 3);
    }
    text_add(text, "\n");
}

static Puzzle *random_puzzle(Scope *scope, Random *random, int symbols) {
    static const int most_cells[] = {0, 16, 16, 9, 6};
    int height, width;
    do {
        height = 1 + random_below(random, 5);
        width = random_below(random, 2) ? height : 1 + random_below(random, 5);
    } while (height * width > most_cells[symbols] ||
             (height * width < 4 && random_below(random, 8)));
    Puzzle *puzzle = puzzle_new(scope, height, width, (Position){0});
    const bool has_holes = random_below(random, 5) == 0, has_givens = random_below(random, 3) == 0;
    int *regions = NEW_ARRAY(scope, int, height *width);
    for (int cell = 0; cell < height * width; cell++) {
        regions[cell] = has_holes && !random_below(random, 6) ? HOLE : random_below(random, height);
        if (has_givens && !random_below(random, 5))
            puzzle->givens[cell] = random_below(random, symbols);
    }
    puzzle_set_regions(scope, puzzle, regions);
    return puzzle;
}

RandomModel random_model(Scope *scope, uint64_t seed) {
    static const int symbol_counts[] = {2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 1};
    Random random = {hash_add(0, seed)};
    const int symbols = symbol_counts[random_below(&random, COUNT_OF(symbol_counts))];
    const Puzzle *puzzle = random_puzzle(scope, &random, symbols);
    Text text = text_new(scope);
    text_format(&text, "symbols 0..%d\n", symbols - 1);
    for (int left = 1 + random_below(&random, 3); left > 0; left--)
        add_random_statement(&text, &random, puzzle, symbols);
    const Rules *rules = rules_parse(scope, "random", text_span(&text));
    return (RandomModel){text.bytes, ground(scope, rules, &(Settings){0}, puzzle)};
}

void print_random_model(const RandomModel *random, uint64_t seed) {
    const Model *model = random->model;
    printf("\nseed %llu, %d by %d:\n%sgivens:", (unsigned long long)seed, model->height,
           model->width, random->rules);
    for (int cell = 0; cell < model->cell_count; cell++)
        printf(" %d", model->puzzle->givens[cell]);
    printf("\n");
}

static long long count_from(Scope *scope, const Model *model, int *grid, int cell) {
    while (cell < model->cell_count && grid[cell] != UNDECIDED)
        cell++;
    if (check_grid(scope, model, grid, 1).count > 0)
        return 0;
    if (cell == model->cell_count)
        return 1;
    long long count = 0;
    for (grid[cell] = 0; grid[cell] < model->symbols.count; grid[cell]++)
        count += count_from(scope, model, grid, cell + 1);
    grid[cell] = UNDECIDED;
    return count;
}

long long brute_force_count(Scope *scope, const Model *model) {
    Scope *scratch = scope_open(scope);
    int *grid = COPY_ARRAY(scratch, model->puzzle->givens, model->cell_count);
    const long long count = count_from(scratch, model, grid, 0);
    scope_close(scratch);
    return count;
}
