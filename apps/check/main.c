/* tictactoe-check: follows the certificates that `tictactoe solve --proof` writes. It shares no
 * code with the solver and searches for nothing, so that a value need not rest on trust in the
 * solver. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "certificate.h"

enum { BAD_USAGE = 2 };

static const char usage[] =
    "Usage: tictactoe-check [--json] FILE...\n"
    "Checks proofs from \"tictactoe solve --proof FILE\"; - is standard input.\n"
    "Says what each proves; or names its first bad step, and exits with 1.\n";

static void print_claim(const char *path, const claim *c, bool json)
{
    if (json)
        printf("{\"size\":\"%dx%d\",\"line\":%d,\"misere\":%s,\"position\":\"%s\",\"turn\":\"%c\","
               "\"value\":\"%s\"}\n",
               c->cols, c->rows, c->length, c->misere ? "true" : "false", c->position, c->turn,
               c->value);
    else
        printf("%s: proved: %s for %c, who moves next on %s (%dx%d, %d in a row%s)\n", path,
               c->value, c->turn, strpbrk(c->position, "XO") ? c->position : "the empty board",
               c->cols, c->rows, c->length, c->misere ? " loses (misere)" : "");
}

static void print_refusal(const char *path, const refusal *r, bool json)
{
    if (json)
        printf("{\"error\":\"%s\",\"step\":%" PRIu64 "}\n", r->reason, r->step);
    fflush(stdout);
    if (r->line > 0)
        fprintf(stderr, "tictactoe-check: %s:%" PRIu64 ": step %" PRIu64 ": %s\n", path, r->line,
                r->step, r->reason);
    else
        fprintf(stderr, "tictactoe-check: %s: %s\n", path, r->reason);
}

static bool check_file(const char *path, bool json)
{
    claim proved;
    refusal refused = {0};
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!file)
        snprintf(refused.reason, sizeof refused.reason, "%s", strerror(errno));
    bool is_proved = file && check_certificate(file, &proved, &refused);
    if (file && file != stdin)
        fclose(file);
    if (is_proved)
        print_claim(path, &proved, json);
    else
        print_refusal(path, &refused, json);
    return is_proved;
}

static int after_output(int status)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    fputs("tictactoe-check: cannot write the answer\n", stderr);
    return EXIT_FAILURE;
}

int main(int argc, char **argv)
{
    bool json = false;
    bool flags_over = false;
    int files = 0;
    for (int i = 1; i < argc; i++) {
        if (flags_over || argv[i][0] != '-' || !argv[i][1]) {
            argv[files++] = argv[i];
        } else if (strcmp(argv[i], "--") == 0) {
            flags_over = true;
        } else if (strcmp(argv[i], "--json") == 0) {
            json = true;
        } else if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            fputs(usage, stdout);
            return after_output(EXIT_SUCCESS);
        } else {
            fprintf(stderr, "tictactoe-check: there is no flag %s\n%s", argv[i], usage);
            return BAD_USAGE;
        }
    }
    if (files == 0) {
        fputs(usage, stderr);
        return BAD_USAGE;
    }
    bool all_proved = true;
    for (int i = 0; i < files; i++)
        all_proved &= check_file(argv[i], json);
    return after_output(all_proved ? EXIT_SUCCESS : EXIT_FAILURE);
}
