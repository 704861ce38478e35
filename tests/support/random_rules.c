#include "support/random_parts.h"

#include <stdio.h>
#include <stdlib.h>

/* The wider words cost more to read, and are met often enough nearer the top. */
static int deepest(const Drawer *drawer) {
    return drawer->features & WITH_WIDER ? 2 : 3;
}

/* The first may be given. */
static void draw_tests(Drawer *drawer, RefStatement *statement, const Place *top, Text *text) {
    const int odds = statement->tests[0] ? 2 : 5;
    for (int i = 0; i <= one_in(drawer, odds) && i < 2; i++) {
        if (!statement->tests[i])
            statement->tests[i] = draw_condition(drawer, top, 1 + draw(drawer, deepest(drawer)));
        text_format(text, "%s %s", i ? ",\n   " : ":", statement->tests[i]->text);
    }
}

static void draw_each(Drawer *drawer, RefStatement *statement, Text *text) {
    Place top = {.has_cell = true, .has_group = true};
    for (int i = 0; i <= one_in(drawer, 4) && i < 2; i++) {
        text_format(text, "%s %s", i ? "," : "", draw_groups(drawer, &statement->groups[i]));
        const Place own = top_of_groups(drawer, &statement->groups[i]);
        top.has_cell &= own.has_cell;
        top.is_corner = i == 0 && own.is_corner;
    }
    draw_tests(drawer, statement, &top, text);
}

static void draw_by(Drawer *drawer, RefStatement *statement, Text *text) {
    const int count = draw_joining_moves(drawer, statement->moves);
    text_format(text, " by %s", moves_text(drawer->scope, statement->moves, count));
}

static bool has_bare_clue(const Reference *world, const RefGroups *groups) {
    FOR_EACH (const Clue, clue, world->puzzle->clues)
        if (is(groups->word, "clue") && clue->kind == groups->first && clue->value_count == 0)
            return true;
    return false;
}

/* The manual does not say what becomes of a test that uses the value of a bare second clue. */
static void draw_each_two(Drawer *drawer, RefStatement *statement, Text *text) {
    const char *groups;
    do
        groups = draw_groups(drawer, statement->groups);
    while (has_bare_clue(drawer->world, statement->groups));
    text_format(text, " %s", groups);
    if (!one_in(drawer, 3))
        draw_by(drawer, statement, text);
    const Place top = top_of_groups(drawer, statement->groups);
    draw_tests(drawer, statement, &top, text);
}

static const Node *clue_subject(Drawer *drawer, int kind) {
    return leaf(drawer, sense_clue, "has", kind, format_string(drawer->scope, "c%d", kind));
}

static void draw_around(Drawer *drawer, RefStatement *statement, Text *text) {
    Place top = {.has_cell = true, .outer = &top};
    if (drawer->features & WITH_CLUES && one_in(drawer, 3))
        statement->subjects[0] = clue_subject(drawer, CELL_CLUE);
    else if (!one_in(drawer, 4))
        statement->subjects[0] = draw_lone_term(drawer, &top, 1);
    for (int i = 0; i <= one_in(drawer, 5) && i < 2; i++)
        statement->moves[i] = draw_move(drawer, &top, 1, false);
    if (sometimes(drawer, WITH_CLUES | WITH_LISTS, 3)) {
        statement->subjects[0] = clue_subject(drawer, RING_CLUE);
        statement->moves[0] = (RefMove){.word = "king"};
    }
    text_format(text, " %s by %s", statement->subjects[0] ? statement->subjects[0]->text : "any",
                moves_text(drawer->scope, statement->moves, move_count(statement)));
    top.has_group = true;
    draw_tests(drawer, statement, &top, text);
}

/* A statement about the favoured groups that starts with a bound. */
static void draw_bounded(Drawer *drawer, RefStatement *statement, Text *text) {
    Place top = {.has_group = true};
    if (is(statement->word, "each")) {
        statement->groups[0] = drawer->favoured;
        text_format(text, " %s", groups_text(drawer->scope, statement->groups));
    } else {
        top.has_cell = true;
        top.outer = &top;
        statement->subjects[0] = clue_subject(drawer, CELL_CLUE);
        statement->moves[0] = move_within(&drawer->favoured);
        text_format(text, " c1 by %s", moves_text(drawer->scope, statement->moves, 1));
    }
    statement->tests[0] = draw_bound(drawer, &top);
    draw_tests(drawer, statement, &top, text);
}

