/* Words as a PDF's fonts want them. Those in Western letters take Helvetica, which every viewer
 * has. For others, the part of DejaVu Sans that they need is put into the file. */
#ifndef GRIDLAW_FORMATS_WRITE_PRINT_PDF_FONTS_H
#define GRIDLAW_FORMATS_WRITE_PRINT_PDF_FONTS_H

#include "base/text.h"
#include "formats/write/print/haru.h"

enum { MOST_MISSING = 8 };

/* It starts as zeros but for its first two members. */
typedef struct {
    const Haru *haru;
    HPDF_Doc document;
    bool has_sought_wide;
    HPDF_Font wide; /* null if it is not installed */
    int missing[MOST_MISSING], missing_count;
} PdfFonts;

typedef struct {
    HPDF_Font font;
    const char *bytes;
} Typeset;

/* A character that no font has becomes `?`. */
Typeset typeset(Scope *scope, PdfFonts *fonts, const char *words, bool is_bold);

/* Which characters became `?`, and why; or null. */
const char *missing_characters(Scope *scope, const PdfFonts *fonts);

#endif
