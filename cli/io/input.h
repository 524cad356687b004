/* Streamed input, as blocks or as lines. Compression is undone, a byte-order mark is removed, and
 * text in another encoding (by that mark or --encoding) arrives as UTF-8. UTF-8 is not validated.
 */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "uuidkit.h"

#define INPUT_LINE_LIMIT ((size_t)16 << 20)

/* Bytes after the data that may be read, though their values mean nothing. */
enum { INPUT_PADDING = 64 };

/* What a CR with no LF after it is. */
typedef enum { CR_IS_TEXT, CR_UNDECIDED, CR_ENDS_LINE } lone_cr;

typedef struct {
    const char *name; /* for messages: the path, or "(standard input)" */

    char *data; /* the bytes read and not yet dropped */
    size_t length;
    bool ended;  /* nothing follows the data */
    bool failed; /* it ended early, and the cause has been reported */

    /* How the file was saved, known once input_fill has been called. */
    const char *compression; /* such as "gzip"; NULL for none */
    const char *encoding;    /* iconv's name, with the byte order; NULL for UTF-8 */
    const char *mark;        /* the byte-order mark that was removed */
    size_t mark_length;

    /* A reader of lines sets this to CR_UNDECIDED. If the first text with any line end then has
     * only CRs, as some Mac programs save it, every line end arrives as one LF. */
    lone_cr cr;

    uint64_t line;     /* how many lines input_lines has returned */
    size_t line_start; /* where in the data its next line starts */

    /* If set before the first input_fill, it is given the bytes that are converted from `encoding`,
     * in order, as the file has them once unpacked and without the mark. */
    void (*on_decoded)(void *context, const char *bytes, size_t length);
    void *context;

    struct input_source *source;
} input;

/* Names the encoding of input that has no byte-order mark; NULL, the default, is UTF-8. */
void input_set_encoding(const char *encoding);
const char *input_encoding(void);

/* Opens a file, or standard input for "-". On failure it reports why and returns false. */
bool input_open(input *in, const char *path);

/* The same for bytes that are not text: nothing is unpacked, removed or converted. */
bool input_open_binary(input *in, const char *path);

void input_close(input *in);

/* Drops the first `used` bytes, keeps the rest, and appends what one read gives, so it serves a
 * live pipe. The data may move. Returns false, with `ended` set, if there was nothing to append.
 * The buffer grows to hold whatever is kept: the caller sets the limit. */
bool input_fill(input *in, size_t used);

/* Stores up to `capacity` lines, without their ends, that last until the next call. It waits
 * only if it has none. Returns their count, 0 at the end. A line longer than INPUT_LINE_LIMIT is
 * reported and ends the input. */
size_t input_lines(input *in, uuidkit_name *lines, size_t capacity);

/* Opens each path in turn, or standard input if there are none, and passes it to `visit`. */
void each_input(int count, char **paths, void (*visit)(input *in, void *context), void *context);

#endif
