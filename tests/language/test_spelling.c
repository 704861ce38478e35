/* Rules that say the same in other words must be treated the same. The respelling works on the
 * text of statements, and knows nothing of how they are parsed. */
#include "count/count.h"
#include "formats/write/render.h"
#include "reason/deduce/grade.h"
#include "reason/generate/generate.h"
#include "solve/solve.h"
#include "support/models.h"
#include "support/random_rules.h"
#include "support/test.h"

#include <regex.h>
#include <stdio.h>
#include <string.h>

typedef enum { AS_SUMS, AS_EACH, AS_LETS, IN_OTHER_ORDER, WAYS } Way;

enum { ALL_WAYS = (1 << WAYS) - 1, MOST_PARTS = 6 };

typedef struct {
    Scope *scope;
    const Rules *rules;
    unsigned ways; /* a bit for each */
    bool has_holes_or_bare_clues;
    Random random;
    Words lines;
    const char *parts[MOST_PARTS]; /* of the last match */
} Speller;

static bool matches(Speller *speller, const char *text, const char *pattern) {
    regex_t regex;
    regmatch_t found[MOST_PARTS];
    if (!EXPECT_INT(regcomp(&regex, pattern, REG_EXTENDED), 0))
        return false;
    const bool does = regexec(&regex, text, MOST_PARTS, found, 0) == 0;
    regfree(&regex);
    for (int i = 0; does && i < MOST_PARTS; i++)
        speller->parts[i] = span_string(speller->scope, (Span){text + max_int(found[i].rm_so, 0),
                                                               found[i].rm_eo - found[i].rm_so});
    return does;
}

static bool is_symbol(const Speller *speller, const char *word) {
    const Statement *symbols = speller->rules->symbols;
    for (int i = 0; symbols && i < symbols->names.count; i++)
        if (strcmp(symbols->names.items[i], word) == 0)
            return true;
    return word[strspn(word, "0123456789")] == '\0';
}

static bool is_clue_on_cell(const Speller *speller, const char *word) {
    FOR_EACH (const ClueKind, kind, speller->rules->clue_kinds)
        if (strcmp(kind->name, word) == 0)
            return kind->placement == ON_CELL;
    return false;
}

static const char *as_condition(const Speller *speller, const char *symbol) {
    return speller->rules->symbols->names.count > 0
               ? symbol
               : format_string(speller->scope, "value = %s", symbol);
}

static const char *as_sum(Speller *speller, const char *test) {
    const char *const *parts = speller->parts;
    if (!matches(speller, test,
                 "^(exactly|at most|at least|none) ?([a-z0-9/]*) of (\\w+)( in \\w+)?$") ||
        !is_symbol(speller, parts[3]))
        return test;
    const char *relation = !strcmp(parts[1], "at most")    ? "<="
                           : !strcmp(parts[1], "at least") ? ">="
                                                           : "=";
    return format_string(speller->scope, "sum((if %s then 1 else 0)%s) %s %s",
                         as_condition(speller, parts[3]), parts[4], relation,
                         *parts[2] ? parts[2] : "0");
}

/* The same test on the cells of a move, in place of the statement's group; or null. */
static const char *over_move(Speller *speller, const char *test, const char *move) {
    const char *const *parts = speller->parts;
    if (strcmp(test, "all different") == 0)
        return format_string(speller->scope, "at most 1 of each in %s", move);
    if (matches(speller, test, "^sum = (\\w+)$") && is_clue_on_cell(speller, parts[1]))
        return format_string(speller->scope, "sum(value in %s) = %s", move, parts[1]);
    if (matches(speller, test,
                "^(exactly (\\w+)|at most [0-9]|at least [0-9]|none|all) of (\\w+)$") &&
        is_symbol(speller, parts[3]) &&
        (parts[2][strspn(parts[2], "0123456789")] == '\0' || is_clue_on_cell(speller, parts[2])))
        return format_string(speller->scope, "%s in %s", test, move);
    return NULL;
}

static void add_rule(Speller *speller, const char *head, const char *guard, const char *test) {
    Scope *scope = speller->scope;
    if (speller->ways >> AS_SUMS & 1)
        test = as_sum(speller, test);
    if (speller->ways >> AS_LETS & 1) {
        const char *name = format_string(scope, "test%d", speller->lines.count);
        PUSH(scope, speller->lines, format_string(scope, "let %s = %s", name, test));
        test = name;
    }
    PUSH(scope, speller->lines,
         guard ? format_string(scope, "%s: if %s then %s", head, guard, test)
               : format_string(scope, "%s: %s", head, test));
}

