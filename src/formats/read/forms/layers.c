/* Our own file: `NAME = VALUE` lines, then sections: `regions:`, `givens:`, and those of the rules'
 * clues and lines. A layer may also stand on the line of its name, and both on one line. */
#include "base/unicode.h"
#include "formats/clues/sections.h"
#include "formats/read/forms/form.h"
#include "formats/read/typed/typed.h"

typedef struct {
    const Rules *rules;
    Settings settings;
    int setting_lines;
    const char *title;
    Span stated_rules;
    bool are_unknown; /* those */
    Sections sections;
    Rows layers[SECTION_GIVENS + 1]; /* of those that do not stand on their heading's line */
    NumberedLine faulty;             /* the first setting that is no number, or is repeated */
    Section repeated;                /* the first that came twice */
    bool ends_in_gap;
} File;

/* A packed row may hold `=`, so without spaces around it the value must be a number. */
static bool is_setting(Span line) {
    if (!is_letter(first_byte(line)) || !has_byte(line, '='))
        return false;
    const Span name = cut_name(&line);
    const bool is_spaced = name.bytes[name.length] == ' ';
    long long value;
    if (!skip_mark(&line, "="))
        return false;
    return span_is(name, "title") || span_is(name, "rules") ||
           span_integer(span_cut_word(&line), &value) || (is_spaced && line.length == 0);
}

static bool recognises(Span line) {
    return cut_heading(NULL, &line).kind != SECTION_NONE || is_setting(line);
}

static const Section *find_section(const File *file, Section wanted) {
    FOR_EACH (const Section, section, file->sections)
        if (is_same_section(section, &wanted))
            return section;
    return NULL;
}

/* With a number, it sets a parameter that the user's own rules call so. */
static bool states_rules(const char *name, Span value) {
    long long number;
    return strcmp(name, "rules") == 0 && !span_integer(value, &number);
}

static void take_rules(ReadContext *context, File *file, Span name) {
    file->stated_rules = name;
    file->are_unknown = !reading_state_rules(context, name);
    file->rules = context->rules;
}

static void take_setting(ReadContext *context, File *file) {
    Scope *scope = context->scope;
    const long long line = stream_position(context->stream).line;
    const Span text = span_trim(stream_take(context->stream));
    Span rest = text;
    Setting setting = {.name = span_string(scope, cut_name(&rest))};
    skip_mark(&rest, "=");
    const Span title = rest, value = span_trim(span_cut(&rest, '#'));
    if (strcmp(setting.name, "title") == 0)
        file->title = printable_string(scope, title);
    else if (states_rules(setting.name, value) && !file->stated_rules.bytes)
        take_rules(context, file, unquoted(value));
    else if (span_integer(value, &setting.value) && !settings_find(&file->settings, setting.name))
        PUSH(scope, file->settings, setting);
    else if (!file->faulty.number)
        file->faulty = (NumberedLine){text, line};
    if (++file->setting_lines > MAX_STATEMENTS) {
        stream_break(context->stream);
        REFUSE(context, "more than %d lines of the form `NAME = VALUE`", MAX_STATEMENTS);
    }
}

/* A clue on one cell, as in `r3c4 = 3`, looks like a setting. */
static bool ends_section(const Rules *rules, Span line, bool after_gap) {
    Span rest = line;
    if (cut_heading(rules, &rest).kind != SECTION_NONE)
        return true;
    if ((first_byte(line) | 0x20) == 'r' && line.length > 1 && is_digit(line.bytes[1]))
        return false;
    const Form *form = recognise_form(line);
    return is_unmistakable(form) || (form && after_gap);
}

static void take_lines(ReadContext *context, File *file, Section *section) {
    for (bool after_gap = false;;) {
        const Span next = stream_peek(context->stream, 0), line = span_trim(next);
        if (!next.bytes || (line.length > 0 && ends_section(file->rules, line, after_gap)))
            return;
        after_gap = line.length == 0 && section->lines.count > 0;
        file->ends_in_gap = after_gap;
        const long long number = stream_position(context->stream).line;
        const Span text = stream_take(context->stream);
        if (line.length > 0)
            PUSH(context->scope, section->lines, (NumberedLine){span_trim(text), number});
        if (line.length > 0 || has_byte(text, '\t'))
            PUSH(context->scope, section->records, (NumberedLine){text, number});
    }
}

/* Splits `CELLS givens: CELLS` before the second heading. */
static Span cut_inline_text(const Rules *rules, Span *line) {
    const Span whole = *line;
    while (line->length > 0) {
        Span rest = *line;
        const SectionKind kind = cut_heading(rules, &rest).kind;
        if (kind != SECTION_NONE && kind != SECTION_UNKNOWN)
            break;
        span_cut_word(line);
    }
    return span_trim((Span){whole.bytes, whole.length - line->length});
}

