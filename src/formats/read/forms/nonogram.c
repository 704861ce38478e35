/* Nonograms as text, with a line for the runs of each row and each column. */
#include "formats/read/forms/form.h"

#include "base/unicode.h"
#include "formats/read/forms/section.h"

enum { MOST_LINES = 8 * MAX_SIDE };

bool wants_runs(const ReadContext *context) {
    const Rules *rules = context->rules;
    return rules->clue_kinds.count == 1 && has_sides(rules->clue_kinds.items) &&
           rules->clue_kinds.items[0].is_list && !rules->uses_regions;
}

void refuse_colours(const ReadContext *context) {
    REFUSE(context, "this is a coloured nonogram; only those in black and white can be read");
}

Clue read_runs(const ReadContext *context, Span text, long long line) {
    const Position position = line_position(context, line);
    VECTOR(long long) runs = {0};
    for (Span rest = span_trim(text); rest.length > 0;) {
        long long run;
        if (!cut_number(&rest, &run) || runs.count == MAX_SIDE ||
            (runs.count > 0 && (run == 0 || runs.items[0] == 0)))
            fail_at(context->scope, position,
                    "%s is no list of runs, such as `3 1 2`, or `0` for none",
                    quoted(context->scope, text));
        if (is_letter(first_byte(rest)))
            refuse_colours(context);
        PUSH(context->scope, runs, run);
        cut_among(&rest, " \t,;");
    }
    if (runs.count == 0)
        PUSH(context->scope, runs, 0);
    return (Clue){.values = runs.items, .value_count = runs.count, .position = position};
}

Puzzle *puzzle_of_runs(ReadContext *context, Clues rows, Clues columns) {
    reading_choose_rules(context, "nonogram");
    if (!wants_runs(context))
        REFUSE(context,
               "the puzzle is a nonogram, unlike the rules `%s`; the rules that fit are `nonogram`",
               context->rules->name);
    Puzzle *puzzle = reading_puzzle(context, rows.count, columns.count);
    ClueList list = clue_list_open(context, puzzle, 0);
    for (int i = 0; i < columns.count + rows.count; i++) {
        const bool is_row = i >= columns.count;
        const int place = is_row ? i - columns.count : i;
        Clue clue = (is_row ? rows : columns).items[place];
        clue.side = is_row ? DIRECTION_LEFT : DIRECTION_UP;
        clue.place = place;
        clue_list_add(&list, clue);
    }
    return puzzle;
}

static NumberedLine take_line(ReadContext *context) {
    const long long number = stream_position(context->stream).line;
    if (number - context->position.line == MOST_LINES) {
        stream_break(context->stream);
        REFUSE(context, "too large: a nonogram may have %d rows and %d columns", MAX_SIDE,
               MAX_SIDE);
    }
    const Span text = span_trim(stream_take(context->stream));
    return (NumberedLine){line_kind(text) == LINE_SEPARATORS ? span_of("") : text, number};
}

static NumberedLines slice(NumberedLines lines, int first, int end) {
    return (NumberedLines){lines.items + first, end - first, 0};
}

static int count_filled(NumberedLines lines) {
    int count = 0;
    FOR_EACH (const NumberedLine, line, lines)
        count += line->text.length > 0;
    return count;
}

/* A blank line is an empty row only where the others are too few. */
static bool hold_lists(NumberedLines lines, long long count) {
    return count_filled(lines) == count ||
           (count > 0 && count <= lines.count &&
            count_filled(slice(lines, (int)count, lines.count)) == 0);
}

static Clues read_lists(const ReadContext *context, NumberedLines lines, long long count) {
    const bool has_empty_rows = count_filled(lines) < count;
    Clues lists = {0};
    FOR_EACH (const NumberedLine, line, lines)
        if (lists.count < count && (line->text.length > 0 || has_empty_rows))
            PUSH(context->scope, lists, read_runs(context, line->text, line->number));
    return lists;
}

/* Whether a blank line stands between two others. */
static bool has_gap(NumberedLines lines) {
    int first = 0;
    while (first < lines.count && lines.items[first].text.length == 0)
        first++;
    return count_filled(slice(lines, first, first + count_filled(lines))) < count_filled(lines);
}

/* ---- .non: lines of `KEY VALUE`, and the lists below `rows` and `columns` ---- */

typedef enum {
    KEY_ROWS,
    KEY_COLUMNS,
    KEY_HEIGHT,
    KEY_WIDTH,
    KEY_TITLE,
    KEY_COLOUR,
    KEY_OTHER,
    KEY_UNKNOWN
} Key;

