/* What comparisons know of products. */
#ifndef GRIDLAW_FORMULA_OPERATORS_PRODUCT_H
#define GRIDLAW_FORMULA_OPERATORS_PRODUCT_H

#include "model/term.h"

bool is_product(const Term *term);

/* The same product, but never further from 0 than the cap. */
const Term *capped_product(Terms *terms, const Term *product, long long cap);

#endif
