#include "formats/read/forms/game_id.h"

/* Each is a letter and perhaps a number. After `d` comes any one character, the difficulty. */
static bool parse_flags(Span flags, GameId *id) {
    for (int count = 0; flags.length > 0; count++) {
        if (count == MOST_FLAGS || !is_letter(flags.bytes[0]))
            return false;
        id->flags[count] = flags.bytes[0];
        flags = span_from(flags, flags.bytes[0] == 'd' && flags.length > 1 ? 2 : 1);
        long long fraction;
        if (cut_number(&flags, &id->numbers[count]) && span_skip(&flags, "."))
            cut_number(&flags, &fraction);
    }
    return true;
}

static int count_bytes(Span text, const char *bytes) {
    int count = 0;
    for (int at = 0; at < text.length; at++)
        count += strchr(bytes, text.bytes[at]) != NULL;
    return count;
}

/* Whether it has a letter, and describes just the cells of Solo's grid or of Unruly's. */
static bool is_whole_description(const GameId *id) {
    const Span text = id->description;
    long long solo = 0, unruly = -1, letters = 0;
    for (int at = 0; at < text.length; at++) {
        const char byte = text.bytes[at];
        if (!is_letter(byte) && !is_digit(byte) && byte != '_')
            return false;
        const int skipped = is_letter(byte) ? (byte | 0x20) - 'a' + 1 : 0;
        solo += skipped + (is_digit(byte) && (at == 0 || !is_digit(text.bytes[at - 1])));
        unruly += min_int(skipped, 'z' - 'a');
        letters += is_letter(byte);
    }
    const long long square = id->first <= MAX_SIDE ? id->first * id->first : 0;
    return letters > 0 && (solo == square * square || (letters == text.length && unruly == square));
}

/* With one number before it, only its description tells an ID from a numbered line or a time. */
static bool describes_a_square(const GameId *id) {
    const Span text = id->description;
    if (id->first > MAX_SIDE || has_any(text, " ."))
        return false;
    const int side = (int)id->first, digits = count_bytes(text, "0123456789[]");
    const bool is_towers = count_bytes(text, "/") > 2 * side;
    const bool is_keen = has_byte(text, ',') && !is_digit(text.bytes[0]);
    const bool is_unequal =
        has_byte(text, ',') && (has_any(text, "UDLR") || (text.bytes[text.length - 1] == ',' &&
                                                          count_bytes(text, ",") == side * side));
    const bool is_dominosa =
        digits == text.length && (has_byte(text, '[') || digits == (side + 1) * (side + 2));
    return is_towers || is_keen || is_unequal || is_dominosa || is_whole_description(id);
}

/* Returns the `:` or `#` after the parameters, or 0 if this is no ID. */
static char parse_id(Span line, GameId *id) {
    Span rest = line;
    *id = (GameId){.parameters = cut_before(&rest, ":#")};
    Span flags = id->parameters;
    if (rest.length == 0 || !cut_number(&flags, &id->first))
        return '\0';
    id->description = span_trim(span_from(rest, 1));
    if (flags.length > 1 && flags.bytes[0] == 'x' && is_digit(flags.bytes[1]) &&
        !(span_skip(&flags, "x") && cut_number(&flags, &id->second) && id->second > 0))
        return '\0';
    return (char)(parse_flags(flags, id) ? rest.bytes[0] : '\0');
}

static bool is_link(Span line) {
    return span_skip(&line, "http") && has_byte(line, '#');
}

static bool recognises(Span line) {
    GameId id;
    line = unquoted(line);
    if (!is_digit(first_byte(line)))
        return is_link(line);
    if (!has_any(line, ":#"))
        return false;
    const char mark = parse_id(line, &id);
    if (!mark || has_byte(id.description, ' '))
        return false;
    return id.second || has_flag(&id, 'j') ||
           (mark == '#' ? id.flags[0] == 'd' : describes_a_square(&id));
}

/* Null unless the address ends as in `/js/towers.html`. */
static const Game *game_of_page(ReadContext *context, Span address) {
    while (address.length > 0 && !span_skip(&address, "js/") && !span_skip(&address, "java/"))
        span_cut(&address, '/');
    const Span page = span_cut(&address, '.');
    return span_skip(&address, "html") ? find_game(context, page) : NULL;
}

static Puzzle *read_id_of(ReadContext *context, const Game *game, Span text) {
    GameId id;
    const char mark = parse_id(text, &id);
    if (!mark)
        REFUSE(context, "this is no game ID, such as `3x3:a8a3_7...`");
    if (mark == '#')
        REFUSE(context, "this is a random seed, not a puzzle; in the game, choose Game > Specific, "
                        "or \"Link to this puzzle by game ID\", and copy the ID with a `:` in it");
    if (id.first > MAX_SIDE || id.second > MAX_SIDE)
        REFUSE(context, "the ID's grid is too large: a side must be from 1 to %d", MAX_SIDE);
    return read_game_id(context, game, &id);
}

static Puzzle *read_id(ReadContext *context, Span line) {
    line = unquoted(line);
    if (!is_link(line))
        return read_id_of(context, NULL, line);
    const Game *game = game_of_page(context, span_cut(&line, '#'));
    if (!game && !is_digit(first_byte(line)))
        REFUSE(context, "links to this site cannot be read, nor any to Penpa+; export the puzzle "
                        "as text, or as a link to puzz.link");
    return read_id_of(context, game, percent_decoded(context->scope, line));
}

const Form game_id_form = {
    .name = "id", .recognises = recognises, .read_line = read_id, .names_rules = true};

/* ---- A saved game: lines of NAME:LENGTH:VALUE, among which are the two halves of its ID ---- */

enum { NAME_LENGTH = 8 };

static bool starts_game(Span line) {
    return span_skip(&line, "SAVEFILE:");
}

static bool is_record(Span line) {
    return line.length > NAME_LENGTH && line.bytes[NAME_LENGTH] == ':' && is_upper(line.bytes[0]);
}

static Puzzle *read_game(ReadContext *context) {
    Span game = {0}, parameters = {0}, description = {0}, next;
    bool has_moves = false;
    long long stated_length = 0;
    do {
        Span value = stream_take(context->stream);
        const Span name = span_trim(span_cut(&value, ':'));
        const Span length = span_cut(&value, ':');
        if (span_is(name, "DESC"))
            span_integer(length, &stated_length);
        game = span_is(name, "GAME") ? span_trim(value) : game;
        parameters = span_is(name, "CPARAMS") ? span_trim(value) : parameters;
        description = span_is(name, "DESC") ? span_trim(value) : description;
        has_moves |= span_is(name, "MOVE") || span_is(name, "SOLVE");
        next = stream_peek(context->stream, 0);
    } while (is_record(next) && !starts_game(next));
    if (parameters.length == 0 || description.length == 0)
        REFUSE(context, "the saved game lacks its `CPARAMS` or its `DESC`");
    if (description.length < stated_length)
        REFUSE(context, "the saved game's `DESC` is cut off");
    if (has_moves)
        reading_note(context, "the moves in the saved game were ignored");
    return read_id_of(context, find_game(context, game),
                      span_of(format_string(context->scope, "%.*s:%.*s", SPAN_ARGUMENTS(parameters),
                                            SPAN_ARGUMENTS(description))));
}

const Form saved_game_form = {
    .name = "saved", .recognises = starts_game, .read = read_game, .names_rules = true};
