#include "web/wasm/exports.h"

#include <stdlib.h>
#include <string.h>

#include "keeping/stored.h"
#include "text/command.h"
#include "text/json.h"
#include "text/record/link.h"
#include "text/record/load.h"
#include "text/sentences.h"
#include "web/wasm/page_view.h"

static char *input;
static size_t input_size;
static ttt_text output;
static ttt_set *set;
static ttt_engine *engine;
static ttt_form form;
static ttt_task task;
static ttt_task_result answer;

char *web_input(size_t size)
{
    free(input);
    input = calloc(size + 1, 1);
    input_size = input ? size : 0;
    return input;
}

static const char *finished_output(void)
{
    return output.failed ? NULL : ttt_string(&output);
}

/* Uses up the remark. */
static const char *reply(remark *said)
{
    ttt_text_clear(&output);
    ttt_next_task(set, &task);
    write_page_view(&output, set, &task, said);
    ttt_text_free(&said->text);
    return finished_output();
}

static bool replace_set(const ttt_setup *setup, uint64_t seed)
{
    ttt_set_free(set);
    set = ttt_set_new(setup, seed, TTT_ON_SCREEN);
    return set != NULL;
}

const char *web_start(uint64_t seed)
{
    ttt_setup setup = ttt_default_setup();
    return replace_set(&setup, seed) ? reply(&(remark){.kind = NEWS}) : NULL;
}

const char *web_resume(uint64_t seed)
{
    ttt_standing kept;
    ttt_condition found = ttt_read_current(&(ttt_text){.data = input, .length = input_size}, &kept);
    ttt_setup setup = ttt_default_setup();
    if (found.state == TTT_OUT_OF_MEMORY || !replace_set(&setup, seed))
        return NULL;
    remark said = {.kind = found.state == TTT_WHOLE     ? NEWS
                           : found.state == TTT_TOO_NEW ? NEWER
                                                        : DAMAGED};
    if (said.kind != NEWS)
        ttt_add(&said.text, found.problem.text);
    if (said.kind != NEWER)
        ttt_resume(set, &kept);
    return reply(&said);
}

const char *web_read_link(void)
{
    ttt_link link;
    ttt_text message = {0};
    bool sound = ttt_read_link(input, &link, &message);
    ttt_text_clear(&output);
    ttt_json_open(&output, NULL, '{');
    ttt_json_string(&output, "trouble", sound ? "" : ttt_string(&message));
    ttt_json_bool(&output, "has_game", sound && link.has_game);
    ttt_json_key(&output, "seed");
    ttt_addf(&output, sound && link.has_seed ? "\"%ju\"}" : "null}", (uintmax_t)link.seed);
    ttt_text_free(&message);
    return finished_output();
}

/* Two humans play a shared game, so that no computer adds to it before it has been seen. */
const char *web_visit(uint64_t seed)
{
    ttt_setup setup = ttt_default_setup();
    setup.mode = TTT_H2H;
    ttt_link link;
    ttt_text message = {0};
    bool opened = ttt_read_link(input, &link, &message) && replace_set(&setup, seed);
    ttt_text_free(&message);
    if (!opened)
        return NULL;
    ttt_act(set, &link.load);
    return reply(&(remark){.kind = NEWS});
}

const char *web_command(bool agreed)
{
    const ttt_view *view = ttt_view_of(set);
    ttt_command command;
    ttt_problem problem = {"the page has no such command"};
    remark said = {.kind = REFUSAL};
    if (!ttt_read_command(input, TTT_IN_PAGE, &view->standing.setup, &command, &problem) ||
        !command.ready) {
        ttt_say_problem(&said.text, &problem);
        return reply(&said);
    }
    command.action.agreed = agreed;
    ttt_refusal refusal = ttt_act(set, &command.action);
    said.kind = refusal == TTT_ALLOWED ? NEWS : refusal == TTT_NEEDS_CONSENT ? QUESTION : REFUSAL;
    ttt_say_refusal(&said.text, view, &command.action, refusal);
    return reply(&said);
}

const char *web_load(void)
{
    size_t name_size = strlen(input) + 1;
    ttt_bytes file = {input + name_size, input_size > name_size ? input_size - name_size : 0};
    ttt_action action;
    remark said = {.kind = REFUSAL};
    if (ttt_read_game_to_load(input, &ttt_view_of(set)->standing.setup, ttt_read_bytes, &file,
                              &action, &said.text)) {
        said.kind = NEWS;
        ttt_act(set, &action);
    }
    return reply(&said);
}

const char *web_record(void)
{
    ttt_text_clear(&output);
    ttt_record record = {.standing = ttt_view_of(set)->standing, .date = ttt_quote(input)};
    ttt_write_record(&output, &record, TTT_GAME_ALONE);
    return finished_output();
}

const char *web_form_open(void)
{
    form = (ttt_form){.setup = ttt_view_of(set)->standing.setup};
    return web_form_set(-1);
}

const char *web_form_set(int value)
{
    ttt_form_set(&form, input ? input : "", value);
    ttt_text_clear(&output);
    write_page_form(&output, &form);
    return finished_output();
}

const char *web_form_submit(void)
{
    ttt_act(set, &(ttt_action){.verb = TTT_SET_UP, .setup = form.setup});
    return reply(&(remark){.kind = NEWS});
}

void *web_task(void)
{
    return &task;
}

size_t web_task_size(void)
{
    return sizeof task;
}

void *web_answer(void)
{
    return &answer;
}

size_t web_answer_size(void)
{
    return sizeof answer;
}

bool web_do_task(void)
{
    engine = engine ? engine : ttt_engine_new(TTT_DEFAULT_MEMORY);
    if (engine)
        ttt_do_task(engine, &task, &answer);
    return engine != NULL;
}

const char *web_finish_task(void)
{
    ttt_finish_task(set, &answer);
    return reply(&(remark){.kind = NEWS});
}
