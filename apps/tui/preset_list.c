#include "tui/preset_list.h"

#include "host/language.h"
#include "tui/events.h"

enum { DETAIL_COLUMN = 18, SCALE_ROWS = 4 };

listed_presets presets_of(const ttt_view *view, preset_list list)
{
    listed_presets all = {.scale = -1};
    if (list == OPPONENT_LIST)
        all.count = ttt_list_opponents(view, all.at);
    if (list == PLAY_ON_LIST)
        all.count = ttt_list_play_on(view, all.at);
    for (; list == GAME_LIST && all.count < TTT_PRESET_GAMES; all.count++)
        all.at[all.count] = ttt_game_preset(&view->set.setup.rules, all.count);
    for (; list == LANGUAGE_LIST && all.count < ttt_language_count && all.count < TTT_MOST_PRESETS;
         all.count++)
        all.at[all.count] =
            (ttt_preset){ttt_language_name(ttt_languages[all.count]), "", .chosen = false};
    for (int i = 0; i < all.count; i++)
        if (all.at[i].step == 1)
            all.scale = i;
    return all;
}

int chosen_preset(const listed_presets *all)
{
    for (int i = 0; i < all->count; i++)
        if (all->at[i].chosen)
            return i;
    return 0;
}

int draw_preset(canvas *c, int x, int y, int width, const ttt_preset *preset)
{
    ttt_text text = player_text();
    canvas_put(c, x, y, preset->chosen ? U'●' : U'·', preset->chosen ? INK_ACCENT : FAINT);
    return canvas_clipped(c, x + 2, y, width - 2, ttt_preset_label(&text, preset).text,
                          preset->chosen ? INK_ACCENT | BOLD : INK_PLAIN);
}

static void draw_step_to(canvas *c, int x, int y, const char *label, int step)
{
    bool exists = step >= 1 && step <= TTT_STEPS;
    int end = canvas_text(c, x, y, label, exists ? INK_PLAIN : FAINT);
    if (exists)
        canvas_aim(c, (rect){x, y, end - x, 1}, (target){.kind = ON_OPPONENT, .index = step - 1});
}

/* The twelve levels as one entry, which opens the list. Returns the last row that it took. */
static int draw_level_entry(canvas *c, rect row, const ttt_preset *chosen)
{
    const ttt_preset none = {TTT_WORDS("The computer"), "", .chosen = false};
    draw_preset(c, row.x + 1, row.y, row.width, chosen->step && chosen->chosen ? chosen : &none);
    canvas_aim(c, row, (target){.kind = ON_KEY, .index = OPPONENT_KEY});
    if (!chosen->step || !chosen->chosen)
        return row.y;
    draw_step_to(c, row.x + 3, row.y + 1, "[-]", chosen->step - 1);
    draw_step_to(c, row.x + 7, row.y + 1, "[+]", chosen->step + 1);
    return row.y + 1;
}

void draw_preset_column(canvas *c, rect area, const ttt_view *view, preset_list list)
{
    listed_presets all = presets_of(view, list);
    bool games = list == GAME_LIST;
    const char key[] = {games ? GAME_KEY : OPPONENT_KEY, '\0'};
    rect row = {area.x, area.y, area.width, 1};
    canvas_keyed(c, row.x, row.y, key, tr(games ? TTT_WORDS("Game") : TTT_WORDS("Opponent")), BOLD);
    canvas_aim(c, row, (target){.kind = ON_KEY, .index = key[0]});
    for (int i = 0; i < all.count && row.y + 1 < area.y + area.height; i++) {
        if (i == all.scale) {
            row.y++;
            row.y = draw_level_entry(c, row, &all.at[chosen_preset(&all)]);
        } else if (!all.at[i].step) {
            draw_preset(c, row.x + 1, ++row.y, row.width, &all.at[i]);
            canvas_aim(c, row, (target){.kind = games ? ON_GAME : ON_OPPONENT, .index = i});
        }
    }
}

