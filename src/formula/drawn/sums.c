/* A sum over a drawn set adds up weights times membership, if few cells ask for it or few have a
 * weight. Otherwise each bound on it is a free literal that cuts keep true. Those form a ladder for
 * each cell, and linked cells stand on the same rung, which propagation can use. */
#include "formula/areas/membership.h"
#include "formula/drawn/drawn.h"

enum { MOST_TINY_SIZE = 3, MOST_RUNGS = 64 };

/* The literal holds just if the sum is at least the bound's least; or, if the rung is stated, the
 * sum is within the bounds wherever the literal holds. */
typedef struct {
    Range bounds;
    int literal;
    bool is_stated;
} Rung;

typedef struct Ladder {
    VECTOR(Rung) rungs;
} Ladder;

static Ladder *ladder_at(Lowering *lowering, SetSum sum, int root) {
    Drawn *drawn = drawn_of(lowering);
    const DrawnSet set = drawn_set_of(sum.set);
    const Word key[] = {(Word)set.division->id << 32 | (Word)sum.weights->id,
                        (Word)sum.end << 33 | (Word)root << 1 | set.reaches_out};
    const int index = table_intern(&drawn->ladder_index, key);
    if (index == drawn->ladders.count)
        PUSH(lowering->scope, drawn->ladders, NEW(lowering->scope, Ladder));
    return drawn->ladders.items[index];
}

static void relate_rungs(Lowering *lowering, Rung one, Rung other) {
    if (one.bounds.least >= other.bounds.least && !other.is_stated)
        require_clause(lowering, one.literal, LITERALS(other.literal));
    if (one.bounds.most < other.bounds.least && !other.is_stated)
        require_clause(lowering, one.literal, LITERALS(-other.literal));
}

static void add_rung(Lowering *lowering, Ladder *ladder, Rung rung) {
    FOR_EACH (const Rung, other, ladder->rungs) {
        relate_rungs(lowering, rung, *other);
        relate_rungs(lowering, *other, rung);
    }
    PUSH(lowering->scope, ladder->rungs, rung);
}

static int find_rung(const Ladder *ladder, long long least) {
    FOR_EACH (const Rung, rung, ladder->rungs)
        if (!rung->is_stated && rung->bounds.least == least)
            return rung->literal;
    return 0;
}

static Range weight_of(SetSum sum, int cell) {
    return cell < sum.end ? sum.weights->operands[cell]->range : (Range){0, 0};
}

/* What a bound says of the root's own links, which spares the cuts their commonest work. */
static void require_nearby(Lowering *lowering, SetSum sum, Range bounds, int guard) {
    const DrawnSet set = drawn_set_of(sum.set);
    const int *literals = division_of(lowering, set.division)->literals,
              is_member = literals[set.root];
    const Term *own = sum.weights->operands[set.root];
    if (sum.weights->range.least < 0 || set.reaches_out)
        return;
    if (set.root < sum.end && own->range.most > bounds.most)
        require_within(lowering, define_and(lowering, LITERALS(guard, is_member)),
                       lower_linear(lowering, own), (Range){0, bounds.most});
    Ints links = {0};
    FOR_ARCS (arc, set.division, set.root) {
        const int link =
            define_and(lowering, LITERALS(literals[arc->operand], literals[arc->vertex]));
        PUSH(lowering->scope, links, link);
        if (weight_of(sum, set.root).least + weight_of(sum, (int)arc->vertex).least > bounds.most)
            require_clause(lowering, guard, LITERALS(-is_member, -link));
    }
    if (bounds.least > 0)
        require_clause(lowering, guard, LITERALS(is_member));
    if (bounds.least > weight_of(sum, set.root).most)
        require_clause(lowering, guard, links.items, links.count);
}

