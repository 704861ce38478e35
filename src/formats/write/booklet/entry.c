#include "formats/write/booklet/entry.h"

#include "formats/write/booklet/blurb.h"

static const Drawing *plate_of(Scope *scope, Answer answer, const Style *style) {
    const Picture picture = picture_of(scope, &answer, style);
    return draw_plate(scope, &picture, style);
}

const Entry *entry_new(Scope *scope, const Rules *rules, const Answer *answer, const Style *style,
                       bool is_puzzle) {
    const Model *model = answer->model;
    Entry *entry = NEW(scope, Entry);
    *entry = (Entry){.title = model->puzzle->title,
                     .facts = facts_of(scope, answer),
                     .rules = rule_paragraphs(scope, rules, model),
                     .is_puzzle = is_puzzle || style->solutions};
    if (entry->is_puzzle)
        entry->plates[PART_MAIN] = plate_of(scope, (Answer){.model = model}, style);
    Answer solved = *answer;
    solved.guessed =
        entry->facts && (style->format == FORMAT_PDF || style->solutions) ? NULL : answer->guessed;
    if (!entry->is_puzzle || style->solutions)
        entry->plates[style->solutions ? PART_SOLUTIONS : PART_MAIN] =
            plate_of(scope, solved, style);
    return entry;
}

static const char *copy_string(Scope *scope, const char *string) {
    return string ? span_string(scope, span_of(string)) : NULL;
}

const Entry *entry_copy(Scope *scope, const Entry *entry) {
    Entry *copy = NEW(scope, Entry);
    *copy = (Entry){.title = copy_string(scope, entry->title),
                    .facts = copy_string(scope, entry->facts),
                    .is_puzzle = entry->is_puzzle};
    FOR_EACH (const char *, paragraph, entry->rules)
        PUSH(scope, copy->rules, copy_string(scope, *paragraph));
    for (int part = 0; part < PARTS && entry->plates[part]; part++) {
        const Drawing *plate = entry->plates[part];
        Drawing *own = drawing_new(scope, plate->width, plate->height);
        draw_part(own, plate, (Point){0}, 1);
        copy->plates[part] = own;
    }
    return copy;
}
