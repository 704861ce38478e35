#include "support/random_parts.h"

#include <stdio.h>
#include <stdlib.h>

static const char *draw_shape(Drawer *drawer, RefShape *shape) {
    static const char *const words[] = {"row",  "column",   "cell",         "cell",
                                        "grid", "diagonal", "run",          "window",
                                        "box",  "region",   "main_diagonal"};
    const Reference *world = drawer->world;
    Scope *scope = drawer->scope;
    if (drawer->features & WITH_CLUES && one_in(drawer, 2)) {
        *shape = (RefShape){"clue", draw(drawer, world->placements.count), 0};
        return format_string(scope, "c%d", shape->first);
    }
    *shape =
        (RefShape){words[draw(drawer, COUNT_OF(words))], 1 + draw(drawer, 3), 1 + draw(drawer, 3)};
    if ((is(shape->word, "region") && !world->puzzle->regions) ||
        (is(shape->word, "main_diagonal") && world->height != world->width) ||
        (is(shape->word, "box") && (world->height % shape->first || world->width % shape->second)))
        return draw_shape(drawer, shape);
    if (is(shape->word, "box") || is(shape->word, "window"))
        return format_string(scope, "%s(%d, %d)", shape->word, shape->first, shape->second);
    return is(shape->word, "run") ? format_string(scope, "run(%d)", shape->first) : shape->word;
}

static void draw_tests(Drawer *drawer, RefStatement *statement, const Place *top, Text *text) {
    for (int i = 0; i <= one_in(drawer, 5) && i < 2; i++) {
        statement->tests[i] = draw_condition(drawer, top, 1 + draw(drawer, 3));
        text_format(text, "%s %s", i ? ",\n   " : ":", statement->tests[i]->text);
    }
}

static void draw_each(Drawer *drawer, RefStatement *statement, Text *text) {
    Place top = {.has_cell = true, .has_group = true};
    for (int i = 0; i <= one_in(drawer, 4) && i < 2; i++) {
        RefShape *shape = &statement->shapes[i];
        text_format(text, "%s %s", i ? "," : "", draw_shape(drawer, shape));
        top.has_cell &=
            is(shape->word, "cell") ||
            (is(shape->word, "clue") && drawer->world->placements.items[shape->first] == ON_CELL);
    }
    draw_tests(drawer, statement, &top, text);
}

static void draw_around(Drawer *drawer, RefStatement *statement, Text *text) {
    Place top = {.has_cell = true, .outer = &top};
    if (drawer->features & WITH_CLUES && one_in(drawer, 3))
        statement->subjects[0] =
            COPY_ARRAY(drawer->scope, (&(Node){sense_clue, "has", "c1", .number = CELL_CLUE}), 1);
    else if (!one_in(drawer, 4))
        statement->subjects[0] = draw_target(drawer, &top, 1);
    text_format(text, " %s by", statement->subjects[0] ? statement->subjects[0]->text : "any");
    for (int i = 0; i <= one_in(drawer, 5) && i < 2; i++) {
        statement->moves[i] = draw_move(drawer, &top, 1, false);
        text_format(text, "%s %s", i ? "," : "", move_text(drawer->scope, &statement->moves[i]));
    }
    top.has_group = true;
    draw_tests(drawer, statement, &top, text);
}

static void draw_whole_grid_rule(Drawer *drawer, RefStatement *statement, Text *text) {
    const Place top = {.has_cell = true, .has_group = true};
    if (is(statement->word, "connected") && drawer->world->edges && !one_in(drawer, 3)) {
        text_add(text, " lines");
        return;
    }
    statement->subjects[0] = draw_target(drawer, &top, 1);
    text_format(text, " %s", statement->subjects[0]->text);
    if (is(statement->word, "connected"))
        return;
    statement->subjects[1] = draw_target(drawer, &top, 1);
    statement->moves[0] = draw_move(drawer, &top, 0, false);
    text_format(text, " with %s by %s", statement->subjects[1]->text,
                move_text(drawer->scope, statement->moves));
}

