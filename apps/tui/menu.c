#include "tui/menu.h"

#include "host/language.h"
#include "tui/events.h"

enum { HELP_COLUMN = 20 };

int control_for(int key)
{
    const char typed[] = {(char)(key < 0x80 ? key : 0), '\0'};
    return ttt_control_for_key(key == HOME ? "Home" : key == END ? "End" : typed, TTT_IN_TERMINAL);
}

int menu_control(int index)
{
    for (int id = 0; id < TTT_CONTROLS; id++)
        if (ttt_controls[id].place == TTT_IN_MENU && id != TTT_HELP && !ttt_is_study_verb(id) &&
            !(ttt_controls[id].not_in & TTT_IN_TERMINAL) && index-- == 0)
            return id;
    return -1;
}

int menu_length(void)
{
    int count = 0;
    while (menu_control(count) >= 0)
        count++;
    return count;
}

void draw_menu(canvas *c, rect area, const ttt_view *view, int chosen)
{
    int first = first_shown(chosen, area.height, menu_length());
    for (int i = first; i < first + area.height; i++) {
        int id = menu_control(i);
        rect row = {area.x, area.y + i - first, area.width, 1};
        bool live = ttt_control_is_useful(view, id);
        int end =
            canvas_keyed(c, row.x, row.y, ttt_controls[id].keys[0], tr(ttt_control_label(view, id)),
                         (live ? BOLD : FAINT) | (i == chosen ? INVERSE : 0));
        int x = row.x + HELP_COLUMN > end ? row.x + HELP_COLUMN : end + 1;
        canvas_clipped(c, x, row.y, row.x + row.width - x, tr(ttt_controls[id].help),
                       live ? 0 : FAINT);
        canvas_aim(c, row, (target){.kind = ON_FIELD, .index = i});
    }
}
