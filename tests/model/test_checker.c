#include "model/checker.h"

#include "support/models.h"
#include "support/test.h"

/* Cells are digits, '.' for undecided and '#' for a hole. */
static const char *faults_of(Scope *scope, const char *rules, const char *size, const char *cells) {
    const Model *model = model_of(scope, rules, size);
    int *grid = NEW_ARRAY(scope, int, model->cell_count);
    for (int cell = 0; cell < model->cell_count; cell++) {
        grid[cell] = cells[cell] == '.' ? UNDECIDED : cells[cell] == '#' ? HOLE : cells[cell] - '0';
        if (grid[cell] == HOLE)
            model->puzzle->givens[cell] = HOLE;
    }
    const Violations found = check_grid(scope, model, grid, 100);
    Text text = text_new(scope);
    FOR_EACH (const Violation, violation, found)
        text_format(&text, "%s;", violation->text);
    return text.bytes;
}

TEST(the_checker_names_every_broken_rule) {
    EXPECT_STRING(faults_of(scope, "use board", "size=2", "0110"), "");
    EXPECT_STRING(faults_of(scope, "use board", "size=2", "0101"),
                  "column 1 has 0 of black, but needs exactly 1;"
                  "column 2 has 2 of black, but needs exactly 1;rows 1 and 2 are equal;");
    EXPECT_STRING(
        faults_of(scope, "symbols 0..2\naround any by king: none of same", "size=2", "0120"),
        "around r1c1 has 1 of 0, but may have none;around r2c2 has 1 of 0, but may have none;");
}

TEST(undecided_cells_break_only_what_they_cannot_mend) {
    EXPECT_STRING(faults_of(scope, "use board", "size=2", "0..."), "");
    EXPECT_STRING(faults_of(scope, "use board", "size=2", "00.."),
                  "row 1 has 0 of black, but needs exactly 1;");
}

TEST(a_hole_equals_only_a_hole) {
    const char *rules = "symbols 0..1\ndistinct rows";
    EXPECT_STRING(faults_of(scope, rules, "size=2", "#000"), "");
    EXPECT_STRING(faults_of(scope, rules, "size=2", "#0#0"), "rows 1 and 2 are equal;");
}

TEST(a_solution_is_full_and_keeps_the_givens) {
    const Model *model = model_of(scope, "use latin", "size=2");
    model->puzzle->givens[0] = 1;
    EXPECT(is_solution(scope, model, (int[]){1, 0, 0, 1}));
    EXPECT(!is_solution(scope, model, (int[]){0, 1, 1, 0}));
    EXPECT(!is_solution(scope, model, (int[]){1, 0, 0, UNDECIDED}));
}
