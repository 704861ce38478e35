/* The XML of webpbn.com: a <puzzleset> of <puzzle>s, each with <clues> for its rows and columns.
 * Each puzzle has a parser of its own, since any thread may read the next. */
#include "base/on_demand.h"
#include "base/unicode.h"
#include "formats/read/forms/form.h"

#include <expat.h>

// clang-format off
#define FUNCTIONS(X) \
    X(XML_ParserCreate) X(XML_ParserFree) X(XML_UseForeignDTD) X(XML_SetUserData) X(XML_Parse) \
    X(XML_SetElementHandler) X(XML_SetCharacterDataHandler) X(XML_SetEntityDeclHandler) \
    X(XML_GetErrorCode) X(XML_ErrorString) X(XML_StopParser)
// clang-format on

typedef struct {
#define MEMBER(name) __typeof__(name) *(name);
    FUNCTIONS(MEMBER)
#undef MEMBER
    XML_Parser parser;
    ReadContext *context;
    int depth;
    int puzzle_depth; /* of the open <puzzle>, or 0 */
    bool has_puzzle, has_ended, is_coloured, is_grid, has_more;
    const char *usual_colour, *colour; /* of a <count> that names none, and of the first */
    Spans rows, columns, *open;
    Text text;          /* of the open <line> or <title> */
    Span event;         /* the tag or the text that Expat has come to */
    const char **pairs; /* that tag's attributes */
    Failure failure;    /* of handling it */
} Document;

static const char *attribute(const char **pairs, const char *name, const char *otherwise) {
    for (; *pairs; pairs += 2)
        if (strcmp(pairs[0], name) == 0)
            return pairs[1];
    return otherwise;
}

static void open_element(Scope *scope, void *data) {
    Document *document = data;
    const Span tag = document->event;
    const char **pairs = document->pairs;
    if ((document->depth++ == 0 && !span_is(tag, "puzzleset") && !span_is(tag, "puzzle")) ||
        (span_is(tag, "puzzle") && document->has_puzzle))
        REFUSE(document->context,
               "this is XML or SVG, but no nonogram of webpbn's; give the cells as text");
    if (span_is(tag, "puzzle")) {
        document->has_puzzle = true;
        document->puzzle_depth = document->depth;
        document->is_grid = strcmp(attribute(pairs, "type", "grid"), "grid") == 0;
        document->usual_colour =
            span_string(scope, span_of(attribute(pairs, "defaultcolor", "black")));
    } else if (span_is(tag, "clues")) {
        const Span type = span_of(attribute(pairs, "type", ""));
        document->open = span_is(type, "rows") ? &document->rows : &document->columns;
        document->is_grid &= span_is(type, "rows") || span_is(type, "columns");
    } else if (span_is(tag, "count") && document->puzzle_depth) {
        const char *colour = attribute(pairs, "color", document->usual_colour);
        if (!document->colour)
            document->colour = span_string(scope, span_of(colour));
        document->is_coloured |= strcmp(colour, document->colour) != 0;
        text_add_char(&document->text, ' ');
    } else {
        document->has_more |= !span_is(tag, "line") && !span_is(tag, "title") &&
                              !span_is(tag, "color") && document->puzzle_depth;
        text_clear(&document->text);
    }
}

static void close_element(Scope *scope, void *data) {
    Document *document = data;
    const Span tag = document->event, text = span_trim(text_span(&document->text));
    if (span_is(tag, "line") && document->open)
        PUSH(scope, *document->open, span_of(printable_string(scope, text)));
    if (span_is(tag, "title") && document->depth == document->puzzle_depth + 1)
        document->context->title = printable_string(scope, text);
    if (document->depth == document->puzzle_depth)
        document->puzzle_depth = 0;
    document->has_ended =
        --document->depth == 0 || (document->has_puzzle && !document->puzzle_depth);
}

static void add_characters(Scope *scope, void *data) {
    Document *document = data;
    for (const char *at = span_string(scope, document->event); *at; at++)
        text_add_char(&document->text, (char)(*at == '\n' ? ' ' : *at));
}

/* They could name a file, or swell without bound. */
static void refuse_entity(Scope *scope, void *data) {
    const Document *document = data;
    fail_at(scope, document->context->position,
            "XML that declares entities of its own is not read");
}

/* A failure may not jump out of Expat, which would then not free its parser. */
static void handle(Document *document, ScopeWork *work, Span event) {
    document->event = event;
    if (!document->failure.status &&
        !attempt(document->context->scope, work, document, &document->failure))
        document->XML_StopParser(document->parser, XML_FALSE);
}

static void on_start(void *document, const char *name, const char **pairs) {
    ((Document *)document)->pairs = pairs;
    handle(document, open_element, span_of(name));
}

static void on_end(void *document, const char *name) {
    handle(document, close_element, span_of(name));
}

static void on_characters(void *document, const char *bytes, int length) {
    handle(document, add_characters, (Span){bytes, length});
}

