/* The words that have no meaning yet. */
#include "language/ground/grounder.h"
#include "language/ground/meanings.h"

Grounded ground_drawn_word(Grounder *grounder, const Expr *expr, const Frame *frame) {
    (void)frame;
    fail_at(grounder->scope, expr->position, "this word cannot be solved yet");
}

/* A walk begins with its grounder, and a grouping with its values. */
void walk_drawn_word(MoveWalk *walk, const Expr *move) {
    ground_drawn_word(*(Grounder **)walk, move, NULL);
}

void divide_drawn_word(Grouping *grouping, const Expr *group) {
    fail_at((*(Values **)grouping)->scope, group->position, "this group cannot be solved yet");
}
