#include "explain/phrases.h"

#include <string.h>

const char *say_list(Speaker speaker, Phrases items, const char *conjunction) {
    Text text = text_new(speaker.scope);
    for (int i = 0; i < items.count; i++) {
        if (i > 0 && i + 1 == items.count)
            text_format(&text, " %s ", conjunction);
        else if (i > 0)
            text_add(&text, ", ");
        text_add(&text, items.items[i]);
    }
    return text.bytes;
}

static const char *name_of(Speaker speaker, int symbol) {
    return symbol_name(speaker.scope, &speaker.theory->model->symbols, symbol);
}

static bool is_numbered(Speaker speaker) {
    return !speaker.theory->model->symbols.names;
}

static bool ends_with(const char *word, const char *ending) {
    return strlen(word) >= strlen(ending) &&
           strcmp(word + strlen(word) - strlen(ending), ending) == 0;
}

/* A rule file does not say what part of speech a name is, so this is a guess. */
static bool is_adjective(const char *name) {
    static const char *const adjectives[] = {"black", "white", "grey", "gray",  "green", "blue",
                                             "dark",  "light", "lit",  "empty", "blank", "full",
                                             "on",    "off",   "odd",  "even",  "yellow"};
    for (int i = 0; i < COUNT_OF(adjectives); i++)
        if (strcmp(name, adjectives[i]) == 0)
            return true;
    return ends_with(name, "ed") && !ends_with(name, "eed");
}

const char *say_noun(Speaker speaker, int symbol, bool several) {
    const char *name = name_of(speaker, symbol);
    if (is_adjective(name))
        return SAY(speaker, "%s cell%s", name, several ? "s" : "");
    const bool hisses = ends_with(name, "s") || ends_with(name, "x") || ends_with(name, "sh") ||
                        ends_with(name, "ch");
    return SAY(speaker, "%s%s", name, !several ? "" : hisses ? "es" : "s");
}

static const char *article_for(const char *noun) {
    const bool opens_with_vowel =
        strchr("aeiou8", noun[0]) || strcmp(noun, "11") == 0 || strcmp(noun, "18") == 0;
    return opens_with_vowel ? "an" : "a";
}

/* In words where a numbered symbol follows, since "2 5s" is hard to read. */
static const char *say_number(Speaker speaker, int count) {
    static const char *const words[] = {"no",    "one",   "two",  "three", "four",   "five",  "six",
                                        "seven", "eight", "nine", "ten",   "eleven", "twelve"};
    if (count <= 1 || (is_numbered(speaker) && count < COUNT_OF(words)))
        return words[max_int(count, 0)];
    return SAY(speaker, is_numbered(speaker) ? "%d of the" : "%d", count);
}

const char *say_count(Speaker speaker, int symbol, int count) {
    return SAY(speaker, "%s %s", say_number(speaker, count), say_noun(speaker, symbol, count > 1));
}

const char *say_amount(Speaker speaker, int symbol, int count, bool more) {
    const char *noun = say_noun(speaker, symbol, count > 1);
    if (more && count <= 12)
        return SAY(speaker, "%s more %s", say_number(speaker, count), noun);
    if (more)
        return SAY(speaker, "%d more %s", count, noun);
    return count == 1 ? SAY(speaker, "%s %s", article_for(noun), noun)
                      : say_count(speaker, symbol, count);
}

const char *say_predicate(Speaker speaker, int symbol, bool several) {
    const char *name = name_of(speaker, symbol);
    if (is_numbered(speaker) || is_adjective(name))
        return name;
    return several ? say_noun(speaker, symbol, true) : say_amount(speaker, symbol, 1, false);
}

const char *say_cell(Speaker speaker, int cell) {
    return cell_name(speaker.scope, speaker.theory->model->width, cell);
}

const char *say_cells(Speaker speaker, Ints cells, const char *conjunction) {
    Phrases names = {0};
    FOR_EACH (const int, cell, cells)
        PUSH(speaker.scope, names, say_cell(speaker, *cell));
    return say_list(speaker, names, conjunction);
}

const char *say_group(Speaker speaker, int premise) {
    const Group *group = speaker.theory->premises.items[premise].group;
    const char *name = premise_name(speaker.scope, speaker.theory, premise);
    if (group->kind == GROUP_AROUND)
        return SAY(speaker, "the cells %s", name);
    const bool is_counted = group->kind == GROUP_ROW || group->kind == GROUP_COLUMN ||
                            group->kind == GROUP_REGION || group->kind == GROUP_BOX;
    return is_counted || (group->size == 0 && group->kind != GROUP_GRID)
               ? name
               : SAY(speaker, "the %s", name);
}

