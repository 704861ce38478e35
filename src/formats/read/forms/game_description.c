/* What follows the `:` of a game ID. The table at the end says which parts each game has. */
#include "formats/read/forms/game_id.h"

enum { NONE = -1, LONGEST_SKIP = 25, LARGEST_NUMBER = 1 << 30 };

struct Decoder {
    ReadContext *context;
    const GameId *id;
    Span rest;
    Scope *scope;
    Puzzle *puzzle;
    Words kinds;
    int height, width, cell_count;
    Ints *cages; /* for each cell, those of the cage that starts there */
};

_Noreturn static void refuse_rest(const Decoder *decoder, const char *wanted) {
    if (decoder->rest.length == 0)
        REFUSE(decoder->context, "the ID is cut off before %s", wanted);
    REFUSE(decoder->context, "the ID has %s in place of %s", quoted(decoder->scope, decoder->rest),
           wanted);
}

static void require_mark(Decoder *decoder, const char *mark) {
    if (!span_skip(&decoder->rest, mark))
        refuse_rest(decoder, format_string(decoder->scope, "a `%s`", mark));
}

static int take_number(Decoder *decoder) {
    Span after = decoder->rest;
    long long number;
    if (!cut_number(&after, &number) || number > LARGEST_NUMBER)
        refuse_rest(decoder, "a number");
    decoder->rest = after;
    return (int)number;
}

static char take_one_of(Decoder *decoder, const char *bytes) {
    const char byte = first_byte(decoder->rest);
    if (!byte || !strchr(bytes, byte))
        refuse_rest(decoder, format_string(decoder->scope, "one of `%s`", bytes));
    decoder->rest = span_from(decoder->rest, 1);
    return byte;
}

static bool is_in_part(const Decoder *decoder) {
    return decoder->rest.length > 0 && decoder->rest.bytes[0] != ',';
}

static void require_places(const Decoder *decoder, long long count, int wanted) {
    if (count != wanted)
        REFUSE(decoder->context,
               "the ID is %s: a part describes %lld places, and a %d×%d grid has %d",
               count < wanted ? "cut off" : "too long", count < 0 ? 0 : count, decoder->height,
               decoder->width, wanted);
}

/* ---- Notations ---- */

static int take_digit(Decoder *decoder, const char *digits) {
    return (int)(strchr(digits, take_one_of(decoder, digits)) - digits);
}

