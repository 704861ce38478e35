#include "formats/write/booklet/blurb.h"

#include "base/unicode.h"
#include "formats/genre/genre.h"
#include "formats/write/picture/figure.h"

#include <ctype.h>
#include <string.h>

/* "2 stars", where every row holds as many of a symbol that is drawn as one; or null. */
static const char *star_words(Scope *scope, const Model *model, int *count) {
    enum { STAR = 1 };
    const Figure figure =
        model->symbols.count == 2 ? symbol_figures(scope, model)[STAR] : FIGURE_NONE;
    *count = is_star(figure) ? star_count(scope, model) : 0;
    if (*count == 0)
        return NULL;
    const Noun *nouns = model->symbols.nouns;
    const Noun noun = nouns && nouns[STAR].one ? nouns[STAR] : (Noun){"star", "stars"};
    return format_string(scope, "%d %s", *count, *count == 1 ? noun.one : noun.several);
}

const char *facts_of(Scope *scope, const Answer *answer) {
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

static bool has_opening(const Rules *rules, const Rule *rule) {
    FOR_EACH (const Statement *, statement, rules->constraints)
        if (strcmp((*statement)->text, rule->text) == 0)
            return (*statement)->origin->opening;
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
        if (earlier == 0 && !constraint->test->range.least)
            PUSH(scope, used, constraint->rule);
    }
    if (model->objective.term)
        PUSH(scope, used, model->objective.rule);
    return used;
}

Words rule_paragraphs(Scope *scope, const Rules *rules, const Model *model) {
    Words paragraphs = {0};
    const Origin *top = rules ? rules->origin : &(Origin){0};
    if (top->opening)
        PUSH(scope, paragraphs, top->opening);
    FOR_EACH (const Origin *, file, top->used)
        if ((*file)->opening && !is_told_by_built_in(top, *file))
            PUSH(scope, paragraphs, (*file)->opening);
    const RulesInUse used = rules_in_use(scope, model);
    FOR_EACH (const Rule *const, rule, used) {
        const char *words = (*rule)->comment ? (*rule)->comment : (*rule)->text;
        bool is_said = !(*rule)->comment && rules && has_opening(rules, *rule);
        FOR_EACH (const char *, paragraph, paragraphs)
            is_said |= (*rule)->comment && strstr(*paragraph, words);
        if (!is_said)
            PUSH(scope, paragraphs, words);
    }
    FOR_EACH (const char *, paragraph, paragraphs)
        *paragraph = with_parameters(scope, model, *paragraph);
    return paragraphs;
}
