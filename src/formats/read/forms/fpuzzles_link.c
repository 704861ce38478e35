/* The links of f-puzzles and SudokuPad, and their data alone. */
#include "formats/clues/json.h"
#include "formats/fpuzzles/fpuzzles.h"
#include "formats/fpuzzles/lz_string.h"
#include "formats/read/forms/form.h"

/* Every object starts with `{"`, which is compressed to this. */
static const char opening[] = "N4Ig";

static bool is_on_site(Span host, const char *site) {
    while (host.length > 0 && !span_is(host, site))
        span_cut(&host, '.');
    return host.length > 0;
}

/* Removes the scheme and the host, if that is one of theirs or the one that shortens their links.
 */
static bool skip_site(Span *link) {
    Span rest = *link;
    if (!span_skip(&rest, "https://"))
        span_skip(&rest, "http://");
    const Span host = span_cut(&rest, '/');
    if (has_byte(host, ' ') ||
        !(is_on_site(host, "f-puzzles.com") || is_on_site(host, "sudokupad.app") ||
          is_on_site(host, "tinyurl.com") || is_on_site(host, "app.crackingthecryptic.com")))
        return false;
    *link = rest;
    return true;
}

static bool skip_format(Span *link) {
    return span_skip(link, "fpuzzles") || span_skip(link, "fpuz");
}

/* A space may stand for `+`, so the rest of the line is the link's unless it may hold another. */
static bool recognises(Span line) {
    if (!has_byte(line, 'N') && !has_byte(line, '/'))
        return false;
    if (skip_site(&line)) {
        span_cut_word(&line);
        return !has_any(line, ":.");
    }
    skip_format(&line);
    return span_skip(&line, opening) && line.length > SMALLEST_LIKELY_LINE;
}

static Span skip_to_data(ReadContext *context, Span link) {
    skip_site(&link);
    span_skip(&link, "sudoku/");
    if (first_byte(link) == '?' && has_byte(link, '='))
        span_cut(&link, '=');
    skip_format(&link);
    Span rest = link;
    if (span_skip(&rest, "N4"))
        return link;
    if (link.length > 2 * SMALLEST_LIKELY_LINE &&
        (span_skip(&rest, "scl") || span_skip(&rest, "ctc") || span_skip(&rest, "scf")))
        REFUSE(context,
               "the link is in SudokuPad's own format `%.3s`, which holds drawings and no "
               "rules; export the puzzle from f-puzzles, or in its format",
               link.bytes);
    REFUSE(context, "this is a short link, and nothing is downloaded; the long one has `?load=` or "
                    "`/fpuzzles`: open this in a browser and copy the address, export the link "
                    "from f-puzzles, or ask the setter");
}

static Puzzle *read_link(ReadContext *context, Span line) {
    Scope *scope = context->scope;
    /* A link that was passed on inside another is escaped twice. */
    Span data = skip_to_data(context, percent_decoded(scope, percent_decoded(scope, line)));
    const Span text = lz_string_expand(scope, &data, MAX_PUZZLE_BYTES, context->position);
    json_t *object = parse_json(context, text, "the link is damaged, and holds bad JSON");
    if (!is_fpuzzles(object))
        REFUSE(context, "the link holds no `grid` of cells");
    const Span tail = span_cut_word(&data);
    if (has_byte(tail, ':'))
        REFUSE(context, "another link follows this one; put a space or a new line between them");
    if (has_letters_in_a_row(data))
        reading_note(context, "the text beside a link was ignored");
    return read_fpuzzles(context, object);
}

const Form fpuzzles_form = {
    .name = "fpuzzles", .recognises = recognises, .read_line = read_link, .names_rules = true};
