/* The command line. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "formats/changes.h"
#include "formats/reading.h"

typedef enum {
    PLAY,
    ANALYZE,
    MOVE,
    SOLVE,
    REVIEW,
    MATCH,
    STATS,
    GOMOCUP,
    PUZZLE,
    COMMANDS
} command_id;

typedef struct {
    command_id command;
    ttt_changes changes;
    ttt_dialect dialect;
    uint64_t seed;
    uint64_t games;
    uint64_t grade; /* 0 where none is given */
    uint64_t count;
    uint64_t candidates; /* 0 where none is given */
    uint64_t memory_mib;
    uint64_t threads;
    double seconds; /* 0 for no limit */
    uint64_t nodes; /* the most for a move or an analysis */
    const char *moves;
    const char *file;
    const char *proof;    /* for the certificate; NULL for none */
    const char *record;   /* for the game to open */
    const char *encoding; /* NULL for UTF-8 */
    const char *language; /* NULL where none is given */
    const char *state_dir;
    bool json, plain, ascii, fresh, no_save, seeded, help, version;
    int operand_count;
    char **operands;
} options;

bool command_takes(command_id command, const ttt_setting *setting);

/* Reorders `argv`, as getopt does. A failure is bad usage. */
bool read_options(int argc, char **argv, options *opts, ttt_problem *problem);

/* Lays the flags over `setup`, or ends the program for bad usage. */
void apply_flags(const options *opts, ttt_setup *setup);

_Noreturn void usage_error(command_id command, const ttt_problem *problem);

#endif
