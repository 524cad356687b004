/* The guest's side of restore-clones, for a program that runs as init. */
#ifndef UUIDKIT_TESTS_GUEST_H
#define UUIDKIT_TESTS_GUEST_H

#include <stdio.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

/* A young kernel reseeds every second, which would hide repeats. An older one reseeds when its seed
 * is half its own age, so the seed taken here outlasts the trial. */
static inline void let_the_kernel_age(void)
{
    char byte;
    sleep(10);
    if (getrandom(&byte, 1, 0) != 1)
        _exit(1);
}

/* Rests for 100 ms, asks for the snapshot, and returns in each restored machine. */
static inline void rest_and_be_cloned(void)
{
    nanosleep(&(struct timespec){.tv_nsec = 100000000}, NULL);
    puts("ready");
    fflush(stdout);
    getchar();
}

/* Prints a line that no two clones may share. */
static inline void report(const char *label, const void *bytes, size_t size)
{
    printf("made %s ", label);
    for (size_t i = 0; i < size; i++)
        printf("%02x", ((const unsigned char *)bytes)[i]);
    putchar('\n');
}

static inline void finish_reporting(void)
{
    puts("finished");
    fflush(stdout);
    pause();
}

#endif
