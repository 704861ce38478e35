#include "formats/write/cells.h"

#include "model/puzzle/names.h"
#include "model/puzzle/pieces.h"

#include <stdint.h>
#include <strings.h>

enum { LETTERS = 26 };

bool suits_letters(const Model *model) {
    const int region_count = model->puzzle->region_count;
    return model->symbols.count == 2 && region_count >= 1 && region_count <= LETTERS;
}

bool has_givens(const Model *model) {
    for (int cell = 0; cell < model->cell_count; cell++)
        if (model->puzzle->givens[cell] >= 0)
            return true;
    return false;
}

/* From 0, or -1 if the label is not one letter. */
static int letter_of(const char *label) {
    const int letter = (label[0] | 0x20) - 'a';
    return letter >= 0 && letter < LETTERS && label[1] == '\0' ? letter : -1;
}

static bool has_distinct_letters(const Puzzle *puzzle) {
    uint32_t used = 0;
    for (int region = 0; region < puzzle->region_count; region++) {
        const int letter = letter_of(puzzle->labels[region]);
        if (letter < 0 || used >> letter & 1)
            return false;
        used |= 1U << letter;
    }
    return true;
}

const char **plain_labels(Scope *scope, const Puzzle *puzzle) {
    const bool keeps = has_distinct_letters(puzzle);
    const char **labels = NEW_ARRAY(scope, const char *, puzzle->region_count);
    for (int region = 0; region < puzzle->region_count; region++) {
        const char letter = (char)('a' + (keeps ? letter_of(puzzle->labels[region]) : region));
        labels[region] = puzzle->region_count <= LETTERS ? span_string(scope, (Span){&letter, 1})
                                                         : format_string(scope, "%d", region + 1);
    }
    return labels;
}

const char *plain_label_key(Scope *scope, const Puzzle *puzzle) {
    const char *const *names = region_words(scope, puzzle);
    const char **labels = plain_labels(scope, puzzle);
    Text key = text_new(scope);
    bool differs = false;
    for (int region = 0; region < puzzle->region_count; region++) {
        differs |= strcasecmp(labels[region], names[region]) != 0;
        text_format(&key, "%s%s = %s", region > 0 ? ", " : "", labels[region], names[region]);
    }
    return differs ? key.bytes : NULL;
}

typedef struct {
    const Model *model;
    Spelling spelling;
    const int *grid;
    const char **labels;
    bool packed;
} Speller;

static Speller open_speller(Scope *scope, const Model *model, Spelling spelling, const int *grid) {
    Speller speller = {model, spelling, grid, NULL, true};
    if (spelling == SPELL_LETTERS || spelling == SPELL_REGIONS) {
        speller.labels = plain_labels(scope, model->puzzle);
        speller.packed = model->puzzle->region_count <= LETTERS;
    } else if (spelling != SPELL_BITS) {
        speller.packed = symbols_fit_one_character(&model->symbols);
    }
    return speller;
}

static void spell(Text *out, const Speller *speller, int cell) {
    const int symbol = speller->grid[cell];
    const char *label = speller->labels && symbol != HOLE
                            ? speller->labels[speller->model->puzzle->regions[cell]]
                            : NULL;
    if (label && speller->spelling == SPELL_LETTERS && symbol == 1)
        text_add_char(out, (char)(label[0] - 'a' + 'A'));
    else if (label)
        text_add(out, label);
    else if (symbol == HOLE && speller->spelling == SPELL_GIVENS)
        text_add_char(out, '@');
    else if (symbol >= 0 && speller->spelling == SPELL_BITS)
        text_add_integer(out, symbol);
    else
        symbol_write(out, &speller->model->symbols, symbol);
}

static void spell_run(Text *out, const Speller *speller, int first, int count, char between) {
    for (int cell = first; cell < first + count; cell++) {
        if (cell > first && !speller->packed)
            text_add_char(out, between);
        spell(out, speller, cell);
    }
}

static void spell_marked_row(Text *out, const Speller *speller, int first, const bool *marked) {
    const int end = first + speller->model->width;
    for (int cell = first; cell < end; cell++) {
        text_add_char(out, marked[cell] ? '[' : ' ');
        spell(out, speller, cell);
        text_add(out, marked[cell] ? "]" : cell + 1 < end ? " " : "");
    }
}