// NOLINTNEXTLINE(readability-function-size): the parameters are Expat's
static void on_entity(void *document, const char *name, int is_parameter, const char *value,
                      int length, const char *base, const char *system_id, const char *public_id,
                      const char *notation) {
    (void)is_parameter, (void)value, (void)length, (void)base, (void)system_id, (void)public_id,
        (void)notation;
    handle(document, refuse_entity, span_of(name));
}

static void free_parser(void *data) {
    Document *document = data;
    document->XML_ParserFree(document->parser);
}

/* Expat is loaded on demand, so that no other start pays for it. With a foreign DTD, which it never
 * fetches, it passes over entities such as `&copy;`. */
static Document *open_document(ReadContext *context) {
    Scope *scope = context->scope;
    Document *document = NEW(scope, Document);
    *document = (Document){.context = context, .text = text_new(scope)};
    const SharedLibrary library =
        load_library(scope, "libexpat.so.1", "XML needs the library Expat");
#define FIND(name) FIND_FUNCTION(library, document->name, name);
    FUNCTIONS(FIND)
#undef FIND
    document->parser = document->XML_ParserCreate("UTF-8");
    if (!document->parser)
        fail_out_of_memory(scope);
    scope_defer(scope, free_parser, document);
    document->XML_UseForeignDTD(document->parser, XML_TRUE);
    document->XML_SetUserData(document->parser, document);
    document->XML_SetElementHandler(document->parser, on_start, on_end);
    document->XML_SetCharacterDataHandler(document->parser, on_characters);
    document->XML_SetEntityDeclHandler(document->parser, on_entity);
    return document;
}

/* Adds the text up to the next end of a puzzle or a set, which may lie within a line. */
static bool take_to_an_end(ReadContext *context, Text *text) {
    int *offset = &context->input->line_offset;
    for (Span line; (line = stream_peek(context->stream, 0)).bytes; *offset = 0) {
        Span rest = span_from(line, *offset);
        bool is_found = false;
        while (rest.length > 0 &&
               !(is_found = span_skip(&rest, "</puzzle>") || span_skip(&rest, "</puzzleset>")))
            rest = span_from(rest, 1);
        text_format(text, "%s\n",
                    printable_string(context->scope, (Span){line.bytes + *offset,
                                                            line.length - rest.length - *offset}));
        *offset = rest.length > 0 ? line.length - rest.length : 0;
        stream_drop(context->stream, rest.length == 0);
        if (is_found)
            return true;
    }
    return false;
}

static void parse_one_puzzle(Scope *scope, void *data) {
    Document *document = data;
    ReadContext *context = document->context;
    Text text = text_new(scope);
    text_add(&text, context->input->unfinished ? "<puzzleset>" : "");
    for (; !document->has_ended; text_clear(&text)) {
        const bool is_last = !take_to_an_end(context, &text);
        if (document->XML_Parse(document->parser, text.bytes, text.length, is_last) ==
                XML_STATUS_OK &&
            !is_last)
            continue;
        if (document->failure.status)
            fail_with(scope, &document->failure);
        const enum XML_Error error = document->XML_GetErrorCode(document->parser);
        if (error == XML_ERROR_NO_MEMORY)
            fail_out_of_memory(scope);
        if (error != XML_ERROR_NONE)
            REFUSE(context, "bad XML: %s",
                   is_last && document->depth > 0 ? "it is cut off or damaged"
                                                  : document->XML_ErrorString(error));
    }
}

static Clues read_lines(const ReadContext *context, Spans lines) {
    Clues lists = {0};
    FOR_EACH (const Span, line, lines)
        PUSH(context->scope, lists, read_runs(context, *line, context->position.line));
    return lists;
}

static Puzzle *read_xml(ReadContext *context) {
    Document *document = open_document(context);
    Failure failure;
    if (!attempt(context->scope, parse_one_puzzle, document, &failure)) {
        stream_break(context->stream);
        fail_with(context->scope, &failure);
    }
    context->input->unfinished = document->depth > 0 ? &xml_form : NULL;
    if (!document->has_puzzle)
        return NULL;
    if (document->is_coloured)
        refuse_colours(context);
    if (!document->is_grid)
        REFUSE(context, "only nonograms on a square grid can be read, not triddlers");
    if (document->rows.count == 0 || document->columns.count == 0)
        REFUSE(context, "the <puzzle> lacks <clues> for its rows or its columns");
    if (document->has_more)
        reading_note(context, "only the nonogram's clues and title were read");
    return puzzle_of_runs(context, read_lines(context, document->rows),
                          read_lines(context, document->columns));
}

/* Other XML is known so that it is refused as what it is, and not as a ragged grid. */
static bool recognises(Span line) {
    return span_skip(&line, "<?xml ") || span_skip(&line, "<svg ") || span_skip(&line, "<puzzle") ||
           span_skip(&line, "<!DOCTYPE pbn");
}

const Form xml_form = {
    .name = "xml", .recognises = recognises, .read = read_xml, .names_rules = true};
