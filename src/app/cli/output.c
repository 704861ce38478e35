#include "app/cli/cli.h"

#include "base/replacement.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static _Atomic(gridlaw *) running;
static atomic_bool signalled;

static void interrupt(int number) {
    (void)number;
    gridlaw *context = atomic_load(&running);
    atomic_store(&signalled, true);
    if (context)
        gridlaw_interrupt(context);
}

/* Unlike SIG_IGN, a handler is not handed down to an outside solver. */
static void do_nothing(int number) {
    (void)number;
}

static void handle(int number, void (*handler)(int)) {
    const struct sigaction action = {.sa_handler = handler};
    sigaction(number, &action, NULL);
}

/* nohup and a shell's `&` ignore some of them, so that the work goes on. */
static void interrupt_unless_ignored(int number) {
    struct sigaction action;
    if (sigaction(number, NULL, &action) == 0 && action.sa_handler != SIG_IGN)
        handle(number, interrupt);
}

void stop_on_signals(gridlaw *context) {
    atomic_store(&running, context);
    if (!context)
        return;
    interrupt_unless_ignored(SIGHUP);
    interrupt_unless_ignored(SIGINT);
    interrupt_unless_ignored(SIGQUIT);
    interrupt_unless_ignored(SIGTERM);
    handle(SIGPIPE, do_nothing);
    handle(SIGXFSZ, do_nothing);
    /* While this is ignored, the kernel throws away an outside solver's exit status. */
    handle(SIGCHLD, SIG_DFL);
}

static struct {
    int descriptor;
    const char *name;
    Replacement file; /* its draft is empty unless a file is being replaced */
    bool may_block, is_named_pipe, is_terminal, has_bytes, gave_up;
    double timeout;
    int error;
} output = {.descriptor = STDOUT_FILENO, .name = "standard output"};

void reserve_standard_streams(void) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0)
            open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

/* The open descriptor that a path such as /dev/stdout or /dev/fd/3 stands for, or -1. On the way
 * to the file, which must exist, there is then a link that has the descriptor's number. */
static int descriptor_named(const char *path, const struct stat *file) {
    char link[PATH_MAX];
    snprintf(link, sizeof link, "%s", path);
    for (;;) {
        const char *slash = strrchr(link, '/');
        long long number;
        struct stat open_file;
        const bool matches = slash && span_integer(span_of(slash + 1), &number) && number >= 0 &&
                             number <= INT_MAX && fstat((int)number, &open_file) == 0 &&
                             is_same_inode(&open_file, file);
        if (!follow_link(link))
            return -1;
        if (matches)
            return (int)number;
    }
}

/* A named pipe cannot be opened until it has a reader, and stays at -1 until then. */
static bool open_device(void) {
    output.descriptor = open(output.name, O_WRONLY | O_CLOEXEC | O_NONBLOCK);
    return output.descriptor >= 0 || (errno == ENXIO && output.is_named_pipe);
}

static bool open_path(const char *path) {
    struct stat file;
    const bool exists = stat(path, &file) == 0;
    output.name = path;
    output.descriptor = exists ? descriptor_named(path, &file) : -1;
    if (output.descriptor >= 0)
        return true;
    output.is_named_pipe = exists && S_ISFIFO(file.st_mode);
    if (exists && !S_ISREG(file.st_mode))
        return open_device();
    if (!replacement_begin(&output.file, path))
        return false;
    output.descriptor = output.file.descriptor;
    return true;
}

void output_open(Scope *scope, const char *path, double timeout) {
    struct stat file;
    if (path && strcmp(path, "-") != 0 && !open_path(path))
        REFUSE(scope, "cannot write %s: %s", output.name, strerror(errno));
    output.timeout = timeout;
    output.may_block = fstat(output.descriptor, &file) != 0 || !S_ISREG(file.st_mode);
    output.is_terminal = isatty(output.descriptor);
}

bool output_is_terminal(void) {
    return output.is_terminal;
}

int output_columns(void) {
    struct winsize size;
    return output.is_terminal && ioctl(output.descriptor, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

/* False if the command was stopped while there was no reader, or it would take nothing. */
static bool wait_for_room(void) {
    while (output.descriptor >= 0 || open_device()) {
        if (poll(&(struct pollfd){.fd = output.descriptor, .events = POLLOUT}, 1, 50) > 0)
            return true;
        output.gave_up =
            atomic_load(&signalled) || (output.timeout > 0 && seconds_elapsed() > output.timeout);
        if (output.gave_up)
            return false;
    }
    output.error = errno;
    return false;
}

int output_write(void *user, const char *bytes, size_t length) {
    (void)user;
    if (output.is_terminal)
        erase_progress_bar();
    output.has_bytes = true;
    while (length > 0) {
        if (output.may_block && !wait_for_room())
            return 1;
        /* A pipe with room takes this much without blocking. */
        const size_t part = output.may_block && length > PIPE_BUF ? PIPE_BUF : length;
        const ssize_t written = write(output.descriptor, bytes, part);
        if (written < 0 && errno != EINTR && errno != EAGAIN) {
            output.error = errno;
            return 1;
        }
        bytes += written > 0 ? written : 0;
        length -= written > 0 ? (size_t)written : 0;
    }
    return 0;
}

/* After an error or a stop the old file stays. What was finished is kept under the draft's name,
 * since it may have taken hours, or takes the file's own name if there is no old one to lose. */
static void settle_draft(gridlaw_status status) {
    if (!output.error && (fsync(output.descriptor) != 0 || close(output.descriptor) != 0))
        output.error = errno;
    if (output.error || (status != GRIDLAW_OK && !output.has_bytes))
        unlink(output.file.draft);
    else if (status == GRIDLAW_STOPPED ||
             (status == GRIDLAW_BAD_INPUT && access(output.file.target, F_OK) == 0))
        say("%s is unchanged; what was finished is in %s", output.name, output.file.draft);
    else if (!replacement_commit(&output.file))
        output.error = errno;
}

gridlaw_status output_close(gridlaw_status status) {
    /* A reader that comes late must still see the end of an empty output. */
    if (output.descriptor < 0 && !output.has_bytes)
        wait_for_room();
    if (*output.file.draft)
        settle_draft(status);
    if (output.gave_up) {
        say("stopped while waiting to write %s", output.name);
        return GRIDLAW_STOPPED;
    }
    if (output.error == EPIPE) { /* dies without a word, as filters do */
        handle(SIGPIPE, SIG_DFL);
        raise(SIGPIPE);
    } else if (output.error) {
        say("cannot write %s: %s", output.name, strerror(output.error));
    }
    return output.error ? GRIDLAW_BAD_INPUT : status;
}
