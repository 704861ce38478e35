/* What a site holds: as a condition on one symbol, or as a number. */
#include "formula/operators/site.h"

#include "formula/lowering.h"
#include "formula/operators/operators.h"

static Range evaluate_holds(Evaluation *evaluation, const Term *term) {
    const int site = (int)term->constants[0], content = evaluate_site(evaluation, site);
    if (content != UNDECIDED)
        return (Range){content == term->constants[1], content == term->constants[1]};
    return (Range){site_symbol_count(&evaluation->model->geometry, site) == 1, 1};
}

static int lower_holds(Lowering *lowering, const Term *term) {
    return site_literal(lowering->formula, (int)term->constants[0], (int)term->constants[1]);
}

/* Of two symbols it names the second, so that the image of a fact is spelt like a fact. */
static const Term *image_of_holds(const Mover *mover, const Term *term, const Term **operands) {
    (void)operands;
    const Model *model = terms_model(mover->terms);
    const int site = mover->motion->images[term->constants[0]], held = (int)term->constants[1];
    if (site >= model->cell_count)
        return term_holds(mover->terms, site, held);
    const int symbol = renamed(mover->motion, held);
    return symbol == 0 && model->symbols.count == 2
               ? term_not(mover->terms, term_holds(mover->terms, site, 1))
               : term_holds(mover->terms, site, symbol);
}

static const Operator holds = {.name = "holds",
                               .image = image_of_holds,
                               .ignores_layout = true,
                               .site_constants = 1,
                               .evaluate = evaluate_holds,
                               .lower_condition = lower_holds,
                               .is_plain = true};

const Term *term_holds(Terms *terms, int site, int symbol) {
    return term_make(
        terms,
        (Term){.op = &holds, .constant_count = 2, .constants = (const long long[]){site, symbol}});
}

static int first_value(const Symbols *symbols) {
    return symbols->names ? 0 : symbols->first_number;
}

static const Symbols *symbols_read(const Model *model, const Term *term) {
    return site_layer(&model->geometry, (int)term->constants[0])->symbols;
}

static Range evaluate_value(Evaluation *evaluation, const Term *term) {
    const Symbols *symbols = symbols_read(evaluation->model, term);
    const int symbol = evaluate_site(evaluation, (int)term->constants[0]);
    const long long first = first_value(symbols);
    return symbol >= 0 ? (Range){first + symbol, first + symbol}
                       : (Range){first, first + symbols->count - 1};
}

static void lower_value(Lowering *lowering, const Term *term, Linear *result) {
    result->constant += first_value(symbols_read(lowering->model, term));
    linear_add(lowering, result, 1, cell_number(lowering, (int)term->constants[0]));
}

static const Term *image_of_value(const Mover *mover, const Term *term, const Term **operands) {
    Terms *terms = mover->terms;
    const Term *moved = image_in_place(mover, term, operands);
    const int site = (int)moved->constants[0], other = mover->motion->first_symbol_for;
    if (other == 0 || site >= terms_model(terms)->cell_count)
        return moved;
    const Range all = term->range;
    if (all.most == all.least + 1)
        return term_sum(terms, (const Term *[]){moved, term_constant(terms, all.least + all.most)},
                        (const long long[]){-1, 1}, 2);
    return term_if(
        terms, term_holds(terms, site, 0), term_constant(terms, all.least + other),
        term_if(terms, term_holds(terms, site, other), term_constant(terms, all.least), moved));
}

static const Operator value = {.name = "value",
                               .image = image_of_value,
                               .ignores_layout = true,
                               .site_constants = 1,
                               .evaluate = evaluate_value,
                               .lower_number = lower_value,
                               .is_plain = true};

const Term *term_value(Terms *terms, int site) {
    return term_make(terms,
                     (Term){.op = &value, .constant_count = 1, .constants = &(long long){site}});
}

const Term *site_test_for_value(Terms *terms, const Term *number, long long wanted) {
    if (number->op != &value)
        return NULL;
    return term_holds(terms, (int)number->constants[0], (int)(wanted - number->range.least));
}

bool is_value(const Term *term) {
    return term->op == &value;
}

bool is_holds(const Term *term) {
    return term->op == &holds;
}
