/* A grid without a heading: the regions, the givens, or clues such as a Slitherlink's numbers. */
#include "formats/read/meaning.h"

static bool stands_in_grid(const ClueKind *kind) {
    return kind->placement == ON_CELL || kind->placement == ON_REGION;
}

/* One whose value is read if there is such, or -1. */
static int find_main_kind(const Rules *rules) {
    int found = -1;
    for (int kind = rules->clue_kinds.count; kind-- > 0;)
        if (stands_in_grid(&rules->clue_kinds.items[kind]) &&
            (found < 0 || reads_clue_value(rules, kind)))
            found = kind;
    return found;
}

static bool has_only_corner_clues(const Rules *rules) {
    return rules->clue_kinds.count == 1 && rules->clue_kinds.items[0].placement == ON_CORNER &&
           !rules->uses_regions;
}

bool has_clue_grid(const ReadContext *context) {
    return context->rules->clue_kinds.count > 0 && !context->expectation->filled &&
           !context->expectation->alphabet && !context->input->has_numbered_symbols &&
           (find_main_kind(context->rules) >= 0 || has_only_corner_clues(context->rules));
}

/* A clue is its number or `?`, unless it is drawn as a mark. That, or its initial, stands for one
 * that needs no value. */
static bool writes_clue(const Rules *rules, int index, Span text) {
    const ClueKind *kind = &rules->clue_kinds.items[index];
    long long number;
    if (!stands_in_grid(kind))
        return false;
    if (span_integer(text, &number) || span_is(text, "?"))
        return !kind->mark || reads_clue_value(rules, index);
    Span value = text;
    if (kind->is_pointing)
        cut_way(&value);
    if (value.length == 0 || (value.length < text.length && span_is(value, "?")) ||
        (read_entry_values(NULL, value, NULL) && (kind->is_list || !has_byte(value, ','))))
        return text.length > 0;
    if (span_is(text, "o") && rules->clue_kinds.count == 1 && !reads_clue_value(rules, index))
        return true;
    const bool is_initial = text.length == 1 && (text.bytes[0] | 0x20) == (kind->name[0] | 0x20);
    return (kind->mark && span_is(text, kind->mark)) ||
           (is_initial && !reads_clue_value(rules, index));
}

/* The only kind that is written so, or -1. */
static int find_kind(const Rules *rules, Span text) {
    int found = -1, count = 0;
    for (int kind = 0; kind < rules->clue_kinds.count; kind++)
        if (writes_clue(rules, kind, text) && count++ == 0)
            found = kind;
    return count == 1 ? found : -1;
}

/* Whether some rule speaks of the cells around this clue, and none of its own cell. */
static bool ignores_own_cell(Scope *scope, const Model *model, const Clue *clue) {
    bool is_read = false;
    FOR_EACH (const Constraint, constraint, model->constraints) {
        const Group *group = constraint->group;
        if (group->clue != clue && (group->size != 1 || group->cells[0] != clue->place))
            continue;
        const Ints sites = term_sites(scope, constraint->test);
        FOR_EACH (const int, site, sites)
            if (*site == clue->place)
                return false;
        is_read |= group->clue == clue;
    }
    return is_read;
}

/* In Akari a number stands on a wall by custom, which its rules do not state. Others may follow it.
 */
static bool are_clues_on_holes(ReadContext *context, const Puzzle *puzzle) {
    const Rules *rules = context->rules;
    const Model *model = rules->symbols ? try_ground(context->scope, context, puzzle) : NULL;
    if (!model ||
        compare_with_genre(context->scope, model, "use akari", (Settings){0}).has_its_rules)
        return model != NULL;
    const Clue *clue = model->puzzle->clues.items;
    const char *name = rules->clue_kinds.items[find_main_kind(rules)].name;
    if (puzzle->clues.count > 0 && rules->clue_kinds.items[clue->kind].placement == ON_CELL &&
        ignores_own_cell(context->scope, model, clue))
        REFUSE(context,
               "a `%s` may stand on a wall or on a cell; put the grid under `%s:`, and any walls "
               "as `@` under `givens:`",
               name, name);
    return false;
}

