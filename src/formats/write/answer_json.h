/* Puzzles and answers as members of a JSON object, to which a command may add its own. */
#ifndef GRIDLAW_FORMATS_WRITE_ANSWER_JSON_H
#define GRIDLAW_FORMATS_WRITE_ANSWER_JSON_H

#include "formats/write/json.h"
#include "model/answer.h"

/* What json_add_model() adds, and any named `symbols`, `regions` and `givens`. */
void json_add_puzzle(Json object, const Model *model);

/* `verdict`, the puzzle, and any `guessed`, `cells`, `grid`, `other` and `marked`. */
void json_add_answer(Json object, const Answer *answer);

#endif
