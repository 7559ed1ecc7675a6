covece(6) "covece" "Games Manual"

# NAME

covece - Čoveče, ne ljuti se!, the Serbian family race game

# SYNOPSIS

covece [_command_] [_flags_]

# DESCRIPTION

Two to six players race their pieces round a track and into home, sending one
another back on the way. Play with friends at one keyboard or against bots, in
Serbian, German or English. Every roll is saved before it is shown, so a game
can be left at any time.

A flag's value follows it after a space or an equals sign. Flags may stand
before or after the command. After *--*, a word is never a flag.

; The commands and the flags are generated here.
# ENGINE

A wrong line is answered with "error" and a reason, and changes nothing.

*rules* [_rules_]
	Replaces the rules and forgets the position.

*position* _position_
	Sets the position.

*show*
	Prints the position.

*moves* _die_
	Lists the legal moves, such as 0-1 or 12x17, or - for none.

*play* _die_ _move_
	Plays a move, and prints the new position.

*perft* _depth_
	Counts the sequences of rolls and moves, up to 12 rolls deep.

*best* _die_ [_bot_]
	Prints a bot's move; the strongest level's unless one is named.

*eval* [_bot_]
	Prints each seat's winning chance, as hard or expert sees it.

*quit*
	Leaves.

# EXIT STATUS

*0*
	Done, or left with the game saved.

*1*
	A wrong value or file, or a failure.

*2*
	Bad usage: an unknown command or flag, or a missing or extra argument.

# ENVIRONMENT

*LANGUAGE*, *LC_ALL*, *LC_MESSAGES*, *LANG*
	Choose the language, unless the settings or *--lang* do. In a locale that is
	not UTF-8, all output is ASCII.

*NO_COLOR*
	Turns colour off.

*COVECE_LISTEN*, *COVECE_DB*, *COVECE_PUBLIC_URL*, and so on
	Each flag of serve, backup and copy-rooms, where the flag itself is not given.
	A switch is 1 or true, 0 or false.

*COVECE_NO_TABLES*
	If set, no table of exact values is read or made on demand.

# FILES

_$XDG_DATA_HOME/covece/games/_
	Saved games, as text files with the extension .covece.

_$XDG_CONFIG_HOME/covece/_
	The settings.

_$XDG_STATE_HOME/covece/keys/_
	The keys to your seats in rooms.

# EXAMPLES

A short game against a bot:

	covece play --red Ana --green bot:medium --pieces 2

Three people and a real die:

	covece play --red Ana --blue Marko --green Baka --dice manual

Everyone on their own phone:

	covece serve --lan

What a house rule does to a game:

	covece simulate --games 1000000 --compare capture=forced

Where the pieces of a saved game stand:

	covece replay game.covece --position
