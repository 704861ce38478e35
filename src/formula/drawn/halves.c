/* Where every component is two connected halves of one shape, and the puzzle tells each cell's
 * side, some motion of the plane lays one half on the other. A match is a literal that says that
 * this motion takes one cell to another. It spreads along links, so propagation compares shapes of
 * any size. A cell whose half has a bounded size also gets a list of such halves.
 *
 * All of this follows from the tests. Cuts still check them, and have little left to find. */
#include "formula/drawn/drawn.h"

enum { TURNS = 8, QUARTER_TURN = 5, MOST_CELLS = 1000, MOST_HALVES = 8000, MOST_STEPS = 4000000 };

typedef struct {
    int turn;
    Offset shift;
    int literal;
} Match;

typedef VECTOR(Match) Matches;

typedef struct {
    Lowering *lowering;
    Scope *scope;
    Division *division;
    const Term *sides; /* the weights that are 1 on the side that the motions move */
    bool may_turn;
    Range *sizes;     /* by cell: of its half */
    Matches *matches; /* by cell */
    /* By cell, for the motion in hand. */
    int *partners, *literals, *depths;
} Matcher;

static bool is_moved(const Matcher *matcher, long long cell) {
    return matcher->sides->operands[cell]->range.least;
}

static bool is_member(const Matcher *matcher, int cell) {
    return cell != NO_SITE && matcher->division->literals[cell] != FALSE_LITERAL;
}

/* ---- What the tests demand ---- */

static bool are_opposite(const Matcher *matcher, const Term *one, const Term *other) {
    for (int cell = 0; cell < one->operand_count; cell++) {
        const Term *a = one->operands[cell], *b = other->operands[cell];
        if (is_member(matcher, cell) &&
            (!is_fixed(a) || !is_fixed(b) || a->range.least + b->range.least != 1))
            return false;
    }
    return true;
}

static bool demands_halves(Matcher *matcher, int root) {
    const Demands demands = matcher->division->demands[root];
    FOR_EACH (const Requirement *, demand, demands) {
        const Term *parts[2];
        bool may_turn;
        if ((*demand)->is_denied || !equates_shapes((*demand)->term, parts, &may_turn) ||
            !is_part(parts[0]) || !is_part(parts[1]) ||
            !are_opposite(matcher, parts[0]->operands[1], parts[1]->operands[1]))
            continue;
        if (!matcher->sides)
            matcher->sides = parts[0]->operands[1];
        if (matcher->sides != parts[0]->operands[1] && matcher->sides != parts[1]->operands[1])
            continue;
        matcher->may_turn |= may_turn;
        FOR_EACH (const Requirement *, other, demands)
            if (!(*other)->is_denied && is_form((*other)->term, SET_CONNECTED) &&
                ((*other)->term->operands[0] == parts[0] ||
                 (*other)->term->operands[0] == parts[1]))
                return true;
    }
    return false;
}

/* Whether it is certainly a member, and its arcs lead just to the members beside it. */
static bool is_plain_cell(const Matcher *matcher, int cell) {
    int unmet = 0;
    for (int side = 0; side < DIRECTIONS; side++) {
        const int other = cell_beside(&matcher->lowering->model->geometry, cell, side);
        if (is_member(matcher, other) && !arc_between(matcher->division->term, cell, other))
            return false;
        unmet += is_member(matcher, other);
    }
    FOR_ARCS (arc, matcher->division->term, cell)
        unmet -= is_member(matcher, (int)arc->vertex);
    return unmet == 0 && matcher->division->literals[cell] == TRUE_LITERAL;
}

/* What a cell and its partner weigh together, if that is the same everywhere; else 0. */
static long long weight_of_pair(const Matcher *matcher, const Term *weights) {
    long long by_side[2] = {-1, -1};
    for (int cell = 0; cell < weights->operand_count; cell++) {
        const Range weight = weights->operands[cell]->range;
        long long *known = &by_side[is_moved(matcher, cell)];
        if (!is_member(matcher, cell))
            continue;
        if (weight.least < 0 || weight.least < weight.most ||
            (*known >= 0 && *known != weight.most))
            return 0;
        *known = weight.most;
    }
    return by_side[0] < 0 || by_side[1] < 0 ? 0 : by_side[0] + by_side[1];
}

