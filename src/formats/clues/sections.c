#include "formats/clues/sections.h"

/* Of the table that the section is, or -1 if it has no clues. */
static int clue_dimensions(const Rules *rules, const Section *section) {
    return section->kind == SECTION_CLUE
               ? traits_of(&rules->clue_kinds.items[section->clue_kind])->dimensions
               : -1;
}

bool is_grid_section(const Rules *rules, const Section *section) {
    return (section->kind >= SECTION_EDGES && section->kind <= SECTION_WALLS) ||
           clue_dimensions(rules, section) == 2;
}

/* The rows and columns of a section that is a table, in a puzzle of that size. */
static Offset grid_shape(const Rules *rules, const Section *section, int height, int width) {
    if (section->kind == SECTION_EDGES) {
        Layer layer = rules->geometry.layers.items[section->layer];
        layer.step = section->step;
        return layer_size(&rules->geometry, &layer, height, width);
    }
    if (section->kind == SECTION_PIECES)
        return (Offset){height, width};
    if (section->kind == SECTION_WALLS) {
        const WallTable table = wall_table(section->layer, height, width);
        return (Offset){table.rows, table.columns};
    }
    return table_size(&rules->clue_kinds.items[section->clue_kind], height, width, section->side);
}

static Size completed(Size size, long long height, long long width) {
    return (Size){size.height ? size.height : height, size.width ? size.width : width};
}

static bool is_complete(Size size) {
    return size.height && size.width;
}

Size measure_sections(ReadContext *context, const Sections *sections, Size known) {
    const Rules *rules = context->rules;
    FOR_EACH (const Section, section, *sections) {
        if (is_complete(known) || !is_grid_section(rules, section))
            continue;
        const Offset largest = grid_shape(rules, section, MAX_SIDE, MAX_SIDE);
        const Offset surplus = {largest.rows - MAX_SIDE, largest.columns - MAX_SIDE};
        const int width = known.width == 1 ? 1 + surplus.columns : 0;
        const EntryRows rows = section_rows(context->scope, section, width);
        if (rows.count > 0)
            known = completed(known, rows.count - surplus.rows,
                              rows.items[0].entries.count - surplus.columns);
    }
    known = completed(known, context->input->usual_height, context->input->usual_width);
    FOR_EACH (const Section, section, *sections) {
        if (is_complete(known) || clue_dimensions(rules, section) != 1)
            continue;
        const int count = section_list(context->scope, section, 0).entries.count;
        known = section->side <= DIRECTION_DOWN ? completed(known, 0, count)
                                                : completed(known, count, 0);
    }
    if (!is_complete(known))
        REFUSE(context, "nothing gives the grid's size; start with `height = H` and `width = W`");
    return known;
}

/* How one grid or side writes its clues. */
typedef struct {
    Span blank;
    Span mark; /* of the first clue without a value */
    bool has_numbers, reads_value;
} Notation;

static Notation find_notation(ReadContext *context, const ClueList *list, const EntryRow *rows,
                              int count) {
    Notation notation = {.reads_value = reads_clue_value(context->rules, list->kind_index)};
    Spans entries = {0};
    for (int i = 0; i < count; i++)
        FOR_EACH (const Span, entry, rows[i].entries)
            PUSH(context->scope, entries, *entry);
    notation.blank = find_clue_blank(context, list->puzzle, list->kind_index, entries);
    FOR_EACH (const Span, entry, entries) {
        notation.has_numbers |= is_digit(first_byte(*entry)) && !span_equal(*entry, notation.blank);
        if (!notation.blank.bytes && span_is(*entry, "?") && list->kind->placement == ON_CELL)
            context->possible_blank = "?";
    }
    return notation;
}

