#include "ids/id_reader.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "options/arguments.h"

enum { CANONICAL_LENGTH = 36, RECORD_SIZE = sizeof(uuidkit_id) };

static const char *form_text, *order_text;

const option from_options[] = {
    {"from", 0, "FORM", "read this spelling only; base64, base58, integer and binary need it",
     .text = &form_text, .names = form_names},
    {"from-order", 0, "ORDER", "the byte order of the input", .text = &order_text,
     .names = order_names},
    {0},
};

static uuidkit_form named_form;
static uuidkit_byte_order order;
static id_visitor *visitor;
static id_batch batch;

static void report_origin(const char *file, const id_origin *origin, size_t offset,
                          const char *cause)
{
    const char *text = quoted(origin->text, origin->length);
    size_t column = origin->column + offset;
    if (!file)
        report(EXIT_DATA, "argument %" PRIu64 ", column %zu: %s: %s", origin->line, column, text,
               cause);
    else if (origin->form == UUIDKIT_FORM_BINARY)
        report(EXIT_DATA, "%s: record %" PRIu64 ": %s", file, origin->line, cause);
    else
        report(EXIT_DATA, "%s:%" PRIu64 ":%zu: %s: %s", file, origin->line, column, text, cause);
}

void report_id(const id_batch *ids, size_t index, const char *format, ...)
{
    char cause[1024];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    report_origin(ids->file, &ids->origins[index], 0, cause);
}

static void hand_over(void)
{
    if (batch.count == 0)
        return;
    if (order != UUIDKIT_ORDER_RFC)
        (void)uuidkit_reorder(batch.ids, UUIDKIT_ORDER_RFC, batch.ids, order, batch.count);
    visitor(&batch);
    batch.count = 0;
}

/* ---- What surrounds an id ---- */

typedef enum { EDGE_ID, EDGE_SPACE, EDGE_SEPARATOR, EDGE_QUOTE } edge;

/* Returns what the first or last character is, and stores its length. */
static inline edge edge_of(uint32_t *length, const id_origin *origin, bool last)
{
    static const uint8_t narrow[128] = {
        [' '] = EDGE_SPACE,  ['\t'] = EDGE_SPACE,    ['\r'] = EDGE_SPACE,
        ['\n'] = EDGE_SPACE, [','] = EDGE_SEPARATOR, [';'] = EDGE_SEPARATOR,
        ['"'] = EDGE_QUOTE,  ['\''] = EDGE_QUOTE,    ['`'] = EDGE_QUOTE};
    /* What pasting from a page brings along, and the byte-order mark between joined files. */
    static const struct {
        char bytes[4];
        edge is;
    } wide[] = {{"\u00a0", EDGE_SPACE}, {"\u200b", EDGE_SPACE}, {"\ufeff", EDGE_SPACE},
                {"\u2018", EDGE_QUOTE}, {"\u2019", EDGE_QUOTE}, {"\u201c", EDGE_QUOTE},
                {"\u201d", EDGE_QUOTE}};

    *length = 1;
    if (origin->length == 0)
        return EDGE_ID;
    unsigned char byte = (unsigned char)origin->text[last ? origin->length - 1 : 0];
    if (byte < sizeof narrow)
        return narrow[byte];
    for (size_t i = 0; i < sizeof wide / sizeof *wide; i++) {
        *length = (uint32_t)strlen(wide[i].bytes);
        if (*length <= origin->length &&
            memcmp(origin->text + (last ? origin->length - *length : 0), wide[i].bytes, *length) ==
                0)
            return wide[i].is;
    }
    return EDGE_ID;
}

static inline bool cut_front(id_origin *origin, edge unwanted)
{
    uint32_t length;
    if (edge_of(&length, origin, false) != unwanted)
        return false;
    origin->text += length;
    origin->column += length;
    origin->length -= length;
    return true;
}

static inline bool cut_back(id_origin *origin, edge unwanted)
{
    uint32_t length;
    if (edge_of(&length, origin, true) != unwanted)
        return false;
    origin->length -= length;
    return true;
}

/* Quotes go only in pairs, so that SQL's x'...' keeps its own. */
static id_origin trim(id_origin origin)
{
    for (;;) {
        while (cut_front(&origin, EDGE_SPACE))
            continue;
        while (cut_back(&origin, EDGE_SPACE) || cut_back(&origin, EDGE_SEPARATOR))
            continue;
        id_origin inside = origin;
        if (!cut_front(&inside, EDGE_QUOTE) || !cut_back(&inside, EDGE_QUOTE))
            return origin;
        origin = inside;
    }
}

/* ---- Text ---- */

static uuidkit_status decode(uuidkit_id *out, id_origin *origin, uuidkit_diagnosis *why)
{
    origin->form = named_form;
    return form_text ? uuidkit_decode(out, named_form, origin->text, origin->length, why)
                     : uuidkit_decode_any(out, &origin->form, origin->text, origin->length, why);
}

/* Adds the id to the batch. Returns false unless the text is an id or an empty line. */
static bool take(const char *text, size_t length, uint64_t number)
{
    id_origin *origin = &batch.origins[batch.count];
    *origin = trim((id_origin){text, number, (uint32_t)length, 1, named_form});
    if (decode(&batch.ids[batch.count], origin, NULL) != UUIDKIT_OK)
        return origin->length == 0 && batch.file;
    if (++batch.count == BATCH)
        hand_over();
    return true;
}

