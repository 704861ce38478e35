#include "formats/read/reader.h"

#include "formats/read/forms/form.h"
#include "formats/read/typed/typed.h"

#include <stdio.h>

/* An input that starts with this many faults is something else, and may have no end. */
enum { MOST_OPENING_FAULTS = 1000 };

/* So many parts at most are read to tell a batch of grids from one puzzle in several parts. */
enum { MOST_PARTS_TRIED = 8 };

/* Of digits and dots, to be a puzzle and not the name of a missing file. */
enum { SHORTEST_PASTED = 16 };

/* So many lines at most are searched for a puzzle that names its rules. */
enum { MOST_OPENING_LINES = 1000 };

/* Until a puzzle names its rules, these tell titles from puzzles, and where one of those ends. */
static const char stand_in_rules[] = "symbols 1..9\nclue number on cell";

struct Reader {
    Expectation expectation;
    const Rules *rules; /* the expected ones, or else the stand-in */
    const Rules *assumed;
    Stream *stream;
    const Source *screenshot; /* the source, if it is a picture and not text */
    const Form *form;         /* as --input named it, or null */
    InputState input;
    long long good; /* puzzles read */
    char last_note[sizeof(Failure){0}.message];
};

static void choose_form(Scope *scope, Reader *reader, const char *name) {
    Words names = {0};
    PUSH(scope, names, "lines");
    PUSH(scope, names, "grid");
    PUSH(scope, names, "bits");
    for (const Form *const *form = forms; *form; form++) {
        PUSH(scope, names, (*form)->name);
        if (strcmp(name, (*form)->name) == 0)
            reader->form = *form;
    }
    reader->input.bits = strcmp(name, "bits") == 0;
    if (strcmp(name, "lines") == 0)
        reader->input.forced = LAYOUT_LINES;
    if (strcmp(name, "grid") == 0)
        reader->input.forced = LAYOUT_GRID;
    if (!reader->form && !reader->input.forced && !reader->input.bits)
        fail(scope, STATUS_BAD_INPUT, "unknown input form %s%s", quoted(scope, span_of(name)),
             suggest_word(scope, span_of(name), names.items, names.count));
}

Reader *reader_open(Source *source, const Expectation *expectation, const char *form) {
    Reader *reader = NEW(source->scope, Reader);
    reader->expectation = *expectation;
    reader->rules = expectation->rules
                        ? expectation->rules
                        : rules_parse(source->scope, "RULES", span_of(stand_in_rules));
    input_follow_rules(
        &(ReadContext){source->scope, expectation, reader->rules, .input = &reader->input});
    reader->input.recognise = recognise_form_for;
    if (form)
        choose_form(source->scope, reader, form);
    reader->screenshot = is_screenshot(source) ? source : NULL;
    reader->stream = stream_open(source, &reader->input.named);
    return reader;
}

void reader_assume(Reader *reader, const Rules *rules) {
    reader->assumed = rules;
}

static bool has_naming_line(Stream *stream) {
    if (is_named_as_runs(stream_position(stream).file))
        return true;
    Span line;
    for (int ahead = 0, plain = 0;
         plain < MOST_OPENING_LINES && (line = stream_peek(stream, ahead)).bytes; ahead++) {
        if (line_kind(line) != LINE_PLAIN)
            continue;
        const Form *form = recognise_form(line);
        if (form && form->names_rules)
            return true;
        plain++;
    }
    return false;
}

bool may_name_rules(Source *source) {
    Stream *stream = stream_open(source, NEW(source->scope, Symbols));
    stream_begin(stream, source->scope);
    return has_naming_line(stream);
}

typedef struct {
    Reader *reader;
    ReadContext context;
    Puzzle *puzzle;
    const Form *form;  /* null for typed text */
    const char *error; /* or null */
} Turn;

