/* Arithmetic, logic, the words about the current cell, and counts. */
#include "support/reference.h"

#include <stdlib.h>

static const Maybe nothing = {false, 0};

static Maybe kid(const Node *node, int index, const Spot *spot) {
    return node->kids[index] ? read_node(node->kids[index], spot) : just(1);
}

static int largest_region(const Reference *world) {
    int sizes[MOST_CELLS] = {0}, most = 0;
    for (int cell = 0; cell < world->cell_count; cell++)
        if (!ref_is_hole(world, cell))
            most = max_int(most, ++sizes[world->puzzle->regions[cell]]);
    return most;
}

Maybe sense_constant(const Node *node, const Spot *spot) {
    const char *word = node->word;
    return just(is(word, "height")           ? spot->world->height
                : is(word, "width")          ? spot->world->width
                : is(word, "largest_region") ? largest_region(spot->world)
                                             : node->number);
}

Maybe sense_for_name(const Node *node, const Spot *spot) {
    return just(spot->for_value - node->number);
}

Maybe sense_arithmetic(const Node *node, const Spot *spot) {
    const Maybe left = kid(node, 0, spot), right = kid(node, 1, spot);
    const long long a = left.number, b = right.number;
    const char *word = node->word;
    if (!left.exists || !right.exists || (is(word, "isqrt") && a < 0))
        return nothing;
    if (is(word, "div") || is(word, "mod")) {
        const long long remainder = (a % node->number + node->number) % node->number;
        return just(is(word, "mod") ? remainder : (a - remainder) / node->number);
    }
    long long root = 0;
    while (is(word, "isqrt") && (root + 1) * (root + 1) <= a)
        root++;
    return just(is(word, "+")        ? a + b
                : is(word, "-")      ? a - b
                : is(word, "*")      ? a * b
                : is(word, "negate") ? -a
                : is(word, "abs")    ? llabs(a)
                                     : root);
}

static bool holds_between(long long a, const char *relation, long long b) {
    if (a < b)
        return strchr(relation, '<') || is(relation, "!=") || is(relation, "at most");
    if (a > b)
        return strchr(relation, '>') || is(relation, "!=") || is(relation, "at least");
    return !is(relation, "<") && !is(relation, ">") && !is(relation, "!=");
}

Maybe sense_compare(const Node *node, const Spot *spot) {
    const Maybe left = kid(node, 0, spot), right = kid(node, 1, spot);
    return just(left.exists && right.exists &&
                holds_between(left.number, node->relation, right.number));
}

Maybe sense_logic(const Node *node, const Spot *spot) {
    const bool first = kid(node, 0, spot).number;
    if (is(node->word, "not"))
        return just(!first);
    return first == is(node->word, "or") ? just(first) : kid(node, 1, spot);
}

Maybe sense_if(const Node *node, const Spot *spot) {
    return kid(node, kid(node, 0, spot).number ? 1 : 2, spot);
}

Maybe sense_holds(const Node *node, const Spot *spot) {
    return just(spot->grid[spot->cell] == (is(node->word, "for") ? spot->for_value : node->number));
}

static Maybe value_at(const Spot *spot, int cell) {
    return spot->grid[cell] == HOLE ? nothing : just(spot->world->first_number + spot->grid[cell]);
}

/* With a kid, whether it holds that symbol. */
Maybe sense_layer(const Node *node, const Spot *spot) {
    const int symbol = spot->grid[(node->number + 1) * spot->world->cell_count + spot->cell];
    if (node->kids[0])
        return just(symbol == node->kids[0]->number);
    return symbol == HOLE ? nothing : just(spot->world->layers[node->number].first_number + symbol);
}

Maybe sense_side(const Node *node, const Spot *spot) {
    if (is(node->word, "d"))
        return just(side_of_offset(offset_of_direction((int)spot->for_side)));
    const Maybe side = kid(node, 0, spot);
    const Offset way = offset_of_side(side.number);
    const Offset turned = is(node->word, "back") ? (Offset){-way.rows, -way.columns}
                                                 : (Offset){way.columns, -way.rows};
    return side.exists ? just(side_of_offset(turned)) : nothing;
}

