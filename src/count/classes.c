/* Burnside's lemma: the number of classes is the mean, over the group, of the number of solutions
 * that a motion leaves as they are. Those are the solutions of the model with each site tied to its
 * image, so the usual engines count them. */
#include "count/best.h"

#include "formula/operators/operators.h"
#include "model/extension.h"
#include "model/image.h"
#include "solve/incremental.h"

typedef VECTOR(Motion) Motions;

typedef struct {
    const char *name;
    Isometry turn;
    bool is_repeat; /* a quarter turn makes it conjugate to the one before, or its inverse */
} Shape;

static const Shape shapes[] = {
    {"a quarter turn", {true, false, true}, false},
    {"a quarter turn back", {true, true, false}, true},
    {"a half turn", {false, true, true}, false},
    {"swapping left and right", {false, false, true}, false},
    {"swapping top and bottom", {false, true, false}, true},
    {"mirroring in the main diagonal", {true, false, false}, false},
    {"mirroring in the other diagonal", {true, true, true}, true},
};

static bool is_mirror(const Shape *shape) {
    return shape->turn.swaps_sides ^ shape->turn.reverses_rows ^ shape->turn.reverses_columns;
}

/* Null if it does not keep the grid's shape. */
static const int *images_under(Scope *scope, const Model *model, const Shape *shape) {
    const Geometry *geometry = &model->geometry;
    if (shape->turn.swaps_sides &&
        (model->height != model->width || geometry->wraps_rows != geometry->wraps_columns))
        return NULL;
    int *images = NEW_ARRAY(scope, int, model->site_count);
    for (int site = 0; site < model->site_count; site++) {
        const int image = images[site] = turned_site(geometry, shape->turn, site);
        if (image == NO_SITE ||
            (site_given(model, site) == HOLE) != (site_given(model, image) == HOLE))
            return NULL;
    }
    return images;
}

/* Those that keep the grid's size, wrapping and holes, but for staying put: one of each conjugacy
 * class. Together they generate their group. */
static Motions list_motions(Scope *scope, const Model *model, bool with_mirrors) {
    const bool turns_by_quarters = images_under(scope, model, &shapes[0]);
    Motions motions = {0};
    for (const Shape *shape = shapes; shape < shapes + COUNT_OF(shapes); shape++) {
        const int *images =
            with_mirrors || !is_mirror(shape) ? images_under(scope, model, shape) : NULL;
        if (images && shape->is_repeat && turns_by_quarters && motions.count > 0)
            motions.items[motions.count - 1].conjugates++;
        else if (images)
            PUSH(scope, motions, (Motion){shape->name, shape->turn.swaps_sides, images, 1});
    }
    return motions;
}

/* The proof that a motion takes solutions to solutions. The model is a list of facts: its givens
 * and tests. If they imply the image of each, then moving a solution back gives a solution; and as
 * a motion is one to one on finitely many grids, it permutes the solutions. An image is implied if
 * it is itself a fact, or if SAT refutes its negation.
 */
enum { MOST_DECISIONS = 300000 };

typedef struct {
    const Term *term;
    const Rule *rule; /* null for a given */
    int site;         /* of a given */
} Fact;

typedef struct {
    Scope *scope;
    const Model *model;
    const char *group; /* for messages */
    VECTOR(Fact) facts;
    bool *is_fact; /* by term, below `term_count` */
    int term_count;
    IncrementalSolver *solver; /* null until it is needed */
} Prover;

/* An image is spelt in one way, and a fact that stays where it is should be spelt so too. */
static void put_in_normal_form(Prover *prover) {
    int *sites = NEW_ARRAY(prover->scope, int, prover->model->site_count);
    for (int site = 0; site < prover->model->site_count; site++)
        sites[site] = site;
    const Mover mover = mover_new(prover->scope, prover->model, &(Motion){.images = sites});
    FOR_EACH (Fact, fact, prover->facts) {
        const Term *same = term_image(&mover, fact->term);
        fact->term = same ? same : fact->term;
    }
}

static Prover prover_new(Scope *scope, const Model *model, const char *group) {
    Prover prover = {.scope = scope, .model = model, .group = group};
    for (int site = 0; site < model->site_count; site++)
        if (site_given(model, site) >= 0)
            PUSH(scope, prover.facts,
                 (Fact){term_holds(model->terms, site, site_given(model, site)), NULL, site});
    FOR_EACH (const Constraint, constraint, model->constraints)
        PUSH(scope, prover.facts, (Fact){constraint->test, constraint->rule, NO_SITE});
    put_in_normal_form(&prover);
    prover.term_count = terms_count(model->terms);
    prover.is_fact = NEW_ARRAY(scope, bool, prover.term_count);
    FOR_EACH (const Fact, fact, prover.facts)
        prover.is_fact[fact->term->id] = true;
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
    return incremental_solve(prover->solver, &breach, 1, MOST_DECISIONS);
}

