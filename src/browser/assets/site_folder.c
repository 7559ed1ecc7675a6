/* Writing the site. A list in the folder names all that was written there, and nothing else is ever
 * replaced or removed. */
#include "base/disk.h"
#include "browser/assets/site.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define LIST_NAME "covece-site.txt"
#define LIST_HEAD "The files that `covece site` wrote, and may replace:\n" LIST_NAME "\n"

enum {
    ANYONE_MAY_ENTER = 0777 /* Less the umask: a web server has to read it. */
};

typedef struct {
    const char *folder;
    const char *list; /* Terminated; empty if there is none. */
    bool removes;     /* Otherwise it only checks. */
    Problem *problem;
} Sweep;

static bool is_listed(const char *list, const char *name, mode_t mode) {
    Text line = text_format(S_ISDIR(mode) ? "\n%s/" : "\n%s\n", name);
    return (S_ISDIR(mode) || S_ISREG(mode)) && strstr(list, line.text) != NULL;
}

/* NOLINTBEGIN(misc-no-recursion): it goes only into folders that are listed. */
static bool sweep_folder(const Sweep *sweep, const char *inside);

static bool sweep_entry(const Sweep *sweep, const char *name) {
    Text path = text_format("%s/%s", sweep->folder, name);
    struct stat status;
    if (lstat(path.text, &status) != 0) {
        return disk_check(errno, sweep->problem);
    }
    if (!is_listed(sweep->list, name, status.st_mode)) {
        return problem_found(
            sweep->problem,
            N_("this folder holds other files, such as {found}; choose a new or empty one"), name);
    }
    if (S_ISDIR(status.st_mode) && !sweep_folder(sweep, text_format("%s/", name).text)) {
        return false;
    }
    /* The list stays, so that a folder is still known after an interruption. */
    bool stays = !sweep->removes || strcmp(name, LIST_NAME) == 0;
    return stays || remove(path.text) == 0 || disk_check(errno, sweep->problem);
}

/* `inside` is empty, or ends in a slash. */
static bool sweep_folder(const Sweep *sweep, const char *inside) {
    DIR *entries = opendir(text_format("%s/%s", sweep->folder, inside).text);
    if (entries == NULL) {
        return disk_check(errno, sweep->problem);
    }
    bool swept = true;
    for (struct dirent *entry = readdir(entries); swept && entry != NULL;
         entry = readdir(entries)) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            swept = sweep_entry(sweep, text_format("%s%s", inside, entry->d_name).text);
        }
    }
    closedir(entries);
    return swept;
}
/* NOLINTEND(misc-no-recursion) */

/* For the caller to free; NULL if there is none of ours. A full disk or a kill can leave a list
 * that ends within its head. */
static char *read_list(const char *folder) {
    Text path = text_format("%s/%s", folder, LIST_NAME);
    struct stat status;
    Bytes bytes;
    if (lstat(path.text, &status) != 0 || !S_ISREG(status.st_mode) ||
        disk_read_path(path.text, &bytes) != 0) {
        return NULL;
    }
    bool cut_short = bytes.size < strlen(LIST_HEAD);
    char *list = NULL;
    if (memcmp(bytes.data, LIST_HEAD, cut_short ? bytes.size : strlen(LIST_HEAD)) == 0) {
        list = cut_short ? strdup(LIST_HEAD) : strndup(bytes.data, bytes.size);
    }
    free(bytes.data);
    return list;
}

static bool clear(const char *folder, Problem *problem) {
    char *list = read_list(folder);
    Sweep check = {folder, list != NULL ? list : "", false, problem};
    Sweep removal = {folder, check.list, true, problem};
    bool cleared = sweep_folder(&check, "") && sweep_folder(&removal, "");
    free(list);
    return cleared;
}

/* These return an errno value, or 0. */
static int make_folders_for(Text path) {
    for (char *slash = strchr(path.text + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path.text, ANYONE_MAY_ENTER) != 0 && errno != EEXIST) {
            return errno;
        }
        *slash = '/';
    }
    return 0;
}

static int close_written(FILE *out) {
    int error = ferror(out) != 0 ? errno : 0;
    return fclose(out) != 0 ? errno : error;
}

static int write_list(const Site *site, const char *folder) {
    FILE *out = fopen(text_format("%s/%s", folder, LIST_NAME).text, "w");
    if (out == NULL) {
        return errno;
    }
    fputs(LIST_HEAD, out);
    for (size_t i = 0; i < site->count; i++) {
        fprintf(out, "%s\n", site->files[i].path);
    }
    return close_written(out);
}

static int write_file(const EmbeddedFile *file, const char *folder) {
    Text path = text_format("%s/%s", folder, file->path);
    int error = make_folders_for(path);
    if (error != 0) {
        return error;
    }
    FILE *out = fopen(path.text, "wb");
    if (out == NULL) {
        return errno;
    }
    fwrite(file->data, 1, file->size, out);
    return close_written(out);
}

bool site_write(const Site *site, const char *folder, Problem *problem) {
    bool fits = strlen(folder) + 1 + PAGE_PATH_SIZE < TEXT_SIZE;
    int error = fits ? make_folders_for(text_format("%s/", folder)) : ENAMETOOLONG;
    if (!disk_check(error, problem) || !clear(folder, problem)) {
        return false;
    }
    error = write_list(site, folder);
    for (size_t i = 0; error == 0 && i < site->count; i++) {
        error = write_file(&site->files[i], folder);
    }
    return disk_check(error, problem);
}
