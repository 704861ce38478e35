/* Reads a rule file and those that it uses. */
#include "base/decode.h"
#include "base/limits.h"
#include "base/source.h"
#include "base/unicode.h"
#include "language/builtin.h"
#include "language/catalogue.h"
#include "language/ground/ground.h"
#include "language/loading.h"

#include <string.h>
#include <unistd.h>

typedef struct RuleFile {
    const char *name; /* its path, or a built-in's name with `.rules` */
    bool on_disk;
    const struct RuleFile *user; /* the file whose `use` led here */
    int depth;
    Origin *origin;
} RuleFile;

typedef struct {
    Scope *scope;
    Rules *rules;
    VECTOR(RuleFile) loaded;
    Parsed statements; /* those of a file after those of the files that it uses */
    int statement_count;
} Loader;

static const char *find_builtin(const char *name) {
    for (int i = 0; i < builtin_count; i++)
        if (strcmp(builtin_names[i], name) == 0)
            return builtin_texts[i];
    return NULL;
}

/* `use` takes only a file's own name, which no later release gives to another genre. */
static const char *suggest_builtin(Scope *scope, const char *name) {
    const int index = builtin_called(scope, name);
    return index >= 0 ? format_string(scope, "; did you mean `%s`?", builtin_names[index])
                      : suggest_word(scope, span_of(name), builtin_names, builtin_count);
}

void fail_unknown_builtin(Scope *scope, const char *name) {
    if (access(name, F_OK) == 0)
        fail(scope, STATUS_BAD_INPUT, "no built-in rules are named `%s`; for the file, write ./%s",
             name, name);
    fail(scope, STATUS_BAD_INPUT, "no built-in rules are named `%s`%s", name,
         suggest_builtin(scope, name));
}

static Span read_file(Scope *scope, const char *path) {
    return source_read_text(source_open_file(scope, path), MAX_RULE_FILE_BYTES, "a rule file");
}

static bool is_same_file(const RuleFile *a, const RuleFile *b) {
    return a->on_disk == b->on_disk && strcmp(a->name, b->name) == 0;
}

static void load_file(Loader *loader, const RuleFile *file, Span text);

static const Origin *load_used_file(Loader *loader, const RuleFile *user, const Statement *use) {
    Scope *scope = loader->scope;
    const char *slash = strrchr(user->name, '/');
    const int folder_length = slash ? (int)(slash - user->name) + 1 : 0;
    const char *path = format_string(scope, "%.*s%s.rules", folder_length, user->name, use->name);
    const bool on_disk = user->on_disk && access(path, F_OK) == 0;
    const RuleFile file = {on_disk ? path : path + folder_length, on_disk, user, user->depth + 1,
                           .origin = NEW(scope, Origin)};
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
            return earlier->origin;
    file.origin->is_built_in = !on_disk;
    PUSH(scope, loader->loaded, file);
    load_file(loader, &file, on_disk ? read_file(scope, path) : span_of(builtin));
    return file.origin;
}

static void add_used(Scope *scope, Origin *user, const Origin *used) {
    FOR_EACH (const Origin *, further, used->used)
        if (!origin_sees(user, *further))
            PUSH(scope, user->used, *further);
    if (!origin_sees(user, used))
        PUSH(scope, user->used, used);
}

static void load_file(Loader *loader, const RuleFile *file, Span text) {
    Scope *scope = loader->scope;
    const Position start = {.file = printable_string(scope, span_of(file->name))};
    const LexedFile statements = lex_file(scope, start, text);
    file->origin->opening = opening_comment(scope, text);
    if (file->on_disk)
        PUSH(scope, loader->rules->paths, file->name);
    /* Used files come first wherever the `use` stands, so that this file's parameters win. */
    FOR_EACH (const Lexed, lexed, statements) {
        const Token *first = lexed->tokens;
        if (++loader->statement_count > MAX_STATEMENTS)
            fail_at(scope, first->position,
                    "too many statements, with those of used files; the limit is %d",
                    MAX_STATEMENTS);
        if (is_token(first, "use"))
            add_used(scope, file->origin,
                     load_used_file(loader, file, parse_lexed(scope, lexed, file->origin)));
        if (is_token(first, "let") && first[1].kind == TOKEN_WORD && is_token(first + 2, "("))
            PUSH(scope, file->origin->functions, span_string(scope, first[1].text));
    }
    FOR_EACH (const Lexed, lexed, statements)
        if (!is_token(lexed->tokens, "use"))
            PUSH(scope, loader->statements, parse_lexed(scope, lexed, file->origin));
}

