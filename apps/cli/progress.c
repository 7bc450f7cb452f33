#include "cli/progress.h"

#include <stdio.h>
#include <unistd.h>

#include "host/clock.h"
#include "host/language.h"
#include "messages/reviewing.h"

static const double seconds_between_reports = 0.5;

progress progress_start(void)
{
    return (progress){isatty(STDERR_FILENO), seconds_now() + seconds_between_reports, 0};
}

bool progress_is_due(progress *shown)
{
    if (!shown->on_terminal || seconds_now() < shown->next_report)
        return false;
    shown->next_report = seconds_now() + seconds_between_reports;
    return true;
}

void progress_show(progress *shown, const char *line)
{
    /* Padded, to cover a longer line before it. */
    shown->width = fprintf(stderr, "\r%-*s", shown->width > 0 ? shown->width - 1 : 0, line);
}

void progress_wipe(progress *shown)
{
    if (shown->width > 0)
        fprintf(stderr, "\r%*s\r", shown->width + (int)sizeof "^C", "");
    shown->width = 0;
}

void show_review_progress(progress *shown, const ttt_review *review)
{
    if (review->left == review->given) {
        progress_wipe(shown);
    } else if (progress_is_due(shown)) {
        ttt_text line = player_text();
        ttt_say_review_progress(&line, review);
        progress_show(shown, ttt_string(&line));
        ttt_text_free(&line);
    }
}
