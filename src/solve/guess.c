#include "solve/guess.h"

#include "language/ground/ranges.h"

static Answer solve_values(Scope *scope, const Ranges *ranges, const Model *model,
                           SolveOptions options, Solving *solve) {
    options.first_only &= ranges->open.count == 0;
    Answer answer = solve(scope, model, &options);
    answer.guessed = ranges_text(scope, ranges);
    return answer;
}

Answer solve_guessing(Scope *scope, const Rules *rules, const Settings *settings,
                      const Puzzle *puzzle, const SolveOptions *options, Solving *solve) {
    Ranges ranges = ranges_open(scope, rules, settings, puzzle);
    const Answer first = solve_values(
        scope, &ranges, ground(scope, rules, &ranges.settings, puzzle), *options, solve);
    while (first.verdict != VERDICT_UNIQUE && ranges_next(&ranges)) {
        check_stop(scope);
        Scope *own = scope_open(scope);
        /* A value that the rules or the givens do not allow is simply not the one. */
        const Model *model = ranges_try(own, &ranges, ground);
        if (model && has_symbols_of(model, model->puzzle->givens, &first.model->symbols)) {
            const Answer answer = solve_values(own, &ranges, model, *options, solve);
            if (answer.verdict == VERDICT_UNIQUE)
                return answer;
        }
        scope_close(own);
    }
    return first;
}
