/* New puzzles, and repairs of ambiguous ones. */
#include "app/commands/commands.h"

#include "base/unicode.h"
#include "base/workers.h"
#include "count/engine.h"
#include "formats/write/cells.h"
#include "model/puzzle/names.h"
#include "reason/generate/generate.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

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

static void run_repair(Scope *scope, const Request *request, Report *report) {
    const Options *options = request->options;
    if (options->number || options->difficulty || options->symmetry || options->givens)
        fail(scope, STATUS_BAD_INPUT,
             "--number, --difficulty, --symmetry and --givens are for new puzzles, not a repair");
    run_batch(scope, request, report, (Batch){.work = repair_one});
}

/* Candidates are numbered, and each is made from the seed and its number alone. They are judged in
 * that order, so neither the threads nor how many puzzles are wanted can change which are shown. */
enum { LOOKAHEAD = 16, MOST_REPEATS = 200 };

typedef struct {
    Scope *scope;
    const Request *request;
    Report *report;
    PuzzleSpec spec;
    uint64_t seed;
    long long wanted, shown;
    long long started, round_end; /* candidates */
    int misses, repeats;          /* since the last puzzle that was shown */
    int most_misses;
    Table seen; /* their fingerprints */
} Generation;

typedef struct {
    uint64_t seed, fingerprint;
    Report *report; /* null if the grade was wrong */
} Candidate;

static void *next_candidate(Scope *scope, void *data) {
    Generation *generation = data;
    if (generation->started == generation->round_end)
        return NULL;
    Candidate *candidate = NEW(scope, Candidate);
    candidate->seed = hash_add(generation->seed, (uint64_t)generation->started++);
    return candidate;
}

static void make_candidate(Scope *scope, void *data, void *item) {
    const Generation *generation = data;
    Candidate *candidate = item;
    Answer answer = generate_puzzle(scope, &generation->spec, candidate->seed);
    if (!answer.model)
        return;
    grade_for_booklet(scope, generation->request, &answer);
    candidate->fingerprint = model_fingerprint(scope, answer.model, false);
    candidate->report = report_open(scope, generation->request, true);
    report_puzzle(candidate->report, &answer);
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
    return generation->shown < generation->wanted &&
           generation->misses < generation->most_misses * (generation->shown > 0 ? 10 : 1);
}

static bool judge_candidate(Scope *scope, void *data, void *item) {
    (void)scope;
    Generation *generation = data;
    const Candidate *candidate = item;
    generation->misses = candidate->report ? 0 : generation->misses + 1;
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
    text_format(&reason, "none of %d puzzles in a row", generation->misses);
    if (wishes->difficulty)
        text_format(&reason, " was %s", difficulty_name(wishes->difficulty));
    if (wishes->keeping == KEEP_NUMBER)
        text_format(&reason, "%s had just %d given%s%s", wishes->difficulty ? " and" : "",
                    wishes->number, plural(wishes->number),
                    generation->spec.rules->clue_kinds.count ? " and clues" : "");
    refuse_spec(generation->scope, &generation->spec, "%s", reason.bytes);
}

/* Every value of a range gets the same seed. */
void prepare_generate(Scope *scope, Request *request) {
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t chance = hash_add(
        hash_add(hash_add(0, (uint64_t)now.tv_sec), (uint64_t)now.tv_nsec), (uint64_t)getpid());
    const char *seed = request->options->seed;
    request->word = seed ? seed : format_string(scope, "%u", (unsigned)(chance % 1000000000));
}

void run_generate(Scope *scope, const Request *request, Report *report) {
    const Options *options = request->options;
    if (request->inputs.count > 0) {
        run_repair(scope, request, report);
        return;
    }
    if (options->keep)
        fail(scope, STATUS_BAD_INPUT, "--keep needs a puzzle to repair");
    const char *seed = request->word;
    if (!*seed)
        fail(scope, STATUS_BAD_INPUT, "--seed takes a number or a word, and this is empty");
    Generation generation = {
        .scope = scope,
        .request = request,
        .report = report,
        .spec = spec_new(scope, request->rules, &request->settings, read_wishes(scope, options)),
        .seed = hash_add_span(0, span_of(seed)),
        .seen = table_new(scope, 1, 0),
        .wanted = options->number ? options->number : 1};
    generation.most_misses = max_int(20, min_int(16000 / generation.spec.bare->cell_count, 500));
    if (!options->seed)
        report_note(report, NULL, STATUS_OK, "using --seed %s", seed);
    while (should_go_on(&generation))
        run_round(&generation);
    if (generation.shown < generation.wanted)
        give_up(&generation);
}
