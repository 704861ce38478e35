/* A grid in a frame of the clues on its sides, as Skyscrapers are printed:
 *
 *     . 2 1 .
 *     2 . . 1
 *     . . . .
 *     . . 2 .
 */
#include "formats/read/clue_types.h"
#include "formats/read/forms/clue_list.h"
#include "formats/read/meaning.h"

bool wants_frame(const ReadContext *context) {
    const Rules *rules = context->expectation->rules;
    FOR_EACH (const ClueKind, kind, rules->clue_kinds)
        if (kind->placement != ON_SIDE)
            return false;
    return rules->clue_kinds.count > 0 && !rules->uses_regions && !context->expectation->filled &&
           !context->input->forced && !context->input->bits;
}

static bool is_gap(const ReadContext *context, Span text) {
    return is_sure_blank(context, text) || is_blank_mark(text) || span_is(text, "-1") ||
           span_is(text, "?");
}

static bool has_frame(const ReadContext *context, const CellTable *table) {
    const ClueKinds kinds = context->expectation->rules->clue_kinds;
    /* Four rows, or sixteen cells on a line, are rather the lists of the four sides. */
    if (table->height == DIRECTIONS && (table->width != DIRECTIONS || !table->rows) &&
        !context->input->usual_height)
        return false;
    const int last = table->height * table->width - 1, right = table->width - 1;
    /* Where no symbol is a number, 1, 2, 3 along the top are labels, or weights as in Kakurasu. */
    bool counts_up = !context->input->has_numbered_symbols;
    long long number;
    for (int column = 1; column < right; column++)
        counts_up &= span_integer(text_at(table, column), &number) && number == column;
    return kinds.count == 1 && !kinds.items[0].is_list && !counts_up &&
           min_int(table->height, table->width) > 2 && is_gap(context, text_at(table, 0)) &&
           is_gap(context, text_at(table, right)) &&
           is_gap(context, text_at(table, last - right)) && is_gap(context, text_at(table, last));
}

/* For each token its value, if it is a number that the rules could meet; else null. */
static const long long **find_values(ReadContext *context, const CellTable *table,
                                     const Puzzle *puzzle) {
    const long long **values = NEW_ARRAY(context->scope, const long long *, table->tokens.count);
    for (int i = 0; i < table->tokens.count; i++) {
        const Span text = table->tokens.items[i].text;
        long long value;
        if (!is_sure_blank(context, text) && span_integer(text, &value) &&
            can_be_met(context, puzzle, 0, value))
            values[i] = COPY_ARRAY(context->scope, &value, 1);
    }
    return values;
}

static void read_side(ReadContext *context, ClueList *list, const CellTable *table,
                      const long long **values, Direction side) {
    const int row = side == DIRECTION_UP ? 0 : table->height - 1;
    const int column = side == DIRECTION_LEFT ? 0 : table->width - 1;
    for (int place = 0; place < side_length(list->puzzle, side); place++) {
        const int cell = side <= DIRECTION_DOWN ? row * table->width + place + 1
                                                : (place + 1) * table->width + column;
        const Span text = text_at(table, cell);
        const Clue clue = {.place = place,
                           .side = side,
                           .values = values[table->cells[cell]],
                           .value_count = 1,
                           .position = table_position(context, table, cell)};
        if (clue.values ? span_equal(text, text_at(table, 0)) : !is_gap(context, text))
            refuse_cell(context, table, cell,
                        format_string(context->scope, " %s `%s`; write `.` for none",
                                      clue.values ? "may be a blank or a" : "can be no",
                                      list->kind->name));
        if (clue.values)
            clue_list_add(list, clue);
    }
}

Puzzle *puzzle_in_frame(ReadContext *context, const CellTable *table) {
    const char *name = context->expectation->rules->clue_kinds.items[0].name;
    if (!has_frame(context, table))
        REFUSE(context,
               "these may be clues or givens; put clues under `%s top:` and `%s left:`, or give "
               "`--input grid` for givens alone",
               name, name);
    const int height = table->height - 2, width = table->width - 2;
    Span *cells = NEW_ARRAY(context->scope, Span, height * width);
    for (int cell = 0; cell < height * width; cell++)
        cells[cell] = text_at(table, (cell / width + 1) * table->width + cell % width + 1);
    CellTable inner = table_of_cells(context, height, width, cells);
    inner.rows = table->rows ? table->rows + 1 : NULL;
    Puzzle *puzzle = reading_puzzle(context, height, width);
    read_givens(context, &inner, puzzle);
    ClueList list = clue_list_open(context, puzzle, 0);
    const long long **values = find_values(context, table, puzzle);
    for (int side = 0; side < DIRECTIONS; side++)
        read_side(context, &list, table, values, (Direction)side);
    reading_note(context, "the outer rows and columns were taken as the clues `%s`", name);
    return puzzle;
}
