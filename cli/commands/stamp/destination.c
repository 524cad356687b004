/* Text passes up to three stages on its way to a staged file: a buffer, iconv and gzip. */
#include "commands/stamp/destination.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "commands/stamp/staging.h"
#include "io/memory.h"
#include "io/message.h"

enum { BLOCK = 128 * 1024 };

struct draft {
    const char *encoding; /* NULL for UTF-8 */
    iconv_t converter;
    bool gzip;
    z_stream packer;
    size_t length;
    char text[BLOCK], encoded[BLOCK];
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

/* With NULL for the text, it ends the shift state that some encodings have. */
static void encode(draft *out, const char *text, size_t length)
{
    if (!out->encoding) {
        pack(out, text, length, false);
        return;
    }
    char *next = (char *)text;
    do {
        char *end = out->encoded;
        size_t room = BLOCK;
        if (iconv(out->converter, &next, &length, &end, &room) == (size_t)-1 && errno != E2BIG)
            fail(EXIT_TROUBLE, "cannot write %s in %s", quoted(next, length), out->encoding);
        pack(out, out->encoded, BLOCK - room, false);
    } while (length > 0);
}

draft *draft_open(const char *path, const input *like, bool gzip)
{
    staging_open(path);
    draft *out = resize(NULL, 1, sizeof *out);
    out->encoding = like->encoding;
    out->gzip = gzip;
    out->packer = (z_stream){0};
    out->length = 0;
    if (gzip && deflateInit2(&out->packer, Z_DEFAULT_COMPRESSION, Z_DEFLATED, 16 + MAX_WBITS, 8,
                             Z_DEFAULT_STRATEGY) != Z_OK)
        fail(EXIT_TROUBLE, "out of memory");
    if (out->encoding) {
        out->converter = iconv_open(out->encoding, "UTF-8");
        if ((intptr_t)out->converter == -1)
            fail(EXIT_TROUBLE, "cannot write text in %s", out->encoding);
    }
    pack(out, like->mark, like->mark_length, false);
    return out;
}

void draft_write(draft *out, const char *text, size_t length)
{
    if (length > BLOCK - out->length) {
        encode(out, out->text, out->length);
        out->length = 0;
    }
    if (length > BLOCK) {
        encode(out, text, length);
        return;
    }
    memcpy(out->text + out->length, text, length);
    out->length += length;
}

void draft_close(draft *out, bool keep)
{
    if (keep) {
        encode(out, out->text, out->length);
        encode(out, NULL, 0);
        pack(out, NULL, 0, true);
        staging_publish();
    }
    staging_close();
    if (out->gzip)
        (void)deflateEnd(&out->packer);
    if (out->encoding)
        (void)iconv_close(out->converter);
    free(out);
}
