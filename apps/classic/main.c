/* One game of tic-tac-toe. Start reading here, then go on to classic.c. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "classic.h"
#include "console.h"

int main(void)
{
    /* Without this, the computer would play the same game every time. */
    srand((unsigned)time(NULL) + (unsigned)clock());

    char board[3][3] = {{' ', ' ', ' '}, {' ', ' ', ' '}, {' ', ' ', ' '}};
    bool oneIsHuman = askYesOrNo("Is player one human?(yes or no): ");
    bool twoIsHuman = askYesOrNo("Is player two human?(yes or no): ");

    printf("\nGame Board:     Positions:\n");
    printBoard(board);

    int playerNum = 1;
    while (Winner(board) == 0 && !isFull(board)) {
        takeTurn(board, playerNum, playerNum == 1 ? oneIsHuman : twoIsHuman);
        printBoard(board);
        playerNum = playerNum == 1 ? 2 : 1;
    }

    /* Look for a winner first: the move that fills the board may also win the game. */
    if (Winner(board) != 0)
        printf("Game over! Player %d has won the game!\n", Winner(board));
    else
        printf("Game over! The game is a draw!\n");

    flushOutput();
    return 0;
}
