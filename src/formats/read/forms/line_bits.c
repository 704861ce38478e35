#include "formats/read/forms/line_bits.h"

#include "base/limits.h"
#include "formats/read/forms/clue_list.h"
#include "formats/read/scan.h"
#include "formats/read/typed/typed.h"

typedef struct {
    const Geometry *geometry; /* of no particular size */
    Span cells;
    Span bits[MAX_LAYERS];
} Parts;

/* Removes the last `/` and the bits after it. A symbol's character may be `/` too. */
static bool cut_last_bits(Span *word, Span *bits) {
    int start = word->length;
    while (start > 0 && is_one_of((Span){word->bytes + start - 1, 1}, "01."))
        start--;
    *bits = span_from(*word, start);
    word->length = max_int(0, start - 1);
    return start > 0 && word->bytes[start - 1] == '/';
}

static bool split_parts(const Rules *rules, Span word, Parts *parts) {
    if (!rules || rules->geometry.layers.count == 1)
        return false;
    parts->geometry = &rules->geometry;
    for (int layer = rules->geometry.layers.count - 1; layer > 0; layer--) {
        const int length = word.length;
        const bool is_last = layer == 1 && !rules->symbols;
        const bool has_more = cut_last_bits(&word, &parts->bits[layer]);
        if (is_last ? parts->bits[layer].length != length : !has_more)
            return false;
    }
    parts->cells = word;
    return !rules->symbols || word.length > 0;
}

bool is_answer_with_lines(const Rules *rules, Span word) {
    Parts parts;
    return split_parts(rules, word, &parts);
}

static bool fits_size(const Parts *parts, int height, int width) {
    FOR_EDGE_LAYERS (layer, parts->geometry) {
        const Offset size = layer_size(parts->geometry, layer, height, width);
        if (size.rows * size.columns != parts->bits[layer - parts->geometry->layers.items].length)
            return false;
    }
    return true;
}

static const char *describe_bits(Scope *scope, const Parts *parts) {
    Text text = text_new(scope);
    for (int layer = 1; layer < parts->geometry->layers.count; layer++)
        text_format(&text, "%s%d %s", layer > 1 ? " and " : "", parts->bits[layer].length,
                    parts->geometry->layers.items[layer].name);
    return text.bytes;
}

/* The numbers of bits tell the size, unless the grid wraps. */
static Puzzle *empty_puzzle(ReadContext *context, const Parts *parts) {
    const Puzzle *subject = context->subject;
    int height = subject ? subject->height : context->input->usual_height;
    int width = subject ? subject->width : context->input->usual_width;
    if (height > 0 && fits_size(parts, height, width))
        return reading_puzzle(context, height, width);
    int fitting = 0;
    for (int rows = 1; !subject && rows <= MAX_SIDE; rows++)
        for (int columns = 1; columns <= MAX_SIDE; columns++)
            if (fits_size(parts, rows, columns)) {
                fitting++;
                height = rows;
                width = columns;
            }
    if (fitting != 1)
        REFUSE(context, "%s bits %s", describe_bits(context->scope, parts),
               subject ? format_string(context->scope, "do not fit the %d×%d puzzle", height, width)
               : fitting ? "fit grids of several sizes; give height= and width="
                         : "fit no grid");
    return reading_puzzle(context, height, width);
}

static void read_bits(ReadContext *context, const Parts *parts, Puzzle *puzzle) {
    const Geometry geometry =
        geometry_resized(context->scope, parts->geometry, puzzle->height, puzzle->width);
    FOR_EDGE_LAYERS (layer, &geometry) {
        const Span bits = parts->bits[layer - geometry.layers.items];
        for (int i = 0; i < bits.length; i++)
            mark_edge(context, &geometry, puzzle, layer->first + i,
                      bits.bytes[i] == '.' ? UNDECIDED : bits.bytes[i] - '0', context->position);
    }
}

Puzzle *read_answer_with_lines(ReadContext *context, Span word) {
    Parts parts;
    if (!split_parts(context->expectation->rules, word, &parts))
        REFUSE(context, "expected an answer with lines: %sHORIZONTAL/VERTICAL, each a row of bits",
               context->expectation->rules->symbols ? "CELLS/" : "");
    Puzzle *puzzle = empty_puzzle(context, &parts);
    if (parts.cells.length > 0) {
        const CellTable table = table_of_line(context, parts.cells, false, puzzle);
        if (table.height != puzzle->height || table.width != puzzle->width)
            REFUSE(context, "the cells are %d×%d, but the lines are those of a %d×%d grid",
                   table.height, table.width, puzzle->height, puzzle->width);
        read_givens(context, &table, puzzle);
    }
    read_bits(context, &parts, puzzle);
    fill_unshown_cells(context, puzzle);
    return puzzle;
}
