/* What follows when a dialog is answered. */
#ifndef TUI_ANSWERS_H
#define TUI_ANSWERS_H

#include "tui/face.h"

void take_answer(face *f, dialog_answer answer);

#endif