static void draw_whole_grid_rule(Drawer *drawer, RefStatement *statement, Text *text) {
    const Place top = {.has_cell = true, .has_group = true};
    const bool is_match = is(statement->word, "match");
    if (!is_match && drawer->world->edges && !one_in(drawer, 3)) {
        text_add(text, " lines");
        return;
    }
    statement->subjects[0] = draw_target(drawer, &top, 1);
    text_format(text, " %s", statement->subjects[0]->text);
    if (!is_match) {
        if (sometimes(drawer, WITH_GRAPHS, 2))
            draw_by(drawer, statement, text);
        return;
    }
    statement->subjects[1] = draw_target(drawer, &top, 1);
    statement->moves[0] = draw_move(drawer, &top, 0, false);
    text_format(text, " with %s by %s", statement->subjects[1]->text,
                moves_text(drawer->scope, statement->moves, 1));
}

static void draw_for(Drawer *drawer, RefStatement *statement, Text *text) {
    const char *word = statement->word;
    const bool is_rule = !is(word, "minimize") && !is(word, "maximize") && !is(word, "distinct");
    drawer->has_for = is_rule && one_in(drawer, 6);
    drawer->has_side = statement->is_for_sides = is_rule && sometimes(drawer, WITH_SIDES, 3);
    if (drawer->has_for) {
        statement->for_first = draw(drawer, 2);
        statement->for_last = one_in(drawer, 8) ? 0 : 1;
        text_format(text, "for a = %d..%d%s ", statement->for_first, statement->for_last,
                    drawer->has_side ? "," : ":");
    }
    if (drawer->has_side)
        text_format(text, "%sd in sides: ", drawer->has_for ? "" : "for ");
}

static RefStatement draw_statement(Drawer *drawer, const char *word, bool is_bounded) {
    RefStatement statement = {.word = word};
    Text text = text_new(drawer->scope);
    const bool is_objective = is(word, "minimize") || is(word, "maximize");
    drawer->statement = &statement;
    draw_for(drawer, &statement, &text);
    text_add(&text, word);
    if (is_bounded) {
        draw_bounded(drawer, &statement, &text);
    } else if (is(word, "each two")) {
        draw_each_two(drawer, &statement, &text);
    } else if (is(word, "each")) {
        draw_each(drawer, &statement, &text);
    } else if (is(word, "around")) {
        draw_around(drawer, &statement, &text);
    } else if (is(word, "connected") || is(word, "acyclic") || is(word, "match")) {
        draw_whole_grid_rule(drawer, &statement, &text);
    } else if (is_objective) {
        statement.subjects[0] =
            draw_number(drawer, &(Place){.has_group = true}, 1 + draw(drawer, 2));
        text_format(&text, " %s", statement.subjects[0]->text);
    } else if (is(word, "distinct")) {
        text_add(&text, " rows");
    }
    statement.text = text.bytes;
    drawer->statement = NULL;
    return statement;
}

static bool rules_out_some(Drawer *drawer, const RefStatement *statement) {
    for (int i = 0; i < 6; i++)
        if (!ref_obeys(drawer->world, statement, draw_filling(drawer)))
            return true;
    return false;
}

/* Most allow the planted grid, but not every grid. */
static void add_drawn(Drawer *drawer, const char *word, bool is_bounded, Text *rules) {
    const bool is_objective = is(word, "minimize") || is(word, "maximize");
    RefStatement statement;
    for (int tries = one_in(drawer, 16) ? 1 : 40; tries > 0; tries--) {
        text_clear(&drawer->pending_lets);
        statement = draw_statement(drawer, word, is_bounded);
        if (ref_obeys(drawer->world, &statement, drawer->planted) &&
            (is_objective || tries < 10 || rules_out_some(drawer, &statement)))
            break;
    }
    PUSH(drawer->scope, drawer->world->statements, statement);
    text_format(rules, "%s%s\n", drawer->pending_lets.bytes, statement.text);
}

static void add_statement(Drawer *drawer, const char *word, Text *rules) {
    add_drawn(drawer, word, false, rules);
}

static void add_wider_statements(Drawer *drawer, Text *rules) {
    if (drawer->world->has_pieces) {
        PUSH(drawer->scope, drawer->world->statements, (RefStatement){"pieces", .text = "pieces"});
        text_add(rules, "pieces\n");
    }
    if (drawer->features & WITH_DRAWN && !one_in(drawer, 4))
        add_drawn(drawer, "each", true, rules);
    if (sometimes(drawer, WITH_DRAWN | WITH_CLUES, 2))
        add_drawn(drawer, "around", true, rules);
    if (drawer->features & WITH_PAIRS && !one_in(drawer, 3))
        add_statement(drawer, "each two", rules);
    if (drawer->features & WITH_GRAPHS)
        add_statement(drawer, one_in(drawer, 3) ? "connected" : "acyclic", rules);
}

