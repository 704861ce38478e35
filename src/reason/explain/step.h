/* A deduction with its reasons and its words. */
#ifndef GRIDLAW_REASON_EXPLAIN_STEP_H
#define GRIDLAW_REASON_EXPLAIN_STEP_H

#include "reason/deduce/grade.h"
#include "reason/deduce/theory.h"

typedef struct {
    Ints literals; /* none if it is a contradiction */
    Ints premises; /* with the earlier steps, all that it needs; those it reasons with come first */
    Ints earlier;  /* the conclusions of earlier steps that it uses */
    Grade grade;
    const char *text;
    const char *reason; /* the text after the colon, if what comes before is a list; or null */
} Step;

typedef VECTOR(Step) Steps;

/* The last step and those that are wanted, after all that they rest on. `is_wanted` may be null. */
Steps needed_steps(Scope *scope, const Theory *theory, Steps steps,
                   bool (*is_wanted)(const Theory *theory, const Step *step));

/* Each that some step names, once. */
Ints premises_of_steps(Scope *scope, const Theory *theory, Steps steps);

#endif
