#include "ids/id_reader.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "ids/cell.h"
#include "options/arguments.h"

enum { CANONICAL_LENGTH = 36, RECORD_SIZE = sizeof(uuidkit_id) };

static const char *form_text, *order_text;

const option from_options[] = {
    {"from", 0, "FORM", "read this spelling only; the short forms, integer and binary need it",
     .text = &form_text, .names = form_names},
    {"from-order", 0, "ORDER", "the byte order of the input", .text = &order_text,
     .names = order_names},
    {0},
};

static uuidkit_form named_form;
static uuidkit_byte_order order;
static id_visitor *visitor;
static void (*on_no_id)(void);
static id_batch batch;

bool from_form_given(void)
{
    return form_text != NULL;
}

uuidkit_byte_order input_order(void)
{
    return order_argument("--from-order", order_text);
}

bool reads_standard_input(int count, char **operands)
{
    bool found = count == 0;
    for (int i = 0; i < count; i++)
        found |= strcmp(operands[i], "-") == 0;
    return found;
}

static void report_origin(const char *file, const id_origin *origin, size_t offset,
                          const char *cause, const char *advice)
{
    const char *text = quoted(origin->text, origin->length);
    size_t column = origin->column + offset;
    if (!file)
        report(EXIT_DATA, "argument %" PRIu64 ", column %zu: %s: %s%s", origin->line, column, text,
               cause, advice);
    else if (named_form == UUIDKIT_FORM_BINARY)
        report(EXIT_DATA, "%s: record %" PRIu64 ": %s%s", file, origin->line, cause, advice);
    else
        report(EXIT_DATA, "%s:%" PRIu64 ":%zu: %s: %s%s", file, origin->line, column, text, cause,
               advice);
}

void report_id(const id_batch *ids, size_t index, const char *format, ...)
{
    char cause[1024];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    report_origin(ids->file, &ids->origins[index], 0, cause, "");
}

static void hand_over(void)
{
    if (batch.count > 0)
        visitor(&batch);
    batch.count = 0;
}

static void restore_order(uuidkit_id *ids, size_t count)
{
    if (order != UUIDKIT_ORDER_RFC)
        (void)uuidkit_reorder(ids, UUIDKIT_ORDER_RFC, ids, order, count);
}

/* Keeps the `count` ids that have been written at the end of the batch. */
static void keep(size_t count)
{
    if ((batch.count += count) == BATCH)
        hand_over();
}

/* ---- Text ---- */

static uuidkit_status decode(uuidkit_id *out, uuidkit_form *form, const id_origin *origin,
                             uuidkit_diagnosis *why)
{
    if (!form_text && order_text)
        return uuidkit_decode_stored(out, form, order, origin->text, origin->length, why);
    if (!form_text)
        return uuidkit_decode_any(out, form, origin->text, origin->length, why);
    uuidkit_status status = uuidkit_decode(out, named_form, origin->text, origin->length, why);
    *form = named_form;
    restore_order(out, 1);
    return status;
}

/* A rounded number can still be a valid id, but it is then another one. */
static bool is_damaged_id(const id_origin *origin)
{
    return origin->text[origin->length - 1] == '0' && named_form != UUIDKIT_FORM_HEX &&
           is_rounded_number(origin->text, origin->length);
}

static bool has_id_inside(const id_origin *origin)
{
    uuidkit_scanner scanner = {origin->text, origin->length, .forms = UUIDKIT_SCAN_SEQ};
    return uuidkit_scan(&(uuidkit_match){0}, 1, &scanner) > 0;
}

static bool needs_order(const id_origin *origin)
{
    return uuidkit_decode_stored(&(uuidkit_id){{0}}, NULL, order, origin->text, origin->length,
                                 NULL) == UUIDKIT_OK;
}

