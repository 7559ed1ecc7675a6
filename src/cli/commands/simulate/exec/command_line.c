#include "cli/commands/simulate/exec/command_line.h"

#include "base/disk.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

static bool is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

/* Moves both cursors past one word, which loses its quotes. False if one is left open. */
static bool copy_word(const char **from, char **to) {
    char quote = '\0';
    for (; **from != '\0' && (**from != ' ' || quote != '\0'); (*from)++) {
        char byte = **from;
        if (byte == quote) {
            quote = '\0';
        } else if (quote == '\0' && (byte == '"' || byte == '\'')) {
            quote = byte;
        } else {
            *(*to)++ = byte;
        }
    }
    *(*to)++ = '\0';
    return quote == '\0';
}

bool command_line_read(const char *text, CommandLine *line, Problem *problem) {
    *line = (CommandLine){0};
    if (strlen(text) >= sizeof line->bytes) {
        return disk_check(ENAMETOOLONG, problem);
    }
    if (is_file(text)) {
        line->words[0] = memcpy(line->bytes, text, strlen(text) + 1);
        return true;
    }
    char *next = line->bytes;
    int count = 0;
    for (text += strspn(text, " "); *text != '\0'; text += strspn(text, " ")) {
        line->words[count++] = next;
        if (!copy_word(&text, &next)) {
            return problem_set(problem, N_("a quotation mark is not closed"));
        }
    }
    return count > 0 || problem_set(problem, N_("name the program, as in exec:./my-bot"));
}
