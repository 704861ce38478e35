/* New puzzles, and repairs of ambiguous ones. */
#include "app/commands/commands.h"

#include "base/unicode.h"
#include "base/workers.h"
#include "count/engine.h"
#include "formats/links/genres.h"
#include "formats/write/cells.h"
#include "model/puzzle/names.h"
#include "reason/explain/phrases.h"
#include "reason/generate/generate.h"

#include <string.h>

/* The longest label that the text starts with. */
static int find_label(const Puzzle *puzzle, const char *text) {
    int found = -1;
    size_t longest = 0;
    for (int region = 0; region < puzzle->region_count; region++) {
        const size_t length = strlen(puzzle->labels[region]);
        if (length > longest && strncmp(text, puzzle->labels[region], length) == 0) {
            found = region;
            longest = length;
        }
    }
    return found;
}

static const bool *read_kept(Scope *scope, const Puzzle *puzzle, const char *labels) {
    bool *is_kept = NEW_ARRAY(scope, bool, puzzle->region_count);
    for (const char *rest = labels; rest && *(rest += strspn(rest, ", "));) {
        const int region = find_label(puzzle, rest);
        if (region < 0)
            fail(scope, STATUS_BAD_INPUT, "--keep names `%s`, but the puzzle has no such region",
                 printable_string(scope, (Span){rest, (int)strcspn(rest, ", ")}));
        is_kept[region] = true;
        rest += strlen(puzzle->labels[region]);
    }
    return is_kept;
}

static void report_changes(Scope *scope, Report *report, const Model *before, const Model *after) {
    const Puzzle *old = before->puzzle, *new = after->puzzle;
    for (int cell = 0; old->regions && cell < before->cell_count; cell++)
        if (old->regions[cell] != new->regions[cell])
            report_note(report, old, STATUS_OK, "moved %s from %s to %s",
                        cell_name(scope, old->width, cell),
                        region_name(scope, old, old->regions[cell]),
                        region_name(scope, old, new->regions[cell]));
    for (int i = old->clues.count; i < new->clues.count; i++)
        report_note(report, old, STATUS_OK, "added %s",
                    clue_name(scope, new, &after->clue_kinds.items[new->clues.items[i].kind],
                              &new->clues.items[i]));
    for (int site = 0; site < before->site_count; site++) {
        const int given = site_given(after, site);
        if (given == site_given(before, site))
            continue;
        report_note(report, old, STATUS_OK, "added a given: %s is %s",
                    site_name(scope, &after->geometry, site),
                    content_name(scope, &after->geometry, site, given));
    }
}

/* Whether the puzzle comes out with letters in place of its regions' own labels. */
static bool writes_letters(const Style *style) {
    const Format format = style->format;
    return format == FORMAT_DEFAULT ? !style->terminal
                                    : format == FORMAT_PUZZLE || format == FORMAT_GRID ||
                                          format == FORMAT_LINE || format == FORMAT_LETTERS;
}

static void repair_one(Scope *scope, const Request *request, Report *report,
                       const Arrival *arrival) {
    const Puzzle *puzzle = arrival->puzzle;
    const Options *options = request->options;
    if (request->rules->objective)
        fail(scope, STATUS_BAD_INPUT, "cannot repair a puzzle under the objective `%s`",
             request->rules->objective->text);
    const bool *is_kept = read_kept(scope, puzzle, options->keep);
    Answer answer = solve_with_guess(scope, request, report, puzzle, NULL);
    const Model *model = answer.model;
    if (!answer.grid)
        fail(scope, STATUS_BAD_INPUT,
             "cannot repair a puzzle that has no solution; `gridlaw explain` says why it has none");
    if (answer.verdict == VERDICT_UNIQUE) {
        report_note(report, puzzle, STATUS_OK, "the solution is unique already");
    } else {
        const uint64_t seed = hash_add_span(0, span_of(options->seed ? options->seed : ""));
        answer = repair_puzzle(
            scope, &(RepairJob){request->rules, &model->parameters, model, is_kept, seed});
        report_changes(scope, report, model, answer.model);
        const char *key = plain_label_key(scope, puzzle);
        if (key && writes_letters(&request->style))
            report_note(report, puzzle, STATUS_OK, "the regions are written as %s", key);
    }
    grade_for_booklet(scope, request, &answer);
    report_puzzle(report, &answer);
}

/* Candidates are numbered, and each is made from the seed and its number alone. They are judged in
 * that order, so neither the threads nor how many puzzles are wanted can change which are shown. */
enum { LOOKAHEAD = 16, MOST_REPEATS = 200, MOST_REFUSALS = 20 };