/* Returns a test that bounds the size from above, or null. */
static const Term *read_size(Matcher *matcher, int root) {
    const int count = vertex_count(matcher->division->term);
    const Term *limit = NULL;
    Range *size = &matcher->sizes[root];
    *size = (Range){1, count};
    FOR_EACH (const Requirement *, demand, matcher->division->demands[root]) {
        const Term *test = (*demand)->term;
        if ((*demand)->is_denied || !is_within(test) || !is_set_sum(test->operands[0]))
            continue;
        const SetSum sum = set_sum_of(test->operands[0]);
        const Range bounds = bounds_of_within(test);
        const long long weight = weight_of_pair(matcher, sum.weights);
        if (weight == 0 || sum.end < count || bounds.most >= test->operands[0]->range.most ||
            bounds.most / weight >= size->most)
            continue;
        *size = (Range){(bounds.least + weight - 1) / weight, bounds.most / weight};
        limit = test;
    }
    return limit;
}

/* ---- Matches ---- */

/* The cell that the motion takes this one to, or brings to it; NO_SITE if they cannot match. */
static int partner_of(const Matcher *matcher, Match motion, int cell) {
    const Model *model = matcher->lowering->model;
    const Offset at = {cell / model->width, cell % model->width};
    /* Each turn undoes itself, but for the two quarter turns. */
    const int back = motion.turn == QUARTER_TURN || (motion.turn ^ 3) == QUARTER_TURN
                         ? motion.turn ^ 3
                         : motion.turn;
    const Offset turned = turned_offset(at, motion.turn);
    const Offset to =
        is_moved(matcher, cell)
            ? (Offset){turned.rows + motion.shift.rows, turned.columns + motion.shift.columns}
            : turned_offset(
                  (Offset){at.rows - motion.shift.rows, at.columns - motion.shift.columns}, back);
    const int other = cell_at(&model->geometry, to.rows, to.columns);
    return is_member(matcher, other) && is_moved(matcher, other) != is_moved(matcher, cell) &&
                   matcher->sizes[cell].least <= matcher->sizes[other].most &&
                   matcher->sizes[other].least <= matcher->sizes[cell].most
               ? other
               : NO_SITE;
}

/* A half reaches the other one, so it has a cell at each lesser distance from where they touch. */
static void require_contact(Matcher *matcher, Ints cells, bool of_moved) {
    Lowering *lowering = matcher->lowering;
    Scope *scope = scope_open(matcher->scope);
    Ints order = {0}, nearer = {0};
    FOR_EACH (const int, cell, cells)
        FOR_ARCS (arc, matcher->division->term, *cell)
            if (is_moved(matcher, *cell) == of_moved && matcher->literals[arc->vertex] &&
                is_moved(matcher, arc->vertex) != of_moved) {
                const int link = matcher->division->literals[arc->operand];
                PUSH(scope, nearer, link);
                if (!matcher->depths[*cell])
                    PUSH(scope, order, *cell);
                matcher->depths[*cell] = 1;
            }
    for (int next = 0; next < order.count;) {
        const int goes_on = define_or(lowering, nearer.items, nearer.count);
        nearer.count = 0;
        for (const int end = order.count; next < end; next++) {
            const int cell = order.items[next];
            require_clause(lowering, matcher->literals[cell], &goes_on, 1);
            PUSH(scope, nearer, matcher->literals[cell]);
            FOR_ARCS (arc, matcher->division->term, cell)
                if (matcher->literals[arc->vertex] && !matcher->depths[arc->vertex] &&
                    is_moved(matcher, arc->vertex) == of_moved) {
                    matcher->depths[arc->vertex] = 1;
                    PUSH(scope, order, (int)arc->vertex);
                }
        }
    }
    scope_close(scope);
}

