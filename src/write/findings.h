/* The outcome of a check as text or a picture. */
#ifndef GRIDLAW_WRITE_FINDINGS_H
#define GRIDLAW_WRITE_FINDINGS_H

#include "model/findings.h"
#include "write/style.h"

/* `ok`, or a line for each fault; but in FORMAT_LINE and FORMAT_JSON always one line. Pictures mark
 * the cells at fault. */
void render_findings(Text *out, const Findings *findings, const Style *style);

#endif
