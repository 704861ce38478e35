/* What follows the `:` of a game ID. Solo is Sudoku with boxes or a jigsaw's regions, and perhaps
 * diagonals. */
#include "base/random.h"
#include "formats/genre/genre.h"
#include "formats/read/forms/game_id.h"

static void require_cell_count(ReadContext *context, const Puzzle *puzzle, int count) {
    const int wanted = puzzle_cell_count(puzzle);
    if (count != wanted)
        REFUSE(context, "the ID is %s: it describes %d cells, and a %d×%d grid has %d",
               count < wanted ? "cut off" : "too long", max_int(0, count), puzzle->height,
               puzzle->width, wanted);
}

/* Each letter skips some undecided cells, and its case says what comes next. */
static Puzzle *read_unruly(ReadContext *context, const GameId *id) {
    Puzzle *puzzle = reading_puzzle(context, id->second, id->first);
    int cell = 0;
    for (Span rest = id->description; rest.length > 0; rest = span_from(rest, 1)) {
        if (!is_letter(rest.bytes[0]))
            REFUSE(context, "an Unruly ID holds only letters, but this goes on with %s",
                   quoted(context->scope, rest));
        const int skipped = (rest.bytes[0] | 0x20) - 'a';
        cell += skipped;
        if (skipped < 'z' - 'a' && cell++ < puzzle_cell_count(puzzle))
            puzzle->givens[cell - 1] = is_upper(rest.bytes[0]);
    }
    /* The last letter places a dummy just past the grid. */
    require_cell_count(context, puzzle, cell - 1);
    return puzzle;
}

static void decode_numbers(ReadContext *context, Span text, Puzzle *puzzle) {
    int cell = 0;
    while (text.length > 0) {
        long long number;
        const Span before = text;
        if (is_lower(text.bytes[0]) || text.bytes[0] == '_') {
            cell += text.bytes[0] == '_' ? 0 : text.bytes[0] - 'a' + 1;
            text = span_from(text, 1);
        } else if (!cut_number(&text, &number) || number < 1 || number > puzzle->width) {
            REFUSE(context, "the ID's givens must be from 1 to %d, but go on with %s",
                   puzzle->width, quoted(context->scope, before));
        } else if (cell++ < puzzle_cell_count(puzzle)) {
            puzzle->givens[cell - 1] = (int)number - 1;
        }
    }
    require_cell_count(context, puzzle, cell);
}

/* How many edges the text describes, of which the last is a dummy wall. */
static int decode_walls(Span text, int side, int open_for_z, Walls walls) {
    int edge = 0;
    for (int at = 0; at < text.length; at++) {
        const char letter = text.bytes[at];
        edge += letter == '_' ? 0 : letter == 'z' ? open_for_z : letter - 'a' + 1;
        if (letter != 'z' && edge++ < 2 * side * (side - 1))
            set_wall(walls, side, edge - 1);
    }
    return edge;
}

static void read_jigsaw(ReadContext *context, Span text, Puzzle *puzzle) {
    const int side = puzzle->width, wanted = 2 * side * (side - 1) + 1;
    for (int at = 0; at < text.length; at++)
        if (!is_lower(text.bytes[at]) && text.bytes[at] != '_')
            REFUSE(context, "the ID's walls may hold only a-z and `_`, but go on with %s",
                   quoted(context->scope, span_from(text, at)));
    Walls walls = walls_new(context->scope, puzzle);
    const int edges = decode_walls(text, side, 26, walls);
    if (edges != wanted) {
        walls = walls_new(context->scope, puzzle);
        if (decode_walls(text, side, 25, walls) != wanted)
            REFUSE(context, "the ID is %s: its walls describe %d edges, and a %d×%d grid has %d",
                   edges < wanted ? "cut off" : "too long", max_int(0, edges - 1), side, side,
                   wanted - 1);
    }
    puzzle_set_regions(context->scope, puzzle, enclosed_areas(context->scope, puzzle, walls));
    require_region_count(context, puzzle, side);
}

static Puzzle *read_solo(ReadContext *context, const GameId *id) {
    const long long side = id->first * (id->second ? id->second : 1);
    Puzzle *puzzle = reading_puzzle(context, side, side);
    Span walls = id->description;
    decode_numbers(context, id->jigsaw ? span_cut(&walls, ',') : id->description, puzzle);
    if (id->jigsaw)
        read_jigsaw(context, walls, puzzle);
    else
        reading_imply(context, puzzle, "h", id->first);
    return puzzle;
}

