#include "commands/solve.h"

#include "commands/proof.h"
#include "deduce/grade.h"
#include "run/batch.h"
#include "solve/guess.h"

static SolveOptions solve_options(const Options *options) {
    return (SolveOptions){.methods = options_methods(options),
                          .first_only = options->first,
                          .solver = options->solver};
}

Answer solve_with_guess(Scope *scope, const Request *request, Report *report,
                        const Puzzle *puzzle) {
    const SolveOptions options = solve_options(request->options);
    const Answer answer =
        solve_guessing(scope, request->rules, &request->settings, puzzle, &options);
    if (answer.guessed)
        report_assumption(report, puzzle,
                          format_string(scope, "taking %s, %s", answer.guessed,
                                        answer.verdict == VERDICT_UNIQUE
                                            ? "the first value with exactly one solution"
                                            : "since no value has exactly one solution"));
    return answer;
}

void grade_for_booklet(Scope *scope, const Request *request, Answer *answer) {
    if (request->booklet && answer->verdict == VERDICT_UNIQUE && !answer->grade)
        answer->grade = difficulty_name((int)grade_puzzle(scope, answer->model, answer->grid));
}

static bool format_has_verdicts(const Request *request) {
    return request->style.format == FORMAT_LINE || request->style.format == FORMAT_JSON;
}

void report_verdict(Report *report, const Request *request, const Answer *answer) {
    static const char *const sentences[] = {
        [VERDICT_UNIQUE] = "the solution is unique",
        [VERDICT_MULTIPLE] = "there are multiple solutions",
        [VERDICT_SOLVED] = "solved, without looking for a second solution",
        [VERDICT_NONE] = "there is no solution",
    };
    const bool is_no = answer->verdict == VERDICT_NONE ||
                       (answer->verdict == VERDICT_MULTIPLE && request->options->unique);
    report_answer(report, answer);
    report_status(report, is_no ? STATUS_NO : STATUS_OK);
    if (!format_has_verdicts(request))
        report_puzzle_note(report, answer->model->puzzle, is_no ? STATUS_NO : STATUS_OK, "%s",
                           sentences[answer->verdict]);
}

typedef struct {
    Report *report;
    Answer answer;
} Listing;

static bool report_listed(void *data, const int *grid) {
    Listing *listing = data;
    listing->answer.grid = grid;
    report_answer(listing->report, &listing->answer);
    return true;
}

static void list_solutions(Scope *scope, const Request *request, Report *report,
                           const Puzzle *puzzle) {
    Listing listing = {report, {0}};
    if (open_parameters(scope, request->rules, &request->settings, puzzle).count > 0) {
        const Answer guess = solve_with_guess(scope, request, report, puzzle);
        listing.answer = (Answer){.model = guess.model, .guessed = guess.guessed};
    } else {
        listing.answer.model = ground(scope, request->rules, &request->settings, puzzle);
    }
    listing.answer.verdict = VERDICT_SOLVED;
    const long long count = solve_all(
        scope, listing.answer.model, options_methods(request->options), 0, report_listed, &listing);
    if (count == 0) {
        listing.answer.verdict = VERDICT_NONE;
        report_verdict(report, request, &listing.answer);
    } else if (!format_has_verdicts(request)) {
        report_puzzle_note(report, puzzle, STATUS_OK, "%lld solution%s", count, plural(count));
    }
}

static void solve_puzzle(Scope *scope, const Request *request, Report *report, const Puzzle *puzzle,
                         void *data) {
    (void)data;
    if (request->options->all) {
        list_solutions(scope, request, report, puzzle);
        return;
    }
    const SolveOptions options = solve_options(request->options);
    Answer answer =
        request->options->unique
            ? solve_model(scope, ground_without_guessing(scope, request, report, puzzle), &options)
            : solve_with_guess(scope, request, report, puzzle);
    if (options.first_only && answer.grid) {
        answer.verdict = VERDICT_SOLVED;
        answer.other = NULL;
    }
    if (request->style.format == FORMAT_PDF || request->style.solutions)
        grade_for_booklet(scope, request, &answer);
    if (request->options->proof)
        write_proof(scope, request, report, &answer);
    report_verdict(report, request, &answer);
}

static void run_solve(Scope *scope, const Request *request, Report *report) {
    const Options *options = request->options;
    if (options->first + options->all + options->unique > 1)
        fail(scope, STATUS_BAD_INPUT, "give only one of --first, --all and --unique");
    if (options->all && options->solver)
        fail(scope, STATUS_BAD_INPUT, "--all works only with the built-in solver, not --solver");
    run_batch(scope, request, report, &(Batch){.work = solve_puzzle, .parallel = !options->all});
}

gridlaw_status gridlaw_solve(gridlaw *context) {
    static const Command command = {.name = "solve",
                                    .takes_rules = true,
                                    .formats = ANSWER_FORMATS,
                                    .prepare = prepare_proofs,
                                    .run = run_solve};
    return run_command(context, &command);
}
