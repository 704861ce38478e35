// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for realpath()
#define _XOPEN_SOURCE 700

#include "base/replacement.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

bool replacement_begin(Replacement *file, const char *path) {
    struct stat older;
    const bool exists = stat(path, &older) == 0;
    file->descriptor = -1;
    if (!realpath(path, file->target))
        snprintf(file->target, sizeof file->target, "%s", path);
    if (exists && access(path, W_OK) != 0)
        return false;
    const mode_t mode = exists ? older.st_mode & 0777 : 0666;
    for (int number = 1; file->descriptor < 0; number++) {
        snprintf(file->draft, sizeof file->draft, "%s.part-%d", file->target, number);
        file->descriptor = open(file->draft, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (file->descriptor < 0 && errno != EEXIST)
            return false;
    }
    if (exists)
        fchmod(file->descriptor, mode);
    return true;
}

bool replacement_commit(Replacement *file) {
    if (rename(file->draft, file->target) == 0)
        return true;
    const int error = errno;
    unlink(file->draft);
    errno = error;
    return false;
}
