/* Hex text: shared loops over four primitives that each instruction set provides.
 *
 *   bool read_hyphenated(out, text), read_plain(out, text)     may store anything on failure
 *   void write_hyphenated(out, id, upper), write_plain(...)    write 36 and 32 bytes */
#include "kernel/lanes.h"

/* Twice over, to fill 32 bytes. */
INLINE const char *hex_digits(bool upper)
{
    return upper ? "0123456789ABCDEF0123456789ABCDEF" : "0123456789abcdef0123456789abcdef";
}

#if defined(TIER_X86)
#include "kernel/hex_avx2.h"
#elif defined(TIER_NEON)
#include "kernel/hex_neon.h"
#else
#include "kernel/hex_portable.h"
#endif
#ifdef TIER_AVX512
#include "kernel/hex_avx512.h"
#endif

COLD static uuidkit_status refuse_text(uuidkit_id *out)
{
    memset(out, 0, sizeof *out);
    return UUIDKIT_ERROR_SYNTAX;
}

INLINE uuidkit_status parsed(uuidkit_id *out, bool good)
{
    return LIKELY(good) ? UUIDKIT_OK : refuse_text(out);
}

LINE_ALIGNED static uuidkit_status parse_hyphenated(uuidkit_id *out, const char *text)
{
    return parsed(out, read_hyphenated(out, text));
}

static uuidkit_status parse_plain(uuidkit_id *out, const char *text)
{
    return parsed(out, read_plain(out, text));
}

static size_t parse_many(uuidkit_id *out, const char *text, size_t stride, size_t count)
{
    size_t done = 0;
#ifdef TIER_X86
    done = read_hyphenated_wide(out, text, stride, count);
#endif
    while (done < count && read_hyphenated(&out[done], text + done * stride))
        done++;
    return done;
}

LINE_ALIGNED static void format(char out[37], const uuidkit_id *id)
{
    write_hyphenated(out, id, false);
    out[36] = '\0';
}

static void format_hyphenated_many(char *restrict out, const uuidkit_id *ids, size_t count,
                                   bool upper, char terminator)
{
    size_t done = 0;
#ifdef TIER_X86
    done = write_hyphenated_wide(out, ids, count, upper, terminator);
#endif
    for (; done < count; done++) {
        write_hyphenated(out + 37 * done, &ids[done], upper);
        out[37 * done + 36] = terminator;
    }
}

static void format_plain_many(char *restrict out, const uuidkit_id *ids, size_t count, bool upper,
                              char terminator)
{
    for (size_t i = 0; i < count; i++, out += 33) {
        write_plain(out, &ids[i], upper);
        out[32] = terminator;
    }
}
