/* A line on a terminal's standard error that follows long work, and is wiped at its end. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "coach/review.h"

typedef struct {
    bool on_terminal;
    double next_report; /* by seconds_now */
    int width;          /* of what is shown */
} progress;

progress progress_start(void);

/* Whether it is time for another line. Quick work gets none. */
bool progress_is_due(progress *shown);
void progress_show(progress *shown, const char *line);
void progress_wipe(progress *shown);

/* All of that, after each move of a review. */
void show_review_progress(progress *shown, const ttt_review *review);

#endif
