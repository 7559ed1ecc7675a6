/* There are two locks. One is on NAME-lock, where every version looks for it. A hard link has
 * another name, so the second is on the file itself, on a byte that SQLite does not lock. It needs
 * the locks of an open file description, since SQLite would undo those of the process. */
#define _GNU_SOURCE /* NOLINT: glibc has F_OFD_SETLK only with this. */

#include "storage/database/sqlite_lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <sys/file.h>
#include <unistd.h>

/* Gives 0 or an errno. */
static int lock_first_byte(int descriptor, bool only_looks) {
#ifdef F_OFD_SETLK
    struct flock byte = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_len = 1};
    if (fcntl(descriptor, only_looks ? F_OFD_GETLK : F_OFD_SETLK, &byte) == 0) {
        return only_looks && byte.l_type != F_UNLCK ? EWOULDBLOCK : 0;
    }
    /* Not every file system has them. */
    return errno == EAGAIN || errno == EACCES ? EWOULDBLOCK : 0;
#else
    (void)descriptor;
    (void)only_looks;
    return 0;
#endif
}

int sqlite_lock_take(SqliteLock *lock, const char *path) {
    char *name = sqlite3_mprintf("%s-lock", path);
    if (name == NULL) {
        return ENOMEM;
    }
    lock->name = open(name, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    int error = lock->name >= 0 && flock(lock->name, LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
    sqlite3_free(name);
    if (error != 0) {
        return error;
    }
    lock->file = open(path, O_RDWR | O_CLOEXEC);
    return lock->file >= 0 ? lock_first_byte(lock->file, false) : errno;
}

void sqlite_lock_release(SqliteLock *lock) {
    if (lock->file >= 0) {
        close(lock->file);
    }
    if (lock->name >= 0) {
        close(lock->name);
    }
    *lock = NO_SQLITE_LOCK;
}

bool sqlite_lock_is_under_other_name(const char *path) {
    char *log = sqlite3_mprintf("%s-wal", path);
    bool has_log = log != NULL && access(log, F_OK) == 0;
    sqlite3_free(log);
    int descriptor = has_log ? -1 : open(path, O_RDWR | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    bool is_served = lock_first_byte(descriptor, true) == EWOULDBLOCK;
    close(descriptor);
    return is_served;
}
