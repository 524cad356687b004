#include "commands/convert/key_file.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "ids/cell.h"
#include "io/input.h"
#include "io/message.h"

enum { KEY_FILE_LIMIT = 4096 };

static void open_key_file(input *in, const char *name, const char *path)
{
    if (strcmp(path, "-") != 0 && access(path, R_OK) != 0) {
        int error = errno;
        uuidkit_id id;
        if (uuidkit_decode_any(&id, NULL, path, strlen(path), NULL) == UUIDKIT_OK)
            fail_usage("%s takes a file that holds the key: other users can see a command line",
                       name);
        fail(EXIT_TROUBLE, "%s: cannot read the key file: %s", name, strerror(error));
    }
    if (!input_open(in, path))
        fail(EXIT_TROUBLE, "%s: cannot read the key file", name);
}

uuidkit_id read_key_file(const char *name, const char *path)
{
    const char *data_encoding = input_encoding();
    input_set_encoding(NULL);
    input in;
    open_key_file(&in, name, path);
    while (in.length <= KEY_FILE_LIMIT && input_fill(&in, 0))
        continue;
    input_set_encoding(data_encoding);
    if (in.failed)
        fail(EXIT_TROUBLE, "%s: cannot read the key file", name);

    uuidkit_name text = trim_id(in.data, in.length);
    uuidkit_id key;
    if (!in.ended || uuidkit_decode_any(&key, NULL, text.bytes, text.length, NULL) != UUIDKIT_OK)
        fail(EXIT_TROUBLE,
             "%s: the key file must hold one id and nothing else, as 'uuidkit new' writes it",
             name);
    input_close(&in);
    if (uuidkit_equal(&key, &uuidkit_nil))
        fail(EXIT_TROUBLE, "%s: the key is Nil, which is no secret; make one with 'uuidkit new'",
             name);
    return key;
}