/* Any character may mark a tree, but only one in a grid; and only `?` may hide a number. */
static void require_bare_clue(const ClueList *list, Notation *notation, Span entry, Position at) {
    Scope *scope = list->scope;
    const char *name = list->kind->name;
    if (span_is(entry, "?") || (list->kind->mark && span_is(entry, list->kind->mark)))
        return;
    Span value = entry;
    cut_way(&value);
    if (!list->kind->is_pointing && value.length > 0 && value.length < entry.length)
        fail_at(scope, at, "%s is no `%s`, which is not declared `pointing`", quoted(scope, entry),
                name);
    if (list->kind->is_pointing && !span_is(entry, "o"))
        fail_at(scope, at,
                "%s is no `%s`; write any number and then `^`, `v`, `<`, `>` or an "
                "arrow, or `.` for none",
                quoted(scope, entry), name);
    if (is_one_of(entry, "-_,;"))
        fail_at(scope, at, "%s is no `%s`, and here %s is the blank; or give --blank",
                quoted(scope, entry), name,
                notation->blank.bytes ? quoted(scope, notation->blank) : "`.`");
    if (entry.length > 1 && has_byte(entry, '/'))
        fail_at(scope, at, "%s is no `%s`", quoted(scope, entry), name);
    if (notation->has_numbers || (notation->reads_value && !span_is(entry, "o")))
        fail_at(scope, at, "%s is no `%s`; write a number, `?` for a hidden one, or `.` for none%s",
                quoted(scope, entry), name,
                is_one_of(entry, "#@") ? "; a wall is `@` under `givens:`" : "");
    if (notation->mark.bytes && !span_equal(entry, notation->mark))
        fail_at(scope, at, "%s and %s both mark a `%s`; use one mark, and `.` for none",
                quoted(scope, notation->mark), quoted(scope, entry), name);
    notation->mark = entry;
}

/* In a packed row `3>` may be one clue or two, and only a stated size can tell. */
static void refuse_packed_way(ReadContext *context, const EntryRow *row) {
    if (settings_find(&context->settings, "width") || settings_find(&context->settings, "size"))
        return;
    for (int i = 1; i < row->entries.count; i++) {
        const Span value = row->entries.items[i - 1];
        Span way = row->entries.items[i];
        cut_way(&way);
        if (way.length == 0 && way.bytes == value.bytes + 1 && is_digit(value.bytes[0]))
            fail_at(
                context->scope, row->position,
                "a number and its arrow may be one clue or two; put spaces between the entries");
    }
}

/* A clue that is drawn as a symbol may be typed as that symbol's letter. */
static Span as_number(ReadContext *context, const ClueList *list, Span entry) {
    if (list->kind->style != DRAWN_AS_SYMBOL || !is_letter(first_byte(entry)))
        return entry;
    const Symbols *symbols = &reading_outline(context, list->puzzle)->symbols;
    const int symbol = symbol_read(symbols, entry);
    return symbol < 0
               ? entry
               : span_of(format_string(context->scope, "%d", symbols->first_number + symbol));
}

static Span without_colour(Scope *scope, Span entry, Clue *clue) {
    const Span colour = cut_colour(&entry);
    clue->colour = colour.length > 0 ? span_string(scope, colour) : NULL;
    return entry;
}

static void add_rows(ReadContext *context, ClueList *list, const EntryRow *rows, int count,
                     Direction side) {
    Notation notation = find_notation(context, list, rows, count);
    int place = 0;
    for (int i = 0; i < count && list->kind->is_pointing; i++)
        refuse_packed_way(context, &rows[i]);
    for (const EntryRow *row = rows; row < rows + count; row++)
        FOR_EACH (const Span, entry, row->entries) {
            Clue clue = {.place = place++, .side = side, .position = row->position};
            if (span_is(*entry, ".") || span_equal(*entry, notation.blank))
                continue;
            const Span text = without_colour(list->scope, *entry, &clue);
            if (clue.colour && (span_is(text, ".") || span_equal(text, notation.blank)))
                fail_at(list->scope, row->position, "%s is a blank, which has no colour",
                        quoted(list->scope, *entry));
            if (!read_entry(list->scope, list->kind, as_number(context, list, text), &clue))
                require_bare_clue(list, &notation, text, row->position);
            clue_list_add(list, clue);
        }
}

/* Among shapes, a `#` starts a comment only in a word that is no shape, or alone before one. */
static Span without_remark(const ClueKind *kind, Span line) {
    Span rest = line, previous = {line.bytes, 0};
    if (!kind->holds_shapes)
        return span_trim(span_cut(&rest, '#'));
    for (Span word = span_cut_word(&rest); word.length > 0; word = span_cut_word(&rest)) {
        const Span start = span_is(previous, "#") ? previous : word;
        bool has_text = false;
        for (int i = 0; i < word.length; i++)
            has_text |= is_letter(word.bytes[i]) || is_digit(word.bytes[i]);
        if (has_text && first_byte(start) == '#')
            return span_trim((Span){line.bytes, (int)(start.bytes - line.bytes)});
        previous = word;
    }
    return line;
}

