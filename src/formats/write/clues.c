#include "formats/write/clues.h"

#include "model/puzzle/names.h"

bool has_clues_or_lines(const Model *model) {
    return model->clue_kinds.count > 0 || model->geometry.edges != EDGES_NONE;
}

bool has_more_than_cells(const Model *model) {
    return model->puzzle->clues.count > 0 || model->puzzle->edges;
}

/* The entries of a grid or of a side. */
typedef struct {
    const char **texts;
    int clue_count;
    bool is_packed;
} Entries;

/* Among numbers a bare clue is one whose number is hidden. Elsewhere it is just a mark. */
static Entries spell_entries(Scope *scope, const Model *model, Clue like, int count) {
    Entries entries = {NEW_ARRAY(scope, const char *, count), 0, true};
    const bool has_sides = model->clue_kinds.items[like.kind].placement == ON_SIDE;
    bool has_values = false;
    FOR_EACH (const Clue, clue, model->puzzle->clues) {
        if (clue->kind != like.kind || (has_sides && clue->side != like.side))
            continue;
        Text text = text_new(scope);
        text_add(&text, clue_values(scope, clue));
        entries.texts[clue->place] = text.bytes;
        entries.clue_count++;
        entries.is_packed &= text.length <= 1;
        has_values |= text.length > 0;
    }
    for (int i = 0; i < count; i++)
        if (!entries.texts[i] || !entries.texts[i][0])
            entries.texts[i] = !entries.texts[i] ? "." : has_values ? "?" : "o";
    return entries;
}

static void write_entries(Text *out, const char *const *texts, int count, bool is_packed) {
    for (int i = 0; i < count; i++) {
        text_add(out, i > 0 && !is_packed ? " " : "");
        text_add(out, texts[i]);
    }
    text_add_char(out, '\n');
}

static void write_grid(Text *out, const Model *model, int kind) {
    const int rim = model->clue_kinds.items[kind].placement == ON_CORNER;
    const int width = model->width + rim, count = (model->height + rim) * width;
    const Entries entries = spell_entries(out->scope, model, (Clue){.kind = kind}, count);
    if (entries.clue_count == 0)
        return;
    text_format(out, "%s:\n", model->clue_kinds.items[kind].name);
    for (int first = 0; first < count; first += width)
        write_entries(out, entries.texts + first, width, entries.is_packed);
}

static void write_side(Text *out, const Model *model, int kind, Direction side) {
    const int count = side_length(model->puzzle, side);
    const Entries entries =
        spell_entries(out->scope, model, (Clue){.kind = kind, .side = side}, count);
    if (entries.clue_count == 0)
        return;
    text_format(out, "%s %s: ", model->clue_kinds.items[kind].name, side_word(side));
    write_entries(out, entries.texts, count, false);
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
        const Placement placement = model->clue_kinds.items[kind].placement;
        if (placement == ON_CELLS)
            write_listed(out, model, kind);
        else if (placement == ON_SIDE)
            for (int side = 0; side < DIRECTIONS; side++)
                write_side(out, model, kind, (Direction)side);
        else
            write_grid(out, model, kind);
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
    if (clue->value_count == 0)
        return;
    const Json parent = kind->is_list ? json_add_array(object, "value") : object;
    for (int i = 0; i < clue->value_count; i++)
        json_add_integer(parent, kind->is_list ? NULL : "value", clue->values[i]);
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