static void respell_test(Speller *speller, const char *head, const char *test) {
    const bool is_around =
        speller->ways >> AS_EACH & 1 && matches(speller, head, "^around (\\w+) by (\\w+)$");
    const char *subject = speller->parts[1];
    const char *moved = is_around ? over_move(speller, test, speller->parts[2]) : NULL;
    if (moved && strcmp(subject, "any") == 0)
        add_rule(speller, "each cell", NULL, moved);
    else if (moved && is_symbol(speller, subject))
        add_rule(speller, "each cell", as_condition(speller, subject), moved);
    else if (!moved || !is_clue_on_cell(speller, subject))
        add_rule(speller, head, NULL, test);
    else if (speller->has_holes_or_bare_clues)
        add_rule(speller, format_string(speller->scope, "each %s", subject), NULL, moved);
    else
        add_rule(speller, "each cell", subject, moved);
}

/* A statement for each of its tests, which lie between the commas outside parentheses. */
static void respell_rule(Speller *speller, const char *text) {
    const char *start = strrchr(text, ':') + 1;
    const char *head = span_string(speller->scope, (Span){text, (int)(start - text) - 1});
    int open = 0;
    for (const char *end = start; end[-1]; end++) {
        open += (*end == '(') - (*end == ')');
        if (*end && (*end != ',' || open > 0))
            continue;
        respell_test(speller, head,
                     span_string(speller->scope, span_trim((Span){start, (int)(end - start)})));
        start = end + 1;
    }
}

static bool has_holes_or_bare_clues(const Puzzle *puzzle) {
    bool has = false;
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        has |= puzzle->givens[cell] == HOLE;
    FOR_EACH (const Clue, clue, puzzle->clues)
        has |= clue->value_count == 0;
    return has;
}

/* The clues keep their order, which is how a puzzle in memory names them. */
static const char *respelt(Scope *scope, const Rules *rules, const Puzzle *puzzle, unsigned ways,
                           uint64_t seed) {
    Speller speller = {scope, rules, ways, has_holes_or_bare_clues(puzzle), .random = {seed}};
    Text text = text_new(scope);
    const Statements statements = rules_statements(scope, rules);
    FOR_EACH (const Statement *, statement, statements)
        if ((*statement)->kind == STATEMENT_CLUE)
            text_format(&text, "%s\n", (*statement)->text);
        else if ((*statement)->tests.count > 0)
            respell_rule(&speller, (*statement)->text);
        else
            PUSH(scope, speller.lines, (*statement)->text);
    const int *order = shuffled_numbers(scope, &speller.random, speller.lines.count);
    for (int i = 0; i < speller.lines.count; i++)
        text_format(&text, "%s\n", speller.lines.items[ways >> IN_OTHER_ORDER & 1 ? order[i] : i]);
    return text.bytes;
}

typedef const char *Observation(Scope *scope, const Rules *rules, const Puzzle *puzzle);

static const char *verdict_and_count(Scope *scope, const Rules *rules, const Puzzle *puzzle) {
    const Model *model = ground(scope, rules, &(Settings){0}, puzzle);
    const Answer answer = solve_model(scope, model, &(SolveOptions){0});
    return format_string(scope, "%s, %d regions, %ld", verdict_word(answer.verdict),
                         model->regions_wanted,
                         mpz_get_si(count_solutions(scope, model, &(CountOptions){0}).number));
}

static const char *grade(Scope *scope, const Rules *rules, const Puzzle *puzzle) {
    const Model *model = ground(scope, rules, &(Settings){0}, puzzle);
    const Answer answer = solve_model(scope, model, &(SolveOptions){0});
    const bool has_grade = answer.verdict == VERDICT_UNIQUE && !rules->objective;
    return format_string(scope, "%d", has_grade ? grade_puzzle(scope, model, answer.grid) : 0);
}

static const char *pictures(Scope *scope, const Rules *rules, const Puzzle *puzzle) {
    const Model *model = ground(scope, rules, &(Settings){0}, puzzle);
    const Answer answer = solve_model(scope, model, &(SolveOptions){0});
    Text text = text_new(scope);
    render_puzzle(&text, model, &(Style){.format = FORMAT_PRETTY});
    if (answer.verdict == VERDICT_UNIQUE)
        render_answer(&text, &answer, &(Style){.format = FORMAT_SVG});
    return text.bytes;
}

typedef struct {
    const Rules *rules;
    int size;
    Answer answer;
} Order;

static void fill_order(Scope *scope, void *data) {
    Order *order = data;
    const Settings settings = settings_of(scope, format_string(scope, "size=%d", order->size));
    const PuzzleSpec spec = spec_new(scope, order->rules, &settings, (Wishes){0});
    order->answer = generate_puzzle(scope, &spec, first_seed());
}

