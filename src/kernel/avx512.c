#ifdef __x86_64__
#define TIER_AVX512
#define TIER_NAME "avx512"
#define TIER_TABLES uk_kernels_avx512
#define TIER_TARGET "avx2,bmi,bmi2,popcnt,sha,avx512f,avx512bw,avx512dq,avx512vl,avx512vbmi"
#define LANES 16
#include "kernel/tier.h"
#endif