static bool has_wall(const Spot *spot, int direction) {
    const Reference *world = spot->world;
    const Puzzle *puzzle = world->puzzle;
    const int row = spot->cell / world->width, column = spot->cell % world->width;
    const bool is_at_rim[] = {row == 0, row == world->height - 1, column == 0,
                              column == world->width - 1};
    const int other = spot->cell + (int[]){-world->width, world->width, -1, 1}[direction];
    const bool *walls = direction <= DIRECTION_DOWN ? puzzle->walls.below : puzzle->walls.right;
    return is_at_rim[direction] || ref_is_hole(world, other) || ref_is_hole(world, spot->cell) ||
           (puzzle->regions && puzzle->regions[other] != puzzle->regions[spot->cell]) ||
           (walls && walls[min_int(other, spot->cell)]);
}

static bool has_border(const Spot *spot, int direction) {
    const Parts pieces = parts_of_pieces(spot);
    const int other = ref_cell_beside(spot->world, spot->cell, direction);
    return other < 0 || ref_is_hole(spot->world, other) ||
           pieces.part[other] != pieces.part[spot->cell];
}

Maybe sense_side_word(const Node *node, const Spot *spot) {
    const char *word = node->word;
    if (is(word, "borders"))
        return just(has_border(spot, 0) + has_border(spot, 1) + has_border(spot, 2) +
                    has_border(spot, 3));
    const Maybe side = kid(node, 0, spot);
    const int direction = direction_of_side(side);
    if (is(word, "lines"))
        return side.exists ? just(ref_lines_toward(spot, spot->cell, direction)) : nothing;
    if (is(word, "line"))
        return just(ref_lines_toward(spot, spot->cell, direction) > 0);
    return just(direction >= 0 && (is(word, "wall") ? has_wall : has_border)(spot, direction));
}

Maybe sense_lines(const Node *node, const Spot *spot) {
    const Reference *world = spot->world;
    if (is(node->word, "corner"))
        return just(ref_lines_at(spot, spot->clue->place));
    if (world->edges == EDGES_BETWEEN_CELLS)
        return just(ref_lines_at(spot, spot->cell));
    int count = 0;
    for (int way = 0; way < DIRECTIONS; way++)
        count += ref_lines_toward(spot, spot->cell, way);
    for (int rises = 0; world->edges == EDGES_ACROSS_CELLS && rises < 2; rises++)
        count += !is(node->word, rises ? "falling" : "rising") &&
                 spot->grid[world->first_line + rises * world->cell_count + spot->cell] == 1;
    return just(count);
}

static Maybe value_in(const Spot *spot, const CellList *list, long long index) {
    return index >= 0 && index < list->count ? value_at(spot, list->cells[index]) : nothing;
}

Maybe sense_nth(const Node *node, const Spot *spot) {
    if (!is(node->word, "nth"))
        return value_in(spot, spot->drawn_from, spot->index + (is(node->word, "next") ? 1 : -1));
    const Maybe place = kid(node, 0, spot);
    return place.exists ? value_in(spot, spot->group, place.number - 1) : nothing;
}

Maybe sense_cell_word(const Node *node, const Spot *spot) {
    const char *word = node->word;
    const int width = spot->world->width, cell = spot->cell;
    const int centre = spot->outer ? spot->outer->cell : cell;
    if (is(word, "value") || is(word, "same"))
        return value_at(spot, is(word, "same") ? centre : cell);
    if (is(word, "distance"))
        return just(
            max_int(abs(cell / width - centre / width), abs(cell % width - centre % width)));
    if (is(word, "region") || is(word, "piece"))
        return ref_is_hole(spot->world, cell) ? nothing
               : is(word, "piece")            ? just(parts_of_pieces(spot).part[cell])
                                              : just(spot->world->puzzle->regions[cell]);
    return just(1 + (is(word, "row")      ? cell / width
                     : is(word, "column") ? cell % width
                                          : spot->index));
}

/* No value is also false. */
Maybe sense_at(const Node *node, const Spot *spot) {
    const CellList list = ref_reach(&node->move, 1, spot);
    Spot there = *spot;
    there.outer = spot;
    there.cell = list.cells[0];
    return list.count ? kid(node, 0, &there) : (Maybe){is(node->word, "condition"), 0};
}

Maybe sense_other(const Node *node, const Spot *spot) {
    return node->kids[0] ? kid(node, 0, spot->second)
                         : just(has_cell(spot->second->group, spot->cell));
}

static const Clue *clue_meant(const Node *node, const Spot *spot) {
    if (!is(node->word, "value") || spot->world->placements.items[node->number] == ON_CELL)
        return ref_clue_at(spot->world, (int)node->number, spot->cell);
    return spot->clue && spot->clue->kind == node->number ? spot->clue : NULL;
}

