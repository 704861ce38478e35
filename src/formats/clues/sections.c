#include "formats/clues/sections.h"

#include "base/limits.h"
#include "formats/read/clue_types.h"
#include "formats/read/forms/clue_list.h"
#include "formats/read/forms/section_rows.h"
#include "formats/read/scan.h"
#include "formats/read/table.h"

/* Of the table that the section is, or -1 if it has no clues. */
static int clue_dimensions(const Rules *rules, const Section *section) {
    return section->kind == SECTION_CLUE
               ? traits_of(&rules->clue_kinds.items[section->clue_kind])->dimensions
               : -1;
}

bool is_grid_section(const Rules *rules, const Section *section) {
    return section->kind == SECTION_EDGES || clue_dimensions(rules, section) == 2;
}

/* The rows and columns of a section that is a table, in a puzzle of that size. */
static Offset grid_shape(const Rules *rules, const Section *section, int height, int width) {
    if (section->kind == SECTION_EDGES)
        return layer_size(&rules->geometry, &rules->geometry.layers.items[section->layer], height,
                          width);
    return table_size(&rules->clue_kinds.items[section->clue_kind], height, width, section->side);
}

static Size completed(Size size, long long height, long long width) {
    return (Size){size.height ? size.height : height, size.width ? size.width : width};
}

static bool is_complete(Size size) {
    return size.height && size.width;
}

Size measure_sections(ReadContext *context, const Sections *sections, Size known) {
    const Rules *rules = context->expectation->rules;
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
    Notation notation = {.reads_value =
                             reads_clue_value(context->expectation->rules, list->kind_index)};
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
    if (is_one_of(entry, "-_,;"))
        fail_at(scope, at, "%s is no `%s`, and here %s is the blank; or give --blank",
                quoted(scope, entry), name,
                notation->blank.bytes ? quoted(scope, notation->blank) : "`.`");
    if (notation->has_numbers || (notation->reads_value && !span_is(entry, "o")))
        fail_at(scope, at, "%s is no `%s`; write a number, `?` for a hidden one, or `.` for none%s",
                quoted(scope, entry), name,
                is_one_of(entry, "#@") ? "; a wall is `@` under `givens:`" : "");
    if (notation->mark.bytes && !span_equal(entry, notation->mark))
        fail_at(scope, at, "%s and %s both mark a `%s`; use one mark, and `.` for none",
                quoted(scope, notation->mark), quoted(scope, entry), name);
    notation->mark = entry;
}

static void add_rows(ReadContext *context, ClueList *list, const EntryRow *rows, int count,
                     Direction side) {
    Notation notation = find_notation(context, list, rows, count);
    int place = 0;
    for (const EntryRow *row = rows; row < rows + count; row++)
        FOR_EACH (const Span, entry, row->entries) {
            Clue clue = {.place = place++, .side = side, .position = row->position};
            if (span_is(*entry, ".") || span_equal(*entry, notation.blank))
                continue;
            if (!read_entry_values(list->scope, *entry, &clue))
                require_bare_clue(list, &notation, *entry, row->position);
            clue_list_add(list, clue);
        }
}

static bool skip_letter(Span *text, char letter) {
    const bool is_there = (first_byte(*text) | 0x20) == letter;
    *text = span_from(*text, is_there);
    return is_there;
}

/* r1c1 r1c2 = 12 */
static void add_listed(ClueList *list, Span line, Position position) {
    Scope *scope = list->scope;
    Span rest = span_trim(span_cut(&line, '#'));
    Clue clue = {.position = position};
    do {
        Span word = rest;
        long long row, column;
        if (!skip_letter(&rest, 'r') || !cut_number(&rest, &row) || !skip_letter(&rest, 'c') ||
            !cut_number(&rest, &column))
            fail_at(scope, position, "%s is no cell; a `%s` is like `r1c1 r1c2` or `r1c1 r1c2 = 3`",
                    quoted(scope, span_cut_word(&word)), list->kind->name);
        PUSH(scope, clue.cells, require_cell(scope, list->puzzle, row, column, position));
        skip_mark(&rest, ",");
        rest = span_trim(rest);
    } while (rest.length > 0 && rest.bytes[0] != '=');
    if (skip_mark(&rest, "=") && !read_entry_values(scope, rest, &clue) && !span_is(rest, "?"))
        fail_at(scope, position, "expected a whole number after `=`, not %s",
                rest.length ? quoted(scope, rest) : "the end of the line");
    clue_list_add(list, clue);
}

