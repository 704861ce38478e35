/* A drawn group is the set at one vertex of a division. A rule about each such group is said at
 * every vertex that may be a member, as no one knows beforehand where the groups lie. */
#include "language/drawn/drawn.h"
#include "language/ground/evaluate.h"
#include "language/ground/meanings.h"

enum { LEAST_CAP = 6, MOST_CAP = 20 };

static bool is_settled(const Term *division) {
    for (int i = 0; i < division->operand_count; i++)
        if (!is_fixed(division->operands[i]))
            return false;
    return true;
}

/* Where the puzzle alone decides a division, its groups are as fixed as regions. */
static Members settled_members(Grounder *grounder, DrawnSet set) {
    const int cell_count = grounder->model->cell_count;
    Scope *scope = scope_open(grounder->scratch);
    Table seen = table_new(scope, 1, 0);
    Ints cells = {0};
    table_intern(&seen, &(Word){(Word)set.root});
    for (size_t next = 0; next < seen.count; next++) {
        const int vertex = (int)*table_key(&seen, next);
        const bool belongs = is_true(set.division->operands[vertex]);
        take_step(grounder);
        if (belongs)
            PUSH(scope, cells, vertex % cell_count);
        FOR_ARCS (arc, set.division, vertex)
            if ((belongs || set.reaches_out) && is_true(set.division->operands[arc->vertex]))
                table_intern(&seen, &(Word){(Word)arc->vertex});
    }
    sort_distinct(&cells);
    const Members members = {MEMBERS_FIXED, COPY_ARRAY(grounder->scratch, cells.items, cells.count),
                             cells.count, .owns_cells = true};
    scope_close(scope);
    return members;
}

static Members members_in(Grounder *grounder, DrawnSet set) {
    if (is_settled(set.division))
        return settled_members(grounder, set);
    Members members = members_of(whole_grid(grounder));
    members.kind = MEMBERS_OF_SET;
    members.set = term_drawn_set(grounder->terms, set);
    if (vertex_count(set.division) == grounder->model->cell_count)
        return members;
    members.kind = MEMBERS_LISTED;
    members.conditions = NEW_ARRAY(grounder->scratch, const Term *, members.size);
    for (int i = 0; i < members.size; i++) {
        take_step(grounder);
        members.conditions[i] =
            either(grounder, term_in_set(grounder->terms, members.set, members.cells[i]),
                   term_in_set(grounder->terms, members.set,
                               members.cells[i] + grounder->model->cell_count));
    }
    return members;
}

static Asked asked_now(const Grounder *grounder) {
    return grounder->asks_of_few ? ASKED_OF_FEW : ASKED_OF_ALL;
}

/* Where two paths cross at the start, it reaches both. */
Members reach_drawn(Grounder *grounder, const Expr *move, int start) {
    if (is_hole(grounder, start))
        return (Members){0};
    DrawnSet set = {division_of_word(grounder, move, true), start, move->body != NULL,
                    asked_now(grounder)};
    Members members = members_in(grounder, set);
    if (members.kind == MEMBERS_LISTED) {
        set.root += grounder->model->cell_count;
        const Members other = members_in(grounder, set);
        for (int i = 0; i < members.size; i++)
            members.conditions[i] = either(grounder, members.conditions[i], other.conditions[i]);
    }
    if (word_of(move)->variant == DRAWN_PATH && grounder->heeds_order)
        return order_along_path(grounder, division_of_word(grounder, move, false), &members, start);
    return members;
}

static const Term *weights_of_one(Grounder *grounder) {
    if (grounder->ones)
        return grounder->ones;
    const Term **ones = NEW_ARRAY(grounder->scratch, const Term *, grounder->model->cell_count);
    for (int cell = 0; cell < grounder->model->cell_count; cell++)
        ones[cell] = constant(grounder, !is_hole(grounder, cell));
    return grounder->ones = term_weights(grounder->terms, ones);
}

static const Term *has_earlier_vertex(Grounder *grounder, const Term *set) {
    const DrawnSet drawn = drawn_set_of(set);
    if (vertex_count(drawn.division) == grounder->model->cell_count) {
        const Term *earlier = term_set_sum(
            grounder->terms, (SetSum){set, weights_of_one(grounder), drawn.root, LLONG_MAX});
        return term_compare(grounder->terms, earlier, RELATION_ABOVE, constant(grounder, 0));
    }
    TermList earlier = {0};
    for (int vertex = 0; vertex < drawn.root; vertex++)
        PUSH(grounder->scratch, earlier, term_in_set(grounder->terms, set, vertex));
    const Term *any = term_or(grounder->terms, earlier.items, earlier.count);
    release_terms(grounder, earlier);
    return any;
}

Selection select_drawn(Grounder *grounder, const Expr *word, bool is_once) {
    static const MoveWords nouns[] = {
        [DRAWN_AREA] = {"area"}, [DRAWN_PIECE] = {"piece"}, [DRAWN_PATH] = {"path"}};
    const Term *division = division_of_word(grounder, word, true);
    Selection selection = {.clue_kind = -1};
    for (int root = 0; root < vertex_count(division); root++) {
        const int cell = root % grounder->model->cell_count;
        if (is_zero(division->operands[root]))
            continue;
        Makeup makeup = {members_in(grounder, (DrawnSet){division, root, false, ASKED_OF_ALL}),
                         division->operands[root], NULL};
        const bool varies = makeup.members.kind != MEMBERS_FIXED;
        if (!varies && makeup.members.cells[0] != cell) {
            release_members(grounder, &makeup.members);
            continue;
        }
        makeup.set = makeup.members.set;
        makeup.members.serial = ++grounder->last_serial;
        if (is_once && varies)
            makeup.when = both(grounder, makeup.when,
                               negation(grounder, has_earlier_vertex(grounder, makeup.set)));
        const int size = varies ? 1 : makeup.members.size;
        PUSH(grounder->scope, selection.groups,
             (Group){GROUP_DRAWN, cell,
                     COPY_ARRAY(grounder->scope, varies ? &cell : makeup.members.cells, size), size,
                     .move = &nouns[word_of(word)->variant], .varies = varies});
        PUSH(grounder->scratch, selection.makeups, makeup);
    }
    return selection;
}

