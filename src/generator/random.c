/* Ids whose free bits are all random: v4, and ids for a given time. */
#include "core/bitmask.h"
#include "generator/generator.h"

_Alignas(64) _Thread_local struct generator_state uk_thread_state;

enum { GROUP_IDS = GROUP_SIZE / sizeof(uuidkit_id) };

INLINE void take_ids(uuidkit_id *out, size_t count, const struct bitmask *bitmask,
                     struct stream *stream)
{
    uint8_t *bytes = stream_claim(stream, count * sizeof *out);
    for (size_t i = 0; i < count; i++, bytes += sizeof *out) {
        apply_bitmask(&out[i], bitmask, bytes);
        memset(bytes, 0, sizeof *out);
    }
}

/* A batch has the keystream written straight into it, with the fixed bits applied on the way. */
NOINLINE static uuidkit_status make_many(uuidkit_id *out, size_t count,
                                         const struct bitmask *bitmask, uuidkit_generator *own)
{
    /* Each piece has its own key and its own look at the seed's age. */
    enum { MOST_GROUPS = 64 };
    struct stream *stream = &state_of(own)->stream;
    for (size_t done = 0, piece; done < count; done += piece) {
        size_t left = count - done, groups = smaller(left / GROUP_IDS, MOST_GROUPS);
        uuidkit_status status = ensure_random(stream, groups ? KEY_SIZE : sizeof *out, own);
        if (status != UUIDKIT_OK)
            return fail_with_nil(out, count, status);
        if (groups) {
            piece = groups * GROUP_IDS;
            uk_stream_fill(stream, out + done, groups, bitmask);
        } else {
            piece = smaller(left, stream->available / sizeof *out);
            take_ids(out + done, piece, bitmask, stream);
        }
    }
    return UUIDKIT_OK;
}

/* One id is 16 bytes out of the buffer, which is filled in bulk. Most of its time goes on the
 * coarse clock, which tells whether the key has expired. */
INLINE uuidkit_status make_one(uuidkit_id *out, const struct bitmask *bitmask,
                               uuidkit_generator *own)
{
    struct stream *stream = &state_of(own)->stream;
    uuidkit_status status = ensure_random(stream, sizeof *out, own);
    if (UNLIKELY(status != UUIDKIT_OK))
        return fail_with_nil(out, 1, status);
    take_ids(out, 1, bitmask, stream);
    return UUIDKIT_OK;
}

uuidkit_status uk_make_random(uuidkit_id *out, size_t count, const struct bitmask *bitmask,
                              uuidkit_generator *own)
{
    return count == 1 ? make_one(out, bitmask, own) : make_many(out, count, bitmask, own);
}

LINE_ALIGNED uuidkit_status uuidkit_v4(uuidkit_id *out)
{
    return make_one(out, &v4_bitmask, NULL);
}

uuidkit_status uuidkit_v4_many(uuidkit_id *out, size_t count)
{
    return uk_make_random(out, count, &v4_bitmask, NULL);
}

uuidkit_status uuidkit_at_many(uuidkit_id *out, const uuidkit_layout *layout, uuidkit_instant time,
                               size_t count)
{
    struct timed_layout checked;
    struct bitmask bitmask;
    uuidkit_status status = check_layout(&checked, layout);
    if (status == UUIDKIT_OK)
        status = uk_bitmask_at(&bitmask, checked, time);
    if (status != UUIDKIT_OK)
        return fail_with_nil(out, count, status);
    return uk_make_random(out, count, &bitmask, NULL);
}

uuidkit_status uuidkit_at(uuidkit_id *out, const uuidkit_layout *layout, uuidkit_instant time)
{
    return uuidkit_at_many(out, layout, time, 1);
}
