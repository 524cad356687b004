/* Bytes pass up to three stages, each of which reads from the one before: the file, gzip, iconv. A
 * stage returns as soon as it has anything, and returns 0 only at the end or after a failure. */
#include "io/input.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <inttypes.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "io/output.h"
#include "io/terminal.h"
#include "options/arguments.h"

/* One read: large enough to hide the system call, small enough to stay in the cache. */
enum { BLOCK = 128 * 1024 };

struct input_source {
    int descriptor;
    bool may_wait; /* a pipe or a terminal, rather than a file */
    bool drained;
    bool examined; /* for gzip and a byte-order mark */
    uint64_t bytes_read;
    size_t capacity; /* of the input's data */
    bool after_cr;

    z_stream gzip;
    bool between_members;
    unsigned char *packed;

    iconv_t converter;
    char *encoded, *encoded_next;
    size_t encoded_length;
    uint64_t bytes_converted;
};

typedef size_t stage(input *in, char *out, size_t size);

static const char *encoding_text;

const option input_options[] = {
    {"encoding", 0, "NAME",
     "the encoding of input that has no byte-order mark, such as utf-16le or windows-1252; by "
     "default UTF-8",
     .text = &encoding_text},
    {0},
};

static size_t give_up(input *in, const char *cause)
{
    if (!in->failed)
        report(EXIT_TROUBLE, "%s: %s", in->name, cause);
    in->failed = true;
    return 0;
}

static size_t read_file(input *in, char *out, size_t size)
{
    struct input_source *source = in->source;
    if (source->may_wait)
        output_flush();
    while (!source->drained) {
        ssize_t length = read(source->descriptor, out, size);
        if (length >= 0) {
            source->drained = length == 0;
            source->bytes_read += (size_t)length;
            progress_update(source->bytes_read);
            return (size_t)length;
        }
        if (errno == EAGAIN)
            (void)poll(&(struct pollfd){.fd = source->descriptor, .events = POLLIN}, 1, -1);
        else if (errno != EINTR)
            return give_up(in, strerror(errno));
    }
    return 0;
}

static size_t read_unpacked(input *in, char *out, size_t size)
{
    if (!in->gzip)
        return read_file(in, out, size);

    struct input_source *source = in->source;
    z_stream *gzip = &source->gzip;
    gzip->next_out = (unsigned char *)out;
    gzip->avail_out = (unsigned)size;
    while (!in->failed) {
        /* Like gzip itself, accept files joined by cat, and padding with zeros. */
        for (; source->between_members && gzip->avail_in > 0 && !*gzip->next_in; gzip->avail_in--)
            gzip->next_in++;
        if (source->between_members && gzip->avail_in > 0)
            source->between_members = inflateReset(gzip) != Z_OK;

        int status = source->between_members ? Z_STREAM_END : inflate(gzip, Z_SYNC_FLUSH);
        source->between_members = status == Z_STREAM_END;
        if (gzip->avail_out < size)
            return size - gzip->avail_out; /* zlib repeats any error at the next call */
        if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR)
            return give_up(in, "the gzip data is damaged");

        if (gzip->avail_in == 0) {
            gzip->next_in = source->packed;
            gzip->avail_in = (unsigned)read_file(in, (char *)source->packed, BLOCK);
            if (gzip->avail_in == 0)
                return source->between_members ? 0 : give_up(in, "the gzip data is cut short");
        }
    }
    return 0;
}

static size_t refuse_encoded(input *in)
{
    if (!in->failed)
        report(EXIT_DATA, "%s: the text is not valid %s at byte %" PRIu64 "; the rest is not read",
               in->name, in->encoding, in->mark_length + in->source->bytes_converted + 1);
    in->failed = true;
    return 0;
}

static size_t read_text(input *in, char *out, size_t size)
{
    if (!in->encoding)
        return read_unpacked(in, out, size);

    struct input_source *source = in->source;
    for (size_t room = size;;) {
        size_t waiting = source->encoded_length;
        size_t result =
            iconv(source->converter, &source->encoded_next, &source->encoded_length, &out, &room);
        source->bytes_converted += waiting - source->encoded_length;
        if (room < size)
            return size - room;
        if (result == (size_t)-1 && errno == EILSEQ)
            return refuse_encoded(in);

        /* What is left is the start of a character. */
        size_t left = source->encoded_length;
        source->encoded_next = memmove(source->encoded, source->encoded_next, left);
        source->encoded_length += read_unpacked(in, source->encoded + left, BLOCK - left);
        if (source->encoded_length == left) {
            /* Some encodings hold back a letter in case an accent follows. */
            (void)iconv(source->converter, NULL, NULL, &out, &room);
            return left > 0 ? refuse_encoded(in) : size - room;
        }
    }
}

