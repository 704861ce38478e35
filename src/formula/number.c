/* Numbers with a literal for each value, and sums of them. */
#include "formula/lowering.h"

#include <stdlib.h>

static int compare_values(const void *a, const void *b) {
    const long long first = ((const Alternative *)a)->value;
    const long long second = ((const Alternative *)b)->value;
    return (first > second) - (first < second);
}

static const Number *new_number(Lowering *lowering, const Alternative *alternatives, int count) {
    Number *number = NEW(lowering->scope, Number);
    *number = (Number){lowering->formula->number_count++, count,
                       COPY_ARRAY(lowering->scope, alternatives, count)};
    return number;
}

/* Returns how many different values there are. */
static int merge_equal_values(Lowering *lowering, Alternative *alternatives, int count) {
    int *literals = NEW_ARRAY(lowering->scope, int, count), kept = 0;
    for (int first = 0, size = 0; first < count; first += size) {
        const long long value = alternatives[first].value;
        for (size = 0; first + size < count && alternatives[first + size].value == value; size++)
            literals[size] = alternatives[first + size].literal;
        alternatives[kept++] = (Alternative){
            value, size == count ? TRUE_LITERAL : define_or(lowering, literals, size)};
    }
    scope_release(lowering->scope, literals, (size_t)count * sizeof *literals);
    return kept;
}

const Number *number_of(Lowering *lowering, Alternative *alternatives, int count) {
    int kept = 0;
    bool ascends = true;
    for (int i = 0; i < count; i++) {
        if (alternatives[i].literal == TRUE_LITERAL)
            return new_number(lowering, &alternatives[i], 1);
        if (alternatives[i].literal == FALSE_LITERAL)
            continue;
        ascends &= kept == 0 || alternatives[kept - 1].value < alternatives[i].value;
        alternatives[kept++] = alternatives[i];
    }
    if (!ascends) {
        qsort(alternatives, (size_t)kept, sizeof *alternatives, compare_values);
        kept = merge_equal_values(lowering, alternatives, kept);
    }
    if (kept <= 1)
        return new_number(lowering, &(Alternative){kept ? alternatives->value : 0, TRUE_LITERAL},
                          1);
    return new_number(lowering, alternatives, kept);
}

static const Number **slot_of(const Lowering *lowering, NumberList *list, int index) {
    while (list->count <= index)
        PUSH(lowering->scope, *list, NULL);
    if (list->items[index] && list->items[index]->id < lowering->first_own_number)
        list->items[index] = NULL;
    return &list->items[index];
}

const Number *number_of_literal(Lowering *lowering, int literal) {
    Alternative alternatives[] = {{0, -literal}, {1, literal}};
    if (literal < 0 || literal == TRUE_LITERAL)
        return number_of(lowering, alternatives, 2);
    const Number **number = slot_of(lowering, &lowering->variable_numbers, literal);
    if (!*number)
        *number = new_number(lowering, alternatives, 2);
    return *number;
}

const Number *cell_number(Lowering *lowering, int cell) {
    const Number **number = slot_of(lowering, &lowering->cell_numbers, cell);
    if (*number)
        return *number;
    const int count = site_symbol_count(&lowering->model->geometry, cell);
    Alternative *alternatives = NEW_ARRAY(lowering->scope, Alternative, count);
    for (int symbol = 0; symbol < count; symbol++)
        alternatives[symbol] = (Alternative){symbol, site_literal(lowering->formula, cell, symbol)};
    *number = number_of(lowering, alternatives, count);
    scope_release(lowering->scope, alternatives, (size_t)count * sizeof *alternatives);
    return *number;
}

/* A number that one variable decides becomes that variable, so that sums of it can merge. */
void linear_add(Lowering *lowering, Linear *sum, long long coefficient, const Number *number) {
    const Alternative *alternatives = number->alternatives;
    if (number->count == 1) {
        sum->constant += coefficient * alternatives[0].value;
        return;
    }
    if (number->count == 2 && alternatives[0].literal == -alternatives[1].literal) {
        const bool when_true = alternatives[1].literal > 0;
        sum->constant += coefficient * alternatives[!when_true].value;
        coefficient *= alternatives[when_true].value - alternatives[!when_true].value;
        number = number_of_literal(lowering, alternatives[when_true].literal);
    }
    if (coefficient != 0)
        PUSH(lowering->scope, sum->addends, (Addend){coefficient, number});
}

void linear_add_literal(Lowering *lowering, Linear *sum, int literal) {
    sum->constant += literal < 0 ? literal != FALSE_LITERAL : literal == TRUE_LITERAL;
    if (!is_constant(literal))
        linear_add(lowering, sum, literal < 0 ? -1 : 1, number_of_literal(lowering, abs(literal)));
}

void linear_release(Lowering *lowering, const Linear *sum) {
    scope_release(lowering->scope, sum->addends.items,
                  (size_t)sum->addends.capacity * sizeof(Addend));
}
