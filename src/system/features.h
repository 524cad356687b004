/* What this layer needs of the C library, whatever the compiler's flags. Include it first. */
#ifndef UUIDKIT_SYSTEM_FEATURES_H
#define UUIDKIT_SYSTEM_FEATURES_H

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#ifndef _TIME_BITS /* or a 32-bit system's clock ends in 2038 */
#undef _FILE_OFFSET_BITS
#define _FILE_OFFSET_BITS 64
#define _TIME_BITS 64
#endif
#if defined(_WIN32) && !defined(_WIN32_WINNT)
#define _WIN32_WINNT 0x0602 /* Windows 8, for the precise clock */
#endif
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#endif
