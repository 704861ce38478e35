/* puzz.link and pzv.jp: ANYTHING?NAME/COLUMNS/ROWS/BODY, for the genres in links/genres.c. */
#include "base/limits.h"
#include "base/random.h"
#include "genre/genre.h"
#include "lang/builtin.h"
#include "links/genres.h"
#include "read/forms/form.h"
#include "read/meaning.h"
#include "read/scan.h"

/* What follows the `?` and any `name=value&`. */
static Span query_of(Span line) {
    Span rest = line;
    if (has_byte(line, '?'))
        span_cut(&rest, '?');
    for (Span after = rest; has_byte(after, '&') && !has_byte(span_cut(&after, '&'), '/');)
        rest = after;
    return rest;
}

/* The name may end in `_edit` or `_play`. */
static const LinkGenre *cut_genre(Span *query) {
    Span mode = span_cut(query, '/');
    const Span name = span_cut(&mode, '_');
    return mode.length == 0 || span_is(mode, "edit") || span_is(mode, "play")
               ? find_link_genre(name)
               : NULL;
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

typedef struct {
    ReadContext *context;
    const LinkGenre *genre;
    Span variant; /* the flag that marks one, such as `f` for a loop through every cell */
    Puzzle *puzzle;
    const Model *model;
} Link;

_Noreturn static void refuse_unknown_genre(ReadContext *context) {
    Text names = text_new(context->scope);
    for (const LinkGenre *genre = link_genres; genre->rules; genre++)
        text_format(&names, "%s`?%s/`",
                    genre == link_genres ? ""
                    : genre[1].rules     ? ", "
                                         : " or ",
                    genre->names[0]);
    REFUSE(context, "only links with %s can be read; nothing is downloaded", names.bytes);
}

_Noreturn static void refuse_rules(const Link *link) {
    REFUSE(link->context, "the link is for %s, unlike the rules `%s`; the rules that fit are `%s`",
           link->genre->names[0], link->context->expectation->rules->name, link->genre->rules);
}

/* Rules that add to another genre's are that genre's, if they use the link's clues as it does. */
static bool is_another_genre(const Link *link) {
    Scope *scope = link->context->scope;
    for (int i = 0; i < builtin_count; i++) {
        const char *use = format_string(scope, "use %s", builtin_names[i]);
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

/* A user's own variant of a genre may read its links. Another genre may not. */
static void judge_rules(Link *link) {
    ReadContext *context = link->context;
    const LinkGenre *genre = link->genre;
    Failure failure;
    if (!reading_attempt(context, ground_link, link, &failure))
        fail(context->scope, STATUS_BAD_INPUT, "%s; the link is for the rules `%s`",
             failure.message, genre->rules);
    const Likeness likeness =
        compare_with_genre(context->scope, link->model,
                           format_string(context->scope, "use %s", genre->rules), (Settings){0});
    const bool is_same = likeness.has_its_rules && likeness.has_no_others;
    if (link->variant.length > 0 && is_same)
        REFUSE(context, "the link is marked %s, so it has a rule that `%s` lacks",
               quoted(context->scope, link->variant), context->expectation->rules->name);
    if (likeness.has_its_rules)
        return;
    for (int cell = 0; cell < link->model->cell_count; cell++)
        if (link->puzzle->givens[cell] >= link->model->symbols.count)
            refuse_rules(link);
    if (!likeness.has_no_others && is_another_genre(link))
        refuse_rules(link);
    reading_note(context, "the link is for the rules `%s`, and `%s` may have other solutions",
                 genre->rules, context->expectation->rules->name);
}

/* A batch is judged once for each genre, but not by a puzzle without clues, on which the rules
 * of several may agree. */
static void judge_once(Link *link) {
    InputState *input = link->context->input;
    const uint64_t hash =
        hash_add_span(hash_add_span(2, span_of(link->genre->rules)), link->variant);
    if (hash != input->accepted_id_parameters)
        judge_rules(link);
    if (link->puzzle->clues.count > 0 || !link->genre->kinds[0].name)
        input->accepted_id_parameters = hash;
}

static Puzzle *read_link(ReadContext *context, Span line) {
    Span rest = query_of(percent_decoded(context->scope, line));
    rest = span_cut(&rest, '&');
    Link link = {.context = context, .genre = cut_genre(&rest)};
    if (!link.genre)
        refuse_unknown_genre(context);
    while (is_letter(first_byte(rest)) && has_byte(rest, '/'))
        link.variant = span_cut(&rest, '/');
    const long long width = cut_side(context, &rest, "columns");
    const long long height = cut_side(context, &rest, "rows");
    const int rim = height <= MAX_SIDE && width <= MAX_SIDE ? link.genre->rim : 0;
    link.puzzle = reading_puzzle(context, height + rim, width + rim);
    const int *kinds =
        match_link_kinds(context->scope, link.genre, context->expectation->rules->clue_kinds);
    if (!kinds)
        refuse_rules(&link);
    read_link_body(context->scope, link.genre, kinds, rest, link.puzzle);
    judge_once(&link);
    if (link.puzzle->regions)
        require_region_count(context, link.puzzle,
                             reading_outline(context, link.puzzle)->regions_wanted);
    return link.puzzle;
}

const Form puzzlink_form = {.name = "url", .recognises = recognises, .read_line = read_link};
