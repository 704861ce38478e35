#include "reason/deduce/grade.h"

#include "reason/deduce/deduce.h"

/* Singles lead to the same trail in any order, so this takes the same harder steps as a path does.
 * What a clue is found to leave depends on when it is looked at, so there it takes every step. */
static void skip_singles(Deducer *deducer) {
    if (!deducer->theory->has_clues)
        deducer_take_singles(deducer);
}

/* It need not find a hard step to know that one is needed. */
Grade grade_puzzle(Scope *scope, const Model *model, const int *solution) {
    Scope *scratch = scope_open(scope);
    Deducer *deducer = deducer_new(scratch, theory_new(scratch, model), NULL, solution);
    Grade grade = GRADE_EASY;
    skip_singles(deducer);
    while (grade != GRADE_HARD && has_forced_site(deducer)) {
        if (!deduce(deducer, GRADE_MEDIUM)) {
            grade = GRADE_HARD;
        } else {
            grade = deducer->found.grade > grade ? deducer->found.grade : grade;
            deducer_accept(deducer);
            skip_singles(deducer);
        }
    }
    scope_close(scratch);
    return grade;
}
