#include "ui/controls.h"

#include <string.h>

#include "formats/language.h"
#include "formats/scan.h"

enum { SCREENS = TTT_IN_TERMINAL | TTT_IN_PAGE };

/* clang-format off */
const ttt_control ttt_controls[] = {
    [TTT_FIRST] = {{"first", "<<"}, "", "«", {"Home", "["}, TTT_UNDER_BOARD,
                   .help = TTT_WORDS("look at the empty board")},
    [TTT_PREVIOUS] = {{"previous", "<", "prev"}, "", "<", {"<", ","}, TTT_UNDER_BOARD,
                      .help = TTT_WORDS("look one move back")},
    [TTT_NEXT] = {{"next", ">"}, "", ">", {">", "."}, TTT_UNDER_BOARD,
                  .help = TTT_WORDS("look one move on")},
    [TTT_LAST] = {{"last", ">>"}, "", "»", {"End", "]"}, TTT_UNDER_BOARD,
                  .help = TTT_WORDS("look at the latest move")},
    [TTT_GO_TO] = {{"goto"}, "N", .help = TTT_WORDS("look at the position after move N")},
    [TTT_RETRY] = {{"retry"}, "[LEVEL]", TTT_WORDS("Retry"), {"R"}, TTT_IN_MENU,
                   .help = TTT_WORDS("play on from the position in view")},
    [TTT_UNDO] = {{"undo"}, "", TTT_WORDS("Undo"), {"u", "U"}, TTT_IN_MENU,
                  .help = TTT_WORDS("take your last move back")},
    [TTT_REDO] = {{"redo"}, "", TTT_WORDS("Redo"), {"r"}, TTT_IN_MENU,
                  .help = TTT_WORDS("bring that move back")},
    [TTT_MOVE] = {{"move"}, "", TTT_WORDS("Move"), {"m", "M"}, TTT_IN_PANEL,
                  .help = TTT_WORDS("the computer makes one move")},
    [TTT_AUTO] = {{"auto"}, "", TTT_WORDS("Auto"), {"a", "p"}, TTT_IN_MENU,
                  .help = TTT_WORDS("two computers play on by themselves")},
    [TTT_HINT] = {{"hint"}, "", TTT_WORDS("Hint"), {"t", "T"}, TTT_IN_MENU,
                  .help = TTT_WORDS("the best squares, and why")},
    [TTT_REVIEW] = {{"review"}, "[N]", TTT_WORDS("Review"), {"v", "V"}, TTT_IN_MENU,
                    .help = TTT_WORDS("the slips in this game, and why")},
    [TTT_STUDY] = {{"study"}, "[N]", TTT_WORDS("Study"), {"z", "Z"}, TTT_IN_MENU,
                   .help = TTT_WORDS("try moves, and see what the engine thinks"), .not_in = TTT_IN_PLAIN},
    [TTT_BACK] = {{"back"}, "", TTT_WORDS("Back"), {"Escape"},
                  .help = TTT_WORDS("leave Study for your game"), .not_in = TTT_IN_PLAIN},
    [TTT_RESIGN] = {{"resign"}, "[X|O]", TTT_WORDS("Resign"), {"X"}, TTT_IN_MENU,
                    .help = TTT_WORDS("give up this game; it counts as lost")},
    [TTT_AGREE_DRAW] = {{"draw"}, "", TTT_WORDS("Call it a draw"), {"d", "D"}, TTT_IN_MENU,
                        .help = TTT_WORDS("end a game that nobody can win")},
    [TTT_INITIALIZE] = {{"new", "initialize"}, "", TTT_WORDS("New game"), {"n", "N"}, TTT_IN_PANEL,
                        .help = TTT_WORDS("the next game; the score stays")},
    [TTT_SET_UP] = {{"setup"}, "[NAME=VALUE...]", TTT_WORDS("Set up"), {"s"}, TTT_IN_PANEL,
                    .help = TTT_WORDS("change the players and the board")},
    [TTT_LOAD] = {{"load"}, "FILE", TTT_WORDS("Load"), {"o"}, TTT_IN_MENU,
                  .help = TTT_WORDS("read a game from a file")},
    [TTT_STOP] = {{"stop"}, "", TTT_WORDS("Stop"), {"S"}, TTT_IN_PANEL,
                  .help = TTT_WORDS("end the set and show its final score")},
    [TTT_RESTORE] = {{"restore"}, "[N]", TTT_WORDS("Restore"), {"b", "B"}, TTT_IN_MENU,
                     .help = TTT_WORDS("bring back what was last put aside")},
    [TTT_GAMES] = {{"games"}, "", TTT_WORDS("Games"), {"G"}, TTT_IN_MENU,
                   .help = TTT_WORDS("unfinished games, and the sets")},
    [TTT_FORGET] = {{"forget"}, "[N]", TTT_WORDS("Forget"),
                    .help = TTT_WORDS("drop an unfinished game for good")},
    [TTT_DECLINE] = {{"decline"}, "", TTT_WORDS("Decline"),
                     .help = TTT_WORDS("drop a request to undo or start again"),
                     .not_in = TTT_IN_PLAIN | TTT_IN_TERMINAL},
    [TTT_SIDE_LINE] = {{"side"}, "[N]", TTT_WORDS("Side line"), {"/"},
                       .help = TTT_WORDS("in Study, go to another line"), .not_in = TTT_IN_PLAIN},
    [TTT_FOLLOW] = {{"follow"}, "[N]", TTT_WORDS("Follow"), {"F"},
                    .help = TTT_WORDS("in Study, show the next best move's line"), .not_in = TTT_IN_PLAIN},
    [TTT_DEEPEN] = {{"deeper"}, "", TTT_WORDS("Deeper"), {"+", "="},
                    .help = TTT_WORDS("in Study, think longer about this position"), .not_in = TTT_IN_PLAIN},
    [TTT_REVIEW_LONGER] = {{"longer"}, "", TTT_WORDS("Think longer"), {"L"},
                           .help = TTT_WORDS("review again, four times as long"), .not_in = TTT_IN_PLAIN},
    [TTT_CANDIDATES] = {{"best"}, "", TTT_WORDS("Best moves"), {"E"}, TTT_IN_STUDY,
                        .help = TTT_WORDS("in Study, show or hide the best moves"), .not_in = TTT_IN_PLAIN},
    [TTT_NUMBERS] = {{"numbers"}, "", TTT_WORDS("Numbers"), {"#"}, TTT_IN_STUDY,
                     .help = TTT_WORDS("in Study, show or hide the move numbers"), .not_in = TTT_IN_PLAIN},
    [TTT_EDIT] = {{"edit"}, "", TTT_WORDS("Edit board"), {"e"}, TTT_IN_STUDY,
                  .help = TTT_WORDS("in Study, set up a position by hand"), .not_in = TTT_IN_PLAIN},
    [TTT_CLEAR] = {{"clear"}, "", TTT_WORDS("Clear"), {"x"}, TTT_IN_MENU,
                   .help = TTT_WORDS("in Study, remove all that was tried"), .not_in = TTT_IN_PLAIN},
    [TTT_OTHER_TURN] = {{"turn"}, "", TTT_WORDS("Change the turn"),
                        .help = TTT_WORDS("let the other side move first there"), .not_in = TTT_IN_PLAIN},
    [TTT_SAVE] = {{"save"}, "FILE", TTT_WORDS("Save"), {"w"}, TTT_IN_MENU,
                  .help = TTT_WORDS("write this game to a file")},
    [TTT_SAVE_OVER] = {{"save!"}, "FILE", .help = TTT_WORDS("the same, replacing the file"),
                       .not_in = SCREENS},
    [TTT_DESCRIBE] = {{"board"}, "", .help = TTT_WORDS("the position in words, row by row"),
                      .not_in = SCREENS},
    [TTT_SHARE] = {{"share"}, "", TTT_WORDS("Share"), {0}, TTT_IN_MENU,
                   .help = TTT_WORDS("send this game to a friend"), .not_in = TTT_IN_PLAIN | TTT_IN_TERMINAL},
    [TTT_PASTE] = {{"paste"}, "", TTT_WORDS("Paste"), {"i"}, TTT_IN_STUDY,
                   .help = TTT_WORDS("study a position or moves that you paste"), .not_in = TTT_IN_PLAIN},
    [TTT_LANGUAGE] = {{"language"}, "", TTT_WORDS("Language"), {"W"}, TTT_IN_MENU,
                      .help = TTT_WORDS("choose another language"), .not_in = TTT_IN_PLAIN},
    [TTT_HELP] = {{"help", "?"}, "", TTT_WORDS("Help"), {"?"}, TTT_IN_MENU,
                  .help = TTT_WORDS("the rule, and what you can do")},
    [TTT_QUIT] = {{"quit", "exit", "q"}, "", TTT_WORDS("Exit"), {"q", "Q"}, TTT_IN_MENU,
                  .help = TTT_WORDS("leave the game"), .not_in = TTT_IN_PAGE},
};
/* clang-format on */

