#include "text/offers.h"

#include "text/controls.h"

int ttt_list_offers(const ttt_view *view, ttt_offer offers[TTT_MOST_OFFERS])
{
    int count = 0;
    if (view->just_aside != TTT_NOTHING_ASIDE)
        offers[count++] =
            (ttt_offer){"Bring it back", "restore", ttt_controls[TTT_RESTORE].keys[0]};
    return count;
}