static void read_clues(ReadContext *context, ClueList *list, const Section *section) {
    const Offset size =
        table_size(list->kind, list->puzzle->height, list->puzzle->width, section->side);
    if (traits_of(list->kind)->table_count == 0) {
        FOR_EACH (const SectionLine, line, section->lines)
            if (!is_decoration(line->text) && first_byte(line->text) != '#')
                add_listed(list, line->text, section_position(section, line));
    } else if (traits_of(list->kind)->dimensions < 2) {
        const EntryRow row = section_list(list->scope, section, size.columns);
        add_rows(context, list, &row, 1, section->side);
    } else {
        const EntryRows rows = section_grid(list->scope, section, size.rows, size.columns);
        add_rows(context, list, rows.items, rows.count, section->side);
    }
}

static int mark_of(Scope *scope, Span entry, Position position) {
    if (!is_one_of(entry, "-|1xX0.") && !span_is(entry, "×"))
        fail_at(scope, position,
                "unknown mark %s; write `-` or `|` for a line, `x` for none, and `.` if undecided",
                quoted(scope, entry));
    return span_is(entry, ".") ? UNDECIDED : is_one_of(entry, "-|1");
}

static void read_lines(ReadContext *context, const Section *section, Puzzle *puzzle) {
    const Geometry geometry = geometry_resized(
        context->scope, &context->expectation->rules->geometry, puzzle->height, puzzle->width);
    const Layer *layer = &geometry.layers.items[section->layer];
    const EntryRows rows =
        section_grid(context->scope, section, layer->columns ? layer->rows : 0, layer->columns);
    int edge = layer->first;
    FOR_EACH (const EntryRow, row, rows)
        FOR_EACH (const Span, entry, row->entries)
            mark_edge(context, &geometry, puzzle, edge++,
                      mark_of(context->scope, *entry, row->position), row->position);
}

/* In the order of the rules' kinds, so that the order of the sections does not matter. */
void read_clue_sections(ReadContext *context, const Sections *sections, Puzzle *puzzle) {
    for (int kind = 0; kind < context->expectation->rules->clue_kinds.count; kind++) {
        ClueList list = clue_list_open(context, puzzle, kind);
        for (int side = 0; side < DIRECTIONS; side++)
            FOR_EACH (const Section, section, *sections)
                if (section->kind == SECTION_CLUE && section->clue_kind == kind &&
                    (int)section->side == side)
                    read_clues(context, &list, section);
    }
    note_holes_in_clues(context, puzzle);
    FOR_EACH (const Section, section, *sections)
        if (section->kind == SECTION_EDGES)
            read_lines(context, section, puzzle);
    fill_unshown_cells(context, puzzle);
}

bool has_clues_or_lines(const Model *model) {
    return model->clue_kinds.count > 0 || model->geometry.edges != EDGES_NONE;
}

bool has_more_than_cells(const Model *model) {
    return model->puzzle->clues.count > 0 || model->puzzle->edges;
}

/* Among numbers a bare clue is one whose number is hidden. Elsewhere it is just a mark. A grid's
 * rows stand under its heading, and are packed if they can be. */
static void write_table(Text *out, const Model *model, int kind, Direction side) {
    Scope *scope = out->scope;
    const ClueKind *declared = &model->clue_kinds.items[kind];
    const Offset size = table_size(declared, model->height, model->width, side);
    const char **entries = NEW_ARRAY(scope, const char *, size.rows *size.columns);
    int longest = -1;
    FOR_EACH (const Clue, clue, model->puzzle->clues)
        if (clue->kind == kind && (!has_sides(declared) || clue->side == side)) {
            entries[clue->place] = clue_values(scope, clue);
            longest = max_int(longest, span_of(entries[clue->place]).length);
        }
    if (longest < 0)
        return;
    const bool is_grid = traits_of(declared)->dimensions == 2;
    const char *between = is_grid && longest <= 1 ? "" : " ", *bare = longest > 0 ? "?" : "o";
    text_format(out, "%s:%s", table_heading(scope, declared, side), is_grid ? "\n" : " ");
    for (int i = 0; i < size.rows * size.columns; i++) {
        text_add(out, !entries[i] ? "." : *entries[i] ? entries[i] : bare);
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
        text_add(out, clue->value_count > 0 ? " = " : "");
        text_add(out, clue_values(out->scope, clue));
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

bool decides_an_edge(const Model *model, const int *grid) {
    for (int edge = model->cell_count; edge < model->site_count; edge++)
        if (grid[edge] >= 0)
            return true;
    return false;
}

void write_edge_sections(Text *out, const Model *model, const int *grid) {
    if (!decides_an_edge(model, grid))
        return;
    FOR_EDGE_LAYERS (layer, &model->geometry) {
        if (layer_end(layer) > layer->first)
            text_format(out, "%s %s:\n", layer->name, layer_noun(layer->kind));
        for (int edge = layer->first; edge < layer_end(layer); edge++) {
            symbol_write(out, layer->symbols, grid[edge]);
            text_add(out, (edge + 1 - layer->first) % layer->columns == 0 ? "\n" : "");
        }
    }
}
