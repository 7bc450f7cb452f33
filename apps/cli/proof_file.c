#include "cli/proof_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "certificate/certificate.h"
#include "host/files.h"
#include "host/streams.h"

typedef struct {
    char *path;
    ttt_text temporary; /* empty unless it is a file */
    int descriptor;
    int cause;
    uint64_t *bytes;
} proof_file;

static bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

proof_target target_of(const char *path)
{
    struct stat named, output;
    if (strcmp(path, "-") == 0)
        return TO_STANDARD_OUTPUT;
    if (stat(path, &named) != 0)
        return TO_A_FILE;
    if (!S_ISCHR(named.st_mode) && fstat(STDOUT_FILENO, &output) == 0 &&
        is_same_file(&named, &output))
        return TO_STANDARD_OUTPUT;
    return S_ISREG(named.st_mode) ? TO_A_FILE : TO_A_STREAM;
}

static bool open_proof(proof_file *file, const char *path)
{
    /* A link to a file stays, and the file is replaced. */
    char *target = realpath(path, NULL);
    *file = (proof_file){.path = target ? target : joined(path, "")};
    proof_target kind = target_of(path);
    if (kind == TO_STANDARD_OUTPUT) {
        file->descriptor = dup(STDOUT_FILENO);
    } else if (kind == TO_A_STREAM) {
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

bool can_write_proof(const char *path, const char *input)
{
    struct stat named, other;
    bool exists = strcmp(path, "-") != 0 && stat(path, &named) == 0;
    /* Opening a named pipe would use up its reader. */
    if (exists && S_ISFIFO(named.st_mode))
        return true;
    if (exists && target_of(path) == TO_A_FILE &&
        ((input && stat(input, &other) == 0 && is_same_file(&named, &other)) ||
         (fstat(STDIN_FILENO, &other) == 0 && is_same_file(&named, &other)) ||
         (fstat(STDERR_FILENO, &other) == 0 && is_same_file(&named, &other)))) {
        report("cannot write %s: it is in use for this command's input or messages", path);
        return false;
    }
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
    return status == TTT_CERTIFICATE_INTERRUPTED ? "the writing was stopped"
           : status == TTT_CERTIFICATE_NO_MEMORY ? "out of memory"
           : status == TTT_CERTIFICATE_UNFOUNDED ? "the solver's proof has a gap, which is a fault"
                                                 : file_error();
}
