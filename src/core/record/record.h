/* A game as it is stored: who plays, by which rules, from where, and every roll. */
#pragma once

#include "core/record/seat.h"
#include "core/rules/moves.h"

enum {
    RECORD_MAX_BYTES = 8 * 1024 * 1024,
    RECORD_MAX_ROLLS = 100000,
};

/* Marks a record that was left before a real die had settled who starts. */
#define OPENING_HEADER "opening-rolls"

/* It is "off" in a game without hints, so that they stay off wherever it goes on. */
#define HINTS_HEADER "hints"

typedef struct {
    Colour colour;
    uint8_t die;
    Move move;
} Roll;

/* A header line other than the rules, the seats and the position. */
typedef struct {
    char *key;   /* In lower case if this program knows it, else as it was written. */
    char *value; /* In the same allocation as the key. */
} Header;

/* Owns its arrays and strings. All zeros is an empty record, safe to free. */
typedef struct {
    Rules rules;
    Seat seats[COLOUR_COUNT];
    Position start;
    Header *headers;
    size_t header_count;
    size_t header_capacity;
    Roll *rolls; /* Those whose move has been played. */
    size_t roll_count;
    size_t roll_capacity;
    uint8_t pending_die; /* A last roll that still waits for its move, or 0. */
    bool had_remarks;    /* It was read with a title or comments, which record_write leaves out. */
} Record;

void record_free(Record *record);

/* The value of a header, or NULL. */
const char *record_header(const Record *record, const char *key);

bool record_allows_hints(const Record *record);

/* How many moves were taken back, by the header `undos`. */
unsigned long record_undos(const Record *record);

/* Adds or replaces a header; a NULL `value` removes it. False when memory runs out. */
bool record_set_header(Record *record, const char *key, const char *value);

/* Appends a header, even if its key is there already. False when memory runs out. */
bool record_add_header(Record *record, const char *key, const char *value);

/* Appends a roll without checking it. False at RECORD_MAX_ROLLS, or when memory runs out. */
bool record_add_roll(Record *record, Roll roll);

/* The position after the last played roll, by replaying. */
Position record_position(const Record *record);

/* Whether the game has been won, or ended early (the header `ended:`). */
bool record_is_finished(const Record *record);

/* Reads a record in any of the forms that people save or type, and replays it through the rules.
 * On failure `record` is left empty. */
bool record_read(const char *bytes, size_t size, Record *record, Problem *problem);

/* The same, but on failure `record` holds what came before the fault, and is still to be freed. A
 * die whose move was refused is its `pending_die`. */
bool record_read_part(const char *bytes, size_t size, Record *record, Problem *problem);

/* The record in its one written form, terminated, for the caller to free; NULL without memory. */
char *record_write(const Record *record, size_t *size);

/* How many bytes record_write gives. */
size_t record_written_size(const Record *record);
