/* Drawings as PDF, through libharu. That is loaded only when a PDF is asked for, so that other
 * commands start no slower. */
#include "formats/write/picture/picture.h"
#include "formats/write/print/drawing.h"

#include <dlfcn.h>
#include <hpdf.h>
#include <hpdf_conf.h>
#include <hpdf_font.h>
#include <hpdf_pages.h>
#include <math.h>
#include <stdlib.h>
#include <utf8proc.h>

// clang-format off
#define HARU_FUNCTIONS(X) \
    X(New) X(Free) X(GetError)  X(SetCompressionMode) X(AddPage) \
    X(SaveToStream) X(GetStreamSize) X(ReadFromStream) \
    X(GetFont) X(UseUTFEncodings) X(LoadTTFontFromFile) X(TTFontDef_GetGlyphid) \
    X(MemStream_FreeData) X(Stream_WriteStr) \
    X(Page_SetWidth) X(Page_SetHeight) X(Page_SetRGBFill) X(Page_SetRGBStroke) \
    X(Page_SetLineWidth) X(Page_SetLineCap) X(Page_SetLineJoin) \
    X(Page_MoveTo) X(Page_LineTo) X(Page_CurveTo) X(Page_ClosePath) \
    X(Page_Fill) X(Page_Stroke) X(Page_FillStroke) \
    X(Page_BeginText) X(Page_EndText) X(Page_SetFontAndSize) X(Page_TextWidth) X(Page_TextOut)
// clang-format on

/* Each member is the function HPDF_ of that name. */
typedef struct {
#define HARU_MEMBER(name) __typeof__(HPDF_##name) *(name);
    HARU_FUNCTIONS(HARU_MEMBER)
#undef HARU_MEMBER
} Haru;

struct Pdf {
    Haru haru;
    HPDF_Doc document;
    HPDF_Font wide; /* null until it is needed */
    bool ran_out_of_memory;
    Budget *budget;
    size_t charged; /* to the budget, for the pages that libharu holds */
};

typedef struct {
    HPDF_Font font;
    const char *bytes;
} Typeset;

static void unload(void *library) {
    dlclose(library);
}

static void *require_loaded(Scope *scope, void *loaded) {
    if (!loaded)
        fail(scope, STATUS_BAD_INPUT, "writing PDF needs libharu: %s", dlerror());
    return loaded;
}

/* It stays loaded until the scope closes. */
static void load_haru(Scope *scope, Haru *haru) {
    void *library = require_loaded(scope, dlopen(HPDF_SONAME, RTLD_NOW));
    scope_defer(scope, unload, library);
#define FIND(name) *(void **)&haru->name = require_loaded(scope, dlsym(library, "HPDF_" #name));
    HARU_FUNCTIONS(FIND)
#undef FIND
}

#ifndef PDF_FONT
#define PDF_FONT "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
#endif

/* Its byte in WinAnsiEncoding, or 0. A minus sign passes as an en dash. */
static int western_byte(int code) {
    static const int from_0x80[] = {0x20ac, 0,      0x201a, 0x192,  0x201e, 0x2026, 0x2020, 0x2021,
                                    0x2c6,  0x2030, 0x160,  0x2039, 0x152,  0,      0x17d,  0,
                                    0,      0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014,
                                    0x2dc,  0x2122, 0x161,  0x203a, 0x153,  0,      0x17e,  0x178};
    for (int i = 0; i < COUNT_OF(from_0x80) && code > 0xff; i++)
        if (from_0x80[i] == (code == 0x2212 ? 0x2013 : code))
            return 0x80 + i;
    return code <= 0xff ? code : 0;
}

/* libharu's own map from codes to Unicode is ill-formed, and viewers complain when they search or
 * copy. The codes are Unicode already. */
static void mend_unicode_map(Scope *scope, const Haru *haru, HPDF_Font font) {
    HPDF_Stream map = ((HPDF_FontAttr)font->attr)->cmap_stream->stream;
    haru->MemStream_FreeData(map);
    haru->Stream_WriteStr(map, "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
                               "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
                               "1 begincodespacerange <0000> <FFFF> endcodespacerange\n");
    for (int high = 0; high < PDF_CODES_END >> 8; high++)
        haru->Stream_WriteStr(
            map, format_string(scope, "1 beginbfrange <%02X00> <%02XFF> <%02X00> endbfrange\n",
                               high, high, high));
    haru->Stream_WriteStr(map, "endcmap CMapName currentdict /CMap defineresource pop end end\n");
}

