#include "cli/output/output.h"

#include "base/utf8.h"
#include "cli/output/password.h"
#include "present/text/display.h"

#include <sys/ioctl.h>
#include <unistd.h>

enum {
    USUAL_COLUMNS = 80, /* Also the most: longer lines are harder to read. */
    FEWEST_BODY_COLUMNS = 24,
    NARROW_INDENT = 4,
};

static Text printable(const Player *player, const char *text) {
    return player->unicode ? display_clean(text) : display_ascii(text);
}

static int page_columns(void) {
    struct winsize size = {0};
    bool measured = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return measured && size.ws_col < USUAL_COLUMNS ? size.ws_col : USUAL_COLUMNS;
}

void output_line(const Player *player, FILE *stream, const char *text) {
    fprintf(stream, "%s\n", printable(player, text).text);
}

int output_width(const Player *player, const char *text) {
    return display_width(printable(player, text).text);
}

void output_hanging(const Player *player, const char *label, int indent, const char *body) {
    int columns = page_columns();
    if (columns - indent < FEWEST_BODY_COLUMNS && indent > NARROW_INDENT) {
        indent = NARROW_INDENT;
    }
    int width = columns - indent < FEWEST_BODY_COLUMNS ? FEWEST_BODY_COLUMNS : columns - indent;

    fputs(printable(player, label).text, stdout);
    int used = output_width(player, label);
    if (used > 0 && used >= indent) {
        putchar('\n');
        used = 0;
    }
    /* Converted first, since ASCII can take more columns. */
    Text whole = printable(player, body);
    const char *rest = whole.text;
    Text line;
    while (display_next_line(&rest, width, &line)) {
        printf("%*s%s\n", indent - used, "", line.text);
        used = 0;
    }
}

void output_notice(const Player *player) {
    if (player->notice.text[0] != '\0') {
        output_line(player, stderr, player->notice.text);
    }
}

int output_error(const Player *player, const char *message) {
    output_line(player, stderr, text_format("covece: %s", message).text);
    return STATUS_FAILED;
}

int output_no_memory(const Player *player) {
    return output_error(player, tr(player->language, "there is not enough memory"));
}

/* `place` is a file, a flag or NULL. A database's URL can be put in the place of any word. */
static Text describe(const Player *player, const char *place, const Problem *problem) {
    Problem shown = *problem;
    utf8_copy_printable(shown.found, sizeof shown.found, password_hidden(problem->found).text);
    Text shown_place = password_hidden(place != NULL ? place : "");
    return text_problem(player->language, place != NULL ? shown_place.text : NULL, &shown);
}

int output_problem(const Player *player, const char *file, const Problem *problem) {
    Text message = describe(player, file, problem);
    if (file == NULL) {
        return output_error(player, message.text);
    }
    /* FILE:LINE: comes first, where editors look for it. */
    output_line(player, stderr, message.text);
    return STATUS_FAILED;
}

int output_mistake(const Player *player, const Mistake *mistake) {
    output_error(player, describe(player, mistake->flag, &mistake->problem).text);
    if (mistake->suggestion.text[0] != '\0') {
        Text question =
            SAY(player->language, "Did you mean {word}?", "word", mistake->suggestion.text);
        output_line(player, stderr, question.text);
    }
    return STATUS_FAILED;
}

int output_json(const Player *player, JsonWriter *json) {
    bool whole = !json->failed;
    if (whole) {
        puts(json->text);
    }
    writer_release(json);
    return whole ? STATUS_DONE : output_no_memory(player);
}