/* What an ID is for. */
typedef struct {
    const char *genre;   /* the text of its rules */
    Settings settings;   /* of those */
    const char *trait;   /* completes "the ID is for ..." */
    const char *fitting; /* the rules to name */
    Words rivals;        /* the rules of stricter genres that an ID would have said */
} IdGenre;

static IdGenre unruly_genre(Scope *scope, const GameId *id) {
    if (id->distinct)
        return (IdGenre){"use takuzu", .trait = "Unruly with distinct rows and columns",
                         "`takuzu`"};
    IdGenre genre = {"use unruly", .trait = "Unruly in which rows and columns may repeat",
                     "`unruly`"};
    PUSH(scope, genre.rivals, "use takuzu");
    return genre;
}

static IdGenre solo_genre(Scope *scope, const GameId *id, int side) {
    const char *plain = id->jigsaw ? "use jigsaw" : "use sudoku";
    const char *crossed = format_string(scope, "%s\neach main_diagonal: all different", plain);
    IdGenre genre = {.genre = id->diagonals ? crossed : plain};
    genre.trait = format_string(
        scope, "Solo with%s diagonals and with %s", id->diagonals ? "" : "out",
        id->jigsaw ? "a jigsaw's regions"
                   : format_string(scope, "boxes %lld high and %lld wide", id->first, id->second));
    if (id->jigsaw) {
        genre.fitting =
            id->diagonals ? "`use jigsaw` with `each main_diagonal: all different`" : "`jigsaw`";
    } else {
        genre.fitting =
            format_string(scope, "`sudoku%s`, with h=%lld", id->diagonals ? "-x" : "", id->first);
        PUSH(scope, genre.settings, (Setting){"h", id->first, false});
    }
    if (!id->diagonals)
        PUSH(scope, genre.rivals, crossed);
    /* Boxes that are whole lines make a Latin square, which has no others. */
    for (int high = 2; (id->first == 1 || id->second == 1) && high < side; high++)
        if (side % high == 0)
            PUSH(scope, genre.rivals,
                 format_string(scope, "use sudoku\neach box(%d, %d): all different", high,
                               side / high));
    return genre;
}

/* The user may have set the genre's parameters otherwise. */
static bool is_plainly_genre(const ReadContext *context, const Puzzle *puzzle,
                             const IdGenre *genre) {
    if (!is_spelt_as_genre(context->scope, context->expectation->rules, genre->genre))
        return false;
    const Settings *parameters = &reading_outline(context, puzzle)->parameters;
    FOR_EACH (const Setting, setting, genre->settings)
        if (settings_find(parameters, setting->name)->value != setting->value)
            return false;
    return true;
}

static bool suits(const ReadContext *context, const Puzzle *puzzle, const IdGenre *genre) {
    Scope *scope = context->scope;
    if (context->expectation->rules->uses_regions != (puzzle->regions != NULL))
        return false;
    /* Givens that are no symbols of the rules could not be ground. */
    Puzzle *empty = COPY_ARRAY(scope, puzzle, 1);
    empty->givens = new_filled_ints(scope, puzzle_cell_count(puzzle), UNDECIDED);
    const Model *model = reading_ground(context, empty);
    const Likeness likeness = compare_with_genre(scope, model, genre->genre, genre->settings);
    if (!likeness.has_its_rules || likeness.has_no_others)
        return likeness.has_its_rules;
    FOR_EACH (const char *, rival, genre->rivals)
        if (compare_with_genre(scope, model, *rival, genre->settings).has_its_rules)
            return false;
    return true;
}

/* A batch is judged once for each genre. */
Puzzle *read_description(ReadContext *context, const GameId *id) {
    if (id->jigsaw && id->diagonals)
        require_rules(context);
    reading_choose_rules(context, !id->is_solo    ? (id->distinct ? "takuzu" : "unruly")
                                  : id->jigsaw    ? "jigsaw"
                                  : id->diagonals ? "sudoku-x"
                                                  : "sudoku");
    Puzzle *puzzle = (id->is_solo ? read_solo : read_unruly)(context, id);
    const uint64_t hash = hash_add_span(id->is_solo, id->parameters);
    if (hash == context->input->accepted_genre)
        return puzzle;
    const IdGenre genre = id->is_solo ? solo_genre(context->scope, id, puzzle->width)
                                      : unruly_genre(context->scope, id);
    if (!is_plainly_genre(context, puzzle, &genre) && !suits(context, puzzle, &genre))
        REFUSE(context, "the ID is for %s, unlike the rules `%s`; the rules that fit are %s",
               genre.trait, context->expectation->rules->name, genre.fitting);
    context->input->accepted_genre = hash;
    return puzzle;
}