void write_rows(Text *out, const Model *model, Spelling spelling, const int *grid,
                const bool *marked) {
    const Speller speller = open_speller(out->scope, model, spelling, grid);
    for (int first = 0; first < model->cell_count; first += model->width) {
        if (marked)
            spell_marked_row(out, &speller, first, marked);
        else
            spell_run(out, &speller, first, model->width, ' ');
        text_add_char(out, '\n');
    }
}

void write_in_line(Text *out, const Model *model, Spelling spelling, const int *grid,
                   char row_mark) {
    const Speller speller = open_speller(out->scope, model, spelling, grid);
    const int run = row_mark ? model->width : model->cell_count;
    for (int first = 0; first < model->cell_count; first += run) {
        if (first > 0)
            text_add_char(out, row_mark);
        spell_run(out, &speller, first, run, ',');
    }
}

static void write_layer(Text *out, const Layer *layer, const int *grid) {
    const bool is_packed = symbols_fit_one_character(layer->symbols);
    for (int edge = layer->first; edge < layer_end(layer); edge++) {
        text_add(out, is_packed || edge == layer->first ? "" : ",");
        if (layer->kind == LAYER_SYMBOLS || grid[edge] == UNDECIDED)
            symbol_write(out, layer->symbols, grid[edge]);
        else
            text_add_char(out, (char)('0' + max_int(grid[edge], 0)));
    }
}

static void write_pieces(Text *out, const Model *model, const int *grid) {
    const int *pieces = number_pieces(out->scope, &model->geometry, grid);
    for (int cell = 0; cell < model->cell_count; cell++) {
        text_add(out, cell > 0 ? "," : "");
        if (pieces[cell] > 0)
            text_add_integer(out, pieces[cell]);
        else
            text_add_char(out, '.');
    }
}

void write_sites(Text *out, const Model *model, const int *grid) {
    const Geometry *geometry = &model->geometry;
    if (geometry->has_symbols)
        write_in_line(out, model, SPELL_SYMBOLS, grid, '\0');
    FOR_EDGE_LAYERS (layer, geometry) {
        text_add(out, geometry->has_symbols || layer > geometry->layers.items + 1 ? "/" : "");
        if (layer->kind == LAYER_BORDERS) {
            write_pieces(out, model, grid);
            break;
        }
        write_layer(out, layer, grid);
    }
}

static void write_edge(Text *out, const Geometry *geometry, int edge, int symbol) {
    const Layer *layer = site_layer(geometry, edge);
    Offset places[2];
    edge_places(geometry, edge, places);
    text_format(out, "r%dc%d", places[0].rows + 1, places[0].columns + 1);
    if (lies_in_one_cell(layer))
        text_format(out, ":%s", layer->name);
    else
        text_format(out, "%cr%dc%d", layer->kind == LAYER_BORDERS ? '|' : '-', places[1].rows + 1,
                    places[1].columns + 1);
    if (layer->kind == LAYER_SYMBOLS)
        text_format(out, "=%s", symbol_name(out->scope, layer->symbols, symbol));
    else if (symbol > 1)
        text_format(out, "=%d", symbol);
    text_add_char(out, '\n');
}

void write_coordinates(Text *out, const Model *model, const int *grid) {
    const bool is_binary = model->symbols.count == 2;
    for (int cell = 0; cell < model->cell_count && model->geometry.has_symbols; cell++) {
        if (grid[cell] < is_binary)
            continue;
        text_format(out, "r%dc%d", cell / model->width + 1, cell % model->width + 1);
        if (!is_binary)
            text_format(out, "=%s", symbol_name(out->scope, &model->symbols, grid[cell]));
        text_add_char(out, '\n');
    }
    FOR_EDGE_LAYERS (layer, &model->geometry)
        for (int edge = layer->first; edge < layer_end(layer); edge++)
            if (grid[edge] >= (layer->kind != LAYER_SYMBOLS))
                write_edge(out, &model->geometry, edge, grid[edge]);
}
