/* Drawings as the pages of a PDF document. A unit is a point. */
#ifndef GRIDLAW_FORMATS_WRITE_PRINT_PDF_H
#define GRIDLAW_FORMATS_WRITE_PRINT_PDF_H

#include "formats/write/print/drawing.h"

typedef struct Pdf Pdf;

/* It lasts as long as this scope. The other calls allocate and fail in the one that they take. */
Pdf *pdf_open(Scope *scope);
void pdf_add_page(Scope *scope, Pdf *pdf, const Drawing *drawing);
Span pdf_bytes(Scope *scope, Pdf *pdf);

/* About text that it could not show, or null. */
const char *pdf_warning(Scope *scope, const Pdf *pdf);

#endif
