/* Expressions, from the patterns of random_words.h. */
#include "support/random_words.h"

static bool is_under_each(const Drawer *drawer, const Place *place, int kind) {
    const RefGroups *groups = drawer->statement->groups;
    for (int i = 0; i < 2 && place->has_group && groups[i].word; i++)
        if (is(groups[i].word, "clue") && groups[i].first == kind)
            return true;
    return false;
}

/* The kind of a clue that has a value here, or -1. */
static int find_valued(Drawer *drawer, const Place *place, bool is_for_list) {
    int kind = drawer->features & WITH_CLUES && place->has_cell ? CELL_CLUE : -1;
    if (kind >= 0 && is_for_list && drawer->features & WITH_LISTS && !one_in(drawer, 4))
        kind = RING_CLUE;
    for (int i = 0; i < 2 && place->has_group; i++) {
        const RefGroups *groups = &drawer->statement->groups[i];
        const int own = groups->first;
        if (!groups->word || !is(groups->word, "clue") ||
            (own >= DOT_CLUE && !(is_for_list && own == FLEET_CLUE)))
            continue;
        const Placement placement = drawer->world->placements.items[own];
        if ((placement != ON_SIDE || is_for_list == (own == LIST_CLUE)) &&
            (place->has_cell || placement != ON_CELL) && (kind < 0 || !one_in(drawer, 4)))
            kind = own;
    }
    return kind;
}

static bool is_flat(const Reference *world) {
    return !world->wraps_rows && !world->wraps_columns;
}

/* One of those that the case has, or 0. */
static int draw_sort(Drawer *drawer) {
    const int features = drawer->features;
    const bool has_shapes = features & WITH_SHAPES && is_flat(drawer->world);
    const bool has_sort[] = {features & WITH_FOLDS && features & WITH_REGIONS,
                             features & WITH_FOLDS && features & WITH_PIECES, has_shapes,
                             has_shapes, features & WITH_SIDES};
    int sort = 0;
    for (int i = 0, seen = 0; i < COUNT_OF(has_sort); i++)
        sort = has_sort[i] && one_in(drawer, ++seen) ? A_REGION << i : sort;
    return sort;
}

static int what_world_has(const Drawer *drawer, int sort) {
    const Reference *world = drawer->world;
    const bool is_across = world->edges == EDGES_ACROSS_CELLS;
    return VARIES | (world->has_symbols ? SYMBOLS : 0) | (is_flat(world) ? FLAT : 0) |
           (world->edges && !is_across ? SIDE_LINES : 0) | (is_across ? DIAGONALS : 0) |
           (drawer->features & WITH_REGIONS ? WALLS : 0) | (drawer->has_for ? FOR : 0) | sort |
           (sort ? SORTS : 0) | (sort & (A_SHAPE | A_FIXED_SHAPE) ? SHAPED : 0) |
           (sort & ~A_SIDE ? FOLDED : 0);
}

static int what_place_has(Drawer *drawer, const Place *place) {
    const char *statement = drawer->statement->word;
    int has = (place->has_cell ? CELL | CELLS : 0) | (place->is_drawn ? DRAWN : 0) |
              (place->outer && place->outer->has_cell ? OUTER : 0) |
              (place->has_group ? GROUP | CELLS : 0) |
              (place->has_group && statement && is(statement, "each two") ? PAIRED : 0) |
              (place->is_corner && drawer->world->edges > EDGES_BETWEEN_CELLS ? CORNER : 0) |
              (is_under_each(drawer, place, BANK_CLUE) ? BANKED : 0);
    has |= find_valued(drawer, place, false) >= 0 ? VALUED : 0;
    return has | (find_valued(drawer, place, true) >= 0 ? LISTED : 0);
}

Node *leaf(Drawer *drawer, Sense *sense, const char *word, long long number, const char *text) {
    const Node node = {
        sense, word, text, TERM, .number = number, .is_constant = sense == sense_constant};
    return COPY_ARRAY(drawer->scope, &node, 1);
}

const Node *small_constant(Drawer *drawer, int least, int most) {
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
    int depth, sort;
    Node *node;
    int kid_count;
    Text parameters, operands; /* of the `let` that it may be written as */
    bool is_call;
} Draft;

static const Node *draw_from(Drawer *drawer, const Entry *table, const Place *place, int depth,
                             int sort);

/* In a call, the text may become an operand, and its parameter's name stand for it. Every `let`
 * uses the same names, so that one which sees another's shows. */
static const char *pass(Draft *draft, const char *text) {
    if (!draft->is_call || one_in(draft->drawer, 4))
        return text;
    const char *comma = draft->operands.length ? ", " : "";
    const char *name = format_string(draft->drawer->scope, "x%d", (int)draft->parameters.length);
    text_format(&draft->parameters, "%s%s", comma, name);
    text_format(&draft->operands, "%s%s", comma, text);
    return name;
}

