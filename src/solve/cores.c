/* The OLL algorithm, of Andres, Kaufmann, Matheis and Schaub. The score is always the ceiling less
 * the weights of the wishes that fail. A core is a set of wishes of which some must fail. Their
 * least weight comes off each of them and off the ceiling, and new wishes with that weight say that
 * no second of them fails, no third, and so on. That keeps every grid's score. The new wishes wait
 * until the old ones hold no more cores, which keeps cores small. */
#include "solve/optimum.h"

#include "formula/operators/operators.h"
#include "solve/encode/unary.h"
#include "solve/incremental.h"

#include <string.h>

enum { MOST_WISHES = 20000, MOST_SHRUNK = 500, SHRINK_DECISIONS = 1000 };

/* Further failures in one core go uncharged, so the ceiling stays true but may not be reached. */
enum { MOST_CHARGED = 32 };

typedef struct {
    int literal;
    long long weight;
} Wish;

struct CoreSearch {
    Scope *scope;
    IncrementalSolver *solver;
    long long ceiling;
    VECTOR(Wish) wishes, later;
    Ints core;
};

static void add_wishes(CoreSearch *search, const Term *number, long long coefficient) {
    Encoding *encoding = search->solver->encoding;
    const Range all = number->range;
    search->ceiling += coefficient * (coefficient > 0 ? all.most : all.least);
    for (long long value = all.least + 1; value <= all.most; value++) {
        const int reaches = encode_condition(
            encoding, term_in_range(encoding->model->terms, number, (Range){value, all.most}));
        PUSH(search->scope, search->wishes,
             coefficient > 0 ? (Wish){reaches, coefficient} : (Wish){-reaches, -coefficient});
    }
}

CoreSearch *core_search_new(Scope *scope, const Model *model, Methods methods) {
    const Term *sum = model->objective.term;
    long long wishes = 0;
    for (int i = 0; is_sum(sum) && i < sum->operand_count && wishes <= MOST_WISHES; i++)
        wishes += sum->operands[i]->range.most - sum->operands[i]->range.least;
    if (!is_sum(sum) || may_overflow(sum) || wishes > MOST_WISHES)
        return NULL;
    const int sign = model->objective.maximizes ? 1 : -1;
    CoreSearch *search = NEW(scope, CoreSearch);
    const EncodeOptions options = {.methods = methods, .ignores_objective = true};
    *search = (CoreSearch){scope, incremental_new(encode(scope, model, &options)),
                           .ceiling = sign * sum->constants[sum->operand_count]};
    for (int i = 0; i < sum->operand_count; i++)
        add_wishes(search, sum->operands[i], sign * sum->constants[i]);
    return search;
}

/* Returns how many are left. */
static int keep_failed(const CoreSearch *search, int *literals, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (incremental_failed(search->solver, literals[i]))
            literals[kept++] = literals[i];
    return kept;
}

/* Tries it without each wish in turn, the latest first. One that is needed goes to the front. */
static void shrink_core(CoreSearch *search) {
    Ints *core = &search->core;
    int *literals = core->items;
    for (int needed = 0; needed < core->count && core->count > 1 && core->count <= MOST_SHRUNK;) {
        const int others = core->count - 1, left_out = literals[others];
        if (incremental_solve(search->solver, literals, others, SHRINK_DECISIONS) ==
            SAT_UNSATISFIABLE) {
            for (int i = needed - 1; i >= 0; i--)
                needed -= !incremental_failed(search->solver, literals[i]);
            core->count = keep_failed(search, literals, others);
        } else {
            memmove(literals + 1, literals, (size_t)others * sizeof *literals);
            literals[0] = left_out;
            needed++;
        }
    }
}

static void relax_core(CoreSearch *search) {
    const Ints core = search->core;
    Cnf *cnf = search->solver->encoding->cnf;
    int *failures = NEW_ARRAY(search->scope, int, core.count), count = 0;
    Unary *terms = NEW_ARRAY(search->scope, Unary, core.count);
    Wish **members = NEW_ARRAY(search->scope, Wish *, core.count);
    long long weight = LLONG_MAX;
    FOR_EACH (Wish, wish, search->wishes)
        if (wish->weight > 0 && count < core.count && has_int(core, wish->literal) &&
            !has_int((Ints){failures, count, count}, -wish->literal)) {
            weight = wish->weight < weight ? wish->weight : weight;
            members[count] = wish;
            failures[count] = -wish->literal;
            terms[count] = unary_of_literal(&failures[count]);
            count++;
        }
    if (count == 0)
        fail(search->scope, STATUS_INTERNAL, "PicoSAT lost the solutions while it sought cores");
    for (int i = 0; i < count; i++)
        members[i]->weight -= weight;
    search->ceiling -= weight;
    const Unary failed =
        unary_sum(cnf, CARDINALITY_TOTALIZER, terms, count, (SumBounds){1, MOST_CHARGED, true});
    for (int more = 2; more <= failed.most; more++)
        PUSH(search->scope, search->later, (Wish){-unary_at_least(failed, more), weight});
}

CoreStep core_search_step(CoreSearch *search, int decisions) {
    Ints *core = &search->core;
    const long long before = solver_decisions(search->solver->picosat);
    core->count = 0;
    FOR_EACH (const Wish, wish, search->wishes)
        if (wish->weight > 0)
            PUSH(search->scope, *core, wish->literal);
    const int asked = core->count;
    const SatResult result = incremental_solve(search->solver, core->items, asked, decisions);
    if (result == SAT_UNSATISFIABLE) {
        core->count = keep_failed(search, core->items, asked);
        shrink_core(search);
        relax_core(search);
    }
    if (result == SAT_SATISFIABLE) {
        FOR_EACH (const Wish, wish, search->later)
            PUSH(search->scope, search->wishes, *wish);
        search->later.count = 0;
    }
    return (CoreStep){search->ceiling, result == SAT_SATISFIABLE ? search->solver->grid : NULL,
                      1 + asked / 8 + solver_decisions(search->solver->picosat) - before};
}
