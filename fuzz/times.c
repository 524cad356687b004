/* Times as text and in ids: any time that is written reads back, and any id that is made for a time
 * holds it. */
#include "fuzz.h"

static bool same_time(uuidkit_instant a, uuidkit_instant b)
{
    return a.seconds == b.seconds && a.nanoseconds == b.nanoseconds;
}

static void check_text_round_trip(uuidkit_instant time, int32_t offset)
{
    char text[UUIDKIT_TIME_SIZE];
    const size_t length = uuidkit_format_time(text, time, offset, 9);
    REQUIRE(length == strlen(text));
    uuidkit_instant read;
    bool has_offset;
    REQUIRE(length == 0 ||
            (uuidkit_parse_time(&read, &has_offset, text, length, NULL) == UUIDKIT_OK &&
             has_offset && same_time(read, time)));
}

static void check_id_round_trip(const uuidkit_layout *layout, uuidkit_instant time)
{
    uuidkit_id id, floor, ceiling;
    uuidkit_instant read;
    if (uuidkit_floor(&floor, layout, time) != UUIDKIT_OK) {
        (void)uuidkit_ceiling(&ceiling, layout, time);
        return;
    }
    REQUIRE((layout->kind == UUIDKIT_KIND_SEQ ? uuidkit_seq_time(&read, layout, &floor)
                                              : uuidkit_time(&read, &floor)) == UUIDKIT_OK);
    REQUIRE(read.seconds <= time.seconds && time.seconds - read.seconds < 60);
    REQUIRE(read.seconds < time.seconds || read.nanoseconds <= time.nanoseconds);
    REQUIRE(uuidkit_floor(&id, layout, read) == UUIDKIT_OK && uuidkit_equal(&id, &floor));
    REQUIRE(uuidkit_ceiling(&ceiling, layout, time) == UUIDKIT_OK);
    REQUIRE(uuidkit_compare(&ceiling, &floor) == (same_time(read, time) ? 0 : 1));
}

static void check_time(uuidkit_instant time, int32_t offset)
{
    check_text_round_trip(time, offset);
    check_id_round_trip(&uuidkit_layout_v6, time);
    check_id_round_trip(&uuidkit_layout_v7, time);
    for (uuidkit_precision precision = UUIDKIT_PRECISION_MINUTE;
         precision <= UUIDKIT_PRECISION_MILLISECOND; precision++)
        check_id_round_trip(&(uuidkit_layout){UUIDKIT_KIND_SEQ, precision, offset}, time);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data;
    uuidkit_diagnosis why;
    uuidkit_instant time;
    int32_t offset;
    if (uuidkit_parse_offset(&offset, text, size, &why) == UUIDKIT_OK)
        REQUIRE(abs(offset) < 24 * 60);
    else
        require_sound_diagnosis(&why, size);

    if (uuidkit_parse_time(&time, NULL, text, size, &why) == UUIDKIT_OK) {
        REQUIRE(time.nanoseconds < 1000000000);
        check_time(time, 0);
    } else {
        require_sound_diagnosis(&why, size);
    }

    /* The same bytes as numbers, which may be far out of range. */
    int16_t minutes;
    if (size >= 14) {
        memcpy(&time.seconds, data, 8);
        memcpy(&time.nanoseconds, data + 8, 4);
        memcpy(&minutes, data + 12, 2);
        check_time(time, minutes);
    }
    return 0;
}
