/* Asking questions safely. Nothing here is about tic-tac-toe, so you may take it on trust. */
#ifndef CONSOLE_H
#define CONSOLE_H

#include <stdbool.h>

/* Each of these two asks until it gets a proper answer, and quits if the input ends first.
 * A number too large for a long comes back as the largest long, so it is still out of range. */
bool askYesOrNo(const char *question);
long askNumber(const char *question);

/* Quits if anything could not be printed. A stream remembers a failed write, so this one check
 * covers every printf before it. */
void flushOutput(void);

/* Ends the program with an error message. */
_Noreturn void quit(const char *reason);

#endif
