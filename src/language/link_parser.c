/* The statements `link` and `save`. */
#include "language/link.h"
#include "language/loading.h"
#include "language/statement_parsers.h"

#include <string.h>

static const char *const place_words[] = {"cells",  "corners", "dots",  "rooms", "sides",
                                          "totals", "frame",   "runs",  "grid",  "text",
                                          "edges",  "regions", "walls", "lines", "borders"};
static const char *const codec_words[CODEC_COUNT] = {
    "bits",          "trits", "sparse", "four", "hex",   "letters", "base32", "base36", "arrows",
    "shaded_arrows", "quads", "rings",  "sums", "spots", "field",   "shapes", "ships"};
static const char *const way_words[] = {"up",      "down",   "left",    "right",
                                        "falling", "rising", "forward", "backward"};

static const struct {
    const char *word;
    MeaningKind kind;
    int number;
} meaning_words[] = {
    {"mark", MEANS_ANY_MARK, 0},   {"hole", MEANS_HOLE, 0},     {"wall", MEANS_WALL, 0},
    {"outline", MEANS_OUTLINE, 0}, {"line", MEANS_LINE, 1},     {"double", MEANS_LINE, 2},
    {"cross", MEANS_LINE, 0},      {"border", MEANS_BORDER, 1}, {"joined", MEANS_BORDER, 0},
    {"pipe", MEANS_PIPE, 0},       {"blank", MEANS_BLANK, 0},   {"note", MEANS_NOTE, 0},
};

static const struct {
    LinkPlaces places;
    const char *pattern;
    MeaningKind kind;
    int number;
} usual_cases[] = {
    {AT_REGIONS, "1", MEANS_OUTLINE, 0}, {AT_WALLS, "1", MEANS_WALL, 0},
    {AT_LINES, "1", MEANS_LINE, 1},      {AT_LINES, "2", MEANS_LINE, 2},
    {AT_LINES, "-1", MEANS_LINE, 0},     {AT_BORDERS, "1", MEANS_BORDER, 1},
    {AT_BORDERS, "2", MEANS_BORDER, 1},  {AT_BORDERS, "-1", MEANS_BORDER, 0},
};

/* These go into links and files, where a blank or a `/` parts one thing from the next. */
static const char *expect_text(Cursor *cursor, const char *wanted) {
    const Position position = cursor->token->position;
    const char *text = span_string(cursor->scope, expect_string(cursor, wanted));
    bool is_plain = *text && *text != ' ';
    for (const char *at = text; *at; at++)
        is_plain &= *at >= ' ' && *at <= '~';
    if (!is_plain)
        fail_at(cursor->scope, position, "expected %s, in ASCII", wanted);
    return text;
}

static const char *accept_text(Cursor *cursor) {
    return cursor->token->kind == TOKEN_STRING ? expect_text(cursor, "the site's text") : NULL;
}

/* ["given"] (NAME | NUMBER) {way} */
static Meaning parse_meaning(Cursor *cursor) {
    Meaning meaning = {.is_given = accept_token(cursor, "given")};
    meaning.position = cursor->token->position;
    int row = 0;
    while (row < COUNT_OF(meaning_words) && !accept_token(cursor, meaning_words[row].word))
        row++;
    if (row < COUNT_OF(meaning_words)) {
        meaning.kind = meaning_words[row].kind;
        meaning.number = meaning_words[row].number;
    } else if (cursor->token->kind == TOKEN_NUMBER) {
        const long long number = expect_number(cursor);
        meaning.kind = MEANS_SYMBOL;
        meaning.number = number < INT_MAX ? (int)number : INT_MAX;
    } else if (meaning.is_given && cursor->token->kind != TOKEN_WORD) {
        meaning.kind = MEANS_ANY_MARK;
    } else {
        meaning.name = expect_name(cursor, "a clue, a symbol or a parameter");
    }
    for (int way; (way = accept_choice(cursor, way_words, COUNT_OF(way_words))) >= 0;)
        meaning.ways |= 1U << way;
    return meaning;
}

/* [STRING] meaning {"and" meaning} */
static LinkCase parse_case(Cursor *cursor) {
    LinkCase own = {.pattern = accept_text(cursor)};
    do
        own.meanings[own.count++] = parse_meaning(cursor);
    while (own.count < MOST_MEANINGS && accept_token(cursor, "and"));
    return own;
}

static void parse_codec(Cursor *cursor, LinkPart *part) {
    part->codec = (LinkCodec)expect_choice(cursor, codec_words, CODEC_COUNT);
    if (part->codec != CODEC_LETTERS)
        return;
    const Position position = cursor->token->position;
    part->codec_text = expect_text(cursor, "the character for one empty place");
    if (part->codec_text[1] || !strchr("123456789abcdefghijklmnopqrstuvwxyz", *part->codec_text))
        fail_at(cursor->scope, position, "expected one digit or small letter");
}

/* ["optional"] ["implied"] ["newer"] ["rimmed"] ["numbered"]
 * [places [STRING]] [codec] ["(" case {"," case} ")"] */
