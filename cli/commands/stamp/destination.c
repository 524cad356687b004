/* Bytes pass a buffer, and perhaps gzip, on their way to a staged file. */
#include "commands/stamp/destination.h"

#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "commands/stamp/encoded.h"
#include "commands/stamp/staging.h"
#include "io/memory.h"
#include "io/message.h"

enum { BLOCK = 128 * 1024 };

struct draft {
    encoded_copy copy; /* unused for UTF-8 */
    bool gzip;
    z_stream packer;
    size_t length;
    char waiting[BLOCK];
    unsigned char packed[BLOCK];
};

static void pack(draft *out, const char *bytes, size_t length, bool last)
{
    if (!out->gzip) {
        staging_write(bytes, length);
        return;
    }
    out->packer.next_in = (const unsigned char *)bytes;
    out->packer.avail_in = (unsigned)length;
    do {
        out->packer.next_out = out->packed;
        out->packer.avail_out = BLOCK;
        (void)deflate(&out->packer, last ? Z_FINISH : Z_NO_FLUSH);
        staging_write(out->packed, BLOCK - out->packer.avail_out);
    } while (out->packer.avail_out == 0);
}

static void write_bytes(void *context, const char *bytes, size_t length)
{
    draft *out = context;
    if (length > BLOCK - out->length) {
        pack(out, out->waiting, out->length, false);
        out->length = 0;
    }
    if (length > BLOCK) {
        pack(out, bytes, length, false);
        return;
    }
    memcpy(out->waiting + out->length, bytes, length);
    out->length += length;
}

static void keep_source(void *context, const char *bytes, size_t length)
{
    encoded_feed(context, bytes, length);
}

draft *draft_open(const char *path, bool is_source)
{
    staging_open(path, is_source);
    draft *out = resize(NULL, 1, sizeof *out);
    out->copy = (encoded_copy){.write = write_bytes, .context = out};
    out->gzip = false;
    out->packer = (z_stream){0};
    out->length = 0;
    return out;
}

void draft_attach(draft *out, input *in)
{
    in->on_decoded = keep_source;
    in->context = &out->copy;
}

void draft_begin(draft *out, const input *in, bool gzip)
{
    out->gzip = gzip;
    if (gzip && deflateInit2(&out->packer, Z_DEFAULT_COMPRESSION, Z_DEFLATED, 16 + MAX_WBITS, 8,
                             Z_DEFAULT_STRATEGY) != Z_OK)
        fail(EXIT_TROUBLE, "out of memory");
    if (in->encoding)
        encoded_open(&out->copy, in->encoding);
    write_bytes(out, in->mark, in->mark_length);
}

void draft_copy(draft *out, span text)
{
    if (out->copy.encoding)
        encoded_pass(&out->copy, text.length, true);
    else
        write_bytes(out, text.text, text.length);
}

void draft_replace(draft *out, size_t length, span text, char next)
{
    if (out->copy.encoding) {
        encoded_pass(&out->copy, length, false);
        encoded_insert(&out->copy, text, next);
    } else {
        write_bytes(out, text.text, text.length);
    }
}

void draft_close(draft *out, bool keep)
{
    if (keep) {
        draft_replace(out, 0, (span){"", 0}, '\0'); /* a last shift, which holds no text */
        pack(out, out->waiting, out->length, true);
        staging_publish();
    }
    staging_close();
    if (out->gzip)
        (void)deflateEnd(&out->packer);
    encoded_close(&out->copy);
    free(out);
}