static bool wide_font_has(Scope *scope, Pdf *pdf, int code) {
    const Haru *haru = &pdf->haru;
    if (!pdf->wide) {
        const char *name = haru->LoadTTFontFromFile(pdf->document, PDF_FONT, HPDF_TRUE);
        if (name && haru->UseUTFEncodings(pdf->document) == HPDF_OK)
            pdf->wide = haru->GetFont(pdf->document, name, "UTF-8");
        if (pdf->wide)
            mend_unicode_map(scope, haru, pdf->wide);
        if (pdf->ran_out_of_memory)
            fail_out_of_memory(scope);
    }
    return pdf->wide && has_character(MEDIUM_PDF, code) &&
           haru->TTFontDef_GetGlyphid(((HPDF_FontAttr)pdf->wide->attr)->fontdef,
                                      (HPDF_UINT16)code) != 0;
}

/* Words in Western letters take Helvetica, which every viewer has. For others, the part of DejaVu
 * Sans that they need is put into the file. libharu sets each code point by itself, so they are
 * composed first. */
static Typeset typeset(Scope *scope, Pdf *pdf, const char *words, bool is_bold) {
    utf8proc_uint8_t *composed = utf8proc_NFC((const utf8proc_uint8_t *)words);
    if (!composed)
        fail_out_of_memory(scope);
    scope_defer(scope, free, composed);
    Text western = text_new(scope);
    bool is_western = true;
    for (const utf8proc_uint8_t *next = composed; *next;) {
        utf8proc_int32_t code;
        const int length = (int)utf8proc_iterate(next, -1, &code), byte = western_byte(code);
        if (!byte && !wide_font_has(scope, pdf, code))
            fail(scope, STATUS_BAD_INPUT,
                 "a PDF cannot show `%.*s` (U+%04X), %s; write SVG, which can show any text",
                 length, (const char *)next, (unsigned)code,
                 pdf->wide ? "which its fonts lack" : "since " PDF_FONT " could not be loaded");
        text_add_char(&western, (char)byte);
        is_western &= byte != 0;
        next += length;
    }
    if (!is_western)
        return (Typeset){pdf->wide, (const char *)composed};
    const char *name = is_bold ? "Helvetica-Bold" : "Helvetica";
    return (Typeset){pdf->haru.GetFont(pdf->document, name, "WinAnsiEncoding"), western.bytes};
}

/* libharu 2.3 and 2.4 spell its name differently. PDF itself fixes the number. */
static const HPDF_LineCap square_end = 2;

typedef struct {
    const Haru *haru;
    HPDF_Page page;
    float height; /* a PDF's origin is at the bottom */
} Page;

/* The errors that follow from a failed allocation would hide it. */
static void watch_errors(HPDF_STATUS error, HPDF_STATUS detail, void *data) {
    (void)detail;
    ((Pdf *)data)->ran_out_of_memory |= error == HPDF_FAILD_TO_ALLOC_MEM;
}

/* libharu keeps its last error in the document, so it is asked once for each element. */
static void require_no_error(Scope *scope, const Pdf *pdf) {
    const HPDF_STATUS error = pdf->haru.GetError(pdf->document);
    if (pdf->ran_out_of_memory)
        fail_out_of_memory(scope);
    if (error != HPDF_OK)
        fail(scope, STATUS_BAD_INPUT, "cannot make the PDF: libharu gives error 0x%lx", error);
}

static void free_document(void *data) {
    const Pdf *pdf = data;
    pdf->haru.Free(pdf->document);
    budget_return_memory(pdf->budget, pdf->charged);
}

Pdf *pdf_open(Scope *scope, const char *title) {
    Pdf *pdf = NEW(scope, Pdf);
    load_haru(scope, &pdf->haru);
    pdf->budget = scope_budget(scope);
    pdf->document = pdf->haru.New(watch_errors, pdf);
    if (!pdf->document)
        fail_out_of_memory(scope);
    scope_defer(scope, free_document, pdf);
    pdf->haru.SetCompressionMode(pdf->document, HPDF_COMP_ALL);
    if (title)
        typeset(scope, pdf, title, true);
    return pdf;
}

static void set_colour(const Page *page, __typeof__(HPDF_Page_SetRGBFill) *set, int colour) {
    set(page->page, (float)(colour >> 16) / 255, (float)(colour >> 8 & 255) / 255,
        (float)(colour & 255) / 255);
}

