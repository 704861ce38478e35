#include "solve/guess.h"

typedef struct {
    const Rules *rules;
    const Puzzle *puzzle;
    SolveOptions options;
    OpenParameters open;
    Settings settings; /* the user's, and then one for each open parameter */
    const Model *model;
} Trial;

static Setting *tried_setting(const Trial *trial, int index) {
    return &trial->settings.items[trial->settings.count - trial->open.count + index];
}

/* Counts through the ranges like an odometer; false after the last values. */
static bool next_values(Trial *trial) {
    for (int i = trial->open.count - 1; i >= 0; i--) {
        Setting *setting = tried_setting(trial, i);
        if (setting->value < trial->open.items[i].last) {
            setting->value++;
            return true;
        }
        setting->value = trial->open.items[i].first;
    }
    return false;
}

static void ground_trial(Scope *scope, void *data) {
    Trial *trial = data;
    trial->model = ground(scope, trial->rules, &trial->settings, trial->puzzle);
}

/* A value that the rules or the givens do not allow is simply not the one. */
static bool is_allowed(Scope *scope, Trial *trial, const Symbols *read_as) {
    Failure failure;
    if (!attempt(scope, ground_trial, trial, &failure)) {
        if (failure.status != STATUS_BAD_INPUT)
            fail_with(scope, &failure);
        return false;
    }
    const Model *model = trial->model;
    for (int cell = 0; cell < model->cell_count; cell++) {
        const int given = model->puzzle->givens[cell];
        if (given >= model->symbols.count ||
            (given >= 0 && model->symbols.first_number != read_as->first_number))
            return false;
    }
    return true;
}

static Answer solve_trial(Scope *scope, const Trial *trial) {
    Answer answer = solve_model(scope, trial->model, &trial->options);
    Text guessed = text_new(scope);
    for (int i = 0; i < trial->open.count; i++)
        text_format(&guessed, "%s%s=%lld", i ? " " : "", tried_setting(trial, i)->name,
                    tried_setting(trial, i)->value);
    answer.guessed = trial->open.count > 0 ? guessed.bytes : NULL;
    return answer;
}

Answer solve_guessing(Scope *scope, const Rules *rules, const Settings *settings,
                      const Puzzle *puzzle, const SolveOptions *options) {
    Trial trial = {rules, puzzle, *options, open_parameters(scope, rules, settings, puzzle),
                   {0},   NULL};
    trial.options.first_only &= trial.open.count == 0;
    FOR_EACH (const Setting, setting, *settings)
        PUSH(scope, trial.settings, *setting);
    FOR_EACH (const OpenParameter, open, trial.open)
        PUSH(scope, trial.settings, (Setting){.name = open->name, .value = open->first});
    ground_trial(scope, &trial);
    const Answer first = solve_trial(scope, &trial);
    while (first.verdict != VERDICT_UNIQUE && next_values(&trial)) {
        check_stop(scope);
        Scope *own = scope_open(scope);
        if (is_allowed(own, &trial, &first.model->symbols)) {
            const Answer answer = solve_trial(own, &trial);
            if (answer.verdict == VERDICT_UNIQUE)
                return answer;
        }
        scope_close(own);
    }
    return first;
}
