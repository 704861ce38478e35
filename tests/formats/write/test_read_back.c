/* Whatever is written for a random model must read back as the same puzzle or grid. */
#include "formats/write/render.h"
#include "support/models.h"
#include "support/reading.h"
#include "support/test.h"
#include "support/writers.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const Answer *answer; /* without a grid, the puzzle is written */
    Format format;
    Text text;
} Writing;

static void write_out(Scope *scope, void *data) {
    Writing *writing = data;
    const Style style = {.format = writing->format};
    writing->text = text_new(scope);
    if (writing->answer->grid)
        render_answer(&writing->text, writing->answer, &style);
    else
        render_puzzle(&writing->text, writing->answer->model, &style);
}

typedef struct {
    Reader *reader;
    const Puzzle *subject;
    Reading reading;
} Turn;

static void read_next(Scope *scope, void *data) {
    Turn *turn = data;
    turn->reading = reader_next(turn->reader, scope, turn->subject);
}

/* 1 if it reads back. 0 if the format cannot show it, or a bare grid may be several. */
static int read_back(Scope *scope, const Rules *rules, const Answer *answer, Format format) {
    Writing writing = {answer, format, {0}};
    if (failure_of(scope, write_out, &writing)->status != STATUS_OK || writing.text.length == 0)
        return 0;
    const Puzzle *puzzle = answer->model->puzzle;
    const bool filled = answer->grid != NULL;
    Turn turn = {
        reader_of_text(scope, rules, writing.text.bytes, filled), filled ? puzzle : NULL, {0}};
    const Failure *raised = failure_of(scope, read_next, &turn);
    if (strstr(raised->message, "`--input lines` or") && !filled && format != FORMAT_LINE)
        return 0;
    const Reading reading = turn.reading;
    /* A Latin rectangle with more rows than symbols looks like a slip. */
    if (reading.error && puzzle->height > puzzle->width &&
        (strstr(reading.error, "put a blank line") || strstr(reading.error, "cannot fill")))
        return 0;
    Puzzle *wanted = puzzle_copy(scope, puzzle);
    for (int cell = 0; filled && cell < puzzle_cell_count(puzzle); cell++) {
        wanted->regions = NULL;
        wanted->givens[cell] = answer->grid[cell];
        if (answer->grid[cell] == HOLE && reading.puzzle && reading.puzzle->givens[cell] < 0)
            reading.puzzle->givens[cell] = HOLE;
    }
    const char *difference = puzzle_difference(&reading, wanted);
    if (!EXPECT(!difference))
        printf("format %d: %s\n%s", format, difference, writing.text.bytes);
    return 1;
}

static const int *random_filling(Scope *scope, Random *random, const Model *model) {
    int *grid = COPY_ARRAY(scope, model->puzzle->givens, model->cell_count);
    for (int cell = 0; cell < model->cell_count; cell++)
        if (grid[cell] == UNDECIDED)
            grid[cell] = random_below(random, model->symbols.count);
    return grid;
}

static const char *const rule_texts[] = {
    "use trees",
    "use norinori",
    "use jigsaw",
    "use latin",
    "symbols empty \"-\", tree \"*\"\neach row: at most width of tree",
    "symbols 0..1\neach row: at most width of 1",
    "symbols 2..3\neach row: at most width of 2",
    "symbols 30..99\neach row: at most width of each",
    "symbols 8..12\neach region: at most 50 of each",
    "symbols sun \"☀️\", moon \"🌙\", wall \"#\"\neach row: at most width of each",
};

static const Model *random_puzzle(Scope *scope, Random *random, const Rules *rules) {
    const int height = 3 + random_below(random, random_below(random, 8) ? 10 : 38);
    const Puzzle *square = puzzle_new(scope, height, height, (Position){0});
    const Model *outline = ground_outline(scope, rules, &(Settings){0}, square);
    const bool is_square = outline->regions_wanted || random_below(random, 3);
    const int width = is_square ? height : 3 + random_below(random, 10);
    Puzzle *puzzle = rules->uses_regions ? random_regions(scope, random, height, width, height)
                                         : puzzle_new(scope, height, width, (Position){0});
    if (!rules->uses_regions || random_below(random, 2))
        add_random_givens(random, puzzle,
                          ground_outline(scope, rules, &(Settings){0}, puzzle)->symbols.count, 4);
    return ground(scope, rules, &(Settings){0}, puzzle);
}

TEST(puzzles_and_answers_read_back) {
    static const Format formats[] = {FORMAT_LINE, FORMAT_LETTERS, FORMAT_GRID,  FORMAT_JSON,
                                     FORMAT_BITS, FORMAT_CELLS,   FORMAT_PUZZLE};
    int read = 0;
    for (uint64_t seed = 0; seed < 600; seed++) {
        Scope *own = scope_open(scope);
        Random random = {seed};
        const Rules *rules =
            rules_parse(own, "rules", span_of(rule_texts[seed % COUNT_OF(rule_texts)]));
        const Model *model = random_puzzle(own, &random, rules);
        const Answer puzzle = {.model = model};
        const Answer answer = {.model = model, .grid = random_filling(own, &random, model)};
        for (int i = 0; i < COUNT_OF(formats); i++) {
            read += read_back(own, rules, &answer, formats[i]);
            if (formats[i] != FORMAT_CELLS && formats[i] != FORMAT_BITS)
                read += read_back(own, rules, &puzzle, formats[i]);
        }
        if (seed < 100) /* these rules have no link, and finding their genre is slow */
            read += read_back(own, rules, &puzzle, FORMAT_URL);
        scope_close(own);
    }
    EXPECT(read > 5000);
}

TEST(marks_show_in_plain_text) {
    const Model *model = model_of(scope, "use latin", "size=2");
    const Answer answer = {.model = model,
                           .grid = (int[]){0, UNDECIDED, UNDECIDED, 0},
                           .marked = (bool[]){false, true, true, false}};
    Text text = text_new(scope);
    render_answer(&text, &answer, &(Style){0});
    EXPECT_STRING(text.bytes, " 1 [.]\n[.] 1\n");
}
