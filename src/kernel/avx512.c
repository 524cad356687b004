#define TIER_AVX512
#define TIER_NAME "avx512"
#define TIER_TABLES uk_kernels_avx512
#define LANES 16
#include "kernel/tier.h"
