/* However clues crowd each other, a picture loses none of them and its rows stay in line. */
#include "formats/write/prose.h"
#include "formats/write/render.h"
#include "support/models.h"
#include "support/random_rules.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

enum { CASES = 300, FIRST_VALUE = 701 };

static const char *const declarations = "clue one, other on cell\n"
                                        "clue pearl on cell as \"●\"\n"
                                        "clue dot on corner\n"
                                        "clue room on region\n"
                                        "clue view on side\n"
                                        "clue blob on cells\n"
                                        "clue times on cells as cage \"×\"\n"
                                        "clue warm on cells as thermometer\n"
                                        "clue aim on cells as arrow\n"
                                        "clue whisper on cells as line\n"
                                        "clue wide on cells as sign \"数\"\n"
                                        "clue less on cells as sign\n";

/* Mostly a walk from neighbour to neighbour, with a leap now and then. */
static Ints random_cells(Scope *scope, Random *random, const Puzzle *puzzle) {
    const int count = puzzle_cell_count(puzzle);
    bool *is_taken = NEW_ARRAY(scope, bool, count);
    Ints cells = {0};
    for (int cell = random_below(random, count); !is_taken[cell] && cells.count < 4;) {
        is_taken[cell] = true;
        PUSH(scope, cells, cell);
        const int steps[] = {1, 1, puzzle->width, puzzle->width + 1, random_below(random, count)};
        cell = (cell + steps[random_below(random, COUNT_OF(steps))]) % count;
    }
    return cells;
}

/* At most one clue in a place for each kind, and each with a value of its own. */
static void add_random_clues(Scope *scope, Random *random, const Rules *rules, Puzzle *puzzle) {
    for (int kind = 0; kind < rules->clue_kinds.count; kind++) {
        const Placement placement = rules->clue_kinds.items[kind].placement;
        for (int i = random_below(random, placement == ON_CELLS ? 4 : 2); i > 0; i--) {
            long long *value = NEW(scope, long long);
            *value = FIRST_VALUE + puzzle->clues.count;
            Clue clue = {.kind = kind, .values = value, .value_count = 1};
            clue.side = (Direction)random_below(random, DIRECTION_RIGHT);
            clue.place = random_below(random, placement == ON_SIDE ? side_length(puzzle, clue.side)
                                                                   : puzzle_cell_count(puzzle));
            if (placement == ON_CELLS)
                clue.cells = random_cells(scope, random, puzzle);
            if (placement != ON_REGION || puzzle->regions[clue.place] != HOLE)
                PUSH(scope, puzzle->clues, clue);
        }
    }
}

static Answer random_answer(Scope *scope, uint64_t seed) {
    static const char *const kinds[] = {
        "symbols 1..12\n", "symbols white \"-\", black \"#\", star \"*\"\n",
        "lines between cells\nwrap rows\n", "symbols 0..1\nlines around cells\n"};
    Random random = {seed};
    const Rules *rules = rules_parse(
        scope, "test",
        span_of(format_string(scope, "%s%s", kinds[seed % COUNT_OF(kinds)], declarations)));
    char letters[17] = "";
    for (int cell = 0; cell < 16; cell++)
        letters[cell] = cell % 4 == 3 ? 'a' : "aabbc."[random_below(&random, 6)];
    Puzzle *puzzle = puzzle_of_regions(scope, letters);
    add_random_clues(scope, &random, rules, puzzle);
    const Model *model = ground(scope, rules, &(Settings){0}, puzzle);
    int *grid = model_givens(scope, model);
    bool *marked = NEW_ARRAY(scope, bool, model->site_count);
    for (int site = 0; site < model->site_count; site++) {
        const int choices = site_symbol_count(&model->geometry, site);
        if (grid[site] == UNDECIDED)
            grid[site] = random_below(&random, choices + 1) - 1;
        marked[site] = random_below(&random, 8) == 0;
    }
    return (Answer){.model = model, .grid = grid, .marked = marked};
}

static const char *drawn(Scope *scope, const Answer *answer, Style style) {
    Text text = text_new(scope);
    render_answer(&text, answer, &style);
    return text.bytes;
}

/* The words of an SVG document, without its coordinates. */
static const char *without_tags(Scope *scope, const char *svg) {
    Text text = text_new(scope);
    for (Span rest = span_of(svg); rest.length > 0; span_cut(&rest, '>'))
        text_add_span(&text, span_cut(&rest, '<'));
    return text.bytes;
}

TEST(every_clue_is_in_every_picture) {
    for (uint64_t seed = 0; seed < CASES; seed++) {
        Scope *own = scope_open(scope);
        const Answer answer = random_answer(own, seed);
        const char *pictures[] = {
            drawn(own, &answer, (Style){.format = FORMAT_PRETTY, .color = true}),
            drawn(own, &answer, (Style){.format = FORMAT_PRETTY, .ascii = true}),
            without_tags(own, drawn(own, &answer, (Style){.format = FORMAT_SVG}))};
        for (int i = 0; i < COUNT_OF(pictures); i++)
            FOR_EACH (const Clue, clue, answer.model->puzzle->clues)
                EXPECT_CONTAINS(pictures[i], format_string(own, "%lld", clue->values[0]));
        EXPECT_INT(columns_of(span_of(pictures[1])), strlen(pictures[1]));
        scope_close(own);
    }
}

/* Where there are clues to the left of the grid, the numbers of the rows end the lines. */
TEST(the_rows_of_a_terminal_picture_stay_in_line) {
    int compared = 0;
    for (uint64_t seed = 0; seed < CASES; seed++) {
        Scope *own = scope_open(scope);
        const Answer answer = random_answer(own, seed);
        const char *picture =
            drawn(own, &answer, (Style){.format = FORMAT_PRETTY, .numbered = true});
        int width = 0;
        for (Span rest = span_of(picture); rest.length > 0;) {
            const Span line = span_cut(&rest, '\n');
            if (line.length < 3 || strncmp(line.bytes + line.length - 3, " r", 2) != 0)
                continue;
            compared += width > 0;
            if (width > 0 && !EXPECT_INT(columns_of(line), width))
                printf("%s", picture);
            width = columns_of(line);
        }
        scope_close(own);
    }
    EXPECT(compared > 50);
}

TEST(any_rules_can_be_drawn_in_ascii_and_in_print) {
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(CASES); seed++) {
        Scope *own = scope_open(scope);
        const RandomRules random = random_rules(own, seed, WITH_EVERYTHING);
        const Answer answer = {.model = random.model, .grid = model_givens(own, random.model)};
        const char *text = drawn(own, &answer, (Style){.format = FORMAT_PRETTY, .ascii = true});
        const char *svg = drawn(own, &answer, (Style){.format = FORMAT_SVG});
        if (!EXPECT_INT(columns_of(span_of(text)), strlen(text)) || !EXPECT_CONTAINS(svg, "</svg>"))
            print_random_rules(own, &random);
        scope_close(own);
    }
}
