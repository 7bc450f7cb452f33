#include "engine/proof/dfpn_position.h"

#include "engine/proof/domination.h"
#include "engine/proof/forcing_chain.h"

void ttt_dfpn_position_play(ttt_dfpn_position *to, const ttt_dfpn_position *from, ttt_bits move)
{
    int mover = from->mover;
    to->open = from->open & ~move;
    ttt_live_lines_advance(&to->lines[mover], &from->lines[mover], to->open);
    ttt_live_lines_block(&to->lines[!mover], &from->lines[!mover], move);
    to->mover = !mover;
}

int ttt_dfpn_position_follow_threats(ttt_dfpn_position *duel)
{
    if (ttt_live_lines_wins(&duel->lines[duel->mover], duel->open))
        return duel->mover;
    for (ttt_bits threats;
         (threats = ttt_live_lines_wins(&duel->lines[!duel->mover], duel->open));) {
        if (ttt_several(threats))
            return !duel->mover;
        ttt_dfpn_position_play(duel, duel, threats);
    }
    return duel->lines[TTT_ATTACKER].count == 0 ? TTT_DEFENDER : TTT_NEITHER;
}

ttt_entry ttt_dfpn_position_entry(const ttt_prover *prover, const ttt_dfpn_position *duel)
{
    ttt_bits attacker = ttt_live_lines_cover(&duel->lines[TTT_ATTACKER]);
    ttt_bits defender = ttt_live_lines_cover(&duel->lines[TTT_DEFENDER]);
    ttt_bits open = duel->open & (attacker | defender);
    unsigned kind = duel->mover == TTT_ATTACKER ? TTT_ATTACK_ENTRY : TTT_DEFENCE_ENTRY;
    return (ttt_entry){.key = {open | attacker, open | defender}, .kind = kind + prover->attacker};
}

bool ttt_dfpn_position_choices(const ttt_prover *prover, const ttt_dfpn_position *duel,
                               ttt_bits *moves)
{
    const ttt_live_lines *own = &duel->lines[duel->mover];
    const ttt_live_lines *other = &duel->lines[!duel->mover];
    ttt_bits zone = duel->open & (ttt_live_lines_cover(own) | ttt_live_lines_cover(other));
    if (ttt_uses(prover, TTT_CHAINS)) {
        *moves = ttt_find_chain(own, other, duel->open).first;
        if (*moves)
            return true;
        ttt_chain danger = ttt_find_chain(other, own, duel->open);
        if (danger.first && ttt_uses(prover, TTT_ZONES))
            zone = danger.zone;
    }
    /* Where a square's better lies outside the zone, that one loses, and so both do. */
    *moves = ttt_uses(prover, TTT_DOMINATION) ? zone & ttt_undominated(duel->lines, 2, duel->open)
                                              : zone;
    return false;
}

int ttt_dfpn_position_rank(const ttt_dfpn_position *duel, ttt_bits moves,
                           unsigned char ranked[TTT_BITBOARD_SIZE])
{
    int weights[TTT_BITBOARD_SIZE] = {0};
    ttt_live_lines_weigh(&duel->lines[TTT_ATTACKER], duel->open, 4, weights);
    /* A defender does best to block and threaten at once; an attacker, to get on with it. */
    ttt_live_lines_weigh(&duel->lines[TTT_DEFENDER], duel->open,
                         duel->mover == TTT_DEFENDER ? 6 : 1, weights);
    int count = 0;
    for (; moves; moves &= moves - 1) {
        int at = count++;
        for (; at > 0 && weights[ranked[at - 1]] < weights[ttt_first(moves)]; at--)
            ranked[at] = ranked[at - 1];
        ranked[at] = (unsigned char)ttt_first(moves);
    }
    return count;
}
