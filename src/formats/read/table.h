/* A rectangle of cells as text, before it means regions or givens. */
#ifndef GRIDLAW_FORMATS_READ_TABLE_H
#define GRIDLAW_FORMATS_READ_TABLE_H

#include "formats/read/row.h"

/* A text that cells hold. */
typedef struct {
    Span text;
    int first_cell, uses;
} Token;

typedef struct {
    int height, width;
    int *cells; /* indices into `tokens` */
    VECTOR(Token) tokens;
    const Row *rows;   /* for their line numbers; null if all is on the context's line */
    bool has_header;   /* `@` and `#` are holes */
    bool is_pencilled; /* a cell of several characters lists candidates */
} CellTable;

CellTable table_of_cells(ReadContext *context, int height, int width, const Span *cells);

/* Fails unless the rows are of one length. */
CellTable table_of_rows(ReadContext *context, const Row *rows, int count);

/* The same, of rows that are yet to be split. */
CellTable table_of_texts(ReadContext *context, const Span *texts, int count, bool regions);

static inline Span text_at(const CellTable *table, int cell) {
    return table->tokens.items[table->cells[cell]].text;
}

/* The fault follows the cell's text and place. */
_Noreturn void refuse_cell(const ReadContext *context, const CellTable *table, int cell,
                           const char *fault);

bool table_has(const CellTable *table, const char *text);

/* The line that holds this cell. */
Position table_position(const ReadContext *context, const CellTable *table, int cell);

/* "row 3, column 4" */
const char *place_name(Scope *scope, int width, int cell);

#endif
