/* The checker accepts no false claim. An argument multiplies the number of seeded forgeries. */
#include <stdlib.h>
#include <string.h>

#include "alpha_beta.h"
#include "certify.h"
#include "formats/names.h"
#include "support.h"

static int scale = 1;

/* ---- Each rule by itself ---- */

/* A certificate, and its refusal or NULL. */
static const struct {
    const char *size, *line, *misere, *position, *turn, *value, *proofs, *reason;
} CASES[] = {
#define AT_3X3 "3x3", "3", "no"
#define MISERE "3x3", "3", "yes"
    {AT_3X3, "XX./OO./...", "X", "win", "for X c1", NULL},
    {AT_3X3, "XX./OO./...", "X", "win", "for X a1", "a1 is taken"},
    {AT_3X3, "XX./OO./...", "X", "win", "for X d1", "expected the prover's move, not 'd1'"},
    {AT_3X3, "XX./OO./...", "X", "win", "for X a3", "the opponent wins at c2"},
    {AT_3X3, "XX./OO./...", "X", "loss", "for X c1", "expected 'O', not 'X'"},
    {AT_3X3, "XX./OO./...", "X", "win", "for X c1 c2", "expected 'end', not 'c2'"},
    {AT_3X3, "XX./OO./...", "X", "win", "for X c1 end", "expected nothing after 'end', not 'end'"},
    {AT_3X3, "XO./.../...", "X", "win", "for X b2 c3 a3", NULL},
    {AT_3X3, "XO./.../...", "X", "win", "for X b2 c1 a3", "the forced reply is c3"},
    {AT_3X3, "XO./.../...", "X", "win", "for X b3 ( )", "no case answers c1"},
    {AT_3X3, "XO./.../...", "X", "win", "for X block", "a block proves no win"},
    {AT_3X3, "XO./.../...", "X", "win", "for X b3 see 1 0",
     "expected the number of an earlier proof, not '1'"},
    {AT_3X3, "XOX/XOO/OX.", "X", "win", "for X c3 ( )", "the board is full, and the game drawn"},
    {AT_3X3, "XOX/XOO/OX.", "X", "draw", "for O for X", NULL},
    {AT_3X3, "XXX/OO./...", "O", "loss", "for X", "the game is over"},
    {AT_3X3, "XOX/XOO/OXX", "O", "draw", "for X for O", "the game is over"},
    {AT_3X3, "XX./O../...", "X", "win", "for X c1", "the marks do not fit turns taken before X"},
    {AT_3X3, "XX./OO./....", "X", "win", "",
     "expected a position of that size, not 'XX./OO./....'"},
    {AT_3X3, "XX./OO.", "X", "win", "", "expected a position of that size, not 'XX./OO.'"},
    {"3x3", "4", "no", "", "", "", "", "expected 3 to the longer side, not '4'"},
    {"16x3", "3", "no", "", "", "", "", "expected a size from 3x3 to 15x15, not '16x3'"},
    {AT_3X3, "XOX/OXO/...", "X", "draw", "for O block a3b3 for X a3",
     "the plan leaves open the line from a1 through b2"},
    {AT_3X3, "OXO/XOX/...", "X", "draw", "for O block a3b3 for X steal",
     "stealing needs the same lines for both sides, and no misere"},
    {"4x3", "4", "no", "XO../OX../....", "X", "draw", "for O block a3b3 for X steal", NULL},
    {"4x3", "4", "no", "XO../OX../....", "X", "draw", "for O block a3b3 for X block { a3 b3 }",
     NULL},
    {"4x3", "4", "no", "XO../OX../....", "X", "draw", "for O block { a3 b3 } for X block use 1 1",
     NULL},
    {"4x3", "4", "no", "XO../OX../....", "X", "draw", "for O block { a3 b3 } for X block use 1 2",
     "the plan needs a1, which is taken"},
    {"4x3", "4", "no", "XO../OX../....", "X", "draw", "for O block { a3 b3 } for X block use 1 4",
     "expected a way to turn this board, not '4'"},
    {"4x3", "4", "no", "XO../OX../....", "X", "draw", "for O block a3a3",
     "a pair needs two squares"},
    {"4x3", "4", "no", "XO../OX../....", "X", "draw", "for O block a3b3 b3c3",
     "two parts of a plan need b3"},
    {"4x3", "4", "no", "XO../OX../....", "X", "draw", "for O block { a3 }", "no reply answers a3"},
    {"4x3", "4", "no", "XO../OX../....", "X", "draw", "for O block { }", "no reply answers a1"},
    {"4x3", "4", "no", "XO../OX../....", "X", "draw", "for O block { a3 c1 }",
     "the plan leaves open the line from a3 through b3"},
    {AT_3X3, ".../.../...", "X", "draw",
     "for O block { a1 { a1 { a1 { a1 { a1 { a1 { a1 { a1 { a1 {",
     "choices lie deeper than the board has squares"},
    {MISERE, "XX./OO./XO.", "X", "win", "for X c1", "c1 completes a line, and loses"},
    {MISERE, "XX./OOX/XOO", "X", "loss", "for O ( )", NULL},
    {MISERE, "XX./OOX/XOO", "X", "loss", "for O ( c1 )", "c1 ends the game, and has no case"},
    {MISERE, "XX./OOX/XOO", "X", "loss", "for O ( pass )",
     "'pass' is no step in misere, where an extra mark can hurt"},
    {MISERE, ".../.../...", "X", "draw", "for O block",
     "'block' is no step in misere, where an extra mark can hurt"},
    {MISERE, "X.O/.../O.X", "X", "draw", "for O ( mirror 1 )",
     "the position is not the same when so turned"},
    {MISERE, "X.O/.../O.X", "X", "draw", "for O ( mirror 4 )", "no case answers b1"},
    {"7x3", "4", "no", ".O...../..XXX../.......", "O", "loss", "",
     "the marks do not fit turns taken before O"},
    /* An open three. The pass answers all but the squares that the win needs. */
    {"7x3", "4", "no", "O....../..XX.../.......", "O", "loss", "for X ( pass e2 zone )",
     "no case answers b2"},
    {"7x3", "4", "no", "O....../..XX.../.......", "O", "loss", "for X ( pass e2 )",
     "no case answers b1"},
    /* Here O could make a threat of its own, so those squares are in the zone too. */
    {"7x3", "4", "no", "OO...../..XX.../X......", "O", "loss", "for X ( pass e2 zone )",
     "no case answers c1"},
};

