#include "ai/tablebase/path.h"

#include "base/cache.h"
#include "core/rules/notation.h"

#include <stdio.h>
#include <string.h>

Path tablebase_path(const TablebaseKind *kind) {
    Rules rules = kind->rules;
    rules.value[RULE_FINISH] = FINISH_WINNER; /* With two seats it makes no difference. */
    char name[2 * NOTATION_SIZE];
    snprintf(name, sizeof name, "exact-%d%s%s%s.table", kind->pieces,
             kind->endgames ? "-endgames" : "", rules_are_default(&rules) ? "" : "-",
             notation_rules(&rules).text);
    for (char *at = strpbrk(name, " ="); at != NULL; at = strpbrk(at, " =")) {
        *at = '-';
    }
    return cache_path(name);
}
