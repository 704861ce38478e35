/* Links as people pass them on: inside a line of chat, several to a line, or below a title. */
#include "base/unicode.h"
#include "formats/read/forms/form.h"
#include "formats/read/typed/typed.h"

enum { MOST_TALK_LINES = 200, SHORTEST_DESCRIPTION = 4 };

static bool starts_address(Span text) {
    span_skip(&text, "www.");
    return span_skip(&text, "https://") || span_skip(&text, "http://") ||
           span_skip(&text, "puzz.link/") || span_skip(&text, "f-puzzles.com/") ||
           span_skip(&text, "pzv.jp/");
}

/* It ends at the brackets and quotes of mail and Markdown, at the marks of emphasis that it came
 * after, and before a sentence's punctuation. Only a game ID has commas. */
static Span address_at(Span text, char before) {
    Span address = {text.bytes, 0};
    bool has_id = is_digit(text.bytes[0]);
    for (int brackets = 0; address.length < text.length; address.length++) {
        const char byte = text.bytes[address.length];
        brackets += (byte == '[') - (byte == ']');
        has_id |= byte == '#';
        if ((unsigned char)byte >= 128 || strchr(" \t<>(){}\"`|", byte) || brackets < 0 ||
            (byte == ',' && !has_id))
            break;
    }
    const char trailing[] = {
        ',', ';', ':', '!', '?', '\'', '[', (char)(strchr("*_~", before) ? before : '\0'), '\0'};
    while (strchr(trailing, address.bytes[address.length - 1]))
        address.length--;
    return address;
}

/* Two forms take any address, so as to refuse it. In a sentence it must also look like theirs. */
const Form *form_of_address(Span address) {
    const Form *const *form = forms;
    while (*form && (*form == &chat_form || !(*form)->read_line || !(*form)->recognises(address)))
        form++;
    if (*form == &game_id_form && !is_digit(address.bytes[0])) {
        Span page = span_cut(&address, '#');
        while (page.length > 0 && !span_skip(&page, "penpa"))
            span_cut(&page, '/');
        return page.length > 0 || (is_digit(first_byte(address)) && has_any(address, ":#%")) ? *form
                                                                                             : NULL;
    }
    if (*form != &puzzlink_form)
        return *form;
    span_cut(&address, '?');
    int sides = 0;
    for (long long side; address.length > 0 && sides < 2;)
        sides = span_integer(span_cut(&address, '/'), &side) ? sides + 1 : 0;
    return sides == 2 ? *form : NULL;
}

/* `10x10:difficult` is rather a title. Galaxies may have only small letters too, but each skips so
 * many places, and they pass the middle of the grid. */
static bool is_game_id(Span word) {
    const Form *form = has_byte(word, ':') ? form_of_address(word) : NULL;
    long long width = 0, height = 0, skipped = 0;
    if (!cut_number(&word, &width) || (span_skip(&word, "x") && !cut_number(&word, &height)) ||
        width > MAX_SIDE || height > MAX_SIDE)
        return false;
    span_cut(&word, ':');
    for (int at = 0; at < word.length; at++)
        skipped += (word.bytes[at] | 0x20) - 'a' + 1;
    const bool is_title =
        has_only(span_from(word, word.length > 0), "abcdefghijklmnopqrstuvwxyz.") &&
        skipped < 2 * width * height;
    return (form == &game_id_form || form == &killer_form) && word.length >= SHORTEST_DESCRIPTION &&
           !is_title && !has_byte(word, '-');
}

/* Or a game ID; empty if there is none. In Markdown, HTML and Slack, a link's text may be its
 * address again. */
static Span first_link(Span text) {
    for (char before = ' '; text.length > 0; before = text.bytes[-1]) {
        if (is_digit(text.bytes[0]) && strchr(" \t(<\"`|", before) &&
            is_game_id(address_at(text, before)))
            return address_at(text, before);
        const Span address =
            starts_address(text) ? address_at(text, before) : (Span){text.bytes, 1};
        text = span_from(text, address.length);
        Span after = text;
        if (address.length > 1 && !span_skip(&after, "](") && !span_skip(&after, "\">http") &&
            !span_skip(&after, "|http") && form_of_address(address))
            return address;
    }
    return text;
}

static bool recognises(Span line) {
    if (has_byte(line, '/') ? !has_any(line, "?#:") : !has_byte(line, ':') || !has_any(line, " \t"))
        return false;
    const Span link = first_link(line);
    return link.length > 0 && link.length < line.length && !layers_form.recognises(line);
}

static void take_title(ReadContext *context, Span text) {
    cut_among(&text, " \t[*_>,;|)");
    while (text.length > 0 && strchr(" \t<([]\"'`|*_:,;-", text.bytes[text.length - 1]))
        text.length--;
    if (text.length > 0 && !context->title)
        context->title = printable_string(context->scope, text);
}

