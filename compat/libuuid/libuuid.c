/* libuuid's interface over uuidkit. docs/libuuid.md lists where the two differ. */
#include "libuuid.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "uuidkit.h"

enum { TEXT_LENGTH = 36, TICKS_PER_SECOND = 10000000 };

static uuidkit_id *writable(uuid_t id)
{
    return (uuidkit_id *)id;
}

static const uuidkit_id *readable(const uuid_t id)
{
    return (const uuidkit_id *)id;
}

/* These calls cannot report failure, and a Nil or guessable id would be stored as if it were good.
 */
static void succeed_or_abort(uuidkit_status status)
{
    if (status != UUIDKIT_OK) {
        fprintf(stderr, "libuuid (uuidkit): cannot make an id: %s\n",
                uuidkit_status_message(status));
        abort();
    }
}

void uuid_generate(uuid_t out)
{
    succeed_or_abort(uuidkit_v4(writable(out)));
}

void uuid_generate_random(uuid_t out) __attribute__((alias("uuid_generate")));

void uuid_generate_time(uuid_t out)
{
    succeed_or_abort(uuidkit_v1(writable(out)));
}

/* 0 says that the id is safe across processes, which its random node makes it. */
int uuid_generate_time_safe(uuid_t out)
{
    uuid_generate_time(out);
    return 0;
}

void uuid_generate_time_v6(uuid_t out)
{
    succeed_or_abort(uuidkit_v6(writable(out)));
}

void uuid_generate_time_v7(uuid_t out)
{
    succeed_or_abort(uuidkit_v7(writable(out)));
}

void uuid_generate_md5(uuid_t out, const uuid_t ns, const char *name, size_t length)
{
    uuidkit_v3(writable(out), readable(ns), name, length);
}

void uuid_generate_sha1(uuid_t out, const uuid_t ns, const char *name, size_t length)
{
    uuidkit_v5(writable(out), readable(ns), name, length);
}

const uuid_t *uuid_get_template(const char *alias)
{
    static const struct {
        const char *alias;
        const uuidkit_id *id;
    } templates[] = {
        {"dns", &uuidkit_namespace_dns},    {"url", &uuidkit_namespace_url},
        {"oid", &uuidkit_namespace_oid},    {"x500", &uuidkit_namespace_x500},
        {"x.500", &uuidkit_namespace_x500},
    };
    for (size_t i = 0; alias && i < sizeof templates / sizeof *templates; i++)
        if (strcmp(alias, templates[i].alias) == 0)
            return &templates[i].id->bytes;
    return NULL;
}

void uuid_clear(uuid_t id)
{
    memset(id, 0, sizeof(uuid_t));
}

void uuid_copy(uuid_t out, const uuid_t id)
{
    memmove(out, id, sizeof(uuid_t));
}

int uuid_compare(const uuid_t a, const uuid_t b)
{
    return uuidkit_compare(readable(a), readable(b));
}

int uuid_is_null(const uuid_t id)
{
    return uuidkit_equal(readable(id), &uuidkit_nil);
}

int uuid_parse(const char *text, uuid_t out)
{
    return uuid_parse_range(text, text + strnlen(text, TEXT_LENGTH + 1), out);
}

/* Unlike uuidkit_parse, this takes the hyphenated form only, and leaves `out` alone on failure. */
int uuid_parse_range(const char *start, const char *end, uuid_t out)
{
    uuidkit_id id;
    if (end - start != TEXT_LENGTH || uuidkit_parse(&id, start, TEXT_LENGTH) != UUIDKIT_OK)
        return -1;
    memcpy(out, &id, sizeof id);
    return 0;
}

void uuid_unparse(const uuid_t id, char *out)
{
    uuidkit_format(out, readable(id));
}

void uuid_unparse_lower(const uuid_t id, char *out) __attribute__((alias("uuid_unparse")));

void uuid_unparse_upper(const uuid_t id, char *out)
{
    static const uuidkit_spelling upper = {.upper = true};
    char text[UUIDKIT_TEXT_SIZE];
    uuidkit_encode(text, &upper, readable(id));
    memcpy(out, text, TEXT_LENGTH + 1);
}

/* libuuid reads an id's version and time whatever its variant. */
static uuidkit_id with_rfc_variant(const uuid_t id)
{
    uuidkit_id copy;
    memcpy(&copy, id, sizeof copy);
    copy.bytes[8] = 0x80;
    return copy;
}

int uuid_type(const uuid_t id)
{
    uuidkit_id copy = with_rfc_variant(id);
    return uuidkit_version(&copy);
}

/* Both libraries number the variants in the order of the RFC. */
int uuid_variant(const uuid_t id)
{
    return (int)uuidkit_variant_of(readable(id));
}

time_t uuid_time64(const uuid_t id, struct timeval *out)
{
    uuidkit_id copy = with_rfc_variant(id);
    uuidkit_instant time;
    struct timeval result = {.tv_sec = -1, .tv_usec = -1};
    if (uuidkit_time(&time, &copy) == UUIDKIT_OK) {
        /* Before 1970, libuuid makes both parts negative. */
        int64_t ticks = time.seconds * TICKS_PER_SECOND + time.nanoseconds / 100;
        result.tv_sec = ticks / TICKS_PER_SECOND;
        result.tv_usec = (int32_t)(ticks % TICKS_PER_SECOND / 10);
    }
    if (out)
        *out = result;
    return result.tv_sec;
}

#ifdef LIBUUID_HAS_TIME32
int32_t uuid_time(const uuid_t id, int32_t timeval[2])
{
    struct timeval time;
    if (uuid_time64(id, &time) != (int32_t)time.tv_sec) {
        time = (struct timeval){.tv_sec = -1, .tv_usec = -1};
        errno = EOVERFLOW;
    }
    if (timeval) {
        timeval[0] = (int32_t)time.tv_sec;
        timeval[1] = (int32_t)time.tv_usec;
    }
    return (int32_t)time.tv_sec;
}
#else
time_t uuid_time(const uuid_t id, struct timeval *out) __attribute__((alias("uuid_time64")));
#endif
