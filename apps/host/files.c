#include "host/files.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host/streams.h"

bool close_after(int descriptor, bool succeeded)
{
    int cause = errno;
    bool closed = descriptor < 0 || close(descriptor) == 0;
    if (!succeeded)
        errno = cause;
    return succeeded && closed;
}

int open_ordinary_file(const char *path, int flags)
{
    int descriptor = open(path, flags | O_NONBLOCK | O_NOCTTY | O_CLOEXEC, 0666);
    struct stat status;
    if (descriptor >= 0 && fstat(descriptor, &status) == 0) {
        if (S_ISREG(status.st_mode))
            return descriptor;
        errno = S_ISDIR(status.st_mode) ? EISDIR : ENXIO;
    }
    close_after(descriptor, false);
    return -1;
}

const char *file_error(void)
{
    return errno == ENXIO ? "Not an ordinary file" : strerror(errno);
}

/* Some file systems have no way to do a thing, and saving must go on there without it. */
static bool done_or_unsupported(int result)
{
    return result == 0 || errno == EINVAL || errno == ENOTSUP || errno == ENOSYS || errno == EPERM;
}

bool write_bytes(int descriptor, const char *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t count = write(descriptor, bytes + done, length - done);
        if (count < 0 && errno != EINTR)
            return false;
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

bool write_through(int descriptor, const ttt_text *text, off_t offset)
{
    if (text->failed)
        out_of_memory();
    for (size_t done = 0; done < text->length;) {
        ssize_t count =
            pwrite(descriptor, text->data + done, text->length - done, offset + (off_t)done);
        if (count < 0 && errno != EINTR)
            return false;
        done += count > 0 ? (size_t)count : 0;
    }
    return done_or_unsupported(fsync(descriptor));
}

int start_replacing(const char *path, const char *temporary)
{
    unlink(temporary); /* one that a kill left behind */
    int descriptor = open_ordinary_file(temporary, O_WRONLY | O_CREAT | O_EXCL);
    struct stat old;
    if (descriptor < 0 || stat(path, &old) != 0 ||
        done_or_unsupported(fchmod(descriptor, old.st_mode & 0777)))
        return descriptor;
    finish_replacing(path, temporary, descriptor, false);
    return -1;
}

bool finish_replacing(const char *path, const char *temporary, int descriptor, bool written)
{
    if (close_after(descriptor, written && done_or_unsupported(fsync(descriptor))) &&
        rename(temporary, path) == 0)
        return true;
    int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

bool replace_file(const char *path, const char *temporary, const ttt_text *text)
{
    if (text->failed)
        out_of_memory();
    int descriptor = start_replacing(path, temporary);
    return descriptor >= 0 && finish_replacing(path, temporary, descriptor,
                                               write_bytes(descriptor, text->data, text->length));
}

bool sync_folder(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    return close_after(descriptor, descriptor >= 0 && done_or_unsupported(fsync(descriptor)));
}

char *folder_of(const char *path)
{
    char *copy = joined(path, "");
    char *folder = joined(dirname(copy), "");
    free(copy);
    return folder;
}

bool make_folders(const char *path)
{
    bool is_new = mkdir(path, 0700) == 0;
    if (!is_new && errno != ENOENT)
        return errno == EEXIST;
    char *parent = folder_of(path);
    bool made = (is_new || (strcmp(parent, path) != 0 && make_folders(parent) &&
                            (mkdir(path, 0700) == 0 || errno == EEXIST))) &&
                sync_folder(parent);
    int cause = errno;
    free(parent);
    errno = cause;
    return made;
}

char *joined(const char *folder, const char *rest)
{
    ttt_text path = {0};
    ttt_addf(&path, "%s%s", folder, rest);
    return must_have_text(&path);
}

char *name_for_damaged(const char *path)
{
    for (int number = 1;; number++) {
        char suffix[32];
        snprintf(suffix, sizeof suffix, ".damaged-%d", number);
        char *name = joined(path, suffix);
        struct stat status;
        if (lstat(name, &status) != 0)
            return name;
        free(name);
    }
}

bool has_state_home(void)
{
    const char *state_home = getenv("XDG_STATE_HOME");
    return state_home && *state_home == '/';
}

char *state_folder(const char *given)
{
    const char *home = getenv(has_state_home() ? "XDG_STATE_HOME" : "HOME");
    if (given)
        return joined(given, "");
    return home && *home ? joined(home, has_state_home() ? "/tictactoe" : "/.local/state/tictactoe")
                         : NULL;
}
