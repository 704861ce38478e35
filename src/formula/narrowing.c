/* A term's range holds all that it can come to while its cells stay within theirs. So a value is
 * impossible if, by halving the ranges of the other cells, every case makes the requirement false.
 * A search that runs out of steps keeps the value. */
#include "formula/narrowing.h"

#include "formula/areas/areas.h"
#include "formula/operators/site.h"

enum { FEWEST_SYMBOLS = 32, MOST_TERMS = 32, MOST_CELLS = 8, MOST_STEPS = 300 };

typedef struct {
    const Term *test;
    const Term *terms[MOST_TERMS], *values[MOST_CELLS];
    int term_count, value_count;
    long long checked; /* at which count of changes */
} Relationship;

typedef struct {
    Evaluation evaluation;
    Range *bounds;      /* by cell */
    long long *changed; /* by cell: the count of changes after its last */
    long long changes;
    int steps;
} Narrowing;

/* False if it is too large to be worth a search, or has extents, which an evaluation remembers. */
static bool list_terms(Relationship *own, const Term *term, int cell_count) {
    for (int i = 0; i < own->term_count; i++)
        if (own->terms[i] == term)
            return true;
    const bool is_of_cell = is_value(term) && term->constants[0] < cell_count;
    if (own->term_count == MOST_TERMS || (is_of_cell && own->value_count == MOST_CELLS) ||
        term->site_count > 0 || term->set || is_area_sum(term))
        return false;
    own->terms[own->term_count++] = term;
    if (is_of_cell)
        own->values[own->value_count++] = term;
    for (int i = 0; i < term->operand_count; i++)
        if (!list_terms(own, term->operands[i], cell_count))
            return false;
    return true;
}

static bool may_hold(Narrowing *narrowing, const Relationship *own, Range *ranges) {
    Evaluation *evaluation = &narrowing->evaluation;
    int widest = 0;
    for (int i = 0; i < own->term_count; i++)
        evaluation->is_known[own->terms[i]->id] = false;
    for (int i = 0; i < own->value_count; i++) {
        evaluation->is_known[own->values[i]->id] = true;
        evaluation->ranges[own->values[i]->id] = ranges[i];
        if (ranges[i].most - ranges[i].least > ranges[widest].most - ranges[widest].least)
            widest = i;
    }
    const Range holds = evaluate_term(evaluation, own->test), whole = ranges[widest];
    if (holds.least == holds.most || whole.least == whole.most || ++narrowing->steps > MOST_STEPS)
        return holds.most;
    const long long middle = (whole.least + whole.most) / 2;
    ranges[widest].most = middle;
    bool may = may_hold(narrowing, own, ranges);
    ranges[widest] = (Range){middle + 1, whole.most};
    may = may || may_hold(narrowing, own, ranges);
    ranges[widest] = whole;
    return may;
}

/* It cuts off ever longer pieces at one end, and shorter ones after a miss. One value stays. */
static void shave(Narrowing *narrowing, const Relationship *own, int index, bool is_top) {
    const long long cell = own->values[index]->constants[0];
    Range ranges[MOST_CELLS], *bounds = &narrowing->bounds[cell];
    for (int i = 0; i < own->value_count; i++)
        ranges[i] = narrowing->bounds[own->values[i]->constants[0]];
    for (long long length = 1; length > 0;) {
        ranges[index] = is_top ? (Range){bounds->most - length + 1, bounds->most}
                               : (Range){bounds->least, bounds->least + length - 1};
        narrowing->steps = 0;
        if (length > bounds->most - bounds->least || may_hold(narrowing, own, ranges)) {
            length /= 2;
            continue;
        }
        *(is_top ? &bounds->most : &bounds->least) += is_top ? -length : length;
        narrowing->changed[cell] = ++narrowing->changes;
        length *= 2;
    }
}

static void revise(Narrowing *narrowing, Relationship *own) {
    bool is_stale = false;
    for (int i = 0; i < own->value_count; i++)
        is_stale |= narrowing->changed[own->values[i]->constants[0]] > own->checked;
    check_stop(narrowing->evaluation.scope);
    for (int end = 0; is_stale && end < 2 * own->value_count; end++)
        shave(narrowing, own, end / 2, end % 2);
    own->checked = narrowing->changes;
}

void narrow_domains(Scope *scope, const Model *model, Requirements requirements, Domains *domains) {
    const int count = model->symbols.count, first = model->symbols.first_number;
    VECTOR(Relationship) all = {0};
    for (int i = 0; count >= FEWEST_SYMBOLS && i < requirements.count; i++) {
        const Requirement *requirement = &requirements.items[i];
        Relationship own = {.test = requirement->term};
        if (requirement->guard == TRUE_LITERAL && !requirement->is_denied &&
            list_terms(&own, own.test, model->cell_count) && own.value_count > 1)
            PUSH(scope, all, own);
    }
    if (all.count == 0)
        return;
    Narrowing narrowing = {evaluation_new(scope, model, model_givens(scope, model)),
                           NEW_ARRAY(scope, Range, model->cell_count),
                           NEW_ARRAY(scope, long long, model->cell_count), 1, 0};
    for (int cell = 0; cell < model->cell_count; cell++) {
        const int given = model->puzzle->givens[cell];
        narrowing.bounds[cell] =
            given >= 0 ? (Range){first + given, first + given} : (Range){first, first + count - 1};
        narrowing.changed[cell] = given >= 0;
    }
    for (long long before = 0; before < narrowing.changes;) {
        before = narrowing.changes;
        FOR_EACH (Relationship, own, all)
            revise(&narrowing, own);
    }
    for (int cell = 0; cell < model->cell_count; cell++)
        if (model->puzzle->givens[cell] == UNDECIDED)
            domains_keep(domains, cell, (int)narrowing.bounds[cell].least - first,
                         (int)narrowing.bounds[cell].most - first);
}
