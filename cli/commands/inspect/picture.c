/* The labelled picture of one id. It is plain ASCII within 80 columns, to be pasted anywhere. */
#include <inttypes.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "commands/inspect/inspect.h"
#include "ids/quantity.h"
#include "ids/zone.h"
#include "io/color.h"
#include "io/output.h"

/* Text is in arrays rather than behind pointers, which every start of the command would relocate.
 */
typedef struct {
    char letter;
    text_style color;
    char name[8], meaning[32];
} field;

static const field fields[] = {
    {'V', STYLE_MAGENTA, "version", "says which layout this is"},
    {'N', STYLE_YELLOW, "variant", "8, 9, a or b: a standard UUID"},
    {'O', STYLE_YELLOW, "variant", "not 8, 9, a or b: not standard"},
    {'t', STYLE_GREEN, "time", "milliseconds since 1970"},
    {'T', STYLE_GREEN, "time", "100 ns steps since 1582"},
    {'L', STYLE_GREEN, "time", "its last digits"},
    {'I', STYLE_GREEN, "time", "its middle digits"},
    {'H', STYLE_GREEN, "time", "its first digits"},
    {'c', STYLE_CYAN, "clock", "keeps ids of one time apart"},
    {'n', STYLE_BLUE, "node", "stands for the machine"},
    {'r', STYLE_BLUE, "random", "no meaning"},
    {'R', STYLE_BLUE, "random", "may begin with a counter"},
    {'x', STYLE_BLUE, "hash", "of a namespace and a name"},
    {'u', STYLE_CYAN, "account", "a user or group number"},
    {'d', STYLE_CYAN, "domain", "00 for a user, 01 for a group"},
    {'?', STYLE_BLUE, "data", "only its maker knows"},
    {'Y', STYLE_GREEN, "year", ""},
    {'M', STYLE_CYAN, "month", ""},
    {'D', STYLE_GREEN, "day", ""},
    {'h', STYLE_CYAN, "hour", ""},
    {'m', STYLE_GREEN, "minute", ""},
    {'s', STYLE_CYAN, "second", ""},
    {'S', STYLE_GREEN, "ms", "thousandths of a second"},
};

/* A map has the letter of a field for each hex digit. */
static const struct {
    char map[33], headline[80];
} layouts[KIND_COUNT] = {
    [UUIDKIT_KIND_OTHER] = {"????????????????O???????????????",
                            "128 bits that follow no layout of the UUID standard, RFC 9562."},
    [UUIDKIT_KIND_V1] = {"LLLLLLLLIIIIVHHHNcccnnnnnnnnnnnn",
                         "A version 1 UUID: the time (100 ns steps since 1582) and a machine."},
    [UUIDKIT_KIND_V2] =
        {"uuuuuuuuIIIIVHHHNcddnnnnnnnnnnnn",
         "A version 2 UUID (DCE Security): an account, a rough time and a machine."},
    [UUIDKIT_KIND_V3] = {"xxxxxxxxxxxxVxxxNxxxxxxxxxxxxxxx",
                         "A version 3 UUID: the MD5 hash of a name. One name always gives one id."},
    [UUIDKIT_KIND_V4] = {"rrrrrrrrrrrrVrrrNrrrrrrrrrrrrrrr", "A version 4 UUID: 122 random bits."},
    [UUIDKIT_KIND_V5] =
        {"xxxxxxxxxxxxVxxxNxxxxxxxxxxxxxxx",
         "A version 5 UUID: the SHA-1 hash of a name. One name always gives one id."},
    [UUIDKIT_KIND_V6] = {"TTTTTTTTTTTTVTTTNcccnnnnnnnnnnnn",
                         "A version 6 UUID: the time, then a machine. Such ids sort by time."},
    [UUIDKIT_KIND_V7] = {"ttttttttttttVRRRNRRRRRRRRRRRRRRR",
                         "A version 7 UUID: the time, then random bits. Such ids sort by time."},
    [UUIDKIT_KIND_V8] = {"????????????V???N???????????????",
                         "A version 8 UUID: its maker chose the layout, perhaps a SHA-256 hash."},
    [UUIDKIT_KIND_SEQ] = {"YYYYMMDDhhmmRRRRRRRRRRRRRRRRRRRR",
                          "A SeqUUID: the date and time in plain digits. Such ids sort by time."},
    [UUIDKIT_KIND_NIL] = {"", "The Nil UUID: all zeros. It usually stands for a missing id."},
    [UUIDKIT_KIND_MAX] = {"", "The Max UUID: all ones. It sorts after every other id."},
    [KIND_ULID] = {"ttttttttttttRRRRRRRRRRRRRRRRRRRR",
                   "A ULID, shown here in hex: the time, then random bits. Such ids sort by time."},
};

enum { VERSION_DIGIT = 12, VARIANT_DIGIT = 16 };

static void choose_map(char map[33], const id_facts *facts)
{
    memcpy(map, layouts[facts->reading.kind].map, 33);
    if (facts->reading.kind == UUIDKIT_KIND_SEQ) {
        uuidkit_precision precision = layout_of(UUIDKIT_KIND_SEQ).precision;
        if (precision == UUIDKIT_PRECISION_MILLISECOND)
            memset(map + 14, 'S', 3);
        /* The digits after the minute are seconds if they can be, unless told otherwise. */
        if (precision != UUIDKIT_PRECISION_MINUTE && facts->id.bytes[6] < 0x60 &&
            (facts->id.bytes[6] & 0xf) < 10)
            memset(map + 12, 's', 2);
    }
    if (facts->version >= 0) {
        map[VERSION_DIGIT] = 'V';
        map[VARIANT_DIGIT] = 'N';
    }
}

static const field *field_of(char letter)
{
    const field *found = fields;
    while (found->letter != letter)
        found++;
    return found;
}