static const char *expected_entry(const ClueKind *kind) {
    return kind->holds_shapes ? "shapes such as `###/.#.`, between spaces"
           : kind->is_list    ? "whole numbers between commas"
                              : "a whole number";
}

/* r1c1 r1c2 = 12 */
static void add_listed(ClueList *list, Span line, Position position) {
    Scope *scope = list->scope;
    Clue clue = {.position = position};
    Span rest = without_colour(scope, without_remark(list->kind, line), &clue);
    do {
        Span word = rest;
        long long row, column;
        if (!cut_cell(&rest, &row, &column))
            fail_at(scope, position, "%s is no cell; a `%s` is like `r1c1 r1c2` or `r1c1 r1c2 = 3`",
                    quoted(scope, span_cut_word(&word)), list->kind->name);
        PUSH(scope, clue.cells, require_cell(scope, list->puzzle, row, column, position));
        skip_mark(&rest, ",");
        rest = span_trim(rest);
    } while (rest.length > 0 && rest.bytes[0] != '=');
    if (skip_mark(&rest, "=") && !read_entry(scope, list->kind, rest, &clue) && !span_is(rest, "?"))
        fail_at(scope, position, "expected %s after `=`, not %s", expected_entry(list->kind),
                rest.length ? quoted(scope, rest) : "the end of the line");
    clue_list_add(list, clue);
}

/* The whole section is one entry, so its parts may also stand between spaces, or on several lines.
 */
static void add_lone_clue(ClueList *list, const Section *section) {
    Scope *scope = list->scope;
    const bool has_shapes = list->kind->holds_shapes;
    Text entry = text_new(scope);
    int lines = 0, plain_lines = 0;
    FOR_EACH (const NumberedLine, line, section->lines) {
        Span rest = without_remark(list->kind, line->text);
        if (rest.length == 0 || (rest.bytes[0] != '#' && is_decoration(rest)))
            continue;
        lines++;
        plain_lines += !has_byte(rest, '/');
        while (rest.length > 0) {
            if (entry.length > 0 && entry.bytes[entry.length - 1] != ',')
                text_add_char(&entry, has_shapes ? ' ' : ',');
            text_add_span(&entry, span_cut_word(&rest));
        }
    }
    if (has_shapes && lines > 1 && plain_lines > 0)
        fail_at(scope, section->position,
                "the lines of `%s:` may be shapes or their rows; write them on one line, with `/` "
                "between the rows of a shape, as in `###/.#. ##`",
                list->kind->name);
    const Span text = text_span(&entry);
    Clue clue = {.position = section->position};
    if (span_is(text, "."))
        return;
    if (!read_entry(scope, list->kind, text, &clue) && !span_is(text, "?"))
        fail_at(scope, section->position, "expected %s after `%s:`, not %s",
                expected_entry(list->kind), list->kind->name,
                text.length ? quoted(scope, text) : "nothing");
    clue_list_add(list, clue);
}

static void read_clues(ReadContext *context, ClueList *list, const Section *section) {
    const Offset size =
        table_size(list->kind, list->puzzle->height, list->puzzle->width, section->side);
    if (traits_of(list->kind)->table_count == 0) {
        FOR_EACH (const NumberedLine, line, section->lines)
            if (!is_decoration(line->text) && first_byte(line->text) != '#')
                add_listed(list, line->text, section_position(section, line));
    } else if (traits_of(list->kind)->dimensions == 0) {
        add_lone_clue(list, section);
    } else if (traits_of(list->kind)->dimensions == 1) {
        const EntryRow row = section_list(list->scope, section, size.columns);
        add_rows(context, list, &row, 1, section->side);
    } else {
        const EntryRows rows = section_grid(list->scope, section, size.rows, size.columns);
        add_rows(context, list, rows.items, rows.count, section->side);
    }
}

