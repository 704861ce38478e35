/* A new word needs a line in one of the two tables, and a sense in the reference.
 *
 * In a pattern, `%n4` is a number of at least level 4 of the grammar, and `%c4` a condition; in
 * capitals they speak of the cells of a group, and `%o`, `%O` are the two under `centre`. `%T` is
 * a target, `%m` perhaps `in` and a move, `%a` an amount, `%r` a relation, `%s` a side, `%k` a
 * small constant, `%d` a divisor, `%y` a clue with a value, and `%Y` one for `runs`. */
#include "support/random_parts.h"

enum { TEST, OR, AND, FACT, SUM, PRODUCT, TERM };

enum {
    CELL = 1 << 10,
    DRAWN = 1 << 11,
    OUTER = 1 << 12,
    GROUP = 1 << 13,
    SYMBOLS = 1 << 14,
    FOR = 1 << 15,
    CELLS = 1 << 16, /* a group, or a cell to move from */
    VALUED = 1 << 17,
    LISTED = 1 << 18,
    DEEP = 1 << 19,
};

typedef struct {
    const char *pattern;
    Sense *sense;
    const char *word;
    int level, needs, weight;
} Entry;

static const Entry numbers[] = {
    {"%k", sense_constant, "constant", TERM, 0, 4},
    {"width", sense_constant, "width", TERM, 0, 1},
    {"height", sense_constant, "height", TERM, 0, 1},
    {"a", sense_for_name, "a", TERM, FOR, 6},
    {"value", sense_cell_word, "value", TERM, CELL | SYMBOLS, 20},
    {"same", sense_cell_word, "same", TERM, OUTER | SYMBOLS, 8},
    {"row", sense_cell_word, "row", TERM, CELL, 2},
    {"column", sense_cell_word, "column", TERM, CELL, 2},
    {"position", sense_cell_word, "position", TERM, DRAWN, 5},
    {"lines", sense_cell_word, "lines", TERM, CELL | WITH_LINES, 14},
    {"%y", sense_clue, "value", TERM, VALUED, 12},
    {"length", sense_fold, "length", TERM, GROUP, 4},
    {"first", sense_fold, "first", TERM, GROUP | SYMBOLS, 3},
    {"last", sense_fold, "last", TERM, GROUP | SYMBOLS, 3},
    {"sum", sense_fold, "sum", TERM, GROUP | SYMBOLS, 5},
    {"min", sense_fold, "min", TERM, GROUP | SYMBOLS, 2},
    {"max", sense_fold, "max", TERM, GROUP | SYMBOLS, 2},
    {"%n4 + %n5", sense_arithmetic, "+", SUM, DEEP, 4},
    {"%n4 - %n5", sense_arithmetic, "-", SUM, DEEP, 4},
    {"%n5 * %n6", sense_arithmetic, "*", PRODUCT, DEEP, 3},
    {"%n5 div %d", sense_arithmetic, "div", PRODUCT, DEEP, 2},
    {"%n5 mod %d", sense_arithmetic, "mod", PRODUCT, DEEP, 3},
    {"-%n6", sense_arithmetic, "negate", TERM, DEEP, 1},
    {"abs(%n0)", sense_arithmetic, "abs", TERM, DEEP, 2},
    {"isqrt(%n0)", sense_arithmetic, "isqrt", TERM, DEEP, 2},
    {"(if %c1 then %n4 else %n4)", sense_if, "if", TERM, DEEP, 2},
    {"centre(%o0)", sense_centre, "centre", TERM, DEEP | OUTER, 5},
    {"count(%T%m)", sense_fold, "count", TERM, DEEP | CELLS, 12},
    {"sum(%N4%m)", sense_fold, "sum", TERM, DEEP | CELLS, 4},
    {"sum(%N4%m where %C0)", sense_fold, "sum", TERM, DEEP | CELLS, 4},
    {"min(%N4%m)", sense_fold, "min", TERM, DEEP | CELLS, 2},
    {"max(%N4%m where %C0)", sense_fold, "max", TERM, DEEP | CELLS, 2},
    {"min(%N4%m where %C0)", sense_fold, "min", TERM, DEEP | CELLS, 1},
};

/* These could overflow anywhere but alone on one side of a comparison. */
static const Entry products[] = {
    {"product", sense_fold, "product", TERM, GROUP | SYMBOLS, 1},
    {"product(%N4%m where %C0)", sense_fold, "product", TERM, CELLS, 1},
};