TEST(each_rule_refuses_with_its_own_reason)
{
    for (int i = 0; i < TTT_COUNT_OF(CASES); i++) {
        ttt_text text = {0};
        ttt_addf(&text,
                 "tictactoe-proof 1 size %s line %s misere %s position %s turn %s value %s\n",
                 CASES[i].size, CASES[i].line, CASES[i].misere, CASES[i].position, CASES[i].turn,
                 CASES[i].value);
        ttt_addf(&text, "%s end", CASES[i].proofs);
        claim proved;
        refusal refused;
        bool accepted = is_accepted(ttt_string(&text), &proved, &refused);
        ttt_text_free(&text);
        assert_string_equal(accepted ? "accepted" : refused.reason,
                            CASES[i].reason ? CASES[i].reason : "accepted");
    }
}

/* ---- Forgeries ---- */

enum { POSITION_WORD = 9, TURN_WORD = 11, VALUE_WORD = 13, MOST_WORDS = 3000 };

typedef struct {
    int count;
    const char *at[MOST_WORDS];
} word_list;

/* Returns false for a text that is too long, or has no whole claim. */
static bool split(char *text, word_list *words)
{
    words->count = 0;
    for (char *word = strtok(text, " \n"); word; word = strtok(NULL, " \n")) {
        if (words->count == MOST_WORDS)
            return false;
        words->at[words->count++] = word;
    }
    return words->count > VALUE_WORD;
}

/* Moves a mark, or gives each side one more. A proof often survives that, thanks to its zones. */
static void change_position(char *position, ttt_random *random)
{
    int length = (int)strlen(position);
    char *first = &position[ttt_random_below(random, length)];
    char *second = &position[ttt_random_below(random, length)];
    char held = *first;
    if (*first == '/' || *second == '/')
        return;
    bool both_free = *first == '.' && *second == '.';
    *first = (char)(both_free ? 'X' : *second);
    *second = (char)(both_free ? 'O' : held);
}