/* A member of a set whose sum is stated stands on that sum's rungs. */
static void require_of_members(Lowering *lowering, SetSum sum, long long least, int literal) {
    const DrawnSet set = drawn_set_of(sum.set);
    const Division *division = division_of(lowering, set.division);
    for (int root = 0; root < vertex_count(set.division) && !set.reaches_out; root++) {
        const int member = division->members[root] ? division->members[root][set.root] : 0;
        if (!member || member == FALSE_LITERAL)
            continue;
        const Ladder *ladder = ladder_at(lowering, sum, root);
        FOR_EACH (const Rung, rung, ladder->rungs)
            if (rung->is_stated && (rung->bounds.least == least || rung->bounds.most == least - 1))
                require_clause(lowering, rung->literal,
                               LITERALS(-member, rung->bounds.least >= least ? literal : -literal));
    }
}

static int define_rung(Lowering *lowering, const Term *term, long long least) {
    if (least <= term->range.least || least > term->range.most)
        return least <= term->range.least ? TRUE_LITERAL : FALSE_LITERAL;
    const SetSum sum = set_sum_of(term);
    const DrawnSet set = drawn_set_of(sum.set);
    Ladder *ladder = ladder_at(lowering, sum, set.root);
    if (find_rung(ladder, least))
        return find_rung(ladder, least);
    const int literal = define_by_cuts(lowering, term, least),
              *literals = division_of(lowering, set.division)->literals;
    add_rung(lowering, ladder, (Rung){{least, LLONG_MAX}, literal, false});
    require_of_members(lowering, sum, least, literal);
    require_nearby(lowering, sum, (Range){least, LLONG_MAX}, literal);
    require_nearby(lowering, sum, (Range){-LLONG_MAX, least - 1}, -literal);
    FOR_ARCS (arc, set.division, set.root) {
        const int other =
            set.reaches_out ? 0 : find_rung(ladder_at(lowering, sum, (int)arc->vertex), least);
        for (int sign = -1; other && sign <= 1; sign += 2)
            require_clause(lowering, literals[arc->operand],
                           LITERALS(-literals[set.root], -literals[arc->vertex], sign * literal,
                                    -sign * other));
    }
    return literal;
}

static bool has_few_weights(Lowering *lowering, SetSum sum) {
    return 3 * weights_of(lowering, sum.weights)->weighty.count <= lowering->model->cell_count &&
           sum.end == lowering->model->cell_count && !drawn_set_of(sum.set).reaches_out;
}

/* Whether its own members, or those of the cells that have a weight, are worth their literals. */
static bool takes_members(Lowering *lowering, SetSum sum) {
    const DrawnSet set = drawn_set_of(sum.set);
    return assumed_extent(lowering) || set.asked == ASKED_OF_FEW ||
           division_of(lowering, set.division)->cases || has_few_weights(lowering, sum);
}

/* The most cells that it can have within the bound. */
static int largest_size(Lowering *lowering, SetSum sum, long long most) {
    const long long least = weights_of(lowering, sum.weights)->least,
                    all = vertex_count(drawn_set_of(sum.set).division);
    const bool is_limit = least > 0 && sum.end == lowering->model->cell_count && most / least < all;
    return (int)(is_limit ? (most > 0 ? most / least : 0) : all);
}

/* See members_within() for the size and the guard. */
static void add_members(Lowering *lowering, SetSum sum, int size, int guard, Linear *result) {
    DrawnSet set = drawn_set_of(sum.set);
    const SetExtent *assumed = assumed_extent(lowering);
    const Ints weighty = assumed ? assumed->cells : weights_of(lowering, sum.weights)->weighty;
    const bool turns = !assumed && set.asked != ASKED_OF_FEW && has_few_weights(lowering, sum) &&
                       !division_of(lowering, set.division)->cases;
    const int root = set.root,
              *members = assumed || turns ? NULL : members_within(lowering, set, size, guard);
    Scope *scope = scope_open(lowering->scope);
    Ints cells = {0};
    FOR_EACH (const int, cell, weighty)
        if (*cell < sum.end && (!members || members[*cell] != FALSE_LITERAL))
            PUSH(scope, cells, *cell);
    order_compactly(scope, cells, lowering->model->width);
    FOR_EACH (const int, cell, cells) {
        set.root = *cell;
        add_weight(lowering, result, sum.weights->operands[*cell],
                   members ? members[*cell]
                   : turns ? members_of_set(lowering, set)[root]
                           : TRUE_LITERAL);
    }
    scope_close(scope);
}

