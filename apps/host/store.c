#include "host/store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host/clock.h"
#include "host/files.h"
#include "host/streams.h"
#include "text/record/load.h"

static char *joined(const char *folder, const char *rest)
{
    ttt_text path = {0};
    ttt_addf(&path, "%s%s", folder, rest);
    return must_have(path.failed ? NULL : path.data);
}

bool store_open(store *s, const char *folder)
{
    const char *state_home = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    *s = (store){0};
    if (folder) {
        s->folder = joined(folder, "");
    } else if (state_home && *state_home == '/') {
        s->folder = joined(state_home, "/tictactoe");
    } else if (home && *home) {
        s->folder = joined(home, "/.local/state/tictactoe");
        s->home = home;
    } else {
        return false;
    }
    s->log = joined(s->folder, "/games.txt");
    s->current = joined(s->folder, "/current.txt");
    s->pending = joined(s->folder, "/pending.txt");
    s->temporary = joined(s->folder, "/temporary");
    s->lock = joined(s->folder, "/lock");
    return true;
}

void store_close(store *s)
{
    char *paths[] = {s->folder, s->log, s->current, s->pending, s->temporary, s->lock};
    for (int i = 0; i < TTT_COUNT_OF(paths); i++)
        free(paths[i]);
}

/* Returns a descriptor, or -1. Closing it unlocks, and so does any death. */
static int lock(const store *s)
{
    int descriptor = open_ordinary_file(s->lock, O_RDWR | O_CREAT);
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    while (descriptor >= 0 && fcntl(descriptor, F_SETLKW, &whole) != 0) {
        if (errno != EINTR) {
            close_after(descriptor, false);
            return -1;
        }
    }
    return descriptor;
}

/* Reads a file that should hold one record. TTT_RECORD_END means that it cannot be read. */
static ttt_record_kind read_record(const char *path, ttt_found_record *found)
{
    int descriptor = open_ordinary_file(path, O_RDONLY);
    if (descriptor < 0)
        return TTT_RECORD_END;
    ttt_record_kind kind = ttt_read_kept_set(read_descriptor, &descriptor, found);
    return close_after(descriptor, kind != TTT_RECORD_END) ? kind : TTT_RECORD_END;
}

/* Returns the new name, or NULL. */
static char *move_aside(const char *path)
{
    for (int number = 1;; number++) {
        char suffix[32];
        snprintf(suffix, sizeof suffix, ".damaged-%d", number);
        char *aside = joined(path, suffix);
        bool taken = access(aside, F_OK) == 0;
        if (!taken && rename(path, aside) == 0)
            return aside;
        free(aside);
        if (!taken)
            return NULL;
    }
}

/* ---- Results ---- */

static bool write_record(const store *s, const char *path, const ttt_record *record)
{
    ttt_text text = {0};
    ttt_write_record(&text, record, TTT_GAME_AND_SET);
    bool written = replace_file(path, s->temporary, &text);
    ttt_text_free(&text);
    return written;
}

/* Goes over an earlier try at the same entry, whole or torn, but never over anything else. */
static bool add_to_log(const store *s, const ttt_record *record)
{
    ttt_text entry = {0};
    ttt_add(&entry, "\n"); /* ends any torn line before it */
    ttt_write_record(&entry, record, TTT_GAME_ALONE);
    char *there = must_have(entry.failed ? NULL : malloc(entry.length));

    int log = open_ordinary_file(s->log, O_RDWR | O_CREAT);
    off_t place = (off_t)record->log_size;
    off_t end = log < 0 ? -1 : lseek(log, 0, SEEK_END);
    ssize_t count = end < 0 ? -1 : pread(log, there, entry.length, place);
    bool ours = count >= 0 && place <= end && memcmp(there, entry.data, (size_t)count) == 0;
    bool added = close_after(log, count >= 0 && write_through(log, &entry, ours ? place : end));
    free(there);
    ttt_text_free(&entry);
    return added;
}

/* Needs the lock. */
static bool settle(const store *s)
{
    ttt_found_record found;
    ttt_record_kind kind = read_record(s->pending, &found);
    if (kind == TTT_RECORD_END)
        return errno == ENOENT;
    if (kind == TTT_RECORD_NEWER) {
        errno = ENOTSUP;
        return false;
    }
    /* A damaged one goes on to be reported and kept as a damaged current game is. */
    return (kind == TTT_RECORD_BAD || add_to_log(s, &found.record)) && sync_folder(s->folder) &&
           rename(s->pending, s->current) == 0;
}

static off_t size_of_log(const store *s)
{
    struct stat status;
    return stat(s->log, &status) == 0 ? status.st_size : 0;
}

bool store_write(store *s, const ttt_standing *standing, bool counted)
{
    /* A home that does not exist is not ours to make. */
    if ((s->home && access(s->home, F_OK) != 0) || !make_folders(s->folder))
        return false;
    int held = lock(s);
    bool written = held >= 0 && settle(s);
    ttt_record record = {.standing = *standing, .date = date_now()};
    if (written && counted) {
        record.log_size = (uint64_t)size_of_log(s);
        written = write_record(s, s->pending, &record) && sync_folder(s->folder) && settle(s);
    } else if (written) {
        written = write_record(s, s->current, &record);
    }
    return close_after(held, written);
}

/* ---- Reading, which also works where the folder cannot be written or locked ---- */

static int lock_and_settle(const store *s)
{
    int held = lock(s);
    if (held >= 0)
        settle(s); /* if it fails, the next write tries again and says why */
    return held;
}

off_t store_log_size(store *s)
{
    int held = size_of_log(s) > 0 || access(s->pending, F_OK) == 0 ? lock_and_settle(s) : -1;
    off_t size = size_of_log(s);
    close_after(held, true);
    return size;
}

bool store_read(store *s, ttt_standing *standing, ttt_text *notice)
{
    int held = lock_and_settle(s);
    const char *path = access(s->pending, F_OK) == 0 ? s->pending : s->current;
    ttt_found_record found;
    ttt_record_kind kind = read_record(path, &found);
    if (kind == TTT_RECORD_BAD) {
        char *aside = held >= 0 ? move_aside(path) : NULL;
        ttt_addf(notice, "%s is damaged (line %ld: %s); what is whole in it is used.", path,
                 found.line, found.problem.text);
        if (aside)
            ttt_addf(notice, " It is kept as %s.", strrchr(aside, '/') + 1);
        s->off_limits = !aside || !write_record(s, s->current, &found.record);
        free(aside);
    } else if (kind == TTT_RECORD_NEWER) {
        ttt_addf(notice, "%s is left untouched: %s.", path, found.problem.text);
        s->off_limits = true;
    } else if (kind == TTT_RECORD_END && errno != ENOENT && errno != ENOTDIR) {
        ttt_addf(notice, "Cannot read %s: %s.", path, file_error());
        s->off_limits = true;
    }
    if (s->off_limits)
        ttt_add(notice, " Games are not being saved.");
    close_after(held, true);

    bool usable = kind == TTT_RECORD_GAME || kind == TTT_RECORD_BAD;
    if (usable)
        *standing = found.record.standing;
    return usable;
}
