#include "count/long/store.h"

#include "base/random.h"
#include "base/vector.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#define ENDING ".checkpoint"
#define DRAFT_ENDING ENDING ".draft"
#define FORMAT_NAME "gridlaw-checkpoint "

enum { BUFFER_BYTES = 1 << 20, LENGTH_BITS = 32 };

/* A file that is being written, or read. */
struct Draft {
    Scope *scope;
    const Store *store;
    const char *name, *path;
    FILE *stream;
    uLong check;
    Packer *pack;
    void *data;
};

struct Stored {
    Draft file;
    Word words_left;
    Parcel block;
};

static const char *path_of(Scope *scope, const Store *store, const char *name, const char *ending) {
    return format_string(scope, "%s/%s%s", store->folder, name, ending);
}

static const char *first_line(Scope *scope, const Store *store) {
    return format_string(scope, FORMAT_NAME "1 version=%s command=%016llx\n", store->version,
                         (unsigned long long)store->command);
}

static void close_stream(void *stream) {
    fclose(stream);
}

static bool open_stream(Draft *file, const char *mode) {
    file->check = crc32_z(0, (const Bytef *)file->name, strlen(file->name));
    char *buffer = scope_resize(file->scope, NULL, 0, BUFFER_BYTES);
    file->stream = fopen(file->path, mode);
    if (!file->stream)
        return false;
    scope_defer(file->scope, close_stream, file->stream);
    setvbuf(file->stream, buffer, _IOFBF, BUFFER_BYTES);
    return true;
}

static Word label_block(Draft *file, const Word *words, Word count) {
    file->check = crc32_z(file->check, (const Bytef *)&count, sizeof count);
    if (count > 0)
        file->check = crc32_z(file->check, (const Bytef *)words, count * sizeof *words);
    return count << LENGTH_BITS | file->check;
}

static void write_block(Draft *draft, const Word *words, size_t count) {
    const Word label = label_block(draft, words, count);
    if (fwrite(&label, sizeof label, 1, draft->stream) != 1 ||
        (count > 0 && fwrite(words, sizeof *words, count, draft->stream) != count))
        fail_system(draft->scope, "write", draft->path);
}

Scope *draft_scope(const Draft *draft) {
    return draft->scope;
}

void draft_add(Draft *draft, const Word *words, size_t count) {
    if (count > 0)
        write_block(draft, words, count);
}

static void write_draft(Scope *scope, void *data) {
    Draft *draft = data;
    if (!open_stream(draft, "we") || fputs(first_line(scope, draft->store), draft->stream) < 0)
        fail_system(scope, "write", draft->path);
    if (draft->pack)
        draft->pack(draft, draft->data);
    write_block(draft, NULL, 0);
    if (fflush(draft->stream) != 0 || fsync(fileno(draft->stream)) != 0)
        fail_system(scope, "write", draft->path);
}

bool store_draft(Scope *scope, const Store *store, const char *name, Packer *pack, void *data,
                 Failure *failure) {
    const char *path = path_of(scope, store, name, DRAFT_ENDING);
    Draft draft = {scope_open(scope), store, name, path, .pack = pack, .data = data};
    const bool is_written = attempt(draft.scope, write_draft, &draft, failure);
    scope_close(draft.scope);
    if (!is_written)
        unlink(path);
    return is_written;
}