static void add_statements(Drawer *drawer, Text *rules) {
    const int features = drawer->features;
    add_wider_statements(drawer, rules);
    const bool has_others = features & (WITH_CONNECTION | WITH_MATCH) ||
                            drawer->world->statements.count > drawer->world->has_pieces;
    for (int i = draw(drawer, deepest(drawer)) + !has_others; i > 0; i--)
        add_statement(drawer, one_in(drawer, 2) ? "each" : "around", rules);
    for (int i = features & WITH_CONNECTION ? 1 + one_in(drawer, 4) : 0; i > 0; i--)
        add_statement(drawer, drawer->world->edges && one_in(drawer, 2) ? "loop" : "connected",
                      rules);
    if (features & WITH_MATCH)
        add_statement(drawer, "match", rules);
    if (drawer->world->has_symbols && one_in(drawer, 12))
        add_statement(drawer, "distinct", rules);
    if (features & WITH_OBJECTIVE)
        add_statement(drawer, one_in(drawer, 2) ? "minimize" : "maximize", rules);
}

static void load(Scope *scope, void *data) {
    RandomRules *random = data;
    random->rules = rules_parse(scope, "random.rules", span_of(random->text));
    random->model = ground(scope, random->rules, &(Settings){0}, random->puzzle);
}

static Drawer drawer_new(Scope *scope, uint64_t seed) {
    static const RefStatement none;
    return (Drawer){scope,
                    {seed},
                    .world = NEW(scope, Reference),
                    .declarations = text_new(scope),
                    .pending_lets = text_new(scope),
                    .statement = &none};
}

static RandomRules draw_case(Drawer *drawer, uint64_t seed) {
    draw_puzzle(drawer);
    if (one_in(drawer, 3))
        draw_shared_let(drawer);
    Text *text = &drawer->declarations;
    text_add(text, drawer->pending_lets.bytes);
    add_statements(drawer, text);
    RandomRules random = {seed, drawer->features, text->bytes, drawer->world->puzzle,
                          .reference = drawer->world};
    Failure failure;
    if (!attempt(drawer->scope, load, &random, &failure)) {
        print_random_rules(drawer->scope, &random);
        fail_with(drawer->scope, &failure);
    }
    return random;
}

RandomRules random_rules(Scope *scope, uint64_t seed, int features) {
    Drawer drawer = drawer_new(scope, seed);
    /* The fewer there are to choose from, the likelier each is. */
    const int odds = __builtin_popcount((unsigned)features) > 4 ? 3 : 6;
    for (int feature = 1; feature <= features; feature *= 2)
        if (features & feature &&
            draw(&drawer, 8) < (feature == WITH_MATCH ? odds - 1 : odds + (feature == WITH_GIVENS)))
            drawer.features |= feature;
    return draw_case(&drawer, seed);
}

static uint64_t number_from_environment(const char *name, uint64_t usual) {
    const char *number = getenv(name);
    return number ? strtoull(number, NULL, 0) : usual;
}

RandomRules wider_rules(Scope *scope, uint64_t seed, int left_out) {
    enum { GROUPS = WITH_DRAWN | WITH_SHAPES | WITH_FOLDS };
    static const int focuses[] = {
        WITH_FOLDS,
        WITH_MOVES,
        WITH_SIDES | WITH_CLUES,
        WITH_FUNCTIONS,
        WITH_PAIRS,
        WITH_SHAPES,
        WITH_LISTS | WITH_CLUES,
        WITH_LAYERS,
        WITH_LINE_KINDS | WITH_LINES,
        WITH_LINE_KINDS | WITH_LINES | WITH_CONNECTION,
        WITH_GRAPHS,
        WITH_PIECES | WITH_FOLDS,
        GROUPS | WITH_PIECES | WITH_PAIRS,
        GROUPS | WITH_PIECES | WITH_CLUES,
        GROUPS | WITH_CLUES,
        GROUPS | WITH_REGIONS,
        GROUPS | WITH_LINES | WITH_CLUES,
    };
    enum { RARE = WITH_MATCH | WITH_OBJECTIVE | WITH_WRAP | WITH_AREAS | WITH_CONNECTION };
    Drawer drawer = drawer_new(scope, ~seed);
    int features = focuses[seed % COUNT_OF(focuses)];
    for (int feature = 1; feature <= WITH_DRAWN; feature *= 2)
        features |= one_in(&drawer, feature & (WITH_WIDER | RARE) ? 7 : 3) ? feature : 0;
    /* Without givens, several layers leave room for only a few cells. */
    if (one_in(&drawer, 2) || features & WITH_LAYERS ||
        (features & WITH_PIECES && features & WITH_LINES))
        features |= WITH_GIVENS;
    drawer.features = features & ~left_out & ~(int)number_from_environment("WITHOUT", 0);
    return draw_case(&drawer, seed);
}

