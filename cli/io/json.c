#include "io/json.h"

#include <math.h>
#include <stdio.h>

#include "io/escape.h"

void json_string(json *out, const char *key, const char *text, size_t length)
{
    json_open(out, key, '"');
    for (const char *end = text + length; text < end;) {
        json_make_room(out);
        out->next = escape_for_json(out->next, (size_t)(out->end - out->next), &text, end);
    }
    json_close(out, '"');
}

void json_real(json *out, const char *key, double number)
{
    if (!isfinite(number)) {
        json_null(out, key);
        return;
    }
    json_key(out, key);
    out->next += snprintf(out->next, (size_t)(out->end - out->next), "%.15g", number);
}
