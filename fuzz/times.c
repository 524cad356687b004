/* Times as text and in ids: any time that is written reads back, and any id that is made for a time
 * holds it. Text after a line feed is a --time-format for the text before it. */
#include "ids/times.h"
#include "fuzz.h"
#include "ids/time_format.h"
#include "ids/time_number.h"
#include "ids/zone.h"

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

static void read_as_the_command(const char *format, const char *text, size_t length)
{
    *time_format_options->text = format;
    times_setup();
    uuidkit_instant time, by_library;
    uuidkit_diagnosis why;
    bool has_offset;
    if (!time_read(&time, text, length, &why)) {
        REQUIRE(why.message[0] != '\0');
        return;
    }
    REQUIRE(time.nanoseconds < 1000000000);
    check_text_round_trip(time, 0);
    if (!format && uuidkit_parse_time(&by_library, &has_offset, text, length, NULL) == UUIDKIT_OK)
        REQUIRE(has_offset ? same_time(time, by_library)
                           : time.seconds + zone_offset(time.seconds) == by_library.seconds);
    *time_format_options->text = NULL;
}

static void check_command(const char *text, size_t size)
{
    if (!*zone_options->text) {
        *zone_options->text = "Europe/Berlin";
        zone_setup();
    }
    const char *newline = memchr(text, '\n', size);
    if (newline) {
        char *format = strndup(newline + 1, size - (size_t)(newline + 1 - text));
        if (!time_format_compile(&(time_format){0}, format))
            read_as_the_command(format, text, (size_t)(newline - text));
        free(format);
    }
    read_as_the_command(NULL, text, size);
    for (unsigned i = 0; time_unit_names(i); i++)
        read_as_the_command(time_unit_names(i), text, size);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data;
    check_command(text, size);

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
