#include "formats/write/print/drawing.h"

#include "base/on_demand.h"
#include "base/unicode.h"

#include <cairo-pdf.h>
#include <math.h>
#include <pango/pangocairo.h>

// clang-format off
#define FUNCTIONS(X) \
    X(cairo_create) X(cairo_destroy) X(cairo_status) X(cairo_status_to_string) \
    X(cairo_save) X(cairo_restore) X(cairo_scale) X(cairo_show_page) \
    X(cairo_move_to) X(cairo_line_to) X(cairo_curve_to) X(cairo_close_path) X(cairo_new_path) \
    X(cairo_set_source_rgb) X(cairo_set_line_width) X(cairo_set_line_cap) X(cairo_set_line_join) \
    X(cairo_set_dash) X(cairo_paint) X(cairo_fill_preserve) X(cairo_stroke) \
    X(cairo_surface_finish) X(cairo_surface_status) X(cairo_surface_destroy) \
    X(cairo_image_surface_create_for_data) X(cairo_surface_write_to_png_stream) \
    X(cairo_pdf_surface_create_for_stream) X(cairo_pdf_surface_set_size) \
    X(cairo_pdf_surface_set_metadata) X(cairo_pdf_surface_add_outline) \
    X(cairo_font_options_create) X(cairo_font_options_destroy) X(cairo_font_options_set_antialias) \
    X(cairo_font_options_set_hint_style) X(cairo_font_options_set_hint_metrics) \
    X(pango_cairo_font_map_new) X(pango_font_map_create_context) \
    X(pango_cairo_context_set_font_options) X(pango_cairo_show_layout_line) \
    X(pango_font_description_from_string) X(pango_font_description_free) \
    X(pango_layout_new) X(pango_layout_set_font_description) X(pango_layout_set_text) \
    X(pango_layout_get_size) X(pango_layout_get_line_readonly) \
    X(pango_layout_get_unknown_glyphs_count) X(g_object_unref)
// clang-format on

/* All words are set at one size and then scaled, since Pango looks for fonts anew at each size. */
enum { SET_SIZE = 1000 };

enum { PNG_SCALE = 2, MOST_PIXELS = 1 << 25, LONGEST_PNG_SIDE = 32767 };

struct Press {
#define MEMBER(name) __typeof__(name) *(name);
    FUNCTIONS(MEMBER)
#undef MEMBER
    PangoLayout *layouts[2]; /* plain and bold */
    const char *title;
};

/* What is being drawn on, and the file that comes of it. */
typedef struct Pdf {
    const Press *press;
    cairo_surface_t *surface;
    cairo_t *cairo;
    Text file;
    Span arriving;
    Failure failure; /* of adding to the file */
    int pages;
} Canvas;

/* It brings in the others. GLib cannot be unloaded. */
static void load_functions(Scope *scope, Press *press) {
    const SharedLibrary library = load_library(
        scope, "libpangocairo-1.0.so.0", "PDF and PNG need Cairo and Pango, but SVG does not");
#define FIND(name) FIND_FUNCTION(library, press->name, name);
    FUNCTIONS(FIND)
#undef FIND
}

static void open_layouts(Scope *scope, Press *press) {
    PangoFontMap *fonts = press->pango_cairo_font_map_new();
    scope_defer(scope, press->g_object_unref, fonts);
    PangoContext *context = press->pango_font_map_create_context(fonts);
    scope_defer(scope, press->g_object_unref, context);
    cairo_font_options_t *options = press->cairo_font_options_create();
    press->cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    press->cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    press->cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    press->pango_cairo_context_set_font_options(context, options);
    press->cairo_font_options_destroy(options);
    for (int is_bold = 0; is_bold < 2; is_bold++) {
        PangoLayout *layout = press->layouts[is_bold] = press->pango_layout_new(context);
        scope_defer(scope, press->g_object_unref, layout);
        PangoFontDescription *font = press->pango_font_description_from_string(
            format_string(scope, FONT_FAMILIES ", %s %dpx", is_bold ? "Bold" : "", SET_SIZE));
        press->pango_layout_set_font_description(layout, font);
        press->pango_font_description_free(font);
    }
}

static bool has_fonts_for(const Press *press, PangoLayout *layout, Span words) {
    press->pango_layout_set_text(layout, words.bytes, words.length);
    return press->pango_layout_get_unknown_glyphs_count(layout) == 0;
}

