/* The puzzle file's sections for further layers, lines, borders, pieces and walls. */
#include "formats/clues/sections.h"

#include "formats/clues/pencil.h"
#include "model/puzzle/pieces.h"

/* A table with no columns has no rows either. */
static EntryRows table_rows(Scope *scope, const Section *section, int rows, int columns) {
    return section_grid(scope, section, columns ? rows : 0, columns);
}

/* How many lines it stands for, whichever way they run; or UNDECIDED. */
static int count_in_mark(Span entry) {
    if (is_one_of(entry, "0123456789"))
        return entry.bytes[0] - '0';
    if (is_one_of(entry, "xX") || span_is(entry, "×"))
        return 0;
    return is_one_of(entry, "-|") ? 1 : span_is(entry, "=") || span_is(entry, "‖") ? 2 : UNDECIDED;
}

static const char *advice_for(Scope *scope, const Layer *layer) {
    const Symbols *symbols = layer->symbols;
    if (layer->kind == LAYER_SYMBOLS && !symbols->names)
        return format_string(scope, "a number from %d to %d", symbols->first_number,
                             symbols->first_number + symbols->count - 1);
    Text advice = text_new(scope);
    for (int symbol = 0; symbol < symbols->count; symbol++)
        text_format(&advice, "%s`%s` for %s", symbol ? ", " : "", symbols->characters[symbol],
                    symbols->names[symbol]);
    return advice.bytes;
}

static int mark_of(ReadContext *context, const Layer *layer, Span entry, Position position) {
    const bool is_of_cells = layer->kind == LAYER_SYMBOLS;
    int mark = symbol_read(layer->symbols, entry);
    if (mark == UNDECIDED && !is_of_cells)
        mark = count_in_mark(entry);
    const bool is_blank =
        is_of_cells ? is_sure_blank(context, entry) || is_one_of(entry, "0_") : span_is(entry, ".");
    if (mark == UNDECIDED ? !is_blank : mark >= layer->symbols->count)
        fail_at(context->scope, position, "unknown mark %s; write %s, and `.` if undecided",
                quoted(context->scope, entry), advice_for(context->scope, layer));
    return mark;
}

/* Parameters may give the lines other steps, and so move the layers after them. */
static const Layer *layer_of_section(ReadContext *context, const Geometry *geometry,
                                     const Section *section) {
    const LayerKind kind = context->rules->geometry.layers.items[section->layer].kind;
    if (kind == LAYER_SYMBOLS)
        return &geometry->layers.items[section->layer];
    FOR_EDGE_LAYERS (layer, geometry)
        if (layer->kind == kind && layer->step.rows == section->step.rows &&
            layer->step.columns == section->step.columns)
            return layer;
    fail_at(context->scope, section->position, "with these rules and parameters there are no %s",
            quoted(context->scope, section->heading));
}

/* False unless its words are the layer's sites, and some list candidates. */
static bool read_pencilled_layer(ReadContext *context, const Geometry *geometry, const Layer *layer,
                                 const Section *section, Puzzle *puzzle) {
    Spans words = {0};
    bool is_pencilled = false;
    FOR_EACH (const NumberedLine, line, section->lines) {
        const int end = words.count + layer->columns;
        for (Span rest = line->text, word; (word = span_cut_word(&rest)).length > 0;) {
            is_pencilled |= is_surely_pencilled(context->scope, layer->symbols, word);
            PUSH(context->scope, words, word);
        }
        if (words.count != end)
            return false;
    }
    if (!is_pencilled || section->lines.count != layer->rows || context->expectation->filled)
        return false;
    for (int i = 0; i < words.count; i++) {
        const Position where = section_position(section, &section->lines.items[i / layer->columns]);
        const int edge = layer->first + i;
        if (!span_is(words.items[i], "@") &&
            !read_pencil_marks(context->scope, layer, edge, words.items[i], puzzle))
            mark_edge(context, geometry, puzzle, edge,
                      mark_of(context, layer, words.items[i], where), where);
    }
    return true;
}

static void read_layer(ReadContext *context, const Section *section, Puzzle *puzzle) {
    const Geometry *geometry = &reading_outline(context, puzzle)->geometry;
    const Layer *layer = layer_of_section(context, geometry, section);
    if (read_pencilled_layer(context, geometry, layer, section, puzzle))
        return;
    const EntryRows rows = table_rows(context->scope, section, layer->rows, layer->columns);
    int edge = layer->first;
    FOR_EACH (const EntryRow, row, rows)
        FOR_EACH (const Span, entry, row->entries) {
            const bool is_hole = layer->kind == LAYER_SYMBOLS && span_is(*entry, "@") &&
                                 puzzle->givens[edge - layer->first] == HOLE;
            mark_edge(context, geometry, puzzle, edge++,
                      is_hole ? UNDECIDED : mark_of(context, layer, *entry, row->position),
                      row->position);
        }
}

