/* puzz.link's saved file: pzprv3, starbattle, ROWS, COLS, K, the number of regions, the regions,
 * and the marks. Norinori's has no K, and from version 3.1 walls in place of the regions. It also
 * travels on one line, with `/` for each newline, and so after the `?` of a link. */
#include "formats/links/genres.h"
#include "formats/read/forms/form.h"

enum { MOST_LINES = 6 + 3 * MAX_SIDE };

typedef struct {
    ReadContext *context;
    VECTOR(Row) lines;
    int next;
} File;

static bool recognises(Span line) {
    line = query_of(line);
    return span_skip(&line, "pzprv3");
}

static void keep_line(File *file, Span text, long long line) {
    if (span_trim(text).length > 0 && file->lines.count < MOST_LINES)
        PUSH(file->context->scope, file->lines, (Row){.text = span_trim(text), .line = line});
}

/* What follows the marks, such as the history of moves, is ignored up to the next such file. */
static void gather(File *file) {
    ReadContext *context = file->context;
    const Span typed = stream_take(context->stream);
    Span first = query_of(
        percent_decoded(context->scope, has_byte(typed, '?') ? without_fragment(typed) : typed));
    const bool is_one_line = has_byte(first, '/');
    while (first.length > 0)
        keep_line(file, span_cut(&first, '/'), context->position.line);
    for (Span line; !is_one_line && (line = stream_peek(context->stream, 0)).bytes;) {
        if (recognises(span_trim(line)))
            break;
        const long long number = stream_position(context->stream).line;
        if (line_kind(line) == LINE_DASHES || file->lines.count == MOST_LINES)
            stream_drop(context->stream, 1);
        else
            keep_line(file, stream_take(context->stream), number);
    }
}

static const Row *next_line(File *file, const char *what) {
    if (file->next == file->lines.count)
        REFUSE(file->context, "the pzprv3 file is cut off before %s", what);
    return &file->lines.items[file->next++];
}

static long long next_number(File *file, const char *what) {
    const Row *line = next_line(file, what);
    long long value;
    if (!span_integer(line->text, &value) || value < 0)
        fail_at(file->context->scope, line_position(file->context, line->line),
                "%s stands where %s should be", quoted(file->context->scope, line->text), what);
    return value;
}

static CellTable next_table(File *file, int height, int width, const char *what) {
    Scope *scope = file->context->scope;
    Span *cells = NEW_ARRAY(scope, Span, height * width);
    const Row *rows = file->lines.items + file->next;
    for (int row = 0; row < height; row++) {
        const Row *line = next_line(file, format_string(scope, "row %d of the %s", row + 1, what));
        int count = 0;
        for (Span rest = line->text; rest.length > 0; count++) {
            const Span cell = span_cut_word(&rest);
            if (count < width)
                cells[row * width + count] = cell;
        }
        if (count != width)
            fail_at(scope, line_position(file->context, line->line),
                    "row %d of the %s has %d cell%s; it needs %d", row + 1, what, count,
                    plural(count), width);
    }
    CellTable table = table_of_cells(file->context, height, width, cells);
    table.rows = rows;
    return table;
}

/* For each cell of the next table, its place among the characters that it may be. */
static const int *next_codes(File *file, int height, int width, const char *what,
                             const char *codes) {
    const CellTable table = next_table(file, width > 0 ? height : 0, width, what);
    int *places = NEW_ARRAY(file->context->scope, int, height *width);
    for (int cell = 0; cell < height * width; cell++) {
        if (!is_one_of(text_at(&table, cell), codes))
            refuse_cell(file->context, &table, cell,
                        format_string(file->context->scope,
                                      " is unknown; the %s are written with `%s`", what, codes));
        places[cell] = (int)(strchr(codes, text_at(&table, cell).bytes[0]) - codes);
    }
    return places;
}

static void read_numbered_regions(File *file, Puzzle *puzzle) {
    const long long region_count = next_number(file, "the number of regions");
    const CellTable regions = next_table(file, puzzle->height, puzzle->width, "regions");
    read_regions(file->context, &regions, puzzle);
    if (puzzle->region_count != region_count)
        REFUSE(file->context, "the file says %lld regions, but its grid has %d", region_count,
               puzzle->region_count);
}

static void read_walled_regions(File *file, Puzzle *puzzle) {
    const int height = puzzle->height, width = puzzle->width;
    const int *right = next_codes(file, height, width - 1, "walls", "01");
    const int *below = next_codes(file, height - 1, width, "walls", "01");
    read_walls(file->context, walls_of_bits(file->context->scope, puzzle, right, below), puzzle);
}

static Puzzle *read_file(ReadContext *context) {
    File file = {.context = context};
    gather(&file);
    const Span version = next_line(&file, "its first line")->text;
    if (!recognises(version))
        REFUSE(context, "a pzprv3 file starts with `pzprv3`");
    const Span type = next_line(&file, "the puzzle's type")->text;
    const bool has_stars = span_is(type, "starbattle");
    if (!has_stars && !span_is(type, "norinori"))
        REFUSE(context,
               "only `starbattle` and `norinori` can be read from a pzprv3 file, and this is %s; "
               "export the puzzle as a URL",
               quoted(context->scope, type));
    reading_choose_rules(context, has_stars ? "trees" : "norinori");
    const long long height = next_number(&file, "the number of rows");
    Puzzle *puzzle = reading_puzzle(context, height, next_number(&file, "the number of columns"));
    if (has_stars)
        reading_imply(context, puzzle, "k", next_number(&file, "the number of stars"));
    if (has_stars || span_is(version, "pzprv3"))
        read_numbered_regions(&file, puzzle);
    else
        read_walled_regions(&file, puzzle);
    require_site_genre(context, type, (Span){0}, puzzle);
    read_marks(context, next_codes(&file, puzzle->height, puzzle->width, "marks", ".+#"), puzzle);
    return puzzle;
}

const Form pzprv3_form = {
    .name = "pzprv3", .recognises = recognises, .read = read_file, .names_rules = true};
