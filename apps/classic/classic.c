#include "classic.h"

#include <stdio.h>
#include <time.h>

#include <tictactoe/engine.h>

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
        else if (board[rowOf((int)number)][columnOf((int)number)] != ' ')
            printf("Position %ld is already taken.\n", number);
        else
            return (int)number;
    }
}

void humanTurn(char board[3][3], int playerNum)
{
    int position = askPosition(board, playerNum);
    board[rowOf(position)][columnOf(position)] = markOf(playerNum);
    announceMove(playerNum, true, position);
}

/* The library keeps a board as one list of squares, counted from 0. */
static ttt_board toLibraryBoard(char board[3][3], int playerNum)
{
    unsigned char marks[9];
    for (int position = 1; position <= 9; position++) {
        char mark = board[rowOf(position)][columnOf(position)];
        marks[position - 1] = mark == 'X' ? TTT_X : mark == 'O' ? TTT_O : TTT_NOBODY;
    }

    /* It works out whose turn it is from who led: with 9, 7, 5, 3 or 1 squares free, the leader. */
    bool playerLed = availableSquares(board) % 2 == 1;
    ttt_rules rules = ttt_default_rules(3, 3);
    rules.lead = playerLed == (playerNum == 1) ? TTT_X : TTT_O;

    ttt_board copy;
    if (ttt_board_arrange(&copy, rules, marks) != TTT_OK || copy.status != TTT_ONGOING)
        quit("the computer has no move on this board");
    return copy;
}

/* Choosing well is a subject of its own, so we ask the library's expert. */
static int choosePosition(char board[3][3], int playerNum)
{
    ttt_board copy = toLibraryBoard(board, playerNum);
    ttt_engine *engine = ttt_engine_new(TTT_DEFAULT_MEMORY);
    if (engine == NULL)
        quit("out of memory");

    /* The seed picks among equally good moves, so that games differ. */
    uint64_t seed = (uint64_t)time(NULL) + (uint64_t)clock();
    int square = ttt_engine_move(engine, &copy, TTT_EXPERT, seed);
    ttt_engine_free(engine);
    return square + 1;
}

void computerTurn(char board[3][3], int playerNum)
{
    int position = choosePosition(board, playerNum);
    board[rowOf(position)][columnOf(position)] = markOf(playerNum);
    announceMove(playerNum, false, position);
}