static void report_refusal(const id_origin *origin)
{
    hand_over(); /* so that messages keep the order of the lines */

    uuidkit_diagnosis why = {0};
    uuidkit_form form;
    bool decodes = decode(&(uuidkit_id){{0}}, &form, origin, &why) == UUIDKIT_OK;
    const char *file = batch.file;
    if (is_rounded_number(origin->text, origin->length))
        report_origin(file, origin, 0,
                      "a spreadsheet has rounded this number, so the id is lost; import the "
                      "original column as text",
                      decodes && form == UUIDKIT_FORM_HEX ? " (if it is whole, use --from hex)"
                                                          : "");
    else if (memchr(origin->text, '\0', origin->length))
        report_origin(file, origin, 0, "it holds NUL bytes",
                      "; the input may need --encoding utf-16le or --from binary");
    else if (!file && access(origin->text, F_OK) == 0)
        report_origin(file, origin, 0, "this is a file, not an id",
                      "; to read it, put < before it");
    else if (!form_text && form != UUIDKIT_FORM_CANONICAL)
        report_origin(file, origin, why.offset, why.message, " (use --from)");
    else if (!form_text && needs_order(origin))
        report_origin(file, origin, why.offset, why.message, " (use --from-order)");
    else if (!form_text && has_id_inside(origin))
        report_origin(file, origin, why.offset, why.message,
                      " (for ids among other text, use grep -o or convert --text)");
    else
        report_origin(file, origin, why.offset, why.message, "");
}

static id_origin origin_of(const char *text, size_t length, uint64_t number)
{
    uuidkit_name id = trim_id(text, length);
    const char *start = id.bytes;
    return (id_origin){start, number, (uint32_t)id.length, (uint32_t)(start - text) + 1};
}

/* Adds the id to the batch, or returns false if the text is none. */
static bool take(id_origin origin)
{
    if (decode(&batch.ids[batch.count], &batch.forms[batch.count], &origin, NULL) != UUIDKIT_OK ||
        is_damaged_id(&origin))
        return false;
    batch.origins[batch.count] = origin;
    keep(1);
    return true;
}

static void pass_over(id_origin origin)
{
    if (origin.length > 0 || !batch.file)
        report_refusal(&origin);
    if (on_no_id) {
        hand_over();
        on_no_id();
    }
}

/* Among ids a lone CR ends a line, even in a file with LFs. Returns the last line's number. */
static uint64_t take_pieces(const char *text, size_t length, uint64_t number)
{
    for (const char *end = text + length;; number++) {
        const char *stop = memchr(text, '\r', (size_t)(end - text));
        id_origin origin = origin_of(text, (size_t)((stop ? stop : end) - text), number);
        if (!take(origin))
            pass_over(origin);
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
    restore_order(batch.ids + batch.count, run);
    id_origin *origins = batch.origins + batch.count;
    uuidkit_form *forms = batch.forms + batch.count;
    for (size_t i = 0; i < run; i++) {
        origins[i] = (id_origin){text + i * stride, number + i, CANONICAL_LENGTH, 1};
        forms[i] = UUIDKIT_FORM_CANONICAL;
    }
    keep(run);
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
                if (!take(origin_of(lines[i].bytes, lines[i].length, number)))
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
            restore_order(memcpy(&batch.ids[batch.count], in->data + used, RECORD_SIZE), 1);
            batch.forms[batch.count] = UUIDKIT_FORM_BINARY;
            batch.origins[batch.count] = (id_origin){in->data + used, ++number, RECORD_SIZE, 1};
            keep(1);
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

static void set_up(id_visitor *visit, void (*no_id)(void))
{
    if (form_text)
        named_form = form_argument("--from", form_text);
    order = input_order();
    visitor = visit;
    on_no_id = no_id;
}

void read_id_files(int count, char **paths, id_visitor *visit)
{
    set_up(visit, NULL);
    if (count == 0)
        read_file("-");
    refuse_id_operands(count, paths, "to give an id, pipe it in");
    for (int i = 0; i < count; i++)
        read_file(paths[i]);
}

void read_id_operands(int count, char **operands, id_visitor *visit, void (*no_id)(void))
{
    set_up(visit, no_id);
    if (count == 0)
        read_file("-");
    for (int i = 0; i < count; i++) {
        if (strcmp(operands[i], "-") == 0) {
            hand_over();
            read_file("-");
            continue;
        }
        if (named_form == UUIDKIT_FORM_BINARY)
            fail_usage("--from binary reads standard input, not arguments");
        id_origin origin = origin_of(operands[i], strlen(operands[i]), (uint64_t)i + 1);
        if (!take(origin))
            pass_over(origin);
    }
    hand_over();
}
