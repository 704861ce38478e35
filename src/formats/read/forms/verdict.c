/* What `--format line` writes: a verdict, and the cells if there is a solution. An answer may have
 * several parts, with `/` between them: the symbols, each further layer, the lines and the pieces.
 */
#include "base/unicode.h"
#include "formats/read/forms/form.h"
#include "formats/read/typed/typed.h"
#include "model/answer.h"

/* The layers of borders have one part between them, the pieces. */
typedef struct {
    const Layer *layer;
    Span text;
    Spans entries;
} Part;

typedef struct {
    const Geometry *geometry; /* of no particular size */
    Span cells;
    Part items[MAX_LAYERS];
    int count;
} Parts;

/* From the end, since beside plain lines a symbol's character may be `/` too. */
static bool split_parts(const Rules *rules, Span word, Parts *parts) {
    if (!rules || rules->geometry.layers.count == 1)
        return false;
    *parts = (Parts){.geometry = &rules->geometry};
    FOR_EDGE_LAYERS (layer, &rules->geometry)
        if (layer->kind != LAYER_BORDERS || layer == last_layer(&rules->geometry))
            parts->items[parts->count++].layer = layer;
    for (int i = parts->count - 1; i >= 0; i--) {
        int start = word.length;
        while (start > 0 && word.bytes[start - 1] != '/')
            start--;
        Part *part = &parts->items[i];
        part->text = span_from(word, start);
        word.length = max_int(0, start - 1);
        if ((start > 0) != (i > 0 || rules->symbols) ||
            (part->layer->kind == LAYER_LINES && !has_only(part->text, ".0123456789")))
            return false;
    }
    parts->cells = word;
    return !rules->symbols || word.length > 0;
}

bool is_answer_with_lines(const Rules *rules, Span word) {
    Parts parts;
    if (!has_byte(word, '/') || !split_parts(rules, word, &parts))
        return false;
    const bool is_full = !has_byte(word, '.');
    for (int i = 0; i < parts.count; i++)
        if (parts.items[i].layer->kind == LAYER_LINES && !has_only(parts.items[i].text, "01."))
            return is_full;
    return is_full || rules->geometry.edges;
}

static void split_part(Scope *scope, Part *part) {
    Span rest = part->text;
    const bool has_commas = part->layer->kind == LAYER_BORDERS ||
                            (has_byte(rest, ',') && has_only(rest, ",.0123456789"));
    while (rest.length > 0 && part->entries.count <= MAX_SIDE * (MAX_SIDE + 1)) {
        const Span entry = has_commas ? span_cut(&rest, ',')
                                      : (Span){rest.bytes, max_int(1, grapheme_length(rest))};
        rest = span_from(rest, has_commas ? 0 : entry.length);
        PUSH(scope, part->entries, entry);
    }
}

static bool fits_size(const Parts *parts, int height, int width) {
    FOR_EACH (const Part, part, *parts) {
        const Offset size = part->layer->kind == LAYER_LINES
                                ? layer_size(parts->geometry, part->layer, height, width)
                                : (Offset){height, width};
        if (size.rows * size.columns != part->entries.count)
            return false;
    }
    return true;
}

static const char *describe_parts(Scope *scope, const Parts *parts) {
    Text text = text_new(scope);
    FOR_EACH (const Part, part, *parts)
        text_format(&text, "%s%d %s", part > parts->items ? " and " : "", part->entries.count,
                    part->layer->kind == LAYER_BORDERS ? "piece" : part->layer->name);
    text_add(&text,
             parts->items[parts->count - 1].layer->kind == LAYER_LINES ? " bits" : " entries");
    return text.bytes;
}

/* The numbers of lines tell the size, unless the grid wraps. Cells alone are taken for a square. */
static Puzzle *empty_puzzle(ReadContext *context, const Parts *parts) {
    const Puzzle *subject = context->subject;
    int height = expected_size(context).rows, width = expected_size(context).columns;
    if (height > 0 && fits_size(parts, height, width))
        return reading_puzzle(context, height, width);
    const EdgeKind edges = parts->geometry->edges;
    const int side = square_side(parts->items[0].entries.count);
    if (!subject && (!edges || edges == EDGES_ACROSS_CELLS) && side && fits_size(parts, side, side))
        return reading_puzzle(context, side, side);
    int fitting = 0;
    for (int rows = 1; !subject && rows <= MAX_SIDE; rows++)
        for (int columns = 1; columns <= MAX_SIDE; columns++)
            if (fits_size(parts, rows, columns)) {
                fitting++;
                height = rows;
                width = columns;
            }
    if (fitting != 1)
        REFUSE(context, "%s %s", describe_parts(context->scope, parts),
               subject ? format_string(context->scope, "do not fit the %d×%d puzzle", height, width)
               : fitting ? "fit grids of several sizes; give height= and width="
                         : "fit no grid");
    return reading_puzzle(context, height, width);
}

