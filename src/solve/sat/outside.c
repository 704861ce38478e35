#include "solve/sat/reply.h"

#include "solve/sat/dimacs.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

typedef struct {
    Scope *scope;
    char *path;
    int descriptor;
} ScratchFile;

typedef struct {
    Scope *scope;
    const char *name; /* for messages */
    ScratchFile *formula, *output, *errors;
    ScratchFile *answer; /* its output, unless the command names a file */
    int size_limit;      /* of what it may write */
    pid_t process;
    bool running;
} Run;

static void remove_scratch_file(void *resource) {
    const ScratchFile *file = resource;
    close(file->descriptor);
    unlink(file->path);
}

static ScratchFile *new_scratch_file(Scope *scope) {
    const char *folder = getenv("TMPDIR");
    ScratchFile *file = NEW(scope, ScratchFile);
    file->scope = scope;
    file->path = format_string(scope, "%s/gridlaw-XXXXXX", folder && *folder ? folder : "/tmp");
    file->descriptor = mkstemp(file->path);
    if (file->descriptor < 0)
        fail_system(scope, "create", file->path);
    fcntl(file->descriptor, F_SETFD, FD_CLOEXEC);
    scope_defer(scope, remove_scratch_file, file);
    return file;
}

static void write_scratch_file(void *data, Span bytes) {
    const ScratchFile *file = data;
    while (bytes.length > 0) {
        const ssize_t written = write(file->descriptor, bytes.bytes, (size_t)bytes.length);
        if (written < 0 && errno != EINTR)
            fail_system(file->scope, "write", file->path);
        bytes = span_from(bytes, written < 0 ? 0 : (int)written);
    }
}

static Source *open_what_it_wrote(const Run *run, const ScratchFile *file) {
    Source *source = source_open_file(run->scope, file->path);
    source->name = run->name;
    return source;
}

static char *cut_argument(Scope *scope, const char **rest) {
    Text word = text_new(scope);
    char quote = 0;
    for (; **rest && (quote || (**rest != ' ' && **rest != '\t')); ++*rest) {
        if (**rest == quote)
            quote = 0;
        else if (!quote && (**rest == '"' || **rest == '\''))
            quote = **rest;
        else
            text_add_char(&word, **rest);
    }
    if (quote)
        fail(scope, STATUS_BAD_INPUT, "--solver has no closing %c", quote);
    return word.bytes;
}

static char **split_command(Run *run, const char *command) {
    VECTOR(char *) words = {0};
    bool names_formula = false;
    while (*(command += strspn(command, " \t"))) {
        char *word = cut_argument(run->scope, &command);
        if (strcmp(word, "{cnf}") == 0) {
            word = run->formula->path;
            names_formula = true;
        } else if (strcmp(word, "{answer}") == 0) {
            run->answer = new_scratch_file(run->scope);
            word = run->answer->path;
        }
        PUSH(run->scope, words, word);
    }
    if (words.count == 0)
        fail(run->scope, STATUS_BAD_INPUT, "--solver needs a program's name");
    if (!names_formula)
        PUSH(run->scope, words, run->formula->path);
    PUSH(run->scope, words, NULL);
    return words.items;
}

static void end_process_group(void *resource) {
    const Run *run = resource;
    if (!run->running)
        return;
    kill(-run->process, SIGKILL);
    while (waitpid(run->process, NULL, 0) < 0 && errno == EINTR)
        ;
}

/* The formula is also its standard input, for wrappers that read that. Returns an errno. */
static int spawn(Run *run, char **arguments) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    if (posix_spawnattr_init(&attributes) || posix_spawn_file_actions_init(&actions))
        return ENOMEM;
    int error = ENOMEM;
    if (!posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP) &&
        !posix_spawn_file_actions_adddup2(&actions, run->output->descriptor, STDOUT_FILENO) &&
        !posix_spawn_file_actions_adddup2(&actions, run->errors->descriptor, STDERR_FILENO) &&
        !posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, run->formula->path, O_RDONLY, 0))
        error =
            posix_spawnp(&run->process, arguments[0], &actions, &attributes, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return error;
}

