#include "formats/read/context.h"

#include "base/unicode.h"
#include "language/builtin.h"
#include "language/catalogue.h"

enum { LARGEST_PROBE = 16 };

const Model *try_rules(Scope *scope, const ReadContext *context, ModelMaker *make,
                       const Puzzle *puzzle, Failure *failure) {
    return try_making(scope, make, context->rules, context->expectation->settings, puzzle, failure);
}

const Model *try_ground(Scope *scope, const ReadContext *context, const Puzzle *puzzle) {
    return try_rules(scope, context, ground, puzzle, &(Failure){0});
}

/* Named symbols are the same at every size, so any size that the rules accept will show them. */
static const Model *probe_rules(const ReadContext *context, int *side) {
    for (*side = 0; *side <= LARGEST_PROBE; ++*side) {
        const Puzzle *puzzle =
            *side ? puzzle_new(context->scope, *side, *side, (Position){0}) : NULL;
        const Model *model = try_rules(context->scope, context, context->expectation->outline,
                                       puzzle, &(Failure){0});
        if (model)
            return model;
    }
    return NULL;
}

/* Packed, or between commas or spaces. */
static Words split_alphabet(Scope *scope, Span text) {
    const char separator = (char)(text.length > 2 && has_byte(text, ',') ? ',' : ' ');
    const bool is_packed = !has_byte(text, separator);
    Words letters = {0};
    while (text.length > 0) {
        const Span letter = is_packed ? (Span){text.bytes, max_int(1, grapheme_length(text))}
                                      : span_trim(span_cut(&text, separator));
        text = span_from(text, is_packed ? letter.length : 0);
        FOR_EACH (const char *, earlier, letters)
            if (span_is(letter, *earlier))
                fail(scope, STATUS_BAD_INPUT, "--alphabet has `%s` twice",
                     printable_string(scope, letter));
        if (letter.length > 0)
            PUSH(scope, letters, span_string(scope, letter));
    }
    if (letters.count == 0)
        fail(scope, STATUS_BAD_INPUT, "--alphabet needs a character or a word for each symbol");
    return letters;
}

static void add_own_letters(Scope *scope, InputState *input, const Expectation *expectation) {
    if (expectation->alphabet)
        input->alphabet = split_alphabet(scope, span_of(expectation->alphabet));
    Words characters = {0}, names = {0};
    FOR_EACH (const char *, letter, input->alphabet) {
        if (expectation->blank && strcmp(*letter, expectation->blank) == 0)
            fail(scope, STATUS_BAD_INPUT, "--blank is also in --alphabet");
        PUSH(scope, characters, *letter);
    }
    if (expectation->blank && *expectation->blank)
        PUSH(scope, characters, expectation->blank);
    FOR_EACH (const char *, character, characters)
        PUSH(scope, names, *character);
    for (int i = 0; i < input->named.count; i++) {
        PUSH(scope, characters, input->named.characters[i]);
        PUSH(scope, names, input->named.names[i]);
    }
    input->named = (Symbols){names.count, .names = names.items, .characters = characters.items};
}

void input_follow_rules(const ReadContext *context) {
    InputState *input = context->input;
    int side;
    const Model *model = probe_rules(context, &side);
    input->named = model && model->symbols.names ? model->symbols : (Symbols){0};
    input->has_numbered_symbols = !model || (!model->symbols.names && model->geometry.has_symbols);
    input->usual_height = model && !side ? model->height : 0;
    input->usual_width = model && !side ? model->width : 0;
    input->met_values = NEW_ARRAY(context->scope, uint64_t, context->rules->clue_kinds.count);
    input->accepted_genre = 0;
    if (context->expectation->alphabet || context->expectation->blank)
        add_own_letters(context->scope, input, context->expectation);
}

void reading_adopt_rules(ReadContext *context, const Rules *rules) {
    if (!context->lacks_rules)
        return;
    context->rules = rules;
    context->lacks_rules = false;
    input_follow_rules(context);
}

void reading_choose_rules(ReadContext *context, const char *built_in) {
    if (context->lacks_rules)
        reading_adopt_rules(context, rules_load(context->scope, built_in));
}

/* Like any other setting, it yields to the command line. */
bool reading_state_rules(ReadContext *context, Span name) {
    const int index = builtin_called(context->scope, span_string(context->scope, name));
    if (index < 0)
        return false;
    reading_choose_rules(context, builtin_names[index]);
    const Rules *used = context->rules;
    if (used->origin->is_built_in && strcmp(used->name, builtin_names[index]) != 0)
        reading_note(context, "the puzzle says rules = %s; using %s as asked", builtin_names[index],
                     used->name);
    return true;
}

