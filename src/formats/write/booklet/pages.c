/* Entries laid out on pages, or on one sheet. */
#include "formats/write/booklet/booklet.h"

#include "formats/write/prose.h"

#include <math.h>
#include <string.h>

/* In points. */
enum { MARGIN = 42, GUTTER = 18, LABEL_HEIGHT = 16, LINE_SIZE = 10, LINE_HEIGHT = 13 };
enum { LEAST_ROOM = 200 /* under the heading */, EXAMPLE_SIDE = 92 };
enum { MOST_NUMBERS = 12 /* of puzzles, before a rule that only they have */ };
enum { BLACK = 0, GREY = 0x555555 };

typedef struct {
    int columns, rows;
} Slots;

/* How far the pages have come. */
typedef struct {
    const Contents *contents;
    Part part;
    Chapter chapter;
    bool is_opened; /* the chapter has had a page */
    int next_entry, page_count;
} Pagination;

/* From the fewest to the most. Puzzles stop at six to a page. */
static const Slots arrangements[] = {{1, 1}, {1, 2}, {2, 2}, {2, 3}, {3, 4}};

/* The side of a cell: enough to write in, or to read. */
static const double least_cell[PARTS] = {20, 11}, most_cell[PARTS] = {44, 24};
static const double least_type[PARTS] = {6, 0};

static Drawing *blank_page(Scope *scope, Paper paper) {
    return paper == PAPER_LETTER ? drawing_new(scope, 612, 792)
                                 : drawing_new(scope, 595.276, 841.89);
}

static bool has_paragraph(const Entry *entry, const char *paragraph) {
    FOR_EACH (const char *, own, entry->rules)
        if (strcmp(*own, paragraph) == 0)
            return true;
    return false;
}

/* Those of the entries from `first` to before `end`, wrapped. A paragraph that does not hold for
 * them all starts with the numbers of those that it is for. */
static Span rule_lines(Scope *scope, Entries entries, int first, int end, double room) {
    Text lines = text_new(scope);
    Entry said = {0};
    for (int index = first; index < end; index++)
        FOR_EACH (const char *, paragraph, entries.items[index]->rules) {
            if (has_paragraph(&said, *paragraph))
                continue;
            PUSH(scope, said.rules, *paragraph);
            Text numbers = text_new(scope);
            int count = 0;
            for (int other = index; other < end; other++)
                if (has_paragraph(entries.items[other], *paragraph))
                    text_format(&numbers, "%s%d", count++ ? ", " : "", other + 1);
            const char *holders =
                count == end - first ? ""
                : count > MOST_NUMBERS
                    ? "Some puzzles: "
                    : format_string(scope, "Puzzle%s %s: ", plural(count), numbers.bytes);
            write_wrapped(&lines, format_string(scope, "%s%s", holders, *paragraph), 0,
                          &(Style){.columns = (int)(room / (0.52 * LINE_SIZE))});
        }
    return text_span(&lines);
}

/* The puzzle and its solution, side by side from that corner. */
static void draw_example(Drawing *page, const Entry *example, Point corner) {
    for (Part part = PART_MAIN; part < PARTS; part++) {
        const Drawing *plate = example->plates[part];
        const double scale = EXAMPLE_SIDE / fmax(plate->width, plate->height);
        const Point middle = moved(corner, ((int)part + 0.5) * EXAMPLE_SIDE, 4);
        draw_words(page, middle, (Font){.ink = GREY, .size = 8}, EXAMPLE_SIDE,
                   part == PART_MAIN ? "Example" : "Its solution");
        draw_part(page, plate, moved(middle, -scale * plate->width / 2, 5), scale);
    }
}

static const char *title_of(Scope *scope, const char *title, const Chapter *chapter, Part part) {
    const char *name = part == PART_MAIN ? chapter->name : title ? "solutions" : "Solutions";
    return title && name ? format_string(scope, "%s: %s", title, name) : title ? title : name;
}

/* With the rules of the chapter's entries. Returns where the space under it starts. */
static double draw_heading(Drawing *page, double top, const Contents *contents, Chapter chapter,
                           Part part) {
    Scope *scope = page->scope;
    const double width = page->width - 2 * MARGIN;
    const char *title = title_of(scope, contents->style->title, &chapter, part);
    draw_words(page, (Point){MARGIN, top + 7}, (Font){BLACK, 18, true, ANCHOR_START}, width, title);
    top += title ? 24 : 0;
    const double room = width - (chapter.example ? PARTS * EXAMPLE_SIDE + 6 : 0);
    const double least_bottom = top + (chapter.example ? EXAMPLE_SIDE + 9 : 0);
    if (chapter.example)
        draw_example(page, chapter.example, (Point){MARGIN + room + 6, top});
    const int end = part == PART_MAIN ? chapter.end : chapter.first;
    for (Span rest = rule_lines(scope, contents->entries, chapter.first, end, room);
         rest.length > 0;) {
        draw_words(page, (Point){MARGIN, top + 4}, (Font){BLACK, LINE_SIZE, false, ANCHOR_START},
                   room, span_string(scope, span_cut(&rest, '\n')));
        top += LINE_HEIGHT;
    }
    top = fmax(top, least_bottom);
    path_segment(page, (Point){MARGIN, top + 3}, (Point){MARGIN + width, top + 3});
    paint_path(page, stroke_with(GREY, 0.5, CAP_SQUARE));
    return top + GUTTER;
}

