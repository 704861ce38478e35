/* Every kind of site and of rule on a graph, by each way of counting. */
#include "count/count.h"
#include "model/checker.h"
#include "solve/encode/encode.h"
#include "solve/sat/enumerate.h"
#include "support/models.h"
#include "support/test.h"

#include <stdio.h>

typedef struct {
    const char *rules, *size;
    int count;
} Case;

/* By the checker alone. It would miss solutions if a partial grid were faulted wrongly. */
static int count_completions(Scope *outer, const Model *model, int *grid, int site) {
    Scope *scope = scope_open(outer);
    const bool fails = check_grid(scope, model, grid, 1).count > 0;
    scope_close(scope);
    if (fails || site == model->site_count)
        return !fails;
    int count = 0;
    for (grid[site] = 0; grid[site] < site_symbol_count(&model->geometry, site); grid[site]++)
        count += count_completions(outer, model, grid, site + 1);
    grid[site] = UNDECIDED;
    return count;
}

static long count_by(Scope *scope, const Model *model, const Engine *engine) {
    return mpz_get_si(count_solutions(scope, model, &(CountOptions){.engine = engine}).number);
}

static long long count_export(Scope *scope, const Model *model) {
    const Encoding *encoding = encode(scope, model, &(EncodeOptions){.for_export = true});
    EXPECT_INT(encoding->cnf->lazy.count, 0);
    return enumerate(scope, &(Enumeration){encoding->cnf, .projection = encoding->projection})
        .count;
}

static void expect_counts(Scope *outer, const Case *cases, int count) {
    for (const Case *each = cases; each < cases + count; each++) {
        Scope *scope = scope_open(outer);
        const Model *model = model_of(scope, each->rules, each->size);
        const bool sweeps = !engine_misfit(&sweep_engine, problem_new(scope, model, (Question){0}));
        if (!EXPECT_INT(count_by(scope, model, &sat_engine), each->count) ||
            !EXPECT_INT(count_by(scope, model, sweeps ? &sweep_engine : NULL), each->count) ||
            !EXPECT_INT(count_export(scope, model), each->count) ||
            !EXPECT_INT(count_completions(scope, model, model_givens(scope, model), 0),
                        each->count))
            printf("\n%s\n%s\n", each->rules, each->size);
        scope_close(scope);
    }
}

#define TOURS(moves) "lines between cells by " moves "\neach cell: lines = 2\nloop"
#define TREES "lines between cells\neach cell: lines > 0\nconnected lines\nacyclic lines"

/* OEIS A070030, A140519, A007341, A145835 and A078469. */
TEST(tours_trees_and_divisions_have_their_published_counts) {
    static const Case cases[] = {
        {TOURS("knight"), "height=3 width=10", 16},
        {TOURS("king"), "size=2", 3},
        {TOURS("king"), "size=3", 16},
        {TREES, "size=2", 4},
        {TREES, "size=3", 192},
        {"pieces", "size=2", 12},
        {"pieces", "size=3", 1434},
        {"pieces", "height=2 width=4", 456},
    };
    expect_counts(scope, cases, COUNT_OF(cases));
    EXPECT_INT(count_by(scope, model_of(scope, TOURS("knight"), "height=5 width=6"), NULL), 8);
    EXPECT_INT(count_by(scope, model_of(scope, TOURS("king"), "size=4"), NULL), 2830);
}

