#include "base/interner.h"
#include "base/unicode.h"
#include "formats/fpuzzles/fpuzzles.h"
#include "formats/read/table.h"
#include "model/checker.h"

bool is_fpuzzles(const json_t *object) {
    return json_is_object(json_array_get(json_array_get(json_object_get(object, "grid"), 0), 0));
}

static const json_t *cell_object(const json_t *object, int size, int cell) {
    const json_t *row = json_array_get(json_object_get(object, "grid"), (size_t)(cell / size));
    return json_array_get(row, (size_t)(cell % size));
}

/* -1 if it is none, or is negative. */
static long long whole_number(Scope *scope, const json_t *value) {
    long long number;
    return span_integer(fpuzzles_text(scope, value), &number) && number >= 0 ? number : -1;
}

static bool is_known_member(const char *name) {
    for (const Key *key = fpuzzles_keys; key->key; key++)
        if (strcmp(name, key->key) == 0)
            return true;
    return lists_word(
        "size title author ruleset grid solution negative line circle rectangle text cage "
        "disabledlogic truecandidatesoptions highlightConflicts successMessage fogofwar foglight",
        span_of(name));
}

static void refuse_unknown_rules(ReadContext *context, json_t *object) {
    const char *name;
    const json_t *value;
    json_object_foreach(object, name, value) {
        if (!says_nothing(value) && !is_known_member(name))
            REFUSE(context, "the puzzle has %s, a constraint that gridlaw does not know",
                   quoted(context->scope, span_of(name)));
    }
    const json_t *negative = json_object_get(object, "negative");
    if (!json_is_array(negative) && !says_nothing(negative))
        REFUSE(context, "`negative` must be a list");
    for (size_t i = 0; i < json_array_size(negative); i++) {
        const Span word = fpuzzles_text(context->scope, json_array_get(negative, i));
        if (!span_is(word, "ratio") && !span_is(word, "xv"))
            REFUSE(context, "`negative` has %s, a constraint that gridlaw does not know",
                   quoted(context->scope, word));
    }
}

static int read_size(ReadContext *context, const json_t *object) {
    const json_t *rows = json_object_get(object, "grid"), *stated = json_object_get(object, "size");
    const size_t size = json_array_size(rows);
    if (size > MAX_SIDE)
        REFUSE(context, "the grid has more than %d rows, which is the limit", MAX_SIDE);
    bool is_square = !stated || whole_number(context->scope, stated) == (long long)size;
    for (size_t row = 0; row < size; row++)
        is_square &= json_array_size(json_array_get(rows, row)) == size;
    if (!is_square)
        REFUSE(context, "`grid` must have as many rows as `size` says, and as many cells in each");
    return (int)size;
}

/* From 0, in order of appearance. */
static int *read_region_numbers(ReadContext *context, const json_t *object, int size) {
    Scope *scope = context->scope;
    int *regions = NEW_ARRAY(scope, int, size *size), *areas = NEW_ARRAY(scope, int, size *size);
    Interner numbers = interner_new(scope);
    for (int cell = 0; cell < size * size; cell++) {
        const json_t *own = json_object_get(cell_object(object, size, cell), "region");
        const long long number =
            own ? whole_number(scope, own) : box_of(size, usual_box_height(size), cell);
        if (number < 0)
            REFUSE(context, "%s has %s", cell_name(scope, size, cell),
                   json_is_null(own) ? "a null `region`, so it is in none"
                                     : "a `region` that is no number from 0");
        regions[cell] = intern(&numbers, &number, sizeof number);
        areas[regions[cell]]++;
    }
    for (int cell = 0; cell < size * size; cell++)
        if (areas[regions[cell]] != size)
            REFUSE(context, "the `region` of %s has %d cells, not %d", cell_name(scope, size, cell),
                   areas[regions[cell]], size);
    return regions;
}

/* 0 if the regions are no boxes. */
static int box_height_of(const int *regions, int size) {
    int height = 1;
    while (height < size && regions[height * size] == 0)
        height++;
    for (int cell = 0; cell < size * size; cell++)
        if (size % height != 0 || regions[cell] != box_of(size, height, cell))
            return 0;
    return height;
}

/* A user's file that builds on `variant-latin` is taken to have its own boxes or regions. */
static void require_suitable_rules(ReadContext *context, const char *fitting, bool has_boxes) {
    const Rules *rules = context->rules;
    const bool is_sudoku = builds_on(rules, "sudoku") || builds_on(rules, "variant-sudoku") ||
                           builds_on(rules, "jigsaw") || builds_on(rules, "variant-jigsaw") ||
                           (builds_on(rules, "variant-latin") && !rules->origin->is_built_in);
    if (!is_sudoku || !(has_boxes || rules->uses_regions))
        REFUSE(context,
               "the puzzle is a Sudoku with %s, unlike the rules `%s`; the rules that fit are `%s`",
               has_boxes ? "boxes" : "irregular regions", rules->name, fitting);
}

