/* All of a model but its constraints. */
#ifndef GRIDLAW_GROUND_OUTLINE_H
#define GRIDLAW_GROUND_OUTLINE_H

#include "ground/values.h"

Model *outline(Values *values);

#endif