static const Entry conditions[] = {
    {"%n4 %r %n4", sense_compare, "compare", FACT, 0, 20},
    {"%n4 %r %k", sense_compare, "compare", FACT, 0, 14},
    {"%p %r %n4", sense_compare, "compare", FACT, DEEP | CELLS, 3},
    {"%h", sense_holds, "holds", TERM, CELL | SYMBOLS, 20},
    {"%q", sense_clue, "has", TERM, CELL | WITH_CLUES, 5},
    {"line(%s)", sense_cell_word, "line", TERM, CELL | WITH_LINES, 14},
    {"wall(%s)", sense_cell_word, "wall", TERM, CELL | WITH_REGIONS, 5},
    {"increasing", sense_fold, "increasing", FACT, GROUP | SYMBOLS, 3},
    {"all different", sense_amount, "each", FACT, GROUP | SYMBOLS, 4},
    {"not %c3", sense_logic, "not", FACT, DEEP, 5},
    {"%c2 and %c3", sense_logic, "and", AND, DEEP, 5},
    {"%c1 or %c2", sense_logic, "or", OR, DEEP, 7},
    {"if %c1 then %c1", sense_if, "if", TEST, DEEP, 4},
    {"if %c1 then %c1 else %c0", sense_if, "if", TEST, DEEP, 3},
    {"center(%O0)", sense_centre, "centre", TERM, DEEP | OUTER, 4},
    {"%a of %T%m", sense_amount, "target", FACT, DEEP | CELLS, 30},
    {"%a of each%m", sense_amount, "each", FACT, DEEP | CELLS | SYMBOLS, 3},
    {"%a of same%m", sense_amount, "same", FACT, DEEP | CELL | SYMBOLS, 5},
    {"runs(%T) = %Y", sense_runs, "runs", FACT, DEEP | GROUP | LISTED, 14},
};

/* The kind of a clue that has a value here, or -1. */
static int find_valued(Drawer *drawer, const Place *place, bool is_for_runs) {
    int kind = drawer->features & WITH_CLUES && place->has_cell ? CELL_CLUE : -1;
    for (int i = 0; i < 2 && place->has_group; i++) {
        const RefShape shape = drawer->statement->shapes[i];
        if (!shape.word || !is(shape.word, "clue"))
            continue;
        const Placement placement = drawer->world->placements.items[shape.first];
        if ((placement != ON_SIDE || is_for_runs == (shape.first == LIST_CLUE)) &&
            (place->has_cell || placement != ON_CELL) && (kind < 0 || !one_in(drawer, 4)))
            kind = shape.first;
    }
    return kind;
}

static const Entry *choose(Drawer *drawer, const Entry *entries, int count, const Place *place,
                           int depth) {
    const int has =
        drawer->features | (place->has_cell ? CELL | CELLS : 0) | (place->is_drawn ? DRAWN : 0) |
        (place->outer && place->outer->has_cell ? OUTER : 0) |
        (place->has_group ? GROUP | CELLS : 0) | (drawer->world->has_symbols ? SYMBOLS : 0) |
        (drawer->has_for ? FOR : 0) | (find_valued(drawer, place, false) >= 0 ? VALUED : 0) |
        (find_valued(drawer, place, true) >= 0 ? LISTED : 0) | (depth > 0 ? DEEP : 0);
    const Entry *chosen = NULL;
    for (int i = 0, total = 0; i < count; i++)
        if (!(entries[i].needs & ~has) &&
            draw(drawer, total += entries[i].weight) < entries[i].weight)
            chosen = &entries[i];
    return chosen;
}

static Node *leaf(Drawer *drawer, Sense *sense, const char *word, long long number,
                  const char *text) {
    const Node node = {
        sense, word, text, TERM, .number = number, .is_constant = sense == sense_constant};
    return COPY_ARRAY(drawer->scope, &node, 1);
}

static const Node *small_constant(Drawer *drawer, int least, int most) {
    const int number = least + draw(drawer, most - least + 1);
    return leaf(drawer, sense_constant, "constant", number,
                number == 2 && one_in(drawer, 4) ? "two"
                                                 : format_string(drawer->scope, "%d", number));
}

static const char *at_level(Scope *scope, const Node *node, int level) {
    return node->level >= level ? node->text : format_string(scope, "(%s)", node->text);
}

typedef struct {
    Drawer *drawer;
    const Place *place;
    int depth;
    Node *node;
    int kid_count;
} Draft;

static const Node *draw_from(Drawer *drawer, const Entry *entry, const Place *place, int depth);