static void read_flags(ReadContext *context, const json_t *object, Puzzle *puzzle, int box_height) {
    const Rules *rules = context->rules;
    if (box_height > 0 && rules_find_parameter(rules, "h") >= 0)
        reading_imply(context, puzzle, "h", box_height);
    for (const Key *key = fpuzzles_keys; is_flag(key); key++) {
        const json_t *flag = json_object_get(object, key->key);
        if (!has_key(object, key) || is_always_on(rules, key))
            continue;
        if (key->shape == KEY_FLAG && !json_is_true(flag) && json_number_value(flag) != 1)
            REFUSE(context, "`%s` must be true or false", key->key);
        if (box_height == 0 && strcmp(key->plain, "disjoint") == 0)
            REFUSE(context, "`%s` needs boxes, but the regions are irregular", key->key);
        if (rules_find_parameter(rules, key->plain) < 0)
            REFUSE(context, "the puzzle has %s=1, which the rules `%s` lack; leave RULES out",
                   key->plain, rules->name);
        reading_imply(context, puzzle, key->plain, 1);
    }
}

static void read_given_digits(ReadContext *context, const json_t *object, Puzzle *puzzle) {
    Scope *scope = context->scope;
    const int size = puzzle->width;
    const Model *outline = reading_outline(context, puzzle);
    if (outline->symbols.count != size || outline->symbols.first_number != 1)
        REFUSE(context, "the puzzle has the digits 1 to %d, unlike the rules", size);
    for (int cell = 0; cell < size * size; cell++) {
        const json_t *own = cell_object(object, size, cell), *value = json_object_get(own, "value");
        if (!json_is_object(own))
            REFUSE(context, "%s must be an object", cell_name(scope, size, cell));
        if (!says_nothing(json_object_get(own, "givenPencilMarks")))
            REFUSE(context, "%s has `givenPencilMarks`, whose meaning only the prose can tell",
                   cell_name(scope, size, cell));
        if (says_nothing(json_object_get(own, "given")) || fpuzzles_text(scope, value).length == 0)
            continue;
        const long long digit = whole_number(scope, value);
        if (digit < 1 || digit > size)
            REFUSE(context, "the given at %s is %s, and no digit from 1 to %d",
                   cell_name(scope, size, cell), quoted(scope, fpuzzles_text(scope, value)), size);
        puzzle->givens[cell] = (int)digit - 1;
    }
}

/* A list as its items between commas. SudokuPad also takes a member from a `cage` that is a remark.
 */
static Span stated_text(Scope *scope, const json_t *object, const char *member, const char *word) {
    const json_t *value = json_object_get(object, member), *cages = json_object_get(object, "cage");
    Text text = text_new(scope);
    for (size_t i = 0; i < json_array_size(value); i++)
        text_format(&text, "%.*s,", SPAN_ARGUMENTS(fpuzzles_text(scope, json_array_get(value, i))));
    if (!json_is_array(value))
        text_add_span(&text, fpuzzles_text(scope, value));
    for (size_t i = 0; i < json_array_size(cages); i++) {
        Span own;
        const Span remark = remark_of(scope, json_array_get(cages, i), &own);
        if (remark.bytes && span_is(own, word) && (text.length == 0 || span_is(own, "rules")))
            text_add_span(&text, remark);
    }
    return text_span(&text);
}

/* One that is not full is no evidence. */
static void check_solution(ReadContext *context, Span text, const Puzzle *puzzle) {
    const int count = puzzle_cell_count(puzzle);
    const bool has_commas = has_byte(text, ',');
    int *grid = NEW_ARRAY(context->scope, int, count);
    bool is_in_range = true;
    for (int cell = 0; cell < count; cell++) {
        const Span word = has_commas ? span_cut(&text, ',') : (Span){text.bytes, text.length > 0};
        text = span_from(text, has_commas ? 0 : word.length);
        long long digit;
        if (!span_integer(word, &digit) || digit < 1)
            return;
        is_in_range &= digit <= puzzle->width;
        grid[cell] = is_in_range ? (int)digit - 1 : 0;
    }
    const Model *model = reading_ground(context, puzzle);
    if (text.length > 0 || model->site_count > count)
        return;
    const Violations faults = check_grid(context->scope, model, grid, 1);
    if (!is_in_range || faults.count > 0)
        REFUSE(context,
               "the puzzle's own `solution` breaks the rules as they were read, so it has "
               "other rules: %s",
               is_in_range ? faults.items[0].text : "a digit is too large");
}

Puzzle *read_fpuzzles(ReadContext *context, json_t *object) {
    Scope *scope = context->scope;
    refuse_unknown_rules(context, object);
    const int size = read_size(context, object);
    const int *regions = read_region_numbers(context, object, size);
    const int box_height = box_height_of(regions, size);
    const char *fitting = box_height > 0 ? "variant-sudoku" : "variant-jigsaw";
    reading_choose_rules(context, fitting);
    require_suitable_rules(context, fitting, box_height > 0);
    Puzzle *puzzle = reading_puzzle(context, size, size);
    if (context->rules->uses_regions)
        puzzle_set_regions(scope, puzzle, regions);
    read_flags(context, object, puzzle, box_height);
    read_given_digits(context, object, puzzle);
    read_fpuzzles_clues(context, object, puzzle);
    check_solution(context, stated_text(scope, object, "solution", "solution"), puzzle);
    const Span title = stated_text(scope, object, "title", "title");
    const Span prose = stated_text(scope, object, "ruleset", "rules");
    puzzle->title = title.length > 0 ? printable_string(scope, title) : NULL;
    context->has_unread_prose = prose.length > 0 && !span_is(prose, ruleset_of(scope, object));
    if (context->has_unread_prose)
        reading_note(context, "the prose of the puzzle's `ruleset` was not read");
    return puzzle;
}