static void add_node(const Page *page, const Node *node) {
    const Haru *haru = page->haru;
    const float y = page->height - node->y;
    if (node->kind == NODE_MOVE)
        haru->Page_MoveTo(page->page, node->x, y);
    else if (node->kind == NODE_LINE)
        haru->Page_LineTo(page->page, node->x, y);
    else if (node->kind == NODE_CURVE)
        haru->Page_CurveTo(page->page, node[-2].x, page->height - node[-2].y, node[-1].x,
                           page->height - node[-1].y, node->x, y);
    else if (node->kind == NODE_CLOSE)
        haru->Page_ClosePath(page->page);
}

static void add_path(Scope *scope, const Page *page, const Element *path, const Node *nodes) {
    const Haru *haru = page->haru;
    const Paint paint = path->paint;
    const bool is_round = paint.cap == CAP_ROUND;
    if (paint.fill != NO_FILL)
        set_colour(page, haru->Page_SetRGBFill, paint.fill);
    if (paint.width > 0) {
        set_colour(page, haru->Page_SetRGBStroke, paint.stroke);
        haru->Page_SetLineWidth(page->page, (float)paint.width);
        haru->Page_SetLineCap(page->page, paint.dash > 0 ? HPDF_BUTT_END
                                          : is_round     ? HPDF_ROUND_END
                                                         : square_end);
        haru->Page_SetLineJoin(page->page, is_round ? HPDF_ROUND_JOIN : HPDF_MITER_JOIN);
        /* libharu's own dashes come in whole points, which is too coarse. */
        const int dash = (int)ceil(100 * paint.dash);
        haru->Stream_WriteStr(((HPDF_PageAttr)page->page->attr)->stream,
                              dash ? format_string(scope, "[%d.%02d] 0 d\n", dash / 100, dash % 100)
                                   : "[] 0 d\n");
    }
    for (int i = 0; i < path->count; i++)
        add_node(page, &nodes[i]);
    (paint.width == 0        ? haru->Page_Fill
     : paint.fill == NO_FILL ? haru->Page_Stroke
                             : haru->Page_FillStroke)(page->page);
}

static void add_text(const Page *page, const Element *text, Typeset words) {
    static const float shares[] = {[ANCHOR_START] = 0, [ANCHOR_MIDDLE] = 0.5F, [ANCHOR_END] = 1};
    const Haru *haru = page->haru;
    set_colour(page, haru->Page_SetRGBFill, text->font.ink);
    haru->Page_BeginText(page->page);
    haru->Page_SetFontAndSize(page->page, words.font, (float)text->font.size);
    const float shift = shares[text->font.anchor] * haru->Page_TextWidth(page->page, words.bytes);
    haru->Page_TextOut(page->page, (float)text->baseline.x - shift,
                       page->height - (float)text->baseline.y, words.bytes);
    haru->Page_EndText(page->page);
}

void pdf_add_page(Scope *scope, Pdf *pdf, const Drawing *drawing) {
    const Page page = {&pdf->haru, pdf->haru.AddPage(pdf->document), (float)drawing->height};
    require_no_error(scope, pdf);
    pdf->haru.Page_SetWidth(page.page, (float)drawing->width);
    pdf->haru.Page_SetHeight(page.page, page.height);
    for (int i = 0; i < drawing->elements.count; i++) {
        const Element *element = &drawing->elements.items[i];
        check_stop_at(scope, i);
        if (element->words)
            add_text(&page, element, typeset(scope, pdf, element->words, element->font.is_bold));
        else
            add_path(scope, &page, element, drawing->nodes.items + element->first);
        require_no_error(scope, pdf);
    }
    const size_t size = ((HPDF_PageAttr)page.page->attr)->stream->size + HPDF_STREAM_BUF_SIZ;
    if (!budget_take_memory(pdf->budget, size))
        fail_out_of_memory(scope);
    pdf->charged += size;
}

Span pdf_bytes(Scope *scope, Pdf *pdf) {
    pdf->haru.SaveToStream(pdf->document);
    require_no_error(scope, pdf);
    HPDF_UINT32 size = pdf->haru.GetStreamSize(pdf->document);
    HPDF_BYTE *bytes = NEW_ARRAY(scope, HPDF_BYTE, size);
    pdf->haru.ReadFromStream(pdf->document, bytes, &size);
    return (Span){(const char *)bytes, (int)size};
}
