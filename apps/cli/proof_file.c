#include "cli/proof_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "certificate/certificate.h"
#include "host/files.h"
#include "host/streams.h"

typedef struct {
    char *path;
    ttt_text temporary; /* empty for a pipe or a device */
    int descriptor;
    int cause;
    uint64_t *bytes;
} proof_file;

static bool is_stream(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

static bool open_proof(proof_file *file, const char *path)
{
    /* A link stays, and its target is replaced. */
    char *target = realpath(path, NULL);
    *file = (proof_file){.path = target ? target : joined(path, "")};
    if (is_stream(path)) {
        file->descriptor = open(path, O_WRONLY | O_NOCTTY | O_CLOEXEC);
    } else {
        ttt_addf(&file->temporary, "%s.%ld.tmp", file->path, (long)getpid());
        file->descriptor = start_replacing(file->path, must_have_text(&file->temporary));
    }
    file->cause = errno;
    return file->descriptor >= 0;
}

static bool close_proof(proof_file *file, bool written)
{
    bool kept = file->descriptor >= 0 &&
                (file->temporary.length > 0
                     ? finish_replacing(file->path, file->temporary.data, file->descriptor, written)
                     : close_after(file->descriptor, written));
    errno = written ? errno : file->cause;
    free(file->path);
    ttt_text_free(&file->temporary);
    return kept;
}

bool can_write_proof(const char *path)
{
    struct stat status;
    /* Opening a named pipe would use up its reader. */
    if (stat(path, &status) == 0 && S_ISFIFO(status.st_mode))
        return true;
    proof_file file;
    bool opened = open_proof(&file, path);
    close_proof(&file, false);
    if (!opened)
        report("cannot write %s: %s", path, file_error());
    return opened;
}

static bool take_text(void *context, const char *bytes, size_t count)
{
    proof_file *file = context;
    bool written = write_bytes(file->descriptor, bytes, count);
    file->cause = errno;
    *file->bytes += count;
    return written;
}

const char *write_proof(const char *path, ttt_engine *engine, const ttt_board *board,
                        ttt_value value, size_t memory, uint64_t *bytes)
{
    proof_file file;
    ttt_certificate_status status = TTT_CERTIFICATE_REFUSED;
    if (open_proof(&file, path)) {
        file.bytes = bytes;
        status = ttt_write_certificate(engine, board, value, memory, take_text, &file);
    }
    if (close_proof(&file, status == TTT_CERTIFIED))
        return NULL;
    return status == TTT_CERTIFICATE_INTERRUPTED ? "the writing was cut short"
           : status == TTT_CERTIFICATE_NO_MEMORY ? "out of memory"
           : status == TTT_CERTIFICATE_UNFOUNDED ? "the solver's proof has a gap, which is a fault"
                                                 : file_error();
}
