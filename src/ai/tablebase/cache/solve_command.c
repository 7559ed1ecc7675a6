#include "ai/tablebase/cache/solve_command.h"

#include "core/rules/notation.h"

#include <stdio.h>

SolveCommand solve_command_for(const char *solve, const TablebaseKind *kind, bool anew) {
    char game[sizeof "--pieces -2147483648"] = "--endgames";
    if (!kind->endgames) {
        snprintf(game, sizeof game, "--pieces %d", kind->pieces);
    }
    char rules[sizeof " --rules \"\"" + NOTATION_SIZE] = "";
    if (!rules_are_default(&kind->rules)) {
        snprintf(rules, sizeof rules, " --rules \"%s\"", notation_rules(&kind->rules).text);
    }
    SolveCommand command;
    snprintf(command.text, sizeof command.text, "%s %s%s%s", solve, game, rules,
             anew ? " --anew" : "");
    return command;
}
