#include "commands/stamp/cells.h"

#include <string.h>
#include <utf8proc.h>

#include "ids/cell.h"

/* In any language they are like #REF! or #NAME?, but for the one that means "not available". */
static bool is_spreadsheet_error(span text)
{
    if (text.length < 3 || text.text[0] != '#')
        return false;
    bool shouts = text.text[text.length - 1] == '!' || text.text[text.length - 1] == '?';
    for (size_t i = 0; i < text.length; i++)
        shouts &= text.text[i] < 'a' || text.text[i] > 'z';
    return shouts || starts_with(text, "####") || is_one_of(text, "#N/A|#NV|#N/D|#N/B|#Н/Д|");
}

static bool is_letter(int32_t c)
{
    const utf8proc_category_t category = c < 0 ? UTF8PROC_CATEGORY_LO : utf8proc_category(c);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

static bool is_email(span text)
{
    const char *at = memchr(text.text, '@', text.length);
    return at && at > text.text && memchr(at, '.', (size_t)(text.text + text.length - at));
}

cell_class classify(span text)
{
    if (text.length == 0 || is_one_of(text, "-|?|n/a|na|nan|none|null|\\N|") ||
        is_spreadsheet_error(text))
        return CELL_BLANK;
    if (is_email(text) || is_id(text))
        return CELL_VALUE;

    size_t digits = 0;
    bool has_letter = false, digit_first = false;
    for (size_t at = 0; at < text.length;) {
        int32_t c;
        at += next_character(&c, (span){text.text + at, text.length - at});
        digits += c >= '0' && c <= '9';
        has_letter = has_letter || is_letter(c);
        digit_first |= digits > 0 && !has_letter;
    }
    if (digits == 0)
        return memmem(text.text, text.length, "://", 3) ? CELL_CODE : CELL_WORDS;
    if (!digit_first)
        return CELL_CODE;
    const bool year =
        digits == 4 && text.length == 4 && (starts_with(text, "19") || starts_with(text, "20"));
    return has_letter || year ? CELL_MEASURE : CELL_VALUE;
}

bool read_id(uuidkit_id *out, uuidkit_form *form, span text, uuidkit_diagnosis *why)
{
    if (uuidkit_decode_any(out, form, text.text, text.length, NULL) == UUIDKIT_OK)
        return true;
    const uuidkit_name bare = trim_id(text.text, text.length);
    return uuidkit_decode_any(out, form, bare.bytes, bare.length, why) == UUIDKIT_OK;
}

bool is_id(span text)
{
    uuidkit_id id;
    return read_id(&id, NULL, text, NULL);
}

static const char rounded[] = "is a long number that a spreadsheet has rounded";

const char *spreadsheet_damage(span value)
{
    if (value.length == 0)
        return NULL;
    switch (value.text[0]) {
    case '#':
        return is_spreadsheet_error(value) ? "is a spreadsheet's error, in place of a value" : NULL;
    case '=':
        return starts_with(value, "=\"") && unguard(value).text == value.text
                   ? "is a spreadsheet's formula, in place of its value"
                   : NULL;
    default:
        return value.text[0] <= '9' && is_rounded_number(value.text, value.length) ? rounded : NULL;
    }
}

/* 32 digits of which a spreadsheet has kept 15 still read as an id. */
const char *id_damage(span value)
{
    static const char zeros[] = "00000000000000000";
    const size_t count = sizeof zeros - 1;
    bool padded = value.length == 32 && value.text[0] != '0' &&
                  memcmp(value.text + value.length - count, zeros, count) == 0;
    for (size_t i = 0; padded && i < value.length - count; i++)
        padded = value.text[i] <= '9';
    return padded ? rounded : spreadsheet_damage(value);
}

/* Joiners are left out, as Persian and emoji are spelled with them. */
int32_t unseen_character(span text)
{
    for (size_t at = 0; at < text.length; at++) {
        const uint8_t lead = (uint8_t)text.text[at];
        if (lead != 0xc2 && lead != 0xe2 && lead != 0xef)
            continue;
        int32_t c;
        (void)next_character(&c, (span){text.text + at, text.length - at});
        if (c == 0xa0 || c == 0xad || c == 0x2007 || c == 0x200b || c == 0x200e || c == 0x200f ||
            (c >= 0x202a && c <= 0x202f) || c == 0x2060 || c == 0xfeff || c == 0xfffd)
            return c;
    }
    return 0;
}