/* The next value, or NONE. Adds the places that it passes over to `place`. */
static int take_value(Decoder *decoder, Notation notation, int *place) {
    const char byte = first_byte(decoder->rest);
    if (notation == IN_CASE) {
        if (!is_letter(byte))
            refuse_rest(decoder, "a letter");
        decoder->rest = span_from(decoder->rest, 1);
        const int skipped = (byte | 0x20) - 'a';
        *place += skipped;
        return skipped == LONGEST_SKIP ? NONE : is_upper(byte);
    }
    if (notation == IN_FULL && span_skip(&decoder->rest, "[")) {
        const int number = take_number(decoder);
        require_mark(decoder, "]");
        return number;
    }
    if (notation == IN_FULL ? byte == '.'
                            : is_lower(byte) || (byte == '_' && notation == IN_NUMBERS)) {
        *place += byte == '.' ? 1 : byte == '_' ? 0 : byte - 'a' + 1;
        decoder->rest = span_from(decoder->rest, 1);
        return NONE;
    }
    if (notation == IN_NUMBERS)
        return take_number(decoder);
    return take_digit(decoder,
                      notation == IN_DIGITS
                          ? "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
                          : "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
}

/* Fills `values` as far as they reach, and returns how many places the part describes. */
static int take_some_values(Decoder *decoder, const GamePart *part, int *values, int count) {
    const int most = part->most ? part->most : max_int(decoder->height, decoder->width);
    int place = 0;
    while (is_in_part(decoder)) {
        const int value = take_value(decoder, part->notation, &place);
        if (value != NONE && (value < part->least || value > most))
            REFUSE(decoder->context, "the ID's numbers must be from %d to %d, and one is %d",
                   part->least, most, value);
        if (value != NONE && place++ < count)
            values[place - 1] = value;
    }
    return place;
}

/* In letters, the last value is a dummy just past the grid. */
static const int *take_values(Decoder *decoder, const GamePart *part, int count) {
    int *values = new_filled_ints(decoder->scope, count, NONE);
    const int places = take_some_values(decoder, part, values, count);
    require_places(decoder, places - (part->notation == IN_CASE), count);
    return values;
}

/* ---- Clues ---- */

/* It has no place yet, and is bare if the value is NONE. It lasts until the next is added. */
static Clue *add_clue(Decoder *decoder, const char *kind, long long value) {
    Scope *scope = decoder->scope;
    Words *kinds = &decoder->kinds;
    Clues *clues = &decoder->puzzle->clues;
    int index = 0;
    while (index < kinds->count && strcmp(kinds->items[index], kind) != 0)
        index++;
    if (index == kinds->count)
        PUSH(scope, *kinds, kind);
    PUSH(scope, *clues,
         (Clue){.kind = index,
                .values = COPY_ARRAY(scope, &value, 1),
                .value_count = value != NONE,
                .position = decoder->context->position});
    return &clues->items[clues->count - 1];
}

static void read_places(Decoder *decoder, const GamePart *part, int count) {
    const int *values = take_values(decoder, part, count);
    for (int place = 0; place < count; place++)
        if (values[place] != NONE)
            add_clue(decoder, part->kind, values[place])->place = place;
}

static void read_cells(Decoder *decoder, const GamePart *part) {
    read_places(decoder, part, decoder->cell_count);
}

static void read_corners(Decoder *decoder, const GamePart *part) {
    read_places(decoder, part, (decoder->height + 1) * (decoder->width + 1));
}

static void read_symbols(Decoder *decoder, const GamePart *part) {
    const int *values = take_values(decoder, part, decoder->cell_count);
    for (int cell = 0; cell < decoder->cell_count; cell++)
        if (values[cell] != NONE)
            decoder->puzzle->givens[cell] = values[cell] - part->least;
}

/* The digits of Light Up and Pearl that are letters. */
enum { BLACK = 'B' - 'A' + 10, WHITE = 'W' - 'A' + 10 };

static void read_blocks(Decoder *decoder, const GamePart *part) {
    const int *values = take_values(decoder, part, decoder->cell_count);
    for (int cell = 0; cell < decoder->cell_count; cell++) {
        if (values[cell] > DIRECTIONS && values[cell] != BLACK)
            REFUSE(decoder->context, "a wall of the ID must be `B` or from 0 to 4");
        if (values[cell] != NONE)
            decoder->puzzle->givens[cell] = HOLE;
        if (values[cell] != NONE && values[cell] != BLACK)
            add_clue(decoder, part->kind, values[cell])->place = cell;
    }
}

static void read_pearls(Decoder *decoder, const GamePart *part) {
    const int *values = take_values(decoder, part, decoder->cell_count);
    for (int cell = 0; cell < decoder->cell_count; cell++)
        if (values[cell] == BLACK || values[cell] == WHITE)
            add_clue(decoder, values[cell] == BLACK ? "black" : "white", NONE)->place = cell;
        else if (values[cell] != NONE)
            REFUSE(decoder->context, "a pearl of the ID must be `B` or `W`");
}

/* `_` or a letter skips 0 to 25 cells, and but for `z` a tree follows. The last is a dummy. */
static void read_trees(Decoder *decoder, const GamePart *part) {
    int cell = 0;
    while (is_in_part(decoder)) {
        const int skipped = take_digit(decoder, "_abcdefghijklmnopqrstuvwxyz");
        cell += min_int(skipped, LONGEST_SKIP);
        if (skipped <= LONGEST_SKIP && cell++ < decoder->cell_count)
            add_clue(decoder, part->kind, NONE)->place = cell - 1;
    }
    require_places(decoder, cell - 1, decoder->cell_count);
}

/* A dot has a place in each cell, on each inner edge and at each inner corner. Nothing marks the
 * end of the list, but the last cell must have a dot that can be its own. */
static void read_dots(Decoder *decoder, const GamePart *part) {
    Scope *scope = decoder->scope;
    const int columns = 2 * decoder->width - 1, count = (2 * decoder->height - 1) * columns;
    int *dots = new_filled_ints(scope, count, NONE);
    const int places = take_some_values(decoder, part, dots, count);
    bool *is_taken = NEW_ARRAY(scope, bool, decoder->cell_count), reaches_end = false;
    for (int place = 0; place < count; place++) {
        if (dots[place] == NONE)
            continue;
        const int y = place / columns, x = place % columns;
        Clue *dot = add_clue(decoder, part->kind, NONE);
        for (int row = y / 2; row <= (y + 1) / 2; row++)
            for (int column = x / 2; column <= (x + 1) / 2; column++)
                PUSH(scope, dot->cells, row * decoder->width + column);
        FOR_EACH (const int, cell, dot->cells) {
            if (is_taken[*cell])
                REFUSE(decoder->context, "two of the ID's dots touch one cell");
            is_taken[*cell] = true;
        }
        reaches_end |= y >= decoder->height - 1 && x >= decoder->width - 1;
    }
    if (places > count || !reaches_end)
        require_places(decoder, places, count);
}

/* ---- Sides ---- */

/* The columns come first, and then the rows. */
static Clue *add_line_clue(Decoder *decoder, const char *kind, int line, int value) {
    const bool is_row = line >= decoder->width;
    Clue *clue = add_clue(decoder, kind, value);
    clue->side = is_row ? DIRECTION_LEFT : DIRECTION_UP;
    clue->place = line - is_row * decoder->width;
    return clue;
}

static void read_views(Decoder *decoder, const GamePart *part) {
    for (int i = 0; i < DIRECTIONS * decoder->width; i++) {
        if (i > 0)
            require_mark(decoder, "/");
        if (is_digit(first_byte(decoder->rest)))
            add_line_clue(decoder, part->kind, i % decoder->width, take_number(decoder))->side =
                (Direction)(i / decoder->width);
    }
}

static void read_totals(Decoder *decoder, const GamePart *part) {
    for (int line = 0; line < decoder->width + decoder->height; line++) {
        if (line > 0)
            require_mark(decoder, ",");
        add_line_clue(decoder, part->kind, line, take_number(decoder));
    }
}

static void read_lists(Decoder *decoder, const GamePart *part) {
    for (int line = 0; line < decoder->width + decoder->height; line++) {
        if (line > 0)
            require_mark(decoder, "/");
        Clue *clue = add_line_clue(decoder, part->kind, line, 0);
        VECTOR(long long) runs = {0};
        for (bool has_more = is_digit(first_byte(decoder->rest)); has_more;
             has_more = span_skip(&decoder->rest, "."))
            PUSH(decoder->scope, runs, take_number(decoder));
        clue->values = runs.count ? runs.items : clue->values;
        clue->value_count = max_int(1, runs.count);
    }
}

static void read_poles(Decoder *decoder, const GamePart *part) {
    const int *columns = take_values(decoder, part, decoder->width);
    require_mark(decoder, ",");
    const int *rows = take_values(decoder, part, decoder->height);
    for (int line = 0; line < decoder->width + decoder->height; line++) {
        const int value = line < decoder->width ? columns[line] : rows[line - decoder->width];
        if (value != NONE)
            add_line_clue(decoder, part->kind, line, value);
    }
}

/* ---- Regions and cages ---- */

/* `_` or a letter is 0 to 25 open edges and then a wall, and a number repeats it. After `z` comes
 * no wall. Returns how many edges that makes, of which the last is a dummy. */
static long long take_walls(Decoder *decoder, int open_for_z, Walls walls) {
    const int count = 2 * decoder->width * (decoder->width - 1);
    long long edge = 0;
    while (is_in_part(decoder)) {
        const int open = take_digit(decoder, "_abcdefghijklmnopqrstuvwxyz");
        for (int times = is_digit(first_byte(decoder->rest)) ? take_number(decoder) : 1;
             times > 0 && edge <= count + 1; times--) {
            edge += open > LONGEST_SKIP ? open_for_z : open;
            if (open <= LONGEST_SKIP && edge++ < count)
                set_wall(walls, decoder->width, (int)edge - 1);
        }
    }
    return edge;
}

/* The games write `z` for 25 open edges, and read it as 26. */
static const int *take_areas(Decoder *decoder) {
    Scope *scope = decoder->scope;
    const Puzzle *puzzle = decoder->puzzle;
    const int count = 2 * decoder->width * (decoder->width - 1);
    const Span text = decoder->rest;
    Walls walls = walls_new(scope, puzzle);
    if (take_walls(decoder, LONGEST_SKIP + 1, walls) != count + 1) {
        decoder->rest = text;
        walls = walls_new(scope, puzzle);
        require_places(decoder, take_walls(decoder, LONGEST_SKIP, walls) - 1, count);
    }
    return enclosed_areas(scope, puzzle, walls);
}

static void read_jigsaw(Decoder *decoder, const GamePart *part) {
    (void)part;
    puzzle_set_regions(decoder->scope, decoder->puzzle, take_areas(decoder));
}

static void read_cages(Decoder *decoder, const GamePart *part) {
    (void)part;
    const int *first_cells = take_areas(decoder);
    decoder->cages = NEW_ARRAY(decoder->scope, Ints, decoder->cell_count);
    for (int cell = 0; cell < decoder->cell_count; cell++)
        PUSH(decoder->scope, decoder->cages[first_cells[cell]], cell);
}

/* A sum may stand in any cell of its cage. */
static void read_sums(Decoder *decoder, const GamePart *part) {
    const int *sums = take_values(decoder, part, decoder->cell_count);
    for (const Ints *cage = decoder->cages; cage < decoder->cages + decoder->cell_count; cage++) {
        int sum = NONE;
        FOR_EACH (const int, cell, *cage) {
            if (sum != NONE && sums[*cell] != NONE)
                REFUSE(decoder->context, "a cage of the ID has two sums");
            sum = max_int(sum, sums[*cell]);
        }
        if (cage->count > 0)
            add_clue(decoder, part->kind, sum)->cells = *cage;
    }
}

static void read_operations(Decoder *decoder, const GamePart *part) {
    (void)part;
    static const char *const kinds[] = {"plus", "minus", "times", "divide"};
    for (const Ints *cage = decoder->cages; cage < decoder->cages + decoder->cell_count; cage++)
        if (cage->count > 0) {
            const char *kind = kinds[take_digit(decoder, "asmd")];
            add_clue(decoder, kind, take_number(decoder))->cells = *cage;
        }
}

static int neighbour_in_grid(const Decoder *decoder, int cell, Direction side) {
    const int neighbour =
        cell_beside(&(Geometry){.height = decoder->height, .width = decoder->width}, cell, side);
    if (neighbour == NO_SITE)
        REFUSE(decoder->context, "the ID points off the grid at %s",
               cell_name(decoder->scope, decoder->width, cell));
    return neighbour;
}

/* Each cell is the bottom, top, right or left half of a domino, or stands alone. */
static void read_dominoes(Decoder *decoder, const GamePart *part) {
    (void)part;
    Scope *scope = decoder->scope;
    int *partners = NEW_ARRAY(scope, int, decoder->cell_count),
        *regions = NEW_ARRAY(scope, int, decoder->cell_count);
    for (int cell = 0; cell < decoder->cell_count; cell++) {
        const int side = take_digit(decoder, "BTRL*");
        partners[cell] =
            side == DIRECTIONS ? cell : neighbour_in_grid(decoder, cell, (Direction)side);
        regions[cell] = min_int(cell, partners[cell]);
    }
    for (int cell = 0; cell < decoder->cell_count; cell++)
        if (partners[partners[cell]] != cell)
            REFUSE(decoder->context, "the ID has half a domino at %s",
                   cell_name(scope, decoder->width, cell));
    puzzle_set_regions(scope, decoder->puzzle, regions);
}

/* Each cell has its given or 0, and then the sides on which its neighbour is less; or, under the
 * flag `a`, consecutive, which both cells say. */
static void read_signs(Decoder *decoder, const GamePart *part) {
    const bool is_adjacent = has_flag(decoder->id, 'a');
    for (int cell = 0; cell < decoder->cell_count; cell++) {
        const int given = take_number(decoder);
        if (given > decoder->width)
            REFUSE(decoder->context, "the ID's numbers must be from 1 to %d", decoder->width);
        decoder->puzzle->givens[cell] = given ? given - 1 : UNDECIDED;
        while (is_in_part(decoder)) {
            const int other =
                neighbour_in_grid(decoder, cell, (Direction)take_digit(decoder, "UDLR"));
            if (is_adjacent && other > cell)
                continue;
            Clue *sign = add_clue(decoder, is_adjacent ? "consecutive" : part->kind, NONE);
            PUSH(decoder->scope, sign->cells, other);
            PUSH(decoder->scope, sign->cells, cell);
        }
        span_skip(&decoder->rest, ",");
    }
}

/* ---- The games ---- */

/* A part that reads symbols and is not the first may be missing. */
// clang-format off
const Game games[] = {
    {"Bridges", "bridges", "hashi", "iemLd", .usual_flag = 'm',
     .parts = {{read_cells, "number", IN_DIGITS, .least = 1, .most = 16}}},
    {"Dominosa", "dominosa", "dominosa", "ad", .size = SIZE_OF_DOMINO,
     .parts = {{read_cells, "number", .notation = IN_FULL}}},
    {"Filling", "filling", "fillomino", "",
     .parts = {{read_cells, "number", IN_DIGITS, .least = 1, .most = 9}}},
    {"Galaxies", "galaxies", "galaxies", "d", .parts = {{read_dots, "dot", .notation = IN_CASE}}},
    {"Keen", "keen", "kenken", "dm", .size = SIZE_OF_SQUARE,
     .parts = {{.read = read_cages}, {.read = read_operations}}},
    {"Light Up", "lightup", "akari", "bsrd",
     .parts = {{read_blocks, "number", IN_DIGITS, .most = BLACK}}},
    {"Loopy", "loopy", "slitherlink", "td", .usual_flag = 't',
     .parts = {{read_cells, "number", IN_DIGITS, .most = 4}}},
    {"Magnets", "magnets", "magnets", "dS",
     .parts = {{read_poles, "positive", .notation = IN_FULL},
               {read_poles, "negative", .notation = IN_FULL}, {.read = read_dominoes}}},
    {"Mosaic", "mosaic", "mosaic", "h", .parts = {{read_cells, "number", IN_DIGITS, .most = 9}}},
    {"Pattern", "pattern", "nonogram", "",
     .parts = {{read_lists, .kind = "blocks"}, {read_symbols, .notation = IN_CASE}}},
    {"Pearl", "pearl", "masyu", "dn",
     .parts = {{read_pearls, .notation = IN_DIGITS, .most = WHITE}}},
    {"Range", "range", "kuromasu", "",
     .parts = {{read_cells, "number", IN_NUMBERS, .least = 1, .most = 2 * MAX_SIDE}}},
    {"Rectangles", "rect", "shikaku", "ea",
     .parts = {{read_cells, "number", IN_NUMBERS, .least = 1, .most = MAX_SIDE * MAX_SIDE}}},
    {"Singles", "singles", "hitori", "d", .parts = {{read_cells, "number", IN_FULL, .least = 1}}},
    {"Slant", "slant", "slant", "d", .parts = {{read_corners, "number", IN_DIGITS, .most = 4}}},
    {"Solo", "solo", "sudoku", "jxkarmd", .size = SIZE_OF_BOX,
     .parts = {{read_symbols, .least = 1}, {read_jigsaw, .flag = 'j'}, {read_cages, .flag = 'k'},
               {read_sums, "cage", IN_NUMBERS, .least = 1, .most = LARGEST_NUMBER, .flag = 'k'}}},
    {"Tents", "tents", "tents", "d",
     .parts = {{read_trees, .kind = "tree"}, {read_totals, .kind = "number"}}},
    {"Towers", "towers", "skyscrapers", "d", .size = SIZE_OF_SQUARE,
     .parts = {{read_views, .kind = "view"}, {read_symbols, .least = 1}}},
    {"Unequal", "unequal", "futoshiki", "ad", .size = SIZE_OF_SQUARE,
     .parts = {{read_signs, .kind = "less"}}},
    {"Unruly", "unruly", "unruly", "ud", .parts = {{read_symbols, .notation = IN_CASE}}},
    {0},
};
// clang-format on

const Game *find_game(ReadContext *context, Span name) {
    for (const Game *game = games; game->name; game++)
        if (span_is(name, game->name) || span_is(name, game->page))
            return game;
    REFUSE(context, "the game is %s, for which there are no built-in rules",
           quoted(context->scope, name));
}

static Puzzle *puzzle_of_size(ReadContext *context, const Game *game, const GameId *id) {
    const long long first = id->first, second = id->second ? id->second : first;
    if (id->flags[strspn(id->flags, game->flags)] ||
        (id->second && (game->size == SIZE_OF_SQUARE || game->size == SIZE_OF_DOMINO)))
        REFUSE(context, "%s has no parameters such as %s", game->name,
               quoted(context->scope, id->parameters));
    if (game->usual_flag == 't' && flag_number(id, 't', 0) != 0)
        REFUSE(context, "only Loopy's square grid, `t0`, can be read, and this has other shapes");
    if (game->size == SIZE_OF_DOMINO)
        return reading_puzzle(context, first + 1, first + 2);
    if (game->size != SIZE_OF_BOX)
        return reading_puzzle(context, second, first);
    const long long side = has_flag(id, 'j') && !id->second ? first : first * second;
    return reading_puzzle(context, side, side);
}

Decoded decode_game(ReadContext *context, const Game *game, const GameId *id) {
    Puzzle *puzzle = puzzle_of_size(context, game, id);
    Decoder decoder = {context,
                       id,
                       id->description,
                       context->scope,
                       puzzle,
                       .height = puzzle->height,
                       .width = puzzle->width,
                       .cell_count = puzzle_cell_count(puzzle)};
    for (int i = 0; i < MOST_GAME_PARTS && game->parts[i].read; i++) {
        const GamePart *part = &game->parts[i];
        if ((part->flag && !has_flag(id, part->flag)) ||
            (i > 0 && part->read == read_symbols && decoder.rest.length == 0))
            continue;
        if (i > 0)
            require_mark(&decoder, ",");
        part->read(&decoder, part);
    }
    if (decoder.rest.length > 0)
        REFUSE(context, "the ID is too long: it goes on with %s",
               quoted(context->scope, decoder.rest));
    return (Decoded){game, puzzle, decoder.kinds};
}
