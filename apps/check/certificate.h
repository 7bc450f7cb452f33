/* A whole certificate: a claim about one position, and the proofs that it needs. */
#ifndef CHECK_CERTIFICATE_H
#define CHECK_CERTIFICATE_H

#include "reader.h"

typedef struct {
    int cols, rows, length;
    bool misere;
    char position[MOST_WORD + 1];
    char turn;         /* X or O */
    const char *value; /* for the side to move: win, draw or loss */
} claim;

/* Returns whether the file proves its claim, and fills `proved` or `refused`. */
bool check_certificate(FILE *file, claim *proved, refusal *refused);

#endif
