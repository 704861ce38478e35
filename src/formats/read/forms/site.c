#include "formats/read/forms/site.h"

#include "base/random.h"
#include "formats/genre/genre.h"
#include "formats/read/scan.h"
#include "formats/read/table.h"
#include "language/builtin.h"
#include "model/extension.h"
#include "solve/solve.h"

Span query_of(Span line) {
    Span rest = line;
    if (has_byte(line, '?'))
        span_cut(&rest, '?');
    for (Span after = rest; has_byte(after, '&') && !has_byte(span_cut(&after, '&'), '/');)
        rest = after;
    return rest;
}

Span without_fragment(Span line) {
    Span rest = line;
    return has_any(line, " \t") ? line : span_cut(&rest, '#');
}

void refuse_site_genre(ReadContext *context, const LinkGenre *genre) {
    REFUSE(context,
           "the puzzle's genre is `%s`, unlike the rules `%s`; the rules that fit are `%s`",
           genre->names[0], context->expectation->rules->name, genre->rules);
}

typedef struct {
    ReadContext *context;
    const LinkGenre *genre;
    Span variant;
    const Puzzle *puzzle;
    const Model *model;
} Link;

static bool has_link_genre(const char *rules) {
    for (const LinkGenre *genre = link_genres; genre->rules; genre++)
        if (strcmp(genre->rules, rules) == 0)
            return true;
    return false;
}

/* Rules that add to another genre's are that genre's, if they use the link's clues as it does.
 * Grounding every built-in would be slow, so one without links is known only by its spelling. */
static bool is_another_genre(const Link *link) {
    Scope *scope = link->context->scope;
    const Rules *rules = link->context->expectation->rules;
    if (rules->origin->is_built_in)
        return true;
    for (int i = 0; i < builtin_count; i++) {
        const char *use = format_string(scope, "use %s", builtin_names[i]);
        if (is_spelt_as_genre(scope, rules, use))
            return true;
        if (!has_link_genre(builtin_names[i]))
            continue;
        const Likeness likeness = compare_with_genre(scope, link->model, use, (Settings){0});
        if (likeness.has_its_rules &&
            (likeness.has_no_others || rules_load(scope, builtin_names[i])->clue_kinds.count > 0))
            return true;
    }
    return false;
}

static void ground_link(Scope *scope, void *data) {
    (void)scope;
    Link *link = data;
    link->model = reading_ground(link->context, link->puzzle);
}

static void judge_rules(Link *link) {
    ReadContext *context = link->context;
    const LinkGenre *genre = link->genre;
    const char *use = format_string(context->scope, "use %s", genre->rules);
    if (link->variant.length == 0 &&
        is_spelt_as_genre(context->scope, context->expectation->rules, use))
        return;
    Failure failure;
    if (!reading_attempt(context, ground_link, link, &failure))
        fail(context->scope, STATUS_BAD_INPUT, "%s; the puzzle is for the rules `%s`",
             failure.message, genre->rules);
    const Likeness likeness = compare_with_genre(context->scope, link->model, use, (Settings){0});
    const bool is_same = likeness.has_its_rules && likeness.has_no_others;
    if (link->variant.length > 0 && is_same)
        REFUSE(context, "the link is marked %s, so it has a rule that `%s` lacks",
               quoted(context->scope, link->variant), context->expectation->rules->name);
    if (likeness.has_its_rules)
        return;
    for (int cell = 0; cell < link->model->cell_count; cell++)
        if (link->puzzle->givens[cell] >= link->model->symbols.count)
            refuse_site_genre(context, genre);
    if (!likeness.has_no_others && is_another_genre(link))
        refuse_site_genre(context, genre);
    reading_note(context, "the puzzle is for the rules `%s`, and `%s` may have other solutions",
                 genre->rules, context->expectation->rules->name);
}

/* A batch is judged once for each genre, but not by a puzzle without clues, on which the rules
 * of several may agree. */
void require_site_genre(ReadContext *context, const LinkGenre *genre, Span variant,
                        const Puzzle *puzzle) {
    const uint64_t hash = hash_add_span(hash_add_span(2, span_of(genre->rules)), variant);
    if (hash != context->input->accepted_genre)
        judge_rules(&(Link){context, genre, variant, puzzle, NULL});
    if (puzzle->clues.count > 0 || !genre->kinds[0].name)
        context->input->accepted_genre = hash;
}

static const Term *misses_a_point(Scope *scope, const Model *model) {
    const int count = count_points(&model->geometry);
    TermList *empty_edges = NEW_ARRAY(scope, TermList, count), missed = {0};
    for (int edge = model->geometry.lines.first; edge < model->geometry.lines.second; edge++) {
        const Pair ends = edge_points(&model->geometry, edge);
        const Term *is_empty = term_not(model->terms, term_holds(model->terms, edge, 1));
        PUSH(scope, empty_edges[ends.first], is_empty);
        PUSH(scope, empty_edges[ends.second], is_empty);
    }
    for (const TermList *edges = empty_edges; edges < empty_edges + count; edges++)
        PUSH(scope, missed, term_and(model->terms, edges->items, edges->count));
    return term_or(model->terms, missed.items, missed.count);
}

/* The solver is asked, since the rule has too many spellings to be recognised. */
void require_full_loop(ReadContext *context, const Puzzle *puzzle) {
    static const Rule rule = {.text = "the loop misses a point", .file = ""};
    Scope *scope = context->scope;
    const Model *model = reading_ground(context, puzzle);
    const Term *test = misses_a_point(scope, model);
    Model *lax = model_with_tests(scope, model, &rule, &test, 1);
    lax->objective = (Objective){0};
    if (solve_model(scope, lax, &(SolveOptions){.first_only = true}).verdict != VERDICT_NONE)
        REFUSE(context,
               "the link is marked `f`, so its loop passes every %s, but `%s` allows one that does "
               "not; add that rule in a file of your own",
               model->geometry.edges == EDGES_AROUND_CELLS ? "corner" : "cell",
               context->expectation->rules->name);
}
