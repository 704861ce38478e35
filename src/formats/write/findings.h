/* The outcome of a check as text or a picture. */
#ifndef GRIDLAW_FORMATS_WRITE_FINDINGS_H
#define GRIDLAW_FORMATS_WRITE_FINDINGS_H

#include "formats/write/style.h"
#include "model/answer.h"
#include "model/findings.h"

/* `ok`, or a line for each fault; but in FORMAT_LINE and FORMAT_JSON always one line. */
void render_findings(Text *out, const Findings *findings, const Style *style);

/* The grid, with the sites at fault marked. */
Answer mark_findings(Scope *scope, const Findings *findings);

#endif
