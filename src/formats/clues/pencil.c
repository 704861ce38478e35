#include "formats/clues/pencil.h"

#include "formats/read/forms/section.h"

/* A line of fewer than 4³ characters is a grid, and one character tells only 35 symbols apart. */
enum { LEAST_SIDE = 4, MOST_SIDE = 35 };

/* False unless the text is symbols in ascending order, and nothing else. */
static bool cut_symbols(Scope *scope, const Symbols *symbols, Span text, Ints *found) {
    const bool is_parted =
        !symbols->names && (has_byte(text, '/') || !symbols_fit_one_character(symbols));
    Text own = text_new(scope);
    for (int symbol = 0; symbol < symbols->count && text.length > 0; symbol++) {
        Span rest = text;
        text_clear(&own);
        symbol_write(&own, symbols, symbol);
        if (is_parted ? symbol_read(symbols, span_cut(&rest, '/')) == symbol
                      : span_skip(&rest, own.bytes)) {
            PUSH(scope, *found, symbol);
            text = rest;
        }
    }
    return text.length == 0 ? found->count > 1 : found->count == 0 && span_is(text, "!");
}

/* Among the digits alone, `01` is two symbols. Among larger numbers, `17` may be one too large. */
bool is_surely_pencilled(Scope *scope, const Symbols *symbols, Span text) {
    const bool has_digits = !symbols->names && symbols->first_number + symbols->count <= 10;
    return (text.length > 1 || span_is(text, "!")) &&
           (has_digits || (symbol_read(symbols, text) == UNDECIDED &&
                           (symbols->names || text.length != 2 || !is_digit(text.bytes[1])))) &&
           cut_symbols(scope, symbols, text, &(Ints){0});
}

bool read_pencil_marks(Scope *scope, const Layer *layer, int site, Span text, Puzzle *puzzle) {
    Ints left = {0};
    if (!cut_symbols(scope, layer->symbols, text, &left))
        return false;
    for (int symbol = 0, next = 0; symbol < layer->symbols->count; symbol++)
        if (next < left.count && left.items[next] == symbol)
            next++;
        else
            PUSH(scope, puzzle->struck, (Pair){site, symbol});
    return true;
}

/* 64 and 729 are squares too. But givens that lie only where their candidates would, and do not
 * clash, are too few to give half of the cells one. */
bool table_of_pencil_line(ReadContext *context, const Row *row, CellTable *table) {
    int side = LEAST_SIDE;
    while (side < MOST_SIDE && side * side * side < row->count)
        side++;
    if (side * side * side != row->count || !context->input->has_numbered_symbols)
        return false;
    const Symbols symbols = {.count = side, .first_number = 1};
    Span *cells = NEW_ARRAY(context->scope, Span, side * side);
    int filled = 0;
    for (int cell = 0; cell < side * side; cell++) {
        Text left = text_new(context->scope);
        for (int symbol = 0; symbol < side; symbol++) {
            const Span mark = row->cells[cell * side + symbol];
            if (symbol_read(&symbols, mark) == symbol)
                symbol_write(&left, &symbols, symbol);
            else if (!is_one_of(mark, ".0"))
                return false;
        }
        cells[cell] = left.length > 0 ? text_span(&left) : span_of("!");
        filled += left.length > 0;
    }
    if (2 * filled <= side * side ||
        context->input->usual_width * context->input->usual_height == row->count)
        return false;
    *table = table_of_cells(context, side, side, cells);
    table->is_pencilled = true;
    return true;
}

void write_candidates(Text *out, const Layer *layer, int site, const Prospects *prospects,
                      const char *between) {
    const int start = out->length;
    for (int symbol = 0; symbol < layer->symbols->count; symbol++) {
        const int place = layer_place(layer, site, symbol);
        if (!prospects->possible[place])
            continue;
        text_add(out, out->length == start ? "" : between);
        symbol_write(out, layer->symbols, symbol);
        if (prospects->counts)
            text_format(out, ":%s", prospects->counts[place]);
    }
    text_add(out, out->length == start ? "!" : "");
}

static const char *separator_for(Scope *scope, const Layer *layer, const Prospects *prospects) {
    if (prospects->counts || !symbols_fit_one_character(layer->symbols))
        return prospects->counts ? "," : "/";
    for (int site = layer->first; site < layer_end(layer); site++) {
        Text text = text_new(scope);
        write_candidates(&text, layer, site, prospects, "");
        if (!span_is(text_span(&text), "!") &&
            is_surely_pencilled(scope, layer->symbols, text_span(&text)))
            return "";
    }
    return layer->symbols->names ? "" : "/";
}

/* A line or border that is either drawn or not has one mark, as in the puzzle file. */
static void write_layer(Text *out, const Model *model, const Layer *layer,
                        const Prospects *prospects) {
    const char *between = separator_for(out->scope, layer, prospects);
    bool is_packed =
        layer->kind != LAYER_SYMBOLS && layer->symbols->count == 2 && !prospects->counts;
    for (int site = layer->first; is_packed && site < layer_end(layer); site++)
        is_packed = site_given(model, site) == HOLE ||
                    prospects->possible[layer_place(layer, site, 0)] ||
                    prospects->possible[layer_place(layer, site, 1)];
    for (int site = layer->first; site < layer_end(layer); site++) {
        const bool *possible = prospects->possible + layer_place(layer, site, 0);
        if (site_given(model, site) == HOLE)
            text_add(out, layer->kind == LAYER_SYMBOLS ? "@" : ".");
        else if (is_packed && possible[0] && possible[1])
            text_add(out, ".");
        else
            write_candidates(out, layer, site, prospects, between);
        text_add(out, (site + 1 - layer->first) % layer->columns == 0 ? "\n"
                      : is_packed                                     ? ""
                                                                      : " ");
    }
}

void write_candidate_layers(Text *out, const Model *model, const Prospects *prospects,
                            bool has_headings) {
    FOR_LAYERS (layer, &model->geometry) {
        if ((has_headings || model->geometry.layers.count > 1) && layer_end(layer) > layer->first)
            text_format(out, "%s:\n", layer->first ? layer_heading(out->scope, layer) : "givens");
        write_layer(out, model, layer, prospects);
    }
}
