/* Where a half turn, or a mirror between left and right, takes the parts of a puzzle. Without a
 * symmetry each is its own image. */
#ifndef GRIDLAW_REASON_GENERATE_SYMMETRY_H
#define GRIDLAW_REASON_GENERATE_SYMMETRY_H

#include "reason/generate/spec.h"

int site_image(const PuzzleSpec *spec, int site);
Ints cells_image(Scope *scope, const PuzzleSpec *spec, Ints cells);

enum { NO_IMAGE = -1 };

/* For each clue, the first that stands at the image of its place; or NO_IMAGE. */
int *clue_images(Scope *scope, const PuzzleSpec *spec, Clues clues);

void drop_clues_without_image(Scope *scope, const PuzzleSpec *spec, Clues *clues);

#endif
