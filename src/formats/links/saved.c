/* The tables of a pzprv3 file: each band of each part in turn, a row to a line. */
#include "formats/links/board.h"

#include <string.h>

static const char *blank_of(const LinkPart *part) {
    return part->places >= AT_EDGES ? "0" : ".";
}

static Span next_line(Board *board, SavedFile *file, const char *what) {
    if (file->next == file->lines.count)
        fail_at(board->scope, board->puzzle->position, "the pzprv3 file is cut off before %s",
                what);
    board->position.line = file->lines.items[file->next].number;
    return file->lines.items[file->next++].text;
}

static int count_words(Span line) {
    int count = 0;
    while (span_cut_word(&line).length > 0)
        count++;
    return count;
}

/* Dots stand side by side. */
static Words take_row(Board *board, SavedFile *file, const Band *band, int row, bool are_dots) {
    Scope *scope = board->scope;
    Span line =
        next_line(board, file, format_string(scope, "row %d of the %s", row + 1, band->what));
    const int count = are_dots ? line.length : count_words(line);
    if (count != band->columns)
        fail_at(scope, board->position, "row %d of the %s has %d cell%s; it needs %d", row + 1,
                band->what, count, plural(count), band->columns);
    Words codes = {0};
    for (int i = 0; i < count; i++)
        PUSH(scope, codes,
             span_string(scope, are_dots ? (Span){line.bytes + i, 1} : span_cut_word(&line)));
    return codes;
}

/* Without a player's small numbers, as in `.[1,2,,]`, and the `c` of a clue that is ticked off. */
static const char *plain_code(const Board *board, Offset spot, const char *code) {
    Span rest = span_of(code + (is_outside(board, spot) && code[0] == 'c'));
    const char *plain = span_string(board->scope, span_cut(&rest, '['));
    return *plain ? plain : ".";
}

static bool is_frame_corner(const Board *board, Offset spot) {
    return is_outside(board, (Offset){spot.rows, 1}) &&
           is_outside(board, (Offset){1, spot.columns});
}

static void read_table(Board *board, SavedFile *file, const LinkPart *part, const Band *band) {
    Words row = {0};
    for (int i = 0; i < band->spots.count; i++) {
        const Offset spot = band->spots.items[i];
        if (i % band->columns == 0)
            row = take_row(board, file, band, i / band->columns, part->places == AT_DOTS);
        const char *code = plain_code(board, spot, row.items[i % band->columns]);
        if (part->places == AT_RUNS && is_on_rim(board, spot) && strcmp(code, ".") != 0)
            code = format_string(board->scope, "%s,%s", code, code);
        if (!is_frame_corner(board, spot))
            read_code(board, part, spot, code, blank_of(part));
    }
}

/* The number of regions, and then each cell's. */
static void read_numbered_regions(Board *board, SavedFile *file, const LinkPart *part) {
    const int width = board->puzzle->width;
    const Span stated = next_line(board, file, "the number of regions");
    if (!span_integer(stated, &board->stated_regions))
        fail_at(board->scope, board->position, "%s stands where the number of regions should be",
                quoted(board->scope, stated));
    Words above = {0};
    for (int row = 0; row < board->puzzle->height; row++) {
        const Words here = take_row(board, file, &(Band){.columns = width, "regions"}, row, false);
        for (int column = 0; column < width; column++) {
            if (column > 0 && strcmp(here.items[column - 1], here.items[column]) != 0)
                read_code(board, part, (Offset){2 * row + 1, 2 * column}, "1", "0");
            if (above.items && strcmp(above.items[column], here.items[column]) != 0)
                read_code(board, part, (Offset){2 * row, 2 * column + 1}, "1", "0");
        }
        above = here;
    }
}

