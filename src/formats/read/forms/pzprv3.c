/* puzz.link's saved file: pzprv3, the genre, ROWS, COLUMNS, any flags, and then the tables that the
 * genre's `save` statement lists. It also travels on one line, with `/` for each newline, and so
 * after the `?` of a link. */
#include "formats/links/genres.h"
#include "formats/read/forms/form.h"
#include "formats/read/forms/site.h"
#include "solve/solve.h"

enum { MOST_LINES = 16 * MAX_SIDE };

static bool recognises(Span line) {
    line = query_of(line);
    return span_skip(&line, "pzprv3");
}

static void keep_line(Scope *scope, SavedFile *file, Span text, long long line) {
    if (span_trim(text).length > 0 && file->lines.count < MOST_LINES)
        PUSH(scope, file->lines, (NumberedLine){span_trim(text), line});
}

/* The file's notes are JSON, and may quote a link. A row of marks may look like a setting. */
static bool starts_next_puzzle(const ReadContext *context, Span line, bool after_gap) {
    if (line.length == 0 || line.bytes[0] == '"' || span_skip(&line, "info:"))
        return false;
    const Form *form = recognise_form(line);
    if (form == &layers_form)
        return after_gap || lists_word("rules title", cut_name(&line));
    return is_unmistakable(form) || (after_gap && form && form->names_rules) ||
           nonogram_form_at(context, line) == &non_form;
}

/* What follows the marks, such as the history of moves, is ignored up to the next puzzle. A row of
 * marks may be dashes, but those stand apart. */
static SavedFile gather(ReadContext *context) {
    SavedFile file = {0};
    const Span typed = stream_take(context->stream);
    Span first = query_of(
        has_byte(typed, '?') ? percent_decoded(context->scope, without_fragment(typed)) : typed);
    if (!has_byte(first, '/'))
        first = percent_decoded(context->scope, first);
    const bool is_one_line = has_byte(first, '/');
    while (first.length > 0)
        keep_line(context->scope, &file, span_cut(&first, '/'), context->position.line);
    bool after_gap = false;
    for (Span line; !is_one_line && (line = stream_peek(context->stream, 0)).bytes;) {
        line = span_trim(line);
        if (starts_next_puzzle(context, line, after_gap))
            break;
        after_gap = line.length == 0;
        const long long number = stream_position(context->stream).line;
        const bool is_rule =
            line_kind(line) == LINE_DASHES && line.length > 1 && line.bytes[1] != ' ';
        if (is_rule || file.lines.count == MOST_LINES)
            stream_drop(context->stream, 1);
        else
            keep_line(context->scope, &file, stream_take(context->stream), number);
    }
    return file;
}

static const NumberedLine *next_line(ReadContext *context, SavedFile *file, const char *what) {
    if (file->next == file->lines.count)
        REFUSE(context, "the pzprv3 file is cut off before %s", what);
    return &file->lines.items[file->next++];
}

static long long next_number(ReadContext *context, SavedFile *file, const char *what) {
    const NumberedLine *line = next_line(context, file, what);
    long long value;
    if (!span_integer(line->text, &value) || value < 0)
        fail_at(context->scope, line_position(context, line->number),
                "%s stands where %s should be", quoted(context->scope, line->text), what);
    return value;
}

/* A bank may be a letter too. */
static bool is_flag(const Link *link, Span line) {
    return lists_word(link->variants, line) ||
           (line.length == 1 && is_lower(line.bytes[0]) && link->saved.items[0].places != AT_GRID);
}

/* A board that would be right with nothing more on it is finished. Any other is on its way, so that
 * what is not marked yet breaks no rule. */
static Puzzle *as_claim(ReadContext *context, const Board *board) {
    Ints implied = {0};
    Puzzle *finished = as_finished(board, &implied);
    const Model *model = try_ground(context->scope, context, finished);
    const int *grid =
        model ? solve_model(context->scope, model, &(SolveOptions){.first_only = true}).grid : NULL;
    if (!grid)
        return board->puzzle;
    FOR_EACH (const int, site, implied)
        if (grid[*site] != HOLE)
            puzzle_give(context->scope, finished, &board->geometry, *site, grid[*site]);
    return finished;
}

static Puzzle *read_file(ReadContext *context) {
    SavedFile file = gather(context);
    const Span version = next_line(context, &file, "its first line")->text;
    if (!recognises(version))
        REFUSE(context, "a pzprv3 file starts with `pzprv3`");
    file.is_newer = !span_is(version, "pzprv3");
    SiteGenre genre = {.name = next_line(context, &file, "the puzzle's type")->text};
    const Link *link = find_site_link(context, genre.name);
    if (!link->saved_name)
        REFUSE(context, "the rules for %s have no `save` statement; export the puzzle as a URL",
               quoted(context->scope, genre.name));
    const long long height = next_number(context, &file, "the number of rows");
    const long long width =
        *link->sides ? height : next_number(context, &file, "the number of columns");
    while (file.next < file.lines.count && is_flag(link, file.lines.items[file.next].text))
        PUSH(context->scope, genre.flags, file.lines.items[file.next++].text);
    Board board = open_board(context, &genre, height, width);
    read_tables(&board, &file);
    Puzzle *puzzle = close_board(context, &genre, &board);
    puzzle->has_all_clues = true;
    return context->expectation->filled ? as_claim(context, &board) : puzzle;
}

const Form pzprv3_form = {
    .name = "pzprv3", .recognises = recognises, .read = read_file, .names_rules = true};
