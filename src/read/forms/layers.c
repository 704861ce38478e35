/* Our own file: `NAME = VALUE` lines, then `regions:` and `givens:`, each followed by its grid.
 * A layer may also stand on the line of its name, and both on one line. */
#include "base/limits.h"
#include "base/unicode.h"
#include "read/scan.h"
#include "read/typed/typed.h"

#include <strings.h>

typedef enum { LAYER_REGIONS, LAYER_GIVENS, LAYER_COUNT } LayerKind;

static const char *const layer_names[LAYER_COUNT] = {"regions", "givens"};

typedef struct {
    long long line; /* 0 if there is no such layer */
    Span text;      /* after its name */
    const Row *rows;
    int count;
} Layer;

typedef struct {
    Settings settings;
    int setting_lines;
    const char *title;
    Layer layers[LAYER_COUNT];
    Row faulty; /* the first setting that is no number, or is repeated */
} File;

static LayerKind cut_layer_name(Span *line) {
    Span rest = *line;
    const Span name = cut_name(&rest);
    for (LayerKind kind = 0; kind < LAYER_COUNT; kind++)
        if (name.length == (int)strlen(layer_names[kind]) &&
            strncasecmp(name.bytes, layer_names[kind], (size_t)name.length) == 0 &&
            skip_mark(&rest, ":")) {
            *line = rest;
            return kind;
        }
    return LAYER_COUNT;
}

/* A packed row may hold `=`, so without spaces around it the value must be a number. */
static bool is_setting(Span line) {
    if (!is_letter(first_byte(line)) || !has_byte(line, '='))
        return false;
    const Span name = cut_name(&line);
    const bool is_spaced = name.bytes[name.length] == ' ';
    long long value;
    if (!skip_mark(&line, "="))
        return false;
    return span_is(name, "title") || span_integer(span_cut_word(&line), &value) ||
           (is_spaced && line.length == 0);
}

static bool recognises(Span line) {
    return (has_byte(line, ':') && cut_layer_name(&line) != LAYER_COUNT) || is_setting(line);
}

static void take_setting(ReadContext *context, File *file) {
    Scope *scope = context->scope;
    const long long line = stream_position(context->stream).line;
    const Span text = span_trim(stream_take(context->stream));
    Span rest = text;
    Setting setting = {.name = span_string(scope, cut_name(&rest))};
    skip_mark(&rest, "=");
    if (strcmp(setting.name, "title") == 0)
        file->title = printable_string(scope, rest);
    else if (span_integer(span_trim(span_cut(&rest, '#')), &setting.value) &&
             !settings_find(&file->settings, setting.name))
        PUSH(scope, file->settings, setting);
    else if (!file->faulty.line)
        file->faulty = (Row){.text = text, .line = line};
    if (++file->setting_lines > MAX_STATEMENTS) {
        stream_break(context->stream);
        REFUSE(context, "more than %d lines of the form `NAME = VALUE`", MAX_STATEMENTS);
    }
}

static void take_rows(ReadContext *context, Layer *layer, bool regions) {
    Sheet sheet = sheet_open(context, splitting_for(context, regions));
    sheet.is_one_grid = true;
    if (!sheet_has(&sheet, 0))
        return;
    layer->count = find_extent(&sheet, 0).joined;
    layer->rows = sheet.rows.items;
    sheet_drop(&sheet, layer->count);
}

/* Splits `CELLS givens: CELLS` before the second name. */
static Span cut_inline_grid(Span *line) {
    const Span whole = *line;
    while (line->length > 0) {
        Span rest = *line;
        if (cut_layer_name(&rest) != LAYER_COUNT)
            break;
        span_cut_word(line);
    }
    return span_trim((Span){whole.bytes, whole.length - line->length});
}

