#include "io/terminal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#include "io/escape.h"
#include "io/output.h"
#include "options/arguments.h"

#define COLOR_CHOICES "auto always never"
enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER };

static const char *color_text;
static int color_choice = COLOR_AUTO;

const option color_options[] = {
    {"color", 0, "WHEN", "when to use colour; by default on a terminal, unless NO_COLOR is set",
     .text = &color_text, .choices = COLOR_CHOICES},
    {0},
};

static bool is_capable_terminal(int descriptor)
{
    const char *term = getenv("TERM");
    return isatty(descriptor) && !(term && strcmp(term, "dumb") == 0);
}

void terminal_setup(void)
{
    if (color_text)
        color_choice = choice_argument("--color", color_text, COLOR_CHOICES);
}

bool color_enabled(void)
{
    if (color_choice == COLOR_AUTO) {
        const char *no_color = getenv("NO_COLOR");
        bool wanted = !(no_color && *no_color) && is_capable_terminal(STDOUT_FILENO);
        color_choice = wanted ? COLOR_ALWAYS : COLOR_NEVER;
    }
    return color_choice == COLOR_ALWAYS;
}

const char *style(text_style which)
{
    static const char sequences[][6] = {"\033[0m",  "\033[1m",  "\033[2m",  "\033[31m", "\033[32m",
                                        "\033[33m", "\033[34m", "\033[35m", "\033[36m"};
    return color_enabled() ? sequences[which] : "";
}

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