static Key cut_key(Span *line) {
    static const char *const names[] = {"rows",      "columns", "height",    "width",
                                        "title",     "color",   "catalogue", "by",
                                        "copyright", "license", "goal"};
    Span rest = *line;
    const Span name = cut_name(&rest);
    skip_mark(&rest, ":");
    *line = rest;
    for (int key = 0; key < COUNT_OF(names) && first_byte(rest) != '='; key++)
        if (is_word(name, names[key]))
            return (Key)min_int(key, KEY_OTHER);
    return KEY_UNKNOWN;
}

static bool recognises(Span line) {
    return span_is(line, "rows") || span_is(line, "columns");
}

typedef struct {
    NumberedLines lists[2]; /* of rows and of columns */
    long long counts[2];    /* as stated, or 0 */
    bool has_key[KEY_UNKNOWN + 1];
} NonFile;

/* It ends where a key comes again, or at the `====` between the puzzles of a pack. */
static NonFile gather_keys(ReadContext *context) {
    NonFile file = {0};
    NumberedLines *open = NULL;
    for (Span next; (next = span_trim(stream_peek(context->stream, 0))).bytes;) {
        const bool is_key = is_letter(first_byte(next));
        Span value = next;
        const Key key = is_key ? cut_key(&value) : KEY_UNKNOWN;
        const bool has_begun = stream_position(context->stream).line > context->position.line;
        if (has_begun &&
            ((key < KEY_COLOUR && file.has_key[key]) || line_kind(next) == LINE_DASHES ||
             (key == KEY_UNKNOWN && next.length > 0 && recognise_form(next))))
            break;
        if (key == KEY_TITLE)
            context->title = printable_string(context->scope, unquoted(value));
        if (key <= KEY_WIDTH && value.length > 0 &&
            !span_integer(unquoted(value), &file.counts[key % 2]))
            file.counts[key % 2] = -1;
        const NumberedLine line = take_line(context);
        if (line_kind(line.text) == LINE_COMMENT)
            continue;
        if (is_key)
            open = key <= KEY_COLUMNS ? &file.lists[key] : NULL;
        else if (open)
            PUSH(context->scope, *open, line);
        file.has_key[key] |= is_key || (!open && line.text.length > 0);
    }
    return file;
}

static Puzzle *read_non(ReadContext *context) {
    const NonFile file = gather_keys(context);
    if (file.has_key[KEY_COLOUR])
        refuse_colours(context);
    Clues lists[2];
    for (int way = 0; way < 2; way++) {
        const char *name = way == KEY_ROWS ? "rows" : "columns",
                   *side = way == KEY_ROWS ? "height" : "width";
        const int filled = count_filled(file.lists[way]);
        const long long count = file.counts[way] ? file.counts[way] : filled;
        if (!file.has_key[way])
            REFUSE(context, "the nonogram lacks the line `%s`, and its lists below", name);
        if (count < 0)
            REFUSE(context, "the nonogram's %s must be a whole number", side);
        if (!file.counts[way] && has_gap(file.lists[way]))
            REFUSE(context,
                   "a blank line among the %s may be an empty one; write `0`, or state the %s",
                   name, side);
        if (!hold_lists(file.lists[way], count))
            REFUSE(context, "the %s is %lld, but there are lists for %d %s", side, count, filled,
                   name);
        lists[way] = read_lists(context, file.lists[way], count);
    }
    if (file.has_key[KEY_OTHER] || file.has_key[KEY_UNKNOWN])
        reading_note(context, "only the nonogram's clues and title were read");
    return puzzle_of_runs(context, lists[KEY_ROWS], lists[KEY_COLUMNS]);
}

const Form non_form = {
    .name = "non", .recognises = recognises, .read = read_non, .names_rules = true};

/* ---- Numbers alone: the rows, `#` or a blank line, and the columns. Above them .mk has the height
 * and the width on one line, and .cwd on two. ---- */

static bool is_numbers(Span line) {
    return has_only(line, DIGITS " \t,;");
}

typedef struct {
    Clues rows, columns;
} Lists;