static void read_part(ReadContext *context, const Geometry *geometry, const Layer *layer,
                      Spans entries, Puzzle *puzzle) {
    if (layer->kind == LAYER_BORDERS) {
        const CellTable labels =
            table_of_cells(context, puzzle->height, puzzle->width, entries.items);
        read_pieces(context, &labels, puzzle);
        return;
    }
    for (int i = 0; i < entries.count; i++) {
        const Span entry = entries.items[i];
        if (span_is(entry, "."))
            continue;
        const int mark =
            layer->kind == LAYER_LINES ? entry.bytes[0] - '0' : symbol_read(layer->symbols, entry);
        if (mark < 0 || mark >= layer->symbols->count)
            REFUSE(context, "%s is not possible at %s", quoted(context->scope, entry),
                   site_name(context->scope, geometry, layer->first + i));
        mark_edge(context, geometry, puzzle, layer->first + i, mark, context->position);
    }
}

_Noreturn static void refuse_parts(ReadContext *context, const Rules *rules) {
    Text names = text_new(context->scope);
    text_add(&names, rules->symbols ? "/CELLS" : "");
    FOR_EDGE_LAYERS (layer, &rules->geometry)
        if (layer->kind != LAYER_BORDERS)
            text_format(&names, "/%s", layer->name);
    text_add(&names, rules->geometry.has_pieces ? "/pieces" : "");
    for (char *at = names.bytes; *at; at++)
        *at = (char)(is_lower(*at) ? *at - 'a' + 'A' : *at);
    REFUSE(context, "expected an answer %s: %s%s",
           rules->geometry.edges ? "with lines" : "in these parts", names.bytes + 1,
           rules->geometry.edges ? ", the lines as rows of bits" : "");
}

static Puzzle *read_answer_with_lines(ReadContext *context, Span word) {
    Parts parts;
    if (!split_parts(context->rules, word, &parts))
        refuse_parts(context, context->rules);
    FOR_EACH (Part, part, parts)
        split_part(context->scope, part);
    Puzzle *puzzle = empty_puzzle(context, &parts);
    if (parts.cells.length > 0) {
        const CellTable table = table_of_line(context, parts.cells, false, puzzle);
        if (table.height != puzzle->height || table.width != puzzle->width)
            REFUSE(context, "the cells are %d×%d, but the lines are those of a %d×%d grid",
                   table.height, table.width, puzzle->height, puzzle->width);
        read_givens(context, &table, puzzle);
    }
    const Geometry *geometry = &reading_outline(context, puzzle)->geometry;
    bool are_usual = geometry->layers.count == parts.geometry->layers.count;
    for (int i = 0; are_usual && i < geometry->layers.count; i++) {
        const Offset step = geometry->layers.items[i].step,
                     usual = parts.geometry->layers.items[i].step;
        are_usual = step.rows == usual.rows && step.columns == usual.columns;
    }
    if (!are_usual)
        REFUSE(context, "the parameters change the steps of the lines, so one line cannot be "
                        "measured; use a puzzle file or JSON");
    FOR_EACH (const Part, part, parts)
        read_part(context, geometry,
                  &geometry->layers.items[part->layer - parts.geometry->layers.items],
                  part->entries, puzzle);
    fill_unshown_cells(context, puzzle);
    return puzzle;
}

/* Removes the verdict, and the value that a range puts before it. */
static bool cut_verdict(Span *line, Verdict *verdict) {
    Span word = span_cut_word(line);
    long long value;
    if (line->length > 0 && span_integer(word, &value))
        word = span_cut_word(line);
    for (*verdict = 0; *verdict <= VERDICT_ERROR; ++*verdict)
        if (span_is(word, verdict_word(*verdict)))
            return true;
    return false;
}

/* The word may also be a symbol's name or start a title, but then several words follow. */
static bool recognises(Span line) {
    Verdict verdict;
    const bool is_one_word = !has_byte(line, ' ');
    if ((is_one_word && line.length > (int)strlen("multiple")) || !cut_verdict(&line, &verdict))
        return false;
    const Span cells = span_cut_word(&line);
    return line.length == 0 && (verdict < VERDICT_NONE || cells.length == 0);
}

static Puzzle *read_verdict(ReadContext *context, Span line) {
    const Rules *rules = context->rules;
    Verdict verdict = VERDICT_NONE;
    const bool is_bare = !has_byte(line, ' ') && is_answer_with_lines(rules, line);
    if (!is_bare && !cut_verdict(&line, &verdict))
        REFUSE(context, "expected `unique`, `multiple` or `solved`, and then the cells");
    if (line.length == 0)
        REFUSE(context, "there is no grid here, only the verdict `%s`", verdict_word(verdict));
    if (reading_wants_regions(context))
        refuse_lone_solution(context);
    if (rules->geometry.layers.count > 1)
        return read_answer_with_lines(context, line);
    const CellTable table = table_of_line(context, line, false, context->subject);
    Puzzle *puzzle = reading_puzzle(context, table.height, table.width);
    read_givens(context, &table, puzzle);
    return puzzle;
}

const Form verdict_form = {.name = "verdict", .recognises = recognises, .read_line = read_verdict};
