/* Sides, moves, and the groups that follow `each`. */
#include "support/random_parts.h"

static const Place one_cell = {.has_cell = true};

static const Node *fixed_side(Drawer *drawer, int direction) {
    static const char *const words[] = {"up", "down", "left", "right"};
    return leaf(drawer, sense_constant, "side", side_of_offset(offset_of_direction(direction)),
                words[direction]);
}

static const Node *side_around(Drawer *drawer, Sense *sense, const char *word, const Node *side) {
    Node *node =
        leaf(drawer, sense, word, 0, format_string(drawer->scope, "%s(%s)", word, side->text));
    node->kids[0] = side;
    node->shifts[0] = -(sense == sense_centre);
    node->is_constant = side->is_constant;
    return node;
}

const Node *draw_side(Drawer *drawer, const Place *place) {
    if (sometimes(drawer, WITH_SIDES, 4))
        return side_around(drawer, sense_side, one_in(drawer, 2) ? "back" : "clockwise",
                           draw_side(drawer, place));
    if (place->outer && place->outer->has_cell && sometimes(drawer, WITH_SIDES, 5))
        return side_around(drawer, sense_centre, "centre", draw_side(drawer, place->outer));
    if (place->has_cell && sometimes(drawer, WITH_SIDES | WITH_CLUES, 3))
        return leaf(drawer, sense_clue, "way", CELL_CLUE, "way(c1)");
    if (!drawer->has_side || one_in(drawer, 4))
        return fixed_side(drawer, draw(drawer, DIRECTIONS));
    Node *node = leaf(drawer, sense_side, "d", 0, "d");
    node->is_constant = true;
    return node;
}

static const Node *draw_filter(Drawer *drawer, const Place *place, int depth) {
    const Place reached = {.has_cell = true, .has_group = place->has_group, .outer = place};
    return draw_lone_term(drawer, &reached, depth);
}

static RefMove draw_step(Drawer *drawer, const Place *place, const char *word) {
    RefMove move = {.word = word, .rows = small_constant(drawer, -1, 2)};
    move.columns = is(word, "step") && one_in(drawer, 3) ? draw_number(drawer, place, 0)
                                                         : small_constant(drawer, -2, 3);
    return move;
}

static RefMove draw_joining_move(Drawer *drawer) {
    static const char *const words[] = {"king", "king", "orthogonal", "knight", "rook", "bishop"};
    const Reference *world = drawer->world;
    RefMove move = {.word = words[draw(drawer, COUNT_OF(words))]};
    if (world->edges == EDGES_BETWEEN_CELLS && one_in(drawer, 3))
        move.word = "linked";
    else if (one_in(drawer, 4))
        move = draw_step(drawer, &one_cell, "step");
    else if (sometimes(drawer, WITH_MOVES, 4))
        move = (RefMove){"step", .side = draw_side(drawer, &one_cell)};
    else if (one_in(drawer, 12))
        return draw_move(drawer, &one_cell, 0, false);
    if (sometimes(drawer, WITH_MOVES, 4))
        move.where = draw_filter(drawer, &one_cell, 0);
    return move;
}

int draw_joining_moves(Drawer *drawer, RefMove moves[2]) {
    const int count = 1 + one_in(drawer, 4);
    for (int i = 0; i < count; i++)
        moves[i] = draw_joining_move(drawer);
    return count;
}

static RefMove draw_area(Drawer *drawer) {
    RefMove area = {.word = "area"};
    if (drawer->world->has_symbols && one_in(drawer, 4))
        return area;
    /* An area within an area takes brute force long. */
    const int features = drawer->features;
    drawer->features &= one_in(drawer, 8) ? ~0 : ~WITH_DRAWN;
    area.test = draw_lone_term(drawer, &one_cell, one_in(drawer, 4));
    RefMove *parts = NEW_ARRAY(drawer->scope, RefMove, 2);
    area.parts = parts;
    area.part_count = one_in(drawer, 2) ? draw_joining_moves(drawer, parts) : 0;
    drawer->features = features;
    return area;
}

static RefGroups draw_drawn(Drawer *drawer) {
    if (!one_in(drawer, 3))
        return drawer->favoured;
    if (drawer->world->has_pieces && one_in(drawer, 2))
        return (RefGroups){.word = "piece"};
    if (drawer->world->edges == EDGES_BETWEEN_CELLS && one_in(drawer, 2))
        return (RefGroups){.word = "path"};
    return (RefGroups){"area", .area = draw_area(drawer)};
}

RefMove move_within(const RefGroups *groups) {
    return is(groups->word, "area") ? groups->area : (RefMove){.word = groups->word};
}

static RefMove draw_union(Drawer *drawer, const Place *place, int depth) {
    RefMove *parts = NEW_ARRAY(drawer->scope, RefMove, 2);
    for (int i = 0; i < 2; i++)
        parts[i] = draw_move(drawer, place, depth, false);
    return (RefMove){"(", .parts = parts, .part_count = 2};
}

static RefMove draw_wider_move(Drawer *drawer, const Place *place, int depth) {
    static const char *const groups[] = {"row", "column", "grid", "region", "region"};
    const Reference *world = drawer->world;
    if (world->edges == EDGES_BETWEEN_CELLS && one_in(drawer, 2))
        return (RefMove){"along", .side = one_in(drawer, 3) ? NULL : draw_side(drawer, place)};
    if (sometimes(drawer, WITH_CLUES, 3))
        return (RefMove){"joined", .kind = draw(drawer, world->placements.count)};
    if (one_in(drawer, 4))
        return (RefMove){"step", .side = draw_side(drawer, place)};
    if (one_in(drawer, 3))
        return draw_union(drawer, place, depth);
    return (RefMove){.word = groups[draw(drawer, world->puzzle->regions ? 5 : 3)]};
}

