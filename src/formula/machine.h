/* A function of some numbers that reads them one by one, made into a minimal layered automaton. */
#ifndef GRIDLAW_FORMULA_MACHINE_H
#define GRIDLAW_FORMULA_MACHINE_H

#include "formula/lowering.h"

/* It stays there, and its outcome is 0. */
#define DEAD_STATE LLONG_MIN

typedef struct {
    const Number *const *inputs;
    int input_count;
    long long start;
    long long (*step)(const void *data, int place, long long state, long long value);
    long long (*outcome)(const void *data, long long state); /* null for the state itself */
    const void *data;
} Machine;

/* Keeps only the inputs whose outcome is 1, of a machine whose others are 0. Null if none is. */
const Automaton *accepting_automaton(Scope *scope, const Model *model, const Machine *machine);

void require_accepted(Lowering *lowering, int guard, const Machine *machine);
int define_accepted(Lowering *lowering, const Machine *machine);
const Number *machine_result(Lowering *lowering, const Machine *machine);

typedef struct {
    long long (*apply)(const void *data, long long sum); /* null for the sum itself */
    const void *data;
    long long period; /* after which it repeats, or 0 */
} SumFunction;

const Number *function_of_sum(Lowering *lowering, const Linear *sum, SumFunction function);

#endif
