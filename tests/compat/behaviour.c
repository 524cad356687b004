/* What the drop-in does where no comparison with libuuid can tell. */
#include <errno.h>
#include <signal.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "libuuid.h"
#include "support.h"

static bool entropy_fails;

/* Takes the place of libc's, for the drop-in too. */
__attribute__((visibility("default"))) ssize_t getrandom(void *buffer, size_t length,
                                                         unsigned flags)
{
    if (!entropy_fails)
        return syscall(SYS_getrandom, buffer, length, flags);
    errno = ENOSYS;
    return -1;
}

static void generate_time_safe(uuid_t out)
{
    uuid_generate_time_safe(out);
}

static const struct generator {
    void (*make)(uuid_t);
    int version;
} generators[] = {
    {uuid_generate, 4},      {uuid_generate_random, 4},  {uuid_generate_time, 1},
    {generate_time_safe, 1}, {uuid_generate_time_v6, 6}, {uuid_generate_time_v7, 7},
};

static const struct generator *const end = generators + sizeof generators / sizeof *generators;

TEST(ids_have_their_version_and_the_present_time)
{
    for (const struct generator *generator = generators; generator < end; generator++) {
        uuid_t id;
        time_t before = time(NULL);
        generator->make(id);
        assert_int_equal(id[6] >> 4, generator->version);
        assert_int_equal(id[8] >> 6, 2);
        if (generator->version != 4)
            assert_in_range(uuid_time64(id, NULL), before, time(NULL) + 1);
    }
}

TEST(the_node_is_never_a_mac_address)
{
    uuid_t first, second;
    uuid_generate_time(first);
    assert_int_equal(uuid_generate_time_safe(second), 0);
    assert_true(first[10] & second[10] & 1);
    assert_memory_not_equal(first + 10, second + 10, 6);
}

/* Runs a generator in a child, and returns what the child wrote: its id, or its complaint. */
static int in_child(const struct generator *generator, bool without_entropy, char output[100])
{
    int ends[2], status;
    assert_return_code(pipe(ends), errno);
    pid_t child = fork();
    assert_return_code(child, errno);
    if (child == 0) {
        uuid_t id;
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        dup2(ends[1], STDERR_FILENO);
        entropy_fails = without_entropy;
        generator->make(id);
        _exit(write(ends[1], id, sizeof id) != sizeof id);
    }
    close(ends[1]);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(read(ends[0], output, 99) > 0);
    close(ends[0]);
    return status;
}

TEST(a_child_does_not_repeat_its_parent)
{
    for (const struct generator *generator = generators; generator < end; generator++) {
        uuid_t ours;
        char theirs[100];
        generator->make(ours);
        assert_int_equal(in_child(generator, false, theirs), 0);
        generator->make(ours);
        assert_memory_not_equal(ours + 10, theirs + 10, 6);
    }
}

TEST(without_entropy_the_process_ends)
{
    for (const struct generator *generator = generators; generator < end; generator++) {
        char complaint[100] = "";
        int status = in_child(generator, true, complaint);
        assert_true(WIFSIGNALED(status));
        assert_int_equal(WTERMSIG(status), SIGABRT);
        assert_non_null(strstr(complaint, "cannot make an id"));
    }
}

TEST(times_past_2038_are_read_or_refused)
{
    uuid_t example, late;
    struct timeval time;
    assert_int_equal(uuid_parse("017f22e2-79b1-7cc3-98c4-dc0c0c07398f", example), 0);
    assert_int_equal(uuid_parse("ffffffff-ffff-7fff-bfff-ffffffffffff", late), 0);
    assert_int_equal(uuid_time64(late, &time), 281474976710);
    assert_int_equal(time.tv_usec, 655000);
#ifdef LIBUUID_HAS_TIME32
    int32_t narrow[2];
    assert_int_equal(uuid_time(example, narrow), 1645557742);
    assert_int_equal(narrow[1], 1000);
    assert_int_equal(uuid_time(late, NULL), -1);
    assert_int_equal(errno, EOVERFLOW);
#else
    assert_int_equal(uuid_time(late, NULL), 281474976710);
#endif
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ids_have_their_version_and_the_present_time),
        cmocka_unit_test(the_node_is_never_a_mac_address),
        cmocka_unit_test(a_child_does_not_repeat_its_parent),
        cmocka_unit_test(without_entropy_the_process_ends),
        cmocka_unit_test(times_past_2038_are_read_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
