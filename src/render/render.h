/* An answer as text or a picture. */
#ifndef GRIDLAW_RENDER_RENDER_H
#define GRIDLAW_RENDER_RENDER_H

#include "model/answer.h"
#include "render/style.h"

/* The style's format, or what the default comes to for this model. */
Format resolve_format(const Style *style, const Model *model);

/* Appends whole lines, or nothing where the format has no way to say that there is no solution.
 * Fails if the format cannot show this model. */
void render_answer(Text *out, const Answer *answer, const Style *style);

/* The model's puzzle without a solution, such that the readers take it back. In FORMAT_LINE it is
 * one line with no verdict. */
void render_puzzle(Text *out, const Model *model, const Style *style);

#endif
