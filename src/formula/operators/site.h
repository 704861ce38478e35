/* What comparisons know of sites. */
#ifndef GRIDLAW_FORMULA_OPERATORS_SITE_H
#define GRIDLAW_FORMULA_OPERATORS_SITE_H

#include "model/term.h"

/* If the number is a cell's value, the condition that the cell has this one; otherwise null. */
const Term *site_test_for_value(Terms *terms, const Term *number, long long wanted);

/* Its constants are then the site and the symbol. */
bool is_holds(const Term *term);

/* Its one constant is then the site. */
bool is_value(const Term *term);

#endif