static const char *add_kid(Draft *draft, const Node *kid, int shift, int level) {
    draft->node->shifts[draft->kid_count] = shift;
    draft->node->kids[draft->kid_count++] = kid;
    draft->node->is_constant &= kid->is_constant;
    return at_level(draft->drawer->scope, kid, level);
}

static const char *add_amount(Draft *draft) {
    static const char *const amounts[] = {"none",    "all",      "exactly",
                                          "at most", "at least", "at most"};
    Drawer *drawer = draft->drawer;
    const int choice = draw(drawer, COUNT_OF(amounts));
    draft->node->relation = amounts[choice];
    if (choice < 2) {
        draft->kid_count++;
        return amounts[choice];
    }
    const Node *bound = draw_number(drawer, draft->place, draft->depth - 1);
    /* Only a `for` can make a constant bound negative without an error. */
    if (drawer->has_for && one_in(drawer, 3))
        bound = leaf(drawer, sense_for_name, "a", 1, "(a - 1)");
    else if (bound->is_constant || one_in(drawer, 2))
        bound = small_constant(drawer, 0, 3);
    return format_string(drawer->scope, "%s %s", amounts[choice], add_kid(draft, bound, 0, SUM));
}

static const char *add_source(Draft *draft) {
    Drawer *drawer = draft->drawer;
    if (!draft->place->has_cell || (draft->place->has_group && one_in(drawer, 2)))
        return "";
    draft->node->move = draw_move(drawer, draft->place, draft->depth - 1, true);
    return format_string(drawer->scope, " in %s", move_text(drawer->scope, &draft->node->move));
}

static const char *clue_name(Draft *draft, int kind) {
    draft->node->number = kind;
    return format_string(draft->drawer->scope, "c%d", kind);
}

/* A placeholder that makes no kid of its own. */
static const char *fill_word(Draft *draft, char letter) {
    static const char *const relations[] = {"=", "!=", "<", "<=", ">", ">="};
    static const char *const sides[] = {"up", "down", "left", "right"};
    Drawer *drawer = draft->drawer;
    const Reference *world = drawer->world;
    Node *node = draft->node;
    switch (letter) {
    case 'r':
        return node->relation = relations[draw(drawer, COUNT_OF(relations))];
    case 's':
        return sides[node->number = draw(drawer, DIRECTIONS)];
    case 'd':
        return format_string(drawer->scope, "%lld", node->number = 1 + draw(drawer, 3));
    case 'q':
        return clue_name(draft, draw(drawer, world->placements.count));
    case 'y':
        return clue_name(draft, find_valued(drawer, draft->place, false));
    case 'h':
        node->number = draw(drawer, world->symbol_count);
        node->level = world->has_names ? TERM : FACT;
        /* On a hole, both are false. */
        return world->has_names ? format_string(drawer->scope, "%c", 'p' + (int)node->number)
                                : format_string(drawer->scope, "value = %lld",
                                                world->first_number + node->number);
    default:
        return letter == 'a' ? add_amount(draft) : add_source(draft);
    }
}

static const char *fill(Draft *draft, char letter, int level) {
    Drawer *drawer = draft->drawer;
    const Place *place = draft->place, inner = {true, true, place->has_group, place};
    const int depth = draft->depth - 1;
    const int shift = letter == 'o' || letter == 'O' ? -1 : letter == 'N' || letter == 'C';
    const Place *const places[] = {place->outer, place, &inner};
    if (letter == 'n' || letter == 'N' || letter == 'o')
        return add_kid(
            draft,
            draw_number(drawer, places[shift + 1], is(draft->node->word, "product") ? 0 : depth),
            shift, level);
    if (letter == 'c' || letter == 'C' || letter == 'O')
        return add_kid(draft, draw_condition(drawer, places[shift + 1], depth), shift, level);
    if (letter == 'T')
        return add_kid(draft, draw_target(drawer, &inner, depth), 1, TERM);
    if (letter == 'p')
        return add_kid(
            draft,
            draw_from(drawer, choose(drawer, products, COUNT_OF(products), place, 1), place, 1), 0,
            SUM);
    if (letter == 'Y') {
        const int kind = find_valued(drawer, place, true);
        return add_kid(
            draft,
            leaf(drawer, sense_clue, "value", kind, format_string(drawer->scope, "c%d", kind)), 0,
            TERM);
    }
    if (letter != 'k')
        return fill_word(draft, letter);
    const Node *constant = small_constant(drawer, 0, 4);
    draft->node->number = constant->number;
    return add_kid(draft, constant, 0, TERM);
}

