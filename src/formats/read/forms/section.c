#include "formats/read/forms/section.h"

#include <stdlib.h>

static const char *const fixed_headings[] = {
    [SECTION_REGIONS] = "regions", [SECTION_GIVENS] = "givens"};

bool has_own_sections(const Rules *rules) {
    return rules &&
           (rules->clue_kinds.count > 0 || rules->geometry.layers.count > 1 || rules->reads_walls);
}

const char *layer_heading(Scope *scope, const Layer *layer) {
    return layer->kind == LAYER_SYMBOLS
               ? layer->name
               : format_string(scope, "%s %s", layer->name, layer_noun(layer->kind));
}

/* As the table of layers names it. */
static bool read_step(Span name, Offset *step) {
    static const char *const slopes[] = {"horizontal", "rising", "vertical", "falling"};
    for (int slope = 0; slope < COUNT_OF(slopes); slope++)
        if (is_word(name, slopes[slope])) {
            *step = slope ? (Offset){1, slope - 2} : (Offset){0, 1};
            return true;
        }
    if (!span_skip(&name, "step(") || !has_byte(name, ','))
        return false;
    char *end;
    const long rows = strtol(name.bytes, &end, 10), columns = strtol(end + 1, &end, 10);
    *step = (Offset){(int)rows, (int)columns};
    return *end == ')' && rows >= 0 && rows <= MAX_SIDE && columns >= -MAX_SIDE &&
           columns <= MAX_SIDE;
}

/* The second word of a clue's heading is a side, so no clue can be taken for lines or walls. */
static SectionKind identify_edges(const Rules *rules, Span name, Span noun, Section *section) {
    Offset step;
    const bool is_of_step = rules->lines && rules->lines->moves.count > 0 &&
                            is_word(noun, layer_noun(LAYER_LINES)) && read_step(name, &step);
    FOR_EDGE_LAYERS (layer, &rules->geometry)
        if (is_of_step ? layer->kind == LAYER_LINES
            : layer->kind == LAYER_SYMBOLS
                ? span_is(name, layer->name) && noun.length == 0
                : is_word(name, layer->name) && is_word(noun, layer_noun(layer->kind))) {
            section->step = is_of_step ? step : layer->step;
            section->layer = (int)(layer - rules->geometry.layers.items);
            section->may_be_sheet = layer->kind == LAYER_SYMBOLS;
            return SECTION_EDGES;
        }
    for (int table = 0; table < WALL_TABLES && rules->reads_walls; table++)
        if (is_word(name, wall_table(table, 0, 0).name) && is_word(noun, "walls")) {
            section->layer = table;
            return SECTION_WALLS;
        }
    section->may_be_sheet =
        rules->geometry.has_pieces && is_word(name, "pieces") && noun.length == 0;
    return section->may_be_sheet ? SECTION_PIECES : section->kind;
}

static bool identify_clue(const Rules *rules, Span name, Span side, Section *section) {
    const int kind = clue_kind_named(rules->clue_kinds, name);
    if (kind < 0)
        return false;
    const ClueKind *declared = &rules->clue_kinds.items[kind];
    Direction way = 0;
    while (has_sides(declared) && (int)way < DIRECTIONS && !is_word(side, side_word(way)))
        way++;
    if (has_sides(declared) ? (int)way == DIRECTIONS : side.length > 0)
        return false;
    section->clue_kind = kind;
    section->side = way;
    section->has_lists = declared->is_list;
    section->may_be_sheet = !declared->is_list;
    return true;
}

/* A name, with the parentheses of one such as `step(1,-2)`. */
static Span cut_first_word(Span *rest) {
    Span after = *rest;
    if (!span_skip(&after, "step(") || !has_byte(after, ')'))
        return cut_name(rest);
    span_cut(&after, ')');
    const Span word = {rest->bytes, rest->length - after.length};
    *rest = span_trim(after);
    return word;
}

Section cut_heading(const Rules *rules, Span *line) {
    Span rest = *line;
    if (!has_byte(rest, ':') || (!is_letter(first_byte(rest)) && first_byte(rest) != '_'))
        return (Section){0};
    const Span name = cut_first_word(&rest), second = cut_name(&rest);
    const Span heading = span_trim((Span){line->bytes, line->length - rest.length});
    if (!span_skip(&rest, ":"))
        return (Section){0};
    Section section = {.kind = SECTION_UNKNOWN, .heading = heading};
    for (SectionKind kind = SECTION_REGIONS; kind <= SECTION_GIVENS; kind++)
        if (is_word(heading, fixed_headings[kind]))
            section.kind = kind;
    if (rules && identify_clue(rules, name, second, &section))
        section.kind = SECTION_CLUE;
    else if (rules)
        section.kind = identify_edges(rules, name, second, &section);
    /* A packed row may hold a colon. */
    const bool stands_apart = rest.length == 0 || is_one_of((Span){rest.bytes, 1}, " \t");
    if (section.kind == SECTION_UNKNOWN && !(has_own_sections(rules) && stands_apart))
        return (Section){0};
    *line = span_trim(rest);
    return section;
}

bool is_same_section(const Section *first, const Section *second) {
    return first->kind == second->kind && first->kind != SECTION_UNKNOWN &&
           first->layer == second->layer && first->step.rows == second->step.rows &&
           first->step.columns == second->step.columns &&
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
        PUSH(scope, known, layer_heading(scope, layer));
    for (int table = 0; table < WALL_TABLES && rules->reads_walls; table++)
        PUSH(scope, known, format_string(scope, "%s walls", wall_table(table, 0, 0).name));
    if (rules->geometry.has_pieces)
        PUSH(scope, known, "pieces");
    fail_at(scope, section->position, "%s has no section %s%s", rules->name,
            quoted(scope, section->heading),
            is_word(section->heading, "title")
                ? "; write `title = TEXT`"
                : suggest_word(scope, section->heading, known.items, known.count));
}
