/* Writes the completions for bash, zsh and fish from the tables of commands and flags. It runs
 * during the build: generate bash|zsh|fish FILE */
#include "cli/commands.h"
#include "cli/parse/suggest.h"

#include <stdio.h>
#include <string.h>

/* A list with spaces alone between its words. */
static Text spaced(Text list) {
    Text words = {""};
    Text word;
    for (const char *rest = list.text; words_next(&rest, &word);) {
        text_append(&words, " ", word.text);
    }
    return words;
}

/* The help up to its first colon or example, without what a shell would need escaped. */
static Text label(const char *help) {
    Text brief = text_format("%.*s", (int)strcspn(help, ":'\"[]\\$`"), help);
    char *example = strstr(brief.text, ", such as");
    if (example != NULL) {
        *example = '\0';
    }
    return brief;
}

static const char *name_of(const Command *command) {
    return command->name != NULL ? command->name : "";
}

/* The words that can stand where a command has no flag. */
static Text operands(const Command *command) {
    bool commands = command == &COMMAND_MENU || command->operand == OPERAND_COMMAND;
    return commands ? spaced(command_names()) : text_of("");
}

static void write_bash_command(const Command *command) {
    FlagSet flags = command_flags(command);
    printf("    '%s')\n        case $flag in\n", name_of(command));
    for (FlagId id = 0; id < FLAG_COUNT; id++) {
        if (flag_in(flags, id) && FLAGS[id].names_file) {
            printf("        %s) files=yes ;;\n", FLAGS[id].name);
        } else if (flag_in(flags, id) && FLAGS[id].value != NULL) {
            printf("        %s) offer='%s' ;;\n", FLAGS[id].name, spaced(flag_choices(id)).text);
        }
    }
    printf("        *) flags='%s' offer='%s' files='%s' ;;\n        esac\n        ;;\n",
           spaced(flag_names(flags)).text, operands(command).text,
           command_takes_path(command) ? "yes" : "");
}

static void write_bash(void) {
    printf("# shellcheck shell=bash\n"
           "_covece() {\n"
           "    local words word command='' flags='' offer='' files=''\n"
           "    # Bash splits at ':' and '=' too, which our values hold, so split the line anew.\n"
           "    local line=${COMP_LINE:0:COMP_POINT}\n"
           "    local typed=${line##*[[:space:]]}\n"
           "    read -ra words <<<\"${line%%\"$typed\"}\"\n"
           "    local flag=${words[${#words[@]} - 1]}\n"
           "    [[ $typed == --*=* ]] && flag=${typed%%%%=*} typed=${typed#*=}\n"
           "    for word in \"${words[@]:1}\"; do\n"
           "        [[ -z $command && ' %s ' == *\" $word \"* ]] && command=$word\n"
           "    done\n"
           "    case $command in\n",
           spaced(command_names()).text);
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        write_bash_command(COMMANDS[i]);
    }
    puts("    esac\n"
         "    [[ $typed == -* || -z $offer$files ]] && offer=$flags files=''\n"
         "    COMPREPLY=()\n"
         "    [[ -n $files ]] && compopt -o default\n"
         "    # Bash replaces only what follows the last place where it splits.\n"
         "    local kept=${typed%\"${typed##*[\"$COMP_WORDBREAKS\"]}\"}\n"
         "    for word in $offer; do\n"
         "        [[ $word == \"$typed\"* ]] && COMPREPLY+=(\"${word#\"$kept\"}\")\n"
         "    done\n"
         "    return 0\n"
         "}\n"
         "complete -F _covece covece");
}

/* A bare colon would end the field. */
static Text escape_colons(const char *text) {
    Text escaped = {""};
    for (; *text != '\0'; text++) {
        text_append(&escaped, *text == ':' ? "\\" : "", text_format("%c", *text).text);
    }
    return escaped;
}

