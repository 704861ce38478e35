#include "cli/signals.h"

#include <signal.h>
#include <stdatomic.h>

static _Atomic(gridlaw *) running;
static atomic_bool signalled;

static void interrupt(int number) {
    (void)number;
    gridlaw *context = atomic_load(&running);
    atomic_store(&signalled, true);
    if (context)
        gridlaw_interrupt(context);
}

/* Unlike SIG_IGN, a handler is not handed down to an outside solver. */
static void do_nothing(int number) {
    (void)number;
}

static void handle(int number, void (*handler)(int)) {
    const struct sigaction action = {.sa_handler = handler};
    sigaction(number, &action, NULL);
}

void stop_on_signals(gridlaw *context) {
    atomic_store(&running, context);
    if (!context)
        return;
    handle(SIGINT, interrupt);
    handle(SIGTERM, interrupt);
    handle(SIGPIPE, do_nothing);
    handle(SIGXFSZ, do_nothing);
    /* nohup ignores this one so that the work goes on. */
    struct sigaction hangup;
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN)
        handle(SIGHUP, interrupt);
}

bool was_signalled(void) {
    return atomic_load(&signalled);
}

void end_as_closed_pipe(void) {
    handle(SIGPIPE, SIG_DFL);
    raise(SIGPIPE);
}
