/* The secret key of --mask, --unmask and --anonymize. */
#ifndef CLI_KEY_FILE_H
#define CLI_KEY_FILE_H

#include "uuidkit.h"

/* Returns the one id in the file that the option `name` gave, or exits with a message. No message
 * shows what the file holds, nor its path, in whose place the key itself may have been typed. */
uuidkit_id read_key_file(const char *name, const char *path);

#endif
