#include "io/progress.h"

#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#include "io/descriptor.h"
#include "io/escape.h"

enum { FIRST_DRAW_MS = 500, REDRAW_MS = 100, BAR_CELLS = 24, LABEL_SIZE = 44 };
#define WIPE_LINE "\r\033[K"

static struct {
    bool active, drawn;
    const char *label;
    uint64_t total;
    int64_t started_ms, due_ms;
} bar;

static int64_t monotonic_ms(void)
{
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void draw_bar(double share, int64_t elapsed_ms)
{
    char cells[BAR_CELLS + 1] = {0};
    memset(cells, '.', BAR_CELLS);
    memset(cells, '#', (size_t)(share * (double)BAR_CELLS));

    char label[LABEL_SIZE + 1];
    const char *text = bar.label;
    *escape_for_terminal(label, LABEL_SIZE, &text, text + strlen(text)) = '\0';

    char line[160];
    int length = snprintf(line, sizeof line, "[%s] %3d%%  %.0f s left  %s", cells,
                          (int)(share * 100), (double)elapsed_ms / 1000 * (1 / share - 1), label);

    /* A line that wrapped could not be wiped. */
    struct winsize window;
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col && length >= window.ws_col)
        length = window.ws_col - 1;
    (void)dprintf(STDERR_FILENO, WIPE_LINE "%.*s", length, line);
    bar.drawn = true;
}

static void wipe_bar(void)
{
    if (bar.drawn)
        (void)write_fully(STDERR_FILENO, WIPE_LINE, strlen(WIPE_LINE));
    bar.drawn = false;
}

void progress_start(const char *label, uint64_t total)
{
    bar.active = total > 0 && is_capable_terminal(STDERR_FILENO);
    bar.label = label;
    bar.total = total;
    bar.started_ms = bar.active ? monotonic_ms() : 0;
    bar.due_ms = bar.started_ms + FIRST_DRAW_MS;
}

void progress_update(uint64_t done)
{
    if (!bar.active || done == 0)
        return;
    int64_t now_ms = monotonic_ms();
    if (now_ms >= bar.due_ms) {
        bar.due_ms = now_ms + REDRAW_MS;
        draw_bar(done < bar.total ? (double)done / (double)bar.total : 1, now_ms - bar.started_ms);
    }
}

void progress_end(void)
{
    wipe_bar();
    bar.active = false;
}

void progress_make_way(int descriptor)
{
    /* Output on the terminal may stop in the middle of a line, which a new bar would wipe. */
    if (descriptor == STDERR_FILENO)
        wipe_bar();
    else if (bar.active && isatty(descriptor))
        progress_end();
}
