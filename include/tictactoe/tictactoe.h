/* The whole library. Link with -ltictactoe, or ask pkg-config for "tictactoe". */
#ifndef TICTACTOE_TICTACTOE_H
#define TICTACTOE_TICTACTOE_H

#include <tictactoe/engine.h>
#include <tictactoe/position.h>
#include <tictactoe/rules.h>

#define TTT_VERSION "1.0.0"

#endif
