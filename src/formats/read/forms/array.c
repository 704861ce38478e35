/* A grid as programs write it: `[1,1,2;1,2,2]`, `[| 1,1 | 1,2 |]`, nested lists, or a list of
 * packed rows; perhaps after `NAME =` or `let NAME =`. A flat list on one line is left to the typed
 * forms. */
#include "formats/read/forms/form.h"
#include "formats/read/typed/typed.h"

/* As in `export const NAME`. */
enum { MOST_DECLARING_WORDS = 2 };

static const char marks[] = "[]{},;| \t\n\v\f";

typedef struct {
    ReadContext *context;
    Rows rows;
    Spans cells; /* of the open row */
    long long line;
    int depth;
    bool newline_ends_row, has_closed;
} Parser;

/* Of the quoted string at the front, with its quotes; 0 if there is none. */
static int quoted_length(Span text) {
    const char quote = first_byte(text);
    if (quote != '"' && quote != '\'')
        return 0;
    for (int at = 1; at < text.length && text.bytes[at] != '\n'; at++) {
        if (text.bytes[at] == quote)
            return at + 1;
        at += text.bytes[at] == '\\';
    }
    return 0;
}

/* Returns the line up to any comment. A quote that is never closed ends the search for them. */
static Span follow_depth(Span line, int *depth) {
    bool has_quotes = true;
    for (int at = 0; at < line.length; at++) {
        const char byte = line.bytes[at];
        Span rest = span_from(line, at);
        const bool starts_word = at == 0 || strchr(" \t", line.bytes[at - 1]);
        if (has_quotes && (byte == '"' || byte == '\'')) {
            const int length = quoted_length(rest);
            has_quotes = length > 0;
            at += max_int(0, length - 1);
        } else if (starts_word &&
                   (span_skip(&rest, "# ") || span_skip(&rest, "% ") || span_skip(&rest, "//"))) {
            return (Span){line.bytes, at};
        }
        *depth += (byte == '[' || byte == '{') - (byte == ']' || byte == '}');
    }
    return line;
}

Span take_bracketed(ReadContext *context) {
    Text text = text_new(context->scope);
    int depth = 0;
    do {
        const Span line = stream_peek(context->stream, 0);
        if (!line.bytes)
            REFUSE(context, "the input ends before the bracket that opens here is closed");
        text_add_span(&text, follow_depth(line, &depth));
        text_add_char(&text, '\n');
        stream_drop(context->stream, 1);
    } while (depth > 0);
    return text_span(&text);
}

static Span after_assignment(Span line) {
    Span rest = line;
    int words = 0;
    while (words <= MOST_DECLARING_WORDS && cut_name(&rest).length > 0)
        words++;
    return words > 0 && skip_mark(&rest, "=") ? rest : line;
}

/* `[1,2],[2,1]` lacks only its outer brackets. */
static bool is_row_of_lists(Span line) {
    const Span first = span_cut(&line, ']');
    return first_byte(first) == '[' && !has_byte(span_from(first, 1), '[') &&
           skip_mark(&line, ",") && first_byte(line) == '[';
}

static bool recognises(Span line) {
    if (!has_byte(line, '[') && !has_byte(line, '{'))
        return false;
    Span rest = after_assignment(line);
    const bool is_assigned = rest.length < line.length;
    if (!skip_mark(&rest, "[") && !skip_mark(&rest, "{"))
        return false;
    return is_assigned || is_row_of_lists(line) || rest.length == 0 ||
           is_one_of((Span){rest.bytes, 1}, "[{|") || has_byte(rest, ';') ||
           (!has_byte(rest, ']') && (has_byte(rest, ',') || has_byte(rest, ' ')));
}

static void end_row(Parser *parser) {
    if (parser->cells.count == 0)
        return;
    if (parser->rows.count > MAX_SIDE)
        REFUSE(parser->context, "the grid has more than %d rows, which is the limit", MAX_SIDE);
    PUSH(parser->context->scope, parser->rows,
         (Row){.cells = parser->cells.items, .count = parser->cells.count, .line = parser->line});
    parser->cells = (Spans){0};
}

static int add_cell(Parser *parser, Span rest) {
    Span cell = {rest.bytes, quoted_length(rest)};
    if (cell.length == 0)
        cell = cut_before(&rest, marks);
    const int length = cell.length;
    if (lists_word("null None nil", cell))
        cell.length = 0;
    if (cell.length > 1 && cell.bytes[cell.length - 1] == ':')
        REFUSE(parser->context,
               "%s starts a member of an object that is not JSON; give just the "
               "list of rows",
               quoted(parser->context->scope, cell));
    if (parser->depth <= 0)
        REFUSE(parser->context, "%s stands outside the brackets",
               quoted(parser->context->scope, cell));
    if (parser->cells.count > MAX_SIDE * MAX_SIDE)
        REFUSE(parser->context, "the list is too long: a side must be from 1 to %d", MAX_SIDE);
    PUSH(parser->context->scope, parser->cells, unquoted(cell));
    return length;
}

static void add_mark(Parser *parser, char mark) {
    if (strchr("[]{};|", mark) || (mark == '\n' && parser->newline_ends_row))
        end_row(parser);
    parser->line += mark == '\n';
    parser->depth += (mark == '[' || mark == '{') - (mark == ']' || mark == '}');
    if (parser->depth > 2)
        REFUSE(parser->context, "the lists nest three deep; give each grid as a list of its own");
    if (parser->depth < 0 || (parser->depth == 1 && parser->has_closed))
        REFUSE(parser->context, "more follows the grid's closing bracket");
    parser->has_closed |= parser->depth == 0 && (mark == ']' || mark == '}');
}

/* Rows, which may each be one string; or one list of such strings, or of all the cells. */
static CellTable table_of_lists(ReadContext *context, Rows rows) {
    if (rows.count == 0)
        REFUSE(context, "the list is empty");
    const Splitting splitting = splitting_for(context, reading_wants_regions(context));
    const Row first = rows.items[0];
    const int width = row_split(context->scope, first.cells[0], &splitting).count;
    if (rows.count == 1 &&
        (width >= first.count || (width > 1 && !is_line_length(context, first.count))))
        return table_of_texts(context, first.cells, first.count, splitting.regions);
    if (rows.count == 1)
        return table_of_square(context, first, context->subject);
    FOR_EACH (Row, row, rows)
        if (row->count == 1 && first.count == 1 && width > 1) {
            const Row string = row_split(context->scope, row->cells[0], &splitting);
            *row = (Row){.cells = string.cells, .count = string.count, .line = row->line};
        }
    return table_of_rows(context, rows.items, rows.count);
}

static Puzzle *read_array(ReadContext *context) {
    Span text = after_assignment(span_trim(take_bracketed(context)));
    if (is_row_of_lists(text))
        text = span_of(format_string(context->scope, "[%.*s]", SPAN_ARGUMENTS(text)));
    Parser parser = {.context = context, .line = context->position.line};
    Span inner = span_from(text, min_int(1, text.length));
    parser.newline_ends_row = !has_any(inner, "[{|,");
    for (int at = 0; at < text.length;) {
        if (strchr(marks, text.bytes[at]))
            add_mark(&parser, text.bytes[at++]);
        else
            at += add_cell(&parser, span_from(text, at));
    }
    const CellTable table = table_of_lists(context, parser.rows);
    return puzzle_of_table(context, &table);
}

const Form array_form = {.name = "array", .recognises = recognises, .read = read_array};