/* Beside the scale the digits are its own, so the rows above and below it have letters. */
static int key_of_row(const listed_presets *all, int index)
{
    return all->scale < 0 ? '1' + index : index < all->scale ? 'a' : 't';
}

int preset_for_key(const listed_presets *all, int key)
{
    for (int i = 0; i < all->count; i++)
        if (!all->at[i].step && key_of_row(all, i) == key)
            return i;
    return -1;
}

int move_on_scale(const listed_presets *all, int chosen, int before, int key)
{
    int step = all->at[chosen].step;
    int last = all->count - 1;
    int before_first = all->scale - 1;
    if (before == '1' && key >= '0' && 10 + key - '0' <= TTT_STEPS)
        return before_first + 10 + key - '0';
    if (key >= '1' && key <= '9')
        return before_first + key - '0';
    if (step && (key == ARROW_LEFT || key == '-'))
        return chosen - (step > 1);
    if (step && (key == ARROW_RIGHT || key == '+'))
        return chosen + (step < TTT_STEPS);
    if (key != ARROW_UP && key != ARROW_DOWN)
        return chosen;
    if (step)
        return key == ARROW_UP && all->scale > 0 ? 0 : last;
    int next = (chosen + (key == ARROW_DOWN ? 1 : last)) % all->count;
    if (!all->at[next].step)
        return next;
    int played = chosen_preset(all);
    return all->at[played].step && all->at[played].chosen ? played : before_first + TTT_MEDIUM_STEP;
}

/* The numbers in a row, with the four names beneath theirs. */
static void draw_scale(canvas *c, rect area, const listed_presets *all, int chosen)
{
    int width = area.width >= 4 * TTT_STEPS ? 4 : 3;
    int free_from = area.x;
    canvas_clipped(c, area.x, area.y, area.width,
                   tr(TTT_WORDS("The computer: a level, then Enter")), INK_PLAIN);
    for (int i = all->scale; i < all->scale + TTT_STEPS; i++) {
        const ttt_preset *preset = &all->at[i];
        const target hit = {.kind = ON_FIELD, .index = i};
        rect at = {area.x + (preset->step - 1) * width, area.y + 1, width, 1};
        int style = i == chosen ? INVERSE | BOLD : INK_ACCENT | BOLD;
        canvas_fill(c, at, ' ', style);
        canvas_centred(c, at, at.y, ttt_digits(preset->step).text, style);
        canvas_aim(c, at, hit);
        if (!*preset->detail)
            continue;
        rect name = {.y = at.y + 1, .width = text_width(tr(preset->detail)), .height = 1};
        name.x = at.x + (width - name.width) / 2;
        name.x =
            name.x + name.width > area.x + area.width ? area.x + area.width - name.width : name.x;
        name.x = name.x < free_from ? free_from : name.x;
        free_from =
            1 + canvas_text(c, name.x, name.y, tr(preset->detail), i == chosen ? BOLD : FAINT);
        canvas_aim(c, name, hit);
    }
}

int preset_menu_height(const listed_presets *all)
{
    return all->scale < 0 ? all->count : all->count - TTT_STEPS + SCALE_ROWS + (all->scale > 0);
}

void draw_preset_menu(canvas *c, rect area, const listed_presets *all, int chosen)
{
    rect row = {area.x, area.y, area.width, 1};
    for (int i = 0; i < all->count; i++) {
        const ttt_preset *preset = &all->at[i];
        if (i == all->scale) {
            row.y += i > 0;
            draw_scale(c, row, all, chosen);
            row.y += SCALE_ROWS;
        }
        if (preset->step)
            continue;
        int end = canvas_keyed(c, row.x, row.y, (char[]){(char)key_of_row(all, i), '\0'},
                               tr(preset->label), i == chosen ? INVERSE | BOLD : INK_PLAIN);
        int x = row.x + DETAIL_COLUMN > end ? row.x + DETAIL_COLUMN : end + 1;
        canvas_clipped(c, x, row.y, row.x + row.width - x, tr(preset->detail), FAINT);
        canvas_aim(c, row, (target){.kind = ON_FIELD, .index = i});
        row.y++;
    }
}