static void take_sections(ReadContext *context, File *file) {
    const Position position = stream_position(context->stream);
    Span line = span_trim(stream_take(context->stream));
    file->ends_in_gap = false;
    for (Section section; (section = cut_heading(file->rules, &line)).kind != SECTION_NONE;) {
        section.position = position;
        if (find_section(file, section) && !file->repeated.kind)
            file->repeated = section;
        const Span text = cut_inline_text(file->rules, &line);
        const bool is_layer = section.kind <= SECTION_GIVENS;
        const bool is_comment = is_layer && first_byte(text) == '#' && has_byte(text, ' ');
        if (text.length > 0 && !is_comment)
            PUSH(context->scope, section.lines, (NumberedLine){text, position.line});
        if (is_layer && section.lines.count == 0)
            file->layers[section.kind] = take_grid_rows(context, section.kind == SECTION_REGIONS);
        else if (!is_layer && line.length == 0)
            take_lines(context, file, &section);
        PUSH(context->scope, file->sections, section);
        if (file->sections.count > MAX_STATEMENTS)
            REFUSE(context, "more than %d sections", MAX_STATEMENTS);
    }
}

static long long stated_side(const File *file, const char *name) {
    const Setting *side = settings_find(&file->settings, name);
    side = side ? side : settings_find(&file->settings, "size");
    return side ? side->value : 0;
}

/* Its size alone is a puzzle: one that happens to have no clues or givens. */
static bool is_whole_without_sections(const File *file) {
    return !file->rules->uses_regions && stated_side(file, "height") && stated_side(file, "width");
}

static bool starts_next_puzzle(Scope *scope, const File *file, Span setting) {
    const char *name = span_string(scope, cut_name(&setting));
    const bool is_repeated = strcmp(name, "title") == 0 ? file->title != NULL
                             : strcmp(name, "rules") == 0 && file->stated_rules.bytes
                                 ? true
                                 : settings_find(&file->settings, name) != NULL;
    return file->sections.count > 0 || (is_repeated && is_whole_without_sections(file));
}

/* A repeated heading may be a slip, or go on with a list. It starts a puzzle only after a gap or
 * if it is the first heading, and only if that puzzle could have a size. */
static bool heads_next_puzzle(const File *file, Section section, bool after_gap) {
    const Section *earlier = find_section(file, section);
    if (!earlier)
        return false;
    const bool is_first = earlier == file->sections.items;
    if (section.kind <= SECTION_GIVENS || is_grid_section(file->rules, &section))
        return is_first || after_gap;
    const bool is_list = file->rules->clue_kinds.items[section.clue_kind].placement == ON_CELLS;
    return !stated_side(file, "height") && !stated_side(file, "width") &&
           (is_list ? is_first && after_gap : is_first || after_gap);
}

/* The file ends at anything but a setting before the sections, or another of its sections. */
static File gather(ReadContext *context) {
    File file = {.rules = context->rules};
    for (int ahead = 0; ahead < MAX_STATEMENTS; ahead++) {
        const Span next = stream_peek(context->stream, ahead);
        if (next.bytes && line_kind(next) != LINE_PLAIN)
            continue;
        Span line = span_trim(next);
        const Section section = cut_heading(file.rules, &line);
        if (section.kind != SECTION_NONE
                ? heads_next_puzzle(&file, section, ahead > 0 || file.ends_in_gap)
                : !is_setting(line) || starts_next_puzzle(context->scope, &file, line))
            break;
        stream_drop(context->stream, ahead);
        ahead = -1;
        (section.kind != SECTION_NONE ? take_sections : take_setting)(context, &file);
    }
    return file;
}

static CellTable table_of_layer(ReadContext *context, const File *file, const Section *layer,
                                const Puzzle *size) {
    ReadContext here = *context;
    here.position = layer->position;
    const bool is_inline = layer->lines.count > 0;
    const Rows rows = file->layers[layer->kind];
    if (!is_inline && rows.count == 0)
        REFUSE(&here, "no grid follows `%.*s:`", SPAN_ARGUMENTS(layer->heading));
    const bool is_one_line =
        rows.count == 1 && (size ? size->height > 1 : !settings_find(&file->settings, "height"));
    CellTable table =
        is_inline || is_one_line
            ? table_of_line(&here, is_inline ? layer->lines.items[0].text : rows.items[0].text,
                            layer->kind == SECTION_REGIONS, size)
            : table_of_rows(&here, rows.items, rows.count);
    if (size && (table.height != size->height || table.width != size->width))
        REFUSE(&here, "the givens are %d×%d, but the regions are %d×%d", table.height, table.width,
               size->height, size->width);
    table.has_header = layer->kind == SECTION_GIVENS;
    return table;
}

