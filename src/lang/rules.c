#include "lang/rules.h"

#include "base/decode.h"
#include "base/limits.h"
#include "base/source.h"
#include "base/unicode.h"
#include "lang/builtin.h"
#include "lang/names.h"
#include "lang/parser.h"

#include <string.h>
#include <unistd.h>

typedef struct RuleFile {
    const char *name; /* its path, or a built-in's name with `.rules` */
    bool on_disk;
    const struct RuleFile *user; /* the file whose `use` led here */
    int depth;
} RuleFile;

typedef struct {
    Scope *scope;
    Rules *rules;
    VECTOR(RuleFile) loaded;
    int statement_count;
} Loader;

static const char *find_builtin(const char *name) {
    for (int i = 0; i < builtin_count; i++)
        if (strcmp(builtin_names[i], name) == 0)
            return builtin_texts[i];
    return NULL;
}

static const char *suggest_builtin(Scope *scope, const char *name) {
    return suggest_word(scope, span_of(name), builtin_names, builtin_count);
}

const char *rules_builtin_text(Scope *scope, const char *name) {
    const char *text = find_builtin(name);
    if (text)
        return text;
    if (access(name, F_OK) == 0)
        fail(scope, STATUS_BAD_INPUT, "no built-in rules are named `%s`; for the file, write ./%s",
             name, name);
    fail(scope, STATUS_BAD_INPUT, "no built-in rules are named `%s`%s", name,
         suggest_builtin(scope, name));
}

int rules_find_parameter(const Rules *rules, const char *name) {
    for (int i = 0; i < rules->parameters.count; i++)
        if (strcmp(rules->parameters.items[i]->name, name) == 0)
            return i;
    return -1;
}

static Span read_file(Scope *scope, const char *path) {
    return source_read_text(source_open_file(scope, path), MAX_RULE_FILE_BYTES, "a rule file");
}

static bool is_same_file(const RuleFile *a, const RuleFile *b) {
    return a->on_disk == b->on_disk && strcmp(a->name, b->name) == 0;
}

static void load_file(Loader *loader, const RuleFile *file, Span text);

static void load_used_file(Loader *loader, const RuleFile *user, const Statement *use) {
    Scope *scope = loader->scope;
    const char *slash = strrchr(user->name, '/');
    const int folder_length = slash ? (int)(slash - user->name) + 1 : 0;
    const char *path = format_string(scope, "%.*s%s.rules", folder_length, user->name, use->name);
    const bool on_disk = user->on_disk && access(path, F_OK) == 0;
    const RuleFile file = {on_disk ? path : path + folder_length, on_disk, user, user->depth + 1};
    const char *builtin = find_builtin(use->name);
    if (!on_disk && !builtin)
        fail_at(scope, use->position, "`%s` is neither a file beside this one nor built in%s",
                path + folder_length, suggest_builtin(scope, use->name));
    for (const RuleFile *outer = user; on_disk && outer; outer = outer->user)
        if (is_same_file(outer, &file))
            fail_at(scope, use->position, "a cycle of `use`: %s ends up using itself%s", file.name,
                    builtin ? "; to use the built-in rules, rename that file" : "");
    if (file.depth > MAX_USE_DEPTH)
        fail_at(scope, use->position, "`use` is nested more than %d files deep", MAX_USE_DEPTH);
    FOR_EACH (const RuleFile, earlier, loader->loaded)
        if (is_same_file(earlier, &file))
            return;
    PUSH(scope, loader->loaded, file);
    load_file(loader, &file, on_disk ? read_file(scope, path) : span_of(builtin));
}

_Noreturn static void fail_repeated(Scope *scope, const Statement *again, const Statement *first) {
    fail_at(scope, again->position, "this is already settled by `%s` at %s:%lld", first->text,
            first->position.file, first->position.line);
}

static void set_once(Scope *scope, const Statement **slot, const Statement *statement) {
    if (*slot)
        fail_repeated(scope, statement, *slot);
    *slot = statement;
}

static void add_parameter(Loader *loader, const Statement *statement) {
    Statements *parameters = &loader->rules->parameters;
    const int index = rules_find_parameter(loader->rules, statement->name);
    if (index < 0)
        PUSH(loader->scope, *parameters, statement);
    else if (parameters->items[index]->position.file == statement->position.file)
        fail_repeated(loader->scope, statement, parameters->items[index]);
    else
        parameters->items[index] = statement;
}