/* At which the plate fits a slot, under its label and without its clear border. */
static double scale_for(const Drawing *plate, Point slot, Part part) {
    const int border = 2 * (PLATE_BORDER - 2);
    return fmin(most_cell[part] / CELL, fmin(slot.x / (plate->width - border),
                                             (slot.y - LABEL_HEIGHT) / (plate->height - border)));
}

/* Its number and title stand over its left corner, and its facts over the right one. Returns the
 * height that it took. */
static double draw_entry(Drawing *page, const Contents *contents, int index, Part part,
                         Point corner, Point slot) {
    const Entry *entry = contents->entries.items[index];
    const Drawing *plate = entry->plates[part];
    const double scale = scale_for(plate, slot, part), border = scale * (PLATE_BORDER - 2);
    const double width = scale * plate->width - 2 * border;
    const double label_width = fmin(slot.x, fmax(width, 120));
    const Point label = moved(corner, (slot.x - label_width) / 2, 5);
    const char *facts = part == PART_MAIN              ? entry->facts
                        : contents->chapters.count > 1 ? entry->genre.name
                                                       : NULL;
    const double facts_width = facts ? fmin(words_width(facts, 9), label_width / 2) : 0;
    const double room = label_width - facts_width - 6;
    /* A long title would shrink the number with it, and a solution can do without. */
    const bool has_title =
        entry->title && (part == PART_MAIN || words_width(entry->title, 8) < room);
    draw_words(page, label, (Font){BLACK, 11, true, ANCHOR_START}, room,
               format_string(page->scope, "%d%s%s", index + 1, has_title ? ". " : "",
                             has_title ? entry->title : ""));
    draw_words(page, moved(label, label_width, 0.7), (Font){GREY, 9, false, ANCHOR_END},
               facts_width, facts);
    draw_part(page, plate, moved(corner, (slot.x - width) / 2 - border, LABEL_HEIGHT - border),
              scale);
    return LABEL_HEIGHT + scale * plate->height - 2 * border;
}

static Point slot_size(Slots slots, Point room) {
    return (Point){(room.x - (slots.columns - 1) * GUTTER) / slots.columns,
                   (room.y - (slots.rows - 1) * GUTTER) / slots.rows};
}

static double smallest_type(const Drawing *plate) {
    double size = HUGE_VAL;
    FOR_EACH (const Element, element, plate->elements)
        size = element->words ? fmin(size, element->font.size) : size;
    return size;
}

/* Whether its cells and clues are large enough there, or as large as on a whole page. */
static bool suits_slot(const Drawing *plate, Slots slots, Point room, Part part) {
    const double wanted = fmax(least_cell[part] / CELL, least_type[part] / smallest_type(plate));
    return scale_for(plate, slot_size(slots, room), part) >=
           fmin(wanted, scale_for(plate, room, part));
}

/* The first entry that these slots have no room for. */
static int end_of_page(const Pagination *pagination, Slots slots) {
    return min_int(pagination->chapter.end, pagination->next_entry + slots.columns * slots.rows);
}

/* As many as leave the next entries' cells large enough, and no more than there are in all. */
static Slots choose_slots(const Pagination *pagination, Point room) {
    const Entries entries = pagination->contents->entries;
    const Part part = pagination->part;
    Slots best = arrangements[0];
    for (int i = 1; i < COUNT_OF(arrangements) - (part == PART_MAIN); i++) {
        const Slots slots = arrangements[i];
        const int end = end_of_page(pagination, slots);
        bool fits = best.columns * best.rows < pagination->chapter.end - pagination->chapter.first;
        for (int index = pagination->next_entry; index < end; index++)
            fits &= suits_slot(entries.items[index]->plates[part], slots, room, part);
        best = fits ? slots : best;
    }
    return best;
}

/* A named chapter opens with all its rules and its example, if need be on a page of their own. Any
 * other heading has the rules of the page's entries, and takes room from them: so fewer are tried
 * until all of them fit. */
