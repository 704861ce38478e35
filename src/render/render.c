#include "render/render.h"

#include "render/json.h"

static bool suits_letters(const Model *model) {
    return model->symbols.count == 2 && model->puzzle->region_count >= 1 &&
           model->puzzle->region_count <= 26;
}

Format resolve_format(const Style *style, const Model *model) {
    if (style->format != FORMAT_DEFAULT)
        return style->format;
    if (style->terminal)
        return FORMAT_PRETTY;
    return suits_letters(model) ? FORMAT_LETTERS : FORMAT_GRID;
}

static void write_cells(Text *out, const Model *model, const int *cells, int count, char between) {
    for (int i = 0; i < count; i++) {
        if (i > 0 && !symbols_fit_one_character(&model->symbols))
            text_add_char(out, between);
        symbol_write(out, &model->symbols, cells[i]);
    }
    text_add_char(out, '\n');
}

static void write_letters(Text *out, const Model *model, const int *grid, int width) {
    for (int cell = 0; cell < model->cell_count; cell++) {
        const int region = model->puzzle->regions[cell];
        text_add_char(out, (char)(region == HOLE ? '.' : (grid[cell] == 1 ? 'A' : 'a') + region));
        if ((cell + 1) % width == 0)
            text_add_char(out, '\n');
    }
}

void render_answer(Text *out, const Answer *answer, const Style *style) {
    const Model *model = answer->model;
    const Format format = style->format == FORMAT_LINE || style->format == FORMAT_JSON
                              ? style->format
                          : model ? resolve_format(style, model)
                                  : FORMAT_GRID;
    if (format == FORMAT_JSON) {
        const Json object = json_open(out->scope);
        json_add_string(object, "verdict", verdict_word(answer->verdict));
        if (model)
            json_add_model(object, model);
        if (model && answer->grid)
            json_add_grid(object, "grid", model, answer->grid);
        json_write_line(out, object);
    } else if (format == FORMAT_LINE) {
        text_add(out, verdict_word(answer->verdict));
        text_add_char(out, answer->grid ? ' ' : '\n');
        if (answer->grid)
            write_cells(out, model, answer->grid, model->cell_count, ',');
    } else if (answer->grid && format != FORMAT_GRID && suits_letters(model)) {
        write_letters(out, model, answer->grid, model->width);
    } else if (answer->grid) {
        for (int row = 0; row < model->height; row++)
            write_cells(out, model, answer->grid + row * model->width, model->width, ' ');
    }
}

void render_puzzle(Text *out, const Model *model, const Style *style) {
    const int *givens = model->puzzle->givens;
    if (style->format != FORMAT_LINE)
        render_answer(out, &(Answer){.model = model, .grid = givens}, style);
    else if (suits_letters(model))
        write_letters(out, model, givens, model->cell_count);
    else
        write_cells(out, model, givens, model->cell_count, ',');
}
