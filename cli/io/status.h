/* The exit status: the process ends with the highest that was ever raised. */
#ifndef CLI_STATUS_H
#define CLI_STATUS_H

typedef enum {
    EXIT_OK = 0,
    EXIT_DATA = 1,   /* bad data, or no match */
    EXIT_TROUBLE = 2 /* wrong usage, or an I/O failure */
} exit_code;

void raise_status(exit_code status);
exit_code exit_status(void);

#endif
