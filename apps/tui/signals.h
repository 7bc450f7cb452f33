/* Signals as something to poll for, so that no work is done in a handler. */
#ifndef TUI_SIGNALS_H
#define TUI_SIGNALS_H

/* Returns a descriptor that is readable while a signal waits, or -1. */
int signals_catch(void);
void signals_release(void);

/* The next waiting signal, or 0. */
int signals_next(void);

/* Does what the signal would have done had it not been caught. */
void signals_obey(int number);

#endif
