/* The browser's storage, as the keeper needs it. apps/web/page/keeping.js is the other half. */
#ifndef WASM_STORAGE_H
#define WASM_STORAGE_H

#include "keeping/storage.h"

/* Adds to `notice` whenever it has had to make room. */
ttt_storage browser_storage(ttt_text *notice);

/* Adds the totals and then the games, oldest first, as far as they can be read. */
void browser_read_log(ttt_text *log);

ttt_excerpt browser_date(void);

#endif
