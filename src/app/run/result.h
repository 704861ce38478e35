/* A result as the caller's handler gets it. */
#ifndef GRIDLAW_APP_RUN_RESULT_H
#define GRIDLAW_APP_RUN_RESULT_H

#include "gridlaw.h"
#include "model/answer.h"

/* A copy that needs neither the answer nor its model. The last two may be null. */
const gridlaw_result *result_new(Scope *scope, const Settings *settings, const Answer *answer,
                                 const char *number);

#endif