static const char *add_kid(Draft *draft, const Node *kid, int shift, int level) {
    draft->node->shifts[draft->kid_count] = shift;
    draft->node->kids[draft->kid_count++] = kid;
    draft->node->is_constant &= kid->is_constant;
    const char *text = at_level(draft->drawer->scope, kid, level);
    /* A symbol's number and a list's name mean what they do only where they stand. */
    const bool is_bare = kid->sense == sense_holds ||
                         (draft->node->sense == sense_runs && !shift) ||
                         (draft->node->sense == sense_parts && !shift);
    return is_bare ? text : pass(draft, text);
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
    Node *node = draft->node;
    node->move = draw_move(drawer, draft->place, draft->depth - 1, true);
    const char *text = moves_text(drawer->scope, &node->move, 1);
    if (node->move.where && node->sense == sense_fold && !is(node->word, "count"))
        text = format_string(drawer->scope, "(%s)", text);
    return format_string(drawer->scope, " in %s", pass(draft, text));
}

static const char *add_neighbour(Draft *draft) {
    Drawer *drawer = draft->drawer;
    RefMove *move = &draft->node->move;
    *move = (RefMove){.word = "step"};
    if (!one_in(drawer, 3)) {
        move->side = draw_side(drawer, draft->place);
        return pass(draft, move->side->text);
    }
    move->rows = small_constant(drawer, -1, 1);
    move->columns =
        one_in(drawer, 4) ? draw_number(drawer, draft->place, 0) : small_constant(drawer, -1, 2);
    return moves_text(drawer->scope, move, 1);
}

static const char *add_counted_groups(Draft *draft) {
    Drawer *drawer = draft->drawer;
    const RefStatement *outside = drawer->statement;
    const char *groups = draw_groups(drawer, &draft->node->groups);
    const Place top = top_of_groups(drawer, &draft->node->groups);
    drawer->statement = &(RefStatement){.groups = {draft->node->groups}};
    const Node *test = draw_condition(drawer, &top, min_int(1, draft->depth));
    drawer->statement = outside;
    return format_string(drawer->scope, "%s: %s", groups, add_kid(draft, test, 0, TEST));
}

static const Node *written_shape(Drawer *drawer, bool is_fixed) {
    static const char *const shapes[] = {"#",     "##",    "#/#",   "###",     "#/#/#",  "##/#.",
                                         ".#/##", "##/##", "#.#",   "###/#..", "#./.#",  "##",
                                         "#/#",   "#",     "##/.#", "###/.#.", "##./.##"};
    const char *rows = shapes[draw(drawer, COUNT_OF(shapes))];
    CellList list = {0};
    for (int i = 0, cell = 0; rows[i]; i++) {
        if (rows[i] == '#')
            add_cell(&list, cell);
        cell = rows[i] == '/' ? (cell / MOST_CELLS + 1) * MOST_CELLS : cell + 1;
    }
    return leaf(drawer, sense_constant, "shape", ref_shape(&list, MOST_CELLS, is_fixed),
                format_string(drawer->scope, "\"%s\"", rows));
}

/* A clue's name is a number too, and so is whatever only passes it on. */
static bool may_be_number(const Node *node) {
    if (node->sense == sense_if)
        return may_be_number(node->kids[1]);
    const bool passes_on =
        node->sense == sense_centre || node->sense == sense_at || node->sense == sense_other;
    return passes_on ? node->kids[0] && may_be_number(node->kids[0]) : node->sense == sense_clue;
}

static const char *layer_word(Draft *draft, bool is_condition) {
    Drawer *drawer = draft->drawer;
    Node *node = draft->node;
    node->number = draw(drawer, drawer->world->layer_count);
    if (!is_condition)
        return format_string(drawer->scope, "k%lld", node->number);
    const RefLayer *layer = &drawer->world->layers[node->number];
    const int symbol = draw(drawer, layer->symbol_count);
    node->kids[0] = leaf(drawer, sense_constant, "constant", symbol, NULL);
    node->level = layer->has_names ? TERM : FACT;
    return layer->has_names ? format_string(drawer->scope, "%c%lld", 'u' + symbol, node->number)
                            : format_string(drawer->scope, "k%lld = %d", node->number,
                                            layer->first_number + symbol);
}

static const char *clue_name(Draft *draft, int kind) {
    draft->node->number = kind;
    return format_string(draft->drawer->scope, "c%d", kind);
}

