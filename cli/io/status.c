#include "io/status.h"

static exit_code worst;

void raise_status(exit_code status)
{
    if (status > worst)
        worst = status;
}

exit_code exit_status(void)
{
    return worst;
}
