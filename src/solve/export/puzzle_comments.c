/* The comments of an export that state its puzzle, and what its variables stand for. */
#include "solve/export/comments.h"

#include "base/limits.h"
#include "base/unicode.h"
#include "model/puzzle/walls.h"

/* Of the comments for a variable and for a given: at a cell, and then by the kind of edge. */
enum { OF_CELL, FIRST_OF_EDGES, SITE_KINDS = FIRST_OF_EDGES + LAYER_BORDERS + 1 };
static const char *const variable_keywords[] = {"cell", "layer", "line", "border"};
static const char *const given_keywords[] = {"given", "filled", "drawn", "parted"};

static int kind_of_layer(const Layer *layer) {
    return layer->first == 0 ? OF_CELL : FIRST_OF_EDGES + (int)layer->kind;
}

static void add_cell_words(Text *comment, int width, int cell) {
    text_format(comment, " %d %d", cell / width + 1, cell % width + 1);
}

static int take_cell(CommentReader *reader, int height, int width) {
    const int row = take_number(reader, 1, height) - 1;
    return row * width + take_number(reader, 1, width) - 1;
}

/* A given always states its symbol. The variable of a plain line or a border need not. */
static bool states_symbol(const Layer *layer, bool is_given) {
    return is_given || layer->kind == LAYER_SYMBOLS || layer->symbols->count > 2;
}

/* Ends the comment with [LAYER] ROW COLUMN [SYMBOL], where lines and borders are counted. */
static void write_place(CommentWriter *writer, const Layer *layer, SiteVariable place,
                        bool is_given) {
    Text *comment = &writer->comment;
    const Symbols *symbols = layer->symbols;
    if (kind_of_layer(layer) != OF_CELL)
        text_format(comment, " %s", layer->name);
    add_cell_words(comment, layer->columns, place.site - layer->first);
    if (!states_symbol(layer, is_given))
        write_comment(writer, "%s", "");
    else if (layer->kind == LAYER_SYMBOLS && symbols->names)
        write_comment(writer, " %s", symbols->names[place.symbol]);
    else
        write_comment(writer, " %d", symbols->first_number + place.symbol);
}

/* By name only: one symbol's name may be another's character. */
static int take_symbol(CommentReader *reader, const Layer *layer) {
    const Symbols *symbols = layer->symbols;
    const int first = symbols->first_number;
    if (layer->kind != LAYER_SYMBOLS || !symbols->names)
        return take_number(reader, first, first + symbols->count - 1) - first;
    for (int symbol = 0; symbol < symbols->count; symbol++)
        if (span_is(reader->rest, symbols->names[symbol]))
            return symbol;
    fail_damaged(reader, reader->here, "an unknown symbol");
}

static SiteVariable take_place(CommentReader *reader, const Geometry *geometry, int kind,
                               bool is_given) {
    const Layer *layer = kind == OF_CELL ? geometry->layers.items
                                         : find_layer(geometry, (LayerKind)(kind - FIRST_OF_EDGES),
                                                      span_cut_word(&reader->rest));
    if (!layer)
        fail_damaged(reader, reader->here,
                     format_string(reader->scope, "there is no such %s", variable_keywords[kind]));
    const int site = layer->first + take_cell(reader, layer->rows, layer->columns);
    return (SiteVariable){site, states_symbol(layer, is_given) ? take_symbol(reader, layer) : 1};
}

void write_variable_comments(CommentWriter *writer, const Model *model, SiteVariables variables) {
    for (int i = 0; i < variables.count; i++) {
        const Layer *layer = site_layer(&model->geometry, variables.items[i].site);
        text_format(&writer->comment, "%s %d", variable_keywords[kind_of_layer(layer)], i + 1);
        write_place(writer, layer, variables.items[i], false);
    }
}

SiteVariables read_variable_comments(CommentReader *reader, const Model *model, int count) {
    SiteVariables meanings = {0};
    RESERVE(reader->scope, meanings, 1);
    long long missing = 0;
    for (int site = 0; site < model->site_count; site++)
        missing += site_variable_count(model, site);
    for (int kind = 0; kind < SITE_KINDS; kind++)
        for (; next_comment(reader, variable_keywords[kind]); missing--) {
            const int variable = take_number(reader, 1, count);
            while (meanings.count < variable)
                PUSH(reader->scope, meanings, (SiteVariable){NO_SITE, 0});
            meanings.items[variable - 1] = take_place(reader, &model->geometry, kind, false);
        }
    if (missing != 0)
        fail_damaged(reader, reader->whole, "the variables that they name do not fit the grid");
    return meanings;
}

