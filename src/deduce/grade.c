#include "deduce/grade.h"

#include "deduce/deduce.h"

/* Singles lead to the same trail in any order, so this takes the same harder steps as a path does.
 * It need not find a hard step to know that one is needed. */
Grade grade_puzzle(Scope *scope, const Model *model, const int *solution) {
    Scope *scratch = scope_open(scope);
    Deducer *deducer = deducer_new(scratch, theory_new(scratch, model), NULL, solution);
    Grade grade = GRADE_EASY;
    deducer_take_singles(deducer);
    while (grade != GRADE_HARD && has_forced_cell(deducer)) {
        if (!deduce(deducer, GRADE_MEDIUM)) {
            grade = GRADE_HARD;
        } else {
            grade = deducer->found.grade > grade ? deducer->found.grade : grade;
            deducer_accept(deducer);
            deducer_take_singles(deducer);
        }
    }
    scope_close(scratch);
    return grade;
}
