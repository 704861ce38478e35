/* puzz.link and pzv.jp: ANYTHING?NAME/[v:VARIANT/][FLAGS/]COLUMNS/ROWS/BODY, for the genres in
 * formats/links/genres.c. */
#include "base/random.h"
#include "formats/genre/genre.h"
#include "formats/links/genres.h"
#include "formats/read/forms/form.h"
#include "language/builtin.h"
#include "model/extension.h"
#include "solve/solve.h"

/* ---- Whether the rules are the link's ---- */

_Noreturn static void refuse_site_genre(ReadContext *context, const LinkGenre *genre) {
    REFUSE(context,
           "the puzzle's genre is `%s`, unlike the rules `%s`; the rules that fit are `%s`",
           genre->names[0], context->expectation->rules->name, genre->rules);
}

static bool has_link_genre(const char *rules) {
    for (const LinkGenre *genre = link_genres; genre->rules; genre++)
        if (strcmp(genre->rules, rules) == 0)
            return true;
    return false;
}

/* Rules that add to another genre's are that genre's, if they use the link's clues as it does.
 * Grounding every built-in would be slow, so one without links is known only by its spelling. */
static bool is_another_genre(Scope *scope, const Rules *rules, const Model *model) {
    if (rules->origin->is_built_in)
        return true;
    for (int i = 0; i < builtin_count; i++) {
        const char *use = format_string(scope, "use %s", builtin_names[i]);
        if (is_spelt_as_genre(scope, rules, use))
            return true;
        if (!has_link_genre(builtin_names[i]))
            continue;
        const Likeness likeness = compare_with_genre(scope, model, use, (Settings){0});
        if (likeness.has_its_rules &&
            (likeness.has_no_others || rules_load(scope, builtin_names[i])->clue_kinds.count > 0))
            return true;
    }
    return false;
}

static void judge_rules(ReadContext *context, const LinkGenre *genre, Span variant,
                        const Puzzle *puzzle) {
    Scope *scope = context->scope;
    const Expectation *expectation = context->expectation;
    const char *use = format_string(scope, "use %s", genre->rules);
    if (variant.length == 0 && is_spelt_as_genre(scope, expectation->rules, use))
        return;
    Failure failure;
    const Model *model = try_rules(scope, expectation, expectation->ground, puzzle, &failure);
    if (!model)
        fail(scope, STATUS_BAD_INPUT, "%s; the puzzle is for the rules `%s`", failure.message,
             genre->rules);
    const Likeness likeness = compare_with_genre(scope, model, use, (Settings){0});
    if (variant.length > 0 && likeness.has_its_rules && likeness.has_no_others)
        REFUSE(context, "the link is marked %s, so it has a rule that `%s` lacks",
               quoted(scope, variant), expectation->rules->name);
    if (likeness.has_its_rules)
        return;
    for (int cell = 0; cell < model->cell_count; cell++)
        if (puzzle->givens[cell] >= model->symbols.count)
            refuse_site_genre(context, genre);
    if (!likeness.has_no_others && is_another_genre(scope, context->expectation->rules, model))
        refuse_site_genre(context, genre);
    reading_note(context, "the puzzle is for the rules `%s`, and `%s` may have other solutions",
                 genre->rules, expectation->rules->name);
}

/* A batch is judged once for each genre, but not by a puzzle without clues, on which the rules
 * of several may agree. */
