#include "commands/convert/copy.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

#include "io/message.h"

enum { PIECE = 4096, MOST_BYTES_FOR_ONE = 4 };

static bool encodes;
static iconv_t encoder;
static char piece[PIECE];
static size_t waiting; /* the start of a character, at the front of the piece */

/* Encodes a sample, throws it away, and returns whether it came out as ASCII. */
static bool try_encoder(iconv_t converter)
{
    char ascii[] = "0-a", encoded[32], *from = ascii, *to = encoded;
    size_t left = strlen(ascii), room = sizeof encoded;
    (void)iconv(converter, &from, &left, &to, &room);
    return to == encoded + strlen(ascii) && memcmp(encoded, ascii, strlen(ascii)) == 0;
}

/* Some encodings, such as cp932, have two codes for one character and would not come back the same.
 * Their ids can be found in the bytes as they are. */
void copy_setup(void)
{
    iconv_t probe;
    if (!input_encoding() || (intptr_t)(probe = iconv_open(input_encoding(), "UTF-8")) == -1)
        return;
    if (try_encoder(probe))
        input_set_encoding(NULL);
    (void)iconv_close(probe);
}

void copy_start(const input *in)
{
    output_bytes(in->mark, in->mark_length);
    encodes = in->encoding && !in->failed;
    if (encodes && (intptr_t)(encoder = iconv_open(in->encoding, "UTF-8")) == -1)
        fail(EXIT_TROUBLE, "%s: cannot write %s: %s", in->name, in->encoding, strerror(errno));
    if (encodes)
        (void)try_encoder(encoder); /* plain UTF-16 begins with a mark that the file did not have */
}

static void encode_piece(void)
{
    char *from = piece;
    size_t room = (size_t)MOST_BYTES_FOR_ONE * (PIECE + 1);
    char *to = output_reserve(room);
    if (iconv(encoder, &from, &waiting, &to, &room) == (size_t)-1 && errno != EINVAL)
        fail(EXIT_TROUBLE, "cannot write the text in its own encoding: %s", strerror(errno));
    output_commit(to);
    memmove(piece, from, waiting);
}

void copy_bytes(const char *bytes, size_t length)
{
    if (!encodes) {
        output_bytes(bytes, length);
        return;
    }
    for (size_t taken; length > 0; bytes += taken, length -= taken) {
        taken = length < PIECE - waiting ? length : PIECE - waiting;
        memcpy(piece + waiting, bytes, taken);
        waiting += taken;
        encode_piece();
    }
}

void copy_finish(void)
{
    if (encodes)
        (void)iconv_close(encoder);
    waiting = 0;
}
