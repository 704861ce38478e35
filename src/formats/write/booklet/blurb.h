/* What a booklet tells its reader about a puzzle. */
#ifndef GRIDLAW_FORMATS_WRITE_BOOKLET_BLURB_H
#define GRIDLAW_FORMATS_WRITE_BOOKLET_BLURB_H

#include "language/rules.h"
#include "model/answer.h"

/* All that a player must know: the comments that open the rule files, and that of each rule in use.
 * A rule that no comment speaks for stands as it is written. The rules may be null. */
Words rule_paragraphs(Scope *scope, const Rules *rules, const Model *model);

/* "2 stars · hard": the star count and the grade, if there is either; or null. */
const char *facts_of(Scope *scope, const Answer *answer);

#endif