static PangoLayout *typeset(Scope *scope, const Press *press, const char *words, bool is_bold) {
    PangoLayout *layout = press->layouts[is_bold];
    if (has_fonts_for(press, layout, span_of(words)))
        return layout;
    Span lacking = span_of(words);
    for (Span rest = lacking, letter; rest.length > 0; rest = span_from(rest, letter.length)) {
        letter = (Span){rest.bytes, max_int(1, grapheme_length(rest))};
        if (!has_fonts_for(press, layout, letter)) {
            lacking = letter;
            break;
        }
    }
    fail(scope, STATUS_BAD_INPUT,
         "no installed font has `%.*s`; install one, such as from Noto, or write SVG",
         SPAN_ARGUMENTS(lacking));
}

Press *press_open(Scope *scope, const char *title) {
    Press *press = NEW(scope, Press);
    load_functions(scope, press);
    open_layouts(scope, press);
    press->title = title;
    if (title)
        typeset(scope, press, title, true);
    return press;
}

static void set_colour(const Canvas *canvas, int colour) {
    canvas->press->cairo_set_source_rgb(canvas->cairo, (colour >> 16) / 255.0,
                                        (colour >> 8 & 255) / 255.0, (colour & 255) / 255.0);
}

static void add_node(const Canvas *canvas, const Node *node) {
    const Press *press = canvas->press;
    if (node->kind == NODE_MOVE)
        press->cairo_move_to(canvas->cairo, node->x, node->y);
    else if (node->kind == NODE_LINE)
        press->cairo_line_to(canvas->cairo, node->x, node->y);
    else if (node->kind == NODE_CURVE)
        press->cairo_curve_to(canvas->cairo, node[-2].x, node[-2].y, node[-1].x, node[-1].y,
                              node->x, node->y);
    else if (node->kind == NODE_CLOSE)
        press->cairo_close_path(canvas->cairo);
}