/* The cells are pairs of partners, and hold both halves of any component that has one of them. */
static void add_matches(Matcher *matcher, Match motion, Ints cells) {
    Lowering *lowering = matcher->lowering;
    const Term *term = matcher->division->term;
    const int *links = matcher->division->literals, *partners = matcher->partners;
    for (int i = 0; i < cells.count; i++) {
        motion.literal = i % 2 ? motion.literal : new_choice(lowering);
        matcher->literals[cells.items[i]] = motion.literal;
        PUSH(matcher->scope, matcher->matches[cells.items[i]], motion);
    }
    FOR_EACH (const int, cell, cells)
        FOR_ARCS (arc, term, *cell) {
            const int own = matcher->literals[*cell], next = matcher->literals[arc->vertex];
            if (!is_member(matcher, (int)arc->vertex))
                continue;
            require_clause(lowering, own,
                           LITERALS(-links[arc->operand], next ? next : FALSE_LITERAL));
            if (next && is_moved(matcher, *cell) == is_moved(matcher, arc->vertex)) {
                const Arc *image = arc_between(term, partners[*cell], partners[arc->vertex]);
                require_clause(lowering, own,
                               LITERALS(-links[arc->operand], links[image->operand]));
            }
        }
    require_contact(matcher, cells, true);
    require_contact(matcher, cells, false);
    FOR_EACH (const int, cell, cells)
        matcher->literals[*cell] = matcher->depths[*cell] = 0;
}

/* Each connected stretch of cells with partners is of use only if it touches its own image. */
static void match_by(Matcher *matcher, Match motion) {
    const Term *term = matcher->division->term;
    Scope *scope = scope_open(matcher->scope);
    int *stretches = new_filled_ints(scope, vertex_count(term), NO_SITE);
    Ints cells = {0};
    for (int cell = 0; cell < vertex_count(term); cell++)
        matcher->partners[cell] =
            is_member(matcher, cell) ? partner_of(matcher, motion, cell) : NO_SITE;
    for (int first = 0; first < vertex_count(term); first++) {
        if (matcher->partners[first] == NO_SITE || stretches[first] != NO_SITE)
            continue;
        cells.count = 0;
        PUSH(scope, cells, first);
        PUSH(scope, cells, matcher->partners[first]);
        stretches[first] = stretches[matcher->partners[first]] = first;
        bool touches = false;
        for (int next = 0; next < cells.count; next++)
            FOR_ARCS (arc, term, cells.items[next]) {
                const int other = (int)arc->vertex, partner = matcher->partners[other];
                if (is_moved(matcher, other) != is_moved(matcher, cells.items[next])) {
                    touches |= stretches[other] == first;
                } else if (partner != NO_SITE && stretches[other] == NO_SITE) {
                    stretches[other] = stretches[partner] = first;
                    PUSH(scope, cells, other);
                    PUSH(scope, cells, partner);
                }
            }
        if (touches)
            add_matches(matcher, motion, cells);
    }
    scope_close(scope);
}

static void add_links_on_side(const Matcher *matcher, int cell, long long but, Ints *links) {
    FOR_ARCS (arc, matcher->division->term, cell)
        if (arc->vertex != but && is_member(matcher, (int)arc->vertex) &&
            is_moved(matcher, arc->vertex) == is_moved(matcher, cell))
            PUSH(matcher->scope, *links, matcher->division->literals[arc->operand]);
}

/* Many motions fit a half of one or two cells, and the solver would refute each of them anew. So a
 * lone cell is shifted to its neighbour, and two cells take at most one quarter turn. */
static void require_plain_motions(const Matcher *matcher, int cell) {
    Ints links = {0}, others = {0};
    add_links_on_side(matcher, cell, NO_SITE, &links);
    const int has_more = define_or(matcher->lowering, links.items, links.count);
    FOR_EACH (const Match, match, matcher->matches[cell]) {
        const Arc *arc =
            arc_between(matcher->division->term, cell, partner_of(matcher, *match, cell));
        const int is_beside =
            arc && match->turn == 0 ? matcher->division->literals[arc->operand] : FALSE_LITERAL;
        require_clause(matcher->lowering, match->literal, LITERALS(has_more, is_beside));
        if (match->turn != 0 && match->turn != QUARTER_TURN)
            PUSH(matcher->scope, others, match->literal);
    }
    const int is_other = define_or(matcher->lowering, others.items, others.count);
    FOR_ARCS (arc, matcher->division->term, cell) {
        links.count = 0;
        add_links_on_side(matcher, cell, arc->vertex, &links);
        add_links_on_side(matcher, (int)arc->vertex, cell, &links);
        if (is_member(matcher, (int)arc->vertex) &&
            is_moved(matcher, arc->vertex) == is_moved(matcher, cell))
            require_clause(matcher->lowering, is_other, links.items, links.count);
    }
}

