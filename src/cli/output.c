#include "cli/output.h"

#include "base/replacement.h"
#include "cli/messages.h"
#include "cli/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <strings.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

static struct {
    int descriptor;
    const char *name;
    Replacement file; /* its draft is empty unless a file is being replaced */
    bool may_block, is_terminal, has_bytes, gave_up;
    double timeout;
    int error;
} output = {.descriptor = STDOUT_FILENO, .name = "standard output"};

bool output_open(const char *path, double timeout) {
    struct stat file;
    if (path && strcmp(path, "-") != 0) {
        output.name = path;
        if (stat(path, &file) == 0 && !S_ISREG(file.st_mode))
            output.descriptor = open(path, O_WRONLY | O_CLOEXEC);
        else
            output.descriptor = replacement_begin(&output.file, path) ? output.file.descriptor : -1;
    }
    if (output.descriptor < 0 || fstat(output.descriptor, &file) != 0) {
        say("cannot write %s: %s", output.name, strerror(errno));
        return false;
    }
    output.timeout = timeout;
    output.may_block = !S_ISREG(file.st_mode);
    output.is_terminal = isatty(output.descriptor);
    return true;
}

bool output_is_terminal(void) {
    return output.is_terminal;
}

int output_columns(void) {
    struct winsize size;
    return output.is_terminal && ioctl(output.descriptor, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

/* False if the command was stopped while the reader would take nothing. */
static bool wait_for_room(void) {
    struct pollfd watched = {.fd = output.descriptor, .events = POLLOUT};
    while (poll(&watched, 1, 100) <= 0)
        if (was_signalled() || (output.timeout > 0 && seconds_elapsed() > output.timeout))
            return false;
    return true;
}

int output_write(void *user, const char *bytes, size_t length) {
    (void)user;
    if (output.is_terminal)
        erase_progress_bar();
    output.has_bytes = true;
    while (length > 0) {
        if (output.may_block && !wait_for_room()) {
            output.gave_up = true;
            return 1;
        }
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
    if (*output.file.draft)
        settle_draft(status);
    if (output.gave_up) {
        say("stopped while waiting to write %s", output.name);
        return GRIDLAW_STOPPED;
    }
    if (output.error == EPIPE)
        end_as_closed_pipe();
    else if (output.error)
        say("cannot write %s: %s", output.name, strerror(output.error));
    return output.error ? GRIDLAW_BAD_INPUT : status;
}

const char *format_of_path(const char *path) {
    static const char *const extensions[][2] = {
        {".svg", "svg"}, {".png", "png"},       {".json", "json"}, {".jsonl", "json"},
        {".url", "url"}, {".puzzle", "puzzle"}, {".pdf", "pdf"},
    };
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < sizeof extensions / sizeof *extensions; i++)
        if (strcasecmp(extension, extensions[i][0]) == 0)
            return extensions[i][1];
    return NULL;
}
