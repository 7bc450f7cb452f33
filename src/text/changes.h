/* Changes to a set-up, given as named values. Flags, the setup command and a record's tags all
 * come through here, so they accept the same values and give the same reasons. */
#ifndef TTT_TEXT_CHANGES_H
#define TTT_TEXT_CHANGES_H

#include "gameset/setup.h"
#include "text/buffer.h"

typedef enum {
    TTT_SETTING_MODE,
    TTT_SETTING_LEAD,
    TTT_SETTING_X_LEVEL,
    TTT_SETTING_O_LEVEL,
    TTT_SETTING_SIZE,
    TTT_SETTING_LINE,
    TTT_SETTING_MISERE,
    TTT_SETTING_AUTO_NEXT,
    TTT_SETTING_LEVEL, /* stands for both levels, so it comes after the settings proper */
    TTT_SETTINGS
} ttt_setting;

typedef struct {
    const char *name;
    const char *choices; /* for people */
} ttt_setting_words;

extern const ttt_setting_words ttt_setting_table[TTT_SETTINGS];

/* All zeros changes nothing. */
typedef struct {
    bool given[TTT_SETTINGS];
    ttt_setup values;
} ttt_changes;

/* The setting with this name, or -1. */
int ttt_find_setting(const char *name);

bool ttt_changes_put(ttt_changes *settings, ttt_setting setting, const char *value,
                     ttt_problem *problem);

/* Lays the given settings over `setup`, all or nothing. A new size brings its usual line length,
 * unless one is given. */
bool ttt_changes_apply(const ttt_changes *settings, ttt_setup *setup, ttt_problem *problem);

/* The value as ttt_changes_put reads it. */
void ttt_add_setting(ttt_text *text, const ttt_setup *setup, ttt_setting setting);

#endif
