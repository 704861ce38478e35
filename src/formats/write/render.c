#include "formats/write/render.h"

#include "base/unicode.h"
#include "formats/clues/json.h"
#include "formats/clues/pencil.h"
#include "formats/clues/sections.h"
#include "formats/links/genres.h"
#include "formats/write/cells.h"
#include "formats/write/print/plate.h"
#include "formats/write/terminal/terminal.h"

Format resolve_format(const Style *style, const Model *model) {
    if (style->format != FORMAT_DEFAULT)
        return style->format;
    if (style->terminal)
        return FORMAT_PRETTY;
    return suits_letters(model) && model->geometry.layers.count == 1 ? FORMAT_LETTERS : FORMAT_GRID;
}

static void write_line(Text *out, const Answer *answer) {
    text_add(out, verdict_word(answer->verdict));
    if (answer->grid) {
        text_add_char(out, ' ');
        write_sites(out, answer->model, answer->grid);
    }
    text_add_char(out, '\n');
}

static void write_value(Text *out, const Answer *answer) {
    long long value;
    if (objective_value(out->scope, answer->model, answer->grid, &value))
        text_format(out, "%lld\n", value);
}

static void write_object(Text *out, Json object, const Style *style) {
    if (style->rules)
        json_add_string(object, "rules", style->rules);
    json_write_line(out, object);
}

static void write_json(Text *out, const Answer *answer, const Style *style) {
    const Json object = json_open(out->scope);
    json_add_answer(object, answer);
    write_object(out, object, style);
}

/* Where there are regions, they show the holes. */
static Spelling givens_spelling(const Model *model) {
    return model->puzzle->regions ? SPELL_SYMBOLS : SPELL_GIVENS;
}

static bool needs_givens(const Model *model, const int *grid) {
    for (int cell = 0; cell < model->cell_count; cell++)
        if (grid[cell] >= 0 || (grid[cell] == HOLE && !model->puzzle->regions))
            return true;
    return !model->puzzle->regions && !has_clues_or_lines(model);
}

static bool shows_pencil_marks(const Model *model, const int *grid) {
    FOR_EACH (const Pair, struck, model->puzzle->struck)
        if (grid[struck->first] == UNDECIDED)
            return true;
    return false;
}

static void write_layers(Text *out, const Model *model, const int *grid, const Style *style) {
    const char *title = style->title ? style->title : model->puzzle->title;
    if (title)
        text_format(out, "title = %s\n", printable_string(out->scope, span_of(title)));
    if (style->rules)
        text_format(out, "rules = %s\n", style->rules);
    FOR_EACH (const Setting, parameter, model->parameters)
        text_format(out, "%s = %lld\n", parameter->name, parameter->value);
    /* A lone row would be read as a square on one line, and clues need not show the size. */
    const bool has_sections = has_clues_or_lines(model);
    if ((model->height == 1 || has_sections) && !settings_find(&model->parameters, "height"))
        text_format(out, "height = %d\n", model->height);
    if (has_sections && !settings_find(&model->parameters, "width"))
        text_format(out, "width = %d\n", model->width);
    if (model->puzzle->regions) {
        text_add(out, "regions:\n");
        write_rows(out, model, SPELL_REGIONS, grid, NULL);
    }
    const int *cells = model->geometry.has_symbols ? grid : model->puzzle->givens;
    const bool is_pencilled = shows_pencil_marks(model, grid);
    if (is_pencilled) {
        const Prospects marks = {.possible = pencilled_places(out->scope, model, grid)};
        write_candidate_layers(out, model, &marks, true);
    } else if (needs_givens(model, cells)) {
        text_add(out, "givens:\n");
        write_rows(out, model, givens_spelling(model), cells, NULL);
    }
    write_clue_sections(out, model);
    write_wall_sections(out, model->puzzle);
    if (!is_pencilled)
        write_edge_sections(out, model, grid);
}

static void require_format_suits(Scope *scope, const Model *model, Format format) {
    if (format == FORMAT_VALUE && !model->objective.term)
        fail(scope, STATUS_BAD_INPUT, "--format value needs rules with `minimize` or `maximize`");
    if (format == FORMAT_LETTERS && !suits_letters(model))
        fail(scope, STATUS_BAD_INPUT,
             "--format letters needs two symbols and 1 to 26 regions, not %d and %d; try --format "
             "grid",
             model->symbols.count, model->puzzle->region_count);
    if (format == FORMAT_BITS && model->symbols.count != 2 && model->geometry.has_symbols)
        fail(scope, STATUS_BAD_INPUT, "--format bits needs two symbols, not %d; try --format grid",
             model->symbols.count);
}

/* Edges are sections of the puzzle file, so rows beside them need a heading too. */
static void write_rows_and_lines(Text *out, const Answer *answer, const int *grid, Format format) {
    const Model *model = answer->model;
    if (model->geometry.layers.count > 1 && model->geometry.has_symbols)
        text_add(out, format == FORMAT_LETTERS ? "regions:\n" : "givens:\n");
    if (model->geometry.has_symbols)
        write_rows(out, model,
                   format == FORMAT_LETTERS ? SPELL_LETTERS
                   : format == FORMAT_BITS  ? SPELL_BITS
                                            : SPELL_SYMBOLS,
                   grid, answer->marked);
    write_edge_sections(out, model, grid);
}

static void write_grid(Text *out, const Answer *answer, const int *grid, Format format,
                       const Style *style) {
    const Model *model = answer->model;
    if (answer->prospects)
        write_candidate_layers(out, model, answer->prospects, false);
    else if (format == FORMAT_CELLS)
        write_coordinates(out, model, grid);
    else if (format == FORMAT_PUZZLE)
        write_layers(out, model, grid, style);
    else
        write_rows_and_lines(out, answer, grid, format);
}

