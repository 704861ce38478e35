/* An explanation or a hint, as prose with a grid, as a picture, or as JSON. */
#ifndef GRIDLAW_APP_COMMANDS_EXPLAIN_REPORT_H
#define GRIDLAW_APP_COMMANDS_EXPLAIN_REPORT_H

#include "app/run/report.h"
#include "reason/explain/explain.h"

#define EXPLANATION_FORMATS                                                                        \
    (FORMAT_BIT(FORMAT_LETTERS) | FORMAT_BIT(FORMAT_GRID) | FORMAT_BIT(FORMAT_PRETTY) |            \
     FORMAT_BIT(FORMAT_JSON) | FORMAT_BIT(FORMAT_SVG))

void report_explanation(Scope *scope, const Request *request, Report *report,
                        const Explanation *explanation);

#endif
