#include "options/choices.h"

#include <string.h>

/* Room for all the library's names of one sort. */
enum { LIST_SIZE = 512 };

const char *form_names(unsigned index)
{
    return uuidkit_form_name((uuidkit_form)index);
}

const char *order_names(unsigned index)
{
    return uuidkit_byte_order_name((uuidkit_byte_order)index);
}

const char *precision_names(unsigned index)
{
    return uuidkit_precision_name((uuidkit_precision)(UUIDKIT_PRECISION_MINUTE + index));
}

static const char *join_kinds(char *list, uuidkit_kinds kinds, const char *between,
                              const char *last)
{
    char *end = list;
    *end = '\0';
    /* From v1 on, so that "other" comes last. */
    for (unsigned i = 1; i <= UUIDKIT_KIND_COUNT; i++) {
        const uuidkit_kind kind = (uuidkit_kind)(i % UUIDKIT_KIND_COUNT);
        if (!(kinds & UUIDKIT_KINDS(kind)))
            continue;
        kinds &= ~UUIDKIT_KINDS(kind);
        if (end > list)
            end = stpcpy(end, kinds ? between : last);
        end = stpcpy(end, uuidkit_kind_name(kind));
    }
    return list;
}

const char *option_choices(const option *entry)
{
    static char list[LIST_SIZE];
    if (entry->kinds)
        return join_kinds(list, entry->kinds(), " ", " ");
    if (!entry->names)
        return entry->choices;
    char *end = list;
    for (unsigned i = 0; entry->names(i); i++)
        end = stpcpy(stpcpy(end, i > 0 ? " " : ""), entry->names(i));
    return list;
}

const char *operand_choices(const command *subcommand)
{
    return option_choices(&(option){.kinds = subcommand->operand_kinds});
}

const char *kinds_phrase(uuidkit_kinds kinds, const char *last)
{
    static char phrases[2][LIST_SIZE];
    static unsigned turn;
    return join_kinds(phrases[turn++ % 2], kinds, ", ", last);
}