/* Drops at least one line. Null if that was no puzzle. */
static Puzzle *read_step(Turn *turn, Span line) {
    ReadContext *context = &turn->context;
    InputState *input = context->input;
    const LineKind kind = input->unfinished ? LINE_PLAIN : line_kind_for(context, line);
    const Form *form = input->unfinished ? input->unfinished : turn->reader->form;
    if (!form && !input->forced && kind != LINE_BLANK && !context->subject && skip_talk(context))
        return NULL;
    line = stream_peek(context->stream, 0);
    if (!form && !input->forced && kind == LINE_PLAIN)
        form = nonogram_form_at(context, span_trim(line));
    if (!form && !input->forced && kind == LINE_PLAIN)
        form = form_starting(context, line);
    turn->form = form;
    if (form && kind == LINE_PLAIN) {
        input->batch =
            (LineBatch){.is_open = !form->read, .has_links = !form->read && form->names_rules};
        return form->read ? form->read(context)
                          : form->read_line(context, span_trim(stream_take(context->stream)));
    }
    if (!form && kind != LINE_BLANK)
        return input->batch.is_open ? read_in_batch(context, line, kind) : read_typed(context);
    stream_drop(context->stream, 1);
    context->after_gap = true;
    return NULL;
}

/* The number of stars that a link, a header or another program's file states is the implied `k`. */
static void check_stated_stars(ReadContext *context, const Puzzle *puzzle) {
    const Setting *stated = settings_find(&puzzle->settings, "k");
    if (!stated || !stated->implied || rules_find_parameter(context->rules, "k") >= 0)
        return;
    const Model *model = try_ground(context->scope, context, puzzle);
    const int used = model ? star_count(context->scope, model) : 0;
    if (used && used != stated->value)
        REFUSE(context, "the puzzle says k=%lld, but the rules want %d in each row; `trees` fits",
               stated->value, used);
    if (!used)
        reading_note(context, "the puzzle says k=%lld, but the rules have no such parameter",
                     stated->value);
}

static void read_puzzle(Scope *scope, void *data) {
    Turn *turn = data;
    ReadContext *context = &turn->context;
    if (turn->reader->assumed)
        reading_adopt_rules(context, turn->reader->assumed);
    if (turn->reader->screenshot) {
        turn->puzzle =
            context->input->puzzles ? NULL : read_screenshot(context, turn->reader->screenshot);
        return;
    }
    Puzzle *puzzle = NULL;
    while (!puzzle) {
        const Span line = stream_peek(context->stream, 0);
        if (!line.bytes && context->settings.count > 0)
            REFUSE(context, "no puzzle follows `%s = %lld`; settings must come before the grid",
                   context->settings.items[0].name, context->settings.items[0].value);
        if (!line.bytes)
            return;
        context->position = stream_position(context->stream);
        puzzle = read_step(turn, line);
        if (!puzzle)
            check_stop(scope);
    }
    require_rules(context);
    require_no_hidden_blank(context, puzzle);
    if (!puzzle->title)
        puzzle->title = context->title;
    if (puzzle->regions && !shows_regions(context) && !context->rules->reads_walls &&
        !context->subject)
        REFUSE(context,
               "the puzzle has regions, but %s has no rule about them; remove them, or use rules "
               "that have",
               context->rules->name);
    if (!context->subject)
        check_stated_stars(context, puzzle);
    turn->puzzle = puzzle;
}

/* A fault that the rules found is placed in the rules, and must name the puzzle too. */
static const char *placed_message(const ReadContext *context, const char *message) {
    const Position where = context->position;
    Span rest = span_of(message);
    if (span_skip(&rest, where.file) && span_skip(&rest, ":"))
        return span_string(context->scope, span_of(message));
    if (where.line == 0)
        return format_string(context->scope, "%s: %s", where.file, message);
    return format_string(context->scope, "%s:%lld: %s", where.file, where.line, message);
}

static void find_lack_of_rules(Scope *scope, void *context) {
    (void)scope;
    require_rules(context);
}

static void take_turn(Turn *turn, Reader *reader, Scope *scope, const Puzzle *subject) {
    *turn = (Turn){.reader = reader,
                   .context = {.scope = scope,
                               .expectation = &reader->expectation,
                               .rules = reader->rules,
                               .subject = subject,
                               .stream = reader->stream,
                               .input = &reader->input,
                               .lacks_rules = !reader->expectation.rules}};
    if (turn->context.lacks_rules)
        input_follow_rules(&turn->context);
    stream_begin(reader->stream, scope);
    Failure failure;
    if (!reading_attempt(&turn->context, read_puzzle, turn, &failure)) {
        /* What the stand-in finds wrong with a puzzle is beside the point. */
        if (!turn->form || !turn->form->names_rules)
            attempt(scope, find_lack_of_rules, &turn->context, &failure);
        turn->error = placed_message(&turn->context, failure.message);
    }
    reader->input.puzzles += turn->error || turn->puzzle;
}