void require_site_genre(ReadContext *context, Span name, Span variant, const Puzzle *puzzle) {
    const LinkGenre *genre = find_link_genre(name);
    const uint64_t hash = hash_add_span(hash_add_span(2, span_of(genre->rules)), variant);
    if (hash != context->input->accepted_genre)
        judge_rules(context, genre, variant, puzzle);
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
static void require_full_loop(ReadContext *context, const Puzzle *puzzle) {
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

/* ---- The link ---- */

Span query_of(Span line) {
    Span rest = line;
    if (has_byte(line, '?'))
        span_cut(&rest, '?');
    for (Span after = rest; has_byte(after, '&') && !has_byte(span_cut(&after, '&'), '/');)
        rest = after;
    return rest;
}

/* A line with blanks is no link, but a saved file whose marks are `#`. */
Span without_fragment(Span line) {
    Span rest = line;
    return has_any(line, " \t") ? line : span_cut(&rest, '#');
}

/* The name may end in `_edit` or `_play`. */
static const LinkGenre *cut_genre(Span *query) {
    Span mode = span_cut(query, '/');
    const Span name = span_cut(&mode, '_');
    return mode.length == 0 || span_is(mode, "edit") || span_is(mode, "play")
               ? find_link_genre(name)
               : NULL;
}

const char *site_rules_name(Scope *scope, Span text) {
    Span query = query_of(percent_decoded(scope, span_cut_line(&text)));
    if (span_skip(&query, "pzprv3")) {
        span_cut(&query, '/');
        query = query.length > 0 ? query : span_trim(span_cut_line(&text));
    }
    Span name = query;
    const LinkGenre *genre = cut_genre(&query);
    if (!genre)
        fail(scope, STATUS_BAD_INPUT, "no built-in rules are for puzz.link's genre %s",
             quoted(scope, span_cut(&name, '/')));
    return genre->rules;
}

/* Without a `?`, the sides tell a link from the path of a file. */
static bool recognises(Span line) {
    Span rest = line;
    skip_mark(&rest, "<");
    if (span_skip(&rest, "http://") || span_skip(&rest, "https://"))
        return !has_byte(line, '#') || has_byte(line, '?');
    if (!has_byte(line, '/'))
        return false;
    rest = query_of(line);
    long long side;
    return cut_genre(&rest) && (has_byte(line, '?') || span_integer(span_cut(&rest, '/'), &side));
}

static long long cut_side(ReadContext *context, Span *rest, const char *what) {
    long long value;
    const Span field = span_cut(rest, '/');
    if (!span_integer(field, &value) || value < 0)
        REFUSE(context, "the link has %s where the number of %s should be",
               field.length ? quoted(context->scope, field) : "nothing", what);
    return value;
}

_Noreturn static void refuse_unknown_genre(ReadContext *context) {
    Text names = text_new(context->scope);
    for (const LinkGenre *genre = link_genres; genre->rules; genre++) {
        text_add(&names, genre == link_genres ? "" : genre[1].rules ? ", " : " or ");
        text_format(&names, "`?%s/`", genre->names[0]);
    }
    REFUSE(context, "only links with %s can be read; nothing is downloaded", names.bytes);
}

static Puzzle *read_query(ReadContext *context, Span line) {
    Span query = query_of(line), rest = span_cut(&query, '&'), variant = {0};
    const LinkGenre *genre = cut_genre(&rest);
    if (!genre)
        refuse_unknown_genre(context);
    reading_choose_rules(context, genre->rules);
    /* The site passes over any flag that means nothing to the genre. */
    bool is_full = false;
    while (is_letter(first_byte(rest)) && has_byte(rest, '/')) {
        const Span flags = span_cut(&rest, '/');
        const bool is_variant = span_is((Span){flags.bytes, 2}, "v:");
        variant = is_variant ? flags : variant;
        is_full |= !is_variant && genre->has_full_flag && has_byte(flags, 'f');
    }
    const long long width = cut_side(context, &rest, "columns");
    const long long height = cut_side(context, &rest, "rows");
    const int rim = height <= MAX_SIDE && width <= MAX_SIDE ? genre->rim : 0;
    Puzzle *puzzle = reading_puzzle(context, height + rim, width + rim);
    const int *kinds =
        match_link_kinds(context->scope, genre, context->expectation->rules->clue_kinds);
    if (!kinds)
        refuse_site_genre(context, genre);
    read_link_body(context->scope, genre, kinds, rest, puzzle);
    require_site_genre(context, span_of(genre->names[0]), variant, puzzle);
    if (is_full)
        require_full_loop(context, puzzle);
    if (puzzle->regions)
        require_region_count(context, puzzle, reading_outline(context, puzzle)->regions_wanted);
    return puzzle;
}

/* To the site a `%` is a character of the body like any other. Only where that makes no puzzle has
 * some other program put it there, as an escape. */
static Puzzle *read_link(ReadContext *context, Span line) {
    line = without_fragment(line);
    const bool is_escaped = has_byte(line, '%') && !try_reading(context, read_query, line);
    return read_query(context, is_escaped ? percent_decoded(context->scope, line) : line);
}

const Form puzzlink_form = {
    .name = "url", .recognises = recognises, .read_line = read_link, .names_rules = true};
