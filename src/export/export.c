#include "export/export.h"

#include "encode/implied.h"

Encoding *encode_for_export(Scope *scope, const Model *model, Methods methods) {
    Encoding *encoding =
        encode(scope, model, &(EncodeOptions){.methods = methods, .for_export = true});
    encode_implied(encoding);
    return encoding;
}

static void write_rules(Text *text, const Rules *rules, const Model *model) {
    const Statements statements = rules_statements(text->scope, rules);
    text_format(text, "c gridlaw cnf %d\n", EXPORT_VERSION);
    FOR_EACH (const Statement *, statement, statements)
        text_format(text, "c rule %s\n", (*statement)->text);
    FOR_EACH (const Setting, parameter, model->parameters)
        text_format(text, "c param %s %lld\n", parameter->name, parameter->value);
    text_format(text, "c size %d %d\n", model->height, model->width);
}

static void write_regions(Text *text, const Puzzle *puzzle) {
    for (int region = 0; region < puzzle->region_count; region++)
        text_format(text, "c label %s\n", puzzle->labels[region]);
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        text_format(text, "%s %d%s", cell % puzzle->width == 0 ? "c regions" : "",
                    max_int(puzzle->regions[cell] + 1, 0), (cell + 1) % puzzle->width ? "" : "\n");
}

static void write_givens(Text *text, const Model *model) {
    for (int cell = 0; cell < model->cell_count; cell++) {
        const int given = model->puzzle->givens[cell];
        const int row = cell / model->width + 1, column = cell % model->width + 1;
        if (given == HOLE)
            text_format(text, "c hole %d %d\n", row, column);
        else if (given != UNDECIDED)
            text_format(text, "c given %d %d %s\n", row, column,
                        symbol_name(text->scope, &model->symbols, given));
    }
}

static void write_variables(Text *text, const Model *model, Sink sink) {
    const int symbol_count = model->symbols.count;
    const char **names = NEW_ARRAY(text->scope, const char *, symbol_count);
    for (int symbol = 0; symbol < symbol_count; symbol++)
        names[symbol] = symbol_name(text->scope, &model->symbols, symbol);
    for (int cell = 0, variable = 0; cell < model->cell_count; cell++) {
        for (int symbol = symbol_count - cell_variables(model);
             symbol < symbol_count && model->puzzle->givens[cell] != HOLE; symbol++)
            text_format(text, "c cell %d %d %d %s\n", ++variable, cell / model->width + 1,
                        cell % model->width + 1, names[symbol]);
        if (text->length < 1 << 16 && cell + 1 < model->cell_count)
            continue;
        check_stop(text->scope);
        sink.write(sink.data, text_span(text));
        text_clear(text);
    }
}

void export_write(const Rules *rules, const Encoding *encoding, Sink sink) {
    const Model *model = encoding->model;
    Scope *scope = scope_open(encoding->cnf->scope);
    Text text = text_new(scope);
    write_rules(&text, rules, model);
    if (model->puzzle->regions)
        write_regions(&text, model->puzzle);
    write_givens(&text, model);
    write_variables(&text, model, sink);
    dimacs_write(encoding->cnf, encoding->projection.count, sink);
    scope_close(scope);
}
