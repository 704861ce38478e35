/* What a booklet shows and tells its reader about a puzzle. */
#include "formats/write/booklet/booklet.h"

#include "base/unicode.h"
#include "formats/genre/genre.h"
#include "language/ground/values.h"

#include <ctype.h>
#include <string.h>

/* "2 stars", where every row holds as many of a symbol that is drawn as one; or null. */
static const char *star_words(Scope *scope, const Model *model, int *count) {
    enum { STAR = 1 };
    const Figure figure =
        model->symbols.count == 2
            ? symbol_faces(scope, model, model->geometry.layers.items, MEDIUM_SVG)[STAR].figure
            : FIGURE_NONE;
    *count = is_star(figure) ? star_count(scope, model) : 0;
    if (*count == 0)
        return NULL;
    const Noun *nouns = model->symbols.nouns;
    const Noun noun = nouns && nouns[STAR].one ? nouns[STAR] : (Noun){"star", "stars"};
    return format_string(scope, "%d %s", *count, *count == 1 ? noun.one : noun.several);
}

/* "2 stars · hard": the star count and the grade, if there is either; or null. */
static const char *facts_of(Scope *scope, const Answer *answer) {
    int count;
    const char *stars = star_words(scope, answer->model, &count);
    const char *setting = stars ? printable_string(scope, span_of(stars)) : answer->guessed;
    return setting && answer->grade ? format_string(scope, "%s · %s", setting, answer->grade)
           : setting                ? setting
                                    : answer->grade;
}

static bool is_in_word(char letter) {
    return isalnum((unsigned char)letter) || letter == '_' || letter == '\'' || letter & 0x80;
}

/* A parameter of one letter becomes its value, and the star count "2 stars" unless the text goes on
 * to say of what. Any other name may be a plain word too, so its value follows the paragraph. */
static const char *with_parameters(Scope *scope, const Model *model, const char *rest) {
    int count = 0;
    const char *stars = star_words(scope, model, &count);
    Text text = text_new(scope);
    Settings named = {0};
    for (int length; *rest; rest += length) {
        for (length = 1; is_in_word(*rest) && is_in_word(rest[length]);)
            length++;
        const char *word = span_string(scope, (Span){rest, length});
        const Setting *parameter = settings_find(&model->parameters, word);
        const bool is_letter = parameter && length == 1 && !strchr("aAI", *word);
        if (parameter && !is_letter)
            named = settings_with(scope, &named, word, parameter->value);
        if (is_letter && stars && parameter->value == count && strncmp(rest + 1, " in ", 4) == 0)
            text_add(&text, stars);
        else if (is_letter)
            text_add_integer(&text, parameter->value);
        else
            text_add(&text, word);
    }
    FOR_EACH (const Setting, parameter, named)
        text_format(&text, " (%s = %lld)", parameter->name, parameter->value);
    return printable_string(scope, text_span(&text));
}

static bool is_told_by_built_in(const Origin *top, const Origin *file) {
    bool is_told = top->is_built_in && top != file;
    FOR_EACH (const Origin *, other, top->used)
        is_told |= (*other)->is_built_in && *other != file && origin_sees(*other, file);
    return is_told;
}

/* A built-in's comment that is no sentence only repeats a part of the opening, for hints. */
static bool is_told_by_opening(const Rules *rules, const Rule *rule) {
    if (rules->pieces && !rule->comment && strcmp(rules->pieces->text, rule->text) == 0)
        return rules->pieces->origin->opening;
    FOR_EACH (const Statement *, statement, rules->constraints)
        if (strcmp((*statement)->text, rule->text) == 0)
            return (*statement)->origin->opening &&
                   (!rule->comment ||
                    ((*statement)->origin->is_built_in && islower((unsigned char)*rule->comment)));
    return false;
}

typedef VECTOR(const Rule *) RulesInUse;

/* A rule is out of use where the puzzle has none of its clues, or a parameter turns it off. */
static RulesInUse rules_in_use(Scope *scope, const Model *model) {
    RulesInUse used = {0};
    FOR_EACH (const Constraint, constraint, model->constraints) {
        int earlier = used.count;
        while (earlier > 0 && used.items[earlier - 1] != constraint->rule)
            earlier--;
        if (earlier == 0 && !constraint->test->range.least && constraint->rule != &pencil_rule)
            PUSH(scope, used, constraint->rule);
    }
    if (model->objective.term)
        PUSH(scope, used, model->objective.rule);
    return used;
}

/* All that a player must know: the comments that open the rule files, and that of each rule in use.
 * A rule that no comment speaks for stands as it is written. The rules may be null. */
