/* The model is a list of facts: its givens and tests. If they imply the image of each,
 * then moving a solution back gives a solution; and as a motion is one to one on finitely many
 * grids, it permutes the solutions. An image is implied if it is itself a fact, or if SAT refutes
 * its negation.
 */
#include "count/classes/invariance.h"

#include "formula/operators/operators.h"
#include "solve/incremental.h"

enum { MOST_DECISIONS = 300000 };

typedef struct {
    const Term *term;
    const Rule *rule; /* null for a given */
    int site;         /* of a given */
} Fact;

typedef struct {
    Scope *scope;
    const Model *model;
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

static Prover prover_new(Scope *scope, const Model *model) {
    Prover prover = {.scope = scope, .model = model};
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
    const int breach = -encode_condition(incremental_encoding(prover->solver), condition);
    return incremental_solve(prover->solver, &breach, 1, MOST_DECISIONS);
}

static SatResult seek_change(Prover *prover, const Mover *mover, const Term *number) {
    const Term *image = number ? term_image(mover, number) : NULL;
    if (image == number)
        return SAT_UNSATISFIABLE;
    return seek_breach(
        prover, image ? term_compare(prover->model->terms, image, RELATION_EQUAL, number) : NULL);
}

static const char *obstacle(Scope *scope, const Motion *motion, SatResult result,
                            const char *subject) {
    return format_string(scope,
                         result == SAT_SATISFIABLE ? "%s does not keep %s"
                                                   : "%s could not be shown to keep %s",
                         motion->name, subject);
}

static const char *find_obstacle(Scope *outer, Prover *prover, const Motion *motion,
                                 const Term *by) {
    const Model *model = prover->model;
    const Mover mover = mover_new(prover->scope, model, motion);
    FOR_EACH (const Fact, fact, prover->facts) {
        const SatResult result = seek_breach(prover, term_image(&mover, fact->term));
        if (result != SAT_UNSATISFIABLE)
            return obstacle(outer, motion, result,
                            fact->rule
                                ? format_string(outer, "`%s`", fact->rule->text)
                                : format_string(outer, "the given at %s",
                                                site_name(outer, &model->geometry, fact->site)));
    }
    SatResult result = seek_change(prover, &mover, model->objective.term);
    if (result != SAT_UNSATISFIABLE)
        return obstacle(outer, motion, result,
                        format_string(outer, "`%s`", model->objective.rule->text));
    result = seek_change(prover, &mover, by);
    return result == SAT_UNSATISFIABLE ? NULL
                                       : obstacle(outer, motion, result, "the value of --by");
}

const char *find_asymmetry(Scope *scope, const Model *model, const Motions *motions,
                           const Term *by) {
    Scope *own = scope_open(scope);
    Prover prover = prover_new(own, model);
    const char *found = NULL;
    for (int i = 0; i < motions->count && !found; i++)
        found = find_obstacle(scope, &prover, &motions->items[i], by);
    scope_close(own);
    return found;
}
