#include "formats/read/table.h"

#include "base/random.h"

/* A spreadsheet with empty cells may write whole numbers as `5.0`. */
static Span without_point(Span text) {
    const Span whole = {text.bytes, max_int(0, text.length - 2)};
    long long number;
    return span_is(span_from(text, whole.length), ".0") && span_integer(whole, &number) ? whole
                                                                                        : text;
}

/* Each slot holds a token's index plus one. Single bytes have their own, since a batch of packed
 * lines spends its time here; longer texts are hashed. */
typedef struct {
    int of_byte[256];
    int *hashed;
    int mask;
} Slots;

static int *find_hashed_slot(Scope *scope, Slots *slots, const CellTable *table, Span text) {
    if (!slots->hashed) {
        while (slots->mask < 2 * table->height * table->width)
            slots->mask = 2 * slots->mask + 1;
        slots->hashed = NEW_ARRAY(scope, int, slots->mask + 1);
    }
    int at = (int)(hash_add_span(0, text) & (uint64_t)slots->mask);
    while (slots->hashed[at] && !span_equal(table->tokens.items[slots->hashed[at] - 1].text, text))
        at = (at + 1) & slots->mask;
    return &slots->hashed[at];
}

/* Its index plus one, which a new token gets here. */
static int find_token(Scope *scope, Slots *slots, CellTable *table, Span text, int cell) {
    text = text.length > 1 ? without_point(without_emoji_selector(text)) : text;
    int *slot = text.length == 1 ? &slots->of_byte[(unsigned char)text.bytes[0]]
                                 : find_hashed_slot(scope, slots, table, text);
    if (!*slot) {
        PUSH(scope, table->tokens, (Token){text, cell, 0});
        *slot = table->tokens.count;
    }
    return *slot;
}

CellTable table_of_cells(ReadContext *context, int height, int width, const Span *cells) {
    Scope *scope = context->scope;
    int *indices = NEW_ARRAY(scope, int, height *width);
    CellTable table = {.height = height, .width = width, .cells = indices};
    table.tokens.capacity = width + 2;
    table.tokens.items = NEW_ARRAY(scope, Token, table.tokens.capacity);
    Slots slots = {0};
    for (int cell = 0; cell < height * width; cell++) {
        const int known =
            cells[cell].length == 1 ? slots.of_byte[(unsigned char)cells[cell].bytes[0]] : 0;
        indices[cell] = (known ? known : find_token(scope, &slots, &table, cells[cell], cell)) - 1;
        table.tokens.items[indices[cell]].uses++;
    }
    return table;
}

bool table_has(const CellTable *table, const char *text) {
    FOR_EACH (const Token, token, table->tokens)
        if (span_is(token->text, text))
            return true;
    return false;
}

static void require_one_length(ReadContext *context, const Row *rows, int count) {
    const int width = typical_width(rows, count);
    int agreeing = 0;
    for (int i = 0; i < count; i++)
        agreeing += rows[i].count == width;
    for (int i = 0; i < count; i++)
        if (rows[i].count != width)
            fail_at(context->scope, line_position(context, rows[i].line),
                    "row %d has %d cell%s; %s %d", i + 1, rows[i].count, plural(rows[i].count),
                    count == 2              ? "the other has"
                    : agreeing + 1 == count ? "the others have"
                    : agreeing == 1         ? "another has"
                                            : "most others have",
                    width);
}

CellTable table_of_rows(ReadContext *context, const Row *rows, int count) {
    if (count > MAX_SIDE)
        REFUSE(context, "the grid has more than %d rows, which is the limit", MAX_SIDE);
    if (count == 0)
        REFUSE(context, "the grid has no rows");
    require_one_length(context, rows, count);
    const int width = rows[0].count;
    if (width > MAX_SIDE)
        REFUSE(context, "the grid has %d columns; the limit is %d", width, MAX_SIDE);
    Span *cells = NEW_ARRAY(context->scope, Span, count * width);
    for (int cell = 0; cell < count * width; cell++)
        cells[cell] = rows[cell / width].cells[cell % width];
    CellTable table = table_of_cells(context, count, width, cells);
    table.rows = COPY_ARRAY(context->scope, rows, count);
    return table;
}

CellTable table_of_texts(ReadContext *context, const Span *texts, int count, bool regions) {
    const Splitting splitting = splitting_for(context, regions);
    Row *rows = NEW_ARRAY(context->scope, Row, count);
    for (int i = 0; i < count; i++) {
        rows[i] = row_split(context->scope, texts[i], &splitting);
        rows[i].line = context->position.line;
    }
    return table_of_rows(context, rows, count);
}

void refuse_cell(const ReadContext *context, const CellTable *table, int cell, const char *fault) {
    const Span text = text_at(table, cell);
    fail_at(context->scope, table_position(context, table, cell), "%s at %s%s",
            text.length > 0 ? quoted(context->scope, text) : "the cell",
            place_name(context->scope, table->width, cell), fault);
}

Position table_position(const ReadContext *context, const CellTable *table, int cell) {
    return table->rows ? line_position(context, table->rows[cell / table->width].line)
                       : context->position;
}

const char *place_name(Scope *scope, int width, int cell) {
    return format_string(scope, "row %d, column %d", cell / width + 1, cell % width + 1);
}
