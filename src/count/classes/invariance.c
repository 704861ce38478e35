/* The model is a list of facts: its givens and tests. If they imply the image of each, then moving
 * a solution back gives a solution; and as a motion is one to one on finitely many grids, it
 * permutes the solutions. An image is implied if it is itself a fact, or if SAT refutes its
 * negation. */
#include "count/classes/burnside.h"

#include "base/forest.h"
#include "formula/operators/operators.h"
#include "formula/operators/summands.h"
#include "model/component_count.h"
#include "model/extension.h"
#include "solve/incremental.h"

enum { QUICK_DECISIONS = 1000, MOST_COMPARED = 30 };

typedef struct {
    const Term *term;
    const Rule *rule; /* null for a given */
    int site;         /* of a given */
} Fact;

struct Prover {
    Scope *scope;
    const Model *model;
    const Term *by;
    int decisions;
    VECTOR(Fact) facts;
    bool *is_fact; /* by term, below `term_count` */
    int term_count;
    Motion stay;
    Mover speller;             /* by that, which gives the model's own terms their normal form */
    IncrementalSolver *solver; /* null until it is needed */
};

static bool is_image(const Prover *prover, const Mover *mover, const Term *term,
                     const Term *other) {
    if (!term || !other)
        return term == other;
    const Term *image = term_image(mover, term);
    return image && image == term_image(&prover->speller, other);
}

/* Or null. */
static const Term *image_of_count(const Prover *prover, const Mover *mover,
                                  const ComponentCount *count) {
    FOR_EACH (const ComponentCount, other, *component_counts(mover->terms)) {
        bool matches = is_image(prover, mover, count->division, other->division);
        for (int cell = 0; cell < prover->model->cell_count && matches; cell++)
            matches = is_image(prover, mover, count->tests[cell],
                               other->tests[mover->motion->images[cell]]);
        if (matches)
            return other->total;
    }
    return NULL;
}

/* Takes each count of components out of the sum, as often as its last part is there. Whatever
 * multiple that is, the count and the rest add up to the sum. Null if they have no image. */
static const Term *image_by_counts(const Prover *prover, const Mover *mover, const Term *sum) {
    Summands rest = {.terms = mover->terms}, image = {.terms = mover->terms};
    summands_add(&rest, 1, sum);
    FOR_EACH (const ComponentCount, count, *component_counts(mover->terms)) {
        const Term *last = count->total->operands[count->total->operand_count - 1];
        long long times = 0;
        FOR_EACH (const WeightedTerm, part, rest.parts)
            times = part->term == last ? part->coefficient : times;
        const Term *moved = times != 0 ? image_of_count(prover, mover, count) : NULL;
        if (!moved)
            continue;
        summands_add(&image, times, moved);
        summands_add(&rest, -times, count->total);
        summands_merge(&rest);
    }
    FOR_EACH (const WeightedTerm, part, rest.parts) {
        const Term *moved = term_image(mover, part->term);
        if (!moved)
            return NULL;
        summands_add(&image, part->coefficient, moved);
    }
    image.constant += rest.constant;
    summands_merge(&image);
    return rest.overflows ? NULL : summands_term(&image);
}

static void move_counts_in(const Prover *prover, const Mover *mover, const Term *term,
                           bool *is_met) {
    if (!term || is_met[term->id])
        return;
    is_met[term->id] = true;
    check_stop_at(prover->scope, term->id);
    for (int i = 0; i < term->operand_count; i++)
        move_counts_in(prover, mover, term->operands[i], is_met);
    if (is_sum(term) && !term_image(mover, term))
        mover->known[term->id] = image_by_counts(prover, mover, term);
}

/* It knows the images of the sums that count components. */
static Mover mover_for(const Prover *prover, const Motion *motion) {
    const Model *model = prover->model;
    const Mover mover = mover_new(prover->scope, model, motion);
    if (component_counts(model->terms)->count == 0)
        return mover;
    bool *is_met = NEW_ARRAY(prover->scope, bool, terms_count(model->terms));
    FOR_EACH (const Fact, fact, prover->facts)
        move_counts_in(prover, &mover, fact->term, is_met);
    move_counts_in(prover, &mover, model->objective.term, is_met);
    move_counts_in(prover, &mover, prover->by, is_met);
    return mover;
}

/* An image is spelt in one way, and a fact that stays where it is should be spelt so too. */
static void put_in_normal_form(Prover *prover) {
    prover->stay.images = new_forest(prover->scope, prover->model->site_count);
    prover->speller = mover_new(prover->scope, prover->model, &prover->stay);
    const Mover mover = mover_for(prover, &prover->stay);
    FOR_EACH (Fact, fact, prover->facts) {
        const Term *same = term_image(&mover, fact->term);
        fact->term = same ? same : fact->term;
    }
}

Prover *prover_new(Scope *scope, const Model *model, const Term *by, int decisions) {
    Prover *prover = NEW(scope, Prover);
    *prover = (Prover){scope, model, by, .decisions = decisions};
    for (int site = 0; site < model->site_count; site++)
        if (site_given(model, site) >= 0)
            PUSH(scope, prover->facts,
                 (Fact){term_holds(model->terms, site, site_given(model, site)), NULL, site});
    FOR_EACH (const Constraint, constraint, model->constraints)
        PUSH(scope, prover->facts, (Fact){constraint->test, constraint->rule, NO_SITE});
    put_in_normal_form(prover);
    prover->term_count = terms_count(model->terms);
    prover->is_fact = NEW_ARRAY(scope, bool, prover->term_count);
    FOR_EACH (const Fact, fact, prover->facts)
        prover->is_fact[fact->term->id] = true;
    return prover;
}

