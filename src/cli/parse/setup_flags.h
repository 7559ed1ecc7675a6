/* The set-up flags, which mean the same in every command that takes them. */
#pragma once

#include "cli/parse/arguments.h"
#include "core/table/setup.h"

bool setup_flags_name_seats(const Arguments *arguments);

/* Lays --rules, --pieces and --head-start over `setup`. */
bool setup_flags_read_variant(const Arguments *arguments, Setup *setup, Mistake *mistake);

/* Lays the rules of flag `id` over a checked set-up, and checks it again. */
bool setup_flags_change_rules(const Arguments *arguments, FlagId id, Setup *setup,
                              Mistake *mistake);

/* The checked set-up that the flags describe. `usual` stands in for the seats when no flag names
 * one, and also for the rules, pieces and head start when there is no --position either. */
bool setup_flags_read(const Arguments *arguments, const Setup *usual, Setup *setup,
                      Mistake *mistake);
