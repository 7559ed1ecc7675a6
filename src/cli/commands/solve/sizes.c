#include "cli/commands/solve/sizes.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>

static const char UNITS[] = "KMGT";
static const double LARGEST = 0x1p63;

enum {
    UNIT_STEP = 1024
};

/* Not strtod, which takes signs and "inf", and the locale's decimal mark. NULL without a digit. */
static const char *read_decimal(const char *text, double *number) {
    const char *at = text;
    for (*number = 0; isdigit((unsigned char)*at); at++) {
        *number = 10 * *number + (*at - '0');
    }
    if (at != text && (*at == '.' || *at == ',')) {
        double place = 1;
        for (at++; isdigit((unsigned char)*at); at++) {
            place /= 10;
            *number += place * (*at - '0');
        }
    }
    return at != text ? at : NULL;
}

/* In bytes; 0 if it is no unit. */
static double read_unit(const char *text) {
    if (*text == '\0' || strcasecmp(text, "B") == 0) {
        return 1;
    }
    const char *unit = strchr(UNITS, toupper((unsigned char)*text));
    const char *rest = text + 1;
    bool ends = *rest == '\0' || strcasecmp(rest, "B") == 0 || strcasecmp(rest, "iB") == 0;
    return unit != NULL && ends ? pow(UNIT_STEP, (double)(unit - UNITS + 1)) : 0;
}

bool sizes_read(const Arguments *arguments, FlagId id, uint64_t *bytes, Mistake *mistake) {
    const char *value = arguments->values[id];
    if (value == NULL) {
        return true;
    }
    double number = 0;
    const char *unit = read_decimal(value, &number);
    double size = unit != NULL ? number * read_unit(unit + strspn(unit, " ")) : 0;
    if (size >= 1 && size < LARGEST) {
        *bytes = (uint64_t)size;
        return true;
    }
    mistake->flag = FLAGS[id].name;
    return problem_found(&mistake->problem, N_("'{found}' is not a size such as 512M or 20G"),
                         value);
}

Text sizes_text(uint64_t bytes, bool round_up) {
    if (bytes < UNIT_STEP) {
        return text_format("%zu B", (size_t)bytes);
    }
    const char *unit = UNITS;
    double size = (double)bytes / UNIT_STEP;
    for (; size >= UNIT_STEP && unit[1] != '\0'; unit++) {
        size /= UNIT_STEP;
    }
    size_t tenths = (size_t)(round_up ? ceil(10 * size) : floor(10 * size));
    return text_format("%zu.%zu %ciB", tenths / 10, tenths % 10, *unit);
}
