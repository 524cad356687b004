#include "ids/spelling.h"

#include <string.h>
#include <unistd.h>

#include "io/message.h"
#include "io/output.h"
#include "options/arguments.h"

_Static_assert(BATCH <= OUTPUT_CAPACITY / UUIDKIT_TEXT_SIZE, "a batch must fit the output buffer");

static const char *form_text, *order_text;
static uuidkit_spelling spelling;
static uuidkit_byte_order order;

const option spelling_options[] = {
    {"format", 'f', "FORM", "the spelling to write", .text = &form_text, .names = form_names},
    {"upper", 'u', NULL, "write hex digits in upper case", .flag = &spelling.upper},
    {"prefix", 0, "TYPE", "the type to write before a TypeID", .text = &spelling.prefix},
    {0},
};

const option order_options[] = {
    {"order", 0, "ORDER", "the byte order to write", .text = &order_text, .names = order_names},
    {0},
};

uuidkit_form form_argument(const char *name, const char *text)
{
    uuidkit_form form;
    uuidkit_diagnosis why;
    if (uuidkit_parse_form(&form, text, strlen(text), &why) != UUIDKIT_OK)
        fail_argument(name, text, why.message);
    return form;
}

uuidkit_byte_order order_argument(const char *name, const char *text)
{
    uuidkit_byte_order named = UUIDKIT_ORDER_RFC;
    uuidkit_diagnosis why;
    if (text && uuidkit_parse_byte_order(&named, text, strlen(text), &why) != UUIDKIT_OK)
        fail_argument(name, text, why.message);
    return named;
}

uuidkit_form usual_form(uuidkit_kind kind)
{
    return kind == UUIDKIT_KIND_SEQ ? UUIDKIT_FORM_HEX : UUIDKIT_FORM_CANONICAL;
}

/* Whether an id that is written in this form has lower-case letters, even when upper case is asked
 * for. A URN's own prefix is the exception. */
static bool case_matters(uuidkit_form form)
{
    char text[UUIDKIT_TEXT_SIZE];
    (void)uuidkit_encode(text, &(uuidkit_spelling){form, true, NULL}, &uuidkit_namespace_dns);
    return form != UUIDKIT_FORM_URN && form != UUIDKIT_FORM_BINARY &&
           strpbrk(text, "abcdefghijklmnopqrstuvwxyz");
}

uuidkit_spelling spelling_setup(uuidkit_form usual)
{
    uuidkit_form form = spelling.form = form_text ? form_argument("--format", form_text) : usual;
    order = order_argument("--order", order_text);

    refuse_option(spelling.prefix && form != UUIDKIT_FORM_TYPEID, "--prefix", "--format typeid");
    if (spelling.upper && case_matters(form))
        fail_usage("--upper does not apply to %s, where letter case matters",
                   uuidkit_form_name(form));

    uuidkit_diagnosis why;
    if (spelling.prefix && uuidkit_check_spelling(&spelling, &why) != UUIDKIT_OK)
        fail_argument("--prefix", spelling.prefix, why.message);
    return spelling;
}

bool format_given(void)
{
    return form_text != NULL;
}

uuidkit_byte_order output_order(void)
{
    return order;
}

void write_ids(uuidkit_id *ids, size_t count)
{
    static bool target_checked;
    if (spelling.form == UUIDKIT_FORM_BINARY && !target_checked && isatty(STDOUT_FILENO))
        fail_usage("binary output would garble the terminal; send it to a file or a pipe");
    target_checked = true;

    if (order != UUIDKIT_ORDER_RFC)
        (void)uuidkit_reorder(ids, order, ids, UUIDKIT_ORDER_RFC, count);
    char *text = output_reserve(count * UUIDKIT_TEXT_SIZE);
    output_commit(text + uuidkit_encode_many(text, &spelling, ids, count, '\n'));
}