static LinkPart parse_part(Cursor *cursor, bool is_saved) {
    LinkPart part = {.is_optional = accept_token(cursor, "optional")};
    part.is_implied = is_saved && accept_token(cursor, "implied");
    part.is_newer = is_saved && accept_token(cursor, "newer");
    part.is_rimmed = is_saved && accept_token(cursor, "rimmed");
    part.is_numbered = is_saved && accept_token(cursor, "numbered");
    const int places =
        (is_saved ? expect_choice : accept_choice)(cursor, place_words, COUNT_OF(place_words));
    part.places = places < 0 ? AT_CELLS : (LinkPlaces)places;
    part.text = part.places == AT_TEXT ? expect_text(cursor, "the text") : accept_text(cursor);
    if (part.places == AT_TEXT)
        return part;
    if (is_saved ? part.places == AT_GRID : part.places <= AT_EDGES)
        parse_codec(cursor, &part);
    if (accept_token(cursor, "(")) {
        do {
            const LinkCase own = parse_case(cursor);
            PUSH(cursor->scope, part.cases, own);
        } while (accept_token(cursor, ","));
        expect(cursor, ")");
    }
    for (int i = 0; i < COUNT_OF(usual_cases); i++)
        if (usual_cases[i].places == part.places)
            PUSH(cursor->scope, part.cases,
                 (LinkCase){usual_cases[i].pattern,
                            1,
                            {{.kind = usual_cases[i].kind, .number = usual_cases[i].number}}});
    return part;
}

static LinkParts parse_parts(Cursor *cursor, bool is_saved) {
    LinkParts parts = {0};
    expect(cursor, ":");
    do {
        const LinkPart part = parse_part(cursor, is_saved);
        PUSH(cursor->scope, parts, part);
    } while (accept_token(cursor, ","));
    return parts;
}

/* "link" ("with" STRING
 *        | STRING ["variants" STRING] ["square" STRING] ["wide"] ":" parts) */
void parse_link(Cursor *cursor, Statement *statement) {
    Link *link = statement->link = NEW(cursor->scope, Link);
    link->origin = statement->origin;
    link->flags = accept_token(cursor, "with") ? expect_text(cursor, "a flag") : "";
    if (*link->flags)
        return;
    link->names = expect_text(cursor, "the genre's names on puzz.link");
    link->variants = accept_token(cursor, "variants") ? expect_text(cursor, "flags") : "";
    link->sides = accept_token(cursor, "square") ? expect_text(cursor, "its sides") : "";
    link->is_wide = accept_token(cursor, "wide");
    link->body = parse_parts(cursor, false);
}

/* "save" STRING ":" parts */
void parse_save(Cursor *cursor, Statement *statement) {
    statement->link = NEW(cursor->scope, Link);
    statement->link->saved_name = expect_text(cursor, "the genre's name in a pzprv3 file");
    statement->link->saved = parse_parts(cursor, true);
}

/* ---- Binding ---- */

static void bind_meaning(Scope *scope, const Rules *rules, Meaning *meaning) {
    const Words symbols = rules->symbols ? rules->symbols->names : (Words){0};
    meaning->number = clue_kind_named(rules->clue_kinds, span_of(meaning->name));
    meaning->kind = meaning->number >= 0 ? MEANS_CLUE : MEANS_SETTING;
    for (int i = 0; i < symbols.count && meaning->kind == MEANS_SETTING; i++)
        if (strcmp(symbols.items[i], meaning->name) == 0) {
            meaning->kind = MEANS_SYMBOL;
            meaning->number = i;
        }
    if (meaning->kind == MEANS_SETTING && rules_find_parameter(rules, meaning->name) < 0)
        fail_at(scope, meaning->position, "`%s` is no clue, symbol or parameter of these rules",
                meaning->name);
}

static int depth_on_side(Scope *scope, Ints *kinds, int kind) {
    int depth = 0;
    while (depth < kinds->count && kinds->items[depth] != kind)
        depth++;
    if (depth == kinds->count)
        PUSH(scope, *kinds, kind);
    return depth;
}

static void bind_part(Scope *scope, const Rules *rules, LinkPart *part) {
    Ints on_sides = {0};
    FOR_EACH (LinkCase, own, part->cases) {
        const char *usual = "N";
        for (Meaning *meaning = own->meanings; meaning < own->meanings + own->count; meaning++) {
            if (meaning->name)
                bind_meaning(scope, rules, meaning);
            if (meaning->kind != MEANS_CLUE)
                continue;
            const ClueKind *kind = &rules->clue_kinds.items[meaning->number];
            usual = kind->is_pointing ? "D,Q" : kind->is_list && !has_sides(kind) ? "L" : "Q";
            if (has_sides(kind)) {
                meaning->depth = depth_on_side(scope, &on_sides, meaning->number);
                part->has_lists |= kind->is_list;
            }
        }
        own->pattern = own->pattern ? own->pattern : usual;
    }
    part->depth = on_sides.count;
}

/* The same link, for rules that obey a flag. */
static Link *flag_link(Scope *scope, const Rules *rules, const Statement *statement) {
    for (int i = rules->links.count - 1; i >= 0; i--)
        if (origin_sees(statement->origin, rules->links.items[i]->origin)) {
            Link *link = COPY_ARRAY(scope, rules->links.items[i], 1);
            link->flags = statement->link->flags;
            link->origin = statement->origin;
            return link;
        }
    fail_at(scope, statement->position, "`link with` needs a used file that has a `link`");
}

void bind_links(Scope *scope, Rules *rules, Parsed statements) {
    Link *last = NULL;
    FOR_EACH (Statement *, each, statements) {
        const Statement *statement = *each;
        Link *link = statement->link;
        if (!link)
            continue;
        FOR_EACH (LinkPart, part, link->saved_name ? link->saved : link->body)
            bind_part(scope, rules, part);
        if (!link->saved_name) {
            last = link->names ? link : flag_link(scope, rules, statement);
            PUSH(scope, rules->links, last);
        } else if (last && last->origin == statement->origin) {
            last->saved_name = link->saved_name;
            last->saved = link->saved;
        } else {
            fail_at(scope, statement->position, "`save` must follow a `link` in its file");
        }
    }
}
