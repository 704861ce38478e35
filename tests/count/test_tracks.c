/* The sweep on pieces, areas, paths and forests, against the checker. */
#include "count/best.h"
#include "count/tracks/tracks.h"
#include "model/checker.h"
#include "support/models.h"
#include "support/random_rules.h"
#include "support/test.h"

#include <stdio.h>

/* `@` stands for a small number, and `~` for a relation. */
typedef struct {
    const char *opening;
    int most_cells;
    const char *rules[16];
} Family;

static const Family families[] = {
    {"pieces",
     9,
     {"each piece: length ~ @", "each piece: length = @ or length = @", "each piece: rectangle",
      "each piece: square", "each piece: length mod 2 = 1", "each piece: sum(borders) ~ 2*@ + 4",
      "each grid: count(each piece: any) ~ @", "each grid: count(each piece: any) <= 2",
      "each grid: count(each piece: length ~ @) ~ @", "each piece: shape != \"##/#.\", length <= 3",
      "each piece: count(row = 1) <= 1", "each cell: borders ~ @", "each piece: length <= @",
      "each grid: count(each piece: length = 1) ~ count(each piece: length > @)"}},
    {"pieces\nsymbols 1..2",
     6,
     {"each piece: sum ~ @", "each cell: count(any in piece) ~ value", "each piece: length <= 3",
      "each piece: at most 1 of 1", "each grid: count(each piece: count(2) ~ @) ~ count(1)",
      "each piece: count(1) = 1 or length ~ @", "connected 1"}},
    {"symbols 0..1",
     12,
     {"around 1 by area: length ~ @", "around any by area: length ~ @ + value",
      "each area: length ~ @", "each area(1 by king): length ~ @", "each area(1): rectangle",
      "each area: rectangle", "each grid: count(each area(1): any) ~ @", "acyclic 1",
      "each grid: count(each area: length ~ @) ~ @", "connected 0", "acyclic 0 by king",
      "each area(1 by king): rectangle", "each grid: count(each area(0): any) + count(1) ~ 2*@",
      "each cell: count(any in area(1)) ~ @", "connected 1 by knight"}},
    {"lines between cells",
     9,
     {"acyclic lines", "connected lines", "each cell: lines >= 1\nconnected lines",
      "each path: length ~ @", "each grid: count(each path: any) ~ @", "each cell: lines <= 2",
      "each cell where (row > 1): lines >= 1\nconnected lines", "each path: count(lines = 1) ~ @"}},
    {"lines between cells by king",
     6,
     {"acyclic lines", "loop", "each cell: lines > 0\nconnected lines", "each path: length ~ @"}},
    {"lines between cells crossing", 9, {"acyclic lines", "loop", "connected lines"}},
};

static void add_rule(Text *text, const Family *family, Random *random) {
    static const char *const relations[] = {"=", "<=", ">=", "!="};
    int count = 0;
    while (count < COUNT_OF(family->rules) && family->rules[count])
        count++;
    text_add(text, "\n");
    for (const char *next = family->rules[random_below(random, count)]; *next; next++)
        if (*next == '@')
            text_format(text, "%d", 1 + random_below(random, 4));
        else if (*next == '~')
            text_add(text, relations[random_below(random, COUNT_OF(relations))]);
        else
            text_format(text, "%c", *next);
}

static RandomModel draw(Scope *scope, uint64_t seed) {
    Random random = {seed};
    const Family *family = &families[seed % 2 ? seed / 2 % COUNT_OF(families) : seed % 4];
    Text text = text_new(scope);
    text_add(&text, family->opening);
    for (int rules = 1 + random_below(&random, 2); rules > 0; rules--)
        add_rule(&text, family, &random);
    const int height = 1 + random_below(&random, 4), width = family->most_cells / height;
    Puzzle *puzzle = puzzle_new(scope, height, min_int(width, 5), (Position){0});
    if (random_below(&random, 4) == 0)
        puzzle->givens[random_below(&random, puzzle_cell_count(puzzle))] = HOLE;
    const Model *model =
        ground(scope, rules_parse(scope, "drawn", text_span(&text)), &(Settings){0}, puzzle);
    int *givens = model_givens(scope, model);
    for (int site = first_site(&model->geometry); site < model->site_count; site++)
        if (givens[site] == UNDECIDED && random_below(&random, 8) == 0)
            givens[site] = random_below(&random, 2);
    return (RandomModel){text.bytes, model_with_givens(scope, model, givens)};
}

