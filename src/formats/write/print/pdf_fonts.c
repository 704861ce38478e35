#include "formats/write/print/pdf_fonts.h"

#include "base/vector.h"
#include "formats/write/picture/figure.h"

#include <stdlib.h>
#include <utf8proc.h>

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

/* Composed, since libharu sets each code point by itself. */
static Ints code_points(Scope *scope, const char *words) {
    utf8proc_uint8_t *composed = utf8proc_NFC((const utf8proc_uint8_t *)words);
    if (!composed)
        fail_out_of_memory(scope);
    scope_defer(scope, free, composed);
    Ints codes = {0};
    for (const utf8proc_uint8_t *next = composed; *next;) {
        utf8proc_int32_t code;
        next += utf8proc_iterate(next, -1, &code);
        PUSH(scope, codes, code);
    }
    return codes;
}

static void add_code_point(Text *text, int code) {
    utf8proc_uint8_t bytes[4];
    const int length = (int)utf8proc_encode_char(code, bytes);
    text_add_span(text, (Span){(const char *)bytes, length});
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

static bool wide_font_has(Scope *scope, PdfFonts *fonts, int code) {
    const Haru *haru = fonts->haru;
    if (!fonts->has_sought_wide && haru->GetError(fonts->document) == HPDF_OK) {
        fonts->has_sought_wide = true;
        const char *name = haru->LoadTTFontFromFile(fonts->document, PDF_FONT, HPDF_TRUE);
        if (!name)
            haru->ResetError(fonts->document);
        else if (haru->UseUTFEncodings(fonts->document) == HPDF_OK)
            fonts->wide = haru->GetFont(fonts->document, name, "UTF-8");
        if (fonts->wide)
            mend_unicode_map(scope, haru, fonts->wide);
    }
    return fonts->wide && has_character(MEDIUM_PDF, code) &&
           haru->TTFontDef_GetGlyphid(((HPDF_FontAttr)fonts->wide->attr)->fontdef,
                                      (HPDF_UINT16)code) != 0;
}

static void note_missing(PdfFonts *fonts, int code) {
    for (int i = 0; i < fonts->missing_count; i++)
        if (fonts->missing[i] == code)
            return;
    if (fonts->missing_count < MOST_MISSING)
        fonts->missing[fonts->missing_count++] = code;
}

Typeset typeset(Scope *scope, PdfFonts *fonts, const char *words, bool is_bold) {
    const Ints codes = code_points(scope, words);
    bool is_western = true;
    FOR_EACH (int, code, codes) {
        if (!western_byte(*code) && !wide_font_has(scope, fonts, *code)) {
            note_missing(fonts, *code);
            *code = '?';
        }
        is_western &= western_byte(*code) != 0;
    }
    Text text = text_new(scope);
    FOR_EACH (const int, code, codes)
        if (is_western)
            text_add_char(&text, (char)western_byte(*code));
        else
            add_code_point(&text, *code);
    const char *name = is_bold ? "Helvetica-Bold" : "Helvetica";
    return (Typeset){is_western ? fonts->haru->GetFont(fonts->document, name, "WinAnsiEncoding")
                                : fonts->wide,
                     text.bytes};
}

const char *missing_characters(Scope *scope, const PdfFonts *fonts) {
    if (fonts->missing_count == 0)
        return NULL;
    Text text = text_new(scope);
    text_add(&text, "the PDF has `?` in place of");
    for (int i = 0; i < fonts->missing_count; i++) {
        text_add_char(&text, ' ');
        add_code_point(&text, fonts->missing[i]);
    }
    text_format(&text, "%s, %s; SVG can show any text",
                fonts->missing_count == MOST_MISSING ? " and perhaps more" : "",
                fonts->wide ? "which its fonts lack" : "since it could not load " PDF_FONT);
    return text.bytes;
}