TEST(lines_of_every_kind_are_counted_as_by_hand) {
    static const Case cases[] = {
        /* The 13 cycles of the grid, and two figures of eight. */
        {"lines between cells crossing\nloop", "size=3", 15},
        /* Nothing but the four lines at the centre, or some of them: all four fall apart. */
        {"lines between cells crossing\nconnected lines\n"
         "each cell where (row != 2 and column != 2): lines = 0",
         "size=3", 15},
        {"lines between cells up to 2\nloop", "size=2", 1},
        {"lines between cells up to 2\nacyclic lines", "size=2", 81 - 16},
        /* Two opposite sides alone are apart. */
        {"lines between cells up to 2\nconnected lines", "size=2", 81 - 8},
        /* All but the diamond. */
        {"lines across cells\neach cell: lines = 1\nacyclic lines", "size=2", 15},
        {"lines across cells\nloop", "size=2", 1},
        /* A ring of five has 32 sets of borders, and one border alone parts nothing. */
        {"pieces\nwrap rows", "height=1 width=5", 27},
        {"symbols 0..1\nacyclic 1", "size=2", 15},
        {"symbols 0..1\nacyclic 1 by king", "size=2", 11},
        /* The knight's moves join the rim into one ring of eight, and leave out the centre. */
        {"symbols 0..1\nconnected 1 by knight", "size=3", 8 * 7 + 1 + 1 + 1},
        {"symbols 0..1\nacyclic 1 by knight", "size=3", 2 * 255},
        /* With no cell or one, any lines; two in a row need theirs; all three need both. */
        {"symbols 0..1\nlines between cells\nconnected 1 by linked", "height=1 width=3",
         4 * 4 + 2 * 2 + 1},
        {"symbols 1..3\nlayer shade 0..2\neach cell: shade < value", "height=1 width=2", 36},
    };
    expect_counts(scope, cases, COUNT_OF(cases));
}

TEST(graphs_are_counted_up_to_symmetry) {
    static const Case cases[] = {
        {"pieces", "size=2", 5},
        {TREES, "size=3", 28},
        {TOURS("knight"), "height=3 width=10", 6},
        {"lines between cells crossing\nloop", "size=3", 5},
        {"symbols 0..1\nacyclic 1 by king", "size=2", 4},
        {"symbols 0..1\nconnected 1 by king", "size=2", 6},
        {"lines across cells\neach cell: lines = 1\nacyclic lines", "size=1", 1},
    };
    for (const Case *each = cases; each < cases + COUNT_OF(cases); each++) {
        const Model *model = model_of(scope, each->rules, each->size);
        EXPECT_INT(
            mpz_get_si(count_classes(scope, model, &(CountOptions){0}, UP_TO_SYMMETRY).number),
            each->count);
    }
}

/* The sites after the cells are digits, or a dot where they are undecided. */
static Violation first_violation(Scope *scope, const char *rules, const char *size,
                                 const char *sites) {
    const Model *model = model_of(scope, rules, size);
    int *grid = NEW_ARRAY(scope, int, model->site_count);
    for (int site = first_site(&model->geometry); site < model->site_count; site++, sites++)
        grid[site] = *sites == '.' ? UNDECIDED : *sites - '0';
    const Violations found = check_grid(scope, model, grid, 1);
    return found.count > 0 ? found.items[0] : (Violation){.text = ""};
}

TEST(faults_of_graphs_are_told_in_plain_words) {
    const char *const size = "height=2 width=3";
    const Violation lines =
        first_violation(scope, "lines between cells\nacyclic lines", size, "11.1.11");
    EXPECT_STRING(lines.text, "the lines form a cycle through r1c2-r1c3");
    EXPECT_INT(lines.cells.count, 4);
    const Violation cells = first_violation(scope, "symbols 0..1\nacyclic 1", size, "111.11");
    EXPECT_STRING(cells.text, "the cells form a cycle through r1c2");
    EXPECT_INT(cells.cells.count, 4);
    EXPECT_STRING(first_violation(scope, "pieces", size, "1.000.0").text, "");
    EXPECT_STRING(first_violation(scope, "pieces", size, "10000.0").text,
                  "the border r1c1|r1c2 has the same piece on both sides");
    EXPECT_STRING(first_violation(scope, "lines between cells up to 2\nloop", size, "2......").text,
                  "r1c1-r1c2 has more than the one line of a loop");
}
