/* Whatever the checker accepts of a small game, the solver must agree with. */
#include <string.h>

#include <tictactoe/tictactoe.h>

#include "check/certificate.h"
#include "formats/names.h"
#include "fuzz.h"

static void require_true(const claim *made)
{
    ttt_rules rules = {made->cols, made->rows, made->length, made->misere, TTT_X};
    ttt_board board;
    if (ttt_position_read(&board, made->position, &rules) != TTT_OK ||
        *ttt_mark_names[ttt_board_turn(&board)] != made->turn) {
        rules.lead = TTT_O;
        REQUIRE(ttt_position_read(&board, made->position, &rules) == TTT_OK);
    }
    REQUIRE(*ttt_mark_names[ttt_board_turn(&board)] == made->turn);
    ttt_engine *engine = ttt_engine_new(1 << 20);
    REQUIRE(engine);
    ttt_value value = ttt_engine_solve(engine, &board, 20000, NULL);
    REQUIRE(value == TTT_UNKNOWN || strcmp(made->value, ttt_value_name(value)) == 0);
    ttt_engine_free(engine);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FILE *file = size > 0 ? fmemopen((void *)data, size, "r") : NULL;
    if (!file)
        return 0;
    claim proved;
    refusal refused;
    if (check_certificate(file, &proved, &refused)) {
        require_true(&proved);
    } else {
        require_harmless(refused.reason);
        REQUIRE(!strpbrk(refused.reason, "\"\\"));
    }
    REQUIRE(fclose(file) == 0);
    return 0;
}
