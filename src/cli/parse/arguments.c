#include "cli/parse/arguments.h"

#include "cli/commands.h"
#include "cli/parse/suggest.h"
#include "storage/database/store.h"

#include <string.h>

#define END_OF_FLAGS "--"

typedef struct {
    const char *const *words;
    int count;
    int next;
    int command_at; /* `count` if no word can be the command. */
    bool command_known;
    bool flags_ended;
    Arguments *arguments;
} ArgumentReader;

static bool is_flag(const char *word) {
    return word[0] == '-' && word[1] != '\0';
}

static Text name_of(const char *flag_word) {
    return text_format("%.*s", (int)strcspn(flag_word, "="), flag_word);
}

/* In `--red --blue Ana` a value has been forgotten. One that begins so is written after '='. */
static bool can_be_value(const ArgumentReader *reader, int index) {
    return index < reader->count && strncmp(reader->words[index], "--", 2) != 0;
}

/* --position has a value for play and none for replay, so `--position replay` names a command. */
static bool is_switch_of(const char *flag_word, const char *command_name) {
    const Command *command = command_find(command_name);
    FlagId id = command != NULL ? flag_find(flag_word, command_flags(command)) : FLAG_COUNT;
    return id != FLAG_COUNT && FLAGS[id].value == NULL;
}

/* The first word that is neither a flag nor a flag's value. */
static int locate_command(const ArgumentReader *reader) {
    int index = 0;
    while (index < reader->count && is_flag(reader->words[index])) {
        const char *word = reader->words[index++];
        FlagId id = flag_find(word, FLAGS_ALL);
        if (id != FLAG_COUNT && FLAGS[id].value != NULL && can_be_value(reader, index) &&
            !is_switch_of(word, reader->words[index])) {
            index++;
        }
    }
    return index;
}

static bool refuse_flag(const ArgumentReader *reader, const char *name, Mistake *mistake) {
    Text owners = {""};
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        if (flag_find(name, command_flags(COMMANDS[i])) != FLAG_COUNT) {
            words_add(&owners, command_title(COMMANDS[i]).text);
        }
    }
    if (owners.text[0] != '\0') {
        return problem_expected(&mistake->problem,
                                N_("{found} does not belong here; it goes with: {expected}"), name,
                                owners.text);
    }
    const Command *command = reader->arguments->command;
    mistake->suggestion = suggest(name, flag_names(command_flags(command)).text);
    if (mistake->suggestion.text[0] == '\0' && command == &COMMAND_MENU) {
        mistake->suggestion = suggest(name, command_names().text);
    }
    return problem_found(&mistake->problem, N_("there is no flag '{found}'"), name);
}

static bool read_flag(ArgumentReader *reader, const char *word, Mistake *mistake) {
    Text name = name_of(word);
    FlagId id = flag_find(name.text, command_flags(reader->arguments->command));
    if (id == FLAG_COUNT) {
        return refuse_flag(reader, name.text, mistake);
    }
    const Flag *flag = &FLAGS[id];
    const char *equals = strchr(word, '=');
    const char *value = "";
    if (flag->value == NULL) {
        if (equals != NULL) {
            return problem_found(&mistake->problem, N_("{found} takes no value"), flag->name);
        }
    } else if (equals != NULL) {
        value = equals + 1;
    } else if (can_be_value(reader, reader->next)) {
        value = reader->words[reader->next++];
    } else {
        return problem_found(&mistake->problem, N_("{found} needs a value"), flag->name);
    }

    const char **stored = &reader->arguments->values[id];
    if (*stored != NULL && !flag->last_wins && strcmp(*stored, value) != 0) {
        return problem_found(&mistake->problem, N_("{found} is given twice, with different values"),
                             flag->name);
    }
    *stored = value;
    return true;
}

static bool read_operand(ArgumentReader *reader, const char *word, Mistake *mistake) {
    Arguments *arguments = reader->arguments;
    if (arguments->command->operand == OPERAND_NONE || arguments->operand != NULL) {
        FlagSet flags = command_flags(arguments->command);
        bool is_database = flag_in(flags, FLAG_DB) && store_is_url(word);
        mistake->suggestion =
            is_database ? text_of(FLAGS[FLAG_DB].name) : suggest(word, flag_names(flags).text);
        return problem_found(&mistake->problem, N_("'{found}' is one argument too many"), word);
    }
    arguments->operand = word;
    return true;
}

static bool read_word(ArgumentReader *reader, Mistake *mistake) {
    int index = reader->next++;
    const char *word = reader->words[index];
    if (index == reader->command_at) {
        return reader->command_known || command_refuse(word, mistake);
    }
    if (reader->flags_ended || !is_flag(word)) {
        return read_operand(reader, word, mistake);
    }
    if (strcmp(word, END_OF_FLAGS) == 0) {
        reader->flags_ended = true;
        return true;
    }
    return read_flag(reader, word, mistake);
}

static bool check_complete(const Arguments *arguments, Mistake *mistake) {
    bool runs = !arguments_has(arguments, FLAG_HELP) && !arguments_has(arguments, FLAG_VERSION);
    const Command *command = arguments->command;
    const char *operand = arguments->operand;
    bool missing = operand == NULL ? command->needs_operand
                                   : operand[0] == '\0' && command_takes_path(command);
    for (FlagId id = 0; runs && id < FLAG_COUNT; id++) {
        if (flag_in(command->needed_flags, id) && !arguments_has(arguments, id)) {
            return problem_expected(&mistake->problem, N_("{found} needs the flag {expected}"),
                                    command->name, FLAGS[id].name);
        }
    }
    if (runs && missing) {
        static const char *const NEEDS[] = {
            [OPERAND_FILE] = N_("{found} needs the name of a file"),
            [OPERAND_FOLDER] = N_("{found} needs the name of a folder"),
            [OPERAND_URL] = N_("{found} needs a room's link"),
        };
        return problem_found(&mistake->problem, NEEDS[command->operand], command->name);
    }
    return true;
}

bool arguments_read(int count, const char *const *words, Arguments *arguments, Mistake *mistake) {
    ArgumentReader reader = {.words = words, .count = count, .arguments = arguments};
    reader.command_at = locate_command(&reader);
    const Command *command =
        reader.command_at < count ? command_find(words[reader.command_at]) : NULL;
    reader.command_known = command != NULL;
    *arguments = (Arguments){.command = command != NULL ? command : &COMMAND_MENU};

    bool understood = true;
    while (reader.next < count) {
        Mistake found = {0};
        if (!read_word(&reader, &found) && understood) {
            understood = false;
            *mistake = found;
        }
    }
    return understood && check_complete(arguments, mistake);
}
