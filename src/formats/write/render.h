/* An answer as text or a picture. */
#ifndef GRIDLAW_FORMATS_WRITE_RENDER_H
#define GRIDLAW_FORMATS_WRITE_RENDER_H

#include "formats/write/style.h"
#include "model/answer.h"

/* The style's format, or what the default comes to for this model. */
Format resolve_format(const Style *style, const Model *model);

/* Appends whole lines, or nothing where the format has no way to say that there is no solution.
 * Fails if the format cannot show this model. Marks without a grid are shown on the givens. */
void render_answer(Text *out, const Answer *answer, const Style *style);

/* The model's puzzle without a solution, such that the readers take it back. In FORMAT_LINE it is
 * one line with no verdict, and when piped the default is FORMAT_PUZZLE. Fails if the format would
 * leave out its regions or givens. */
void render_puzzle(Text *out, const Model *model, const Style *style);

#endif
