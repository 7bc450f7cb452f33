#include <string.h>

#include "support.h"
#include "tui/face.h"
#include "tui/layout.h"
#include "tui/menu.h"
#include "tui/preset_list.h"
#include "ui/controls.h"
#include "ui/offers.h"
#include "ui/presets.h"

static void paint(canvas *c, int width, int height, const face *f)
{
    assert_true(canvas_reset(c, width, height));
    display_current_state(c, f);
}

static bool inside(rect r, int x, int y)
{
    return x >= r.x && x < r.x + r.width && y >= r.y && y < r.y + r.height;
}

/* Every square is hit on all of its cells and on no others, and every control on the screen or
 * in the menu. */
static void check_targets(const canvas *c, const ttt_rules *rules)
{
    layout l = lay_out(c->width, c->height, rules);
    int on_squares = 0, opponents = 0, games = 0;
    bool has_button[TTT_CONTROLS] = {0}, has_key[128] = {0};
    for (int y = -1; y <= c->height; y++) {
        for (int x = -1; x <= c->width; x++) {
            target hit = hit_test(c, x, y);
            on_squares += hit.kind == ON_SQUARE;
            if (hit.kind == ON_SQUARE)
                assert_true(inside(square_rect(&l, hit.index), x, y) && inside(l.left, x, y));
            opponents |= hit.kind == ON_OPPONENT ? 1 << hit.index : 0;
            games |= hit.kind == ON_GAME ? 1 << hit.index : 0;
            if (hit.kind == ON_BUTTON)
                has_button[hit.index] = true;
            if (hit.kind == ON_KEY)
                has_key[hit.index] = true;
        }
    }
    assert_int_equal(on_squares, l.fits * ttt_area(rules) * l.cell_width * l.cell_height);
    bool listed = opponents > 0; /* a low panel has only the keys that open their lists */
    assert_true(listed || c->width < 80 || c->height < 24);
    /* Of the twelve steps, the expert has one neighbour. Two players come last. */
    int expected = ttt_steps_differ(rules) ? 1 << (TTT_STEPS - 2) | 1 << TTT_STEPS
                                           : (1 << (TTT_LEVELS + 1)) - 1;
    assert_int_equal(opponents, listed * expected);
    assert_int_equal(games, listed * ((1 << TTT_PRESET_GAMES) - 1));
    assert_int_equal(has_key[OPPONENT_KEY] + has_key[GAME_KEY], 2 * l.fits);
    for (int i = 0; l.fits && i < menu_length(); i++)
        has_button[menu_control(i)] = true;
    for (int id = 0; id < TTT_CONTROLS; id++)
        assert_int_equal(has_button[id], l.fits && ttt_controls[id].place != TTT_NO_BUTTON &&
                                             ttt_controls[id].place != TTT_IN_STUDY &&
                                             !ttt_is_study_verb(id) &&
                                             !(ttt_controls[id].not_in & TTT_IN_TERMINAL));
}

TEST(every_board_fits_80_by_24_and_can_be_clicked_at_any_size)
{
    canvas c = {.ascii = true};
    ttt_random random = {1};
    for (int shape = 0; shape < 13 * 13; shape++) {
        ttt_setup setup = ttt_default_setup();
        setup.rules = ttt_default_rules(3 + shape % 13, 3 + shape / 13);
        session game = {.gameset = ttt_gameset_new(&setup, 1, 1)};
        game.view = ttt_view_of(game.gameset);
        layout usual = lay_out(80, 24, &setup.rules);
        assert_true(usual.fits);
        assert_true(lay_out(50, 40, &setup.rules).fits);
        assert_false(lay_out(usual.least_upright.width - 1, 99, &setup.rules).fits);
        assert_false(lay_out(999, usual.least_wide.height - 1, &setup.rules).fits);
        const int sizes[][2] = {{80, 24},
                                {usual.least_wide.width, usual.least_wide.height},
                                {usual.least_upright.width, usual.least_upright.height},
                                {ttt_random_below(&random, 300), ttt_random_below(&random, 80)}};
        for (int i = 0; i < TTT_COUNT_OF(sizes); i++) {
            paint(&c, sizes[i][0], sizes[i][1], &(face){.game = &game});
            check_targets(&c, &setup.rules);
            for (int at = 0; at < c.width * c.height; at++)
                assert_in_range(c.cells[at].code, ' ', '~');
        }
        ttt_gameset_free(game.gameset);
    }
    canvas_free(&c);
}