int ttt_control_for_word(const char *word, unsigned face)
{
    for (const ttt_control *row = ttt_controls; row < ttt_controls + TTT_CONTROLS; row++)
        for (int i = 0; !(row->not_in & face) && i < TTT_COUNT_OF(row->words) && row->words[i]; i++)
            if (ttt_same_word(word, row->words[i]))
                return (int)(row - ttt_controls);
    return -1;
}

int ttt_control_for_key(const char *key, unsigned face)
{
    for (const ttt_control *row = ttt_controls; row < ttt_controls + TTT_CONTROLS; row++)
        for (int i = 0; !(row->not_in & face) && i < TTT_COUNT_OF(row->keys) && row->keys[i]; i++)
            if (strcmp(key, row->keys[i]) == 0)
                return (int)(row - ttt_controls);
    return -1;
}

bool ttt_control_is_useful(const ttt_view *view, int control)
{
    if (view->study.editing && (control == TTT_SAVE || control == TTT_SHARE))
        return false;
    return control >= TTT_VERBS || ttt_is_useful(view, (ttt_verb)control);
}

const char *ttt_control_label(const ttt_view *view, int control)
{
    return control == TTT_AUTO && view->auto_playing ? TTT_WORDS("Pause")
                                                     : ttt_controls[control].label;
}