static void match_all(Matcher *matcher) {
    const Model *model = matcher->lowering->model;
    for (int turn = 0; turn < (matcher->may_turn ? TURNS : 1); turn++) {
        const Offset far = turned_offset((Offset){model->height - 1, model->width - 1}, turn);
        for (int rows = -max_int(far.rows, 0); rows < model->height - min_int(far.rows, 0); rows++)
            for (int columns = -max_int(far.columns, 0);
                 columns < model->width - min_int(far.columns, 0); columns++) {
                check_stop(matcher->scope);
                match_by(matcher, (Match){turn, {rows, columns}, 0});
            }
    }
    for (int cell = 0; cell < model->cell_count; cell++) {
        Ints literals = {0};
        FOR_EACH (const Match, match, matcher->matches[cell])
            PUSH(matcher->scope, literals, match->literal);
        if (!is_member(matcher, cell))
            continue;
        require_count(matcher->lowering, TRUE_LITERAL, literals.items, literals.count,
                      (Range){1, 1});
        require_plain_motions(matcher, cell);
    }
}

/* ---- The halves at one cell, by Redelmeier's method ---- */

typedef struct {
    Ints cells, matches; /* the second are indices of those of the root that fit it */
} Half;

typedef struct {
    Matcher *matcher;
    Scope *scope;
    Matches matches;
    Ints cells, untried, fitting;
    bool *is_seen, *has;
    VECTOR(Half) found;
    long long steps;
} HalfLister;

static bool touches_image(const HalfLister *lister, Match match) {
    FOR_EACH (const int, cell, lister->cells)
        FOR_ARCS (arc, lister->matcher->division->term, partner_of(lister->matcher, match, *cell))
            if (lister->has[arc->vertex])
                return true;
    return false;
}

static void keep_half(HalfLister *lister, int first_fitting) {
    const Ints cells = lister->cells;
    Half half = {0};
    for (int i = first_fitting; i < lister->fitting.count; i++)
        if (touches_image(lister, lister->matches.items[lister->fitting.items[i]]))
            PUSH(lister->scope, half.matches, lister->fitting.items[i]);
    if (half.matches.count == 0)
        return;
    half.cells = (Ints){COPY_ARRAY(lister->scope, cells.items, cells.count), cells.count, 0};
    PUSH(lister->scope, lister->found, half);
}

static bool has_too_many(const HalfLister *lister) {
    return lister->steps > MOST_STEPS || lister->found.count > MOST_HALVES;
}

static void grow_half(HalfLister *lister, int first, int first_fitting, Range sizes) {
    const Matcher *matcher = lister->matcher;
    const int end = lister->untried.count, end_fitting = lister->fitting.count;
    check_stop(lister->scope);
    for (int next = first; next < end && !has_too_many(lister); next++) {
        const int cell = lister->untried.items[next];
        const Range own = matcher->sizes[cell],
                    left = {own.least > sizes.least ? own.least : sizes.least,
                            own.most < sizes.most ? own.most : sizes.most};
        if (left.least > left.most || lister->cells.count >= left.most)
            continue;
        for (int i = first_fitting; i < end_fitting; i++, lister->steps++) {
            const int index = lister->fitting.items[i];
            if (partner_of(matcher, lister->matches.items[index], cell) != NO_SITE)
                PUSH(lister->scope, lister->fitting, index);
        }
        if (lister->fitting.count == end_fitting)
            continue;
        PUSH(lister->scope, lister->cells, cell);
        lister->has[cell] = true;
        FOR_ARCS (arc, matcher->division->term, cell)
            if (!lister->is_seen[arc->vertex] && is_member(matcher, (int)arc->vertex) &&
                is_moved(matcher, arc->vertex) == is_moved(matcher, cell)) {
                lister->is_seen[arc->vertex] = true;
                PUSH(lister->scope, lister->untried, (int)arc->vertex);
            }
        if (lister->cells.count >= left.least)
            keep_half(lister, end_fitting);
        grow_half(lister, next + 1, end_fitting, left);
        while (lister->untried.count > end)
            lister->is_seen[lister->untried.items[--lister->untried.count]] = false;
        lister->has[cell] = false;
        lister->cells.count--;
        lister->fitting.count = end_fitting;
    }
}

