/* Reads back what export.c writes. Comments that it does not know are passed over. */
#include "export/export.h"

#include "base/limits.h"
#include "base/unicode.h"
#include "model/checker.h"

typedef struct {
    Scope *scope;
    const Dimacs *dimacs;
    Position whole;
    int next;      /* the comment to look at next */
    Position here; /* of the current comment */
    Span rest;     /* what is left of it */
} Importer;

/* Moves to the next comment that starts with the keyword. After the last, it starts over. */
static bool next_comment(Importer *importer, const char *keyword) {
    while (importer->next < importer->dimacs->comments.count) {
        check_stop_at(importer->scope, importer->next);
        const Comment *comment = &importer->dimacs->comments.items[importer->next++];
        importer->rest = comment->text;
        importer->here = comment->position;
        if (span_is(span_cut_word(&importer->rest), keyword))
            return true;
    }
    importer->next = 0;
    return false;
}

_Noreturn static void fail_damaged(const Importer *importer, Position position, const char *fault) {
    fail_at(importer->scope, position, "the comments that describe the puzzle are damaged: %s",
            fault);
}

static int take_number(Importer *importer, int least, int most) {
    long long number;
    if (!span_integer(span_cut_word(&importer->rest), &number) || number < least || number > most)
        fail_damaged(
            importer, importer->here,
            format_string(importer->scope, "expected a number from %d to %d", least, most));
    return (int)number;
}

static int take_cell(Importer *importer, const Puzzle *puzzle) {
    const int row = take_number(importer, 1, puzzle->height) - 1;
    return row * puzzle->width + take_number(importer, 1, puzzle->width) - 1;
}

/* By name only: one symbol's name may be another's character. */
static int take_symbol(Importer *importer, const Symbols *symbols) {
    if (!symbols->names)
        return take_number(importer, symbols->first_number,
                           symbols->first_number + symbols->count - 1) -
               symbols->first_number;
    for (int symbol = 0; symbol < symbols->count; symbol++)
        if (span_is(importer->rest, symbols->names[symbol]))
            return symbol;
    fail_damaged(importer, importer->here, "an unknown symbol");
}

/* A look at the start spares reading a gigabyte of something else. */
static void check_version(Source *source) {
    const Position whole = {.file = source->name};
    Span start = utf8_from_file_bytes(source->scope, source_peek(source));
    while (start.length > 0) {
        Span line = span_trim(span_cut_line(&start));
        long long version;
        if (!span_skip(&line, "c gridlaw cnf ") || !span_integer(line, &version))
            continue;
        if (version > EXPORT_VERSION)
            fail_at(source->scope, whole, "a newer gridlaw wrote this file");
        return;
    }
    fail_at(source->scope, whole,
            "`gridlaw cnf` did not write this file, or its comments were removed");
}

/* Blank lines keep each statement on the line that it has in the file. */
static const Rules *read_rules(Importer *importer) {
    Text text = text_new(importer->scope);
    for (long long line = 1; next_comment(importer, "rule");) {
        for (; line < importer->here.line; line++)
            text_add_char(&text, '\n');
        text_add_span(&text, importer->rest);
    }
    return rules_parse(importer->scope, importer->whole.file, text_span(&text));
}

static Settings read_parameters(Importer *importer) {
    Settings settings = {0};
    while (next_comment(importer, "param")) {
        Setting setting = {.name = span_string(importer->scope, span_cut_word(&importer->rest))};
        if (!span_integer(importer->rest, &setting.value) || settings.count == MAX_STATEMENTS)
            fail_damaged(importer, importer->here, "expected a parameter and its value");
        PUSH(importer->scope, settings, setting);
    }
    return settings;
}

static Puzzle *read_size(Importer *importer) {
    if (!next_comment(importer, "size"))
        fail_damaged(importer, importer->whole, "there is no `c size` line");
    importer->next = 0;
    const int height = take_number(importer, 1, MAX_SIDE);
    return puzzle_new(importer->scope, height, take_number(importer, 1, MAX_SIDE), importer->whole);
}

