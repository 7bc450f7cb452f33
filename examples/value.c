/* Values a position, such as X../..O/... This is also valid C++.
 *
 *     cc value.c $(pkg-config --cflags --libs tictactoe) -o value
 */
#include <stdio.h>
#include <stdlib.h>

#include <tictactoe/tictactoe.h>

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: value POSITION\n", stderr);
        return 2;
    }
    ttt_board board;
    ttt_error error = ttt_position_read(&board, argv[1], NULL);
    ttt_engine *engine = error == TTT_OK ? ttt_engine_new(TTT_DEFAULT_MEMORY) : NULL;
    if (!engine) {
        fprintf(stderr, "value: %s\n", ttt_error_text(error == TTT_OK ? TTT_NO_MEMORY : error));
        return EXIT_FAILURE;
    }
    int best;
    ttt_value value = ttt_engine_solve(engine, &board, 10 * TTT_MOVE_NODES, &best);
    ttt_engine_free(engine);

    if (board.status != TTT_ONGOING)
        puts("the game is over");
    else if (value == TTT_UNKNOWN)
        puts("not proved");
    else
        printf("%c %s, playing %d\n", ttt_board_turn(&board) == TTT_X ? 'X' : 'O',
               value == TTT_WIN    ? "wins"
               : value == TTT_DRAW ? "draws"
                                   : "loses",
               best + 1);
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
