/* The command's own reading of text around ids: trimming a cell, and looking for other spellings.
 * Neither strays outside its text, and no text hides an id that stands after it. */
#include "commands/convert/lookalikes.h"

#include "fuzz.h"
#include "ids/cell.h"
#include "ids/reading.h"
#include "io/memory.h"

enum { READ_PAST_END = 15 };

static const char planted[] = "\nAX8i4nmwfMOYxNwMDAc5jw==\n";
static const char *text_start, *text_end;
static bool planted_found;

bool is_likely_id(const uuidkit_id *id, uuidkit_form form)
{
    (void)form;
    return uuidkit_version(id) >= 0;
}

void *resize(void *memory, size_t count, size_t size)
{
    return reallocarray(memory, count, size);
}

static void check_lookalike(const char *start, const char *end, const char *spelling)
{
    REQUIRE(text_start <= start && start < end && end <= text_end && *spelling);
    REQUIRE(end - start + 2 <= LOOKALIKE_LIMIT);
    planted_found |= start == text_end - strlen(planted) + 1;
}

static void search(const uint8_t *data, size_t size, size_t planted_size)
{
    char *copy = calloc(size + planted_size + READ_PAST_END, 1);
    memcpy(mempcpy(copy, data, size), planted, planted_size);
    text_start = copy;
    text_end = copy + size + planted_size;
    planted_found = false;
    find_lookalikes(text_start, text_end, true, check_lookalike);
    free(copy);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data;
    uuidkit_name id = trim_id(text, size);
    const char *start = id.bytes;
    REQUIRE(text <= start && id.length <= size && start + id.length <= text + size);
    REQUIRE(!is_rounded_number(start, id.length) || (*start >= '0' && *start <= '9'));

    search(data, size, 0);
    search(data, size, strlen(planted));
    REQUIRE(planted_found);
    return 0;
}
