#include "commands/habits.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "io/message.h"

typedef struct {
    const char *words; /* each between spaces */
    const char *ours;
} habit;

#define WITH_NAME " --namespace dns --name example.com"

static const habit making[] = {
    {" -r --random ", "new v4"},
    {" -t --time ", "new v1"},
    {" --time-v6 ", "new v6"},
    {" --time-v7 ", "new v7"},
    {" -m --md5 v3 ", "new v3" WITH_NAME},
    {" -s --sha1 -N --name --namespace v5 ", "new v5" WITH_NAME},
    {" -x --hex ", "new v5 --namespace dns --name-hex 616263"},
    {" -C -c -n --count ", "new --count 3"},
    {" sha256 ", "new sha256" WITH_NAME},
    {" v8 ", "new v8 --bytes 00112233445566778899aabbccddeeff"},
    {" ulid ", "new v7 --format ulid"},
    {" typeid ", "new v7 --format typeid --prefix user"},
    {" v1 ", "new v1"},
    {" v4 ", "new v4"},
    {" v6 ", "new v6"},
    {" v7 ", "new v7"},
    {" seq sequuid ", "new seq"},
    {" nil ", "new nil"},
    {" max ", "new max"},
    {0},
};

static const habit subcommands[] = {
    {" generate gen create ", "new"},
    {" parse decode explain info -d ", "inspect 017f22e2-79b0-7cc3-98c4-dc0c0c07398f"},
    {" validate verify ", "check --help"},
    {" find search ", "grep --help"},
    {0},
};

static const char *ours_for(const habit *habits, const char *word)
{
    char key[32];
    (void)snprintf(key, sizeof key, " %.*s ", (int)strcspn(word, "= "), word);
    while (habits->words && !(*word == '-' ? strstr : strcasestr)(habits->words, key))
        habits++;
    return habits->ours;
}

/* Returns the digit of 7, -7, -v7, uuid7 or uuidv7, or 0. */
static char version_in(const char *word)
{
    word += strspn(word, "-");
    word += strncasecmp(word, "uuid", 4) == 0 ? 4 : 0;
    word += *word == 'v' || *word == 'V';
    return (char)(*word >= '1' && *word <= '8' && !word[1] ? *word : '\0');
}

static void advise(const char *word, const char *ours)
{
    if (ours)
        fail_usage("for %s, run 'uuidkit %s'", quoted(word, strlen(word)), ours);
}

void advise_on_making(const char *word)
{
    const char version = version_in(word);
    const char *ours = ours_for(making, version ? (char[]){'v', version, '\0'} : word);
    const size_t digits = strspn(word, "0123456789");
    if (digits > 0 && digits < 10 && !word[digits]) {
        if (ours)
            fail_usage(
                "for version %s, run 'uuidkit %s'; for that many ids, run 'uuidkit new -n %s'",
                word, ours, word);
        fail_usage("for that many ids, run 'uuidkit new -n %s'", word);
    }
    if (version == '2')
        fail_usage("v2 ids can be read but not made, as RFC 9562 does not define them");
    advise(word, ours);
}

void advise_on_subcommand(const char *word)
{
    advise(word, ours_for(subcommands, word));
}
