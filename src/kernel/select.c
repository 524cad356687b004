#include <stdlib.h>
#include <string.h>

#include "kernel/kernel.h"

HIDDEN extern const struct kernels uk_kernels_portable[], uk_kernels_avx2[], uk_kernels_avx512[],
    uk_kernels_neon[];

const struct kernels *_Atomic uk_chosen_kernels;

#if defined(__x86_64__)
#include <cpuid.h>

static bool has_all(unsigned bits, unsigned wanted)
{
    return (bits & wanted) == wanted;
}

static size_t list_vector_tiers(const struct kernels **out)
{
    enum { SAVES_YMM = 0x06, SAVES_ZMM = 0xe6 };
    unsigned eax, ebx, ecx, edx, saved;
    __cpuid(1, eax, ebx, ecx, edx);
    if (!has_all(ecx, bit_OSXSAVE | bit_AVX | bit_POPCNT))
        return 0;
    bool aes = has_all(ecx, bit_AES);
    /* The processor may have registers that the operating system does not save. */
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(edx) : "c"(0));
    /* XSAVE implies leaf 13, so leaf 7 exists. Asking would cost microseconds in a virtual machine.
     */
    __cpuid_count(7, 0, eax, ebx, ecx, edx);

    bool avx2 = has_all(saved, SAVES_YMM) && has_all(ebx, bit_AVX2 | bit_BMI | bit_BMI2);
    bool avx512 = avx2 && has_all(saved, SAVES_ZMM) && has_all(ecx, bit_AVX512VBMI) &&
                  has_all(ebx, bit_AVX512F | bit_AVX512BW | bit_AVX512DQ | bit_AVX512VL);
    size_t tables = !has_all(ebx, bit_SHA) ? 1 : aes && has_all(ecx, bit_VAES) ? 3 : 2, count = 0;
    for (size_t i = 0; avx2 && i < tables; i++)
        out[count++] = &uk_kernels_avx2[i];
    for (size_t i = 0; avx512 && i < tables; i++)
        out[count++] = &uk_kernels_avx512[i];
    return count;
}
#elif defined(__AARCH64EL__)
#if defined(HAS_CRYPTO_INSTRUCTIONS) && defined(__linux__)
#include <sys/auxv.h>

static bool has_crypto_instructions(void)
{
    const unsigned long wanted = HWCAP_AES | HWCAP_SHA1 | HWCAP_SHA2;
    return (getauxval(AT_HWCAP) & wanted) == wanted;
}
#else
/* Elsewhere, only the compiler's flags can tell. */
static bool has_crypto_instructions(void)
{
#ifdef __ARM_FEATURE_CRYPTO
    return true;
#else
    return false;
#endif
}
#endif

static size_t list_vector_tiers(const struct kernels **out)
{
    size_t count = 0;
    out[count++] = &uk_kernels_neon[0];
    if (has_crypto_instructions())
        out[count++] = &uk_kernels_neon[2];
    return count;
}
#else
static size_t list_vector_tiers(const struct kernels **out)
{
    (void)out;
    return 0;
}
#endif

size_t uk_usable_kernels(const struct kernels *out[MAX_TIERS])
{
    out[0] = uk_kernels_portable;
    return 1 + list_vector_tiers(out + 1);
}

const struct kernels *uk_choose_kernels(void)
{
    const struct kernels *usable[MAX_TIERS];
    size_t count = uk_usable_kernels(usable);
    const struct kernels *chosen = usable[count - 1];
    const char *wanted = getenv("UUIDKIT_KERNEL");
    for (size_t i = 0; wanted && i < count; i++)
        if (strcmp(wanted, usable[i]->name) == 0)
            chosen = usable[i];
    atomic_store_explicit(&uk_chosen_kernels, chosen, memory_order_relaxed);
    return chosen;
}

const char *uuidkit_kernel(void)
{
    return kernels()->name;
}
