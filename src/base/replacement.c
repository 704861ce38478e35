#include "base/replacement.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

bool follow_link(char path[PATH_MAX]) {
    char target[PATH_MAX];
    const ssize_t length = readlink(path, target, sizeof target);
    if (length <= 0)
        return false;
    const char *slash = strrchr(path, '/');
    const size_t folder = slash && target[0] != '/' ? (size_t)(slash + 1 - path) : 0;
    if (folder + (size_t)length >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return false;
    }
    memcpy(path + folder, target, (size_t)length);
    path[folder + (size_t)length] = '\0';
    return true;
}

/* Unlike realpath(), it finds where a file is yet to be. */
static bool find_target(char target[PATH_MAX], const char *path) {
    errno = ENAMETOOLONG;
    if (snprintf(target, PATH_MAX, "%s", path) >= PATH_MAX)
        return false;
    for (int links = 0; links < MOST_LINKS; links++)
        if (!follow_link(target))
            return errno != ENAMETOOLONG;
    errno = ELOOP;
    return false;
}

bool replacement_begin(Replacement *file, const char *path) {
    struct stat older;
    const bool exists = stat(path, &older) == 0;
    file->descriptor = -1;
    if (!find_target(file->target, path) || (exists && access(path, W_OK) != 0))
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
