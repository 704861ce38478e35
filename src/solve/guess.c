#include "solve/guess.h"

#include "language/ground/ranges.h"

#include <string.h>

typedef struct {
    const Rules *rules;
    const Settings *settings;
    SolveOptions options;
    Solving *solve;
} Guessing;

static Guess solve_values(Scope *scope, const Guessing *guessing, const Ranges *ranges,
                          const Model *model) {
    SolveOptions options = guessing->options;
    options.first_only &= ranges->open.count == 0;
    Guess guess = {guessing->solve(scope, model, &options),
                   .reason = "the first value with exactly one solution"};
    guess.answer.guessed = ranges_text(scope, ranges);
    return guess;
}

static Guess first_unique(Scope *scope, const Guessing *guessing, const Puzzle *puzzle) {
    Ranges ranges = ranges_open(scope, guessing->rules, guessing->settings, puzzle);
    Guess first = solve_values(scope, guessing, &ranges,
                               ground(scope, guessing->rules, &ranges.settings, puzzle));
    first.is_default = true;
    if (first.answer.verdict == VERDICT_UNIQUE)
        return first;
    while (ranges_next(&ranges)) {
        check_stop(scope);
        Scope *own = scope_open(scope);
        /* A value that the rules or the givens do not allow is simply not the one. */
        const Model *model = ranges_try(own, &ranges, ground);
        if (model && has_symbols_of(model, model->puzzle->givens, &first.answer.model->symbols)) {
            const Guess guess = solve_values(own, guessing, &ranges, model);
            if (guess.answer.verdict == VERDICT_UNIQUE)
                return guess;
        }
        scope_close(own);
    }
    first.reason = "since no value has exactly one solution";
    return first;
}

bool has_marks(const Puzzle *puzzle) {
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        if (puzzle->givens[cell] >= 0)
            return true;
    return puzzle->edges || puzzle->struck.count > 0;
}

const Puzzle *without_marks(Scope *scope, const Puzzle *puzzle) {
    Puzzle *bare = puzzle_copy(scope, puzzle);
    bare->edges = NULL;
    bare->struck = (Struck){0};
    for (int cell = 0; cell < puzzle_cell_count(bare); cell++)
        if (bare->givens[cell] != HOLE)
            bare->givens[cell] = UNDECIDED;
    return bare;
}

Guess solve_guessing(Scope *scope, const Rules *rules, const Settings *settings,
                     const Puzzle *puzzle, const SolveOptions *options, Solving *solve) {
    const Guessing guessing = {rules, settings, *options, solve};
    const Guess marked = first_unique(scope, &guessing, puzzle);
    puzzle = marked.answer.model->puzzle;
    if (!marked.answer.guessed || rules->objective || !has_marks(puzzle) ||
        (!puzzle->regions && puzzle->clues.count == 0))
        return marked;
    Guess bare = first_unique(scope, &guessing, without_marks(scope, puzzle));
    const char *values = bare.answer.guessed;
    if (bare.answer.verdict != VERDICT_UNIQUE || strcmp(values, marked.answer.guessed) == 0 ||
        !has_symbols_of(bare.answer.model, puzzle->givens, &marked.answer.model->symbols))
        return marked;
    bare.answer =
        solve(scope, ground(scope, rules, &bare.answer.model->parameters, puzzle), options);
    if (!bare.answer.grid && marked.answer.verdict == VERDICT_UNIQUE)
        fail_at(scope, puzzle->position,
                "the puzzle is unique with %s, but its givens fit %s: give the one that is meant",
                values, marked.answer.guessed);
    bare.answer.guessed = values;
    bare.reason = "the first value with exactly one solution before any given";
    return bare;
}
