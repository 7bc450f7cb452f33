/* Plays one 3x3 game against the expert. You are X: type a square's number, 1 to 9.
 *
 *     cc play.c $(pkg-config --cflags --libs tictactoe) -o play
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include <tictactoe/tictactoe.h>

/* Returns false when input ends. */
static bool play_human_move(ttt_board *board)
{
    char position[TTT_POSITION_SIZE];
    for (;;) {
        printf("%s  Your move: ", ttt_position_write(board, position));
        char word[16];
        if (fflush(stdout) != 0 || scanf("%15s", word) != 1)
            return false;
        /* The library counts squares from 0. */
        ttt_error error = ttt_board_play(board, word[1] ? TTT_NO_SQUARE : word[0] - '1');
        if (error == TTT_OK)
            return true;
        printf("No: %s.\n", ttt_error_text(error));
    }
}

int main(void)
{
    ttt_board board;
    ttt_engine *engine = ttt_engine_new(TTT_DEFAULT_MEMORY);
    if (!engine || ttt_board_start(&board, ttt_default_rules(3, 3)) != TTT_OK) {
        fputs("play: cannot start\n", stderr);
        return EXIT_FAILURE;
    }
    uint64_t seed = (uint64_t)time(NULL);
    while (board.status == TTT_ONGOING && play_human_move(&board)) {
        int square = ttt_engine_move(engine, &board, TTT_EXPERT, seed++);
        if (ttt_board_play(&board, square) == TTT_OK) /* there is none if that ended the game */
            printf("O takes %d.\n", square + 1);
    }
    ttt_engine_free(engine);

    static const char *const endings[] = {"The game was left unfinished.", "X has won.",
                                          "O has won.", "A draw."};
    bool written = puts(endings[board.status]) >= 0 && fflush(stdout) == 0;
    return written && board.status != TTT_ONGOING ? EXIT_SUCCESS : EXIT_FAILURE;
}