Maybe sense_clue(const Node *node, const Spot *spot) {
    const Clue *clue = clue_meant(node, spot);
    if (is(node->word, "has"))
        return just(clue != NULL);
    if (is(node->word, "way"))
        return clue && (clue->way.rows || clue->way.columns) ? just(side_of_offset(clue->way))
                                                             : nothing;
    return clue && clue->value_count > 0 ? just(clue->values[0]) : nothing;
}

Maybe sense_centre(const Node *node, const Spot *spot) {
    return kid(node, 0, spot->outer ? spot->outer : spot);
}

typedef struct {
    long long numbers[MOST_CELLS];
    int cells[MOST_CELLS];
    int count;
} Numbers;

/* The body, or else the value, at each cell of the group that has one and passes `where`. */
static Numbers numbers_of(const Node *node, const Node *body, const Node *where, const Spot *spot) {
    const CellList list = node->move.word ? ref_reach(&node->move, 1, spot) : *spot->group;
    Numbers found = {0};
    Spot inner = *spot;
    inner.outer = spot;
    inner.drawn_from = &list;
    for (inner.index = 0; inner.index < list.count; inner.index++) {
        inner.cell = list.cells[inner.index];
        const Maybe number = body ? read_node(body, &inner) : value_at(spot, inner.cell);
        if (!number.exists || (where && !read_node(where, &inner).number))
            continue;
        found.cells[found.count] = inner.cell;
        found.numbers[found.count++] = number.number;
    }
    return found;
}

CellList ref_counted(const Node *node, const Node *condition, const Spot *spot) {
    const Numbers found = numbers_of(node, NULL, condition, spot);
    CellList list = {.count = found.count};
    memcpy(list.cells, found.cells, sizeof list.cells);
    return list;
}

static int count_kinds(const Numbers *all) {
    int kinds = 0;
    for (int i = 0; i < all->count; i++) {
        int first = 0;
        while (all->numbers[first] != all->numbers[i])
            first++;
        kinds += first == i;
    }
    return kinds;
}

Maybe sense_fold(const Node *node, const Spot *spot) {
    const char *word = node->word;
    const Numbers all = numbers_of(node, node->kids[0], node->kids[1], spot);
    if (is(word, "kinds"))
        return just(count_kinds(&all));
    if (is(word, "first") || is(word, "last"))
        return all.count ? just(all.numbers[is(word, "first") ? 0 : all.count - 1]) : nothing;
    long long sum = 0, product = 1, least = all.numbers[0], most = all.numbers[0];
    bool increases = true;
    for (int i = 0; i < all.count; i++) {
        const long long number = all.numbers[i];
        sum += number;
        /* Far past any number that it is compared with, only its sign matters. */
        product *= llabs(product) < 1LL << 45 ? number : (number > 0) - (number < 0);
        least = number < least ? number : least;
        most = number > most ? number : most;
        increases &= i == 0 || number > all.numbers[i - 1];
    }
    if (is(word, "sum") || is(word, "count") || is(word, "product"))
        return just(is(word, "product") ? product : sum);
    if (is(word, "length") || is(word, "increasing"))
        return just(is(word, "length") ? all.count : increases);
    return all.count ? just(is(word, "min") ? least : most) : nothing;
}

static bool is_amount_met(const Node *node, const Spot *spot, const Numbers *all, Maybe wanted) {
    int count = 0;
    for (int i = 0; i < all->count; i++)
        count += wanted.exists && all->numbers[i] == wanted.number;
    if (is(node->relation, "all") || is(node->relation, "none"))
        return count == (is(node->relation, "all") ? all->count : 0);
    const Maybe bound = kid(node, 0, spot);
    return bound.exists && holds_between(count, node->relation, bound.number);
}

/* Its first kid is the bound, which is 1 if there is none, and its second what it counts. */
Maybe sense_amount(const Node *node, const Spot *spot) {
    const Numbers all = numbers_of(node, node->kids[1], NULL, spot);
    if (!is(node->word, "each"))
        return just(is_amount_met(node, spot, &all,
                                  is(node->word, "same") ? value_at(spot, spot->cell) : just(1)));
    for (int symbol = 0; symbol < spot->world->symbol_count; symbol++)
        if (!is_amount_met(node, spot, &all, just(spot->world->first_number + symbol)))
            return just(false);
    return just(true);
}