/* These are spelt as in a link, with a line for each `/`. */
static void read_grid_part(Board *board, SavedFile *file, const LinkPart *part) {
    const Codec codec = codec_of(part);
    const Span first = next_line(board, file, "its settings");
    Text text = text_new(board->scope);
    long long count = 0;
    if (part->codec != CODEC_FIELD)
        text_add(&text, span_integer(first, &count) ? "/" : "//");
    text_add_span(&text, first);
    for (long long i = 0; i < count; i++) {
        text_add_char(&text, '/');
        text_add_span(&text, next_line(board, file, "the end of its bank"));
    }
    Span rest = text_span(&text);
    Words codes = {0};
    if (!read_token(board->scope, &codec, &rest, &codes) || rest.length > 0)
        fail_at(board->scope, board->position, "%s stands where %s should be",
                quoted(board->scope, first),
                part->codec == CODEC_FIELD ? "a number" : "a bank that these rules take");
    read_code(board, part, (Offset){0, 0}, codes.items[0], ".");
}

static int count_next_words(const SavedFile *file) {
    return file->next < file->lines.count ? count_words(file->lines.items[file->next].text) : 0;
}

/* The site went over from numbers to walls in different versions for different genres. */
static bool has_numbers(const Board *board, const SavedFile *file, const LinkPart *part) {
    return part->is_numbered &&
           (!file->is_newer || (count_next_words(file) == 1 && board->puzzle->width > 2));
}

static void read_part(Board *board, SavedFile *file, const LinkPart *part) {
    Band band;
    if (part->places == AT_TEXT)
        next_line(board, file, part->text);
    else if (part->places == AT_GRID)
        read_grid_part(board, file, part);
    else if (has_numbers(board, file, part))
        read_numbered_regions(board, file, part);
    else
        for (int index = 0; find_band(board, part, index, &band); index++) {
            if (part->is_optional && index == 0 && count_next_words(file) != band.columns)
                return;
            read_table(board, file, part, &band);
        }
}

/* What follows them, such as other notes and the history of moves, is ignored. */
void read_tables(Board *board, SavedFile *file) {
    board->is_saved = true;
    FOR_EACH (const LinkPart, part, board->link->saved)
        if (file->is_newer || !part->is_newer)
            read_part(board, file, part);
}

static void write_table(Text *out, Board *board, const LinkPart *part, const Band *band) {
    for (int i = 0, sums[MOST_NUMBERS]; i < band->spots.count; i++) {
        const Offset spot = band->spots.items[i];
        const char *code = spell_code(board, part, spot, blank_of(part));
        if (part->places == AT_RUNS && is_on_rim(board, spot) && split_numbers(code, sums) == 2)
            text_add_integer(out, max_int(sums[ACROSS], sums[DOWN]));
        else
            text_add(out, code);
        text_add(out, part->places == AT_DOTS ? "" : " ");
        text_add(out, (i + 1) % band->columns == 0 ? "\n" : "");
    }
}

static void write_numbered_regions(Text *out, const Puzzle *puzzle) {
    text_format(out, "%d\n", puzzle->region_count);
    for (int cell = 0; puzzle->regions && cell < puzzle_cell_count(puzzle); cell++) {
        if (puzzle->regions[cell] == HOLE)
            text_add_char(out, '.');
        else
            text_add_integer(out, puzzle->regions[cell]);
        text_add(out, (cell + 1) % puzzle->width == 0 ? " \n" : " ");
    }
}

static void write_grid_part(Text *out, Board *board, const LinkPart *part) {
    const Codec codec = codec_of(part);
    const char *code = spell_code(board, part, (Offset){0, 0}, ".");
    Text text = text_new(board->scope);
    write_token(&text, &codec, &code, 1);
    for (Span rest = text_span(&text); rest.length > 0;) {
        const Span line = span_cut(&rest, '/');
        if (line.length > 0)
            text_format(out, "%.*s\n", SPAN_ARGUMENTS(line));
    }
}

void write_tables(Text *out, Board *board) {
    board->is_saved = true;
    FOR_EACH (const LinkPart, part, board->link->saved) {
        Band band;
        if (part->places == AT_TEXT)
            text_format(out, "%s\n", part->text);
        else if (part->places == AT_GRID)
            write_grid_part(out, board, part);
        else if (part->is_numbered)
            write_numbered_regions(out, board->puzzle);
        else if (!part->is_newer)
            for (int index = 0; find_band(board, part, index, &band); index++)
                write_table(out, board, part, &band);
    }
}