/* One search for the values of hidden clues is as much work as several candidates. */
enum { SEARCH_IN_CANDIDATES = 5 };

typedef struct {
    Scope *scope;
    const Request *request;
    Report *report;
    PuzzleSpec spec;
    uint64_t seed;
    long long wanted, shown;
    long long started, round_end;  /* candidates */
    int misses, repeats, refusals; /* since the last puzzle that was shown */
    int most_misses;
    Failure refusal; /* the latest */
    Table seen;      /* their fingerprints */
} Generation;

typedef struct {
    uint64_t seed, fingerprint;
    Answer answer;
    Report *report;  /* null if the grade was wrong, or a link could not hold it */
    Failure refusal; /* of that link */
} Candidate;

static void *next_candidate(Scope *scope, void *data) {
    Generation *generation = data;
    if (generation->started == generation->round_end)
        return NULL;
    Candidate *candidate = NEW(scope, Candidate);
    candidate->seed = hash_add(generation->seed, (uint64_t)generation->started++);
    return candidate;
}

static int count_entries(const Model *model) {
    int count = model->puzzle->clues.count;
    for (int site = 0; site < model->site_count; site++)
        count += site_given(model, site) >= 0;
    return count;
}

/* Where clues were to make a picture, the setter may rather redraw it than have givens. */
static void report_ambiguity(Scope *scope, Report *report, const PuzzleSpec *spec,
                             const Answer *made) {
    const Model *unaided = model_with_givens(scope, made->model, model_givens(scope, spec->bare));
    if (unaided->symbols.count > 2 || unaided->puzzle->clues.count == 0 ||
        count_entries(unaided) == count_entries(made->model))
        return;
    const Answer several = solve_model(scope, unaided, &(SolveOptions){0});
    const int *common = several.other ? find_common_sites(scope, &several) : NULL;
    Phrases open = {0}, given = {0};
    for (int site = 0; common && site < unaided->site_count; site++) {
        const char *name = site_name(scope, &unaided->geometry, site);
        if (common[site] == UNDECIDED)
            PUSH(scope, open, name);
        if (site_given(unaided, site) != site_given(made->model, site))
            PUSH(scope, given, name);
    }
    if (common)
        report_note(report, NULL, STATUS_OK,
                    "the answer is ambiguous: its clues leave %s open, so %s %s given",
                    say_list((Speaker){.scope = scope}, open, "and"),
                    say_list((Speaker){.scope = scope}, given, "and"),
                    given.count == 1 ? "is" : "are");
}

static void write_candidate(Scope *scope, void *data) {
    (void)scope;
    const Candidate *candidate = data;
    report_puzzle(candidate->report, &candidate->answer);
}

static bool must_fit_link(Scope *scope, const Generation *generation) {
    const Format format = generation->request->style.format;
    return (format == FORMAT_URL || format == FORMAT_PZPRV3) && generation->spec.task == TASK_NEW &&
           own_link(scope, generation->request->rules);
}

static void try_spec(Scope *scope, const Generation *generation, const PuzzleSpec *spec,
                     Candidate *candidate) {
    Answer *answer = &candidate->answer;
    *answer = generate_puzzle(scope, spec, candidate->seed);
    if (!answer->model)
        return;
    grade_for_booklet(scope, generation->request, answer);
    candidate->fingerprint = model_fingerprint(scope, answer->model, false);
    candidate->report = report_open(scope, generation->request, true);
    if (spec->task == TASK_THIN)
        report_note(candidate->report, NULL, STATUS_OK, "removed %d of the %d clues and givens",
                    count_entries(spec->bare) - count_entries(answer->model),
                    count_entries(spec->bare));
    if (spec->task == TASK_ADD)
        report_ambiguity(scope, candidate->report, spec, answer);
    if (attempt(scope, write_candidate, candidate, &candidate->refusal))
        return;
    if (candidate->refusal.status != STATUS_BAD_INPUT || !must_fit_link(scope, generation))
        fail_with(scope, &candidate->refusal);
    candidate->report = NULL;
}

/* Some links have no way to leave a line without its clue. */
static void make_candidate(Scope *scope, void *data, void *item) {
    const Generation *generation = data;
    Candidate *candidate = item;
    PuzzleSpec spec = generation->spec;
    try_spec(scope, generation, &spec, candidate);
    bool has_sides = false;
    FOR_EACH (const ClueKind, kind, spec.rules->clue_kinds)
        has_sides |= kind->placement == ON_SIDE;
    if (candidate->refusal.status == STATUS_OK || !has_sides || spec.wishes.keeping != KEEP_FEWEST)
        return;
    spec.wishes.keeping = KEEP_ALL_CLUES;
    try_spec(scope, generation, &spec, candidate);
}