static void add_sites(Text *text, const char *name, const int *sites, int count, int width) {
    text_format(text, "%s ", name);
    for (int i = 0; i < count; i++)
        text_format(text, "%s%c", i > 0 && i % width == 0 ? "/" : "",
                    sites[i] == HOLE        ? '@'
                    : sites[i] == UNDECIDED ? '.'
                                            : '0' + sites[i]);
    text_add(text, "\n");
}

void print_random_rules(Scope *scope, const RandomRules *random) {
    const Reference *world = random->reference;
    const Puzzle *puzzle = random->puzzle;
    Text text = text_new(scope);
    add_sites(&text, "givens, from 0:", puzzle->givens, world->cell_count, world->width);
    if (puzzle->edges)
        add_sites(&text, "other sites:", puzzle->edges, world->site_count - world->cell_count,
                  world->site_count);
    for (int cell = 0; puzzle->walls.right && cell < world->cell_count; cell++)
        text_format(&text, "%s%c%s", cell ? "" : "walls, 1 right and 2 below: ",
                    '0' + puzzle->walls.right[cell] + 2 * puzzle->walls.below[cell],
                    cell + 1 < world->cell_count ? "" : "\n");
    if (puzzle->regions)
        add_sites(&text, "regions:", puzzle->regions, world->cell_count, world->width);
    FOR_EACH (const Clue, clue, puzzle->clues) {
        const CellList list = ref_clue_cells(world, clue);
        text_format(&text, "c%d:", clue->kind);
        for (int i = 0; i < list.count; i++)
            text_format(&text, " %s", cell_name(scope, world->width, list.cells[i]));
        text_format(&text, " = %s", clue_entry(scope, clue));
        text_add(&text, "\n");
    }
    printf("\nseed %llu, height=%d width=%d\n%s%s", (unsigned long long)random->seed, world->height,
           world->width, random->text, text.bytes);
}

void print_random_grid(Scope *scope, const RandomRules *random, const int *grid) {
    const Reference *world = random->reference;
    Text text = text_new(scope);
    add_sites(&text, "cells:", grid, world->cell_count, world->width);
    add_sites(&text, "other sites:", grid + world->cell_count,
              world->site_count - world->cell_count, world->site_count);
    FOR_EACH (const RefStatement, statement, world->statements)
        if (!ref_obeys(world, statement, grid))
            text_format(&text, "it breaks: %s\n", statement->text);
    printf("\n%s", text.bytes);
}

bool obeys_random_rules(const RandomRules *random, const int *grid, long long *value) {
    *value = 0;
    FOR_EACH (const RefStatement, statement, random->reference->statements) {
        if (!ref_obeys(random->reference, statement, grid))
            return false;
        if (is(statement->word, "minimize") || is(statement->word, "maximize"))
            *value = ref_objective(random->reference, statement, grid).number;
    }
    return true;
}

/* Counts through the open sites like an odometer; false after the last filling. */
static bool next_filling(const Reference *world, int *grid) {
    for (int site = 0; site < world->site_count; site++) {
        if (world->puzzle->givens[site] != UNDECIDED)
            continue;
        if (++grid[site] < world->sites[site].choices)
            return true;
        grid[site] = 0;
    }
    return false;
}

BruteForce brute_force(Scope *scope, const RandomRules *random) {
    const Reference *world = random->reference;
    const bool maximizes =
        is(world->statements.items[world->statements.count - 1].word, "maximize");
    BruteForce found = {0};
    int *grid = COPY_ARRAY(scope, world->puzzle->givens, world->site_count);
    for (int site = 0; site < world->site_count; site++)
        grid[site] = grid[site] == UNDECIDED ? 0 : grid[site];
    do {
        const int *copy = COPY_ARRAY(scope, grid, world->site_count);
        long long value;
        PUSH(scope, found.fillings, copy);
        if (!obeys_random_rules(random, copy, &value))
            continue;
        if (found.valid.count == 0 || (maximizes ? value > found.best : value < found.best)) {
            found.best = value;
            found.solutions.count = 0;
        }
        PUSH(scope, found.valid, copy);
        if (value == found.best)
            PUSH(scope, found.solutions, copy);
    } while (next_filling(world, grid));
    return found;
}

bool is_brute_solution(const RandomRules *random, const BruteForce *found, const int *grid) {
    FOR_EACH (const int *const, solution, found->solutions)
        if (memcmp(*solution, grid, (size_t)random->reference->site_count * sizeof *grid) == 0)
            return true;
    return false;
}

uint64_t first_seed(void) {
    return number_from_environment("FIRST_SEED", 0);
}

uint64_t seed_count(uint64_t usual) {
    return number_from_environment("SEEDS", has_few_seeds() ? (usual + 4) / 5 : usual);
}

bool has_few_seeds(void) {
    return number_from_environment("FEW_SEEDS", 0);
}