static long count_fillings(Scope *scope, const Model *model, int *grid, int site) {
    if (site == model->site_count)
        return is_solution(scope, model, grid);
    if (grid[site] != UNDECIDED)
        return count_fillings(scope, model, grid, site + 1);
    long count = 0;
    for (grid[site] = 0; grid[site] < site_symbol_count(&model->geometry, site); grid[site]++)
        count += count_fillings(scope, model, grid, site + 1);
    grid[site] = UNDECIDED;
    return count;
}

TEST(tracks_and_tilings_count_what_the_checker_accepts) {
    int tracked = 0, tiled = 0, counted = 0;
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(120); seed++) {
        Scope *own = scope_open(scope);
        const RandomModel random = draw(own, seed);
        const Problem *problem = problem_new(own, random.model, (Question){0});
        if (!engine_misfit(&sweep_engine, problem)) {
            const long expected =
                count_fillings(own, random.model, model_givens(own, random.model), 0);
            const Count count =
                count_problem(own, problem, &(CountOptions){.engine = &sweep_engine});
            tracked += expected > 1 && problem->needs & NEEDS_TRACKS;
            tiled += expected > 1 && problem->tracks->tiling;
            counted += expected > 1 && problem->needs & PRIMITIVE_BIT(PRIMITIVE_CHOICE);
            if (!EXPECT_INT(mpz_get_si(count.number), expected))
                print_random_model(&random, seed);
        }
        scope_close(own);
    }
    EXPECT_OF_ALL_SEEDS(tracked > 20 && tiled > 3 && counted > 5);
}

static const char *swept(Scope *scope, const char *rules, const char *settings) {
    const CountOptions options = {.engine = &sweep_engine};
    return big_string(scope,
                      count_solutions(scope, model_of(scope, rules, settings), &options).number);
}

static void expect_same_counts(Scope *scope, const Model *model, Question question) {
    const Count swept = count_solutions(
        scope, model, &(CountOptions){.engine = &sweep_engine, .question = question});
    const Count listed =
        count_solutions(scope, model, &(CountOptions){.engine = &sat_engine, .question = question});
    EXPECT_STRING(big_string(scope, swept.number), big_string(scope, listed.number));
    if (!EXPECT_INT(swept.frequencies.list.count, listed.frequencies.list.count))
        return;
    for (int i = 0; i < swept.frequencies.list.count; i++) {
        const Frequency one = swept.frequencies.list.items[i],
                        other = listed.frequencies.list.items[i];
        EXPECT(one.value == other.value && mpz_cmp(one.count, other.count) == 0);
    }
}

/* A best grid passes the checker on its way out, with the borders that only its tiles tell. */
TEST(components_are_counted_in_objectives_and_tables) {
    static const char *const texts[] = {
        "pieces\neach piece: square\nminimize count(each piece: any)",
        "pieces\neach piece: length <= 2\nmaximize count(each piece: length = 2)",
        "pieces\neach piece: rectangle\nmaximize 2*count(each piece: length = 3) - sum(borders)",
        "symbols 0..1\nmaximize count(each area(1): any) + count(each area(0): length >= 2)"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        const Model *model = model_of(scope, texts[i], "size=3");
        EXPECT(find_best(scope, model, &(CountOptions){.engine = &sweep_engine}, WANT_GRID).grid);
        expect_same_counts(scope, model, (Question){0});
        expect_same_counts(scope, objective_ignored(scope, model),
                           (Question){.by = model->objective.term});
    }
}

/* OEIS A145835, A172477, A045846, A068416 and A007341. */
TEST(tracks_and_tilings_give_published_terms) {
    EXPECT_STRING(swept(scope, "pieces", "size=6"), "2271230282824746");
    EXPECT_STRING(swept(scope, "pieces\neach piece: length = 6", "size=6"), "451206");
    EXPECT_STRING(swept(scope, "pieces\neach piece: square", "size=8"), "35863972");
    EXPECT_STRING(swept(scope, "pieces\neach grid: count(each piece: any) = 2", "size=8"),
                  "127561384993");
    EXPECT_STRING(
        swept(scope, "lines between cells\neach cell: lines >= 1\nconnected lines\nacyclic lines",
              "size=6"),
        "32565539635200");
}
