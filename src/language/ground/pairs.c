/* The constraints of `each two`: one for each test and pair of groups that it speaks of. */
#include "language/drawn/drawn.h"
#include "language/ground/clue_values.h"
#include "language/ground/moves.h"
#include "language/ground/selection.h"
#include "language/ground/stages.h"

/* A group that has a cell, and the cell's index there. */
typedef VECTOR(Pair) Holders;

typedef struct {
    Grounder *grounder;
    const Statement *statement;
    Selection selection;
    Holders *holders;      /* by cell */
    TermList *ways;        /* by group: the conditions under which a move leads to it */
    Ints seconds;          /* the groups that have any */
    bool reaches_far;      /* a move leads through a drawn group, and so to any cell */
    VECTOR(bool) is_added; /* by term: most tests read the same from both sides */
} Pairing;

/* A drawn group is met at each of its cells, so there it need only speak for that one. */
static bool speaks_for(const Pairing *pairing, int index, int cell) {
    return !makeup_of(&pairing->selection, index).set ||
           pairing->selection.groups.items[index].index == cell;
}

static void list_holders(Pairing *pairing) {
    Grounder *grounder = pairing->grounder;
    pairing->holders = NEW_ARRAY(grounder->scratch, Holders, grounder->model->cell_count);
    for (int index = 0; index < pairing->selection.groups.count; index++) {
        const Members members = makeup_of(&pairing->selection, index).members;
        for (int i = 0; i < members.size; i++)
            if (speaks_for(pairing, index, members.cells[i]))
                PUSH(grounder->scratch, pairing->holders[members.cells[i]], (Pair){index, i});
    }
}

static void add_way(Pairing *pairing, int second, const Term *condition) {
    if (pairing->ways[second].count == 0)
        PUSH(pairing->grounder->scratch, pairing->seconds, second);
    PUSH(pairing->grounder->scratch, pairing->ways[second], condition);
}

static void follow_moves(Pairing *pairing, int first, const Members *own, int index) {
    Grounder *grounder = pairing->grounder;
    const Frame top = {own->cells[index], &top, NULL, 0};
    const Members reached = reach(grounder, pairing->statement->moves, &top);
    pairing->reaches_far |= reached.kind == MEMBERS_OF_SET;
    for (int i = 0; i < reached.size; i++)
        FOR_EACH (const Pair, holder, pairing->holders[reached.cells[i]]) {
            if (holder->first == first)
                continue;
            const Members other = makeup_of(&pairing->selection, holder->first).members;
            const Term *parts[] = {membership(grounder, own, index),
                                   membership(grounder, &reached, i),
                                   membership(grounder, &other, holder->second)};
            add_way(pairing, holder->first, term_and(grounder->terms, parts, COUNT_OF(parts)));
        }
    release_members(grounder, &reached);
}

static void list_seconds(Pairing *pairing, int first) {
    const Groups groups = pairing->selection.groups;
    const Members own = makeup_of(&pairing->selection, first).members;
    for (int i = 0; pairing->holders && i < own.size; i++)
        if (speaks_for(pairing, first, own.cells[i]))
            follow_moves(pairing, first, &own, i);
    for (int second = 0; !pairing->holders && second < groups.count; second++)
        if (second != first && !is_left_out(&groups.items[second]))
            add_way(pairing, second, constant(pairing->grounder, 1));
}

static bool is_new(Pairing *pairing, const Term *term) {
    while (pairing->is_added.count <= term->id)
        PUSH(pairing->grounder->scratch, pairing->is_added, false);
    const bool was_added = pairing->is_added.items[term->id];
    pairing->is_added.items[term->id] = true;
    return !was_added;
}

/* What is said at one cell of a drawn group is then not said at its others. */
static const Group *as_first_of_two(Grounder *grounder, const Group *group) {
    Group *first = COPY_ARRAY(grounder->scope, group, 1);
    first->kind = GROUP_CELL;
    return first;
}

static void add_pair(Pairing *pairing, Model *model, const Rule *rule, Pair pair) {
    Grounder *grounder = pairing->grounder;
    const Selection *selection = &pairing->selection;
    const Group *first = &selection->groups.items[pair.first],
                *second = &selection->groups.items[pair.second];
    const Makeup a = makeup_of(selection, pair.first), b = makeup_of(selection, pair.second);
    const Subject own = {&a.members, first->clue, group_centre(model, first)};
    const Subject other = {&b.members, second->clue, group_centre(model, second)};
    const TermList ways = pairing->ways[pair.second];
    const Term *applies = term_or(grounder->terms, ways.items, ways.count);
    applies = a.when ? both(grounder, applies, both(grounder, a.when, b.when)) : applies;
    if (a.set && pairing->holders)
        applies =
            both(grounder, applies, negation(grounder, is_same_group(grounder, a.set, b.set)));
    FOR_EACH (const Expr *, test, pairing->statement->tests) {
        if (first->clue &&
            ((first->clue->value_count == 0 && uses_own_clue(*test, selection->clue_kind, true)) ||
             (second->clue->value_count == 0 && uses_other_clue(*test, selection->clue_kind))))
            continue;
        const Term *term =
            implies(grounder, applies, ground_under(grounder, *test, own, other, NULL).term);
        /* There is then a pair for every two cells, and few of those are ever at stake. */
        if (a.set && pairing->reaches_far)
            term = implies(grounder, both(grounder, a.when, b.when),
                           term_by_cuts(grounder->terms, term));
        if (!is_true(term) && is_new(pairing, term))
            PUSH(grounder->scope, model->constraints,
                 (Constraint){rule, a.set ? as_first_of_two(grounder, first) : first, term});
    }
}

void add_pair_tests(Grounder *grounder, Model *model, const Statement *statement,
                    const Rule *rule) {
    Pairing pairing = {grounder, statement,
                       .selection = select_groups(grounder, statement->groups.items[0],
                                                  statement->moves.count == 0)};
    const Groups groups = pairing.selection.groups;
    pairing.ways = NEW_ARRAY(grounder->scratch, TermList, groups.count);
    if (statement->moves.count > 0)
        list_holders(&pairing);
    for (int first = 0; first < groups.count; first++) {
        if (!is_left_out(&groups.items[first]))
            list_seconds(&pairing, first);
        FOR_EACH (const int, second, pairing.seconds) {
            add_pair(&pairing, model, rule, (Pair){first, *second});
            pairing.ways[*second].count = 0;
        }
        pairing.seconds.count = 0;
    }
    release_selection(grounder, &pairing.selection);
}