static Puzzle *read_layers(ReadContext *context, const File *file) {
    const Section *regions = find_section(file, (Section){.kind = SECTION_REGIONS});
    const Section *givens = find_section(file, (Section){.kind = SECTION_GIVENS});
    context->has_givens_layer = givens != NULL;
    if (!regions && !givens) {
        const Puzzle *subject = context->subject;
        const Size stated = subject
                                ? (Size){subject->height, subject->width}
                                : (Size){stated_side(file, "height"), stated_side(file, "width")};
        const Size size = measure_sections(context, &file->sections, stated);
        return reading_puzzle(context, size.height, size.width);
    }
    CellTable table = table_of_layer(context, file, regions ? regions : givens, NULL);
    Puzzle *puzzle = reading_puzzle(context, table.height, table.width);
    if (regions)
        read_regions(context, &table, puzzle);
    if (regions && givens)
        table = table_of_layer(context, file, givens, puzzle);
    if (givens)
        read_givens(context, &table, puzzle);
    return puzzle;
}

/* A comment with a word in it, which no row that starts with `#` could be. */
static bool is_remark(Span line) {
    return line_kind(line) == LINE_COMMENT && has_letters_in_a_row(line) && has_byte(line, ' ');
}

/* Whether a puzzle in another form comes next. */
static bool has_sequel(ReadContext *context) {
    for (int ahead = 0; ahead < MAX_STATEMENTS; ahead++) {
        const Span next = stream_peek(context->stream, ahead);
        if (!next.bytes || (line_kind(next) != LINE_BLANK && !is_remark(next)))
            return next.bytes && !is_setting(span_trim(next));
    }
    return true;
}

/* Settings that end the input, and are no puzzle by themselves, were meant for the one above. */
static void refuse_last_settings(ReadContext *context) {
    int first = -1, sides = 0, ahead = 0;
    for (Span next; (next = stream_peek(context->stream, ahead)).bytes; ahead++) {
        Span line = span_trim(next);
        if (ahead == MAX_STATEMENTS || (line.length > 0 && !is_remark(line) && !is_setting(line)))
            return;
        if (!is_setting(line))
            continue;
        first = first < 0 ? ahead : first;
        const Span name = cut_name(&line);
        sides += 2 * span_is(name, "size") + span_is(name, "height") + span_is(name, "width");
    }
    if (first < 0 || (sides >= 2 && context->settings.count > 0))
        return;
    stream_drop(context->stream, first);
    const Position position = stream_position(context->stream);
    const Span setting = span_trim(stream_take(context->stream));
    stream_drop(context->stream, ahead);
    fail_at(context->scope, position, "%s comes after the puzzle; settings must come first",
            quoted(context->scope, setting));
}

/* Settings may also stand before a puzzle in any other form, so then they wait in the context. */
static Puzzle *read_file(ReadContext *context) {
    const long long first_line = context->position.line;
    const File file = gather(context);
    if (stream_position(context->stream).line == first_line) {
        stream_drop(context->stream, 1);
        REFUSE(context, "expected `NAME = VALUE`, `regions:` or `givens:`");
    }
    if (file.are_unknown)
        refuse_stated_rules(context, file.stated_rules);
    if (file.sections.count > 0)
        require_rules(context);
    if (file.faulty.number)
        fail_at(context->scope, (Position){context->position.file, file.faulty.number, {0}, 0},
                "%s must give a new name a whole number", quoted(context->scope, file.faulty.text));
    if (file.repeated.kind)
        fail_at(context->scope, file.repeated.position,
                "`%.*s:` comes twice; join the two, or start a second puzzle with `title = TEXT`",
                SPAN_ARGUMENTS(file.repeated.heading));
    FOR_EACH (const Section, section, file.sections)
        if (section->kind == SECTION_UNKNOWN)
            refuse_unknown_section(context->scope, file.rules, section);
    context->settings = file.settings;
    if (file.title)
        context->title = file.title;
    if (file.sections.count == 0 && (!is_whole_without_sections(&file) || has_sequel(context)))
        return NULL;
    refuse_last_settings(context);
    Puzzle *puzzle = read_layers(context, &file);
    context->may_be_ours =
        settings_find(&file.settings, "height") && settings_find(&file.settings, "width");
    if (has_own_sections(file.rules))
        read_clue_sections(context, &file.sections, puzzle);
    return puzzle;
}

const Form layers_form = {
    .name = "puzzle", .recognises = recognises, .read = read_file, .names_rules = true};
