/* What a booklet tells its reader about a puzzle. */
#ifndef GRIDLAW_FORMATS_WRITE_BOOKLET_BLURB_H
#define GRIDLAW_FORMATS_WRITE_BOOKLET_BLURB_H

#include "language/rules.h"
#include "model/answer.h"

/* The first sentence of the rules' opening comment, or else their statements. `with_values` puts
 * the model's parameters in place of their names. The rules may be null. */
const char *rule_line(Scope *scope, const Rules *rules, const Model *model, bool with_values);

/* "2 stars · hard": the star count and the grade, if there is either; or null. */
const char *facts_of(Scope *scope, const Answer *answer);

#endif
