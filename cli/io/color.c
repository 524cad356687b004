#include "io/color.h"

#include <stdlib.h>
#include <unistd.h>

#include "io/descriptor.h"

static color_mode chosen = COLOR_AUTO;

void color_set_mode(color_mode mode)
{
    chosen = mode;
}

bool color_enabled(void)
{
    if (chosen == COLOR_AUTO) {
        const char *no_color = getenv("NO_COLOR");
        bool wanted = !(no_color && *no_color) && is_capable_terminal(STDOUT_FILENO);
        chosen = wanted ? COLOR_ALWAYS : COLOR_NEVER;
    }
    return chosen == COLOR_ALWAYS;
}

const char *style(text_style which)
{
    static const char sequences[][6] = {"\033[0m",  "\033[1m",  "\033[2m",  "\033[31m", "\033[32m",
                                        "\033[33m", "\033[34m", "\033[35m", "\033[36m"};
    return color_enabled() ? sequences[which] : "";
}
