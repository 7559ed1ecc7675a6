/* What module_ask can be asked. web/js/backend/local/wasm_calls.js describes each. */
#pragma once

#include "browser/wasm/query.h"

Handler play_start;
Handler play_open;
Handler play_roll_die;
Handler play_move_piece;
Handler play_advance;
Handler play_undo;
Handler play_end;
Handler play_rematch;

Handler tell_hint;
Handler tell_chances;
Handler tell_estimate;
Handler tell_levels;
Handler tell_replay;
