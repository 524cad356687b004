#define TIER_AVX2
#define TIER_NAME "avx2"
#define TIER_TABLES uk_kernels_avx2
#define LANES 8
#include "kernel/tier.h"
