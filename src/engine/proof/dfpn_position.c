#include "engine/proof/dfpn_position.h"

#include "engine/proof/domination.h"
#include "engine/proof/forcing_chain.h"

void ttt_duel_play(ttt_duel *to, const ttt_duel *from, ttt_bits move)
{
    int mover = from->mover;
    to->open = from->open & ~move;
    ttt_lines_advance(&to->lines[mover], &from->lines[mover], to->open);
    ttt_lines_block(&to->lines[!mover], &from->lines[!mover], move);
    to->mover = !mover;
}

int ttt_duel_follow_threats(ttt_duel *duel)
{
    if (ttt_lines_wins(&duel->lines[duel->mover], duel->open))
        return duel->mover;
    for (ttt_bits threats; (threats = ttt_lines_wins(&duel->lines[!duel->mover], duel->open));) {
        if (ttt_several(threats))
            return !duel->mover;
        ttt_duel_play(duel, duel, threats);
    }
    return duel->lines[TTT_ATTACKER].count == 0 ? TTT_DEFENDER : TTT_NEITHER;
}

ttt_entry ttt_duel_entry(const ttt_prover *prover, const ttt_duel *duel)
{
    ttt_bits attacker = ttt_lines_cover(&duel->lines[TTT_ATTACKER]);
    ttt_bits defender = ttt_lines_cover(&duel->lines[TTT_DEFENDER]);
    ttt_bits open = duel->open & (attacker | defender);
    unsigned kind = duel->mover == TTT_ATTACKER ? TTT_ATTACK_ENTRY : TTT_DEFENCE_ENTRY;
    return (ttt_entry){.key = {open | attacker, open | defender}, .kind = kind + prover->attacker};
}

bool ttt_duel_choices(const ttt_prover *prover, const ttt_duel *duel, ttt_bits *moves)
{
    const ttt_lines *own = &duel->lines[duel->mover];
    const ttt_lines *other = &duel->lines[!duel->mover];
    ttt_bits zone = duel->open & (ttt_lines_cover(own) | ttt_lines_cover(other));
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

int ttt_duel_rank(const ttt_duel *duel, ttt_bits moves, unsigned char ranked[TTT_ARENA_SIZE])
{
    int weights[TTT_ARENA_SIZE] = {0};
    ttt_lines_weigh(&duel->lines[TTT_ATTACKER], duel->open, 4, weights);
    /* A defender does best to block and threaten at once; an attacker, to get on with it. */
    ttt_lines_weigh(&duel->lines[TTT_DEFENDER], duel->open, duel->mover == TTT_DEFENDER ? 6 : 1,
                    weights);
    int count = 0;
    for (; moves; moves &= moves - 1) {
        int at = count++;
        for (; at > 0 && weights[ranked[at - 1]] < weights[ttt_first(moves)]; at--)
            ranked[at] = ranked[at - 1];
        ranked[at] = (unsigned char)ttt_first(moves);
    }
    return count;
}