static void write_regions(CommentWriter *writer, const Puzzle *puzzle) {
    for (int region = 0; region < puzzle->region_count; region++)
        write_comment(writer, "label %s", puzzle->labels[region]);
    for (int row = 0; row < puzzle->height; row++) {
        Text numbers = text_new(writer->comment.scope);
        for (int column = 0; column < puzzle->width; column++)
            text_format(&numbers, " %d",
                        max_int(puzzle->regions[row * puzzle->width + column] + 1, 0));
        write_comment(writer, "regions%s", numbers.bytes);
    }
}

static void read_regions(CommentReader *reader, Puzzle *puzzle) {
    Words labels = {0};
    Ints regions = {0};
    while (next_comment(reader, "label"))
        PUSH(reader->scope, labels, printable_string(reader->scope, reader->rest));
    while (next_comment(reader, "regions"))
        for (int column = 0; column < puzzle->width; column++) {
            const int number = take_number(reader, 0, labels.count);
            PUSH(reader->scope, regions, number ? number - 1 : HOLE);
        }
    if (regions.count == 0)
        return;
    if (regions.count != puzzle_cell_count(puzzle) || labels.count > regions.count)
        fail_damaged(reader, reader->whole, "the regions do not fit the grid");
    puzzle->regions = regions.items;
    puzzle->region_count = labels.count;
    puzzle->labels = labels.items;
    for (int cell = 0; cell < regions.count; cell++)
        if (regions.items[cell] == HOLE)
            puzzle->givens[cell] = HOLE;
}

static void write_givens(CommentWriter *writer, const Model *model) {
    for (int site = 0; site < model->site_count; site++) {
        const Layer *layer = site_layer(&model->geometry, site);
        const int given = site_given(model, site);
        if (given >= 0) {
            text_add(&writer->comment, given_keywords[kind_of_layer(layer)]);
            write_place(writer, layer, (SiteVariable){site, given}, true);
        } else if (site < model->cell_count && given == HOLE) {
            write_comment(writer, "hole %d %d", site / model->width + 1, site % model->width + 1);
        }
    }
}

static void read_givens(CommentReader *reader, Puzzle *puzzle, const Model *outline) {
    while (next_comment(reader, "hole")) {
        const int cell = take_cell(reader, puzzle->height, puzzle->width);
        puzzle->givens[cell] = HOLE;
        if (puzzle->regions)
            puzzle->regions[cell] = HOLE;
    }
    for (int kind = 0; kind < SITE_KINDS; kind++)
        while (next_comment(reader, given_keywords[kind])) {
            const SiteVariable given = take_place(reader, &outline->geometry, kind, true);
            if (puzzle_given(puzzle, given.site) == HOLE)
                fail_damaged(reader, reader->here, "a given in a hole");
            puzzle_give(reader->scope, puzzle, &outline->geometry, given.site, given.symbol);
        }
}

/* struck SITE SYMBOL, each by its index from 0. */
static void read_struck(CommentReader *reader, Puzzle *puzzle) {
    while (next_comment(reader, "struck")) {
        const int site = take_number(reader, 0, INT_MAX), symbol = take_number(reader, 0, INT_MAX);
        PUSH(reader->scope, puzzle->struck, (Pair){site, symbol});
    }
}

static void write_walls(CommentWriter *writer, const Puzzle *puzzle) {
    for (int index = 0; index < WALL_TABLES; index++) {
        const WallTable table = wall_table(index, puzzle->height, puzzle->width);
        for (int entry = 0; entry < table.rows * table.columns; entry++)
            if (has_wall_entry(puzzle, index, entry))
                write_comment(writer, "wall %s %d %d", table.name, entry / table.columns + 1,
                              entry % table.columns + 1);
    }
}

static void read_walls(CommentReader *reader, Puzzle *puzzle) {
    while (next_comment(reader, "wall")) {
        const Span name = span_cut_word(&reader->rest);
        const int index = span_is(name, "vertical") ? VERTICAL_WALLS : HORIZONTAL_WALLS;
        const WallTable table = wall_table(index, puzzle->height, puzzle->width);
        if (!span_is(name, table.name))
            fail_damaged(reader, reader->here, "there is no such wall");
        add_wall_entry(reader->scope, puzzle, index, take_cell(reader, table.rows, table.columns));
    }
}