/* In the order of the rules' kinds, so that the order of the sections does not matter. */
void read_clue_sections(ReadContext *context, const Sections *sections, Puzzle *puzzle) {
    for (int kind = 0; kind < context->rules->clue_kinds.count; kind++) {
        ClueList list = clue_list_open(context, puzzle, kind);
        for (int side = 0; side < DIRECTIONS; side++)
            FOR_EACH (const Section, section, *sections)
                if (section->kind == SECTION_CLUE && section->clue_kind == kind &&
                    (int)section->side == side)
                    read_clues(context, &list, section);
    }
    note_holes_in_clues(context, puzzle);
    FOR_EACH (const Section, section, *sections)
        read_edge_section(context, section, puzzle);
    fill_unshown_cells(context, puzzle);
}

bool has_clues_or_lines(const Model *model) {
    return model->clue_kinds.count > 0 || model->geometry.layers.count > 1 ||
           model->puzzle->walls.right;
}

bool has_more_than_cells(const Model *model) {
    return model->puzzle->clues.count > 0 || model->puzzle->edges || model->puzzle->walls.right;
}

/* In a row of entries, shapes can have no spaces, and need a `/`. */
static const char *table_entry(Scope *scope, const ClueKind *kind, const Clue *clue) {
    char *entry = span_string(scope, span_of(clue_entry(scope, clue)));
    if (traits_of(kind)->dimensions == 0 || !strchr(entry, '#'))
        return entry;
    for (char *at = entry; (at = strchr(at, ' '));)
        *at = ',';
    const int end = (int)(strrchr(entry, '#') + 1 - entry);
    return strchr(entry, '/') ? entry : format_string(scope, "%.*s/%s", end, entry, entry + end);
}

/* Among numbers a bare clue is one whose number is hidden. Elsewhere it is just a mark. A grid's
 * rows stand under its heading, and are packed if they can be. */
static void write_table(Text *out, const Model *model, int kind, Direction side) {
    Scope *scope = out->scope;
    const ClueKind *declared = &model->clue_kinds.items[kind];
    const Offset size = table_size(declared, model->height, model->width, side);
    const char **entries = NEW_ARRAY(scope, const char *, size.rows *size.columns);
    const char **colours = NEW_ARRAY(scope, const char *, size.rows *size.columns);
    int longest = -1;
    bool has_colours = false;
    FOR_EACH (const Clue, clue, model->puzzle->clues)
        if (clue->kind == kind && (!has_sides(declared) || clue->side == side)) {
            entries[clue->place] = table_entry(scope, declared, clue);
            colours[clue->place] = clue->colour;
            has_colours |= clue->colour != NULL;
            longest = max_int(longest, span_of(entries[clue->place]).length);
        }
    if (longest < 0)
        return;
    const bool is_grid = traits_of(declared)->dimensions == 2;
    const char *between =
        is_grid && longest <= 1 && !declared->is_pointing && !has_colours ? "" : " ";
    const char *bare = longest > 0 || declared->placement == ON_GRID ? "?" : "o";
    text_format(out, "%s:%s", table_heading(scope, declared, side), is_grid ? "\n" : " ");
    for (int i = 0; i < size.rows * size.columns; i++) {
        text_add(out, !entries[i] ? "." : *entries[i] ? entries[i] : bare);
        if (colours[i])
            text_format(out, "(%s)", colours[i]);
        text_add(out, (i + 1) % size.columns == 0 ? "\n" : between);
    }
}

static void write_listed(Text *out, const Model *model, int kind) {
    bool has_heading = false;
    FOR_EACH (const Clue, clue, model->puzzle->clues) {
        if (clue->kind != kind)
            continue;
        if (!has_heading)
            text_format(out, "%s:\n", model->clue_kinds.items[kind].name);
        has_heading = true;
        FOR_EACH (const int, cell, clue->cells)
            text_format(out, "%sr%dc%d", cell > clue->cells.items ? " " : "",
                        *cell / model->width + 1, *cell % model->width + 1);
        const char *entry = clue_entry(out->scope, clue);
        text_format(out, "%s%s", *entry ? " = " : "", entry);
        if (clue->colour)
            text_format(out, " (%s)", clue->colour);
        text_add_char(out, '\n');
    }
}

void write_clue_sections(Text *out, const Model *model) {
    for (int kind = 0; kind < model->clue_kinds.count; kind++) {
        const int tables = traits_of(&model->clue_kinds.items[kind])->table_count;
        if (tables == 0)
            write_listed(out, model, kind);
        for (int side = 0; side < tables; side++)
            write_table(out, model, kind, (Direction)side);
    }
}