/* After many repeats in a row there are probably no others, and repeats pass from then on. */
static bool is_fit_to_show(Generation *generation, uint64_t fingerprint) {
    if (generation->repeats == MOST_REPEATS)
        return true;
    const size_t known = generation->seen.count;
    if (table_intern(&generation->seen, &fingerprint) == (int)known) {
        generation->repeats = 0;
        return true;
    }
    if (++generation->repeats == MOST_REPEATS)
        report_note(generation->report, NULL, STATUS_OK,
                    "found only %lld different puzzle%s; the rest may be repeats",
                    generation->shown, plural(generation->shown));
    return false;
}

/* A grade that has turned up once is waited for ten times as long. */
static bool should_go_on(const Generation *generation) {
    const int patience = generation->shown > 0 ? 10 : 1;
    return generation->shown < generation->wanted &&
           generation->refusals < MOST_REFUSALS * patience &&
           generation->misses < generation->most_misses * patience;
}

static bool judge_candidate(Scope *scope, void *data, void *item) {
    (void)scope;
    Generation *generation = data;
    const Candidate *candidate = item;
    generation->misses = candidate->report ? 0 : generation->misses + 1;
    if (candidate->report) {
        generation->refusals = 0;
    } else if (candidate->refusal.status != STATUS_OK) {
        generation->refusals++;
        generation->refusal = candidate->refusal;
    }
    if (candidate->report && is_fit_to_show(generation, candidate->fingerprint)) {
        report_release(candidate->report, generation->report);
        generation->shown++;
    }
    report_progress(generation->scope, (double)generation->shown, (double)generation->wanted);
    return should_go_on(generation);
}

/* The first round makes no more than are wanted. Later ones keep all the threads busy. */
static void run_round(Generation *generation) {
    const long long missing = generation->wanted - generation->shown;
    const int least = generation->started > 0 ? LOOKAHEAD * scope_jobs(generation->scope) : 1;
    const int size = max_int(least, missing < 1 << 16 ? (int)missing : 1 << 16);
    generation->round_end += size;
    /* Any thread may judge, and only this one may allocate from the table's scope. */
    while (generation->seen.room < generation->seen.count + (size_t)size)
        table_grow(&generation->seen);
    pipeline_run(generation->scope, &(Pipeline){next_candidate, make_candidate, judge_candidate,
                                                generation, LOOKAHEAD});
}

static Wishes read_wishes(Scope *scope, const Options *options) {
    Wishes wishes = {.difficulty = options->difficulty, .symmetry = (Symmetry)options->symmetry};
    if (!options->givens)
        return wishes;
    const Span word = span_of(options->givens);
    long long number = 0;
    wishes.keeping = span_is(word, "all") ? KEEP_ALL_CLUES : KEEP_NUMBER;
    if (wishes.keeping == KEEP_NUMBER &&
        (!span_integer(word, &number) || number < 0 || number > INT_MAX))
        fail(scope, STATUS_BAD_INPUT, "--givens takes a number or `all`, not `%s`",
             printable_string(scope, word));
    wishes.number = (int)number;
    return wishes;
}

_Noreturn static void give_up(const Generation *generation) {
    const Wishes *wishes = &generation->spec.wishes;
    Text reason = text_new(generation->scope);
    if (generation->spec.task == TASK_FILL)
        refuse_spec(generation->scope, &generation->spec,
                    "%d searches found no way to make it unique%s%s; another --seed might",
                    generation->misses, wishes->difficulty ? " and " : "",
                    wishes->difficulty ? difficulty_name(wishes->difficulty) : "");
    text_format(&reason, "none of %d puzzles in a row", generation->misses);
    if (generation->refusals > 0)
        refuse_spec(generation->scope, &generation->spec, "%s would do: %s", reason.bytes,
                    generation->refusal.message);
    if (wishes->difficulty)
        text_format(&reason, " was %s", difficulty_name(wishes->difficulty));
    if (wishes->keeping == KEEP_NUMBER)
        text_format(&reason, "%s had just %d given%s%s", wishes->difficulty ? " and" : "",
                    wishes->number, plural(wishes->number),
                    generation->spec.rules->clue_kinds.count ? " and clues" : "");
    refuse_spec(generation->scope, &generation->spec, "%s", reason.bytes);
}

