#include "app/commands/commands.h"

#include "app/run/context.h"
#include "count/best.h"
#include "count/count.h"
#include "formats/genre/genre.h"
#include "reason/deduce/grade.h"

enum { DECISIONS_FOR_A_NOTE = 100000 };

/* The best value is the same however many grids have it. */
static bool wants_only_value(const Options *options) {
    return options->style.format == FORMAT_VALUE && !options->unique && !options->proof;
}

static SolveOptions solve_options(const Options *options) {
    return (SolveOptions){.methods = options->methods,
                          .first_only = options->first || wants_only_value(options),
                          .solver = options->solver};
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
    if (!format_has_verdicts(request) && (is_no || !wants_only_value(request->options)))
        report_note(report, answer->model->puzzle, is_no ? STATUS_NO : STATUS_OK, "%s",
                    sentences[answer->verdict]);
}

/* Publishers differ on whether the lines of a Takuzu must differ, and seldom say. */
static void note_unruly_solution(Scope *outer, const Request *request, Report *report,
                                 const Model *model) {
    if (!model->distinct_rows)
        return;
    Scope *scope = scope_open(outer);
    const SolveOptions options = {.first_only = true, .decision_limit = DECISIONS_FOR_A_NOTE};
    Puzzle *puzzle = puzzle_copy(scope, model->puzzle);
    puzzle->settings = (Settings){0};
    if (is_genre(scope, model, "takuzu") &&
        solve_model(scope, ground(scope, rules_load(scope, "unruly"), &puzzle->settings, puzzle),
                    &options)
            .grid)
        report_note(report, model->puzzle, STATUS_OK,
                    "there is a solution if rows or columns may repeat: try the rules "
                    "`unruly` in place of `%s`",
                    request->rules->name);
    scope_close(scope);
}

/* 0 for none. No listing could reach a limit that does not fit. */
static long long listing_limit(const Options *options) {
    long long limit = 0;
    return options->limit && span_integer(span_of(options->limit), &limit) ? limit : 0;
}

typedef struct {
    Report *report;
    Answer answer;
    atomic_bool *ended;
} Listing;

static bool report_listed(void *data, const int *grid) {
    Listing *listing = data;
    listing->answer.grid = grid;
    atomic_store(listing->ended, false);
    report_answer(listing->report, &listing->answer);
    return !atomic_load(listing->ended);
}

/* Returns how many it drew. Each puzzle of a batch has the same random numbers. */
static long long draw_samples(Scope *scope, const Request *request, Listing *listing) {
    Sampler *sampler = sampler_new(scope, listing->answer.model, request->options->methods);
    Random random = {hash_add_span(0, span_of(request->word))};
    if (sampler && !request->options->seed)
        report_assumption(listing->report, NULL,
                          format_string(scope, "using --seed %s", request->word));
    int drawn = 0;
    for (bool goes_on = sampler; goes_on && drawn < request->options->sample; drawn++) {
        Scope *own = scope_open(scope);
        goes_on = report_listed(listing, draw_sample(own, sampler, &random));
        scope_close(own);
    }
    return drawn;
}

static void list_solutions(Scope *scope, const Request *request, Report *report,
                           const Puzzle *puzzle) {
    Listing listing = {report, {0}, &request->context->listing_ended};
    if (open_parameters(scope, request->rules, &request->settings, puzzle).count > 0) {
        const SolveOptions options = solve_options(request->options);
        const Answer guess = solve_with_guess(scope, request, report, puzzle, &options);
        listing.answer = (Answer){.model = guess.model, .guessed = guess.guessed};
    } else {
        listing.answer.model = ground(scope, request->rules, &request->settings, puzzle);
    }
    listing.answer.model =
        settle_by_best_engine(scope, listing.answer.model, request->options->methods);
    listing.answer.verdict = VERDICT_SOLVED;
    const long long limit = listing_limit(request->options);
    const long long count = request->options->sample
                                ? draw_samples(scope, request, &listing)
                                : solve_all(scope, listing.answer.model, request->options->methods,
                                            limit, report_listed, &listing);
    if (count == 0) {
        listing.answer.verdict = VERDICT_NONE;
        note_unruly_solution(scope, request, report, listing.answer.model);
        report_verdict(report, request, &listing.answer);
    } else if (!format_has_verdicts(request) && !request->options->sample) {
        report_note(report, puzzle, STATUS_OK, "%s%lld solution%s",
                    count == limit || atomic_load(listing.ended) ? "stopped after " : "", count,
                    plural(count));
    }
}

static void solve_puzzle(Scope *scope, const Request *request, Report *report,
                         const Arrival *arrival) {
    const Puzzle *puzzle = arrival->puzzle;
    const SolveOptions options = solve_options(request->options);
    if (request->options->all || options.first_only)
        require_whole_rules(scope, request, arrival, NULL);
    if (request->options->all || request->options->sample) {
        list_solutions(scope, request, report, puzzle);
        return;
    }
    Answer answer =
        request->options->unique
            ? solve_by_best_engine(scope, ground_without_guessing(scope, request, report, puzzle),
                                   &options)
            : solve_with_guess(scope, request, report, puzzle, &options);
    if (!options.first_only)
        require_whole_rules(scope, request, arrival, &answer.verdict);
    if (options.first_only && answer.grid) {
        answer.verdict = VERDICT_SOLVED;
        answer.other = NULL;
    }
    if (request->style.format == FORMAT_PDF || request->style.solutions)
        grade_for_booklet(scope, request, &answer);
    if (request->options->proof)
        write_proof(scope, request, report, &answer);
    if (answer.verdict == VERDICT_NONE)
        note_unruly_solution(scope, request, report, answer.model);
    report_verdict(report, request, &answer);
}

void prepare_solve(Scope *scope, Request *request) {
    const Options *options = request->options;
    if (options->first + options->all + options->unique > 1)
        fail(scope, STATUS_BAD_INPUT, "give only one of --first, --all and --unique");
    if (options->sample && (options->first || options->all || options->unique || options->limit ||
                            options->solver || options->proof))
        fail(scope, STATUS_BAD_INPUT,
             "--sample takes no --first, --all, --unique, --limit, --solver or --proof");
    if (options->sample)
        choose_seed(scope, request);
    if (options->solver && (options->all || options->proof))
        fail(scope, STATUS_BAD_INPUT, "--%s works only with the built-in solver, not --solver",
             options->all ? "all" : "proof");
    if (options->proof)
        prepare_proofs(scope, options);
}

void run_solve(Scope *scope, const Request *request, Report *report) {
    run_batch(scope, request, report,
              (Batch){solve_puzzle, request->options->all || request->options->sample,
                      .heeds_prose = true, .one_line_each = request->style.format == FORMAT_VALUE});
}