static void rename_draft(Scope *scope, void *data) {
    const Draft *draft = data;
    if (rename(draft->path, path_of(scope, draft->store, draft->name, ENDING)) != 0)
        fail_system(scope, "rename", draft->path);
    const int folder = open(draft->store->folder, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool store_commit(Scope *scope, const Store *store, const char *name, bool is_wanted,
                  Failure *failure) {
    Draft draft = {scope, store, name, .path = path_of(scope, store, name, DRAFT_ENDING)};
    if (is_wanted && attempt(scope, rename_draft, &draft, failure))
        return true;
    unlink(draft.path);
    return false;
}

_Noreturn static void refuse(const Draft *file, const char *fault) {
    if (ferror(file->stream))
        fail_system(file->scope, "read", file->path);
    fail(file->scope, STATUS_BAD_INPUT, "%s %s; it was left as it is", file->path, fault);
}

static void read_first_line(const Draft *file) {
    char line[128] = "";
    const char *wanted = first_line(file->scope, file->store);
    if (!fgets(line, sizeof line, file->stream) || !strchr(line, '\n') ||
        strncmp(line, FORMAT_NAME, strlen(FORMAT_NAME)) != 0)
        refuse(file, "is damaged, or no checkpoint");
    if (strncmp(line, wanted, (size_t)(strrchr(wanted, '=') - wanted)) != 0)
        refuse(file, "was written by another version of gridlaw");
    if (strcmp(line, wanted) != 0)
        refuse(file, "belongs to a count with other rules, parameters or options");
}

Stored *store_read(Scope *scope, const Store *store, const char *name, bool is_needed) {
    Stored *stored = NEW(scope, Stored);
    Draft *file = &stored->file;
    *file = (Draft){scope, store, name, .path = path_of(scope, store, name, ENDING)};
    struct stat facts;
    if (stat(file->path, &facts) != 0 && errno == ENOENT && !is_needed)
        return NULL;
    if (!open_stream(file, "re") || fstat(fileno(file->stream), &facts) != 0)
        fail_system(scope, "read", file->path);
    read_first_line(file);
    stored->words_left = (Word)facts.st_size / sizeof(Word);
    stored->block.scope = scope;
    return stored;
}

Parcel *next_block(Stored *stored) {
    Draft *file = &stored->file;
    Word label;
    if (fread(&label, sizeof label, 1, file->stream) != 1 ||
        label >> LENGTH_BITS > stored->words_left)
        refuse(file, "is damaged");
    const Word count = label >> LENGTH_BITS;
    stored->block.count = stored->block.taken = 0;
    Word *words = parcel_extend(&stored->block, (long long)count);
    if (fread(words, sizeof *words, count, file->stream) != count ||
        label_block(file, words, count) != label || (count == 0 && getc(file->stream) != EOF))
        refuse(file, "is damaged");
    return count > 0 ? &stored->block : NULL;
}

Parcel *require_block(Stored *stored) {
    Parcel *block = next_block(stored);
    if (!block)
        refuse(&stored->file, "is damaged");
    return block;
}

void store_remove(Scope *scope, const Store *store, const char *name) {
    unlink(path_of(scope, store, name, ENDING));
}

static void close_folder(void *folder) {
    closedir(folder);
}

static DIR *open_folder(Scope *scope, const Store *store) {
    DIR *folder = opendir(store->folder);
    if (!folder)
        fail_system(scope, "open the folder", store->folder);
    scope_defer(scope, close_folder, folder);
    return folder;
}

/* The next name that starts and ends so, without its ending; or null. */
static const char *next_name(Scope *scope, DIR *folder, const char *prefix, const char *ending) {
    for (const struct dirent *entry; (entry = readdir(folder));) {
        const Span name = span_of(entry->d_name);
        const int stem = name.length - (int)strlen(ending);
        if (stem > 0 && strncmp(name.bytes, prefix, strlen(prefix)) == 0 &&
            span_is(span_from(name, stem), ending))
            return span_string(scope, (Span){name.bytes, stem});
    }
    return NULL;
}

void store_remove_all(Scope *scope, const Store *store, const char *prefix) {
    static const char *const endings[] = {ENDING, DRAFT_ENDING};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        DIR *folder = open_folder(scope, store);
        for (const char *name; (name = next_name(scope, folder, prefix, endings[i]));)
            unlink(path_of(scope, store, name, endings[i]));
    }
}

bool store_has_any(Scope *scope, const Store *store, const char *prefix) {
    return next_name(scope, open_folder(scope, store), prefix, ENDING);
}

/* An engine that met a fault would only lose the race, so all are found now. */
static void check_files(Scope *outer, const Store *store, DIR *folder, const Ranks *ranks) {
    for (const char *name; (name = next_name(outer, folder, "", ENDING));) {
        if (hash_add_span(0, span_of(name)) % (Word)ranks->count != (Word)ranks->index)
            continue;
        Scope *scope = scope_open(outer);
        for (Stored *stored = store_read(scope, store, name, true); next_block(stored);)
            check_stop(scope);
        scope_close(scope);
    }
}

/* An empty file claims the folder, and shows at once whether it can be written. */
void store_open(Scope *scope, const Store *store, const Ranks *ranks) {
    static const char claim[] = "command";
    if (mkdir(store->folder, 0777) != 0 && errno != EEXIST)
        fail_system(scope, "make the folder", store->folder);
    DIR *folder = open_folder(scope, store);
    if (ranks->index == 0 && flock(dirfd(folder), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        fail(scope, STATUS_BAD_INPUT, "another count is using %s", store->folder);
    const bool is_claimed = ranks->index > 0 || store_read(scope, store, claim, false);
    ranks_unite(scope, ranks, store->command, 0);
    check_files(scope, store, folder, ranks);
    ranks_unite(scope, ranks, store->command, 0);
    Failure failure;
    if (!is_claimed && !(store_draft(scope, store, claim, NULL, NULL, &failure) &&
                         store_commit(scope, store, claim, true, &failure)))
        fail_with(scope, &failure);
}
