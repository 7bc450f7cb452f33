/* Writing files so that a kill or a power cut leaves the old or the new, never a mix. Each call
 * that returns false or -1 leaves the cause in errno. */
#ifndef HOST_FILES_H
#define HOST_FILES_H

#include <sys/types.h>

#include "formats/buffer.h"

/* Refuses anything but an ordinary file, which alone can be relied on to end. */
int open_ordinary_file(const char *path, int flags);

bool write_bytes(int descriptor, const char *bytes, size_t length);

/* Writes all of `text` at `offset`, through to the disk. */
bool write_through(int descriptor, const ttt_text *text, off_t offset);

/* Writes `temporary`, and renames it. A file that is replaced hands on its permissions. */
bool replace_file(const char *path, const char *temporary, const ttt_text *text);

/* The same in steps, for a text that comes in pieces. The second closes the descriptor that the
 * first returns, and removes `temporary` unless all was `written`. */
int start_replacing(const char *path, const char *temporary);
bool finish_replacing(const char *path, const char *temporary, int descriptor, bool written);

/* Makes a folder's renames last. */
bool sync_folder(const char *path);

/* Each new folder is made to last. */
bool make_folders(const char *path);

/* Both are the caller's to free. The state folder is `given`, unless that is NULL; and NULL where
 * there is neither that nor a home. */
char *joined(const char *folder, const char *rest);
char *state_folder(const char *given);

/* The folder that a path is in, for the caller to free. */
char *folder_of(const char *path);

bool has_state_home(void);

/* The first PATH.damaged-N that is not taken, for the caller to free. */
char *name_for_damaged(const char *path);

/* Closes a descriptor unless it is -1. Returns `succeeded`, and keeps the first cause. */
bool close_after(int descriptor, bool succeeded);

/* strerror, but with the right words for what open_ordinary_file refuses. */
const char *file_error(void);

#endif