static void add_path(const Canvas *canvas, const Element *path, const Node *nodes) {
    const Press *press = canvas->press;
    cairo_t *cairo = canvas->cairo;
    const Paint paint = path->paint;
    const bool is_round = paint.cap == CAP_ROUND;
    press->cairo_new_path(cairo);
    for (int i = 0; i < path->count; i++)
        add_node(canvas, &nodes[i]);
    if (paint.fill != NO_FILL) {
        set_colour(canvas, paint.fill);
        press->cairo_fill_preserve(cairo);
    }
    if (paint.width == 0)
        return;
    set_colour(canvas, paint.stroke);
    press->cairo_set_line_width(cairo, paint.width);
    press->cairo_set_line_cap(cairo, paint.dash > 0 ? CAIRO_LINE_CAP_BUTT
                                     : is_round     ? CAIRO_LINE_CAP_ROUND
                                                    : CAIRO_LINE_CAP_SQUARE);
    press->cairo_set_line_join(cairo, is_round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
    press->cairo_set_dash(cairo, &paint.dash, paint.dash > 0, 0);
    press->cairo_stroke(cairo);
}

/* Words are narrowed where the font at hand is wider than the layout supposed. */
static void add_words(Scope *scope, const Canvas *canvas, const Element *text) {
    static const double shares[] = {[ANCHOR_START] = 0, [ANCHOR_MIDDLE] = 0.5, [ANCHOR_END] = 1};
    const Press *press = canvas->press;
    cairo_t *cairo = canvas->cairo;
    PangoLayout *layout = typeset(scope, press, text->words, text->font.is_bold);
    int units;
    press->pango_layout_get_size(layout, &units, NULL);
    const double width = (double)units / PANGO_SCALE, scale = text->font.size / SET_SIZE;
    const double across = fmin(scale, text->room / width);
    if (across <= 0)
        return;
    set_colour(canvas, text->font.ink);
    press->cairo_new_path(cairo);
    press->cairo_move_to(cairo, text->baseline.x - shares[text->font.anchor] * width * across,
                         text->baseline.y);
    press->cairo_save(cairo);
    press->cairo_scale(cairo, across, scale);
    press->pango_cairo_show_layout_line(cairo, press->pango_layout_get_line_readonly(layout, 0));
    press->cairo_restore(cairo);
}

static void require_success(Scope *scope, const Canvas *canvas, cairo_status_t status) {
    if (canvas->failure.status != STATUS_OK)
        fail_with(scope, &canvas->failure);
    if (status == CAIRO_STATUS_NO_MEMORY)
        fail_out_of_memory(scope);
    if (status != CAIRO_STATUS_SUCCESS)
        fail(scope, STATUS_BAD_INPUT, "Cairo cannot draw this: %s",
             canvas->press->cairo_status_to_string(status));
}

static void draw_on(Scope *scope, const Canvas *canvas, const Drawing *drawing) {
    FOR_EACH (const Element, element, drawing->elements) {
        check_stop(scope);
        if (element->words)
            add_words(scope, canvas, element);
        else
            add_path(canvas, element, drawing->nodes.items + element->first);
    }
    require_success(scope, canvas, canvas->press->cairo_status(canvas->cairo));
}

static void keep_arriving(Scope *scope, void *data) {
    (void)scope;
    Canvas *canvas = data;
    text_add_span(&canvas->file, canvas->arriving);
}

/* A failure must not jump through Cairo. */
static cairo_status_t add_bytes(void *data, const unsigned char *bytes, unsigned length) {
    Canvas *canvas = data;
    canvas->arriving = (Span){(const char *)bytes, (int)length};
    return canvas->failure.status == STATUS_OK &&
                   attempt(canvas->file.scope, keep_arriving, canvas, &canvas->failure)
               ? CAIRO_STATUS_SUCCESS
               : CAIRO_STATUS_WRITE_ERROR;
}

/* An unfinished PDF tries to write its end now, when the scope can hold no more. */
static void close_canvas(void *data) {
    Canvas *canvas = data;
    canvas->failure.status = STATUS_STOPPED;
    canvas->press->cairo_destroy(canvas->cairo);
    canvas->press->cairo_surface_destroy(canvas->surface);
}

static Canvas *canvas_new(Scope *scope, const Press *press) {
    Canvas *canvas = NEW(scope, Canvas);
    *canvas = (Canvas){press, .file = text_new(scope)};
    scope_defer(scope, close_canvas, canvas);
    return canvas;
}

Span press_png(Scope *scope, Press *press, const Drawing *drawing) {
    const double most_scale = LONGEST_PNG_SIDE / fmax(drawing->width, drawing->height);
    if (most_scale < 1)
        fail(scope, STATUS_BAD_INPUT, "the pictures are too long for one PNG; write PDF or SVG");
    const double scale =
        fmin(fmin(PNG_SCALE, most_scale), sqrt(MOST_PIXELS / (drawing->width * drawing->height)));
    const int width = (int)(scale * drawing->width), height = (int)(scale * drawing->height);
    unsigned char *pixels = scope_allocate(scope, (size_t)width * (size_t)height, sizeof(uint32_t));
    Canvas *canvas = canvas_new(scope, press);
    canvas->surface = press->cairo_image_surface_create_for_data(
        pixels, CAIRO_FORMAT_RGB24, width, height, width * (int)sizeof(uint32_t));
    canvas->cairo = press->cairo_create(canvas->surface);
    set_colour(canvas, WHITE);
    press->cairo_paint(canvas->cairo);
    press->cairo_scale(canvas->cairo, scale, scale);
    draw_on(scope, canvas, drawing);
    require_success(scope, canvas,
                    press->cairo_surface_write_to_png_stream(canvas->surface, add_bytes, canvas));
    return text_span(&canvas->file);
}

/* It has no date, so the same puzzles give the same file. */
Pdf *pdf_open(Scope *scope, Press *press) {
    Pdf *pdf = canvas_new(scope, press);
    pdf->surface = press->cairo_pdf_surface_create_for_stream(add_bytes, pdf, 1, 1);
    press->cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    if (press->title)
        press->cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_TITLE, press->title);
    return pdf;
}

void pdf_add_page(Scope *scope, Pdf *pdf, const Drawing *drawing, const char *bookmark) {
    const Press *press = pdf->press;
    press->cairo_pdf_surface_set_size(pdf->surface, drawing->width, drawing->height);
    if (!pdf->cairo)
        pdf->cairo = press->cairo_create(pdf->surface);
    draw_on(scope, pdf, drawing);
    press->cairo_show_page(pdf->cairo);
    pdf->pages++;
    if (bookmark)
        press->cairo_pdf_surface_add_outline(pdf->surface, CAIRO_PDF_OUTLINE_ROOT, bookmark,
                                             format_string(scope, "page=%d", pdf->pages), 0);
}

Span pdf_finish(Scope *scope, Pdf *pdf) {
    pdf->press->cairo_surface_finish(pdf->surface);
    require_success(scope, pdf, pdf->press->cairo_surface_status(pdf->surface));
    return text_span(&pdf->file);
}
