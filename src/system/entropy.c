#include "system/features.h"

#include "system/entropy.h"

#include <stdatomic.h>
#include <stdbool.h>

#if defined(__linux__)
#include <errno.h>
#include <sys/random.h>

size_t uk_system_entropy(void *buffer, size_t size)
{
    ssize_t stored;
    do
        stored = getrandom(buffer, size, 0);
    while (stored < 0 && errno == EINTR);
    return stored < 0 ? 0 : (size_t)stored;
}
#elif defined(_WIN32)
#include <windows.h>

#include <bcrypt.h>

size_t uk_system_entropy(void *buffer, size_t size)
{
    NTSTATUS status = BCryptGenRandom(NULL, buffer, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG);
    return BCRYPT_SUCCESS(status) ? size : 0;
}
#else
#include <unistd.h>
#ifdef __APPLE__
#include <sys/random.h>
#endif

size_t uk_system_entropy(void *buffer, size_t size)
{
    return getentropy(buffer, size) == 0 ? size : 0;
}
#endif

#if defined(__x86_64__)
#include <cpuid.h>

static bool has_random_instruction(void)
{
    unsigned eax, ebx, ecx, edx;
    __cpuid(1, eax, ebx, ecx, edx);
    return (ecx & bit_RDRND) != 0;
}

static bool try_random_instruction(uint64_t *out)
{
    bool stored;
    __asm__ volatile("rdrand %0" : "=r"(*out), "=@ccc"(stored));
    return stored;
}
#elif defined(__aarch64__) && defined(__linux__)
#include <sys/auxv.h>

static bool has_random_instruction(void)
{
    enum { HAS_RNDR = 1 << 16 };
    return (getauxval(AT_HWCAP2) & HAS_RNDR) != 0;
}

static bool try_random_instruction(uint64_t *out)
{
    /* RNDR by its number, which needs no assembler option. It gives 0 when it fails. */
    __asm__ volatile("mrs %0, s3_3_c2_c4_0" : "=r"(*out) : : "cc");
    return *out != 0;
}
#else
static bool has_random_instruction(void)
{
    return false;
}

static bool try_random_instruction(uint64_t *out)
{
    *out = 0;
    return false;
}
#endif

uint64_t uk_processor_random(void)
{
    enum { UNKNOWN, ABSENT, PRESENT, ATTEMPTS = 10 };
    static _Atomic int support;
    int known = atomic_load_explicit(&support, memory_order_relaxed);
    if (known == UNKNOWN) {
        known = has_random_instruction() ? PRESENT : ABSENT;
        atomic_store_explicit(&support, known, memory_order_relaxed);
    }
    uint64_t value;
    for (int attempt = 0; known == PRESENT && attempt < ATTEMPTS; attempt++)
        if (try_random_instruction(&value))
            return value;
    return 0;
}
