/* The lists of opponents, games and languages, as a column of the panel or as a menu. */
#ifndef TUI_PRESET_LIST_H
#define TUI_PRESET_LIST_H

#include "gameset/view.h"
#include "tui/canvas.h"
#include "ui/presets.h"

enum { OPPONENT_KEY = 'c', GAME_KEY = 'f' };

typedef enum { OPPONENT_LIST, GAME_LIST, PLAY_ON_LIST, LANGUAGE_LIST } preset_list;

typedef struct {
    int count;
    ttt_preset at[TTT_MOST_PRESETS];
    int scale; /* where the twelve levels start, which share a row; -1 in a list without them */
} listed_presets;

listed_presets presets_of(const ttt_view *view, preset_list list);

/* The one that is being played, or else the first. */
int chosen_preset(const listed_presets *all);

/* Returns the column after it. */
int draw_preset(canvas *c, int x, int y, int width, const ttt_preset *preset);

void draw_preset_column(canvas *c, rect area, const ttt_view *view, preset_list list);

int preset_menu_height(const listed_presets *all);
void draw_preset_menu(canvas *c, rect area, const listed_presets *all, int chosen);

/* The one that a key takes at once, or -1. */
int preset_for_key(const listed_presets *all, int key);

/* Where a key leads in a list with the scale. `before` is the key before it, since a level may have
 * two digits. */
int move_on_scale(const listed_presets *all, int chosen, int before, int key);

#endif