static const Node *draw_from(Drawer *drawer, const Entry *entry, const Place *place, int depth) {
    Sense *sense = entry->sense;
    Node *node = leaf(drawer, sense, entry->word, 0, NULL);
    node->level = entry->level;
    node->relation = "at most";
    node->is_constant = !(entry->needs & ~(DEEP | FOR));
    Draft draft = {drawer, place, depth, node, 0};
    Text text = text_new(drawer->scope);
    for (const char *next = entry->pattern; *next; next++) {
        if (*next != '%') {
            text_add_char(&text, *next);
            continue;
        }
        const char letter = *++next;
        const int level = next[1] >= '0' && next[1] <= '9' ? *++next - '0' : 0;
        text_add(&text, fill(&draft, letter, level));
    }
    node->text = text.bytes;
    /* A constant below 0 has no root, and that is an error. */
    return node->is_constant && is(node->word, "isqrt") ? node->kids[0] : node;
}

static const Node *named(Drawer *drawer, const Node *node) {
    Node *use = COPY_ARRAY(drawer->scope, node, 1);
    use->text = format_string(drawer->scope, "e%d", drawer->let_count++);
    use->level = TERM;
    text_format(&drawer->pending_lets, "let %s = %s\n", use->text, node->text);
    return use;
}

const Node *draw_number(Drawer *drawer, const Place *place, int depth) {
    const Node *node =
        draw_from(drawer, choose(drawer, numbers, COUNT_OF(numbers), place, depth), place, depth);
    return one_in(drawer, 16) ? named(drawer, node) : node;
}

const Node *draw_condition(Drawer *drawer, const Place *place, int depth) {
    if (place->has_cell && drawer->shared && one_in(drawer, 5))
        return drawer->shared;
    const Node *node = draw_from(
        drawer, choose(drawer, conditions, COUNT_OF(conditions), place, depth), place, depth);
    return one_in(drawer, 12) ? named(drawer, node) : node;
}

void draw_shared_let(Drawer *drawer) {
    drawer->shared = named(drawer, draw_condition(drawer, &(Place){.has_cell = true}, 1));
}

const Node *draw_target(Drawer *drawer, const Place *place, int depth) {
    const Reference *world = drawer->world;
    if (world->has_symbols && one_in(drawer, 2)) {
        const int symbol =
            one_in(drawer, 2) ? world->symbol_count - 1 : draw(drawer, world->symbol_count);
        if (drawer->has_for && !world->has_names && world->first_number == 0 && one_in(drawer, 2))
            return leaf(drawer, sense_holds, "for", 0, "a");
        return leaf(drawer, sense_holds, "holds", symbol,
                    world->has_names
                        ? format_string(drawer->scope, "%c", 'p' + symbol)
                        : format_string(drawer->scope, "%d", world->first_number + symbol));
    }
    Node *node = COPY_ARRAY(drawer->scope, draw_condition(drawer, place, depth), 1);
    node->text = at_level(drawer->scope, node, TERM);
    node->level = TERM;
    return node;
}

RefMove draw_move(Drawer *drawer, const Place *place, int depth, bool follows_in) {
    static const char *const words[] = {"up",         "down",  "left",       "right", "rook",
                                        "bishop",     "queen", "ray",        "step",  "step",
                                        "orthogonal", "king",  "orthogonal", "knight"};
    const int choice = draw(drawer, COUNT_OF(words));
    RefMove move = {.word = words[choice]};
    if (follows_in && place->is_drawn && one_in(drawer, 3))
        return (RefMove){.word = "before"};
    if (drawer->features & WITH_AREAS && drawer->world->has_symbols && one_in(drawer, 2))
        return (RefMove){.word = "area"};
    if (drawer->world->edges == EDGES_BETWEEN_CELLS && one_in(drawer, 3))
        return (RefMove){.word = "linked"};
    const bool is_step = is(move.word, "step");
    if (is_step || is(move.word, "ray")) {
        move.rows = small_constant(drawer, -1, 2);
        move.columns = is_step && one_in(drawer, 3) ? draw_number(drawer, place, 0)
                                                    : small_constant(drawer, -2, 3);
    }
    if (choice <= 7 && one_in(drawer, 2))
        move.until = draw_target(drawer, &(Place){true, false, place->has_group, place}, depth);
    return move;
}

const char *move_text(Scope *scope, const RefMove *move) {
    const char *word = move->rows ? format_string(scope, "%s(%s, %s)", move->word, move->rows->text,
                                                  move->columns->text)
                                  : move->word;
    return move->until ? format_string(scope, "%s until %s", word, move->until->text) : word;
}
