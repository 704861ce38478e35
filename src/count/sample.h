/* Solutions at random, each exactly as likely as any other. */
#ifndef GRIDLAW_COUNT_SAMPLE_H
#define GRIDLAW_COUNT_SAMPLE_H

#include "count/count.h"

typedef struct Sampler Sampler;

/* Null if there is no solution. The model has no open objective. */
Sampler *sampler_new(Scope *scope, const Model *model, Methods methods);

/* A checked solution, in `scope`. It depends only on the model and the random numbers. */
const int *draw_sample(Scope *scope, Sampler *sampler, Random *random);

#endif
