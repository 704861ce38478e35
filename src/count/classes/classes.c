/* Burnside's lemma: the number of classes is the mean, over the group, of the number of solutions
 * that a motion leaves as they are. Those are the solutions of the model with each site tied to its
 * image, so the usual engines count them. */
#include "count/best.h"

#include "count/classes/invariance.h"
#include "formula/operators/operators.h"
#include "model/extension.h"
#include "model/image.h"

enum { MOST_DECISIONS = 300000 };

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

/* Those that keep the grid's size, wrapping and holes, but for staying put: one of each conjugacy
 * class. Together they generate their group. */
static Motions list_motions(Scope *scope, const Model *model, bool with_mirrors) {
    const bool turns_by_quarters = turned_sites(scope, model, shapes[0].turn);
    Motions motions = {0};
    for (const Shape *shape = shapes; shape < shapes + COUNT_OF(shapes); shape++) {
        const int *images =
            with_mirrors || !is_mirror(shape) ? turned_sites(scope, model, shape->turn) : NULL;
        if (images && shape->is_repeat && turns_by_quarters && motions.count > 0)
            motions.items[motions.count - 1].conjugates++;
        else if (images)
            PUSH(scope, motions, (Motion){shape->name, shape->turn.swaps_sides, images, 1});
    }
    return motions;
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
    Scope *proof = scope_open(scope);
    Prover *prover = prover_new(proof, model, options->question.by, MOST_DECISIONS);
    FOR_EACH (const Motion, motion, motions) {
        const char *breach = find_breach(prover, motion);
        if (breach)
            fail_at(scope, model->puzzle->position, "cannot count up to %s: %s %s",
                    with_mirrors ? "symmetry" : "rotation", motion->name, breach);
    }
    scope_close(proof);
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