void refuse_stated_rules(const ReadContext *context, Span name) {
    const char *nearest = nearest_word(name, builtin_names, builtin_count);
    REFUSE(context, "no built-in rules are named `%s`; %s", printable_string(context->scope, name),
           has_any(name, "/.")
               ? "a puzzle may not name a file, so give that as RULES and remove the setting"
           : is_slip_for(name, nearest)
               ? format_string(context->scope, "did you mean `%s`?", nearest)
               : "`gridlaw rules` lists them");
}

void require_rules(const ReadContext *context) {
    if (context->lacks_rules)
        REFUSE(context, "RULES is missing, and the puzzle does not name them; put a name from "
                        "`gridlaw rules` before it, or start it with `rules = NAME`");
}

void reading_note(ReadContext *context, const char *format, ...) {
    Text note = text_new(context->scope);
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&note, format, arguments);
    va_end(arguments);
    if (!context->note)
        context->note = note.bytes;
    else if (!strstr(context->note, note.bytes))
        context->note = format_string(context->scope, "%s; %s", context->note, note.bytes);
}

/* Of two settings with one name the first counts, so a solution cannot change its puzzle's. */
Puzzle *reading_puzzle(ReadContext *context, long long height, long long width) {
    Puzzle *puzzle = puzzle_new(context->scope, height, width, context->position);
    const Puzzle *subject = context->subject;
    if (subject && (height != subject->height || width != subject->width))
        REFUSE(context, "the grid is %lld×%lld, but its puzzle is %d×%d", height, width,
               subject->height, subject->width);
    for (int i = 0; subject && i < subject->settings.count; i++)
        PUSH(context->scope, puzzle->settings, subject->settings.items[i]);
    FOR_EACH (const Setting, setting, context->settings)
        PUSH(context->scope, puzzle->settings, *setting);
    if (context->total.value_count > 0)
        PUSH(context->scope, puzzle->clues, context->total);
    return puzzle;
}

void reading_imply(ReadContext *context, Puzzle *puzzle, const char *name, long long value) {
    PUSH(context->scope, puzzle->settings, (Setting){name, value, true});
}

/* The symbols may depend on the regions, which a solution does not repeat. */
const Model *reading_outline(const ReadContext *context, const Puzzle *puzzle) {
    const Puzzle *subject = context->subject;
    if (subject && subject->regions && puzzle && !puzzle->regions &&
        puzzle_cell_count(puzzle) == puzzle_cell_count(subject)) {
        Puzzle *copy = COPY_ARRAY(context->scope, puzzle, 1);
        copy->regions = subject->regions;
        copy->region_count = subject->region_count;
        copy->labels = subject->labels;
        puzzle = copy;
    }
    const Expectation *expected = context->expectation;
    return expected->outline(context->scope, context->rules, expected->settings, puzzle);
}

const Model *reading_ground(const ReadContext *context, const Puzzle *puzzle) {
    return ground(context->scope, context->rules, context->expectation->settings, puzzle);
}

bool shows_regions(const ReadContext *context) {
    return expects_regions(context->rules) && !context->expectation->lacks_regions;
}

bool reading_wants_regions(const ReadContext *context) {
    return shows_regions(context) && !context->subject;
}

Offset expected_size(const ReadContext *context) {
    return context->subject ? (Offset){context->subject->height, context->subject->width}
                            : (Offset){context->input->usual_height, context->input->usual_width};
}

bool is_line_length(const ReadContext *context, int count) {
    const Offset size = expected_size(context);
    return count == size.rows * size.columns ||
           (!context->subject && count >= 4 && square_side(count) > 0);
}

bool reading_attempt(const ReadContext *context, ScopeWork *work, void *data, Failure *failure) {
    if (attempt(context->scope, work, data, failure))
        return true;
    if (failure->status != STATUS_BAD_INPUT || stream_is_broken(context->stream))
        fail_with(context->scope, failure);
    return false;
}

typedef struct {
    ReadContext context;
    LineReader *read;
    Span line;
    Puzzle *puzzle;
} Trial;

static void run_trial(Scope *scope, void *data) {
    (void)scope;
    Trial *trial = data;
    trial->puzzle = trial->read(&trial->context, trial->line);
}

const Puzzle *try_reading(const ReadContext *context, LineReader *read, Span line) {
    InputState input = *context->input;
    Trial trial = {*context, read, line, NULL};
    trial.context.input = &input;
    Failure failure;
    reading_attempt(context, run_trial, &trial, &failure);
    return trial.puzzle;
}
