/* What module_ask can be asked. web/js/backend/local/wasm_calls.js describes each. */
#pragma once

#include "browser/wasm/query.h"

QueryHandler answer_start;
QueryHandler answer_open;
QueryHandler answer_roll;
QueryHandler answer_move;
QueryHandler answer_advance;
QueryHandler answer_undo;
QueryHandler answer_plan_undo;
QueryHandler answer_redo;
QueryHandler answer_end;
QueryHandler answer_rematch;

QueryHandler answer_hint;
QueryHandler answer_chances;
QueryHandler answer_start_chances;
QueryHandler answer_estimate;
QueryHandler answer_levels;
QueryHandler answer_replay;
QueryHandler answer_check;

/* These are described in web/js/backend/analysis.js. */
QueryHandler answer_arrange;
QueryHandler answer_analyse;
