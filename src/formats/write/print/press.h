/* Drawings as PDF and PNG, through Cairo and Pango. Those are loaded only when a press is opened,
 * so that other commands start no slower and work without them. */
#ifndef GRIDLAW_FORMATS_WRITE_PRINT_PRESS_H
#define GRIDLAW_FORMATS_WRITE_PRINT_PRESS_H

#include "formats/write/print/drawing.h"

typedef struct Press Press;

/* It lasts as long as this scope. The other calls allocate and fail in the one that they take.
 * Words that no font has are refused, and the title, which may be null, at once. */
Press *press_open(Scope *scope, const char *title);

Span press_png(Scope *scope, Press *press, const Drawing *drawing);

/* Drawings as the pages of a document, which lives in this scope. A unit is a point. */
typedef struct Pdf Pdf;

Pdf *pdf_open(Scope *scope, Press *press);

/* The bookmark may be null. */
void pdf_add_page(Scope *scope, Pdf *pdf, const Drawing *drawing, const char *bookmark);
Span pdf_finish(Scope *scope, Pdf *pdf);

#endif
