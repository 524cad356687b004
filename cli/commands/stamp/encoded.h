/* Copies a file that is not in UTF-8 by its own bytes. Encoding its text again would not do: cp932
 * and Big5 have two codes for some characters, and others can shift in more than one way. So the
 * bytes are decoded once more, in step with the output, only to learn where each piece of text
 * ends.
 */
#ifndef CLI_STAMP_ENCODED_H
#define CLI_STAMP_ENCODED_H

#include <iconv.h>

#include "commands/stamp/text.h"

/* Zero it at first. */
typedef struct {
    text_buffer source; /* the input's bytes; those before `used` are done with */
    size_t used;
    size_t owed; /* bytes of text that the decoder has yet to give */

    const char *encoding;
    iconv_t decoder, encoder;
    text_buffer added;
    void (*write)(void *context, const char *bytes, size_t length);
    void *context;
} encoded_copy;

/* Takes the input's next bytes. It may come before encoded_open. */
void encoded_feed(encoded_copy *copy, const char *bytes, size_t length);

/* Set `write` and `context` first. Failures exit with a message, here and below. */
void encoded_open(encoded_copy *copy, const char *encoding);
void encoded_close(encoded_copy *copy);

/* Passes the bytes that hold the next `length` bytes of text, and writes them if `keep`. */
void encoded_pass(encoded_copy *copy, size_t length, bool keep);

/* Writes new text before `next`, the ASCII character that the input goes on with. If that is 0, the
 * input has ended, and all that is left of it comes first. */
void encoded_insert(encoded_copy *copy, span text, char next);

#endif