static int define_half(HalfLister *lister, Ints cells) {
    const Matcher *matcher = lister->matcher;
    Ints *links = &lister->untried;
    links->count = 0;
    FOR_EACH (const int, cell, cells)
        lister->has[*cell] = true;
    FOR_EACH (const int, cell, cells)
        FOR_ARCS (arc, matcher->division->term, *cell)
            if (is_member(matcher, (int)arc->vertex) &&
                is_moved(matcher, arc->vertex) == is_moved(matcher, *cell))
                PUSH(lister->scope, *links,
                     (lister->has[arc->vertex] ? 1 : -1) *
                         matcher->division->literals[arc->operand]);
    FOR_EACH (const int, cell, cells)
        lister->has[*cell] = false;
    return define_and(matcher->lowering, links->items, links->count);
}

/* Each half needs a match that fits it, and each match such a half. */
static void require_halves(HalfLister *lister) {
    Lowering *lowering = lister->matcher->lowering;
    Ints *fitted = NEW_ARRAY(lister->scope, Ints, lister->matches.count), all = {0};
    FOR_EACH (Half, half, lister->found) {
        const int literal = define_half(lister, half->cells);
        PUSH(lister->scope, all, literal);
        FOR_EACH (int, match, half->matches) {
            PUSH(lister->scope, fitted[*match], literal);
            *match = lister->matches.items[*match].literal;
        }
        require_clause(lowering, literal, half->matches.items, half->matches.count);
    }
    require_clause(lowering, TRUE_LITERAL, all.items, all.count);
    for (int i = 0; i < lister->matches.count; i++)
        require_clause(lowering, lister->matches.items[i].literal, fitted[i].items,
                       fitted[i].count);
}

static bool list_halves(Matcher *matcher, int root) {
    const int count = vertex_count(matcher->division->term);
    Scope *scope = scope_open(matcher->scope);
    HalfLister lister = {matcher, scope, matcher->matches[root],
                         .is_seen = NEW_ARRAY(scope, bool, count),
                         .has = NEW_ARRAY(scope, bool, count)};
    for (int i = 0; i < lister.matches.count; i++)
        PUSH(scope, lister.fitting, i);
    PUSH(scope, lister.untried, root);
    lister.is_seen[root] = true;
    grow_half(&lister, 0, 0, matcher->sizes[root]);
    const bool is_listed = !has_too_many(&lister);
    if (is_listed)
        require_halves(&lister);
    scope_close(scope);
    return is_listed;
}

static bool has_halves(Matcher *matcher) {
    const Model *model = matcher->lowering->model;
    const Term *term = matcher->division->term;
    if (!is_tight(term) || vertex_count(term) != model->cell_count ||
        model->cell_count > MOST_CELLS)
        return false;
    for (int cell = 0; cell < model->cell_count; cell++)
        if (is_member(matcher, cell) &&
            !(demands_halves(matcher, cell) && is_plain_cell(matcher, cell)))
            return false;
    return matcher->sides != NULL;
}

void match_halves(Lowering *lowering, Division *division) {
    Matcher matcher = {lowering, .division = division};
    if (lowering->relaxes_areas || !has_halves(&matcher))
        return;
    const int count = vertex_count(division->term);
    Scope *scope = matcher.scope = scope_open(lowering->scope);
    matcher.sizes = NEW_ARRAY(scope, Range, count);
    matcher.matches = NEW_ARRAY(scope, Matches, count);
    matcher.partners = NEW_ARRAY(scope, int, count);
    matcher.literals = NEW_ARRAY(scope, int, count);
    matcher.depths = NEW_ARRAY(scope, int, count);
    division->implied = NEW_ARRAY(lowering->scope, const Term *, count);
    for (int cell = 0; cell < count; cell++)
        division->implied[cell] = read_size(&matcher, cell);
    match_all(&matcher);
    for (int cell = 0; cell < count; cell++)
        if (division->implied[cell] && !(is_member(&matcher, cell) && list_halves(&matcher, cell)))
            division->implied[cell] = NULL;
    scope_close(scope);
}
