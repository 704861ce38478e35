/* libharu keeps its last error in the document, so it is asked once for each element. */
#include "formats/write/print/pdf.h"

#include "formats/write/print/pdf_fonts.h"

#include <math.h>

/* libharu 2.3 and 2.4 spell its name differently. PDF itself fixes the number. */
static const HPDF_LineCap square_end = 2;

struct Pdf {
    const Haru *haru;
    HPDF_Doc document;
    PdfFonts fonts;
    bool ran_out_of_memory;
    Budget *budget;
    size_t charged; /* to the budget, for the pages that libharu holds */
};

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

static void require_no_error(Scope *scope, const Pdf *pdf) {
    const HPDF_STATUS error = pdf->haru->GetError(pdf->document);
    if (pdf->ran_out_of_memory)
        fail_out_of_memory(scope);
    if (error != HPDF_OK)
        fail(scope, STATUS_BAD_INPUT, "cannot make the PDF: libharu gives error 0x%lx", error);
}

static void free_document(void *data) {
    const Pdf *pdf = data;
    pdf->haru->Free(pdf->document);
    budget_return_memory(pdf->budget, pdf->charged);
}

Pdf *pdf_open(Scope *scope) {
    Pdf *pdf = NEW(scope, Pdf);
    pdf->haru = haru_load(scope);
    pdf->budget = scope_budget(scope);
    pdf->document = pdf->haru->New(watch_errors, pdf);
    if (!pdf->document)
        fail_out_of_memory(scope);
    scope_defer(scope, free_document, pdf);
    pdf->fonts = (PdfFonts){.haru = pdf->haru, .document = pdf->document};
    pdf->haru->SetCompressionMode(pdf->document, HPDF_COMP_ALL);
    return pdf;
}

static void set_colour(const Page *page, __typeof__(HPDF_Page_SetRGBFill) *set, int colour) {
    set(page->page, (float)(colour >> 16) / 255, (float)(colour >> 8 & 255) / 255,
        (float)(colour & 255) / 255);
}

/* libharu's own dashes come in whole points, which is too coarse. */
static void add_dashes(const Page *page, Node from, Node to, float dash) {
    const float right = to.x - from.x, down = to.y - from.y, length = hypotf(right, down);
    for (int i = 0; (float)i * dash < length; i++) {
        const float share = fminf((float)i * dash / length, 1);
        const float end = fminf((float)(i + 1) * dash / length, 1);
        if (i % 2)
            continue;
        page->haru->Page_MoveTo(page->page, from.x + share * right,
                                page->height - from.y - share * down);
        page->haru->Page_LineTo(page->page, from.x + end * right,
                                page->height - from.y - end * down);
    }
}

static void add_node(const Page *page, const Node *node, double dash) {
    const Haru *haru = page->haru;
    const float y = page->height - node->y;
    if (node->kind == NODE_MOVE)
        haru->Page_MoveTo(page->page, node->x, y);
    else if (node->kind == NODE_LINE && dash > 0)
        add_dashes(page, node[-1], *node, (float)dash);
    else if (node->kind == NODE_LINE)
        haru->Page_LineTo(page->page, node->x, y);
    else if (node->kind == NODE_CURVE)
        haru->Page_CurveTo(page->page, node[-2].x, page->height - node[-2].y, node[-1].x,
                           page->height - node[-1].y, node->x, y);
    else if (node->kind == NODE_CLOSE)
        haru->Page_ClosePath(page->page);
}

static void add_path(const Page *page, const Element *path, const Node *nodes) {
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
    }
    for (int i = 0; i < path->count; i++)
        add_node(page, &nodes[i], paint.dash);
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
    const Page page = {pdf->haru, pdf->haru->AddPage(pdf->document), (float)drawing->height};
    require_no_error(scope, pdf);
    pdf->haru->Page_SetWidth(page.page, (float)drawing->width);
    pdf->haru->Page_SetHeight(page.page, page.height);
    for (int i = 0; i < drawing->elements.count; i++) {
        const Element *element = &drawing->elements.items[i];
        check_stop_at(scope, i);
        if (element->is_text)
            add_text(&page, element,
                     typeset(scope, &pdf->fonts, drawing->words.bytes + element->first,
                             element->font.is_bold));
        else
            add_path(&page, element, drawing->nodes.items + element->first);
        require_no_error(scope, pdf);
    }
    const size_t size = ((HPDF_PageAttr)page.page->attr)->stream->size + HPDF_STREAM_BUF_SIZ;
    if (!budget_take_memory(pdf->budget, size))
        fail_out_of_memory(scope);
    pdf->charged += size;
}

Span pdf_bytes(Scope *scope, Pdf *pdf) {
    pdf->haru->SaveToStream(pdf->document);
    require_no_error(scope, pdf);
    HPDF_UINT32 size = pdf->haru->GetStreamSize(pdf->document);
    HPDF_BYTE *bytes = NEW_ARRAY(scope, HPDF_BYTE, size);
    pdf->haru->ReadFromStream(pdf->document, bytes, &size);
    return (Span){(const char *)bytes, (int)size};
}

const char *pdf_warning(Scope *scope, const Pdf *pdf) {
    return missing_characters(scope, &pdf->fonts);
}
