/* A grid in a frame of the clues on its sides, as Skyscrapers are printed:
 *
 *     . 2 1 .
 *     2 . . 1
 *     . . . .
 *     . . 2 .
 */
#include "formats/read/meaning.h"

bool wants_frame(const ReadContext *context) {
    const Rules *rules = context->rules;
    FOR_EACH (const ClueKind, kind, rules->clue_kinds)
        if (kind->placement != ON_SIDE)
            return false;
    return rules->clue_kinds.count > 0 && !rules->uses_regions && !context->expectation->filled &&
           !context->input->forced && !context->input->bits;
}

/* The only kind of clue on the sides, if it is one number; or -1. */
static int side_kind(const ReadContext *context) {
    const ClueKinds kinds = context->rules->clue_kinds;
    int found = -1, count = 0;
    for (int kind = 0; kind < kinds.count; kind++)
        if (kinds.items[kind].placement == ON_SIDE && count++ == 0 && !kinds.items[kind].is_list)
            found = kind;
    return count == 1 ? found : -1;
}

bool may_have_open_frame(const ReadContext *context) {
    const InputState *input = context->input;
    return side_kind(context) >= 0 && !input->has_numbered_symbols && !input->forced &&
           !input->bits && !context->rules->uses_regions && !context->expectation->filled &&
           !context->subject;
}

/* The cell at a place along one side of the table. */
static int rim_cell(const CellTable *table, Direction side, int place) {
    return side <= DIRECTION_DOWN
               ? (side == DIRECTION_DOWN) * (table->height - 1) * table->width + place
               : place * table->width + (side == DIRECTION_RIGHT) * (table->width - 1);
}

/* For each side, 1 if it has clues and else 0. */
typedef struct {
    int has[DIRECTIONS];
} Frame;

static bool is_framed(const CellTable *table, Frame frame, int cell) {
    const int row = cell / table->width, column = cell % table->width;
    return row >= frame.has[DIRECTION_UP] && row < table->height - frame.has[DIRECTION_DOWN] &&
           column >= frame.has[DIRECTION_LEFT] &&
           column < table->width - frame.has[DIRECTION_RIGHT];
}

/* The sides that have a number between their ends. */
static Frame numbered_sides(const CellTable *table) {
    Frame frame = {{0}};
    for (int side = 0; side < DIRECTIONS; side++)
        for (int place = 1; place + 1 < (side <= DIRECTION_DOWN ? table->width : table->height);
             place++)
            frame.has[side] |=
                is_digit(first_byte(text_at(table, rim_cell(table, (Direction)side, place))));
    return frame;
}

Offset open_frame_size(const CellTable *table) {
    const Frame frame = numbered_sides(table);
    return (Offset){frame.has[DIRECTION_UP] + frame.has[DIRECTION_DOWN],
                    frame.has[DIRECTION_LEFT] + frame.has[DIRECTION_RIGHT]};
}

static bool is_gap(const ReadContext *context, Span text) {
    return is_sure_blank(context, text) || is_blank_mark(text) || span_is(text, "-1") ||
           span_is(text, "?");
}

/* Numbers stand along the rows and the columns, and nowhere else. 1, 2, 3 are rather labels. */
bool shows_open_frame(const ReadContext *context, const CellTable *table) {
    if (!may_have_open_frame(context) || min_int(table->height, table->width) < 3)
        return false;
    const Frame frame = numbered_sides(table);
    const int *has = frame.has;
    bool counts_up = has[DIRECTION_UP];
    for (int cell = 0; cell < table->height * table->width; cell++) {
        const int row = cell / table->width, column = cell % table->width;
        const bool is_corner = !is_framed(table, frame, row * table->width + 1) &&
                               !is_framed(table, frame, table->width + column);
        const Span text = text_at(table, cell);
        long long number;
        if (is_corner ? !is_gap(context, text)
                      : is_framed(table, frame, cell) && is_digit(first_byte(text)))
            return false;
        if (row == 0 && !is_corner)
            counts_up &= span_integer(text, &number) && number == column + 1 - has[DIRECTION_LEFT];
    }
    return (has[DIRECTION_UP] || has[DIRECTION_DOWN]) &&
           (has[DIRECTION_LEFT] || has[DIRECTION_RIGHT]) && !counts_up;
}

static bool has_frame(const ReadContext *context, const CellTable *table) {
    const ClueKinds kinds = context->rules->clue_kinds;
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
            can_be_met(context, puzzle, side_kind(context), value))
            values[i] = COPY_ARRAY(context->scope, &value, 1);
    }
    return values;
}

static void read_side(ReadContext *context, ClueList *list, const CellTable *table,
                      const long long **values, Frame frame, Direction side) {
    const int first = frame.has[side <= DIRECTION_DOWN ? DIRECTION_LEFT : DIRECTION_UP];
    /* A corner shows what a gap is. */
    const Span gap =
        text_at(table, rim_cell(table, frame.has[DIRECTION_UP] ? DIRECTION_UP : DIRECTION_DOWN,
                                frame.has[DIRECTION_LEFT] ? 0 : table->width - 1));
    for (int place = 0; frame.has[side] && place < side_length(list->puzzle, side); place++) {
        const int cell = rim_cell(table, side, first + place);
        const Span text = text_at(table, cell);
        const Clue clue = {.place = place,
                           .side = side,
                           .values = values[table->cells[cell]],
                           .value_count = 1,
                           .position = table_position(context, table, cell)};
        if (clue.values ? span_equal(text, gap) : !is_gap(context, text))
            refuse_cell(context, table, cell,
                        format_string(context->scope, " %s `%s`; write `.` for none",
                                      clue.values ? "may be a blank or a" : "can be no",
                                      list->kind->name));
        if (clue.values)
            clue_list_add(list, clue);
    }
}

Puzzle *puzzle_in_frame(ReadContext *context, const CellTable *table, LayerReader *read_inside) {
    const char *name = context->rules->clue_kinds.items[max_int(0, side_kind(context))].name;
    const bool is_closed = wants_frame(context) && has_frame(context, table);
    const Frame frame = is_closed ? (Frame){{1, 1, 1, 1}} : numbered_sides(table);
    if (!is_closed && !shows_open_frame(context, table))
        REFUSE(context,
               "these may be clues or givens; put clues under `%s top:` and `%s left:`, or give "
               "`--input grid` for givens alone",
               name, name);
    const Offset rim = is_closed ? (Offset){2, 2} : open_frame_size(table);
    const int height = table->height - rim.rows, width = table->width - rim.columns;
    Spans cells = {0};
    for (int cell = 0; cell < table->height * table->width; cell++)
        if (is_framed(table, frame, cell))
            PUSH(context->scope, cells, text_at(table, cell));
    CellTable inner = table_of_cells(context, height, width, cells.items);
    inner.rows = table->rows ? table->rows + frame.has[DIRECTION_UP] : NULL;
    Puzzle *puzzle = reading_puzzle(context, height, width);
    read_inside(context, &inner, puzzle);
    ClueList list = clue_list_open(context, puzzle, side_kind(context));
    const long long **values = find_values(context, table, puzzle);
    for (int side = 0; side < DIRECTIONS; side++)
        read_side(context, &list, table, values, frame, (Direction)side);
    reading_note(context, "the outer rows and columns were taken as the clues `%s`", name);
    return puzzle;
}