/* Reads only while the data could still become `prefix`, so that a short first line on a live pipe
 * is not held up. */
static bool starts_with(input *in, stage *read_more, const char *prefix, size_t length)
{
    while (in->length < length && memcmp(in->data, prefix, in->length) == 0) {
        size_t added = read_more(in, in->data + in->length, BLOCK - in->length);
        if (added == 0)
            return false;
        in->length += added;
    }
    return in->length >= length && memcmp(in->data, prefix, length) == 0;
}

static void start_unpacking(input *in)
{
    struct input_source *source = in->source;
    if (inflateInit2(&source->gzip, 16 + MAX_WBITS) != Z_OK)
        fail(EXIT_TROUBLE, "out of memory");
    source->packed = resize(NULL, BLOCK, 1);
    source->gzip.next_in = memcpy(source->packed, in->data, in->length);
    source->gzip.avail_in = (unsigned)in->length;
    in->length = 0;
    in->gzip = true;
}

static void start_converting(input *in, const char *encoding)
{
    struct input_source *source = in->source;
    source->converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)source->converter == -1)
        fail_argument("--encoding", encoding, "unknown encoding; 'iconv --list' names them");
    source->encoded = resize(NULL, BLOCK, 1);
    source->encoded_next = memcpy(source->encoded, in->data, in->length);
    source->encoded_length = in->length;
    in->length = 0;
    in->encoding = encoding;
}

/* Searching these would find no id, and say nothing of why. */
static void refuse_unreadable(input *in)
{
    static const struct {
        char bytes[11];
        size_t length;
        const char *cause;
    } formats[] = {
        {"\3757zXZ\0", 6, "it is compressed with xz; pipe it through xz -dc"},
        {"\x28\xb5\x2f\xfd", 4, "it is compressed with zstd; pipe it through zstd -dc"},
        {"BZh91AY&SY", 10, "it is compressed with bzip2; pipe it through bzip2 -dc"},
        {"PK\3\4", 4, "it is a zip archive or a spreadsheet; unpack it, or export it as CSV"}};

    const char *cause = NULL;
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++)
        if (starts_with(in, read_unpacked, formats[i].bytes, formats[i].length))
            cause = formats[i].cause;

    enum { LETTERS = 8 };
    size_t little = 0, big = 0;
    for (size_t i = 0; i < LETTERS && 2 * i + 1 < in->length; i++) {
        little += in->data[2 * i] && !in->data[2 * i + 1];
        big += !in->data[2 * i] && in->data[2 * i + 1];
    }
    if (little == LETTERS)
        cause = "it looks like UTF-16 with no byte-order mark; give --encoding utf-16le";
    if (big == LETTERS)
        cause = "it looks like UTF-16 with no byte-order mark; give --encoding utf-16be";

    if (cause && !in->failed) {
        report(EXIT_DATA, "%s: %s", in->name, cause);
        in->failed = true;
        in->length = 0;
    }
}

static void examine(input *in)
{
    /* UTF-32LE's mark begins with UTF-16LE's, so it comes first. */
    static const struct {
        char bytes[5], encoding[9];
        size_t length;
    } marks[] = {{"\xef\xbb\xbf", "UTF-8", 3},
                 {"\xff\xfe\0\0", "UTF-32LE", 4},
                 {"\xff\xfe", "UTF-16LE", 2},
                 {"\0\0\xfe\xff", "UTF-32BE", 4},
                 {"\xfe\xff", "UTF-16BE", 2}};

    in->source->examined = true;
    if (starts_with(in, read_file, "\x1f\x8b\x08", 3))
        start_unpacking(in);

    const char *encoding = encoding_text;
    for (size_t i = 0; i < sizeof marks / sizeof *marks && !in->mark_length; i++) {
        if (starts_with(in, read_unpacked, marks[i].bytes, marks[i].length)) {
            encoding = marks[i].encoding;
            in->mark = marks[i].bytes;
            in->mark_length = marks[i].length;
            in->length -= in->mark_length;
            memmove(in->data, in->data + in->mark_length, in->length);
        }
    }
    if (!encoding)
        refuse_unreadable(in);
    else if (strcasecmp(encoding, "UTF-8") != 0 && strcasecmp(encoding, "UTF8") != 0)
        start_converting(in, encoding);
}

