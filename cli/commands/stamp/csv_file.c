/* A cell that starts with a quote is libcsv's to read. Any other just runs to the next separator or
 * line end, and finding that is several times faster than having libcsv copy it. */
#include "commands/stamp/csv_file.h"

#include <stdlib.h>
#include <string.h>

#include "io/memory.h"
#include "io/message.h"

/* libcsv's own test counts tabs, even where they are the separator. */
static int is_padding(unsigned char byte)
{
    return byte == ' ';
}

bool can_separate(char mark)
{
    return mark && strchr("\t" SEPARATOR_MARKS, mark);
}

void records_open(record_reader *reader, char separator)
{
    *reader = (record_reader){.separator = separator};
    (void)csv_init(&reader->parser, CSV_STRICT);
    csv_set_delim(&reader->parser, (unsigned char)separator);
    csv_set_space_func(&reader->parser, is_padding);
    csv_set_blk_size(&reader->parser, 64 * 1024); /* its buffer grows by this much at a time */
}

void records_close(record_reader *reader)
{
    csv_free(&reader->parser);
    free(reader->cells);
    free(reader->unquoted);
}

/* Returns the first separator, CR or LF, or else `end`. */
static inline const char *find_stop(const char *text, const char *end, char separator)
{
    typedef char block __attribute__((vector_size(16)));
    for (; text < end; text += sizeof(block)) {
        block bytes;
        memcpy(&bytes, text, sizeof bytes);
        bytes = (block)((bytes == separator) | (bytes == '\r') | (bytes == '\n'));
        uint64_t halves[2];
        memcpy(halves, &bytes, sizeof halves);
        if (halves[0] | halves[1]) {
            const uint64_t half = halves[0] ? halves[0] : halves[1];
            const int bit = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? __builtin_ctzll(half)
                                                                      : __builtin_clzll(half);
            text += bit / 8 + (halves[0] ? 0 : 8);
            break;
        }
    }
    return text < end ? text : end;
}

/* Steps over a line end. */
static const char *next_line(const char *stop, const char *end)
{
    return stop + (stop[0] == '\r' && stop + 1 < end && stop[1] == '\n' ? 2 : 1);
}

static size_t count_lines(const char *text, const char *end)
{
    size_t lines = 0;
    for (; (text = find_stop(text, end, '\n')) < end; text = next_line(text, end))
        lines++;
    return lines;
}

static void keep_unquoted(void *text, size_t length, void *context)
{
    record_reader *reader = context;
    char *copy = memcpy(reader->unquoted + reader->unquoted_length, text, length);
    reader->unquoted_length += length;
    reader->cells[reader->count].value = (span){copy, length};
    reader->parser_has_cell = true;
}

static bool feed(record_reader *reader, const char *text, size_t length)
{
    if (csv_parse(&reader->parser, text, length, keep_unquoted, NULL, reader) == length)
        return true;
    if (csv_error(&reader->parser) != CSV_EPARSE)
        fail(EXIT_TROUBLE, "out of memory");
    return false;
}

/* libcsv does not say where a cell ended, so it is fed up to each place where this one could. */
static record_status read_quoted(record_reader *reader, const char *opening, const char *end,
                                 bool last)
{
    cell *current = &reader->cells[reader->count];
    record_status status = last ? RECORD_UNCLOSED_QUOTE : RECORD_UNFINISHED;
    reader->parser_has_cell = false;
    for (const char *fed = opening, *from = opening + 1; from < end; from = fed) {
        const char *quote = memchr(from, '"', (size_t)(end - from));
        if (!quote)
            break;
        const char *stop = current->end = find_stop(quote + 1, end, reader->separator);
        if (!feed(reader, fed, (size_t)(stop - fed) + (stop < end)) ||
            (stop == end && !feed(reader, "\n", 1))) {
            status = RECORD_STRAY_QUOTE;
            break;
        }
        if (reader->parser_has_cell) {
            reader->lines += count_lines(opening, stop);
            return RECORD_READ;
        }
        fed = stop + 1;
    }
    (void)csv_fini(&reader->parser, NULL, NULL, NULL);
    return status;
}

static record_status read_cells(record_reader *reader, const char *text, const char *end, bool last)
{
    for (const char separator = reader->separator;;) {
        if (reader->count == reader->capacity) {
            if (reader->count == COLUMN_LIMIT)
                return RECORD_TOO_WIDE;
            reader->capacity = reader->capacity ? 2 * reader->capacity : 16;
            reader->cells = resize(reader->cells, reader->capacity, sizeof *reader->cells);
        }
        cell *current = &reader->cells[reader->count];
        const char *first = current->start = text;
        while (first < end && *first == ' ')
            first++;
        if (first < end && *first == '"') {
            record_status status = read_quoted(reader, first, end, last);
            if (status != RECORD_READ)
                return status;
        } else {
            current->end = find_stop(text, end, separator);
            current->value = (span){text, (size_t)(current->end - text)};
        }
        reader->count++;

        const char *stop = current->end;
        if (stop < end && *stop == separator) {
            text = stop + 1;
            continue;
        }
        if (!last && (stop == end || (*stop == '\r' && stop + 1 == end)))
            return RECORD_UNFINISHED;
        reader->next = stop == end ? end : next_line(stop, end);
        reader->lines += stop < end;
        return RECORD_READ;
    }
}

record_status read_record(record_reader *reader, const char *text, const char *end, bool last)
{
    const bool cut = (size_t)(end - text) > RECORD_LIMIT;
    const size_t length = cut ? RECORD_LIMIT : (size_t)(end - text);
    /* Room for the worst case, so that values do not move while the record is read. */
    if (reader->unquoted_capacity < length) {
        free(reader->unquoted);
        reader->unquoted = resize(NULL, length, 1);
        reader->unquoted_capacity = length;
    }
    reader->count = reader->lines = reader->unquoted_length = 0;
    record_status status = read_cells(reader, text, text + length, last && !cut);
    return cut && status == RECORD_UNFINISHED ? RECORD_TOO_LONG : status;
}

size_t record_reach(const record_reader *reader)
{
    size_t reach = reader->count;
    while (reach > 0 && trim(reader->cells[reach - 1].value).length == 0)
        reach--;
    return reach;
}

const char *record_fault(record_status status)
{
    _Static_assert(RECORD_LIMIT == 16 << 20 && COLUMN_LIMIT == 1048576, "as the messages say");
    switch (status) {
    case RECORD_STRAY_QUOTE:
        return "a quoted cell goes on after its closing quote; inside quotes, a quote is written "
               "\"\"";
    case RECORD_TOO_LONG:
        return "the row is longer than the limit of 16 MiB; is a closing quote missing?";
    case RECORD_TOO_WIDE:
        return "the row has more than the limit of 1048576 cells";
    default:
        return "a quoted cell has no closing quote";
    }
}

text_buffer spell_cell(span value, char separator)
{
    text_buffer text = {0};
    const char special[] = {'"', '\r', '\n', separator};
    bool plain = true;
    for (size_t i = 0; i < value.length; i++)
        plain &= !memchr(special, value.text[i], sizeof special);
    const size_t room = 2 * value.length + 2;
    if (plain)
        buffer_append(&text, value.text, value.length);
    else
        text.length = csv_write(buffer_room(&text, room), room, value.text, value.length);
    return text;
}