/* Why a part of the file is no puzzle of its own, or null. A puzzle file marks its own bounds. */
static const char *fault_of_part(const Turn *first, const Turn *part) {
    const ReadContext *context = &part->context;
    if (first->form && part->form)
        return NULL;
    if (part->error)
        return part->error;
    if (part->form == &layers_form)
        return placed_message(context, "settings or sections follow a grid that has no heading");
    if (part == first || part->form || wants_frame(context) || context->expectation->filled)
        return NULL;
    FOR_EACH (const Clue, clue, part->puzzle->clues)
        if (has_sides(&context->rules->clue_kinds.items[clue->kind]))
            return NULL;
    FOR_EACH (const ClueKind, kind, context->rules->clue_kinds)
        if (kind->placement != ON_CELL && kind->placement != ON_REGION &&
            kind->placement != ON_GRID)
            return placed_message(context, "this block may be more clues; give those in a puzzle "
                                           "file, or `--input grid` for several puzzles");
    return NULL;
}

/* Blocks of typed text may be puzzles each, or the parts of one: a grid, its signs, a total. They
 * are a batch only if most of the first few are puzzles. */
static void require_batch_or_one(Turn *first) {
    Reader *reader = first->reader;
    Scope *scope = first->context.scope;
    const InputState input = reader->input;
    const char *fault = fault_of_part(first, first);
    int parts = 1, bad = fault != NULL;
    stream_mark(reader->stream);
    for (; parts < MOST_PARTS_TRIED && (parts == 1 || 2 * bad >= parts); parts++) {
        Turn part;
        take_turn(&part, reader, scope, NULL);
        if (!part.error && !part.puzzle) {
            if (part.context.note)
                reading_note(&first->context, "the text after the puzzle was ignored");
            break;
        }
        const char *own = fault_of_part(first, &part);
        bad += own != NULL;
        fault = fault ? fault : own;
    }
    stream_rewind(reader->stream);
    reader->input = input;
    if (parts > 1 && 2 * bad >= parts)
        fail(scope, STATUS_BAD_INPUT,
             "%s; nothing was answered, since the file's blocks may be parts of one puzzle", fault);
}

Reading reader_next(Reader *reader, Scope *scope, const Puzzle *subject) {
    const Position file = {.file = stream_position(reader->stream).file};
    const bool is_first = reader->input.puzzles == 0;
    if (reader->good == 0 && reader->input.puzzles == MOST_OPENING_FAULTS)
        fail_at(scope, file, "giving up: none of the first %d puzzles could be read",
                MOST_OPENING_FAULTS);
    stream_begin(reader->stream, scope);
    if (is_first && !reader->expectation.rules && !subject && !reader->expectation.filled &&
        !(reader->form && reader->form->names_rules) &&
        (reader->screenshot || !has_naming_line(reader->stream)))
        require_rules(&(ReadContext){.scope = scope, .position = file, .lacks_rules = true});
    Turn turn;
    take_turn(&turn, reader, scope, subject);
    if (reader->input.puzzles == 0)
        fail_at(scope, file, "there is no %s: the input is empty, or only comments and borders",
                subject ? "grid" : "puzzle");
    if (is_first && !subject && !reader->screenshot && !reader->input.batch.is_open &&
        !reader->input.forced && !turn.context.lacks_rules &&
        (!turn.form || turn.form == &layers_form))
        require_batch_or_one(&turn);
    reader->good += turn.puzzle != NULL;
    /* A batch would otherwise repeat its note for every puzzle. */
    const char *note = turn.context.note;
    if (!turn.puzzle || (note && strstr(reader->last_note, note)))
        note = NULL;
    if (note)
        snprintf(reader->last_note, sizeof reader->last_note, "%s", note);
    return (Reading){turn.puzzle, turn.error, note, turn.context.rules,
                     turn.context.has_unread_prose};
}

bool is_pasted_puzzle(const char *word) {
    const Form *form = recognise_form(span_of(word));
    const size_t length = strlen(word);
    if (length >= SHORTEST_PASTED && strspn(word, ".0123456789") == length)
        return true;
    return form == &chat_form || form == &fpuzzles_form || form == &killer_form ||
           form == &puzzlink_form || form == &game_id_form || form == &sbn_form ||
           form == &layout_form ||
           (form == &pzprv3_form && strchr(word, '/') && strpbrk(word, " %")) ||
           (form == &array_form && strchr(word, ','));
}
