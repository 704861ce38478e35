#include "app/cli/signals.h"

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

/* nohup and a shell's `&` ignore some of them, so that the work goes on. */
static void interrupt_unless_ignored(int number) {
    struct sigaction action;
    if (sigaction(number, NULL, &action) == 0 && action.sa_handler != SIG_IGN)
        handle(number, interrupt);
}

void stop_on_signals(gridlaw *context) {
    atomic_store(&running, context);
    if (!context)
        return;
    interrupt_unless_ignored(SIGHUP);
    interrupt_unless_ignored(SIGINT);
    interrupt_unless_ignored(SIGQUIT);
    interrupt_unless_ignored(SIGTERM);
    handle(SIGPIPE, do_nothing);
    handle(SIGXFSZ, do_nothing);
    /* While this is ignored, the kernel throws away an outside solver's exit status. */
    handle(SIGCHLD, SIG_DFL);
}

bool was_signalled(void) {
    return atomic_load(&signalled);
}

void end_as_closed_pipe(void) {
    handle(SIGPIPE, SIG_DFL);
    raise(SIGPIPE);
}
