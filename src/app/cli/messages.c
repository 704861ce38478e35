#include "app/cli/cli.h"

#include "base/unicode.h"

#include <string.h>
#include <unistd.h>

enum { BAR_WIDTH = 20 };

static struct {
    bool visible;
    double started, drawn; /* seconds */
    double done;
} bar;

double seconds_elapsed(void) {
    static double first;
    const double now = seconds_now();
    if (first == 0)
        first = now;
    return now - first;
}

void erase_progress_bar(void) {
    if (bar.visible)
        fputs("\r\033[K", stderr);
    bar.visible = false;
}

void show_note(const char *message) {
    erase_progress_bar();
    fprintf(stderr, "gridlaw: %s\n", message);
}

void say(const char *format, ...) {
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    make_printable(message, false);
    show_note(message);
}

static void on_note(void *user, gridlaw_status status, const char *message) {
    (void)user;
    (void)status;
    show_note(message);
}

static void draw_bar(double fraction, double spent) {
    char filled[BAR_WIDTH + 1] = "";
    memset(filled, '#', (size_t)(fraction * BAR_WIDTH));
    const double left = spent * (1 - fraction) / fraction;
    const char *unit = left < 120 ? "s" : left < 7200 ? "min" : left < 172800 ? "h" : "days";
    const double divisor = left < 120 ? 1 : left < 7200 ? 60 : left < 172800 ? 3600 : 86400;
    fprintf(stderr, "\r[%-*s] %3d%%, about %.3g %s left", BAR_WIDTH, filled, (int)(100 * fraction),
            left < 1e12 ? (double)(long long)(left / divisor + 1) : left / divisor, unit);
}

static void on_progress(void *user, double done, double total) {
    const Budget *budget = context_budget(user);
    const double now = seconds_elapsed();
    /* Going backwards is the start of the next value or stage. */
    if (done < bar.done)
        bar.started = now;
    bar.done = done;
    if (now < 0.5 || now - bar.drawn < 0.1)
        return;
    bar.drawn = now;
    bar.visible = true;
    if (total > 0 && done > 0)
        draw_bar(done < total ? done / total : 1, now - bar.started);
    else if (done > 0)
        fprintf(stderr, "\r%.0f done in %.0f s", done, now - bar.started);
    else
        fprintf(stderr, "\rworking for %.0f s", now - bar.started);
    if (budget->states > 0)
        fprintf(stderr, "; %.3g states, %zu MiB", (double)budget->states,
                budget->memory_used >> 20);
    fputs("\033[K", stderr);
}

void show_messages_of(gridlaw *context, bool can_redraw) {
    gridlaw_on_note(context, on_note, NULL);
    if (can_redraw && isatty(STDERR_FILENO))
        gridlaw_on_progress(context, on_progress, context);
}