static void add_declaration(Scope *scope, Rules *rules, const Statement *statement) {
    PUSH(scope, rules->declarations, statement);
    rules->wraps_rows |= statement->rows;
    rules->wraps_columns |= statement->columns;
    rules->uses_regions |= statement->clue.placement == ON_REGION;
    if (statement->edges)
        rules->edges = statement->edges;
    FOR_EACH (const char *, name, statement->names) {
        ClueKind kind = statement->clue;
        kind.name = *name;
        PUSH(scope, rules->clue_kinds, kind);
    }
}

static void add_statement(Loader *loader, const Statement *statement) {
    Rules *rules = loader->rules;
    if (statement->kind == STATEMENT_PARAM)
        add_parameter(loader, statement);
    else if (statement->kind == STATEMENT_GRID)
        set_once(loader->scope, &rules->grid, statement);
    else if (statement->kind == STATEMENT_SYMBOLS)
        set_once(loader->scope, &rules->symbols, statement);
    else if (statement->kind == STATEMENT_CALL)
        PUSH(loader->scope, rules->calls, statement);
    else if (statement->kind >= STATEMENT_CLUE)
        add_declaration(loader->scope, rules, statement);
    else if (statement->kind != STATEMENT_USE)
        PUSH(loader->scope, rules->constraints, statement);
    FOR_EACH (const Shape, shape, statement->shapes)
        rules->uses_regions |= shape->kind == SHAPE_REGION;
}

static void load_file(Loader *loader, const RuleFile *file, Span text) {
    Scope *scope = loader->scope;
    const Statements statements =
        parse_statements(scope, printable_string(scope, span_of(file->name)), text);
    /* Used files come first wherever the `use` stands, so that this file's parameters win. */
    FOR_EACH (const Statement *, statement, statements) {
        if (++loader->statement_count > MAX_STATEMENTS)
            fail_at(scope, (*statement)->position,
                    "too many statements, with those of used files; the limit is %d",
                    MAX_STATEMENTS);
        if ((*statement)->kind == STATEMENT_USE)
            load_used_file(loader, file, *statement);
    }
    FOR_EACH (const Statement *, statement, statements)
        add_statement(loader, *statement);
}

static const Rules *load_rules(Scope *scope, const char *name, const RuleFile *file, Span text) {
    Loader loader = {.scope = scope, .rules = NEW(scope, Rules)};
    loader.rules->name = printable_string(scope, span_of(name));
    load_file(&loader, file, text);
    if (!loader.rules->symbols && !loader.rules->edges)
        fail_at(scope, (Position){.file = file->name},
                "%s; rules need a line such as `symbols 1..9`",
                loader.statement_count ? "no symbols are declared" : "the file has no rules");
    check_names(scope, loader.rules);
    return loader.rules;
}

const Rules *rules_load(Scope *scope, const char *word) {
    if (strpbrk(word, "/."))
        return load_rules(scope, word, &(RuleFile){.name = word, .on_disk = true},
                          read_file(scope, word));
    const RuleFile file = {.name = format_string(scope, "%s.rules", word)};
    return load_rules(scope, word, &file, span_of(rules_builtin_text(scope, word)));
}

const Rules *rules_parse(Scope *scope, const char *name, Span text) {
    if (text.length > MAX_RULE_FILE_BYTES)
        fail_at(scope, (Position){.file = name}, "too large: the limit for rules is %d MiB",
                MAX_RULE_FILE_BYTES >> 20);
    const RuleFile file = {.name = name};
    return load_rules(scope, name, &file,
                      utf8_from_file_bytes(scope, (Span){span_string(scope, text), text.length}));
}

Statements rules_statements(Scope *scope, const Rules *rules) {
    Statements all = {0};
    FOR_EACH (const Statement *, parameter, rules->parameters)
        PUSH(scope, all, *parameter);
    if (rules->grid)
        PUSH(scope, all, rules->grid);
    if (rules->symbols)
        PUSH(scope, all, rules->symbols);
    FOR_EACH (const Statement *, declaration, rules->declarations)
        PUSH(scope, all, *declaration);
    FOR_EACH (const Statement *, call, rules->calls)
        PUSH(scope, all, *call);
    FOR_EACH (const Statement *, constraint, rules->constraints)
        PUSH(scope, all, *constraint);
    return all;
}