static SatResult seek_change(Prover *prover, const Mover *mover, const Term *number) {
    const Term *image = number ? term_image(mover, number) : NULL;
    if (image == number)
        return SAT_UNSATISFIABLE;
    return seek_breach(
        prover, image ? term_compare(prover->model->terms, image, RELATION_EQUAL, number) : NULL);
}

/* Bad input, unless the result is a refutation. */
static void require_kept(const Prover *prover, const Motion *motion, SatResult result,
                         const char *subject) {
    if (result != SAT_UNSATISFIABLE)
        fail_at(prover->scope, prover->model->puzzle->position,
                "cannot count up to %s: %s %s keep %s", prover->group, motion->name,
                result == SAT_SATISFIABLE ? "does not" : "could not be shown to", subject);
}

/* The motion must keep the solutions, their objective and the number `by`, which may be null. */
static void require_invariance(Prover *prover, const Motion *motion, const Term *by) {
    Scope *scope = prover->scope;
    const Model *model = prover->model;
    const Mover mover = mover_new(scope, model, motion);
    FOR_EACH (const Fact, fact, prover->facts) {
        const SatResult result = seek_breach(prover, term_image(&mover, fact->term));
        if (result != SAT_UNSATISFIABLE)
            require_kept(prover, motion, result,
                         fact->rule
                             ? format_string(scope, "`%s`", fact->rule->text)
                             : format_string(scope, "the given at %s",
                                             site_name(scope, &model->geometry, fact->site)));
    }
    if (model->objective.term)
        require_kept(prover, motion, seek_change(prover, &mover, model->objective.term),
                     format_string(scope, "`%s`", model->objective.rule->text));
    require_kept(prover, motion, seek_change(prover, &mover, by), "the value of --by");
}

/* Round a cycle, implications are enough. */
static const Model *tied_to_images(Scope *scope, const Model *model, const Motion *motion) {
    static const Rule rule = {.text = "--up-to", .file = ""};
    Terms *terms = model->terms;
    TermList ties = {0};
    for (int site = 0; site < model->site_count; site++) {
        const int symbols = site_symbol_count(&model->geometry, site);
        for (int symbol = symbols == 2; symbol < symbols && motion->images[site] != site;
             symbol++) {
            const Term *either[] = {term_not(terms, term_holds(terms, site, symbol)),
                                    term_holds(terms, motion->images[site], symbol)};
            const Term *tie = term_or(terms, either, 2);
            PUSH(scope, ties, tie);
        }
    }
    return model_with_tests(scope, model, &rule, ties.items, ties.count);
}

/* The symmetry engine cannot take the ties, even if it was asked for. */
static void add_fixed(Scope *scope, const Model *model, CountOptions options, const Motion *motion,
                      Count *sum) {
    Scope *own = scope_open(scope);
    options.question.images = motion->images;
    options.engine = options.engine == &symmetry_engine ? NULL : options.engine;
    const Count fixed = count_solutions(own, tied_to_images(own, model, motion), &options);
    for (int i = 0; i < motion->conjugates; i++) {
        mpz_add(sum->number, sum->number, fixed.number);
        add_frequencies(scope, &sum->frequencies, &fixed.frequencies);
    }
    scope_close(own);
}

static void divide(Scope *scope, mpz_ptr sum, unsigned long order) {
    if (mpz_fdiv_q_ui(sum, sum, order) != 0)
        fail(scope, STATUS_INTERNAL, "the fixed solutions do not add up to whole classes");
}

Count count_classes(Scope *scope, const Model *model, const CountOptions *options,
                    bool with_mirrors) {
    const Motions motions = list_motions(scope, model, with_mirrors);
    Prover prover = prover_new(scope_open(scope), model, with_mirrors ? "symmetry" : "rotation");
    FOR_EACH (const Motion, motion, motions)
        require_invariance(&prover, motion, options->question.by);
    scope_close(prover.scope);
    CountOptions whole = *options;
    whole.limit = NULL;
    if (has_open_objective(model))
        model = find_best(scope, model, &whole, WANT_VALUE).settled;
    unsigned long order = 1;
    FOR_EACH (const Motion, motion, motions)
        order += (unsigned long)motion->conjugates;
    /* No class has more solutions than the group has motions. */
    CountOptions first = whole;
    if (options->limit) {
        mpz_ptr enough = big_new(scope);
        mpz_mul_ui(enough, options->limit, order);
        first.limit = enough;
    }
    const Count all = count_solutions(scope, model, &first);
    Count sum = all;
    sum.frequencies = (Frequencies){0};
    add_frequencies(scope, &sum.frequencies, &all.frequencies);
    for (int i = 0; i < motions.count && !all.at_limit && mpz_sgn(sum.number) > 0; i++)
        add_fixed(scope, model, whole, &motions.items[i], &sum);
    divide(scope, sum.number, order);
    FOR_EACH (const Frequency, frequency, sum.frequencies.list)
        divide(scope, frequency->count, order);
    clamp_to_limit(&sum, options->limit);
    return sum;
}
