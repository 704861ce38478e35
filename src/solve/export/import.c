/* Reads an export back, whichever release wrote it. Unknown comments are passed over. */
#include "base/decode.h"
#include "base/limits.h"
#include "model/checker.h"
#include "solve/export/comments.h"

#include <limits.h>

/* A look at the start spares reading a gigabyte of something else. */
static int read_version(Source *source) {
    const Position whole = {.file = source->name};
    Span start = utf8_from_file_bytes(source->scope, source_peek(source));
    while (start.length > 0) {
        Span line = span_trim(span_cut_line(&start));
        long long version;
        if (!(span_skip(&line, "c gridlaw export ") || span_skip(&line, "* gridlaw export ") ||
              span_skip(&line, "c gridlaw cnf ")) ||
            !span_integer(line, &version) || version < 1)
            continue;
        if (version > EXPORT_VERSION)
            fail_at(source->scope, whole, "a newer gridlaw wrote this file");
        return (int)version;
    }
    fail_at(source->scope, whole,
            "`gridlaw cnf` did not write this file, or its comments were removed");
}

/* Blank lines keep each statement on the line that it has in the file. */
static const Rules *read_rules(CommentReader *reader) {
    Text text = text_new(reader->scope);
    for (long long line = 1; next_comment(reader, "rule");) {
        for (; line < reader->here.line; line++)
            text_add_char(&text, '\n');
        text_add_span(&text, reader->rest);
    }
    return rules_parse_export(reader->scope, reader->whole.file, text_span(&text));
}

static Settings read_parameters(CommentReader *reader) {
    Settings settings = {0};
    while (next_comment(reader, "param")) {
        Setting setting = {.name = span_string(reader->scope, span_cut_word(&reader->rest))};
        if (!span_integer(reader->rest, &setting.value) || settings.count == MAX_STATEMENTS)
            fail_damaged(reader, reader->here, "expected a parameter and its value");
        PUSH(reader->scope, settings, setting);
    }
    return settings;
}

static ValueBound read_bound(CommentReader *reader) {
    ValueBound bound = {VALUE_IS_ANY, 0};
    while (next_comment(reader, "objective")) {
        const Span word = span_cut_word(&reader->rest);
        if (!span_is(word, "is") && !span_is(word, "beats"))
            fail_damaged(reader, reader->here, "expected `is` or `beats`");
        bound.relation = span_is(word, "is") ? VALUE_IS : VALUE_BEATS;
        bound.value = take_integer(reader, -LLONG_MAX + 1, LLONG_MAX - 1);
    }
    return bound;
}

Import import_read(Source *source) {
    Scope *scope = source->scope;
    const int version = read_version(source);
    const Span text = source_read_text(source, MAX_DIMACS_BYTES, "DIMACS");
    CommentReader reader = comment_reader_new(scope, source->name,
                                              leading_comments(scope, source->name, text), version);
    Import import = {.is_dimacs = true};
    Cnf *bare = cnf_new(scope);
    for (; next_comment(&reader, "variables"); import.is_dimacs = false)
        bare->variable_count = take_number(&reader, 0, MAX_FORMULA_SIZE);
    import.cnf = import.is_dimacs ? dimacs_parse(scope, source->name, text) : bare;
    const Rules *rules = read_rules(&reader);
    const Settings settings = read_parameters(&reader);
    const Model *model =
        ground(scope, rules, &settings, read_puzzle_comments(&reader, rules, &settings));
    import.model = model_within(scope, model, read_bound(&reader));
    for (; next_comment(&reader, "cost"); import.has_cost = model->objective.term != NULL)
        import.cost_at_zero = take_integer(&reader, -LLONG_MAX, LLONG_MAX);
    import.meanings = read_variable_comments(&reader, import.model, import.cnf->variable_count);
    return import;
}

/* With one variable or none, a site holds its first symbol until that variable says otherwise. */
static int *grid_of_false_variables(Scope *scope, const Model *model) {
    int *grid = model_givens(scope, model);
    for (int site = 0; site < model->site_count; site++)
        if (grid[site] != HOLE)
            grid[site] =
                site_variable_count(model, site) < site_symbol_count(&model->geometry, site)
                    ? 0
                    : UNDECIDED;
    return grid;
}

const int *import_decode(Scope *scope, const Import *import, const Reply *reply,
                         const char *author) {
    const Model *model = import->model;
    int *grid = grid_of_false_variables(scope, model);
    for (int i = 0; i < import->meanings.count; i++) {
        const int site = import->meanings.items[i].site;
        if (site == NO_SITE || grid[site] == HOLE || !reply->values[i + 1])
            continue;
        if (site_symbol_count(&model->geometry, site) > 2 && grid[site] != UNDECIDED)
            fail(scope, STATUS_BAD_INPUT, "%s gave a wrong answer: %s has two symbols", author,
                 site_name(scope, &model->geometry, site));
        grid[site] = import->meanings.items[i].symbol;
    }
    require_solution(scope, model, grid, author);
    return grid;
}
