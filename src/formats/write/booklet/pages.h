/* Entries laid out on pages, or on one sheet of any length. */
#ifndef GRIDLAW_FORMATS_WRITE_BOOKLET_PAGES_H
#define GRIDLAW_FORMATS_WRITE_BOOKLET_PAGES_H

#include "formats/write/booklet/entry.h"

/* How far the pages have come. It starts as zeros but for its first two members. */
typedef struct {
    Entries entries;
    const Style *style;
    Part part;
    int next_entry, page_count;
} Pagination;

/* In points. Null after the last. */
const Drawing *next_page(Scope *scope, Pagination *pagination);

/* A lone picture is just that, with no number or heading. */
const Drawing *draw_sheet(Scope *scope, Entries entries, const Style *style);

#endif
