/* Loaded with its own copy of libc, so that the program's never learns of these threads. */
#include <pthread.h>
#include <stdbool.h>

enum { MOST_THREADS = 8 };

__attribute__((visibility("default"))) bool run_threads(void *(*run)(void *), void **arguments,
                                                        int count);

bool run_threads(void *(*run)(void *), void **arguments, int count)
{
    pthread_t threads[MOST_THREADS];
    int started = 0;
    while (started < count && started < MOST_THREADS &&
           pthread_create(&threads[started], NULL, run, arguments[started]) == 0)
        started++;
    for (int i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    return started == count;
}
