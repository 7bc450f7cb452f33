/* The recent games in their dialog: a short list, and a picture of the one that is chosen. */
#ifndef TUI_GAMES_LIST_H
#define TUI_GAMES_LIST_H

#include "gameset/view.h"
#include "tui/canvas.h"

enum { GAMES_LIST_ROWS = 11 };

int count_games(const ttt_view *view);
void draw_games(canvas *c, rect area, const ttt_view *view, int chosen);

#endif