/* Prints the id with the digits of one field, or of all if `only` is 0, and dots for the rest. */
static void print_digits(const char *text, const char *map, char only)
{
    output_text("  ");
    text_style current = STYLE_RESET;
    for (; *text; text++) {
        bool is_digit = *text != '-';
        bool shown = is_digit && (!only || *map == only);
        text_style wanted = shown ? field_of(*map)->color : STYLE_DIM;
        if (wanted != current)
            output_printf("%s%s", style(STYLE_RESET), style(wanted));
        current = wanted;
        output_bytes(shown || !is_digit ? text : ".", 1);
        map += is_digit;
    }
    output_text(style(STYLE_RESET));
}

static void print_fields(const id_facts *facts)
{
    char map[33], text[UUIDKIT_TEXT_SIZE];
    choose_map(map, facts);
    bool bare = facts->reading.kind == UUIDKIT_KIND_SEQ && facts->form != UUIDKIT_FORM_CANONICAL;
    uuidkit_spelling spelling = {.form = bare ? UUIDKIT_FORM_HEX : UUIDKIT_FORM_CANONICAL};
    (void)uuidkit_encode(text, &spelling, &facts->id);
    if (!*map) {
        output_printf("  %s\n", text);
        return;
    }

    print_digits(text, map, 0);
    output_text("\n");
    for (const char *letter = map; *letter; letter++) {
        if (strchr(map, *letter) != letter)
            continue;
        const field *part = field_of(*letter);
        print_digits(text, map, *letter);
        output_printf("  %s%-*s%s%s\n", style(part->color), *part->meaning ? 9 : 0, part->name,
                      style(STYLE_RESET), part->meaning);
    }
}

static void print_label(const char *label)
{
    output_printf("  %s%-9s%s", style(STYLE_BOLD), label, style(STYLE_RESET));
}

static void print_time(const id_reading *reading)
{
    char text[UUIDKIT_TIME_SIZE];
    (void)time_write(text, reading->time, time_decimals(reading->kind));
    const char *clock = strchr(text, 'T');
    if (!clock) {
        output_text(text);
        return;
    }
    const char *zone = clock + strcspn(clock, "Z+-");
    output_printf("%.*s %.*s %s", (int)(clock - text), text, (int)(zone - clock - 1), clock + 1,
                  *zone == 'Z' ? "UTC" : zone);
}

static void print_age(uuidkit_instant made)
{
    int64_t seconds = time(NULL) - made.seconds;
    output_text(" (");
    print_duration((double)(seconds < 0 ? -seconds : seconds));
    output_text(seconds < -1 ? " from now)" : " ago)");
}

static void print_node(const id_facts *facts)
{
    print_label("Node");
    for (size_t i = 10; i < sizeof facts->id.bytes; i++)
        output_printf("%s%02x", i > 10 ? ":" : "", facts->id.bytes[i]);
    output_text(facts->has_mac ? ", a network card's MAC address\n" : ", not a MAC address\n");
    if (facts->has_clock_seq) {
        print_label("Clock");
        output_printf("sequence %" PRIu32 "\n", facts->clock_seq);
    }
}

static const char *what_it_reveals(const id_facts *facts)
{
    switch (facts->reading.kind) {
    case UUIDKIT_KIND_V2:
        return facts->has_mac ? "an account number, and the machine that made it"
                              : "an account number";
    case UUIDKIT_KIND_V3:
    case UUIDKIT_KIND_V5:
        return "its name, to anyone who can guess it and knows the namespace";
    case UUIDKIT_KIND_V8:
    case UUIDKIT_KIND_OTHER:
        return "whatever its maker put in it";
    default:
        if (facts->has_mac)
            return "when it was made, and on which machine";
        return facts->reading.has_time ? "when it was made" : "nothing";
    }
}

static void print_rival(const id_reading *rival)
{
    print_label("Or");
    output_printf("a %s", rival->kind == UUIDKIT_KIND_SEQ ? "SeqUUID" : kind_name(rival->kind));
    if (rival->has_time) {
        output_text(" of ");
        print_time(rival);
    }
    output_printf(", with --kind %s\n", kind_name(rival->kind));
}

void print_picture(const id_facts *facts)
{
    static const char variants[][48] = {"ncs, kept for old Apollo systems", "rfc, as in RFC 9562",
                                        "microsoft, kept for old COM ids", "future, reserved"};
    const id_reading *reading = &facts->reading;

    output_printf("%s%s%s\n\n", style(STYLE_BOLD), layouts[reading->kind].headline,
                  style(STYLE_RESET));
    print_fields(facts);
    output_text("\n");

    print_label("Kind");
    output_text(kind_name(reading->kind));
    if (facts->version >= 0 && (id_kind)facts->version != reading->kind)
        output_printf(", with version %d", facts->version);
    output_text("\n");
    if (facts->version >= 0 || reading->kind == UUIDKIT_KIND_OTHER) {
        print_label("Variant");
        output_printf("%s\n", variants[uuidkit_variant_of(&facts->id)]);
    }
    if (reading->has_time) {
        print_label("Time");
        print_time(reading);
        /* Saved output must not depend on when it was made. */
        if (isatty(STDOUT_FILENO))
            print_age(reading->time);
        output_text("\n");
        print_label("Unix ms");
        output_printf("%" PRId64 "\n", unix_ms(reading->time));
    }
    if (facts->has_node)
        print_node(facts);
    print_label("Reveals");
    output_printf("%s%s%s\n", facts->has_mac ? style(STYLE_RED) : "", what_it_reveals(facts),
                  style(STYLE_RESET));
    if (facts->rival.kind != UUIDKIT_KIND_OTHER)
        print_rival(&facts->rival);
}
