#include "formats/write/clues.h"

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

static bool decides_an_edge(const Model *model, const int *grid) {
    for (int edge = model->cell_count; edge < model->site_count; edge++)
        if (grid[edge] >= 0)
            return true;
    return false;
}

/* `marks` has the characters for no line and for a line. */
static void write_block(Text *out, const char *way, EdgeBlock block, const int *grid,
                        const char *marks) {
    const int count = block.rows * block.columns;
    if (count > 0)
        text_format(out, "%s lines:\n", way);
    for (int i = 0; i < count; i++) {
        const int mark = grid[block.first + i];
        text_add_char(out, (char)(mark < 0 ? '.' : marks[mark]));
        text_add(out, (i + 1) % block.columns == 0 ? "\n" : "");
    }
}

void write_edge_sections(Text *out, const Model *model, const int *grid) {
    if (!decides_an_edge(model, grid))
        return;
    write_block(out, "horizontal", horizontal_edges(&model->geometry), grid, "x-");
    write_block(out, "vertical", vertical_edges(&model->geometry), grid, "x|");
}

static void add_clue(Json list, const Model *model, const Clue *clue) {
    const ClueKind *kind = &model->clue_kinds.items[clue->kind];
    const Json object = json_add_object(list, NULL);
    json_add_cells(object, "cells", model, clue_cells(list.scope, model->puzzle, kind, clue));
    Span entry = span_of(clue_values(list.scope, clue));
    const Json parent = kind->is_list && entry.length ? json_add_array(object, "value") : object;
    for (const char *key = kind->is_list ? NULL : "value"; entry.length > 0;) {
        const Span part = span_cut(&entry, ',');
        long long number;
        if (span_integer(part, &number))
            json_add_integer(parent, key, number);
        else
            json_add_string(parent, key, span_string(list.scope, part));
    }
}

void json_add_clues(Json object, const Model *model) {
    if (model->puzzle->edges)
        json_add_lines(object, "given_lines", model, model_givens(object.scope, model));
    if (model->clue_kinds.count == 0)
        return;
    const Json clues = json_add_object(object, "clues");
    for (int kind = 0; kind < model->clue_kinds.count; kind++) {
        const Json list = json_add_array(clues, model->clue_kinds.items[kind].name);
        FOR_EACH (const Clue, clue, model->puzzle->clues)
            if (clue->kind == kind)
                add_clue(list, model, clue);
    }
}

void json_add_holes(Json object, const Model *model) {
    Ints holes = {0};
    for (int cell = 0; cell < model->cell_count && !model->puzzle->regions; cell++)
        if (model->puzzle->givens[cell] == HOLE)
            PUSH(object.scope, holes, cell);
    if (holes.count > 0)
        json_add_cells(object, "holes", model, holes);
}

static void add_block(Json lines, const char *key, EdgeBlock block, const int *grid) {
    const Json rows = json_add_array(lines, key);
    for (int row = 0; row < block.rows; row++) {
        const Json marks = json_add_array(rows, NULL);
        for (int column = 0; column < block.columns; column++) {
            const int mark = grid[block.first + row * block.columns + column];
            if (mark < 0)
                json_add_string(marks, NULL, NULL);
            else
                json_add_integer(marks, NULL, mark);
        }
    }
}

void json_add_lines(Json object, const char *key, const Model *model, const int *grid) {
    if (!decides_an_edge(model, grid))
        return;
    const Json lines = json_add_object(object, key);
    add_block(lines, "horizontal", horizontal_edges(&model->geometry), grid);
    add_block(lines, "vertical", vertical_edges(&model->geometry), grid);
}
