#include "formats/write/booklet/blurb.h"

#include "base/unicode.h"
#include "formats/genre/genre.h"
#include "formats/write/picture/figure.h"

#include <string.h>

enum { LONGEST_LINE = 600 };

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

static Span first_sentence(const char *comment) {
    const char *stop = strstr(comment, ". ");
    return stop ? (Span){comment, (int)(stop - comment) + 1} : span_of(comment);
}

/* A file that only renames another gives the name, before its colon, and the other the rest. */
static const char *summary_of(Scope *scope, const Rules *rules) {
    const char *own = rules->summary, *used = rules->used_summary;
    if (own && used && strchr(own, ':') && strchr(used, ':'))
        return format_string(scope, "%.*s%.*s", (int)strcspn(own, ":"), own,
                             SPAN_ARGUMENTS(first_sentence(strchr(used, ':'))));
    return own || used ? span_string(scope, first_sentence(own ? own : used)) : NULL;
}

static const char *statements_of(Scope *scope, const Model *model) {
    Text text = text_new(scope);
    const char *last = NULL;
    FOR_EACH (const Constraint, constraint, model->constraints) {
        const char *statement = constraint->rule->text;
        if (statement == last || strstr(text.bytes, statement))
            continue;
        if (text.length + span_of(statement).length > LONGEST_LINE)
            return format_string(scope, "%s%s…", text.bytes, last ? "; " : "");
        text_format(&text, "%s%s", last ? "; " : "", statement);
        last = statement;
    }
    return text.bytes;
}

/* A parameter that is the star count becomes "2 stars", unless the text goes on to say of what. */
static const char *with_parameters(Scope *scope, const Model *model, const char *line) {
    int count = 0;
    const char *stars = star_words(scope, model, &count);
    Text text = text_new(scope);
    for (Span rest = span_of(line); rest.length > 0;) {
        const char *word = span_string(scope, span_cut_word(&rest));
        const Setting *parameter = settings_find(&model->parameters, word);
        Span after = span_trim(rest);
        text_add(&text, text.length > 0 ? " " : "");
        if (parameter && stars && parameter->value == count && span_skip(&after, "in "))
            text_add(&text, stars);
        else if (parameter && strcmp(word, "a") != 0)
            text_add_integer(&text, parameter->value);
        else
            text_add(&text, word);
    }
    return text.bytes;
}

const char *rule_line(Scope *scope, const Rules *rules, const Model *model, bool with_values) {
    const char *summary = rules ? summary_of(scope, rules) : NULL;
    const char *line = summary ? summary : statements_of(scope, model);
    return printable_string(scope,
                            span_of(with_values ? with_parameters(scope, model, line) : line));
}
