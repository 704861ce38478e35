#include "formats/read/forms/section.h"

#include "formats/read/scan.h"
#include "formats/read/table.h"

#include <strings.h>

static const char *const fixed_headings[] = {
    [SECTION_REGIONS] = "regions", [SECTION_GIVENS] = "givens"};

bool has_own_sections(const Rules *rules) {
    return rules && (rules->clue_kinds.count > 0 || rules->geometry.edges != EDGES_NONE);
}

static bool is_word(Span span, const char *word) {
    return span.length == (int)strlen(word) &&
           strncasecmp(span.bytes, word, (size_t)span.length) == 0;
}

/* The second word of a clue's heading is a side, so no clue can be taken for a layer. */
static bool identify_layer(const Rules *rules, Span name, Span noun, Section *section) {
    FOR_EDGE_LAYERS (layer, &rules->geometry)
        if (is_word(name, layer->name) && is_word(noun, layer_noun(layer->kind))) {
            section->layer = (int)(layer - rules->geometry.layers.items);
            return true;
        }
    return false;
}

static bool identify_clue(const Rules *rules, Span name, Span side, Section *section) {
    const int kind = clue_kind_named(rules->clue_kinds, name);
    if (kind < 0)
        return false;
    section->clue_kind = kind;
    section->has_lists = rules->clue_kinds.items[kind].is_list;
    if (!has_sides(&rules->clue_kinds.items[kind]))
        return side.length == 0;
    for (section->side = 0; (int)section->side < DIRECTIONS; section->side++)
        if (is_word(side, side_word(section->side)))
            return true;
    return false;
}

Section cut_heading(const Rules *rules, Span *line) {
    Span rest = *line;
    if (!has_byte(rest, ':') || (!is_letter(first_byte(rest)) && first_byte(rest) != '_'))
        return (Section){0};
    const Span name = cut_name(&rest), second = cut_name(&rest);
    const Span heading = span_trim((Span){line->bytes, line->length - rest.length});
    if (!span_skip(&rest, ":"))
        return (Section){0};
    Section section = {.kind = SECTION_UNKNOWN, .heading = heading};
    for (SectionKind kind = SECTION_REGIONS; kind <= SECTION_GIVENS; kind++)
        if (is_word(heading, fixed_headings[kind]))
            section.kind = kind;
    if (rules && identify_layer(rules, name, second, &section))
        section.kind = SECTION_EDGES;
    else if (rules && identify_clue(rules, name, second, &section))
        section.kind = SECTION_CLUE;
    /* A packed row may hold a colon. */
    const bool stands_apart = rest.length == 0 || is_one_of((Span){rest.bytes, 1}, " \t");
    if (section.kind == SECTION_UNKNOWN && !(has_own_sections(rules) && stands_apart))
        return (Section){0};
    *line = span_trim(rest);
    return section;
}

bool is_same_section(const Section *first, const Section *second) {
    return first->kind == second->kind && first->kind != SECTION_UNKNOWN &&
           first->layer == second->layer &&
           (first->kind != SECTION_CLUE ||
            (first->clue_kind == second->clue_kind && first->side == second->side));
}

void refuse_unknown_section(Scope *scope, const Rules *rules, const Section *section) {
    Words known = {0};
    FOR_EACH (const ClueKind, kind, rules->clue_kinds)
        for (int side = 0; side < (has_sides(kind) ? DIRECTIONS : 1); side++)
            PUSH(scope, known, table_heading(scope, kind, (Direction)side));
    for (SectionKind kind = SECTION_REGIONS; kind <= SECTION_GIVENS; kind++)
        PUSH(scope, known, fixed_headings[kind]);
    FOR_EDGE_LAYERS (layer, &rules->geometry)
        PUSH(scope, known, format_string(scope, "%s %s", layer->name, layer_noun(layer->kind)));
    fail_at(scope, section->position, "%s has no section %s%s", rules->name,
            quoted(scope, section->heading),
            is_word(section->heading, "title")
                ? "; write `title = TEXT`"
                : suggest_word(scope, section->heading, known.items, known.count));
}
