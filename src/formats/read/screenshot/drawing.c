/* A setter's drawing in ink on paper, as a grid of two symbols. */
#include "base/arithmetic.h"
#include "base/unicode.h"
#include "formats/read/forms/form.h"
#include "formats/read/screenshot/board.h"

#include <string.h>

enum { LIGHTEST_INK = 85, DARKEST_PAPER = 170 };

static bool is_ink(const Image *image, int row, int column) {
    return image->lightness[row * image->width + column] <= LIGHTEST_INK;
}

/* The side of the largest squares that the picture is made of. */
static int largest_pitch(Scope *scope, const Image *image, Position position) {
    int pitch = (int)common_factor(image->height, image->width);
    for (int row = 0; row < image->height; row++) {
        check_stop(scope);
        for (int column = 0; column < image->width; column++) {
            const bool is_dark = is_ink(image, row, column);
            if (!is_dark && image->lightness[row * image->width + column] < DARKEST_PAPER)
                fail_at(scope, position,
                        "the pixel in row %d, column %d is neither black nor white", row + 1,
                        column + 1);
            if (row > 0 && is_dark != is_ink(image, row - 1, column))
                pitch = (int)common_factor(pitch, row);
            if (column > 0 && is_dark != is_ink(image, row, column - 1))
                pitch = (int)common_factor(pitch, column);
        }
    }
    return pitch;
}

static Puzzle *read_pixels(Scope *scope, const Image *image, const Settings *settings,
                           Position position) {
    int pitch = largest_pitch(scope, image, position);
    const Setting *height = settings_find(settings, "height");
    height = height ? height : settings_find(settings, "size");
    if (height && height->value > 0 && height->value <= image->height &&
        pitch * height->value % image->height == 0 && image->height % height->value == 0)
        pitch = image->height / (int)height->value;
    Puzzle *puzzle = puzzle_new(scope, image->height / pitch, image->width / pitch, position);
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        puzzle->givens[cell] =
            is_ink(image, cell / puzzle->width * pitch, cell % puzzle->width * pitch);
    return puzzle;
}

typedef struct {
    Span ink, paper; /* without a mark for paper, spaces are */
    char delimiter;  /* of a table, in which an empty cell is paper too; or 0 */
} Palette;

static bool is_paper(Span mark) {
    static const char *const marks[] = {".", "-", "_", "0", "·", "□", "░", "○", "⬜", "⬜️", "⚪"};
    for (int i = 0; i < COUNT_OF(marks); i++)
        if (span_is(mark, marks[i]))
            return true;
    return false;
}

static Span cut_mark(Span *rest) {
    const Span mark = {rest->bytes, max_int(grapheme_length(*rest), 1)};
    *rest = span_from(*rest, mark.length);
    return mark;
}

/* False if the text has further marks, or the rules' own symbols the other way round.
 */
static bool find_palette(Span text, const Symbols *symbols, Palette *palette) {
    while (text.length > 0) {
        const Span mark = cut_mark(&text);
        if (!palette->delimiter && strchr("\t,;", *mark.bytes))
            palette->delimiter = *mark.bytes;
        if (*mark.bytes == palette->delimiter || strchr(" \n", *mark.bytes))
            continue;
        Span *own = is_paper(mark) ? &palette->paper : &palette->ink;
        if ((own->bytes && !span_equal(*own, mark)) ||
            symbol_read(symbols, mark) == (own == &palette->paper))
            return false;
        *own = mark;
    }
    return palette->ink.bytes != NULL;
}

static Ints read_fields(Scope *scope, Span line, Palette palette, Position at) {
    Ints cells = {0};
    for (bool is_last = line.length == 0; !is_last;) {
        is_last = !memchr(line.bytes, palette.delimiter, (size_t)line.length);
        const Span field = span_trim(span_cut(&line, palette.delimiter));
        if (field.length > grapheme_length(field))
            fail_at(scope, at, "cell %d of this row has more than one mark", cells.count + 1);
        PUSH(scope, cells, span_equal(field, palette.ink));
    }
    return cells;
}

static Ints read_row(Scope *scope, Span line, Palette palette) {
    Ints cells = {0};
    int length = 0;
    while (line.length > 0) {
        const Span mark = cut_mark(&line);
        const bool is_dark = span_equal(mark, palette.ink);
        if (is_dark || !palette.paper.bytes || span_equal(mark, palette.paper))
            PUSH(scope, cells, is_dark);
        length = is_dark || palette.paper.bytes ? cells.count : length;
    }
    cells.count = length;
    return cells;
}

/* Editors trim spaces, so rows that are drawn with those may be short or empty. */
static Puzzle *read_text_drawing(Scope *scope, Span text, Palette palette, Position position) {
    const bool is_ragged = !palette.paper.bytes && !palette.delimiter;
    VECTOR(Ints) rows = {0};
    int height = 0, width = 0;
    for (Position at = position; text.length > 0;) {
        at.line++;
        const Span line = span_cut_line(&text);
        const Ints row = palette.delimiter ? read_fields(scope, line, palette, at)
                                           : read_row(scope, line, palette);
        if (row.count > 0 && height > 0 && !is_ragged && rows.count > height)
            fail_at(scope, at, "a blank line parts this row from the drawing; give one at a time");
        if (row.count > 0 && height > 0 && !is_ragged && row.count != width)
            fail_at(scope, at, "this row of the drawing has %d cell%s, but the first has %d",
                    row.count, plural(row.count), width);
        if (row.count > 0 || height > 0)
            PUSH(scope, rows, row);
        height = row.count > 0 ? rows.count : height;
        width = max_int(width, row.count);
    }
    Puzzle *puzzle = puzzle_new(scope, height, width, position);
    for (int row = 0; row < height; row++)
        for (int column = 0; column < width; column++)
            puzzle->givens[row * width + column] =
                column < rows.items[row].count && rows.items[row].items[column];
    return puzzle;
}

Puzzle *read_drawing(Source *source, const Expectation *expectation, Span *text) {
    Scope *scope = source->scope;
    const Position position = {.file = source->name};
    const Rules *rules = expectation->rules;
    const Statement *stated = rules->symbols;
    const Symbols symbols = {2, .names = stated ? stated->names.items : NULL,
                             .characters = stated ? stated->characters.items : NULL};
    const bool can_be_drawn =
        stated && rules->geometry.layers.count == 1 &&
        (symbols.names ? stated->names.count == 2
                       : stated->first->kind == EXPR_NUMBER && stated->first->number == 0 &&
                             stated->second->kind == EXPR_NUMBER && stated->second->number == 1);
    if (is_screenshot(source)) {
        if (!can_be_drawn)
            fail_at(scope, position, "a picture can only be the answer to rules with two symbols");
        const Image image = decode_image(scope, read_picture_file(scope, *source), position);
        return read_pixels(scope, &image, expectation->settings, position);
    }
    *text = source_read_text(source, MAX_PUZZLE_BYTES, "an answer");
    Palette palette = {0};
    const bool has_rows = memchr(text->bytes, '\n', (size_t)span_trim(*text).length) != NULL;
    return can_be_drawn && has_rows && find_palette(*text, &symbols, &palette)
               ? read_text_drawing(scope, *text, palette, position)
               : NULL;
}
