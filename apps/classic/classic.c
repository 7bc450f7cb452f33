#include "classic.h"

#include <stdio.h>
#include <stdlib.h>

#include "console.h"

static char markOf(int playerNum)
{
    return playerNum == 1 ? 'X' : 'O';
}

/* Positions count from 1 and arrays from 0. After taking 1 off, every three positions make a
 * row, and the remainder is the column. */
static int rowOf(int position)
{
    return (position - 1) / 3;
}

static int columnOf(int position)
{
    return (position - 1) % 3;
}

static bool isFree(char board[3][3], int position)
{
    return board[rowOf(position)][columnOf(position)] == ' ';
}

static void setSquare(char board[3][3], int position, char mark)
{
    board[rowOf(position)][columnOf(position)] = mark;
}

/* ---- Who has won? ---- */

bool horizontalWin(char board[3][3], int playerNum)
{
    char mark = markOf(playerNum);
    for (int row = 0; row < 3; row++) {
        if (board[row][0] == mark && board[row][1] == mark && board[row][2] == mark)
            return true;
    }
    return false;
}

bool verticalWin(char board[3][3], int playerNum)
{
    char mark = markOf(playerNum);
    for (int column = 0; column < 3; column++) {
        if (board[0][column] == mark && board[1][column] == mark && board[2][column] == mark)
            return true;
    }
    return false;
}

bool diagonalWin(char board[3][3], int playerNum)
{
    char mark = markOf(playerNum);
    bool falling = board[0][0] == mark && board[1][1] == mark && board[2][2] == mark;
    bool rising = board[2][0] == mark && board[1][1] == mark && board[0][2] == mark;
    return falling || rising;
}

int Winner(char board[3][3])
{
    for (int playerNum = 1; playerNum <= 2; playerNum++) {
        if (horizontalWin(board, playerNum) || verticalWin(board, playerNum) ||
            diagonalWin(board, playerNum))
            return playerNum;
    }
    return 0;
}

int availableSquares(char board[3][3])
{
    int count = 0;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            if (board[row][column] == ' ')
                count++;
        }
    }
    return count;
}

bool isFull(char board[3][3])
{
    return availableSquares(board) == 0;
}

/* ---- Showing the game ---- */

void printBoard(char board[3][3])
{
    for (int row = 0; row < 3; row++) {
        if (row > 0)
            printf("-----------     -----------\n");
        printf(" %c | %c | %c      ", board[row][0], board[row][1], board[row][2]);
        printf(" %d | %d | %d\n", 3 * row + 1, 3 * row + 2, 3 * row + 3);
    }
    printf("\n");
}

void announceMove(int playerNum, bool human, int move)
{
    printf("Player %d %schooses position %d.\n", playerNum, human ? "" : "(computer) ", move);
}

/* ---- Taking turns ---- */

void takeTurn(char board[3][3], int playerNum, bool human)
{
    if (human)
        humanTurn(board, playerNum);
    else
        computerTurn(board, playerNum);
}

/* Keeps asking until the player names a free square. */
static int askPosition(char board[3][3], int playerNum)
{
    char question[64];
    snprintf(question, sizeof question, "Player %d, please enter a number(1-9): ", playerNum);

    for (;;) {
        long number = askNumber(question);
        /* Check the range first: only then is it safe to look in the array. */
        if (number < 1 || number > 9)
            printf("That number is out of range: the positions are 1 to 9.\n");
        else if (!isFree(board, (int)number))
            printf("Position %ld is already taken.\n", number);
        else
            return (int)number;
    }
}

void humanTurn(char board[3][3], int playerNum)
{
    int position = askPosition(board, playerNum);
    setSquare(board, position, markOf(playerNum));
    announceMove(playerNum, true, position);
}

/* ---- The computer player ---- */

enum { BELOW_ANY_SCORE = -10 };

/* Minimax: how good is it for the player to take this free position, if both play perfectly from
 * then on? Above 0 is a win, 0 a draw, and below 0 a loss.
 *
 * A move that ends the game needs no thought. Any other is as bad for us as the opponent's best
 * reply is good for them, and scoring a reply is the same question with one square fewer. */
static int scoreMove(char board[3][3], int playerNum, int position)
{
    int score;
    setSquare(board, position, markOf(playerNum)); /* try the move */

    if (Winner(board) == playerNum) {
        score = 1 + availableSquares(board); /* the sooner the win, the better */
    } else if (isFull(board)) {
        score = 0;
    } else {
        int opponent = playerNum == 1 ? 2 : 1;
        int bestReply = BELOW_ANY_SCORE;
        for (int reply = 1; reply <= 9; reply++) {
            if (!isFree(board, reply))
                continue;
            int replyScore = scoreMove(board, opponent, reply);
            if (replyScore > bestReply)
                bestReply = replyScore;
        }
        score = -bestReply;
    }

    setSquare(board, position, ' '); /* take it back */
    return score;
}

/* Lists the positions with the best score and draws one by lot, so that games differ. */
static int choosePosition(char board[3][3], int playerNum)
{
    int best[9];
    int count = 0;
    int bestScore = BELOW_ANY_SCORE;
    for (int position = 1; position <= 9; position++) {
        if (!isFree(board, position))
            continue;
        int score = scoreMove(board, playerNum, position);
        if (score > bestScore) {
            bestScore = score;
            count = 0; /* those listed so far are worse */
        }
        if (score == bestScore)
            best[count++] = position;
    }
    if (count == 0 || Winner(board) != 0)
        quit("the computer has no move on this board");
    return best[rand() % count];
}

void computerTurn(char board[3][3], int playerNum)
{
    int position = choosePosition(board, playerNum);
    setSquare(board, position, markOf(playerNum));
    announceMove(playerNum, false, position);
}