void lower_set_sum(Lowering *lowering, const Term *term, Linear *result) {
    const SetSum sum = set_sum_of(term);
    const bool is_capped = sum.cap < sum.weights->range.most;
    if (relax(lowering)) {
        add_any_number(lowering, term->range, result);
    } else if (!is_capped && (takes_members(lowering, sum) ||
                              term->range.most - term->range.least > MOST_RUNGS)) {
        add_members(lowering, sum, vertex_count(drawn_set_of(sum.set).division), FALSE_LITERAL,
                    result);
    } else {
        const int count = (int)(term->range.most - term->range.least + 1);
        Alternative *values = NEW_ARRAY(lowering->scope, Alternative, count);
        for (int i = 0; i < count; i++) {
            const int reaches = define_rung(lowering, term, term->range.least + i);
            values[i] = (Alternative){
                term->range.least + i,
                define_and(lowering, LITERALS(reaches, -define_rung(lowering, term,
                                                                    term->range.least + i + 1)))};
        }
        linear_add(lowering, result, 1, number_of(lowering, values, count));
    }
}

/* Past its cap, a sum is bounded only from below. */
static Range uncapped(const Term *term, Range bounds) {
    return (Range){bounds.least, bounds.most >= term->range.most ? LLONG_MAX : bounds.most};
}

int define_set_sum_within(Lowering *lowering, const Term *term, Range bounds) {
    const SetSum sum = set_sum_of(term);
    if (relax(lowering))
        return new_choice(lowering);
    if (!takes_members(lowering, sum)) {
        const int reaches = define_rung(lowering, term, bounds.least);
        return define_and(lowering,
                          LITERALS(reaches, -define_rung(lowering, term, bounds.most + 1)));
    }
    Linear linear = {0};
    add_members(lowering, sum,
                largest_size(lowering, sum,
                             bounds.most < term->range.most ? bounds.most : bounds.least - 1),
                FALSE_LITERAL, &linear);
    return define_within(lowering, &linear, uncapped(term, bounds));
}

/* Whether the guard makes its set the root's own area, whose limits presolve can use. */
static bool is_over_plain_area(Lowering *lowering, SetSum sum, int guard) {
    const DrawnSet set = drawn_set_of(sum.set);
    if (assumed_extent(lowering) || sum.end < lowering->model->cell_count ||
        sum.cap < sum.weights->range.most)
        return false;
    const Division *division = division_of(lowering, set.division);
    const int is_member = division->literals[set.root];
    return division->is_of_one_symbol && (is_member == TRUE_LITERAL || is_member == guard);
}

/* A bound from below alone is met by any way out, so it needs no members. */
void require_set_sum_within(Lowering *lowering, const Term *term, Range bounds, int guard) {
    const SetSum sum = set_sum_of(term);
    const DrawnSet set = drawn_set_of(sum.set);
    if (guard != FALSE_LITERAL && bounds.most < term->range.most &&
        is_over_plain_area(lowering, sum, guard)) {
        require_area_sum_within(lowering, (AreaSum){set.root, sum.weights, term->range}, bounds,
                                guard);
        return;
    }
    if (guard == FALSE_LITERAL || relax(lowering))
        return;
    bounds = uncapped(term, bounds);
    const bool is_limit = bounds.most < LLONG_MAX;
    const int size = largest_size(lowering, sum, is_limit ? bounds.most : bounds.least - 1);
    if (!assumed_extent(lowering))
        add_rung(lowering, ladder_at(lowering, sum, set.root), (Rung){bounds, guard, true});
    const bool ends_chain = bound_tails(lowering, sum, bounds, guard);
    if (assumed_extent(lowering) || size <= MOST_TINY_SIZE ||
        (!ends_chain && takes_members(lowering, sum) && (is_limit || set.asked == ASKED_OF_FEW))) {
        Linear linear = {0};
        add_members(lowering, sum, size,
                    is_limit && size < vertex_count(set.division) ? guard : FALSE_LITERAL, &linear);
        require_within(lowering, guard, &linear, bounds);
    } else {
        require_nearby(lowering, sum, bounds, guard);
        require_by_cuts(lowering, term, bounds, guard);
    }
}
