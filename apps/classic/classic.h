/* Classic tic-tac-toe, on a two-dimensional array.
 *
 * A square holds ' ' (free), 'X' (player 1, who moves first) or 'O' (player 2).
 * Players name a square by its position:
 *
 *      1 | 2 | 3        board[0][0]  board[0][1]  board[0][2]
 *      4 | 5 | 6        board[1][0]  board[1][1]  board[1][2]
 *      7 | 8 | 9        board[2][0]  board[2][1]  board[2][2]
 */
#ifndef CLASSIC_H
#define CLASSIC_H

#include <stdbool.h>

/* Each of these three makes one move for the player. The game must not be over. */
void takeTurn(char board[3][3], int playerNum, bool human);
void humanTurn(char board[3][3], int playerNum);
void computerTurn(char board[3][3], int playerNum);

/* Says which position (1 to 9) the player chose. */
void announceMove(int playerNum, bool human, int move);

/* Does the player have three in a row, in a column, or on a diagonal? */
bool horizontalWin(char board[3][3], int playerNum);
bool verticalWin(char board[3][3], int playerNum);
bool diagonalWin(char board[3][3], int playerNum);

/* Returns the player who has won, 1 or 2, or 0 for nobody. */
int Winner(char board[3][3]);

/* Returns how many squares are free. */
int availableSquares(char board[3][3]);
bool isFull(char board[3][3]);

/* Prints the board beside one that shows the positions. */
void printBoard(char board[3][3]);

#endif