/* Says why `take` has just failed. */
static void report_refusal(void)
{
    id_origin origin = batch.origins[batch.count];
    hand_over(); /* so that messages keep the order of the lines */

    uuidkit_diagnosis why;
    (void)decode(&(uuidkit_id){{0}}, &origin, &why);
    char cause[sizeof why.message + 16];
    bool needs_name = !form_text && origin.form != UUIDKIT_FORM_CANONICAL;
    (void)snprintf(cause, sizeof cause, "%s%s", why.message, needs_name ? " (use --from)" : "");
    origin.form = named_form;

    if (memchr(origin.text, '\0', origin.length))
        report_origin(
            batch.file, &origin, 0,
            "it holds NUL bytes; the input may need --encoding utf-16le or --from binary");
    else if (!batch.file && access(origin.text, F_OK) == 0)
        report_origin(NULL, &origin, 0, "this is a file, not an id; to read it, put < before it");
    else
        report_origin(batch.file, &origin, why.offset, cause);
}

/* Among ids a lone CR ends a line, even in a file with LFs. Returns the last line's number. */
static uint64_t take_pieces(const char *text, size_t length, uint64_t number)
{
    for (const char *end = text + length;; number++) {
        const char *stop = memchr(text, '\r', (size_t)(end - text));
        if (!take(text, (size_t)((stop ? stop : end) - text), number))
            report_refusal();
        if (!stop || stop + 1 == end)
            return number;
        text = stop + 1;
    }
}

/* Parses in one call the leading lines that are bare hyphenated ids, and returns their count. */
static size_t take_plain_lines(const uuidkit_name *lines, size_t count, uint64_t number)
{
    if (named_form != UUIDKIT_FORM_CANONICAL || count < 2 || lines[0].length != CANONICAL_LENGTH)
        return 0;

    /* A short run bounds the work that a bad line among the good ones can waste. */
    enum { RUN = 64 };
    const char *text = lines[0].bytes;
    size_t stride = (size_t)((const char *)lines[1].bytes - text);
    size_t run = 1;
    while (run < RUN && run < count && batch.count + run < BATCH &&
           lines[run].length == CANONICAL_LENGTH && lines[run].bytes == text + run * stride)
        run++;

    run = uuidkit_parse_many(batch.ids + batch.count, text, stride, run);
    id_origin *origins = batch.origins + batch.count;
    for (size_t i = 0; i < run; i++)
        origins[i] = (id_origin){text + i * stride, number + i, CANONICAL_LENGTH, 1, named_form};
    if ((batch.count += run) == BATCH)
        hand_over();
    return run;
}

static void read_lines(input *in)
{
    uuidkit_name lines[BATCH];
    uint64_t number = 1;
    for (size_t count; (count = input_lines(in, lines, BATCH)) > 0; hand_over()) {
        for (size_t i = 0; i < count;) {
            size_t taken = take_plain_lines(lines + i, count - i, number);
            if (taken == 0) {
                if (!take(lines[i].bytes, lines[i].length, number))
                    number = take_pieces(lines[i].bytes, lines[i].length, number);
                taken = 1;
            }
            i += taken;
            number += taken;
        }
    }
}

/* ---- Binary records ---- */

static void read_records(input *in)
{
    uint64_t number = 0;
    for (size_t used = 0; input_fill(in, used); hand_over()) {
        for (used = 0; in->length - used >= RECORD_SIZE; used += RECORD_SIZE) {
            memcpy(&batch.ids[batch.count], in->data + used, RECORD_SIZE);
            batch.origins[batch.count] =
                (id_origin){in->data + used, ++number, RECORD_SIZE, 1, UUIDKIT_FORM_BINARY};
            if (++batch.count == BATCH)
                hand_over();
        }
    }
    if (in->length > 0)
        report(EXIT_DATA, "%s: record %" PRIu64 ": it has %zu bytes, not 16", in->name, number + 1,
               in->length);
}

static void read_file(const char *path)
{
    bool binary = named_form == UUIDKIT_FORM_BINARY;
    input in;
    if (!(binary ? input_open_binary : input_open)(&in, path))
        return;
    batch.file = in.name;
    (binary ? read_records : read_lines)(&in);
    batch.file = NULL;
    input_close(&in);
}

static void set_up(id_visitor *visit)
{
    if (form_text)
        named_form = form_argument("--from", form_text);
    order = order_argument("--from-order", order_text);
    visitor = visit;
}

void read_id_files(int count, char **paths, id_visitor *visit)
{
    set_up(visit);
    if (count == 0)
        read_file("-");
    refuse_id_operands(count, paths, "to give an id, pipe it in");
    for (int i = 0; i < count; i++)
        read_file(paths[i]);
}

void read_id_operands(int count, char **operands, id_visitor *visit)
{
    set_up(visit);
    if (count == 0)
        read_file("-");
    for (int i = 0; i < count; i++) {
        if (strcmp(operands[i], "-") == 0) {
            hand_over();
            read_file("-");
        } else if (named_form == UUIDKIT_FORM_BINARY) {
            fail_usage("--from binary reads standard input, not arguments");
        } else if (!take(operands[i], strlen(operands[i]), (uint64_t)i + 1)) {
            report_refusal();
        }
    }
    hand_over();
}
