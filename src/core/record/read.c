#include "core/record/headers.h"
#include "core/record/lines.h"
#include "core/record/record.h"
#include "core/record/typed.h"
#include "core/record/version.h"
#include "core/rules/notation.h"

#include <string.h>

typedef struct {
    Lines lines;
    Record record;
    Problem *problem;
    bool has_rules;
    bool names_board;
    ColourSet seats;
    Plain start; /* Read only once the rules are known, since they may come after it. */
    size_t start_line;
    bool playing;
    Position position;
    size_t owed_line;
} Reader;

/* Moves the problem to an earlier line than the one being read. */
static bool blame(Reader *reader, size_t line) {
    reader->problem->line = line;
    return false;
}

static bool check_length(const Plain *plain, Problem *problem) {
    return !plain->cut || problem_set(problem, N_("this line is too long"));
}

static Colour colour_named(const char *word) {
    Colour colour = 0;
    while (colour < COLOUR_COUNT && strcmp(word, colour_word(colour)) != 0) {
        colour++;
    }
    return colour;
}

/* Ends the first word of `text`, and returns what follows it. */
static char *split_word(char *text) {
    char *end = text + strcspn(text, " ");
    if (*end != '\0') {
        *end++ = '\0';
    }
    return end;
}

static bool check_place(Reader *reader, const char *key, bool given) {
    if (given) {
        return problem_found(reader->problem, N_("{found}: is given twice"), key);
    }
    return !reader->playing ||
           problem_found(reader->problem, N_("{found}: must come before the first roll"), key);
}

static bool read_seat(Reader *reader, Colour colour, char *value) {
    if (!check_place(reader, colour_word(colour), colour_in(reader->seats, colour))) {
        return false;
    }
    for (char *next = value; *next != '\0'; next++) {
        if (*next == '\t') {
            *next = ' ';
        }
    }
    reader->seats |= colour_bit(colour);
    return seat_read(value, &reader->record.seats[colour], reader->problem);
}

static bool read_rules(Reader *reader, const char *value) {
    if (!check_place(reader, "rules", reader->has_rules)) {
        return false;
    }
    reader->has_rules = true;
    Plain plain = typed_plain(value, FIELD_SEPARATORS);
    reader->names_board = notation_names_board(plain.text);
    return check_length(&plain, reader->problem) &&
           notation_read_rules(plain.text, &reader->record.rules, reader->problem);
}

static bool keep_start(Reader *reader, const char *value) {
    if (!check_place(reader, "position", reader->start_line != 0)) {
        return false;
    }
    reader->start = typed_plain(value, ";");
    reader->start_line = reader->lines.number;
    return check_length(&reader->start, reader->problem);
}

static bool read_header(Reader *reader, const char *key, char *value) {
    Plain plain = typed_plain(key, "");
    Colour colour = colour_named(plain.text);
    bool is_rules = strcmp(plain.text, "rules") == 0;
    bool is_position = strcmp(plain.text, "position") == 0;
    if (colour == COLOUR_NONE && !is_rules && !is_position && !header_is_known(plain.text)) {
        return header_add_other(&reader->record, key, typed_trim(value), reader->problem);
    }
    /* "Ana#2" is to be refused as a name, not read as "Ana". */
    reader->record.had_remarks |= strchr(value, '#') != NULL;
    if (colour != COLOUR_NONE) {
        typed_cut_comment(value);
    } else {
        value[strcspn(value, "#")] = '\0';
    }
    value = typed_trim(value);
    if (colour != COLOUR_NONE) {
        return read_seat(reader, colour, value);
    }
    if (is_rules) {
        return read_rules(reader, value);
    }
    if (is_position) {
        return keep_start(reader, value);
    }
    return header_add_known(&reader->record, plain.text, value, reader->problem);
}

static bool read_start(Reader *reader) {
    Record *record = &reader->record;
    if (!notation_read_position(reader->start.text, &record->rules, &record->start,
                                reader->problem)) {
        return false;
    }
    Colour odd = colour_first(reader->seats ^ record->start.seats);
    return odd == COLOUR_NONE ||
           problem_found(reader->problem, N_("the seats and the position disagree about {found}"),
                         colour_word(odd));
}

/* Settles where the game starts, once the headers that bear on it are over. */
static bool begin_play(Reader *reader, Colour first) {
    if (colour_count(reader->seats) < MIN_SEATS) {
        return problem_set(reader->problem,
                           N_("a record needs two to six seats, in lines like 'red: Ana'"));
    }
    Rules *rules = &reader->record.rules;
    if (!reader->names_board) {
        rules_fit_board(rules, reader->seats);
    }
    if (!position_check_seats(rules, reader->seats, reader->problem)) {
        return false;
    }
    if (reader->start_line == 0) {
        first = colour_in(reader->seats, first) ? first : colour_first(reader->seats);
        reader->record.start =
            position_opening_under(rules, reader->seats, MAX_PIECES, false, first);
    } else if (!read_start(reader)) {
        return blame(reader, reader->start_line);
    }
    reader->position = reader->record.start;
    reader->playing = true;
    return true;
}