static void read_labels(ReadContext *context, const Section *section, Puzzle *puzzle) {
    const EntryRows rows = table_rows(context->scope, section, puzzle->height, puzzle->width);
    Spans labels = {0};
    FOR_EACH (const EntryRow, row, rows)
        FOR_EACH (const Span, entry, row->entries)
            PUSH(context->scope, labels, *entry);
    const CellTable table = table_of_cells(context, puzzle->height, puzzle->width, labels.items);
    read_pieces(context, &table, puzzle);
}

static void read_wall_table(Scope *scope, const Section *section, Puzzle *puzzle) {
    const WallTable table = wall_table(section->layer, puzzle->height, puzzle->width);
    const EntryRows rows = table_rows(scope, section, table.rows, table.columns);
    int place = 0;
    FOR_EACH (const EntryRow, row, rows)
        FOR_EACH (const Span, entry, row->entries) {
            const int count = span_is(*entry, ".") ? 0 : count_in_mark(*entry);
            if (count != 0 && count != 1)
                fail_at(scope, row->position,
                        "unknown mark %s; write `%s` for a wall, and `.` for none",
                        quoted(scope, *entry), table.mark);
            if (count == 1)
                add_wall_entry(scope, puzzle, section->layer, place);
            place++;
        }
}

void read_edge_section(ReadContext *context, const Section *section, Puzzle *puzzle) {
    if (section->kind == SECTION_EDGES)
        read_layer(context, section, puzzle);
    else if (section->kind == SECTION_PIECES)
        read_labels(context, section, puzzle);
    else if (section->kind == SECTION_WALLS)
        read_wall_table(context->scope, section, puzzle);
}

bool decides_an_edge(const Geometry *geometry, LayerKind kind, const int *grid) {
    FOR_EDGE_LAYERS (layer, geometry)
        for (int edge = layer->first; layer->kind == kind && edge < layer_end(layer); edge++)
            if (grid[edge] >= 0)
                return true;
    return false;
}

static void write_layer(Text *out, const Layer *layer, const int *grid) {
    const char *between = symbols_fit_one_character(layer->symbols) ? "" : " ";
    if (layer_end(layer) > layer->first)
        text_format(out, "%s:\n", layer_heading(out->scope, layer));
    for (int edge = layer->first; edge < layer_end(layer); edge++) {
        /* Beside digits, `=` could make a row look like a setting. */
        if (layer->kind == LAYER_LINES && layer->symbols->count > 3 && grid[edge] > 1)
            text_add_integer(out, grid[edge]);
        else
            symbol_write(out, layer->symbols, grid[edge]);
        text_add(out, (edge + 1 - layer->first) % layer->columns == 0 ? "\n" : between);
    }
}

static void write_pieces(Text *out, const Model *model, const int *pieces) {
    int digits = 1;
    for (int cell = 0, limit = 10; cell < model->cell_count; cell++)
        for (; pieces[cell] >= limit; limit *= 10)
            digits++;
    text_add(out, "pieces:\n");
    for (int cell = 0; cell < model->cell_count; cell++) {
        if (pieces[cell] > 0)
            text_format(out, "%*d", digits, pieces[cell]);
        else
            text_format(out, "%*s", digits, ".");
        text_add(out, (cell + 1) % model->width == 0 ? "\n" : " ");
    }
}

void write_edge_sections(Text *out, const Model *model, const int *grid) {
    const Geometry *geometry = &model->geometry;
    const int *pieces = geometry->has_pieces ? number_pieces(out->scope, geometry, grid) : NULL;
    const bool is_divided = pieces && is_division(geometry, grid, pieces);
    FOR_EDGE_LAYERS (layer, geometry)
        if (decides_an_edge(geometry, layer->kind, grid) &&
            !(is_divided && layer->kind == LAYER_BORDERS))
            write_layer(out, layer, grid);
    if (is_divided)
        write_pieces(out, model, pieces);
}

void write_wall_sections(Text *out, const Puzzle *puzzle) {
    for (int index = 0; index < WALL_TABLES && puzzle->walls.right; index++) {
        const WallTable table = wall_table(index, puzzle->height, puzzle->width);
        if (table.rows * table.columns > 0)
            text_format(out, "%s walls:\n", table.name);
        for (int entry = 0; entry < table.rows * table.columns; entry++) {
            text_add(out, has_wall_entry(puzzle, index, entry) ? table.mark : ".");
            text_add(out, (entry + 1) % table.columns == 0 ? "\n" : "");
        }
    }
}
