/* Simon Tatham's game IDs, PARAMS:DESCRIPTION. */
#ifndef GRIDLAW_READ_FORMS_GAME_ID_H
#define GRIDLAW_READ_FORMS_GAME_ID_H

#include "read/context.h"

typedef struct {
    Span parameters, description;
    long long first, second; /* around the `x`; the second is 0 without one */
    bool jigsaw, diagonals, killer, distinct;
} GameId;

/* Each refuses rules of another kind than the ID's. */
Puzzle *read_solo(ReadContext *context, const GameId *id);
Puzzle *read_unruly(ReadContext *context, const GameId *id);

/* The ground model, or null if an ID with these parameters was found to suit the rules before. */
const Model *model_to_judge(ReadContext *context, const GameId *id, const Puzzle *puzzle);
void accept_game_id(ReadContext *context, const GameId *id);

/* `trait` completes "the ID is for ...", and `fitting` names the rules that fit. */
_Noreturn void refuse_rules(ReadContext *context, const char *trait, const char *fitting);

#endif