/* `--format line` has it between the parts of an answer. Before plain lines, the cells can still be
 * told by counting the parts from the end. */
static void refuse_slash(Scope *scope, const Rules *rules, const Statement *symbols) {
    const Statement *lines = rules->lines;
    const bool is_plain = !rules->pieces && rules->layers.count == 0 &&
                          (!lines || (lines->edges != EDGES_ACROSS_CELLS && !lines->first &&
                                      lines->moves.count == 0));
    for (int i = 0; symbols && !is_plain && i < symbols->names.count; i++)
        if (strcmp(symbols->characters.items[i], "/") == 0)
            fail_at(
                scope, symbols->position,
                "\"/\" stands between the parts of an answer; choose another character for `%s`",
                symbols->names.items[i]);
}

static const Rules *load_rules(Scope *scope, const char *name, RuleFile file, Span text) {
    Loader loader = {.scope = scope, .rules = NEW(scope, Rules)};
    loader.rules->name = printable_string(scope, span_of(name));
    loader.rules->origin = file.origin = file.origin ? file.origin : NEW(scope, Origin);
    file.origin->is_built_in = text.bytes == find_builtin(name);
    load_file(&loader, &file, text);
    rename_hidden(scope, loader.statements);
    settle_hiding(scope, loader.statements);
    gather_statements(scope, loader.rules, loader.statements);
    if (!loader.rules->symbols && !loader.rules->lines && !loader.rules->pieces)
        fail_at(scope, (Position){.file = file.name},
                "%s; rules need a line such as `symbols 1..9`",
                loader.statement_count ? "no symbols are declared" : "the file has no rules");
    refuse_slash(scope, loader.rules, loader.rules->symbols);
    FOR_EACH (const Statement *, layer, loader.rules->layers)
        refuse_slash(scope, loader.rules, *layer);
    resolve_rules(scope, loader.rules);
    bind_links(scope, loader.rules, loader.statements);
    outline_layers(scope, loader.rules);
    return loader.rules;
}

const Rules *rules_load(Scope *scope, const char *word) {
    if (strpbrk(word, "/."))
        return load_rules(scope, word, (RuleFile){.name = word, .on_disk = true},
                          read_file(scope, word));
    const int index = builtin_called(scope, word);
    if (index < 0)
        fail_unknown_builtin(scope, word);
    const RuleFile file = {.name = format_string(scope, "%s.rules", builtin_names[index])};
    return load_rules(scope, builtin_names[index], file, span_of(builtin_texts[index]));
}

static const Rules *load_text(Scope *scope, const char *name, Span text, bool is_export) {
    if (text.length > MAX_RULE_FILE_BYTES)
        fail_at(scope, (Position){.file = name}, "too large: the limit for rules is %d MiB",
                MAX_RULE_FILE_BYTES >> 20);
    const RuleFile file = {.name = name, .origin = NEW(scope, Origin)};
    file.origin->is_export = is_export;
    return load_rules(scope, name, file,
                      utf8_from_file_bytes(scope, (Span){span_string(scope, text), text.length}));
}

const Rules *rules_parse(Scope *scope, const char *name, Span text) {
    return load_text(scope, name, text, false);
}

const Rules *rules_parse_export(Scope *scope, const char *name, Span text) {
    return load_text(scope, name, text, true);
}