static bool check_turn(Reader *reader, Colour colour) {
    Problem *problem = reader->problem;
    if (reader->owed_line != 0) {
        problem_set(problem, N_("only the last roll may lack its move; write - if there was none"));
        return blame(reader, reader->owed_line);
    }
    if (reader->record.roll_count == RECORD_MAX_ROLLS) {
        return problem_set(problem, N_("a record can have at most 100,000 rolls"));
    }
    if (position_is_over(&reader->position)) {
        return problem_set(problem, N_("the game is already over"));
    }
    if (!colour_in(reader->seats, colour)) {
        return problem_found(problem, N_("{found} has no seat in this game"), colour_word(colour));
    }
    return colour == reader->position.turn ||
           problem_expected(problem, N_("{expected} has the turn, not {found}"),
                            colour_word(colour), colour_word(reader->position.turn));
}

static bool play(Reader *reader, Roll roll, const char *move) {
    Record *record = &reader->record;
    if (move[0] == '\0') {
        record->pending_die = roll.die;
        reader->owed_line = reader->lines.number;
        return true;
    }
    if (!notation_read_move(move, &roll.move, reader->problem) ||
        !moves_check(&record->rules, &reader->position, roll.die, &roll.move, reader->problem)) {
        record->pending_die = roll.die;
        return false;
    }
    reader->position = moves_apply(&record->rules, &reader->position, roll.die, roll.move);
    return record_add_roll(record, roll) ||
           problem_set(reader->problem, N_("there is not enough memory"));
}

static bool read_roll(Reader *reader, const char *line) {
    Plain plain = typed_plain(line, FIELD_SEPARATORS);
    if (!check_length(&plain, reader->problem)) {
        return false;
    }
    if (plain.text[0] == '\0') {
        return true;
    }
    char *die_word = split_word(plain.text);
    char *move = split_word(die_word);
    Colour colour = colour_named(plain.text);
    if (colour == COLOUR_NONE && version_is_current(line)) {
        /* A title can be the same words as the first line. */
        return reader->seats == 0 ||
               problem_set(reader->problem, N_("a second game begins here; a file holds one"));
    }
    if (colour == COLOUR_NONE || (!reader->playing && !typed_is_number(die_word))) {
        return problem_found(
            reader->problem,
            N_("'{found}' is neither a roll like 'red 6 0-1' nor a header like 'red: Ana'"), line);
    }
    int die = 0;
    return (reader->playing || begin_play(reader, colour)) && check_turn(reader, colour) &&
           notation_read_die(die_word, &die, reader->problem) &&
           play(reader, (Roll){.colour = colour, .die = (uint8_t)die}, move);
}

/* Keeps mistyped rolls, such as "red 6 0:1" and "12: red 6", from passing as unknown headers. */
static bool is_key(const char *text) {
    Plain plain = typed_plain(text, FIELD_SEPARATORS);
    const char *second = split_word(plain.text);
    bool like_a_roll = colour_named(plain.text) != COLOUR_NONE && *second >= '0' && *second <= '9';
    return plain.text[0] != '\0' && !like_a_roll && !typed_is_number(plain.text);
}

static bool read_line(Reader *reader, char *line) {
    char *mark = line + strcspn(line, ":#");
    if (*mark == ':') {
        *mark = '\0';
        if (is_key(line)) {
            return read_header(reader, typed_trim(line), mark + 1);
        }
        *mark = ':';
        mark += strcspn(mark, "#");
    }
    reader->record.had_remarks |= *mark == '#';
    *mark = '\0';
    return line[0] == '\0' || read_roll(reader, line);
}

static bool read_body(Reader *reader) {
    for (char *line = lines_next(&reader->lines); line != NULL; line = lines_next(&reader->lines)) {
        if (!read_line(reader, line)) {
            return false;
        }
    }
    if (!reader->playing && !begin_play(reader, COLOUR_NONE)) {
        return false;
    }
    return record_written_size(&reader->record) <= RECORD_MAX_BYTES ||
           problem_set(reader->problem, N_("written out as UTF-8, this record would pass 8 MiB"));
}

bool record_read_part(const char *bytes, size_t size, Record *record, Problem *problem) {
    *record = (Record){0};
    if (size > RECORD_MAX_BYTES) {
        return problem_set(problem, N_("the file is too large: the limit is 8 MiB"));
    }
    Reader reader = {.problem = problem};
    if (!lines_open(&reader.lines, bytes, size, problem)) {
        return false;
    }
    bool read =
        version_read(&reader.lines, &reader.record.had_remarks, problem) && read_body(&reader);
    *record = reader.record;
    if (!read) {
        problem->line = problem->line != 0 ? problem->line : reader.lines.number;
    }
    lines_close(&reader.lines);
    return read;
}

bool record_read(const char *bytes, size_t size, Record *record, Problem *problem) {
    bool read = record_read_part(bytes, size, record, problem);
    if (!read) {
        record_free(record);
    }
    return read;
}