/* The symbols are null if the rules have none. */
static int symbol_of(const Symbols *symbols, Span text) {
    return symbols ? symbol_read(symbols, text) : UNDECIDED;
}

/* `-` is a symbol only beside another blank, and `?` likewise a hidden number. */
static Span find_blank(ReadContext *context, const CellTable *table, const Symbols *symbols,
                       const Puzzle *puzzle) {
    Spans entries = {0};
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++) {
        const Span text = text_at(table, cell);
        if (span_is(text, "-") || symbol_of(symbols, text) < 0)
            PUSH(context->scope, entries, text);
    }
    const int kind = find_main_kind(context->rules);
    const Span blank = find_clue_blank(context, puzzle, kind, entries);
    if (!blank.bytes && table_has(table, "?"))
        return span_of("?");
    if (!blank.bytes && table_has(table, "*"))
        context->possible_blank = "*";
    const bool may_be_wall = is_one_of(blank, "xX*") && !table_has(table, "#");
    if ((!blank.bytes || may_be_wall) && table_has(table, "0") && !context->expectation->blank)
        context->possible_blank = "0";
    return blank;
}

#define BLANK_ADVICE "; `.` is a cell without a clue, or give --blank"

/* A number that no grid could meet is another program's code, for a wall or a blank. Only the least
 * and the largest are tried. */
static void refuse_unmet_numbers(ReadContext *context, const CellTable *table, const int *kinds,
                                 const Puzzle *puzzle) {
    int ends[2] = {-1, -1};
    long long values[2] = {0}, number;
    for (int i = 0; i < table->tokens.count; i++)
        for (int end = 0; end < 2; end++)
            if (kinds[i] >= 0 && span_integer(table->tokens.items[i].text, &number) &&
                (ends[end] < 0 || (number > values[end]) == end)) {
                ends[end] = i;
                values[end] = number;
            }
    for (int end = 0; end < 2 && ends[end] >= 0 && !puzzle->regions; end++)
        if (!can_be_met(context, puzzle, kinds[ends[end]], values[end]))
            refuse_cell(context, table, table->tokens.items[ends[end]].first_cell,
                        " is a clue that the rules can never meet" BLANK_ADVICE);
}

static void add_clues(ReadContext *context, const CellTable *table, const int *kinds, int kind,
                      Puzzle *puzzle) {
    ClueList list = clue_list_open(context, puzzle, kind);
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++) {
        if (kinds[table->cells[cell]] != kind)
            continue;
        Clue clue = {.place = cell, .position = table_position(context, table, cell)};
        read_entry(context->scope, list.kind, text_at(table, cell), &clue);
        clue_list_add(&list, clue);
    }
}

void read_clues_or_givens(ReadContext *context, const CellTable *table, Puzzle *puzzle) {
    const Rules *rules = context->rules;
    if (!has_clue_grid(context) || find_main_kind(rules) < 0 || context->input->bits ||
        (context->subject && rules->symbols &&
         has_pencil_marks(context, table, &reading_outline(context, puzzle)->symbols))) {
        CellTable givens = *table;
        givens.has_header |=
            !rules->symbols ||
            (context->subject && table_has(table, "@")); /* only holes can be meant */
        read_givens(context, &givens, puzzle);
        return;
    }
    const Symbols *symbols =
        context->rules->symbols ? &reading_outline(context, puzzle)->symbols : NULL;
    const Span blank = find_blank(context, table, symbols, puzzle);
    int *kinds = NEW_ARRAY(context->scope, int, table->tokens.count);
    int *meanings = NEW_ARRAY(context->scope, int, table->tokens.count);
    bool has_only_symbols = table->tokens.count > 1;
    for (int i = 0; i < table->tokens.count; i++)
        has_only_symbols &= symbol_of(symbols, table->tokens.items[i].text) >= 0;
    for (int i = 0; i < table->tokens.count; i++) {
        const Span text = table->tokens.items[i].text;
        const bool is_blank = is_sure_blank(context, text) ||
                              (blank.bytes && span_equal(text, blank) && !has_only_symbols);
        meanings[i] = is_blank ? UNDECIDED : symbol_of(symbols, text);
        kinds[i] = is_blank || meanings[i] >= 0 ? -1 : find_kind(rules, text);
        if (!is_blank && meanings[i] < 0 && kinds[i] < 0)
            meanings[i] = HOLE;
    }
    refuse_unmet_numbers(context, table, kinds, puzzle);
    for (int kind = 0; kind < rules->clue_kinds.count; kind++)
        add_clues(context, table, kinds, kind, puzzle);
    const bool has_walls = are_clues_on_holes(context, puzzle);
    for (int i = 0; i < table->tokens.count; i++) {
        const Token *token = &table->tokens.items[i];
        if (meanings[i] == HOLE && !is_one_of(token->text, has_walls ? "@#xX" : "@#"))
            refuse_cell(context, table, token->first_cell,
                        " is no clue and no symbol" BLANK_ADVICE);
        if (kinds[i] >= 0 && has_walls)
            meanings[i] = HOLE;
    }
    place_givens(context, table, meanings, puzzle);
}