/* "1, 2 and 4 to 6", or the labels of regions. */
static const char *say_indices(Speaker speaker, GroupKind kind, Ints indices) {
    Phrases items = {0};
    for (int i = 0, length; i < indices.count; i += length) {
        const int index = indices.items[i];
        for (length = 1; i + length < indices.count && indices.items[i + length] == index + length;)
            length++;
        if (length < 3 || kind == GROUP_REGION)
            length = 1;
        PUSH(speaker.scope, items,
             kind == GROUP_REGION ? speaker.theory->model->puzzle->labels[index]
             : length == 1        ? SAY(speaker, "%d", index + 1)
                                  : SAY(speaker, "%d to %d", index + 1, index + length));
    }
    return say_list(speaker, items, "and");
}

const char *say_groups(Speaker speaker, Ints premises) {
    static const char *const nouns[GROUP_AROUND + 1][2] = {[GROUP_ROW] = {"row", "rows"},
                                                           [GROUP_COLUMN] = {"column", "columns"},
                                                           [GROUP_REGION] = {"region", "regions"},
                                                           [GROUP_BOX] = {"box", "boxes"}};
    Phrases parts = {0};
    sort_distinct(&premises);
    for (GroupKind kind = GROUP_ROW; kind <= GROUP_AROUND; kind++) {
        Ints indices = {0};
        FOR_EACH (const int, premise, premises) {
            const Group *group = speaker.theory->premises.items[*premise].group;
            if (group->kind == kind && nouns[kind][0])
                PUSH(speaker.scope, indices, group->index);
            else if (group->kind == kind)
                PUSH(speaker.scope, parts, say_group(speaker, *premise));
        }
        sort_distinct(&indices);
        if (indices.count > 0)
            PUSH(speaker.scope, parts,
                 SAY(speaker, "%s %s", nouns[kind][indices.count > 1],
                     say_indices(speaker, kind, indices)));
    }
    return say_list(speaker, parts, "and");
}

/* Cells of which the same is said. */
typedef struct {
    bool placed;
    int symbol;
    Ints cells;
} Remark;

typedef VECTOR(Remark) Remarks;

static Remarks gather_remarks(Speaker speaker, Ints literals) {
    Remarks remarks = {0};
    FOR_EACH (const int, literal, literals) {
        const Remark wanted = {
            is_placement(speaker.theory, *literal), spoken_symbol(speaker.theory, *literal), {0}};
        int at = 0;
        while (at < remarks.count && (remarks.items[at].placed != wanted.placed ||
                                      remarks.items[at].symbol != wanted.symbol))
            at++;
        if (at == remarks.count)
            PUSH(speaker.scope, remarks, wanted);
        PUSH(speaker.scope, remarks.items[at].cells, literal_cell(speaker.theory, *literal));
    }
    return remarks;
}

static bool rule_out_in_same_cells(const Remark *a, const Remark *b) {
    return !a->placed && !b->placed && a->cells.count == b->cells.count &&
           memcmp(a->cells.items, b->cells.items, (size_t)a->cells.count * sizeof(int)) == 0;
}

const char *say_conclusion(Speaker speaker, Ints literals) {
    const Remarks remarks = gather_remarks(speaker, literals);
    bool *said = NEW_ARRAY(speaker.scope, bool, remarks.count);
    Text text = text_new(speaker.scope);
    for (int i = 0; i < remarks.count; i++) {
        const Remark *remark = &remarks.items[i];
        Phrases symbols = {0};
        for (int j = i; !said[i] && j < remarks.count; j++)
            if (j == i || rule_out_in_same_cells(remark, &remarks.items[j])) {
                said[j] = j > i;
                PUSH(speaker.scope, symbols,
                     say_predicate(speaker, remarks.items[j].symbol, remark->cells.count > 1));
            }
        if (!said[i])
            text_format(&text, "%s%s %s be %s", i > 0 ? "; " : "",
                        say_cells(speaker, remark->cells, "and"),
                        remark->placed ? "must" : "cannot", say_list(speaker, symbols, "or"));
    }
    return text.bytes;
}

const char *as_sentence(Speaker speaker, const char *clause) {
    char *sentence = SAY(speaker, "%s.", clause);
    if (sentence[0] >= 'a' && sentence[0] <= 'z' && (sentence[1] < '0' || sentence[1] > '9'))
        sentence[0] += 'A' - 'a';
    return sentence;
}