static void write_zsh_flags(const Command *command) {
    printf("_arguments -C -S");
    for (FlagId id = 0; id < FLAG_COUNT; id++) {
        const Flag *flag = &FLAGS[id];
        if (!flag_in(command_flags(command), id)) {
            continue;
        }
        printf(" \\\n    '%s%s[%s]", flag->name, flag->value != NULL ? "=" : "",
               label(flag->help).text);
        if (flag->names_file) {
            printf(":%s:_files", flag->value);
        } else if (flag->choices != NULL) {
            printf(":%s:(%s)", flag->value, escape_colons(spaced(flag_choices(id)).text).text);
        } else if (flag->value != NULL) {
            printf(":%s: ", flag->value);
        }
        putchar('\'');
    }
}

static void write_zsh(void) {
    puts("#compdef covece\n\nlocal curcontext=$curcontext state state_descr line\ntypeset -A "
         "opt_args\nlocal -a names=(");
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        if (COMMANDS[i]->name != NULL) {
            printf("    '%s:%s'\n", COMMANDS[i]->name, label(COMMANDS[i]->summary).text);
        }
    }
    puts(")");
    write_zsh_flags(&COMMAND_MENU);
    puts(" \\\n    '(-)1:command:{_describe command names}' '(-)*::argument:->command' && return\n"
         "[[ $state == command ]] || return\n\ncase $words[1] in");
    static const char *const OPERANDS[] = {
        [OPERAND_NONE] = "",
        [OPERAND_URL] = " \\\n    '1:link: '",
        [OPERAND_FILE] = " \\\n    '1:file:_files'",
        [OPERAND_FOLDER] = " \\\n    '1:folder:_files -/'",
        [OPERAND_COMMAND] = " \\\n    '1:command:{_describe command names}'",
    };
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        if (COMMANDS[i]->name != NULL) {
            printf("%s) ", COMMANDS[i]->name);
            write_zsh_flags(COMMANDS[i]);
            printf("%s ;;\n", OPERANDS[COMMANDS[i]->operand]);
        }
    }
    puts("esac");
}

static void write_fish_command(const Command *command) {
    Text start = text_format("complete -c covece -n '__covece_runs %s'", name_of(command));
    for (FlagId id = 0; id < FLAG_COUNT; id++) {
        const Flag *flag = &FLAGS[id];
        if (!flag_in(command_flags(command), id)) {
            continue;
        }
        printf("%s -l %s -d '%s'", start.text, flag->name + strlen("--"), label(flag->help).text);
        if (flag->names_file) {
            printf(" -r -F");
        } else if (flag->value != NULL) {
            printf(" -x -a '%s'", spaced(flag_choices(id)).text);
        }
        putchar('\n');
    }
    if (command_takes_path(command)) {
        printf("%s -F\n", start.text);
    }
    for (size_t i = 0; i < COMMAND_COUNT && operands(command).text[0] != '\0'; i++) {
        if (COMMANDS[i]->name != NULL) {
            printf("%s -a %s -d '%s'\n", start.text, COMMANDS[i]->name,
                   label(COMMANDS[i]->summary).text);
        }
    }
}

static void write_fish(void) {
    printf(
        "# Whether the line's command is the argument; with none, whether it has no command yet.\n"
        "function __covece_runs\n"
        "    for word in (commandline -opc)[2..]\n"
        "        if contains -- $word %s\n"
        "            test $word = \"$argv\"\n"
        "            return\n"
        "        end\n"
        "    end\n"
        "    test -z \"$argv\"\n"
        "end\n\n"
        "complete -c covece -f\n",
        spaced(command_names()).text);
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        write_fish_command(COMMANDS[i]);
    }
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*write)(void);
    } SHELLS[] = {{"bash", write_bash}, {"zsh", write_zsh}, {"fish", write_fish}};

    for (size_t i = 0; argc == 3 && i < sizeof SHELLS / sizeof SHELLS[0]; i++) {
        if (strcmp(argv[1], SHELLS[i].name) != 0) {
            continue;
        }
        if (freopen(argv[2], "w", stdout) == NULL) {
            perror(argv[2]);
            return STATUS_FAILED;
        }
        SHELLS[i].write();
        return fflush(stdout) != 0 || ferror(stdout) ? STATUS_FAILED : STATUS_DONE;
    }
    fputs("usage: generate bash|zsh|fish FILE\n", stderr);
    return STATUS_BAD_USAGE;
}