static const Drawing *next_page(Scope *scope, Pagination *pagination) {
    const Contents *contents = pagination->contents;
    const bool opens = pagination->chapter.name && !pagination->is_opened;
    Drawing *page;
    double top;
    Point room;
    Slots slots = arrangements[COUNT_OF(arrangements) - 1];
    int end;
    do {
        end = end_of_page(pagination, slots);
        page = blank_page(scope, contents->style->paper);
        const Chapter shown = {pagination->next_entry, end, pagination->chapter.name, NULL};
        top = draw_heading(page, MARGIN, contents, opens ? pagination->chapter : shown,
                           pagination->part);
        room = (Point){page->width - 2 * MARGIN, page->height - MARGIN - 8 - top};
        slots = room.y < LEAST_ROOM ? arrangements[0] : choose_slots(pagination, room);
    } while (end_of_page(pagination, slots) < end);
    if (room.y < (opens ? 0 : LEAST_ROOM))
        fail(scope, STATUS_BAD_INPUT,
             "the rules leave no room on the page for puzzle %d; shorten their comments, or write "
             "SVG",
             end);
    end = room.y < LEAST_ROOM ? pagination->next_entry : end;
    pagination->is_opened = true;
    const Point slot = slot_size(slots, room);
    for (int i = 0; pagination->next_entry < end; i++) {
        const int row = i / slots.columns, column = i % slots.columns;
        draw_entry(page, contents, pagination->next_entry++, pagination->part,
                   (Point){MARGIN + column * (slot.x + GUTTER), top + row * (slot.y + GUTTER)},
                   slot);
    }
    draw_words(page, (Point){page->width / 2, page->height - MARGIN + 10},
               (Font){.ink = GREY, .size = 9}, room.x,
               format_string(scope, "%d", ++pagination->page_count));
    return page;
}

static void add_chapter(Scope *scope, Pdf *pdf, Pagination *pagination, Chapter chapter,
                        const char *bookmark) {
    pagination->chapter = chapter;
    pagination->is_opened = false;
    for (pagination->next_entry = chapter.first; pagination->next_entry < chapter.end;
         bookmark = NULL) {
        Scope *own = scope_open(scope);
        pdf_add_page(own, pdf, next_page(own, pagination), bookmark);
        scope_close(own);
    }
}

void add_pages(Scope *scope, Pdf *pdf, const Contents *contents) {
    Pagination pagination = {.contents = contents};
    FOR_EACH (const Chapter, chapter, contents->chapters)
        add_chapter(scope, pdf, &pagination, *chapter, chapter->name);
    pagination.part = PART_SOLUTIONS;
    if (contents->entries.items[0]->plates[PART_SOLUTIONS])
        add_chapter(scope, pdf, &pagination, (Chapter){.end = contents->entries.count},
                    "Solutions");
}

/* Two abreast, and solutions three, unless one of them is too wide for that. */
static void add_rows(Drawing *sheet, const Contents *contents, Chapter chapter, Part part) {
    double top = draw_heading(sheet, sheet->height, contents, chapter, part);
    const Point room = {sheet->width - 2 * MARGIN, HUGE_VAL};
    Slots slots = {part == PART_MAIN ? 2 : 3, 1};
    for (int index = chapter.first; index < chapter.end; index++)
        while (slots.columns > 1 && CELL * scale_for(contents->entries.items[index]->plates[part],
                                                     slot_size(slots, room), part) <
                                        least_cell[PART_SOLUTIONS])
            slots.columns--;
    const Point slot = slot_size(slots, room);
    double bottom = top - GUTTER;
    for (int index = chapter.first; index < chapter.end; index++) {
        const int column = (index - chapter.first) % slots.columns;
        top = column == 0 ? bottom + GUTTER : top;
        const Point corner = {MARGIN + column * (slot.x + GUTTER), top};
        bottom = fmax(bottom, top + draw_entry(sheet, contents, index, part, corner, slot));
    }
    sheet->height = bottom + MARGIN;
}

const Drawing *draw_sheet(Scope *scope, const Contents *contents) {
    const Entries entries = contents->entries;
    const Style *style = contents->style;
    const Entry *first = entries.items[0];
    if (entries.count == 1 && !first->plates[PART_SOLUTIONS])
        return entitle_plate(scope, first->plates[PART_MAIN],
                             style->title ? style->title : first->title,
                             first->is_puzzle ? first->facts : NULL);
    Drawing *sheet = blank_page(scope, style->paper);
    sheet->height = MARGIN;
    FOR_EACH (const Chapter, chapter, contents->chapters)
        add_rows(sheet, contents, *chapter, PART_MAIN);
    if (first->plates[PART_SOLUTIONS])
        add_rows(sheet, contents, (Chapter){.end = entries.count}, PART_SOLUTIONS);
    return sheet;
}