static Words rule_paragraphs(Scope *scope, const Rules *rules, const Model *model,
                             RulesInUse used) {
    Words paragraphs = {0};
    const Origin *top = rules ? rules->origin : &(Origin){0};
    if (top->opening)
        PUSH(scope, paragraphs, top->opening);
    FOR_EACH (const Origin *, file, top->used)
        if ((*file)->opening && !is_told_by_built_in(top, *file))
            PUSH(scope, paragraphs, (*file)->opening);
    FOR_EACH (const Rule *const, rule, used) {
        const char *words = (*rule)->comment ? (*rule)->comment : (*rule)->text;
        bool is_said = rules && is_told_by_opening(rules, *rule);
        FOR_EACH (const char *, paragraph, paragraphs)
            is_said |= (*rule)->comment && strstr(*paragraph, words);
        if (!is_said)
            PUSH(scope, paragraphs, words);
    }
    FOR_EACH (const char *, paragraph, paragraphs)
        *paragraph = with_parameters(scope, model, *paragraph);
    return paragraphs;
}

/* What stands before the first colon or comma, as in "Hashi: join ...", if that is short. */
static const char *genre_name(Scope *scope, const Rules *rules) {
    enum { LONGEST_NAME = 32 };
    const char *opening = rules->origin->opening ? rules->origin->opening : "";
    const int length = (int)strcspn(opening, ":,(");
    const char *slash = strrchr(rules->name, '/'), *file = slash ? slash + 1 : rules->name;
    const bool is_named = length > 0 && length <= LONGEST_NAME && strchr(opening, ':');
    return printable_string(scope, is_named ? span_trim((Span){opening, length})
                                            : (Span){file, (int)strcspn(file, ".")});
}

static bool is_idle(const Rules *rules, const Statement *statement, RulesInUse used) {
    bool is_constraint = false, is_used = false;
    FOR_EACH (const Statement *, constraint, rules->constraints)
        is_constraint |= strcmp((*constraint)->text, statement->text) == 0;
    FOR_EACH (const Rule *const, rule, used)
        is_used |= strcmp((*rule)->text, statement->text) == 0;
    return is_constraint && !is_used;
}

static Genre genre_of(Scope *scope, const Rules *rules, const Model *model, RulesInUse used) {
    if (!rules)
        return (Genre){.name = ""};
    Text all = text_new(scope), some = text_new(scope);
    const Statements statements = rules_statements(scope, rules);
    FOR_EACH (const Statement *, statement, statements) {
        text_format(&all, "%s\n", (*statement)->text);
        if (!is_idle(rules, *statement, used))
            text_format(&some, "%s\n", (*statement)->text);
    }
    Genre genre = {genre_name(scope, rules), all.bytes, some.bytes, {0}};
    FOR_EACH (const Setting, parameter, model->parameters)
        if (!is_size_name(parameter->name))
            PUSH(scope, genre.settings, *parameter);
    return genre;
}

static const Drawing *plate_of(Scope *scope, Answer answer, const Style *style) {
    const Picture picture = picture_of(scope, &answer, style);
    return draw_plate(scope, &picture, style);
}

const Entry *entry_new(Scope *scope, const Rules *rules, const Answer *answer, const Style *style,
                       bool is_puzzle) {
    const Model *model = answer->model;
    const RulesInUse used = rules_in_use(scope, model);
    Entry *entry = NEW(scope, Entry);
    *entry = (Entry){.title = model->puzzle->title,
                     .facts = facts_of(scope, answer),
                     .rules = rule_paragraphs(scope, rules, model, used),
                     .genre = genre_of(scope, rules, model, used),
                     .is_puzzle = is_puzzle || style->solutions};
    if (entry->is_puzzle)
        entry->plates[PART_MAIN] = plate_of(scope, (Answer){.model = model}, style);
    Answer solved = *answer;
    solved.guessed =
        entry->facts && (style->format == FORMAT_PDF || style->solutions) ? NULL : answer->guessed;
    if (!entry->is_puzzle || style->solutions)
        entry->plates[style->solutions ? PART_SOLUTIONS : PART_MAIN] =
            plate_of(scope, solved, style);
    return entry;
}

static const char *copy_string(Scope *scope, const char *string) {
    return string ? span_string(scope, span_of(string)) : NULL;
}

const Entry *entry_copy(Scope *scope, const Entry *entry) {
    Entry *copy = NEW(scope, Entry);
    *copy = (Entry){.title = copy_string(scope, entry->title),
                    .facts = copy_string(scope, entry->facts),
                    .genre = {copy_string(scope, entry->genre.name),
                              copy_string(scope, entry->genre.rules),
                              copy_string(scope, entry->genre.rules_in_use),
                              {0}},
                    .is_puzzle = entry->is_puzzle};
    FOR_EACH (const Setting, setting, entry->genre.settings)
        PUSH(scope, copy->genre.settings,
             (Setting){.name = copy_string(scope, setting->name), .value = setting->value});
    FOR_EACH (const char *, paragraph, entry->rules)
        PUSH(scope, copy->rules, copy_string(scope, *paragraph));
    for (int part = 0; part < PARTS && entry->plates[part]; part++) {
        const Drawing *plate = entry->plates[part];
        Drawing *own = drawing_new(scope, plate->width, plate->height);
        draw_part(own, plate, (Point){0}, 1);
        copy->plates[part] = own;
    }
    return copy;
}