static bool append(input *in)
{
    struct input_source *source = in->source;
    if (!source->examined) {
        examine(in);
        if (in->length > 0)
            return true;
    }
    if (source->capacity - in->length < BLOCK) {
        source->capacity *= 2;
        in->data = resize(in->data, source->capacity + INPUT_PADDING, 1);
    }
    size_t added = in->ended || in->failed ? 0 : read_text(in, in->data + in->length, BLOCK);
    in->length += added;
    in->ended = added == 0;
    return added > 0;
}

/* In a file that has LFs a lone CR is text, as in grep: logs hold progress bars. */
static void decide_cr(input *in, size_t start)
{
    if (!memchr(in->data + start, '\n', in->length - start)) {
        const char *cr = memchr(in->data + start, '\r', in->length - start);
        if (!cr)
            return;
        if (cr + 1 == in->data + in->length)
            (void)append(in); /* it may be half of a CRLF */
    }
    in->cr = memchr(in->data + start, '\n', in->length - start) ? CR_IS_TEXT : CR_ENDS_LINE;
}

static void replace_crs(input *in, size_t start)
{
    char *out = in->data + start;
    bool after_cr = in->source->after_cr;
    for (const char *next = out, *end = in->data + in->length; next < end; next++) {
        const char byte = *next;
        *out = (char)(byte == '\r' ? '\n' : byte);
        out += byte != '\n' || !after_cr;
        after_cr = byte == '\r';
    }
    in->source->after_cr = after_cr;
    in->length = (size_t)(out - in->data);
}

bool input_fill(input *in, size_t used)
{
    const size_t kept = in->length -= used;
    if (used > 0)
        memmove(in->data, in->data + used, kept);
    while (in->length == kept && append(in)) {
        if (in->cr == CR_UNDECIDED)
            decide_cr(in, kept);
        if (in->cr == CR_ENDS_LINE)
            replace_crs(in, kept);
    }
    return in->length > kept;
}

/* Reading a file that our own output lengthens would fill the disk. */
static bool is_also_output(const struct stat *file)
{
    struct stat output;
    return S_ISREG(file->st_mode) && fstat(STDOUT_FILENO, &output) == 0 &&
           output.st_dev == file->st_dev && output.st_ino == file->st_ino;
}

bool input_open(input *in, const char *path)
{
    bool is_standard = strcmp(path, "-") == 0;
    *in = (input){.name = is_standard ? "(standard input)" : path, .mark = ""};

    /* With its own descriptor, standard input is closed like any file and can be named twice. */
    int descriptor = is_standard ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    struct stat file;
    if (descriptor < 0 || fstat(descriptor, &file) != 0) {
        (void)give_up(in, strerror(errno));
        return false;
    }
    if (descriptor != STDOUT_FILENO && is_also_output(&file)) {
        (void)close(descriptor);
        (void)give_up(in, "the input file is also the output");
        return false;
    }

    in->source = resize(NULL, 1, sizeof *in->source);
    *in->source = (struct input_source){.descriptor = descriptor,
                                        .may_wait = !S_ISREG(file.st_mode),
                                        .capacity = 2 * (size_t)BLOCK};
    in->data = resize(NULL, in->source->capacity + INPUT_PADDING, 1);

    if (S_ISREG(file.st_mode) && file.st_size > BLOCK)
        progress_start(in->name, (uint64_t)file.st_size);
    else if (S_ISCHR(file.st_mode) && isatty(descriptor))
        report(EXIT_OK, "reading from the terminal; end with Ctrl-D");
    return true;
}

bool input_open_binary(input *in, const char *path)
{
    if (!input_open(in, path))
        return false;
    in->source->examined = true;
    return true;
}

void input_close(input *in)
{
    struct input_source *source = in->source;
    progress_end();
    if (in->gzip)
        (void)inflateEnd(&source->gzip);
    if (in->encoding)
        (void)iconv_close(source->converter);
    (void)close(source->descriptor);
    free(source->packed);
    free(source->encoded);
    free(source);
    free(in->data);
    in->source = NULL;
    in->data = NULL;
}

void refuse_id_operands(int count, char **paths, const char *advice)
{
    uuidkit_id id;
    for (int i = 0; i < count; i++)
        if (uuidkit_parse(&id, paths[i], strlen(paths[i])) == UUIDKIT_OK && access(paths[i], F_OK))
            fail_usage("%s: no such file; %s", paths[i], advice);
}

void each_input(int count, char **paths, void (*visit)(input *in, void *context), void *context)
{
    for (int i = 0; i < (count > 0 ? count : 1); i++) {
        input in;
        if (input_open(&in, count > 0 ? paths[i] : "-")) {
            visit(&in, context);
            input_close(&in);
        }
    }
}
