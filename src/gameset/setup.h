/* Who plays what. */
#ifndef TTT_GAMESET_SETUP_H
#define TTT_GAMESET_SETUP_H

#include <tictactoe/engine.h>

#include "rules/board.h"

/* The first letter is the lead player: human or computer. */
typedef enum { TTT_H2H, TTT_H2C, TTT_C2H, TTT_C2C } ttt_mode;

enum { TTT_LONGEST_NAME = 20, TTT_NAME_SIZE = 64 }; /* in characters, and in bytes */

typedef struct {
    ttt_rules rules;
    ttt_mode mode;
    ttt_level x_level, o_level; /* a human's side has one too, for when the computer stands in */
    bool auto_next;
    bool alternate;
    char x_name[TTT_NAME_SIZE], o_name[TTT_NAME_SIZE]; /* harmless, and padded with zeros */
} ttt_setup;

ttt_setup ttt_default_setup(void);
bool ttt_is_human(const ttt_setup *setup, ttt_mark mark);
ttt_level ttt_level_of(const ttt_setup *setup, ttt_mark mark);

/* The side of the only human, or TTT_NOBODY where there are two or none. */
ttt_mark ttt_lone_human(const ttt_setup *setup);
/* Makes it a game of one human, as `mark`, against the computer at `level`. */
void ttt_seat_human(ttt_setup *setup, ttt_mark mark, ttt_level level);

/* The other side leads; the players keep their marks. */
void ttt_change_lead(ttt_setup *setup);

/* Empty where the side has none. */
const char *ttt_name_of(const ttt_setup *setup, ttt_mark mark);

#endif
