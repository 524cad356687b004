#ifdef __AARCH64EL__
#define TIER_NEON
#define TIER_NAME "neon"
#define TIER_TABLES uk_kernels_neon
#define TIER_TARGET "+crypto"
#define LANES 4
#include "kernel/tier.h"
#endif
