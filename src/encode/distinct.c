#include "encode/distinct.h"

static bool is_hole(const Encoding *encoding, int cell) {
    return encoding->model->puzzle->givens[cell] == HOLE;
}

static bool may_be_equal(const Encoding *encoding, int a, int b) {
    for (int symbol = 0; symbol < encoding->model->symbols.count; symbol++)
        if (cell_literal(encoding, a, symbol) != FALSE_LITERAL &&
            cell_literal(encoding, b, symbol) != FALSE_LITERAL)
            return true;
    return is_hole(encoding, a) && is_hole(encoding, b);
}

/* A literal that is true exactly when two cells hold the same. */
static int equality(Encoding *encoding, int a, int b) {
    const int symbol_count = encoding->model->symbols.count;
    if (is_hole(encoding, a) || is_hole(encoding, b))
        return is_hole(encoding, a) && is_hole(encoding, b) ? TRUE_LITERAL : FALSE_LITERAL;
    for (int symbol = 0; symbol < symbol_count; symbol++) {
        if (cell_literal(encoding, a, symbol) == TRUE_LITERAL)
            return cell_literal(encoding, b, symbol);
        if (cell_literal(encoding, b, symbol) == TRUE_LITERAL)
            return cell_literal(encoding, a, symbol);
    }
    const int equal = cnf_new_variable(encoding->cnf);
    for (int symbol = 0; symbol < symbol_count; symbol++) {
        const int in_a = cell_literal(encoding, a, symbol),
                  in_b = cell_literal(encoding, b, symbol);
        CLAUSE(encoding->cnf, -in_a, -in_b, equal);
        CLAUSE(encoding->cnf, -in_a, in_b, -equal);
    }
    return equal;
}

static void require_difference(Encoding *encoding, const Lines *lines, int first, int second,
                               int *clause) {
    for (int place = 0; place < lines->length; place++)
        if (!may_be_equal(encoding, line_cell(lines, first, place),
                          line_cell(lines, second, place)))
            return;
    for (int place = 0; place < lines->length; place++)
        clause[place] =
            -equality(encoding, line_cell(lines, first, place), line_cell(lines, second, place));
    cnf_add(encoding->cnf, clause, lines->length);
}

/* Ordered lines differ already. */
static void encode_distinct(Encoding *encoding, Lines lines, const Ints *ordered) {
    if (!lines.distinct)
        return;
    int *clause = NEW_ARRAY(encoding->cnf->scope, int, lines.length);
    bool *is_ordered = NEW_ARRAY(encoding->cnf->scope, bool, lines.count);
    FOR_EACH (const int, line, *ordered)
        is_ordered[*line] = true;
    for (int first = 0; first < lines.count; first++)
        for (int second = first + 1; second < lines.count; second++)
            if (!is_ordered[first] || !is_ordered[second])
                require_difference(encoding, &lines, first, second, clause);
}

/* Until the rows have differed, the first may not have the larger symbol; and they must differ. */
static void require_order(Encoding *encoding, const Lines *rows, int first, int second) {
    int differed = FALSE_LITERAL;
    for (int place = 0; place < rows->length; place++) {
        const int a = line_cell(rows, first, place), b = line_cell(rows, second, place);
        for (int larger = 1; larger < encoding->model->symbols.count; larger++)
            for (int smaller = 0; smaller < larger; smaller++)
                CLAUSE(encoding->cnf, differed, -cell_literal(encoding, a, larger),
                       -cell_literal(encoding, b, smaller));
        differed =
            cnf_define_or(encoding->cnf, (const int[]){differed, -equality(encoding, a, b)}, 2);
    }
    CLAUSE(encoding->cnf, differed);
}

void encode_lines(Encoding *encoding, const Ints *ordered_rows) {
    const Lines rows = model_rows(encoding->model);
    encode_distinct(encoding, rows, ordered_rows);
    encode_distinct(encoding, model_columns(encoding->model), &(Ints){0});
    for (int i = 1; i < ordered_rows->count; i++)
        require_order(encoding, &rows, ordered_rows->items[i - 1], ordered_rows->items[i]);
}

long long estimate_distinct_lines(const Model *model) {
    const long long others = (model->distinct_rows ? model->height - 1 : 0) +
                             (model->distinct_columns ? model->width - 1 : 0);
    return others * model->cell_count * model->symbols.count * 4;
}