/* Whether a grid that keeps the rules can break the condition, which may be null. */
static SatResult seek_breach(Prover *prover, const Term *condition) {
    if (condition && condition->id < prover->term_count && prover->is_fact[condition->id])
        return SAT_UNSATISFIABLE;
    if (!condition || has_no_literal(condition))
        return SAT_UNKNOWN;
    if (!prover->solver)
        prover->solver = incremental_new(
            encode(prover->scope, prover->model, &(EncodeOptions){.ignores_objective = true}));
    const int breach = -encode_condition(prover->solver->encoding, condition);
    return incremental_solve(prover->solver, &breach, 1, prover->decisions);
}

static SatResult seek_change(Prover *prover, const Mover *mover, const Term *number) {
    const Term *image = number ? term_image(mover, number) : NULL;
    if (image == number)
        return SAT_UNSATISFIABLE;
    return seek_breach(
        prover, image ? term_compare(prover->model->terms, image, RELATION_EQUAL, number) : NULL);
}

static const char *describe(Scope *scope, SatResult result, const char *subject) {
    return format_string(scope, "%s keep %s",
                         result == SAT_SATISFIABLE ? "does not" : "could not be shown to", subject);
}

const char *find_breach(Prover *prover, const Motion *motion) {
    Scope *scope = prover->scope;
    const Model *model = prover->model;
    const Mover mover = mover_for(prover, motion);
    FOR_EACH (const Fact, fact, prover->facts) {
        const SatResult result = seek_breach(prover, term_image(&mover, fact->term));
        if (result != SAT_UNSATISFIABLE)
            return describe(scope, result,
                            fact->rule
                                ? format_string(scope, "`%s`", fact->rule->text)
                                : format_string(scope, "the given at %s",
                                                site_name(scope, &model->geometry, fact->site)));
    }
    SatResult result = seek_change(prover, &mover, model->objective.term);
    if (result != SAT_UNSATISFIABLE)
        return describe(scope, result, format_string(scope, "`%s`", model->objective.rule->text));
    result = seek_change(prover, &mover, prover->by);
    return result == SAT_UNSATISFIABLE ? NULL : describe(scope, result, "the value of --by");
}

int *turned_sites(Scope *scope, const Model *model, int number) {
    const Isometry turn = {number & 1, number & 2, number & 4};
    const Geometry *geometry = &model->geometry;
    if (turn.swaps_sides &&
        (model->height != model->width || geometry->wraps_rows != geometry->wraps_columns))
        return NULL;
    int *images = NEW_ARRAY(scope, int, model->site_count);
    for (int site = 0; site < model->site_count; site++) {
        const int image = images[site] = turned_site(geometry, turn, site);
        if (image == NO_SITE ||
            (site_given(model, site) == HOLE) != (site_given(model, image) == HOLE))
            return NULL;
    }
    return images;
}

unsigned generated_turns(unsigned turns) {
    for (unsigned before = 0; turns != before;) {
        before = turns;
        for (int first = 0; first < TURNS; first++)
            for (int second = 0; second < TURNS; second++) {
                const int carried =
                    second & 1 ? (first & 1) | (first & 2) << 1 | (first & 4) >> 1 : first;
                turns |= (before >> first & before >> second & 1) << (carried ^ second);
            }
    }
    return turns;
}

SiteMaps proved_turns(Scope *scope, const Model *model, const Term *by) {
    Prover *prover = prover_new(scope_open(scope), model, by, QUICK_DECISIONS);
    const int *images[TURNS];
    unsigned group = 1;
    for (int turn = TURNS - 1; turn > 0; turn--) {
        images[turn] = turned_sites(scope, model, turn);
        const Motion motion = {.swaps_sides = turn & 1, .images = images[turn]};
        if (images[turn] && !(group >> turn & 1) && !find_breach(prover, &motion))
            group = generated_turns(group | 1U << turn);
    }
    scope_close(prover->scope);
    SiteMaps motions = {0};
    for (int turn = 1; turn < TURNS; turn++)
        if (group >> turn & 1)
            PUSH(scope, motions, images[turn]);
    return motions;
}

/* The first of a class, in the order of a dictionary, comes after none of its images. */
const Model *break_turns(Scope *scope, const Model *model) {
    static const Rule rule = {.text = "the order of turned grids", .file = ""};
    const SiteMaps motions = proved_turns(scope, model, NULL);
    Terms *terms = model->terms;
    TermList tests = {0};
    FOR_EACH (const int *const, images, motions) {
        const Term *differs = term_constant(terms, 0);
        int compared = 0;
        for (int site = first_site(&model->geometry);
             site < model->site_count && compared < MOST_COMPARED; site++) {
            const int image = (*images)[site];
            if (site_given(model, site) == HOLE || (image <= site && (*images)[image] == site))
                continue;
            const Term *own = term_value(terms, site), *other = term_value(terms, image);
            const Term *test = term_or(
                terms, (const Term *[]){differs, term_compare(terms, own, RELATION_AT_MOST, other)},
                2);
            PUSH(scope, tests, test);
            differs = term_or(
                terms, (const Term *[]){differs, term_compare(terms, own, RELATION_UNEQUAL, other)},
                2);
            compared++;
        }
    }
    return tests.count > 0 ? model_with_tests(scope, model, &rule, tests.items, tests.count)
                           : model;
}