/* clue NAME [SIDE] COORDINATES... [= ENTRY], with spaces for the entry's commas. */
static void write_clue(CommentWriter *writer, const Model *model, const Clue *clue) {
    const ClueKind *kind = &model->clue_kinds.items[clue->kind];
    const Offset size = table_size(kind, model->height, model->width, clue->side);
    Text *comment = &writer->comment;
    text_format(comment, "clue %s", table_heading(comment->scope, kind, clue->side));
    if (traits_of(kind)->dimensions == 2)
        text_format(comment, " %d", clue->place / size.columns + 1);
    if (traits_of(kind)->dimensions > 0)
        text_format(comment, " %d", clue->place % size.columns + 1);
    FOR_EACH (const int, cell, clue->cells)
        add_cell_words(comment, model->width, *cell);
    const char *entry = clue_entry(comment->scope, clue);
    text_add(comment, *entry ? " = " : "");
    for (; *entry; entry++)
        text_add_char(comment, (char)(*entry == ',' && clue->value_count > 1 ? ' ' : *entry));
    write_comment(writer, "%s", "");
}

static Direction take_side(CommentReader *reader) {
    const Span word = span_cut_word(&reader->rest);
    for (int side = 0; side < DIRECTIONS; side++)
        if (span_is(word, side_word((Direction)side)))
            return (Direction)side;
    fail_damaged(reader, reader->here, "an unknown side");
}

static Clue take_clue(CommentReader *reader, const Puzzle *puzzle, const ClueKind *kind) {
    const PlacementTraits *traits = traits_of(kind);
    Clue clue = {.side = has_sides(kind) ? take_side(reader) : 0, .position = reader->here};
    const Offset size = table_size(kind, puzzle->height, puzzle->width, clue.side);
    if (traits->dimensions == 2)
        clue.place = (take_number(reader, 1, size.rows) - 1) * size.columns;
    if (traits->dimensions > 0)
        clue.place += take_number(reader, 1, size.columns) - 1;
    while (traits->table_count == 0 &&
           (clue.cells.count == 0 || (reader->rest.length > 0 && reader->rest.bytes[0] != '=')))
        PUSH(reader->scope, clue.cells, take_cell(reader, puzzle->height, puzzle->width));
    if (reader->rest.length == 0)
        return clue;
    const bool has_entry = span_is(span_cut_word(&reader->rest), "=");
    Text entry = text_new(reader->scope);
    while (reader->rest.length > 0) {
        text_add(&entry, entry.length > 0 ? "," : "");
        text_add_span(&entry, span_cut_word(&reader->rest));
    }
    if (!has_entry || !read_entry(reader->scope, kind, text_span(&entry), &clue))
        fail_damaged(reader, reader->here, "this clue does not end in `=` and its value");
    return clue;
}

static void read_clues(CommentReader *reader, Puzzle *puzzle, ClueKinds kinds) {
    ClueList *lists = NEW_ARRAY(reader->scope, ClueList, kinds.count);
    for (int kind = 0; kind < kinds.count; kind++)
        lists[kind] = clue_list_new(reader->scope, puzzle, kinds, kind);
    while (next_comment(reader, "clue")) {
        const int kind = clue_kind_named(kinds, span_cut_word(&reader->rest));
        if (kind < 0)
            fail_damaged(reader, reader->here, "an unknown clue");
        clue_list_add(&lists[kind], take_clue(reader, puzzle, &kinds.items[kind]));
    }
}

void write_puzzle_comments(CommentWriter *writer, const Model *model) {
    write_comment(writer, "size %d %d", model->height, model->width);
    if (model->puzzle->regions)
        write_regions(writer, model->puzzle);
    write_givens(writer, model);
    FOR_EACH (const Pair, struck, model->puzzle->struck)
        write_comment(writer, "struck %d %d", struck->first, struck->second);
    write_walls(writer, model->puzzle);
    FOR_EACH (const Clue, clue, model->puzzle->clues)
        write_clue(writer, model, clue);
}

static Puzzle *read_size(CommentReader *reader) {
    if (!next_comment(reader, "size"))
        fail_damaged(reader, reader->whole, "there is no `c size` line");
    reader->next = 0;
    const int height = take_number(reader, 1, MAX_SIDE);
    return puzzle_new(reader->scope, height, take_number(reader, 1, MAX_SIDE), reader->whole);
}

const Puzzle *read_puzzle_comments(CommentReader *reader, const Rules *rules,
                                   const Settings *settings) {
    Puzzle *puzzle = read_size(reader);
    read_regions(reader, puzzle);
    read_givens(reader, puzzle, ground_outline(reader->scope, rules, settings, puzzle));
    read_struck(reader, puzzle);
    read_walls(reader, puzzle);
    read_clues(reader, puzzle, rules->clue_kinds);
    return puzzle;
}
