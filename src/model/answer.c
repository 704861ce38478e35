#include "model/answer.h"

const char *verdict_word(Verdict verdict) {
    static const char *const words[] = {"unique", "multiple", "solved", "none", "unknown", "error"};
    return words[verdict];
}

bool objective_value(Scope *scope, const Model *model, const int *grid, long long *value) {
    if (!model->objective.term || !grid)
        return false;
    Scope *own = scope_open(scope);
    Evaluation evaluation = evaluation_new(own, model, grid);
    const Range range = evaluate_term(&evaluation, model->objective.term);
    scope_close(own);
    *value = range.least;
    return range.least == range.most;
}