static bool has_overflowed(const Run *run, const ScratchFile *file) {
    struct stat status;
    return fstat(file->descriptor, &status) == 0 && status.st_size > run->size_limit;
}

/* Leaves the process unreaped, so that its group cannot be taken for another before it is ended.
 * In a program that ignores SIGCHLD the kernel reaps it, and only the reply is left to judge. */
static siginfo_t wait_for_exit(Run *run) {
    for (int waits = 0;; waits++) {
        siginfo_t exit = {0};
        const bool failed = waitid(P_PID, (id_t)run->process, &exit, WEXITED | WNOHANG | WNOWAIT);
        if (failed && errno == ECHILD) {
            run->running = false;
            return (siginfo_t){.si_code = CLD_EXITED};
        }
        if (failed && errno != EINTR)
            fail_system(run->scope, "wait for", run->name);
        if (exit.si_pid)
            return exit;
        const char *reason = budget_stop_reason(scope_budget(run->scope));
        if (reason)
            fail(run->scope, STATUS_STOPPED, "%s while waiting for %s", reason, run->name);
        check_stop(run->scope);
        if (has_overflowed(run, run->output) || has_overflowed(run, run->errors) ||
            has_overflowed(run, run->answer))
            fail(run->scope, STATUS_BAD_INPUT, "%s wrote more than %d MiB", run->name,
                 run->size_limit >> 20);
        poll(NULL, 0, min_int(1 + waits / 16, 20));
    }
}

static void check_exit(const Run *run, siginfo_t exit) {
    const int code = exit.si_status;
    if (exit.si_code != CLD_EXITED)
        fail(run->scope, STATUS_BAD_INPUT, "%s crashed with signal %d", run->name, code);
    /* Beside the usual 10 and 20, clasp exits with 30 when it has also finished its search, and
     * with 11 when it was stopped after a solution. */
    if (code == 0 || code == 10 || code == 11 || code == 20 || code == 30)
        return;
    /* At their limits clasp exits with 1 or 33, and CryptoMiniSat with 15. So may a failure. */
    if ((code == 1 || code == 15 || code == 33) &&
        reply_gives_up(open_what_it_wrote(run, run->answer), run->size_limit))
        fail(run->scope, STATUS_STOPPED, "%s gave up", run->name);
    Span errors = span_trim(source_peek(open_what_it_wrote(run, run->errors)));
    const Span line = span_cut_line(&errors);
    fail(run->scope, STATUS_BAD_INPUT, "%s failed with status %d%s%.*s", run->name, code,
         line.length ? ": " : "", min_int(line.length, 200), line.bytes);
}

Reply outside_solve(Scope *outer, const char *command, const Cnf *cnf) {
    Scope *scope = scope_open(outer);
    Run *run = NEW(scope, Run);
    run->scope = scope;
    run->size_limit = reply_size_limit(cnf);
    run->formula = new_scratch_file(scope);
    run->answer = run->output = new_scratch_file(scope);
    run->errors = new_scratch_file(scope);
    char **arguments = split_command(run, command);
    run->name = format_string(scope, "the solver `%s`", arguments[0]);
    dimacs_write(cnf, NOTHING_SHOWN, (Sink){write_scratch_file, run->formula});
    scope_defer(scope, end_process_group, run);
    errno = spawn(run, arguments);
    if (errno)
        fail_system(scope, "run", run->name);
    run->running = true;
    const siginfo_t exit = wait_for_exit(run);
    check_exit(run, exit);
    const Reply reply = reply_read(outer, open_what_it_wrote(run, run->answer), cnf);
    if (reply.result == SAT_UNKNOWN)
        fail(scope, STATUS_STOPPED, "%s gave up", run->name);
    if (exit.si_status == (reply.result == SAT_SATISFIABLE ? 20 : 10))
        fail(scope, STATUS_BAD_INPUT, "%s gave a wrong answer: its exit status contradicts it",
             run->name);
    scope_close(scope);
    return reply;
}
