/* The files of `solve --proof DIR`. */
#include "app/commands/commands.h"

#include "base/replacement.h"
#include "solve/export/export.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

static void make_folders(Scope *scope, const char *folder) {
    for (const char *end = folder; *end;) {
        end += 1 + strcspn(end + 1, "/");
        const char *path = span_string(scope, (Span){folder, (int)(end - folder)});
        if (access(path, F_OK) != 0 && mkdir(path, 0777) != 0 && errno != EEXIST)
            fail_system(scope, "create", path);
    }
}

/* Between the two parts stand the numbers that tell a run's puzzles apart. */
static bool is_named(const char *name, const char *stem, const char *extension) {
    Span rest = span_of(name);
    if (!span_skip(&rest, stem))
        return false;
    const size_t numbers = *rest.bytes == '-' ? strspn(rest.bytes, "-0123456789") : 0;
    return strcmp(rest.bytes + numbers, extension) == 0;
}

static void close_listing(void *listing) {
    closedir(listing);
}

/* Whatever becomes of this run, nothing from an earlier one can then pass for its work. */
static void remove_old_proofs(Scope *scope, const char *folder) {
    DIR *listing = opendir(folder);
    if (!listing)
        fail_system(scope, "write in", folder);
    scope_defer(scope, close_listing, listing);
    if (access(folder, W_OK | X_OK) != 0)
        fail_system(scope, "write in", folder);
    for (const struct dirent *entry; (entry = readdir(listing));) {
        check_stop(scope);
        if (!is_named(entry->d_name, "formula", ".cnf") &&
            !is_named(entry->d_name, "proof", ".drat"))
            continue;
        const char *path = format_string(scope, "%s/%s", folder, entry->d_name);
        if (unlink(path) != 0 && errno != ENOENT)
            fail_system(scope, "remove", path);
    }
}

void prepare_proofs(Scope *scope, const Options *options) {
    if (options->first || options->all)
        fail(scope, STATUS_BAD_INPUT,
             "--proof shows that there is no other solution, so it cannot go with --%s",
             options->first ? "first" : "all");
    if (!*options->proof)
        fail(scope, STATUS_BAD_INPUT, "--proof takes the name of a folder, and this is empty");
    make_folders(scope, options->proof);
    remove_old_proofs(scope, options->proof);
}

/* From 1. A puzzle's position holds the very pointer that names its input, which tells even
 * pasted ones apart; only standard input goes by another name. */
static int input_number(const Inputs *inputs, const Puzzle *puzzle) {
    int standard_input = 0;
    for (int i = 0; i < inputs->count; i++) {
        if (inputs->items[i].name == puzzle->position.file)
            return i + 1;
        if (strcmp(inputs->items[i].name, "-") == 0)
            standard_input = i + 1;
    }
    return standard_input;
}

static const char *numbers_of(Scope *scope, const Request *request, const Report *report,
                              const Puzzle *puzzle) {
    Text numbers = text_new(scope);
    if (request->inputs.count > 1)
        text_format(&numbers, "-%d", input_number(&request->inputs, puzzle));
    if (report->is_batch)
        text_format(&numbers, "-%lld", puzzle->position.line);
    FOR_EACH (const Setting, varying, request->varying)
        text_format(&numbers, "-%lld", varying->value);
    return numbers.bytes;
}

/* It vanishes with its scope unless it is published. */
typedef struct {
    Scope *scope;
    const char *path;
    Replacement replacement;
    FILE *stream;
    bool is_published;
} PendingFile;

static void abandon(void *resource) {
    const PendingFile *file = resource;
    if (file->stream)
        fclose(file->stream);
    else
        close(file->replacement.descriptor);
    if (!file->is_published)
        unlink(file->replacement.draft);
}

static PendingFile *begin_file(Scope *scope, const char *path) {
    PendingFile *file = NEW(scope, PendingFile);
    file->scope = scope;
    file->path = path;
    if (!replacement_begin(&file->replacement, file->path))
        fail_system(scope, "write", file->path);
    scope_defer(scope, abandon, file);
    file->stream = fdopen(file->replacement.descriptor, "w+");
    if (!file->stream)
        fail_system(scope, "write", file->path);
    return file;
}

static void write_to_file(void *data, Span lines) {
    const PendingFile *file = data;
    if (fwrite(lines.bytes, 1, (size_t)lines.length, file->stream) != (size_t)lines.length)
        fail_system(file->scope, "write", file->path);
}

static void finish_file(const PendingFile *file) {
    if (fflush(file->stream) != 0 || fsync(fileno(file->stream)) != 0)
        fail_system(file->scope, "write", file->path);
}

static void publish(PendingFile *file) {
    if (!replacement_commit(&file->replacement))
        fail_system(file->scope, "write", file->path);
    file->is_published = true;
}

void write_proof(Scope *outer, const Request *request, Report *report, const Answer *answer) {
    const Puzzle *puzzle = answer->model->puzzle;
    const bool has_objective = answer->model->objective.term;
    if (answer->verdict == VERDICT_MULTIPLE) {
        report_note(report, puzzle, STATUS_OK, "%s, since there is a second solution",
                    has_objective ? "the proof shows only that no value is better"
                                  : "no proof was written");
        if (!has_objective)
            return;
    }
    Scope *scope = scope_open(outer);
    const Options *options = request->options;
    const char *numbers = numbers_of(scope, request, report, puzzle);
    const Model *model = has_objective
                             ? ground(scope, request->rules, &answer->model->parameters, puzzle)
                             : answer->model;
    const Export export = export_denial(scope, model, answer, options->methods);
    PendingFile *formula =
        begin_file(scope, format_string(scope, "%s/formula%s.cnf", options->proof, numbers));
    export_write(request->rules, &export, (Sink){write_to_file, formula});
    finish_file(formula);
    PendingFile *proof =
        begin_file(scope, format_string(scope, "%s/proof%s.drat", options->proof, numbers));
    write_refutation(export.encoding->cnf, proof->stream, proof->path);
    finish_file(proof);
    publish(formula);
    publish(proof);
    scope_close(scope);
}
