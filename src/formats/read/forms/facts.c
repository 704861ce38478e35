/* `c(X,Y,Z).` for each cell: its column, its row and its region, in any order. */
#include "formats/read/forms/form.h"

typedef struct {
    int row, column;
    Span label;
    long long line;
} Fact;

typedef struct {
    VECTOR(Fact) facts;
    int height, width;
    Row faulty; /* the first line that holds something else, from that point on */
} Facts;

static bool recognises(Span line) {
    return span_skip(&line, "c") && skip_mark(&line, "(") && has_byte(line, ',');
}

static bool cut_coordinate(Span *rest, int *coordinate) {
    long long number;
    if (!cut_number(rest, &number) || number < 1 || number > MAX_SIDE)
        return false;
    *coordinate = (int)number - 1;
    return skip_mark(rest, ",");
}

static bool cut_fact(Span *line, Fact *fact) {
    Span rest = *line;
    if (!skip_mark(&rest, "c") || !skip_mark(&rest, "(") || !cut_coordinate(&rest, &fact->column) ||
        !cut_coordinate(&rest, &fact->row) || !has_byte(rest, ')'))
        return false;
    fact->label = unquoted(span_cut(&rest, ')'));
    skip_mark(&rest, ".");
    if (fact->label.length == 0 || has_byte(fact->label, ',') || has_byte(fact->label, '('))
        return false;
    *line = span_trim(rest);
    return true;
}

/* After a gap, the first cell again starts another puzzle. */
static bool starts_another(const Facts *facts, Span line) {
    Fact fact;
    return !recognises(line) ||
           (facts->facts.count > 0 && cut_fact(&line, &fact) &&
            fact.row == facts->facts.items[0].row && fact.column == facts->facts.items[0].column);
}

static void add_line(ReadContext *context, Facts *facts) {
    Fact fact = {.line = stream_position(context->stream).line};
    Span rest = span_trim(stream_take(context->stream));
    while (facts->facts.count <= MAX_SIDE * MAX_SIDE && cut_fact(&rest, &fact)) {
        PUSH(context->scope, facts->facts, fact);
        facts->height = max_int(facts->height, fact.row + 1);
        facts->width = max_int(facts->width, fact.column + 1);
    }
    if (rest.length > 0 && line_kind(rest) != LINE_COMMENT)
        facts->faulty = (Row){.text = rest, .line = fact.line};
}

static Puzzle *read_facts(ReadContext *context) {
    Scope *scope = context->scope;
    Facts facts = {0};
    bool after_gap = false;
    for (Span line; (line = stream_peek(context->stream, 0)).bytes;) {
        const bool is_plain = line_kind(line) == LINE_PLAIN;
        if (is_plain && after_gap && starts_another(&facts, span_trim(line)))
            break;
        after_gap = !is_plain;
        if (is_plain && !facts.faulty.line)
            add_line(context, &facts);
        else
            stream_drop(context->stream, 1);
    }
    if (facts.faulty.line || facts.facts.count == 0)
        fail_at(scope, line_position(context, facts.faulty.line),
                "expected `c(COLUMN,ROW,REGION).`, counting from 1 to %d, not %s", MAX_SIDE,
                quoted(scope, facts.faulty.text));
    Span *cells = NEW_ARRAY(scope, Span, facts.height * facts.width);
    FOR_EACH (const Fact, fact, facts.facts) {
        const int cell = fact->row * facts.width + fact->column;
        if (cells[cell].bytes && !span_equal(cells[cell], fact->label))
            fail_at(scope, line_position(context, fact->line), "the cell at %s is both %s and %s",
                    place_name(scope, facts.width, cell), quoted(scope, cells[cell]),
                    quoted(scope, fact->label));
        cells[cell] = fact->label;
    }
    for (int cell = 0; cell < facts.height * facts.width; cell++)
        if (!cells[cell].bytes)
            REFUSE(context, "the cell at %s has no fact: `c(%d,%d,...)` is missing",
                   place_name(scope, facts.width, cell), cell % facts.width + 1,
                   cell / facts.width + 1);
    const CellTable table = table_of_cells(context, facts.height, facts.width, cells);
    return puzzle_of_table(context, &table);
}

const Form facts_form = {.name = "facts", .recognises = recognises, .read = read_facts};
