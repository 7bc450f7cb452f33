#include "certify.h"

#include <string.h>

#include "certificate/certificate.h"
#include "proof/engine.h"
#include "support.h"

static bool take_text(void *text, const char *bytes, size_t count)
{
    ttt_add_bytes(text, bytes, count);
    return !((ttt_text *)text)->failed;
}

ttt_text certificate_of(ttt_engine *engine, const ttt_board *board, ttt_value value, size_t memory)
{
    ttt_text text = {0};
    engine->budget.limit = TTT_NO_LIMIT;
    assert_int_equal(ttt_write_certificate(engine, board, value, memory, take_text, &text),
                     TTT_CERTIFIED);
    return text;
}

bool is_accepted(const char *text, claim *proved, refusal *refused)
{
    FILE *file = fmemopen((void *)text, strlen(text), "r");
    assert_non_null(file);
    bool accepted = check_certificate(file, proved, refused);
    assert_int_equal(fclose(file), 0);
    return accepted;
}

void assert_certified(ttt_engine *engine, const ttt_board *board, ttt_value value, size_t memory)
{
    char position[TTT_POSITION_SIZE];
    ttt_position_write(board, position);
    ttt_text text = certificate_of(engine, board, value, memory);
    claim proved;
    refusal refused;
    if (!is_accepted(ttt_string(&text), &proved, &refused))
        fail_msg("%s, line %d: step %d: %s", position, board->rules.line, (int)refused.step,
                 refused.reason);
    ttt_text_free(&text);
    assert_string_equal(proved.position, position);
    assert_string_equal(proved.value, ttt_value_name(value));
    assert_int_equal(proved.turn, *ttt_mark_names[ttt_board_turn(board)]);
    assert_true(proved.cols == board->rules.cols && proved.rows == board->rules.rows &&
                proved.length == board->rules.line && proved.misere == board->rules.misere);
}
