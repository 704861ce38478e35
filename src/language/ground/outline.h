/* All of a model but its constraints. */
#ifndef GRIDLAW_LANGUAGE_GROUND_OUTLINE_H
#define GRIDLAW_LANGUAGE_GROUND_OUTLINE_H

#include "language/ground/values.h"

Model *outline(Values *values);

#endif