/* A `.` at the end may belong to the link or to the sentence. */
static Puzzle *read_chat(ReadContext *context) {
    InputState *input = context->input;
    const Span rest = span_from(stream_peek(context->stream, 0), input->line_offset);
    Span link = first_link(rest);
    const Span before = {rest.bytes, (int)(link.bytes - rest.bytes)};
    const Span after = span_from(rest, before.length + link.length);
    const bool has_more = first_link(after).length > 0;
    input->line_offset = has_more ? input->line_offset + rest.length - after.length : 0;
    input->batch = (LineBatch){.is_open = true, .has_links = true};
    take_title(context, before);
    if (context->title || (!has_more && (has_letters_in_a_row(after) || has_any(after, DIGITS))))
        reading_note(context, "the text beside a link was ignored");
    link.bytes = span_string(context->scope, link);
    stream_drop(context->stream, !has_more);
    if (link.length == 0)
        REFUSE(context, "this line has no link to a puzzle");
    LineReader *read = form_of_address(link)->read_line;
    if (link.bytes[link.length - 1] == '.' && !try_reading(context, read, link))
        while (link.bytes[link.length - 1] == '.')
            link.length--;
    return read(context, link);
}

const Form chat_form = {
    .name = "chat", .recognises = recognises, .read = read_chat, .names_rules = true};

/* ---- Lines between links ---- */

/* `Red Red Blue` is rather a row of labels. */
static bool repeats_a_word(Span text) {
    for (Span last = {0}; text.length > 0;) {
        const Span word = span_cut_word(&text);
        if (span_equal(word, last))
            return true;
        last = word;
    }
    return false;
}

/* As `name,link` or `id;puzzle_url` above a table. */
static bool names_a_link_column(Span text) {
    while (text.length > 0) {
        const Span word = cut_before(&text, ",;\t\"_ ");
        if (is_word(word, "link") || is_word(word, "url"))
            return true;
        text = span_from(text, text.length > 0);
    }
    return false;
}

static bool is_talk(Span text) {
    if (repeats_a_word(text))
        return false;
    /* These bytes start the letters of other scripts, and no emoji or other sign. */
    for (int at = 0; at < text.length; at++) {
        const unsigned char byte = (unsigned char)text.bytes[at];
        if (byte >= 0xc4 && byte <= 0xed && byte != 0xe2)
            return true;
    }
    const bool is_heading =
        text.length < SMALLEST_LIKELY_LINE && (is_upper(text.bytes[0]) || has_byte(text, ':'));
    return has_word(text) && (has_byte(text, ' ') || is_heading || names_a_link_column(text));
}

/* As `3.` or `10x10` is, if it stands alone above a link. */
static bool is_label(Span text) {
    return text.length < SMALLEST_LIKELY_LINE && has_any(text, "0123456789") &&
           (has_any(text, "x):#") || text.bytes[text.length - 1] == '.');
}

/* The lines that come before the next form. */
typedef struct {
    const Form *next; /* null at the end of the input */
    int line_count;
    int plain_count, last_plain;
    bool has_label, has_colon;
} Talk;

/* False if there is anything else among them. */
static bool find_talk(const ReadContext *context, Talk *talk) {
    for (Span line; (line = span_trim(stream_peek(context->stream, talk->line_count))).bytes;
         talk->line_count++) {
        if (talk->line_count == MOST_TALK_LINES)
            return false;
        if (line_kind(line) != LINE_PLAIN)
            continue;
        const bool is_words = is_talk(line);
        if (talk->line_count == 0 && !is_words && !is_label(line))
            return false;
        talk->next = nonogram_form_at(context, line);
        if (talk->next || (talk->next = recognise_form(line)))
            return true;
        if (!is_words && !is_label(line))
            return false;
        talk->has_label |= !is_words;
        talk->has_colon |= has_byte(line, ':');
        talk->plain_count++;
        talk->last_plain = talk->line_count;
    }
    return true;
}

/* Above numbers, a colon is a section's; and above a link, `#` may start the row of a grid. */
static bool may_be_skipped(const ReadContext *context, const Talk *talk) {
    const Form *next = talk->next;
    if (next == &non_form || next == &lists_form)
        return talk->line_count > 0 && !talk->has_colon && !talk->has_label;
    if (talk->plain_count == 0 || line_kind(stream_peek(context->stream, 0)) != LINE_PLAIN)
        return false;
    if (!next)
        return context->input->batch.has_links && !talk->has_label;
    return next->names_rules && (next->read_line || next == &chat_form) &&
           (!talk->has_label || talk->plain_count == 1);
}

bool skip_talk(ReadContext *context) {
    Talk talk = {0};
    const bool is_plain = line_kind(stream_peek(context->stream, 0)) == LINE_PLAIN;
    if (!(is_plain || context->lacks_rules || wants_runs(context)) || !find_talk(context, &talk) ||
        !may_be_skipped(context, &talk))
        return false;
    if (talk.plain_count > 0) {
        take_title(context, stream_peek(context->stream, talk.last_plain));
        reading_note(context, talk.next ? "the text above the puzzle was taken as a title"
                                        : "the text after a puzzle was ignored");
    }
    stream_drop(context->stream, talk.line_count);
    return true;
}
