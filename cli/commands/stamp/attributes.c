#include "commands/stamp/attributes.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>

/* An access control list is one of these. With it, the group's bits of the mode are only its mask:
 * they would open the file to the whole group if the list were lost. */
static bool copy_extended(int to, int from)
{
    static char names[XATTR_LIST_MAX], value[XATTR_SIZE_MAX];
    const ssize_t length = flistxattr(from, names, sizeof names);
    if (length < 0)
        return errno == ENOTSUP;
    (void)fremovexattr(to, "system.posix_acl_access"); /* one inherited from the folder */

    for (const char *name = names; name < names + length; name += strlen(name) + 1) {
        /* These vouch for the old contents. */
        if (strcmp(name, "security.capability") == 0 || strcmp(name, "security.ima") == 0 ||
            strcmp(name, "security.evm") == 0)
            continue;
        const ssize_t size = fgetxattr(from, name, value, sizeof value);
        /* A label is the system's to give, and it may refuse. */
        if ((size < 0 || fsetxattr(to, name, value, (size_t)size, 0) != 0) &&
            strncmp(name, "security.", strlen("security.")) != 0)
            return false;
    }
    return true;
}
#elif defined(__APPLE__)
#include <copyfile.h>

static bool copy_extended(int to, int from)
{
    return fcopyfile(from, to, NULL, COPYFILE_ACL | COPYFILE_XATTR) == 0;
}
#else
static bool copy_extended(int to, int from)
{
    (void)to;
    (void)from;
    return true;
}
#endif

bool copy_attributes(int to, int from)
{
    struct stat old, now;
    if (fstat(from, &old) != 0)
        return false;
    mode_t mode = old.st_mode & 07777;
    if (fchown(to, old.st_uid, old.st_gid) != 0) {
        mode &= ~(mode_t)(S_ISUID | S_ISGID);
        /* The file's new group must not gain what its old one had. */
        if (fchown(to, (uid_t)-1, old.st_gid) != 0)
            mode &= ~(mode_t)S_IRWXG | (mode & S_IRWXO) << 3;
    }
    return copy_extended(to, from) && fstat(to, &now) == 0 &&
           ((now.st_mode & 07777) == mode || fchmod(to, mode) == 0);
}