static void draw_picture(Text *out, const Answer *answer, Format format, const Style *style) {
    Scope *scope = out->scope;
    const Picture picture = picture_of(scope, answer, style);
    if (format == FORMAT_SVG)
        write_svg(out,
                  entitle_plate(scope, draw_plate(scope, &picture, style), picture.title, NULL));
    else
        draw_terminal(out, &picture, style);
}

void render_answer(Text *out, const Answer *answer, const Style *style) {
    if (style->format == FORMAT_LINE) {
        write_line(out, answer);
        return;
    }
    if (style->format == FORMAT_JSON) {
        write_json(out, answer, style);
        return;
    }
    const Model *model = answer->model;
    Format format = resolve_format(style, model);
    const bool has_letters = format == FORMAT_LETTERS || format == FORMAT_PUZZLE;
    const char *key =
        style->numbered && has_letters ? plain_label_key(out->scope, model->puzzle) : NULL;
    /* Rows of text have no way to mark a line, to show the clue that marks speak of, or to call a
     * region anything but a letter. */
    if (style->format == FORMAT_DEFAULT && (key || (answer->marked && has_clues_or_lines(model))))
        format = FORMAT_PRETTY;
    const int *grid = answer->grid     ? answer->grid
                      : answer->marked ? model_givens(out->scope, model)
                                       : NULL;
    require_format_suits(out->scope, model, format);
    if (format == FORMAT_URL && model->puzzle->struck.count > 0)
        fail(out->scope, STATUS_BAD_INPUT, "a link cannot hold the puzzle's pencil marks");
    if (format == FORMAT_URL)
        write_link(out, model);
    else if (format == FORMAT_PZPRV3 && grid)
        write_saved_game(out, model, grid);
    else if (format == FORMAT_VALUE)
        write_value(out, answer);
    else if (format == FORMAT_SVG || (format == FORMAT_PRETTY && grid))
        draw_picture(out, answer, format, style);
    else if (grid)
        write_grid(out, answer, grid, format, style);
    if (key && grid && format != FORMAT_PRETTY)
        text_format(out, "# %s\n", key);
}

static bool has_given(const Model *model, int content) {
    for (int cell = 0; cell < model->cell_count; cell++)
        if (model->puzzle->givens[cell] == content)
            return true;
    return false;
}

/* One layer stands bare; two need their names. */
static void write_puzzle_line(Text *out, const Model *model) {
    const Puzzle *puzzle = model->puzzle;
    const bool named = puzzle->regions ? has_givens(model) : has_given(model, HOLE);
    const char row_mark = model->height == model->width ? '\0' : '/';
    if (puzzle->regions) {
        text_add(out, named ? "regions: " : "");
        write_in_line(out, model, SPELL_REGIONS, puzzle->givens, row_mark);
    }
    if (!puzzle->regions || named) {
        text_add(out, !named ? "" : puzzle->regions ? " givens: " : "givens: ");
        write_in_line(out, model, givens_spelling(model), puzzle->givens, row_mark);
    }
    text_add_char(out, '\n');
}

/* Whether the format would leave out a part of the puzzle. */
static bool loses_something(const Model *model, Format format) {
    const bool has_regions = model->puzzle->regions != NULL;
    if (has_more_than_cells(model) &&
        (format == FORMAT_LINE || format == FORMAT_LETTERS || format == FORMAT_GRID ||
         format == FORMAT_BITS || format == FORMAT_CELLS))
        return true;
    if (format == FORMAT_LETTERS)
        return has_given(model, 0);
    if (format == FORMAT_GRID)
        return has_regions ? has_givens(model) : has_given(model, HOLE);
    if (format == FORMAT_CELLS && model->symbols.count == 2 && has_given(model, 0))
        return true;
    return (format == FORMAT_BITS || format == FORMAT_CELLS) &&
           (has_regions || has_given(model, HOLE));
}

static bool holds_pencil_marks(Format format) {
    return format == FORMAT_DEFAULT || format == FORMAT_PUZZLE || format == FORMAT_PRETTY ||
           format == FORMAT_JSON || is_for_print(format);
}

void render_puzzle(Text *out, const Model *model, const Style *style) {
    Style chosen = *style;
    if (style->format == FORMAT_DEFAULT && !style->terminal)
        chosen.format = FORMAT_PUZZLE;
    require_format_suits(out->scope, model, chosen.format);
    if (model->puzzle->struck.count > 0 && !holds_pencil_marks(chosen.format))
        fail(out->scope, STATUS_BAD_INPUT,
             "this format cannot show the puzzle's pencil marks; try --format puzzle");
    if (loses_something(model, chosen.format))
        fail(out->scope, STATUS_BAD_INPUT,
             "this format cannot show all of the puzzle's %s; try --format puzzle",
             has_more_than_cells(model) ? "clues and lines" : "regions and givens");
    const int *givens = model_givens(out->scope, model);
    if (chosen.format == FORMAT_LINE) {
        write_puzzle_line(out, model);
    } else if (chosen.format == FORMAT_PZPRV3) {
        write_saved_game(out, model, NULL);
    } else if (chosen.format == FORMAT_JSON) {
        const Json object = json_open(out->scope);
        json_add_puzzle(object, model);
        if (!has_clues_or_lines(model))
            json_add_holes(object, model);
        write_object(out, object, style);
    } else if (chosen.format == FORMAT_GRID && model->puzzle->regions) {
        write_rows(out, model, SPELL_REGIONS, givens, NULL);
    } else {
        render_answer(out, &(Answer){.model = model, .grid = givens}, &chosen);
    }
}