static RefStatement draw_statement(Drawer *drawer, const char *word) {
    RefStatement statement = {.word = word};
    Text text = text_new(drawer->scope);
    const bool is_objective = is(word, "minimize") || is(word, "maximize");
    drawer->statement = &statement;
    drawer->has_for = !is_objective && !is(word, "distinct") && one_in(drawer, 6);
    if (drawer->has_for) {
        statement.for_first = draw(drawer, 2);
        statement.for_last = one_in(drawer, 8) ? 0 : 1;
        text_format(&text, "for a = %d..%d: ", statement.for_first, statement.for_last);
    }
    text_add(&text, word);
    if (is(word, "each")) {
        draw_each(drawer, &statement, &text);
    } else if (is(word, "around")) {
        draw_around(drawer, &statement, &text);
    } else if (is(word, "connected") || is(word, "match")) {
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
static void add_statement(Drawer *drawer, const char *word, Text *rules) {
    const bool is_objective = is(word, "minimize") || is(word, "maximize");
    RefStatement statement;
    for (int tries = one_in(drawer, 16) ? 1 : 40; tries > 0; tries--) {
        text_clear(&drawer->pending_lets);
        statement = draw_statement(drawer, word);
        if (ref_obeys(drawer->world, &statement, drawer->planted) &&
            (is_objective || tries < 10 || rules_out_some(drawer, &statement)))
            break;
    }
    PUSH(drawer->scope, drawer->world->statements, statement);
    text_format(rules, "%s%s\n", drawer->pending_lets.bytes, statement.text);
}

static void add_statements(Drawer *drawer, Text *rules) {
    const int features = drawer->features;
    for (int i = draw(drawer, 3) + !(features & (WITH_CONNECTION | WITH_MATCH)); i > 0; i--)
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

RandomRules random_rules(Scope *scope, uint64_t seed, int features) {
    Drawer drawer = {scope,
                     {seed},
                     .world = NEW(scope, Reference),
                     .declarations = text_new(scope),
                     .pending_lets = text_new(scope),
                     .statement = &(RefStatement){0}};
    /* The fewer there are to choose from, the likelier each is. */
    const int odds = __builtin_popcount((unsigned)features) > 4 ? 3 : 6;
    for (int feature = 1; feature <= features; feature *= 2)
        if (features & feature &&
            draw(&drawer, 8) < (feature == WITH_MATCH ? odds - 1 : odds + (feature == WITH_GIVENS)))
            drawer.features |= feature;
    draw_puzzle(&drawer);
    if (one_in(&drawer, 3))
        draw_shared_let(&drawer);
    Text *text = &drawer.declarations;
    text_add(text, drawer.pending_lets.bytes);
    add_statements(&drawer, text);
    RandomRules random = {seed, drawer.features, text->bytes, drawer.world->puzzle,
                          .reference = drawer.world};
    Failure failure;
    if (!attempt(scope, load, &random, &failure)) {
        print_random_rules(scope, &random);
        fail_with(scope, &failure);
    }
    return random;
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
        add_sites(&text, "lines:", puzzle->edges, world->site_count - world->cell_count,
                  world->site_count);
    if (puzzle->regions)
        add_sites(&text, "regions:", puzzle->regions, world->cell_count, world->width);
    FOR_EACH (const Clue, clue, puzzle->clues) {
        const CellList list = ref_clue_cells(world, clue);
        text_format(&text, "c%d:", clue->kind);
        for (int i = 0; i < list.count; i++)
            text_format(&text, " %s", cell_name(scope, world->width, list.cells[i]));
        for (int i = 0; i < clue->value_count; i++)
            text_format(&text, "%s%lld", i ? "," : " = ", clue->values[i]);
        text_add(&text, "\n");
    }
    printf("\nseed %llu, height=%d width=%d\n%s%s", (unsigned long long)random->seed, world->height,
           world->width, random->text, text.bytes);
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
        if (++grid[site] < (site < world->cell_count ? world->symbol_count : 2))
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

uint64_t first_seed(void) {
    const char *first = getenv("FIRST_SEED");
    return first ? strtoull(first, NULL, 10) : 0;
}

uint64_t seed_count(uint64_t usual) {
    const char *count = getenv("SEEDS");
    return count ? strtoull(count, NULL, 10) : usual;
}
