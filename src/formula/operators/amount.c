/* So many of some cells hold a symbol. Before presolve it becomes tallies as it stands, and only
 * under a guard does it need literals. */
#include "formula/counts.h"
#include "formula/operators/operators.h"

Amount amount_of(const Term *term) {
    const long long *constants = term->constants;
    return (Amount){term->sites,       term->site_count,  (int)constants[0], (int)constants[1],
                    (int)constants[2], (int)constants[3], (int)constants[4]};
}

/* How many of an amount's cells hold each symbol that it counts, and how many are undecided. */
typedef struct {
    int first_symbol, symbol_count;
    int *held;
    int open;
} Census;

/* `room` serves for a single symbol. */
static Census take_census(const Evaluation *evaluation, const Amount *amount, int *room) {
    Census census = {amount->symbol, 1, room, 0};
    if (amount->symbol == SAME_SYMBOL)
        census.first_symbol = evaluation->grid[amount->centre];
    if (amount->symbol == EACH_SYMBOL) {
        const int count = evaluation->model->symbols.count;
        census = (Census){0, count, NEW_ARRAY(evaluation->scope, int, count), 0};
    }
    for (int i = 0; i < amount->size; i++) {
        const int symbol = evaluation->grid[amount->cells[i]], index = symbol - census.first_symbol;
        if (index >= 0 && index < census.symbol_count)
            census.held[index]++;
        census.open += symbol == UNDECIDED;
    }
    return census;
}

static bool may_fit(const Amount *amount, int held, int open) {
    return held <= amount->most && held + open >= amount->least;
}

static Range evaluate(Evaluation *evaluation, const Term *term) {
    if (!evaluation->grid)
        return (Range){0, 1};
    const Amount amount = amount_of(term);
    const int centre = amount.centre == NO_SITE ? 0 : evaluation->grid[amount.centre];
    if (centre == UNDECIDED || (amount.when != ANY_SYMBOL && centre != amount.when))
        return (Range){centre != UNDECIDED, 1};
    const Census census = take_census(evaluation, &amount, &(int){0});
    Range holds = {1, 1};
    for (const int *held = census.held; held < census.held + census.symbol_count; held++) {
        holds.least &= *held >= amount.least && *held + census.open <= amount.most;
        holds.most &= may_fit(&amount, *held, census.open);
    }
    if (amount.symbol == EACH_SYMBOL)
        scope_release(evaluation->scope, census.held, (size_t)census.symbol_count * sizeof(int));
    return holds;
}

static const char *describe_bounds(Scope *scope, const Amount *amount) {
    if (amount->most == 0)
        return "may have none";
    if (amount->least == amount->most)
        return format_string(scope, "needs exactly %d", amount->least);
    if (amount->least > 0)
        return format_string(scope, "needs at least %d", amount->least);
    return format_string(scope, "may have at most %d", amount->most);
}

static void find_faults(Evaluation *evaluation, const Term *term, int limit, Faults *faults) {
    Scope *scope = evaluation->scope;
    const Amount amount = amount_of(term);
    const Census census = take_census(evaluation, &amount, &(int){0});
    for (int index = 0; index < census.symbol_count && faults->count < limit; index++) {
        const int held = census.held[index], symbol = census.first_symbol + index;
        if (may_fit(&amount, held, census.open))
            continue;
        Fault fault = {.text =
                           format_string(scope, "has %d of %s, but %s", held,
                                         symbol_name(scope, &evaluation->model->symbols, symbol),
                                         describe_bounds(scope, &amount))};
        for (int i = 0; i < amount.size; i++)
            if (held < amount.least || evaluation->grid[amount.cells[i]] == symbol)
                PUSH(scope, fault.sites, amount.cells[i]);
        PUSH(scope, *faults, fault);
    }
}

/* Whether it counts the symbol; and if so, the literal that says when. */
static bool counts_symbol(const Formula *formula, const Amount *amount, int symbol, int *applies) {
    const bool is_same = amount->symbol == SAME_SYMBOL;
    const int when = is_same && amount->when == ANY_SYMBOL ? symbol : amount->when;
    *applies = when == ANY_SYMBOL ? TRUE_LITERAL : site_literal(formula, amount->centre, when);
    return amount->symbol == EACH_SYMBOL || symbol == (is_same ? when : amount->symbol);
}

static Linear count_symbol(Lowering *lowering, const Amount *amount, int symbol) {
    Linear sum = {0};
    RESERVE(lowering->scope, sum.addends, amount->size);
    for (int i = 0; i < amount->size; i++)
        linear_add_literal(lowering, &sum,
                           site_literal(lowering->formula, amount->cells[i], symbol));
    return sum;
}

static int lower(Lowering *lowering, const Term *term) {
    const Amount amount = amount_of(term);
    Ints met = {0};
    for (int symbol = 0, applies; symbol < lowering->model->symbols.count; symbol++)
        if (counts_symbol(lowering->formula, &amount, symbol, &applies)) {
            const Linear sum = count_symbol(lowering, &amount, symbol);
            const int fits = define_within(lowering, &sum, (Range){amount.least, amount.most});
            PUSH(lowering->scope, met, define_or(lowering, LITERALS(-applies, fits)));
        }
    return define_and(lowering, met.items, met.count);
}

static void require(Lowering *lowering, const Term *term, int guard) {
    const Amount amount = amount_of(term);
    if (lowering->is_early) {
        if (guard == TRUE_LITERAL)
            take_amount(lowering, &amount);
        else
            lowering_defer(lowering, term, false, guard);
        return;
    }
    for (int symbol = 0, applies; symbol < lowering->model->symbols.count; symbol++)
        if (counts_symbol(lowering->formula, &amount, symbol, &applies)) {
            const Linear sum = count_symbol(lowering, &amount, symbol);
            require_within(lowering, define_and(lowering, LITERALS(guard, applies)), &sum,
                           (Range){amount.least, amount.most});
            linear_release(lowering, &sum);
        }
}

/* Of two symbols it counts the second, so that the image of a fact is spelt like a fact. */
static const Term *image(const Mover *mover, const Term *term, const Term **operands) {
    const Amount amount = amount_of(term);
    const int symbol = renamed(mover->motion, amount.symbol), size = amount.size;
    const bool turns =
        symbol == 0 && amount.least <= size && terms_model(mover->terms)->symbols.count == 2;
    const int most = min_int(amount.most, size);
    Term shape = *term;
    shape.constants = (const long long[]){amount.centre, renamed(mover->motion, amount.when),
                                          turns ? 1 : symbol, turns ? size - most : amount.least,
                                          turns ? size - max_int(amount.least, 0) : most};
    return image_in_place(mover, &shape, operands);
}

static const Operator amount_operator = {.name = "amount",
                                         .site_constants = 1,
                                         .evaluate = evaluate,
                                         .find_faults = find_faults,
                                         .image = image,
                                         .ignores_layout = true,
                                         .lower_condition = lower,
                                         .require = require,
                                         .may_be_count = true};

const Term *term_amount(Terms *terms, const Amount *amount) {
    const bool reads_centre = amount->when != ANY_SYMBOL || amount->symbol == SAME_SYMBOL;
    const long long constants[] = {reads_centre ? amount->centre : NO_SITE, amount->when,
                                   amount->symbol, amount->least, amount->most};
    return term_make_unshared(terms, (Term){.op = &amount_operator,
                                            .constant_count = COUNT_OF(constants),
                                            .constants = constants,
                                            .sites = amount->cells,
                                            .site_count = amount->size});
}

bool is_amount(const Term *term) {
    return term->op == &amount_operator;
}