/* What a setter would see of it: which kinds of thing it has. */
static const char *generated(Scope *scope, const Rules *rules, const Puzzle *like) {
    Order order = {rules, like->width, {0}};
    if (failure_of(scope, fill_order, &order)->status != STATUS_OK)
        return "refused";
    const Puzzle *puzzle = order.answer.model->puzzle;
    return format_string(scope, "clues %d, regions %d, holes %d", puzzle->clues.count > 0,
                         puzzle->region_count, has_holes_or_bare_clues(puzzle));
}

static void expect_alike(Scope *outer, Observation *observe, const Rules *rules,
                         const Puzzle *puzzle, unsigned ways, uint64_t seed) {
    Scope *scope = scope_open(outer);
    const char *text = respelt(scope, rules, puzzle, ways, seed);
    if (!EXPECT_STRING(observe(scope, rules_parse(scope, rules->name, span_of(text)), puzzle),
                       observe(scope, rules, puzzle)))
        printf("%s, seed %llu, respelt as\n%s\n", rules->name, (unsigned long long)seed, text);
    scope_close(scope);
}

/* Those whose words the respelling knows, and whose puzzles are quick to make. */
static const char *const genres[] = {
    "akari",  "binairo",     "board",       "farming",    "futoshiki",      "heyawake", "hitori",
    "jigsaw", "kakurasu",    "kakuro",      "kenken",     "killer",         "kings",    "latin",
    "masyu",  "minesweeper", "nonogram",    "norinori",   "nqueens",        "nurikabe", "parks",
    "queens", "skyscrapers", "slitherlink", "starbattle", "sudoku-x",       "sudoku",   "takuzu",
    "tango",  "tents",       "trees",       "unruly",     "variant-sudoku", "window",   "yinyang"};

/* On a puzzle made for it, of the smallest size that has one. */
static void check_built_ins(Scope *scope, Observation *observe) {
    int made = 0;
    for (int i = 0; i < COUNT_OF(genres); i++) {
        Order order = {rules_load(scope, genres[i]), 4, {0}};
        while (order.size < 8 && failure_of(scope, fill_order, &order)->status != STATUS_OK)
            order.size++;
        if (!order.answer.model)
            continue;
        made++;
        const Puzzle *puzzle = order.answer.model->puzzle;
        expect_alike(scope, observe, order.rules, puzzle, ALL_WAYS, first_seed());
        expect_alike(scope, observe, order.rules, puzzle, 1U << (first_seed() + i) % WAYS,
                     first_seed());
    }
    EXPECT(10 * made > 9 * COUNT_OF(genres));
}

static void check_random_rules(Scope *outer, Observation *observe) {
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(150); seed++) {
        Scope *scope = scope_open(outer);
        const RandomRules random = random_rules(scope, seed, WITH_EVERYTHING);
        expect_alike(scope, observe, random.rules, random.puzzle, ALL_WAYS, seed);
        scope_close(scope);
    }
}

TEST(the_respelling_changes_the_words) {
    const char *text = respelt(scope, rules_load(scope, "minesweeper"),
                               puzzle_new(scope, 3, 3, (Position){0}), ALL_WAYS, 1);
    EXPECT_CONTAINS(text, "= sum((if mine then 1 else 0) in king) = number\n");
    EXPECT_CONTAINS(text, "each cell: if number then test");
}

TEST(only_a_count_that_holds_at_any_size_settles_the_number_of_regions) {
    static const struct {
        const char *test;
        int regions;
    } cases[] = {{"sum = 1", 6},        {"sum = 2 and sum < 5", 6}, {"sum <= 1", 0},
                 {"sum = count(0)", 0}, {"2 * sum = length", 0},    {"sum = 1 + count(mark)", 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *text = format_string(
            scope, "symbols 0..1\nclue mark on cell\neach row, region: %s", cases[i].test);
        const Settings settings = settings_of(scope, "size=6");
        EXPECT_INT(ground_outline(scope, rules_parse(scope, "test", span_of(text)), &settings, NULL)
                       ->regions_wanted,
                   cases[i].regions);
    }
}

TEST(spelling_changes_no_verdict_or_count) {
    check_built_ins(scope, verdict_and_count);
    check_random_rules(scope, verdict_and_count);
}

TEST(spelling_changes_no_grade) {
    check_built_ins(scope, grade);
    check_random_rules(scope, grade);
}

TEST(spelling_changes_no_picture) {
    check_built_ins(scope, pictures);
    check_random_rules(scope, pictures);
}

TEST(spelling_changes_nothing_that_generate_can_make) {
    check_built_ins(scope, generated);
    check_random_rules(scope, generated);
}
