/* Plain formats have no room for parameters, and a reader must tell their shape from the text
 * alone. So what is written in one is read again, as the next command would read it. */
#include "app/run/request.h"

#include "count/best.h"

static bool has_same_cells(Scope *scope, const Puzzle *written, const Puzzle *other) {
    Puzzle *one = puzzle_copy(scope, written);
    if (written->regions) /* a reader numbers them in order of appearance, and a repair does not */
        puzzle_set_regions(scope, one, written->regions);
    if (one->height != other->height || one->width != other->width ||
        !one->regions != !other->regions || one->clues.count != other->clues.count)
        return false;
    for (int cell = 0; cell < puzzle_cell_count(one); cell++)
        if (one->givens[cell] != other->givens[cell] ||
            (one->regions && one->regions[cell] != other->regions[cell]))
            return false;
    return true;
}

/* The first of the model's parameters that has another value in `read`, or null. */
static const Setting *lost_parameter(const Model *model, const Model *read) {
    FOR_EACH (const Setting, parameter, model->parameters)
        if (settings_find(&read->parameters, parameter->name)->value != parameter->value)
            return parameter;
    return NULL;
}

typedef struct {
    const Rules *rules;
    const Answer *answer;
    const Puzzle *puzzle; /* as it is read */
    const Setting *lost;
} Rereading;

/* A puzzle that is unique at the first values needs no solving: the guess would stop there. */
static void find_lost_parameter(Scope *scope, void *data) {
    Rereading *again = data;
    const Model *model = again->answer->model;
    const Settings none = {0};
    again->lost = lost_parameter(model, ground_outline(scope, again->rules, &none, again->puzzle));
    if (open_parameters(scope, again->rules, &none, again->puzzle).count == 0 ||
        (!again->lost && again->answer->verdict == VERDICT_UNIQUE && !has_marks(again->puzzle)))
        return;
    const Guess guess = solve_guessing(scope, again->rules, &none, again->puzzle,
                                       &(SolveOptions){0}, solve_by_best_engine);
    again->lost = lost_parameter(model, guess.answer.model);
}

/* A text that the reader refuses needs the user's description, which may lack a parameter. */
static const Puzzle *read_back(Scope *scope, const Request *request, const Puzzle *puzzle,
                               Span text) {
    const Request bare = {.options = NEW(scope, Options), .rules = request->rules};
    Input input = {"the output", text};
    Feed *feed = feed_open(scope, (Inputs){&input, 1, 0}, request_expectation(&bare), bare.options);
    const Arrival *arrival = feed_next(feed, scope, NULL);
    if (arrival->puzzle)
        return arrival->puzzle;
    if (arrival->failure->status != STATUS_BAD_INPUT)
        fail_with(scope, arrival->failure);
    Puzzle *described = puzzle_copy(scope, puzzle);
    described->settings = (Settings){0};
    return described;
}

void require_faithful(Scope *scope, const Request *request, const Answer *answer, Span text) {
    const Model *model = answer->model;
    const char *format = format_name(request->style.format);
    if (!request->rules || !list_has("line letters grid bits cells", format))
        return;
    Rereading again = {request->rules, answer, read_back(scope, request, model->puzzle, text),
                       model->parameters.items};
    if (!has_same_cells(scope, model->puzzle, again.puzzle))
        fail(scope, STATUS_BAD_INPUT,
             "--format %s would be read back as another puzzle; try --format puzzle", format);
    Failure failure;
    if (model->parameters.count > 0 && !attempt(scope, find_lost_parameter, &again, &failure) &&
        failure.status != STATUS_BAD_INPUT)
        fail_with(scope, &failure);
    if (again.lost)
        fail(scope, STATUS_BAD_INPUT,
             "--format %s cannot state %s=%lld, without which this is another puzzle; try --format "
             "puzzle",
             format, again.lost->name, again.lost->value);
}
