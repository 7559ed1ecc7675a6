#include "core/record/headers.h"

#include "base/utf8.h"
#include "core/record/typed.h"

#include <string.h>

#define HEX_DIGITS "0123456789abcdefABCDEF"

/* Each of these checks a value, and rewrites it in place to a form that is no longer. */
typedef bool Tidier(char *value, Problem *problem);

static bool is_hex(const char *text) {
    return text[0] != '\0' && text[strspn(text, HEX_DIGITS)] == '\0';
}

/* `out` may be `hex`, or lie before it. Returns the end of the copy. */
static char *copy_small_hex(char *out, const char *hex) {
    for (; *hex != '\0'; hex++) {
        *out++ = (char)(*hex >= 'A' && *hex <= 'F' ? *hex - 'A' + 'a' : *hex);
    }
    *out = '\0';
    return out;
}

static bool tidy_dice(char *value, Problem *problem) {
    Plain plain = typed_plain(value, FIELD_SEPARATORS);
    if (strcmp(plain.text, "hmac1") != 0 && strcmp(plain.text, "manual") != 0) {
        return problem_found(problem, N_("dice: is hmac1 or manual, not '{found}'"), value);
    }
    memcpy(value, plain.text, strlen(plain.text) + 1);
    return true;
}

static bool tidy_digest(char *value, Problem *problem) {
    enum {
        DIGEST_DIGITS = 64
    };
    /* The value is not quoted, since it may be most of a secret. */
    Plain plain = typed_plain(value, FIELD_SEPARATORS);
    if (!is_hex(plain.text) || strlen(plain.text) != DIGEST_DIGITS) {
        return problem_set(problem, N_("this line needs 64 hex digits (0-9, a-f)"));
    }
    copy_small_hex(value, plain.text);
    return true;
}

static bool tidy_salts(char *value, Problem *problem) {
    char *out = value;
    for (char *next = value[0] != '\0' ? value : NULL; next != NULL;) {
        char *salt = next;
        char *end = salt + strcspn(salt, ",;");
        next = *end != '\0' ? end + 1 : NULL;
        *end = '\0';
        salt = typed_trim(salt);
        if (!is_hex(salt)) {
            return problem_found(problem, N_("salts: lists hex like a1,07ff, not '{found}'"), salt);
        }
        out = copy_small_hex(out, salt);
        if (next != NULL) {
            *out++ = ',';
        }
    }
    return true;
}

static bool tidy_undos(char *value, Problem *problem) {
    enum {
        MAX_DIGITS = 9
    };
    Plain plain = typed_plain(value, FIELD_SEPARATORS);
    const char *digits = plain.text;
    while (digits[0] == '0' && digits[1] != '\0') {
        digits++;
    }
    if (plain.cut || !typed_is_number(digits) || strlen(digits) > MAX_DIGITS) {
        return problem_found(problem, N_("undos: is a count of moves, not '{found}'"), value);
    }
    memcpy(value, digits, strlen(digits) + 1);
    return true;
}

static const struct {
    const char *key;
    Tidier *tidy; /* NULL where people may have words of their own. */
} KNOWN[] = {
    {"dice", tidy_dice},
    {"commit", tidy_digest},
    {"secret", tidy_digest},
    {"salts", tidy_salts},
    {"spare-secret", tidy_digest},
    {"undos", tidy_undos},
    {"ended", NULL},
    {"score", NULL},
    {"opening-rolls", NULL},
};

enum {
    KNOWN_COUNT = sizeof KNOWN / sizeof KNOWN[0]
};

static size_t find_known(const char *key) {
    size_t index = 0;
    while (index < KNOWN_COUNT && strcmp(key, KNOWN[index].key) != 0) {
        index++;
    }
    return index;
}

bool header_is_known(const char *key) {
    return find_known(key) < KNOWN_COUNT;
}

static bool has_control(const char *text) {
    while (*text != '\0') {
        uint32_t character = 0;
        text += utf8_decode(text, UTF8_MAX_BYTES, &character);
        if (character != '\t' && utf8_is_control(character)) {
            return true;
        }
    }
    return false;
}

bool header_add_other(Record *record, const char *key, const char *value, Problem *problem) {
    if (has_control(key) || has_control(value)) {
        return problem_set(problem, N_("a header cannot hold control characters"));
    }
    return record_add_header(record, key, value) ||
           problem_set(problem, N_("there is not enough memory"));
}

bool header_add_known(Record *record, const char *key, char *value, Problem *problem) {
    if (record_header(record, key) != NULL) {
        return problem_found(problem, N_("{found}: is given twice"), key);
    }
    Tidier *tidy = KNOWN[find_known(key)].tidy;
    if (tidy != NULL && !tidy(value, problem)) {
        return false;
    }
    /* A score that is in notation may be typed in any of its forms. */
    if (strcmp(key, "score") == 0 && strchr(value, '=') != NULL) {
        Plain score = typed_plain(value, FIELD_SEPARATORS);
        size_t notation = strspn(score.text, "abcdefghijklmnopqrstuvwxyz0123456789= ");
        if (!score.cut && score.text[notation] == '\0') {
            return header_add_other(record, key, score.text, problem);
        }
    }
    return header_add_other(record, key, value, problem);
}
