/* The full-screen game. */
#ifndef TUI_TUI_H
#define TUI_TUI_H

#include "host/session.h"

/* Plays until the player leaves, and shows the score. Returns false, having done nothing, where
 * the terminal cannot hold a full screen. */
bool play_full_screen(session *game, bool ascii);

#endif
