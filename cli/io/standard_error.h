/* Lines on standard error. Only output.c, which lies below message.c, needs this beside it. */
#ifndef CLI_STANDARD_ERROR_H
#define CLI_STANDARD_ERROR_H

/* Room for the longest path, and words around it. */
enum { MESSAGE_SIZE = 8192 };

/* Prints "uuidkit: " and the text, escaped. A closed pipe exits quietly. */
void print_error_line(const char *text);

#endif
