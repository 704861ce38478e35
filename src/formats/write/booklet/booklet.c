#include "formats/write/booklet/booklet.h"

#include "base/limits.h"

#include <string.h>

enum { GRACE_SECONDS = 1 };

struct Booklet {
    Scope *scope; /* the root of a tree of its own, since entries come from other threads */
    Press *press; /* null for SVG */
    Contents contents;
    const Entry *arriving;
    Failure failure;
    Budget grace;
    Span document;
};

Booklet *booklet_open(Scope *scope, const Style *style) {
    const bool is_svg = style->format == FORMAT_SVG;
    if (!is_for_print(style->format) || (is_svg && !style->one_document && !style->solutions))
        return NULL;
    Booklet *booklet = NEW(scope, Booklet);
    booklet->scope = adopt_tree(scope, scope_open_root(scope_budget(scope)));
    booklet->contents.style = style;
    booklet->press = is_svg ? NULL : press_open(scope, style->title);
    return booklet;
}

static void keep_entry(Scope *scope, void *data) {
    Booklet *booklet = data;
    if (booklet->contents.entries.count == MAX_BOOKLET_PUZZLES)
        fail(scope, STATUS_BAD_INPUT, "a document holds at most %d pictures; the rest are left out",
             MAX_BOOKLET_PUZZLES);
    const Entry *copy = entry_copy(scope, booklet->arriving);
    PUSH(scope, booklet->contents.entries, copy);
}

const Failure *booklet_add(Booklet *booklet, const Entry *entry) {
    booklet->arriving = entry;
    if (booklet->failure.status != STATUS_OK ||
        attempt(booklet->scope, keep_entry, booklet, &booklet->failure))
        return NULL;
    return &booklet->failure;
}

static bool is_same_genre(const Entry *one, const Entry *other) {
    return strcmp(one->genre.name, other->genre.name) == 0;
}

static void find_chapters(Scope *scope, Contents *contents) {
    const Entry **entries = contents->entries.items;
    for (int first = 0, end = 0; first < contents->entries.count; first = end) {
        while (end < contents->entries.count && is_same_genre(entries[first], entries[end]))
            end++;
        const bool is_alone = end - first == contents->entries.count;
        PUSH(scope, contents->chapters,
             (Chapter){first, end, is_alone ? NULL : entries[first]->genre.name, NULL});
    }
}

static void add_examples(Scope *scope, Contents *contents, Words *bare) {
    const Entry **entries = contents->entries.items;
    FOR_EACH (Chapter, chapter, contents->chapters) {
        const Chapter *earliest = contents->chapters.items;
        while (!is_same_genre(entries[earliest->first], entries[chapter->first]))
            earliest++;
        chapter->example = earliest < chapter ? earliest->example
                                              : find_example(scope, &entries[chapter->first]->genre,
                                                             contents->style);
        if (earliest == chapter && !chapter->example && !should_stop(scope))
            PUSH(scope, *bare, chapter->name);
    }
}

static void write_document(Scope *scope, void *data) {
    Booklet *booklet = data;
    const Contents *contents = &booklet->contents;
    if (contents->style->format == FORMAT_PDF) {
        Pdf *pdf = pdf_open(scope, booklet->press);
        add_pages(scope, pdf, contents);
        booklet->document = pdf_finish(scope, pdf);
    } else if (booklet->press) {
        booklet->document = press_png(scope, booklet->press, draw_sheet(scope, contents));
    } else {
        Text text = text_new(scope);
        write_svg(&text, draw_sheet(scope, contents));
        booklet->document = text_span(&text);
    }
}

Span booklet_finish(Scope *scope, Booklet *booklet, Words *bare) {
    if (booklet->contents.entries.count == 0)
        return booklet->document;
    find_chapters(scope, &booklet->contents);
    if (booklet->contents.chapters.count > 1)
        add_examples(scope, &booklet->contents, bare);
    Budget *budget = scope_budget(scope);
    if (should_stop(scope)) {
        booklet->grace.deadline = seconds_now() + GRACE_SECONDS;
        booklet->grace.memory_limit = budget->memory_limit;
        budget = &booklet->grace;
    }
    Failure failure;
    if (!attempt(adopt_tree(scope, scope_open_root(budget)), write_document, booklet, &failure))
        fail_with(scope, &failure);
    return booklet->document;
}
