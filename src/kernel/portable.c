/* The tier that runs anywhere. The compiler gives its vectors SSE2, or plain registers. */
#define TIER_NAME "portable"
#define TIER_TABLES uk_kernels_portable
#define LANES 4
#include "kernel/tier.h"