/* A solution to a puzzle with regions may be their letters, with capitals. */
static bool shows_letters(ReadContext *context, const CellTable *table, const Puzzle *puzzle) {
    const Puzzle *subject = context->subject;
    if (!subject || !subject->regions || table->tokens.count < subject->region_count)
        return false;
    const Symbols *symbols = &reading_outline(context, puzzle)->symbols;
    return symbols->count == 2 && !holds_only_symbols(context, table, symbols);
}

/* A player's marks with blanks among them may rather be a copy of the clues. */
static bool shows_pieces(const ReadContext *context, const CellTable *table) {
    const Rules *rules = context->rules;
    return rules->geometry.has_pieces && !rules->symbols &&
           (context->expectation->filled || (context->subject && !table_has(table, ".")));
}

/* A number that is no symbol shows that the entries are not the cells'. */
static bool shows_corners(const ReadContext *context, const CellTable *table) {
    if (!has_clue_grid(context) || !has_only_corner_clues(context->rules) || context->subject ||
        context->input->bits)
        return false;
    FOR_EACH (const Token, token, table->tokens)
        if (is_digit(first_byte(token->text)) &&
            symbol_read(&context->input->named, token->text) < 0)
            return true;
    return false;
}

static Puzzle *puzzle_of_corners(ReadContext *context, const CellTable *table) {
    Puzzle *puzzle = reading_puzzle(context, table->height - 1, table->width - 1);
    ClueList list = clue_list_open(context, puzzle, 0);
    Spans entries = {0};
    for (int corner = 0; corner < table->height * table->width; corner++)
        PUSH(context->scope, entries, text_at(table, corner));
    const Span blank = find_clue_blank(context, puzzle, 0, entries);
    for (int corner = 0; corner < entries.count; corner++) {
        const Span text = entries.items[corner];
        Clue clue = {.place = corner, .position = table_position(context, table, corner)};
        if (is_sure_blank(context, text) || span_equal(text, blank))
            continue;
        if (!read_entry(context->scope, list.kind, text, &clue) && !span_is(text, "?"))
            refuse_cell(context, table, corner,
                        " is no clue on a corner; `.` is a corner without one");
        clue_list_add(&list, clue);
    }
    return puzzle;
}

Puzzle *puzzle_of_table(ReadContext *context, const CellTable *table) {
    if (shows_corners(context, table))
        return puzzle_of_corners(context, table);
    if (shows_split_cells(context, table))
        return puzzle_of_split_cells(context, table);
    const bool is_of_marks = context->subject && context->subject->width == table->width;
    if (!is_of_marks && (wants_frame(context) || shows_open_frame(context, table)))
        return puzzle_in_frame(context, table, read_clues_or_givens);
    Puzzle *puzzle = reading_puzzle(context, table->height, table->width);
    if (reading_wants_regions(context) || shows_letters(context, table, puzzle))
        read_regions(context, table, puzzle);
    else if (shows_pieces(context, table))
        read_pieces(context, table, puzzle);
    else
        read_clues_or_givens(context, table, puzzle);
    return puzzle;
}
