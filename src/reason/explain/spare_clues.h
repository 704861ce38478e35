/* The clues that a puzzle could do without. Finding them takes the rules, and is the generator's
 * job. */
#ifndef GRIDLAW_REASON_EXPLAIN_SPARE_CLUES_H
#define GRIDLAW_REASON_EXPLAIN_SPARE_CLUES_H

#include "model/puzzle/clues.h"

typedef struct {
    Clues alone;      /* without any one of these, the solution is the same and still unique */
    Clues together;   /* and so it is without all of these */
    bool is_complete; /* false if a fixed amount of work was not enough to judge each alone */
} SpareClues;

#endif
