/* An answer as text or a picture. */
#ifndef GRIDLAW_FORMATS_WRITE_RENDER_H
#define GRIDLAW_FORMATS_WRITE_RENDER_H

#include "formats/write/json.h"
#include "formats/write/style.h"
#include "model/answer.h"
#include "model/findings.h"

/* The style's format, or what the default comes to for this model. */
Format resolve_format(const Style *style, const Model *model);

/* Appends whole lines, or nothing where the format has no way to say that there is no solution.
 * Fails if the format cannot show this model. Marks without a grid are shown on the givens. */
void render_answer(Text *out, const Answer *answer, const Style *style);

/* The model's puzzle without a solution, such that the readers take it back. In FORMAT_LINE it is
 * one line with no verdict, and when piped the default is FORMAT_PUZZLE. Fails if the format would
 * leave out its regions or givens. */
void render_puzzle(Text *out, const Model *model, const Style *style);

/* findings.c. The outcome of a check. */

/* `ok`, or a line for each fault; but in FORMAT_LINE and FORMAT_JSON always one line. */
void render_findings(Text *out, const Findings *findings, const Style *style);

/* The grid, with the sites at fault marked. */
Answer mark_findings(Scope *scope, const Findings *findings);

/* answer_json.c. Members of an object, to which a command may add its own. */

/* What json_add_model() adds, and any named `symbols`, `regions` and `givens`. */
void json_add_puzzle(Json object, const Model *model);

/* `verdict`, the puzzle, and any `guessed`, `cells`, `grid`, `other` and `marked`. */
void json_add_answer(Json object, const Answer *answer);

#endif
