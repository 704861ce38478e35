#include "support/reference.h"

#include <stdlib.h>

static const Maybe nothing = {false, 0};

static Maybe just(long long number) {
    return (Maybe){true, number};
}

static Maybe kid(const Node *node, int index, const Spot *spot) {
    return node->kids[index] ? read_node(node->kids[index], spot) : just(1);
}

Maybe sense_constant(const Node *node, const Spot *spot) {
    const char *word = node->word;
    return just(is(word, "height")  ? spot->world->height
                : is(word, "width") ? spot->world->width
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

static bool has_line(const Spot *spot, int direction) {
    const int edge = ref_edge(spot->world, spot->cell, direction);
    return edge >= 0 && spot->grid[edge] == 1;
}

static bool has_wall(const Spot *spot, int direction) {
    const Reference *world = spot->world;
    const int row = spot->cell / world->width, column = spot->cell % world->width;
    const bool is_at_rim[] = {row == 0, row == world->height - 1, column == 0,
                              column == world->width - 1};
    const int other = spot->cell + (int[]){-world->width, world->width, -1, 1}[direction];
    return is_at_rim[direction] || ref_is_hole(world, other) ||
           world->puzzle->regions[other] != world->puzzle->regions[spot->cell];
}

Maybe sense_cell_word(const Node *node, const Spot *spot) {
    const char *word = node->word;
    if (is(word, "value") || is(word, "same"))
        return value_at(spot, is(word, "same") && spot->outer ? spot->outer->cell : spot->cell);
    if (is(word, "lines"))
        return just(has_line(spot, 0) + has_line(spot, 1) + has_line(spot, 2) + has_line(spot, 3));
    if (is(word, "line") || is(word, "wall"))
        return just((is(word, "line") ? has_line : has_wall)(spot, (int)node->number));
    return just(1 + (is(word, "row")      ? spot->cell / spot->world->width
                     : is(word, "column") ? spot->cell % spot->world->width
                                          : spot->index));
}

static const Clue *clue_meant(const Node *node, const Spot *spot) {
    if (is(node->word, "has") || spot->world->placements.items[node->number] == ON_CELL)
        return ref_clue_at(spot->world, (int)node->number, spot->cell);
    return spot->clue && spot->clue->kind == node->number ? spot->clue : NULL;
}

Maybe sense_clue(const Node *node, const Spot *spot) {
    const Clue *clue = clue_meant(node, spot);
    if (is(node->word, "has"))
        return just(clue != NULL);
    return clue && clue->value_count > 0 ? just(clue->values[0]) : nothing;
}

Maybe sense_centre(const Node *node, const Spot *spot) {
    return kid(node, 0, spot->outer ? spot->outer : spot);
}

typedef struct {
    long long numbers[MOST_CELLS];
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
        if (number.exists && (!where || read_node(where, &inner).number))
            found.numbers[found.count++] = number.number;
    }
    return found;
}

Maybe sense_fold(const Node *node, const Spot *spot) {
    const char *word = node->word;
    const Numbers all = numbers_of(node, node->kids[0], node->kids[1], spot);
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
    if (all.count == 0)
        return nothing;
    return just(is(word, "min")   ? least
                : is(word, "max") ? most
                                  : all.numbers[is(word, "first") ? 0 : all.count - 1]);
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

Maybe sense_runs(const Node *node, const Spot *spot) {
    const Numbers all = numbers_of(node, node->kids[0], NULL, spot);
    const Clue *clue = clue_meant(node->kids[1], spot);
    Numbers runs = {0};
    for (int i = 0; i < all.count; i++) {
        runs.count += all.numbers[i] && (i == 0 || !all.numbers[i - 1]);
        if (all.numbers[i])
            runs.numbers[runs.count - 1]++;
    }
    runs.count += runs.count == 0;
    return just(clue && clue->value_count == runs.count &&
                memcmp(clue->values, runs.numbers, (size_t)runs.count * sizeof(long long)) == 0);
}
