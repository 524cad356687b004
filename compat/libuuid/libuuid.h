/* The binary interface of util-linux's libuuid. Programs go on compiling against its own header. */
#ifndef UUIDKIT_COMPAT_LIBUUID_H
#define UUIDKIT_COMPAT_LIBUUID_H

#include <stddef.h>
#include <stdint.h>
#include <sys/time.h>

typedef unsigned char uuid_t[16];

#pragma GCC visibility push(default)

void uuid_generate(uuid_t out);
void uuid_generate_random(uuid_t out);
void uuid_generate_time(uuid_t out);
int uuid_generate_time_safe(uuid_t out);
void uuid_generate_time_v6(uuid_t out);
void uuid_generate_time_v7(uuid_t out);
void uuid_generate_md5(uuid_t out, const uuid_t ns, const char *name, size_t length);
void uuid_generate_sha1(uuid_t out, const uuid_t ns, const char *name, size_t length);
const uuid_t *uuid_get_template(const char *alias);

void uuid_clear(uuid_t id);
void uuid_copy(uuid_t out, const uuid_t id);
int uuid_compare(const uuid_t a, const uuid_t b);
int uuid_is_null(const uuid_t id);

int uuid_parse(const char *text, uuid_t out);
int uuid_parse_range(const char *start, const char *end, uuid_t out);
void uuid_unparse(const uuid_t id, char *out);
void uuid_unparse_lower(const uuid_t id, char *out);
void uuid_unparse_upper(const uuid_t id, char *out);

int uuid_type(const uuid_t id);
int uuid_variant(const uuid_t id);

/* 32-bit glibc has two sizes of time_t, and libuuid a symbol for each. Programs built on a recent
 * glibc ask for uuid_time64 on 64-bit systems too. */
time_t uuid_time64(const uuid_t id, struct timeval *out);
#if defined(__GLIBC__) && __TIMESIZE == 32
#define LIBUUID_HAS_TIME32
int32_t uuid_time(const uuid_t id, int32_t timeval[2]);
#else
time_t uuid_time(const uuid_t id, struct timeval *out);
#endif

#pragma GCC visibility pop

#endif