const Term *is_same_group(Grounder *grounder, const Term *set, const Term *other) {
    DrawnSet first = drawn_set_of(set);
    const int second = drawn_set_of(other).root, last = max_int(first.root, second);
    first.root = min_int(first.root, second);
    first.asked = ASKED_OF_PAIRS;
    return term_in_set(grounder->terms, term_drawn_set(grounder->terms, first), last);
}

Grounded ground_piece(Grounder *grounder, const Expr *expr, const Frame *frame) {
    (void)expr;
    if (is_hole(grounder, frame->cell))
        return no_value(grounder);
    const DrawnSet set = {division_into_pieces(grounder), frame->cell, false, ASKED_OF_PAIRS};
    return with_value(grounder,
                      term_identity(grounder->terms, term_drawn_set(grounder->terms, set)));
}

/* Few sums are expected to pass the largest clue. */
static long long usual_cap(const Puzzle *puzzle) {
    long long cap = LEAST_CAP;
    FOR_EACH (const Clue, clue, puzzle->clues)
        if (clue->value_count == 1 && clue->values[0] >= cap)
            cap = clue->values[0] < MOST_CAP ? clue->values[0] + 1 : MOST_CAP;
    return cap;
}

static const Term *with_cap(Grounder *grounder, const Term *term, long long cap) {
    SetSum sum = set_sum_of(term);
    sum.cap = cap;
    return term_set_sum(grounder->terms, sum);
}

/* Two sums that every cell has are compared by a short ladder, and past its top by cuts. */
static const Term *compare_sums(Grounder *grounder, const Term *left, Relation relation,
                                const Term *right) {
    Terms *terms = grounder->terms;
    const long long cap = usual_cap(grounder->model->puzzle);
    const Term *a = with_cap(grounder, left, cap), *b = with_cap(grounder, right, cap),
               *top = constant(grounder, cap);
    const Term *one_is_low = either(grounder, term_compare(terms, a, RELATION_BELOW, top),
                                    term_compare(terms, b, RELATION_BELOW, top));
    const Term *at_top = term_by_cuts(terms, term_compare(terms, left, relation, right));
    const Term *below = term_compare(terms, a, relation, b);
    if (!is_related(0, relation, 0))
        below = either(grounder, below, negation(grounder, one_is_low));
    return both(grounder, below, either(grounder, one_is_low, at_top));
}

static bool is_long_sum(const Term *term) {
    return is_set_sum(term) && drawn_set_of(set_sum_of(term).set).asked == ASKED_OF_ALL &&
           term->range.least >= 0 && term->range.most > 2LL * LEAST_CAP && !may_overflow(term);
}

/* The weights of a sum of set sums. The last ones are kept, as a rule asks the same at each cell.
 */
static const Term *added_weights(Grounder *grounder, const Term *total) {
    const int count = total->operand_count, cell_count = grounder->model->cell_count;
    Scope *scope = scope_open(grounder->scratch);
    const Term **parts = NEW_ARRAY(scope, const Term *, count);
    for (int i = 0; i < count; i++)
        parts[i] = set_sum_of(total->operands[i]).weights;
    const Term *key = term_sum(grounder->terms, parts, total->constants, count);
    if (key != grounder->added_from) {
        const Term **weights = NEW_ARRAY(scope, const Term *, cell_count);
        for (int cell = 0; cell < cell_count; cell++) {
            take_step(grounder);
            for (int i = 0; i < count; i++)
                parts[i] = set_sum_of(total->operands[i]).weights->operands[cell];
            weights[cell] = term_sum(grounder->terms, parts, total->constants, count);
        }
        grounder->added_from = key;
        grounder->added_weights = term_weights(grounder->terms, weights);
    }
    scope_close(scope);
    return grounder->added_weights;
}

/* Several sums over one set are one sum, which can be bounded as a whole. */
static const Term *as_one_sum(Grounder *grounder, const Term *total) {
    if (!is_sum(total) || total->operand_count < 2 || total->constants[total->operand_count] != 0 ||
        may_overflow(total))
        return total;
    SetSum whole = {total->set, NULL, grounder->model->cell_count, LLONG_MAX};
    for (int i = 0; i < total->operand_count; i++) {
        const SetSum part =
            is_set_sum(total->operands[i]) ? set_sum_of(total->operands[i]) : (SetSum){0};
        if (part.set != whole.set || part.end != whole.end || part.cap != whole.cap)
            return total;
    }
    whole.weights = added_weights(grounder, total);
    return term_set_sum(grounder->terms, whole);
}

const Term *compare_sets(Grounder *grounder, const Term *left, Relation relation,
                         const Term *right) {
    if (is_identity(left) && is_identity(right)) {
        const Term *is_same = is_same_group(grounder, left->operands[0], right->operands[0]);
        return relation == RELATION_EQUAL ? is_same : negation(grounder, is_same);
    }
    const Term *one_left = as_one_sum(grounder, left), *one_right = as_one_sum(grounder, right);
    if (one_left != left || one_right != right)
        return term_compare(grounder->terms, one_left, relation, one_right);
    return left != right && is_long_sum(left) && is_long_sum(right) &&
                   left->operands[0] != right->operands[0]
               ? compare_sums(grounder, left, relation, right)
               : NULL;
}