static RefMove draw_unfiltered(Drawer *drawer, const Place *place, int depth, bool follows_in) {
    static const char *const words[] = {"side",       "side",  "side",       "side",  "rook",
                                        "bishop",     "queen", "ray",        "step",  "step",
                                        "orthogonal", "king",  "orthogonal", "knight"};
    if (sometimes(drawer, WITH_DRAWN, 3)) {
        const RefGroups groups = draw_drawn(drawer);
        return move_within(&groups);
    }
    if (sometimes(drawer, WITH_MOVES, 2))
        return draw_wider_move(drawer, place, depth);
    const int choice = draw(drawer, COUNT_OF(words));
    RefMove move = {.word = words[choice]};
    if (follows_in && place->is_drawn && one_in(drawer, 3))
        return (RefMove){.word = "before"};
    if (drawer->features & WITH_AREAS && drawer->world->has_symbols && one_in(drawer, 2))
        return (RefMove){.word = "area"};
    if (drawer->world->edges == EDGES_BETWEEN_CELLS && one_in(drawer, 3))
        return (RefMove){.word = "linked"};
    if (is(move.word, "step") || is(move.word, "ray"))
        move = draw_step(drawer, place, move.word);
    if (choice < DIRECTIONS)
        move.side =
            drawer->features & WITH_SIDES ? draw_side(drawer, place) : fixed_side(drawer, choice);
    if (choice <= 7 && one_in(drawer, 2))
        move.until = draw_filter(drawer, place, depth);
    return move;
}

RefMove draw_move(Drawer *drawer, const Place *place, int depth, bool follows_in) {
    RefMove move = draw_unfiltered(drawer, place, depth, follows_in);
    if (sometimes(drawer, WITH_MOVES, 4))
        move.where = draw_filter(drawer, place, min_int(depth, 1));
    return move;
}

static const char *plain_move_text(Scope *scope, const RefMove *move) {
    const char *word = move->word, *parts = moves_text(scope, move->parts, move->part_count);
    if (move->test)
        return format_string(scope, "area(%s%s%s)", move->test->text, *parts ? " by " : "", parts);
    if (is(word, "("))
        return format_string(scope, "(%s)", parts);
    if (is(word, "joined"))
        return format_string(scope, "joined(c%d)", move->kind);
    if (move->side)
        return is(word, "side") ? move->side->text
                                : format_string(scope, "%s(%s)", word, move->side->text);
    return move->rows
               ? format_string(scope, "%s(%s, %s)", word, move->rows->text, move->columns->text)
               : word;
}

const char *moves_text(Scope *scope, const RefMove *moves, int count) {
    Text text = text_new(scope);
    for (int i = 0; i < count; i++) {
        text_format(&text, "%s%s", i ? ", " : "", plain_move_text(scope, &moves[i]));
        if (moves[i].until)
            text_format(&text, " until %s", moves[i].until->text);
        if (moves[i].where)
            text_format(&text, " where %s", moves[i].where->text);
    }
    return text.bytes;
}

static RefGroups draw_fixed(Drawer *drawer) {
    static const char *const words[] = {"row",  "column",   "cell",         "cell",
                                        "grid", "diagonal", "run",          "window",
                                        "box",  "region",   "main_diagonal"};
    const Reference *world = drawer->world;
    if (drawer->features & WITH_CLUES && one_in(drawer, 2))
        return (RefGroups){"clue", .first = draw(drawer, world->placements.count)};
    RefGroups groups = {.word = words[draw(drawer, COUNT_OF(words))]};
    groups.first = 1 + draw(drawer, 3);
    groups.second = 1 + draw(drawer, 3);
    const char *word = groups.word;
    if ((is(word, "region") && !world->puzzle->regions) ||
        (is(word, "main_diagonal") && world->height != world->width) ||
        (is(word, "box") && (world->height % groups.first || world->width % groups.second)))
        return draw_fixed(drawer);
    return groups;
}

const char *groups_text(Scope *scope, const RefGroups *groups) {
    const char *text = groups->word;
    if (is(text, "clue"))
        text = format_string(scope, "c%d", groups->first);
    else if (is(text, "area"))
        text = moves_text(scope, &groups->area, 1);
    else if (is(text, "box") || is(text, "window"))
        text = format_string(scope, "%s(%d, %d)", text, groups->first, groups->second);
    else if (is(text, "run"))
        text = format_string(scope, "run(%d)", groups->first);
    return groups->where ? format_string(scope, "%s where %s", text, groups->where->text) : text;
}

const char *draw_groups(Drawer *drawer, RefGroups *groups) {
    *groups = sometimes(drawer, WITH_DRAWN, 2) ? draw_drawn(drawer) : draw_fixed(drawer);
    if (sometimes(drawer, WITH_PAIRS, 3))
        groups->where = draw_lone_term(drawer, &one_cell, one_in(drawer, 3));
    return groups_text(drawer->scope, groups);
}

Place top_of_groups(const Drawer *drawer, const RefGroups *groups) {
    const Placement placement =
        is(groups->word, "clue") ? drawer->world->placements.items[groups->first] : ON_GRID;
    return (Place){.has_cell = is(groups->word, "cell") || placement == ON_CELL,
                   .has_group = true,
                   .is_corner = placement == ON_CORNER};
}
