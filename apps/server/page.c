#include "server/page.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

#include "host/files.h"
#include "host/streams.h"

/* On its own the page may make no request. This change of its policy is also how it knows that it
 * came from the server. */
static const char alone[] = "connect-src 'none'";
static const char served[] = "connect-src 'self'";

static bool read_from(ttt_text *page, const char *path)
{
    int descriptor = open_ordinary_file(path, O_RDONLY);
    char block[16 * 1024];
    long count = -1;
    ttt_text_clear(page);
    while (descriptor >= 0 && (count = read_descriptor(&descriptor, block, sizeof block)) > 0)
        ttt_add_bytes(page, block, (size_t)count);
    bool whole = close_after(descriptor, count == 0) && page->length > 0 && !page->failed;
    char *policy = whole ? strstr(page->data, alone) : NULL;
    if (policy)
        memcpy(policy, served, sizeof served - 1);
    else
        ttt_text_clear(page);
    return policy != NULL;
}

bool read_page(ttt_text *page, const char *given, const char *program)
{
    static const char *const places[] = {"/tictactoe.html", "/" PAGE_FROM_BIN "/tictactoe.html"};
    if (given)
        return read_from(page, given);
    char *folder = realpath("/proc/self/exe", NULL);
    folder = folder ? folder : realpath(program, NULL);
    bool found = false;
    if (folder)
        *strrchr(folder, '/') = '\0';
    for (int i = 0; folder && !found && i < TTT_COUNT_OF(places); i++) {
        char *path = joined(folder, places[i]);
        found = read_from(page, path);
        free(path);
    }
    free(folder);
    return found;
}