/* Each offer is on the last row, whole where `whole`, and apart from its neighbours. */
static void check_offers(const session *game, int width, bool whole)
{
    canvas c = {0};
    ttt_offer offers[TTT_MOST_OFFERS];
    assert_int_equal(ttt_list_offers(game->view, offers), TTT_MOST_OFFERS);
    paint(&c, width, 24, &(face){.game = (session *)game});
    for (int i = 0; i < TTT_MOST_OFFERS; i++) {
        char shown[128] = "";
        int length = 0;
        for (int x = 0; x < width; x++) {
            target hit = hit_test(&c, x, 23);
            if (hit.kind != ON_OFFER || hit.index != key_named(offers[i].key))
                continue;
            if (length == 0)
                assert_int_equal(hit_test(&c, x - 1, 23).kind, NO_TARGET);
            shown[length++] = (char)c.cells[23 * width + x].code;
        }
        assert_int_equal(shown[0], '[');
        assert_true(!whole || strstr(shown, offers[i].label));
    }
    canvas_free(&c);
}

TEST(four_offers_fit)
{
    ttt_setup setup = ttt_default_setup();
    ttt_set_mode(&setup, TTT_H2H);
    session game = {.gameset = ttt_gameset_new(&setup, 1, 1),
                    .engine = ttt_engine_new(TTT_DEFAULT_MEMORY)};
    game.view = ttt_view_of(game.gameset);
    for (const char *square = "1695"; *square; square++)
        ttt_act(game.gameset, &(ttt_action){.verb = TTT_PLACE, .number = *square - '1'});
    ttt_act(game.gameset, &(ttt_action){.verb = TTT_REVIEW});
    for (ttt_task task; ttt_next_task(game.gameset, &task);) {
        ttt_task_result answer;
        ttt_do_task(game.engine, &task, &answer);
        assert_true(ttt_finish_task(game.gameset, &answer));
    }
    check_offers(&game, 80, true);
    check_offers(&game, 60, false);
    ttt_engine_free(game.engine);
    ttt_gameset_free(game.gameset);
}

TEST(every_dialog_shows_in_the_smallest_windows)
{
    ttt_setup setup = ttt_default_setup();
    session game = {.gameset = ttt_gameset_new(&setup, 1, 1)};
    game.view = ttt_view_of(game.gameset);
    layout l = lay_out(80, 24, &setup.rules);
    const extent windows[] = {l.least_wide, l.least_upright};
    canvas c = {0};
    for (int i = 0; i < TTT_COUNT_OF(windows); i++) {
        for (dialog_kind kind = DIALOG_MENU; kind <= DIALOG_FORGET; kind++) {
            face f = {.game = &game, .dialog = {.kind = kind, .form.values.setup = setup}};
            ttt_add(&f.dialog.body, "A question.");
            paint(&c, windows[i].width, windows[i].height, &f);
            bool closes = false;
            for (const cell *at = c.cells; at < c.cells + (size_t)c.width * (size_t)c.height; at++)
                closes |= at->code == ']' && at->hit.kind == ON_CHOICE &&
                          at->hit.index == last_choice(&f.dialog);
            assert_true(closes);
            ttt_text_free(&f.dialog.body);
        }
    }
    canvas_free(&c);
    ttt_gameset_free(game.gameset);
}

