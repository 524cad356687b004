#ifdef __x86_64__
#define TIER_AVX2
#define TIER_NAME "avx2"
#define TIER_TABLES uk_kernels_avx2
#define TIER_TARGET "avx2,bmi,bmi2,popcnt,sha"
#define LANES 8
#include "kernel/tier.h"
#endif