/* A placeholder that makes no kid of its own. */
static const char *fill_word(Draft *draft, char letter) {
    static const char *const relations[] = {"=", "!=", "<", "<=", ">", ">="};
    Drawer *drawer = draft->drawer;
    const Reference *world = drawer->world;
    Node *node = draft->node;
    switch (letter) {
    case 'r':
        return node->relation = relations[draw(drawer, COUNT_OF(relations))];
    case '=':
    case '!':
    case '<':
        return node->relation = letter == '=' ? "=" : letter == '!' ? "!=" : "<=";
    case '1':
        node->relation = "exactly";
        draft->kid_count++;
        return "exactly 1";
    case 'z':
        return add_neighbour(draft);
    case 'g':
        return add_counted_groups(draft);
    case 'j':
    case 'H':
        return layer_word(draft, letter == 'H');
    case 'D':
        return clue_name(draft, one_in(drawer, 4) ? CELL_CLUE : DOT_CLUE);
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

static const Node *clue_leaf(Drawer *drawer, const char *word, int kind) {
    return leaf(drawer, sense_clue, word, kind, format_string(drawer->scope, "c%d", kind));
}

static const Node *kinds_of_region(Drawer *drawer) {
    Node *kinds = leaf(drawer, sense_fold, "kinds", 0, "kinds(region)");
    kinds->kids[0] = leaf(drawer, sense_cell_word, "region", 0, "region");
    return kinds;
}

/* A kid that is read where its parent is, or null if the letter makes none. */
static const Node *draw_plain_kid(Draft *draft, char letter) {
    Drawer *drawer = draft->drawer;
    const char *shape = draft->sort == A_SHAPE ? "shape" : "fixed_shape";
    const Node *kid;
    switch (letter) {
    case 'p':
        return draw_from(drawer, product_words, draft->place, 1, 0);
    case 'Y':
        return clue_leaf(drawer, "value", find_valued(drawer, draft->place, true));
    case 'B':
        return clue_leaf(drawer, "value", BANK_CLUE);
    case 'V':
        return clue_leaf(drawer, "value", CELL_CLUE);
    case 's':
        return draw_side(drawer, draft->place);
    case 'l':
        return written_shape(drawer, draft->sort == A_FIXED_SHAPE);
    case 'F':
        return leaf(drawer, sense_form, shape, 0, shape);
    case 'L':
        return leaf(drawer, sense_fold, "length", 0, "length");
    case 'K':
        return kinds_of_region(drawer);
    case 'b':
        do
            kid = draw_condition(drawer, draft->place, draft->depth - 1);
        while (may_be_number(kid));
        return kid;
    case 'k':
        kid = small_constant(drawer, 0, 4);
        draft->node->number = kid->number;
        return kid;
    default:
        return NULL;
    }
}

static const Node *draw_typed(Draft *draft, char letter, const Place *place) {
    const int depth = draft->depth - 1;
    if (letter == 'n' || letter == 'N')
        return draw_number(draft->drawer, place, is(draft->node->word, "product") ? 0 : depth);
    if (letter == 'c' || letter == 'C')
        return draw_condition(draft->drawer, place, depth);
    return draw_from(draft->drawer, sort_words, place, depth, draft->sort);
}

/* The second group has its own clue, and no second of its own. */
static const Node *draw_of_second(Draft *draft, char letter) {
    Drawer *drawer = draft->drawer;
    const RefStatement *pair = drawer->statement;
    const Place top = top_of_groups(drawer, pair->groups);
    drawer->statement = &(RefStatement){.groups = {pair->groups[0]}};
    const Node *node = draw_typed(draft, letter, &top);
    drawer->statement = pair;
    return node;
}

static const char *fill(Draft *draft, char prefix, char letter, int level) {
    const Place *place = draft->place;
    const Place inner = {true, prefix != '@', place->has_group, .outer = place};
    if (prefix == '~')
        return add_kid(draft, draw_of_second(draft, letter), 0, level);
    if (strchr("ncNCeE", letter)) {
        const int shift = prefix == '^' ? -1 : prefix == '@' || letter < 'a';
        const Place *const places[] = {place->outer, place, &inner};
        return add_kid(draft, draw_typed(draft, letter, places[shift + 1]), shift, level);
    }
    if (letter == 'T')
        return add_kid(draft, draw_lone_term(draft->drawer, &inner, draft->depth - 1), 1, TERM);
    if (letter == 'Q')
        return add_kid(draft, clue_leaf(draft->drawer, "has", CELL_CLUE), 1, TERM);
    const Node *kid = draw_plain_kid(draft, letter);
    return kid ? add_kid(draft, kid, 0, letter == 'p' ? SUM : TERM) : fill_word(draft, letter);
}

static const Entry *choose(Drawer *drawer, const Entry *table, int has) {
    const Entry *chosen = NULL;
    int total = 0;
    for (const Entry *entry = table; entry->pattern; entry++)
        if (!(entry->needs & ~has) && !(entry->features & ~drawer->features) &&
            draw(drawer, total += entry->weight) < entry->weight)
            chosen = entry;
    return chosen;
}

static const char *fill_pattern(Draft *draft, const char *pattern) {
    Text text = text_new(draft->drawer->scope);
    for (const char *next = pattern; *next; next++) {
        if (*next != '%') {
            text_add_char(&text, *next);
            continue;
        }
        const char prefix = strchr("^@~", next[1]) ? *++next : ' ';
        const char letter = *++next;
        const int level = next[1] >= '0' && next[1] <= '9' ? *++next - '0' : 0;
        text_add(&text, fill(draft, prefix, letter, level));
    }
    return text.bytes;
}

static const Node *draw_from(Drawer *drawer, const Entry *table, const Place *place, int depth,
                             int sort) {
    const int has = what_world_has(drawer, sort) | what_place_has(drawer, place);
    const Entry *entry = choose(drawer, table, has | (depth > 0 ? DEEP : 0));
    if (!entry->sense)
        return draw_side(drawer, place);
    Scope *scope = drawer->scope;
    Node *node = leaf(drawer, entry->sense, entry->word, is(entry->word, "any"), NULL);
    node->level = entry->level;
    node->relation = "at most";
    node->is_constant = !(entry->needs & ~(DEEP | FOR | SORTS));
    Draft draft = {drawer, place, depth, sort, node, 0, text_new(scope), text_new(scope), false};
    draft.is_call = sometimes(drawer, WITH_FUNCTIONS, 3);
    /* Those words have kids at any depth, and would nest without end. */
    const int features = drawer->features;
    drawer->features &= depth > 0 ? ~0 : ~(WITH_DRAWN | WITH_SHAPES);
    node->text = fill_pattern(&draft, entry->pattern);
    drawer->features = features;
    /* A constant below 0 has no root, and that is an error. */
    if (node->is_constant && is(node->word, "isqrt"))
        return node->kids[0];
    if (draft.operands.length > 0) {
        text_format(&drawer->pending_lets, "let f%d(%s) = %s\n", drawer->let_count,
                    draft.parameters.bytes, node->text);
        node->text = format_string(scope, "f%d(%s)", drawer->let_count++, draft.operands.bytes);
        node->level = TERM;
    }
    return node;
}

static const Node *named(Drawer *drawer, const Node *node) {
    Node *use = COPY_ARRAY(drawer->scope, node, 1);
    use->text = format_string(drawer->scope, "e%d", drawer->let_count++);
    use->level = TERM;
    text_format(&drawer->pending_lets, "let %s = %s\n", use->text, node->text);
    return use;
}

const Node *draw_number(Drawer *drawer, const Place *place, int depth) {
    const Node *node = draw_from(drawer, number_words, place, depth, draw_sort(drawer));
    return one_in(drawer, 16) ? named(drawer, node) : node;
}

const Node *draw_condition(Drawer *drawer, const Place *place, int depth) {
    if (place->has_cell && drawer->shared && one_in(drawer, 5))
        return drawer->shared;
    const Node *node = draw_from(drawer, condition_words, place, depth, draw_sort(drawer));
    return one_in(drawer, 12) ? named(drawer, node) : node;
}

const Node *draw_bound(Drawer *drawer, const Place *place) {
    return draw_from(drawer, bound_words, place, 1, draw_sort(drawer));
}

void draw_shared_let(Drawer *drawer) {
    drawer->shared = named(drawer, draw_condition(drawer, &(Place){.has_cell = true}, 1));
}

const Node *symbol_target(Drawer *drawer, int symbol) {
    const Reference *world = drawer->world;
    return leaf(drawer, sense_holds, "holds", symbol,
                world->has_names
                    ? format_string(drawer->scope, "%c", 'p' + symbol)
                    : format_string(drawer->scope, "%d", world->first_number + symbol));
}

const Node *draw_target(Drawer *drawer, const Place *place, int depth) {
    const Reference *world = drawer->world;
    if (world->has_symbols && one_in(drawer, 2)) {
        const int symbol =
            one_in(drawer, 2) ? world->symbol_count - 1 : draw(drawer, world->symbol_count);
        if (drawer->has_for && !world->has_names && world->first_number == 0 && one_in(drawer, 2))
            return leaf(drawer, sense_holds, "for", 0, "a");
        return symbol_target(drawer, symbol);
    }
    Node *node = COPY_ARRAY(drawer->scope, draw_condition(drawer, place, depth), 1);
    node->text = at_level(drawer->scope, node, TERM);
    node->level = TERM;
    return node;
}

const Node *draw_lone_term(Drawer *drawer, const Place *place, int depth) {
    const Node *term = draw_target(drawer, place, depth);
    if ((term->sense == sense_holds && !drawer->world->has_names) ||
        !sometimes(drawer, WITH_FOLDS, 6))
        return term;
    Node *node =
        leaf(drawer, sense_logic, "not", 0, format_string(drawer->scope, "not %s", term->text));
    node->kids[0] = term;
    return node;
}