TEST(a_sudden_result_outlasts_an_enter_or_a_click_that_was_on_its_way)
{
    const target nowhere = {.kind = NO_TARGET};
    const target offer = {.kind = ON_OFFER, .index = ENTER};
    bounce b = {0};
    note_sudden_end(&b, 10);
    assert_true(is_bounce(&b, (event){.key = ENTER}, nowhere, false, 10.1));
    assert_true(is_bounce(&b, (event){CLICK, 1, 1}, offer, false, 10.3));
    assert_false(is_bounce(&b, (event){.key = 'n'}, nowhere, false, 10.4));
    assert_false(is_bounce(&b, (event){.key = ENTER}, nowhere, false, 12));
}

TEST(marks_grow_with_the_window)
{
    ttt_rules rules = ttt_default_rules(3, 3);
    assert_int_equal(lay_out(60, 18, &rules).cell_height, 3);
    assert_int_equal(lay_out(80, 24, &rules).cell_height, 5);
    assert_int_equal(lay_out(200, 60, &rules).cell_height, 9);
}

TEST(sequences_decode_whole_however_they_are_cut)
{
    static const struct {
        const char *bytes;
        event expected;
    } cases[] = {
        {"\033[A", {ARROW_UP, 0, 0}},
        {"\033OD", {ARROW_LEFT, 0, 0}},
        {"\033[1;5C", {ARROW_RIGHT, 0, 0}},
        {"\033[1~", {HOME, 0, 0}},
        {"\033OF", {END, 0, 0}},
        {"\033[15~", {IGNORED, 0, 0}},
        {"\033[[A", {IGNORED, 0, 0}},
        {"\033[<0;300;7M", {CLICK, 299, 6}},
        {"\033[<0;3;7m", {IGNORED, 2, 6}},
        {"\033[<64;3;7M", {IGNORED, 2, 6}},
        {"\033[M \xE0#", {CLICK, 191, 2}},
        {"\033[M#!!", {IGNORED, 0, 0}},
        {"\xC3\xA8", {0xE8, 0, 0}},
        {"\0335", {IGNORED, 0, 0}},
        {"\033\xC3\xA8", {IGNORED, 0, 0}},
        {"\n", {ENTER, 0, 0}},
    };
    for (int i = 0; i < TTT_COUNT_OF(cases); i++) {
        int length = (int)strlen(cases[i].bytes);
        char bytes[16] = {0};
        event e;
        for (int count = 0; count < length; count++) {
            assert_int_equal(decode_event(bytes, count, false, &e), 0);
            bytes[count] = cases[i].bytes[count];
        }
        bytes[length] = 'q';
        assert_int_equal(decode_event(bytes, length + 1, false, &e), length);
        assert_memory_equal(&e, &cases[i].expected, sizeof e);
    }
    event e;
    assert_int_equal(decode_event("\033", 1, true, &e), 1);
    assert_int_equal(e.key, ESCAPE);
}

TEST(a_paragraph_wraps_at_spaces_and_breaks_long_words)
{
    canvas c = {0};
    assert_true(canvas_reset(&c, 5, 4));
    assert_int_equal(canvas_paragraph(&c, (rect){0, 0, 5, 4}, "ab cd efghijk\nl m", 0), 4);
    for (int at = 0; at < 20; at++)
        assert_int_equal(c.cells[at].code, "ab cdefghijk   l m  "[at]);
    canvas_free(&c);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_board_fits_80_by_24_and_can_be_clicked_at_any_size),
        cmocka_unit_test(four_offers_fit),
        cmocka_unit_test(every_dialog_shows_in_the_smallest_windows),
        cmocka_unit_test(a_sudden_result_outlasts_an_enter_or_a_click_that_was_on_its_way),
        cmocka_unit_test(marks_grow_with_the_window),
        cmocka_unit_test(sequences_decode_whole_however_they_are_cut),
        cmocka_unit_test(a_paragraph_wraps_at_spaces_and_breaks_long_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
