#include "cli/parse/environment.h"

#include "cli/commands.h"

#include <stdlib.h>
#include <string.h>

static Text variable_of(FlagId id) {
    Text name = text_format("COVECE_%s", FLAGS[id].name + strlen("--"));
    for (char *letter = name.text; *letter != '\0'; letter++) {
        if (*letter == '-') {
            *letter = '_';
        } else if (*letter >= 'a' && *letter <= 'z') {
            *letter += 'A' - 'a'; /* toupper would follow the locale. */
        }
    }
    return name;
}

static bool read_variable(Arguments *arguments, FlagId id, Mistake *mistake) {
    const char *value = getenv(variable_of(id).text);
    if (value == NULL || value[0] == '\0') {
        return true;
    }
    arguments->from_environment |= FLAG_BIT(id);
    if (FLAGS[id].value != NULL) {
        arguments->values[id] = value;
    } else if (strcmp(value, "1") == 0 || strcmp(value, "true") == 0) {
        arguments->values[id] = "";
    } else if (strcmp(value, "0") != 0 && strcmp(value, "false") != 0) {
        mistake->flag = environment_source(arguments, id);
        return problem_found(&mistake->problem, N_("'{found}' is neither 1 nor 0"), value);
    }
    return true;
}

bool environment_read(Arguments *arguments, Mistake *mistake) {
    FlagSet flags = arguments->command->reads_environment ? arguments->command->flags : 0;
    for (FlagId id = 0; id < FLAG_COUNT; id++) {
        if (flag_in(flags, id) && !arguments_has(arguments, id) &&
            !read_variable(arguments, id, mistake)) {
            return false;
        }
    }
    return true;
}

const char *environment_source(const Arguments *arguments, FlagId id) {
    static Text variable;
    if (!flag_in(arguments->from_environment, id)) {
        return FLAGS[id].name;
    }
    variable = variable_of(id);
    return variable.text;
}

const char *environment_at_fault(const Arguments *arguments, const Problem *problem) {
    for (FlagId id = 0; id < FLAG_COUNT; id++) {
        if (flag_in(arguments->from_environment, id) && FLAGS[id].value != NULL &&
            strcmp(arguments->values[id], problem->found) == 0) {
            return environment_source(arguments, id);
        }
    }
    return NULL;
}
