#include "formats/write/booklet/booklet.h"

#include "base/limits.h"
#include "base/unicode.h"

enum { GRACE_SECONDS = 1 };

struct Booklet {
    Scope *scope; /* the root of a tree of its own, since entries come from other threads */
    const Style *style;
    Pdf *pdf; /* null for SVG */
    Entries entries;
    const Entry *arriving;
    Failure failure;
    Budget grace;
    Span document;
};

static void close_tree(void *root) {
    scope_close(root);
}

static Scope *open_tree(Scope *owner, Budget *budget) {
    Scope *root = scope_open_root(budget);
    if (!root)
        fail_out_of_memory(owner);
    scope_defer(owner, close_tree, root);
    return root;
}

Booklet *booklet_open(Scope *scope, const Style *style) {
    if (style->format != FORMAT_PDF &&
        (style->format != FORMAT_SVG || (!style->one_document && !style->solutions)))
        return NULL;
    Booklet *booklet = NEW(scope, Booklet);
    booklet->scope = open_tree(scope, scope_budget(scope));
    booklet->style = style;
    booklet->pdf =
        style->format == FORMAT_PDF
            ? pdf_open(scope, style->title ? printable_string(scope, span_of(style->title)) : NULL)
            : NULL;
    return booklet;
}

static void keep_entry(Scope *scope, void *data) {
    Booklet *booklet = data;
    if (booklet->entries.count == MAX_BOOKLET_PUZZLES)
        fail(scope, STATUS_BAD_INPUT, "a document holds at most %d pictures; the rest are left out",
             MAX_BOOKLET_PUZZLES);
    const Entry *copy = entry_copy(scope, booklet->arriving);
    PUSH(scope, booklet->entries, copy);
}

const Failure *booklet_add(Booklet *booklet, const Entry *entry) {
    booklet->arriving = entry;
    if (booklet->failure.status != STATUS_OK ||
        attempt(booklet->scope, keep_entry, booklet, &booklet->failure))
        return NULL;
    return &booklet->failure;
}

static void write_document(Scope *scope, void *data) {
    Booklet *booklet = data;
    if (booklet->pdf) {
        add_pages(scope, booklet->pdf, booklet->entries, booklet->style);
        booklet->document = pdf_bytes(scope, booklet->pdf);
        return;
    }
    Text text = text_new(scope);
    write_svg(&text, draw_sheet(scope, booklet->entries, booklet->style));
    booklet->document = text_span(&text);
}

Span booklet_finish(Scope *scope, Booklet *booklet) {
    if (booklet->entries.count == 0)
        return booklet->document;
    Budget *budget = scope_budget(scope);
    if (should_stop(scope)) {
        booklet->grace.deadline = seconds_now() + GRACE_SECONDS;
        booklet->grace.memory_limit = budget->memory_limit;
        budget = &booklet->grace;
    }
    Failure failure;
    if (!attempt(open_tree(scope, budget), write_document, booklet, &failure))
        fail_with(scope, &failure);
    return booklet->document;
}