static void read_regions(Importer *importer, Puzzle *puzzle) {
    Words labels = {0};
    Ints regions = {0};
    while (next_comment(importer, "label"))
        PUSH(importer->scope, labels, printable_string(importer->scope, importer->rest));
    while (next_comment(importer, "regions"))
        for (int column = 0; column < puzzle->width; column++) {
            const int number = take_number(importer, 0, labels.count);
            PUSH(importer->scope, regions, number ? number - 1 : HOLE);
        }
    if (regions.count == 0)
        return;
    if (regions.count != puzzle_cell_count(puzzle) || labels.count > regions.count)
        fail_damaged(importer, importer->whole, "the regions do not fit the grid");
    puzzle->regions = regions.items;
    puzzle->region_count = labels.count;
    puzzle->labels = labels.items;
    for (int cell = 0; cell < regions.count; cell++)
        if (regions.items[cell] == HOLE)
            puzzle->givens[cell] = HOLE;
}

static void read_givens(Importer *importer, Puzzle *puzzle, const Symbols *symbols) {
    while (next_comment(importer, "hole")) {
        const int cell = take_cell(importer, puzzle);
        puzzle->givens[cell] = HOLE;
        if (puzzle->regions)
            puzzle->regions[cell] = HOLE;
    }
    while (next_comment(importer, "given")) {
        const int cell = take_cell(importer, puzzle);
        if (puzzle->givens[cell] == HOLE)
            fail_damaged(importer, importer->here, "a given in a hole");
        puzzle->givens[cell] = take_symbol(importer, symbols);
    }
}

static int *read_variables(Importer *importer, const Model *model) {
    long long wanted = 0;
    for (int cell = 0; cell < model->cell_count; cell++)
        wanted += model->puzzle->givens[cell] == HOLE ? 0 : cell_variables(model);
    if (wanted > importer->dimacs->comments.count)
        fail_damaged(importer, importer->whole, "some `c cell` lines are missing");
    int *variables = NEW_ARRAY(importer->scope, int, model->cell_count * model->symbols.count);
    while (next_comment(importer, "cell")) {
        const int variable = take_number(importer, 1, importer->dimacs->cnf->variable_count);
        const int cell = take_cell(importer, model->puzzle);
        variables[cell * model->symbols.count + take_symbol(importer, &model->symbols)] = variable;
        wanted--;
    }
    if (wanted != 0)
        fail_damaged(importer, importer->whole, "the `c cell` lines do not fit the grid");
    return variables;
}

Export export_read(Source *source) {
    Scope *scope = source->scope;
    check_version(source);
    const Dimacs dimacs =
        dimacs_parse(scope, source->name, source_read_text(source, MAX_DIMACS_BYTES, "DIMACS"));
    Importer importer = {.scope = scope, .dimacs = &dimacs, .whole.file = source->name};
    const Rules *rules = read_rules(&importer);
    const Settings settings = read_parameters(&importer);
    Puzzle *puzzle = read_size(&importer);
    read_regions(&importer, puzzle);
    read_givens(&importer, puzzle, &ground_outline(scope, rules, &settings, puzzle)->symbols);
    const Model *model = ground(scope, rules, &settings, puzzle);
    return (Export){model, dimacs.cnf, read_variables(&importer, model)};
}

const int *export_decode(Scope *scope, const Export *export, const Reply *reply,
                         const char *author) {
    const Model *model = export->model;
    const int symbol_count = model->symbols.count;
    int *grid = new_filled_ints(scope, model->cell_count, HOLE);
    for (int cell = 0; cell < model->cell_count; cell++) {
        if (model->puzzle->givens[cell] == HOLE)
            continue;
        grid[cell] = symbol_count == 2 ? 0 : UNDECIDED;
        for (int symbol = 0; symbol < symbol_count; symbol++) {
            const int variable = export->variables[cell * symbol_count + symbol];
            if (variable == 0 || !reply->values[variable])
                continue;
            if (symbol_count > 2 && grid[cell] != UNDECIDED)
                fail(scope, STATUS_BAD_INPUT, "%s gave a wrong answer: %s has two symbols", author,
                     cell_name(scope, model->width, cell));
            grid[cell] = symbol;
        }
    }
    require_solution(scope, model, grid, author);
    return grid;
}
