/* The controls that apply now, for a screen to show beside the sentence that offers them. */
#ifndef TTT_TEXT_OFFERS_H
#define TTT_TEXT_OFFERS_H

#include "gameset/view.h"

enum { TTT_MOST_OFFERS = 3 };

typedef struct {
    char label[32];
    char command[64]; /* as it would be typed */
    const char *key;
} ttt_offer;

/* The likeliest choice comes first. Returns how many there are. */
int ttt_list_offers(const ttt_view *view, ttt_offer offers[TTT_MOST_OFFERS]);

#endif
