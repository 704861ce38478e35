#include "formats/read/forms/game_id.h"

/* Flags of symmetry and difficulty matter only to the generator. */
static bool parse_flags(Span flags, GameId *id) {
    while (flags.length > 0) {
        const char flag = flags.bytes[0];
        if (!strchr("jxkuarmd", flag))
            return false;
        flags = span_from(flags, 1);
        id->jigsaw |= flag == 'j';
        id->diagonals |= flag == 'x';
        id->killer |= flag == 'k';
        id->distinct |= flag == 'u';
        long long order;
        if (flag == 'm')
            span_skip(&flags, "d");
        if (flag == 'r' || flag == 'm')
            cut_number(&flags, &order);
        if (flag == 'd' && flags.length > 0)
            flags = span_from(flags, 1);
    }
    return true;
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

/* Returns the `:` or `#` after the parameters, or 0 if this is no ID. */
static char parse_id(Span line, GameId *id) {
    Span rest = line;
    *id = (GameId){.parameters = cut_name(&rest)};
    const char mark = first_byte(rest);
    if ((mark != ':' && mark != '#') || rest.bytes != line.bytes + id->parameters.length)
        return '\0';
    id->description = span_trim(span_from(rest, 1));
    Span flags = id->parameters;
    if (!cut_number(&flags, &id->first))
        return '\0';
    if (flags.length > 1 && flags.bytes[0] == 'x' && is_digit(flags.bytes[1]) &&
        !(span_skip(&flags, "x") && cut_number(&flags, &id->second)))
        return '\0';
    if (!parse_flags(flags, id))
        return '\0';
    /* One number is both sides. Then only its description tells an ID from a numbered line. */
    if (id->second == 0 && !id->jigsaw) {
        id->second = id->first;
        return (char)(mark == ':' && is_whole_description(id) ? mark : '\0');
    }
    return mark;
}

static bool is_link(Span line) {
    return span_skip(&line, "http") && has_byte(line, '#');
}

static bool recognises(Span line) {
    GameId id;
    line = unquoted(line);
    if (!is_digit(first_byte(line)))
        return is_link(line);
    return (has_byte(line, ':') || has_byte(line, '#')) && parse_id(line, &id);
}

/* Only Solo has numbers, and only Unruly capitals. Without either, the length tells. */
static bool is_solo(const GameId *id) {
    if (id->jigsaw || id->diagonals || id->killer || id->distinct)
        return !id->distinct;
    long long cells = 0;
    for (int at = 0; at < id->description.length; at++) {
        const char byte = id->description.bytes[at];
        if (!is_lower(byte))
            return !is_upper(byte);
        cells += byte - 'a' + 1;
    }
    return cells == id->first * id->first * id->second * id->second;
}

static Puzzle *read_id(ReadContext *context, Span line) {
    line = unquoted(line);
    if (is_link(line)) {
        span_cut(&line, '#');
        line = percent_decoded(context->scope, line);
    }
    GameId id;
    const char mark = parse_id(line, &id);
    if (!mark)
        REFUSE(context, "this is no game ID of Solo or Unruly, such as `3x3:a8a3_7...`");
    if (mark == '#')
        REFUSE(context, "this is a random seed, not a puzzle; in the game, choose Game > Specific, "
                        "or \"Link to this puzzle by game ID\", and copy the ID with a `:` in it");
    if (id.killer)
        REFUSE(context, "Killer Sudoku is not supported as a game ID; for the rules `killer`, "
                        "write its cages in a puzzle file");
    if (id.first > MAX_SIDE || id.second > MAX_SIDE)
        REFUSE(context, "the ID's grid is too large: a side must be from 1 to %d", MAX_SIDE);
    id.is_solo = is_solo(&id);
    return read_description(context, &id);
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
    do {
        Span value = stream_take(context->stream);
        const Span name = span_trim(span_cut(&value, ':'));
        span_cut(&value, ':');
        game = span_is(name, "GAME") ? span_trim(value) : game;
        parameters = span_is(name, "CPARAMS") ? span_trim(value) : parameters;
        description = span_is(name, "DESC") ? span_trim(value) : description;
        has_moves |= span_is(name, "MOVE") || span_is(name, "SOLVE");
        next = stream_peek(context->stream, 0);
    } while (is_record(next) && !starts_game(next));
    if (parameters.length == 0 || description.length == 0)
        REFUSE(context, "the saved game lacks its `CPARAMS` or its `DESC`");
    if (!span_is(game, "Solo") && !span_is(game, "Unruly"))
        REFUSE(context, "only saved games of Solo and Unruly can be read, and this is %s",
               quoted(context->scope, game));
    if (has_moves)
        reading_note(context, "the moves in the saved game were ignored");
    return read_id(context,
                   span_of(format_string(context->scope, "%.*s:%.*s", SPAN_ARGUMENTS(parameters),
                                         SPAN_ARGUMENTS(description))));
}

const Form saved_game_form = {
    .name = "saved", .recognises = starts_game, .read = read_game, .names_rules = true};