static void change_a_step(word_list *words, ttt_random *random)
{
    static const char *const steps[] = {"zone", "see", "pass", "(", ")", "block", "steal", "}"};
    int at = VALUE_WORD + 1 + ttt_random_below(random, words->count - VALUE_WORD - 1);
    int kind = ttt_random_below(random, 3);
    if (kind == 0)
        words->at[at] = words->at[VALUE_WORD + ttt_random_below(random, words->count - VALUE_WORD)];
    else if (kind == 1)
        words->at[at] = steps[ttt_random_below(random, TTT_COUNT_OF(steps))];
    else
        for (int end = at + 1 + ttt_random_below(random, 6); at < end && at < words->count; at++)
            words->at[at] = "";
}

static ttt_text forged(word_list words, ttt_random *random)
{
    char position[TTT_POSITION_SIZE];
    snprintf(position, sizeof position, "%s", words.at[POSITION_WORD]);
    words.at[POSITION_WORD] = position;
    for (int changes = 1 + ttt_random_below(random, 3); changes > 0; changes--) {
        int kind = ttt_random_below(random, 16);
        if (kind < 11)
            change_position(position, random);
        else if (kind == 11)
            words.at[TURN_WORD] = ttt_random_below(random, 2) ? "X" : "O";
        else if (kind == 12)
            words.at[VALUE_WORD] = (const char *[]){"win", "draw", "loss"}[changes - 1];
        else
            change_a_step(&words, random);
    }
    ttt_text text = {0};
    for (int i = 0; i < words.count; i++)
        ttt_addf(&text, "%s ", words.at[i]);
    return text;
}

static ttt_value true_value(const claim *made, ttt_rules rules)
{
    ttt_board board;
    for (rules.lead = TTT_X; rules.lead <= TTT_O; rules.lead++)
        if (ttt_position_read(&board, made->position, &rules) == TTT_OK &&
            board.status == TTT_ONGOING && *ttt_mark_names[ttt_board_turn(&board)] == made->turn)
            return alpha_beta_value(&board);
    fail_msg("%s is no position with %c to move", made->position, made->turn);
    return TTT_UNKNOWN;
}

TEST(a_forgery_that_is_accepted_claims_the_truth)
{
    /* Columns, rows, line, free squares, misère. */
    static const int shapes[][5] = {{4, 4, 3, 12, 0}, {4, 4, 4, 10, 0}, {5, 5, 4, 14, 0},
                                    {6, 5, 4, 16, 0}, {7, 4, 4, 15, 0}, {6, 6, 4, 17, 0},
                                    {4, 4, 3, 7, 1},  {4, 4, 4, 6, 1}};
    ttt_random random = {1};
    int refused_count = 0;
    int other_claims = 0;
    for (int game = 0; game < 160 * scale; game++) {
        const int *shape = shapes[game % TTT_COUNT_OF(shapes)];
        ttt_rules rules = rules_of(shape[0], shape[1], shape[2]);
        rules.misere = shape[4];
        ttt_board board = quiet_position(&rules, shape[3], &random);
        ttt_value value = ttt_engine_solve(shared_engine(), &board, TTT_NO_LIMIT, NULL);
        ttt_text genuine = certificate_of(shared_engine(), &board, value, 1 << 20);
        word_list words;
        for (int left = split(genuine.data, &words) ? 60 : 0; left > 0; left--) {
            ttt_text text = forged(words, &random);
            claim proved;
            refusal refused;
            if (!is_accepted(ttt_string(&text), &proved, &refused)) {
                refused_count++;
            } else if (strcmp(proved.position, words.at[POSITION_WORD]) != 0 ||
                       proved.turn != *words.at[TURN_WORD]) {
                assert_string_equal(proved.value, ttt_value_name(true_value(&proved, rules)));
                other_claims++;
            } else {
                assert_string_equal(proved.value, ttt_value_name(value));
            }
            ttt_text_free(&text);
        }
        ttt_text_free(&genuine);
    }
    assert_true(refused_count > 4000 * scale && other_claims > 200 * scale);
}

int main(int argc, char **argv)
{
    scale = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rule_refuses_with_its_own_reason),
        cmocka_unit_test(a_forgery_that_is_accepted_claims_the_truth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