/* Rows and columns cover the same cells. */
static bool is_balanced(Lists lists) {
    unsigned long long difference = 0;
    for (int i = 0; i < lists.rows.count + lists.columns.count; i++) {
        const bool is_row = i < lists.rows.count;
        const Clue *clue =
            is_row ? &lists.rows.items[i] : &lists.columns.items[i - lists.rows.count];
        for (int run = 0; run < clue->value_count; run++)
            difference += (unsigned long long)(is_row ? clue->values[run] : -clue->values[run]);
    }
    return lists.rows.count > 0 && difference == 0;
}

/* Empty if the lines are not so many lists. Sides of 0 are as many as there are in one block. */
static Lists split_lists(const ReadContext *context, NumberedLines lines, long long height,
                         long long width) {
    int mark = -1;
    for (int i = 0; i < lines.count; i++)
        mark = span_is(lines.items[i].text, "#") && mark < 0 ? i : mark;
    for (int split = 1; split < lines.count; split++) {
        if (mark >= 0 ? split != mark : lines.items[split].text.length > 0)
            continue;
        const NumberedLines above = slice(lines, 0, split),
                            below = slice(lines, split + 1, lines.count);
        const long long rows = height ? height : count_filled(above),
                        columns = width ? width : count_filled(below);
        if (columns > 0 && (height ? hold_lists(above, rows) && hold_lists(below, columns)
                                   : !has_gap(above) && !has_gap(below)))
            return (Lists){read_lists(context, above, rows), read_lists(context, below, columns)};
    }
    return (Lists){0};
}

static Lists split_below_size(const ReadContext *context, NumberedLines lines) {
    const Clue first = read_runs(context, lines.items[0].text, lines.items[0].number);
    long long width;
    if (first.value_count == 2)
        return split_lists(context, slice(lines, 1, lines.count), first.values[0], first.values[1]);
    if (first.value_count == 1 && first.values[0] > 0 && lines.count > 1 &&
        span_integer(lines.items[1].text, &width) && width > 0)
        return split_lists(context, slice(lines, 2, lines.count), first.values[0], width);
    return (Lists){0};
}

/* What looks like a size is the first clues if the lists balance with them. */
static Puzzle *read_numbers(ReadContext *context) {
    NumberedLines lines = {0};
    for (Span next; (next = span_trim(stream_peek(context->stream, 0))).bytes;) {
        const bool is_comment = line_kind(next) == LINE_COMMENT && next.length > 1;
        if (lines.count > 0 && !is_comment && !span_is(next, "#") && next.length > 0 &&
            (!is_digit(next.bytes[0]) ? !is_numbers(next) : recognise_form(next) != NULL))
            break;
        const NumberedLine line = take_line(context);
        if (!is_comment || lines.count == 0)
            PUSH(context->scope, lines, line);
    }
    Lists lists = split_lists(context, lines, 0, 0);
    if (is_balanced(lists)) {
        reading_note(context,
                     "the first lists were taken as the rows, and the others as the columns");
        return puzzle_of_runs(context, lists.rows, lists.columns);
    }
    const bool is_in_two = lists.rows.count > 0;
    lists = split_below_size(context, lines);
    if (lists.rows.count > 0)
        return puzzle_of_runs(context, lists.rows, lists.columns);
    if (is_in_two)
        REFUSE(context, "the lists of the rows and of the columns add up to different totals, and "
                        "no size stands above them that fits");
    REFUSE(context, "expected a list for each row, a blank line, and a list for each column, with "
                    "`0` for an empty one; for givens, give `--input grid`");
}

const Form lists_form = {.name = "lists", .read = read_numbers, .names_rules = true};

bool is_named_as_runs(const char *file) {
    const char *extension = strrchr(file, '.');
    return extension && (is_word(span_of(extension), ".cwd") || is_word(span_of(extension), ".mk"));
}

const Form *nonogram_form_at(const ReadContext *context, Span line) {
    if (context->expectation->filled || context->subject ||
        !(context->lacks_rules || wants_runs(context)))
        return NULL;
    if (is_digit(first_byte(line)) && is_numbers(line))
        return !context->lacks_rules || is_named_as_runs(context->position.file) ? &lists_form
                                                                                 : NULL;
    Span value = line;
    const Key key = cut_key(&value);
    const bool is_key =
        key <= KEY_COLUMNS
            ? is_numbers(value) && clue_kind_named(context->rules->clue_kinds, cut_name(&line)) < 0
        : key <= KEY_WIDTH
            ? is_digit(first_byte(value))
            : key < KEY_UNKNOWN && (first_byte(value) == '"' || has_byte(value, '#') ||
                                    span_skip(&line, "license "));
    return is_key ? &non_form : NULL;
}
