/* A grid as programs write it: `[1,1,2;1,2,2]`, `[| 1,1 | 1,2 |]`, nested lists, or a list of
 * packed rows; perhaps after `NAME =` or `let NAME =`. A flat list on one line is left to the typed
 * forms. */
#include "base/limits.h"
#include "formats/read/forms/brackets.h"
#include "formats/read/forms/form.h"
#include "formats/read/scan.h"
#include "formats/read/typed/typed.h"

/* As in `export const NAME`. */
enum { MOST_DECLARING_WORDS = 2 };

typedef struct {
    ReadContext *context;
    VECTOR(Row) rows;
    VECTOR(Span) cells; /* of the open row */
    long long line;
    int depth;
    bool newline_ends_row, has_closed;
} Parser;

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
    parser->cells.items = NULL;
    parser->cells.count = parser->cells.capacity = 0;
}

static int add_cell(Parser *parser, Span rest) {
    int length = quoted_length(rest);
    if (length == 0)
        while (length < rest.length && !strchr("[]{},;| \t\n\v\f", rest.bytes[length]))
            length++;
    Span cell = {rest.bytes, length};
    if (span_is(cell, "null") || span_is(cell, "None") || span_is(cell, "nil"))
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

/* Rows that are each one string, or one list of all the cells or of such strings. */
static CellTable table_of_parser(Parser *parser) {
    ReadContext *context = parser->context;
    const Row *rows = parser->rows.items;
    if (parser->rows.count == 0)
        REFUSE(context, "the list is empty");
    const bool is_flat = parser->rows.count == 1;
    const int count = is_flat ? rows->count : parser->rows.count;
    const Splitting splitting = splitting_for(context, reading_wants_regions(context));
    const Row first = row_split(context->scope, rows->cells[0], &splitting);
    const bool has_strings =
        is_flat ? first.count >= count || (first.count > 1 && !is_line_length(context, count))
                : typical_width(rows, count) == 1 && first.count > 1;
    if (!has_strings)
        return is_flat ? table_of_square(context, *rows, context->subject)
                       : table_of_rows(context, rows, count);
    Row *packed = NEW_ARRAY(context->scope, Row, count);
    for (int i = 0; i < count; i++) {
        const Row *row = is_flat ? rows : &rows[i];
        packed[i] = is_flat || row->count == 1
                        ? row_split(context->scope, row->cells[is_flat ? i : 0], &splitting)
                        : *row;
        packed[i].line = row->line;
    }
    return table_of_rows(context, packed, count);
}

static Puzzle *read_array(ReadContext *context) {
    Span text = after_assignment(span_trim(take_bracketed(context)));
    if (is_row_of_lists(text))
        text = span_of(format_string(context->scope, "[%.*s]", SPAN_ARGUMENTS(text)));
    Parser parser = {.context = context, .line = context->position.line};
    Span inner = span_from(text, min_int(1, text.length));
    parser.newline_ends_row = !has_byte(inner, '[') && !has_byte(inner, '{') &&
                              !has_byte(inner, '|') && !has_byte(inner, ',');
    for (int at = 0; at < text.length;) {
        if (strchr("[]{},;| \t\n\v\f", text.bytes[at]))
            add_mark(&parser, text.bytes[at++]);
        else
            at += add_cell(&parser, span_from(text, at));
    }
    const CellTable table = table_of_parser(&parser);
    return puzzle_of_table(context, &table);
}

const Form array_form = {.name = "array", .recognises = recognises, .read = read_array};
