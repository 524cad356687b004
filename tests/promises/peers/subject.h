/* What trials.c needs of a library. Each returns false if the library reports a failure. */
#ifndef UUIDKIT_TESTS_SUBJECT_H
#define UUIDKIT_TESTS_SUBJECT_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#ifdef __cplusplus
extern "C" {
#endif

bool subject_v4(uint8_t out[16]);
bool subject_v7(uint8_t out[16]);

/* Optional: a language's start-up and its own way to fork. */
__attribute__((weak)) void subject_start(void);
pid_t subject_fork(void);

#ifdef __cplusplus
}
#endif

#endif