/* Every value of a range gets the same seed. */
static void generate_all(Scope *scope, const Request *request, Report *report, PuzzleSpec spec,
                         const char *seed) {
    const int number = request->options->number;
    Generation generation = {.scope = scope,
                             .request = request,
                             .report = report,
                             .spec = spec,
                             .seed = hash_add_span(0, span_of(seed)),
                             .seen = table_new(scope, 1, 0),
                             .wanted = number ? number : 1};
    generation.most_misses = max_int(20, min_int(16000 / spec.bare->cell_count, 500));
    generation.most_misses /= spec.task == TASK_FILL ? SEARCH_IN_CANDIDATES : 1;
    while (should_go_on(&generation))
        run_round(&generation);
    if (generation.shown < generation.wanted)
        give_up(&generation);
}

/* A nonogram with a clue missing is no nonogram to most. */
static bool has_only_lists_on_sides(const Rules *rules) {
    FOR_EACH (const ClueKind, kind, rules->clue_kinds)
        if (!kind->is_list || kind->placement != ON_SIDE)
            return false;
    return rules->clue_kinds.count > 0;
}

static void require_task(Scope *scope, Task task, const Answer *start, Wishes wishes) {
    if (task == TASK_THIN && start->verdict != VERDICT_UNIQUE)
        fail(scope, STATUS_BAD_INPUT, "cannot thin a puzzle that has %s",
             start->grid ? "several solutions; without --thin, `generate` repairs it"
                         : "no solution; `gridlaw explain` says why it has none");
    if (task == TASK_FILL && !start->grid)
        fail(scope, STATUS_BAD_INPUT,
             "cannot fill the puzzle: it has no solution as it stands, where a `?` has no value "
             "for the rules to read; `gridlaw explain` says why");
    if (task != TASK_THIN || !wishes.difficulty || start->model->objective.term)
        return;
    const Grade grade = grade_puzzle(scope, start->model, start->grid);
    if ((int)grade > wishes.difficulty)
        fail(scope, STATUS_BAD_INPUT, "cannot keep the puzzle %s: it is %s already",
             difficulty_name(wishes.difficulty), grade_word(grade));
}

/* The puzzle is null if there is only an answer. */
static void generate_from(Scope *scope, const Request *request, Report *report,
                          const Puzzle *puzzle) {
    const Options *options = request->options;
    const Task task = options->fill ? TASK_FILL : options->answer ? TASK_ADD : TASK_THIN;
    Wishes wishes = read_wishes(scope, options);
    if (task == TASK_ADD && !options->givens && !options->thin &&
        has_only_lists_on_sides(request->rules))
        wishes.keeping = KEEP_ALL_CLUES;
    const Answer start = options->answer ? read_wished_answer(scope, request, report, puzzle)
                                         : solve_with_guess(scope, request, report, puzzle, NULL);
    require_task(scope, task, &start, wishes);
    const int *solution = options->answer || task == TASK_THIN ? start.grid : NULL;
    generate_all(scope, request, report,
                 spec_from(scope, request->rules, start.model, task, solution, wishes),
                 options->seed ? options->seed : "");
}

static void revise_one(Scope *scope, const Request *request, Report *report,
                       const Arrival *arrival) {
    generate_from(scope, request, report, arrival->puzzle);
}

static void check_options(Scope *scope, const Options *options, bool has_puzzle) {
    const bool revises = options->thin || options->fill || options->answer;
    if (options->keep && (!has_puzzle || revises))
        fail(scope, STATUS_BAD_INPUT, "--keep needs a puzzle to repair");
    if (revises && !has_puzzle && !options->answer)
        fail(scope, STATUS_BAD_INPUT, "--%s needs a puzzle", options->thin ? "thin" : "fill");
    if (has_puzzle && !revises &&
        (options->number || options->difficulty || options->symmetry || options->givens))
        fail(scope, STATUS_BAD_INPUT,
             "--number, --difficulty, --symmetry and --givens are for new puzzles, --thin and "
             "--answer, not a repair");
    if (options->fill && (options->thin || options->symmetry || options->givens))
        fail(scope, STATUS_BAD_INPUT,
             "--fill keeps the draft's pattern, so it takes no --thin, --symmetry or --givens");
}

void run_generate(Scope *scope, const Request *request, Report *report) {
    const Options *options = request->options;
    const bool has_puzzle = request->inputs.count > 0;
    check_options(scope, options, has_puzzle);
    if (has_puzzle && (options->thin || options->fill || options->answer)) {
        run_batch(scope, request, report, (Batch){.work = revise_one, .in_turn = true});
    } else if (has_puzzle) {
        run_batch(scope, request, report, (Batch){.work = repair_one});
    } else if (options->answer) {
        generate_from(scope, request, report, NULL);
    } else {
        const PuzzleSpec spec =
            spec_new(scope, request->rules, &request->settings, read_wishes(scope, options));
        if (!options->seed)
            report_note(report, NULL, STATUS_OK, "using --seed %s", request->word);
        generate_all(scope, request, report, spec, request->word);
    }
}
