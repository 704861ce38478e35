/* Compiles primitives into a circuit. */
#ifndef GRIDLAW_COUNT_DIAGRAM_PRIMITIVES_H
#define GRIDLAW_COUNT_DIAGRAM_PRIMITIVES_H

#include "count/diagram/circuit.h"

/* Each adds those of CIRCUIT_KINDS, and leaves the others to the caller. Definitions come first. */
void add_definitions(Circuit *circuit);
void add_requirements(Circuit *circuit);

#endif