static void take_layers(ReadContext *context, File *file) {
    const long long number = stream_position(context->stream).line;
    Span line = span_trim(stream_take(context->stream));
    for (LayerKind kind; (kind = cut_layer_name(&line)) != LAYER_COUNT;) {
        Layer *layer = &file->layers[kind];
        if (layer->line)
            REFUSE(context, "`%s:` comes twice", layer_names[kind]);
        *layer = (Layer){.line = number, .text = cut_inline_grid(&line)};
        const bool is_comment = first_byte(layer->text) == '#' && has_byte(layer->text, ' ');
        if (layer->text.length == 0 || is_comment) {
            layer->text.length = 0;
            take_rows(context, layer, kind == LAYER_REGIONS);
        }
    }
}

/* The file ends at anything but a setting before the layers, or a layer that it lacks. */
static File gather(ReadContext *context) {
    File file = {0};
    bool has_layer = false;
    for (int ahead = 0; ahead < MAX_STATEMENTS; ahead++) {
        const Span next = stream_peek(context->stream, ahead);
        if (next.bytes && line_kind(next) != LINE_PLAIN)
            continue;
        Span line = span_trim(next);
        const LayerKind kind = cut_layer_name(&line);
        const bool is_layer = kind != LAYER_COUNT;
        if (is_layer ? file.layers[kind].line != 0 : has_layer || !is_setting(line))
            break;
        stream_drop(context->stream, ahead);
        ahead = -1;
        (is_layer ? take_layers : take_setting)(context, &file);
        has_layer |= is_layer;
    }
    return file;
}

static CellTable table_of_layer(ReadContext *context, const File *file, LayerKind kind,
                                const Puzzle *size) {
    const Layer *layer = &file->layers[kind];
    ReadContext here = *context;
    here.position.line = layer->line;
    if (layer->text.length == 0 && layer->count == 0)
        REFUSE(&here, "no grid follows `%s:`", layer_names[kind]);
    const bool is_one_line =
        layer->count == 1 && (size ? size->height > 1 : !settings_find(&file->settings, "height"));
    CellTable table = layer->text.length > 0 || is_one_line
                          ? table_of_line(&here, is_one_line ? layer->rows[0].text : layer->text,
                                          kind == LAYER_REGIONS, size)
                          : table_of_rows(&here, layer->rows, layer->count);
    if (size && (table.height != size->height || table.width != size->width))
        REFUSE(&here, "the givens are %d×%d, but the regions are %d×%d", table.height, table.width,
               size->height, size->width);
    table.has_header = kind == LAYER_GIVENS;
    return table;
}

static Puzzle *read_layers(ReadContext *context, const File *file) {
    const bool has_regions = file->layers[LAYER_REGIONS].line != 0;
    context->has_givens_layer = file->layers[LAYER_GIVENS].line != 0;
    CellTable table =
        table_of_layer(context, file, has_regions ? LAYER_REGIONS : LAYER_GIVENS, NULL);
    Puzzle *puzzle = reading_puzzle(context, table.height, table.width);
    if (has_regions)
        read_regions(context, &table, puzzle);
    if (has_regions && context->has_givens_layer)
        table = table_of_layer(context, file, LAYER_GIVENS, puzzle);
    if (context->has_givens_layer)
        read_givens(context, &table, puzzle);
    return puzzle;
}

/* Settings may also stand before a puzzle in any other form, so then they wait in the context. */
static Puzzle *read_file(ReadContext *context) {
    const long long first_line = context->position.line;
    const File file = gather(context);
    if (stream_position(context->stream).line == first_line) {
        stream_drop(context->stream, 1);
        REFUSE(context, "expected `NAME = VALUE`, `regions:` or `givens:`");
    }
    if (file.faulty.line)
        fail_at(context->scope, (Position){context->position.file, file.faulty.line, {0}, 0},
                "%s must give a new name a whole number", quoted(context->scope, file.faulty.text));
    context->settings = file.settings;
    if (file.title)
        context->title = file.title;
    const bool has_layer = file.layers[LAYER_REGIONS].line || file.layers[LAYER_GIVENS].line;
    return has_layer ? read_layers(context, &file) : NULL;
}

const Form layers_form = {.name = "puzzle", .recognises = recognises, .read = read_file};
