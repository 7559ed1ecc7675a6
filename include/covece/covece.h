/* libcovece: the rules and the notation of "Čoveče, ne ljuti se!".
 *
 * The caller rolls the die. The library does no I/O and keeps no state outside a game, so separate
 * games may be used on separate threads. Text is UTF-8. Pointers must not be NULL, except where
 * this says so. Later versions only add to this header. */
#ifndef COVECE_COVECE_H
#define COVECE_COVECE_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __GNUC__
#define COVECE_API __attribute__((visibility("default")))
#else
#define COVECE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Clockwise. */
typedef enum {
    COVECE_NOBODY = -1,
    COVECE_RED,
    COVECE_BLUE,
    COVECE_GREEN,
    COVECE_YELLOW,
    COVECE_PURPLE, /* These two play only under board=six. */
    COVECE_BLACK
} CoveceColour;

/* No roll allows more moves than this. */
#define COVECE_MAX_MOVES 4

/* Steps count from the mover's own side: 0 is its base, 1 its START, 40 its last square of the
 * track, and 41 to 44 its home; under board=six, 48 and 49 to 52. All zeros is the pass, for a roll
 * that has no move. */
typedef struct {
    int from;
    int to;
    bool captures;
} CoveceMove;

/* Why a call was refused, in English. It is for people: the wording may change. Every `error`
 * below may be NULL, and is written only on failure. */
typedef struct {
    char message[256];
} CoveceError;

/* House rules, and a position under them. */
typedef struct CoveceGame CoveceGame;

/* The version of the library in use, such as "0.1.0". */
COVECE_API const char *covece_version(void);

/* `rules` is like "capture=forced home=jump", and "" is the traditional game. `position` is like
 * "red=0,0,0,0 green=0,0,0,0 turn=red". Returns NULL if either is refused, or memory runs out. */
COVECE_API CoveceGame *covece_game_new(const char *rules, const char *position, CoveceError *error);

/* Returns NULL if memory runs out. */
COVECE_API CoveceGame *covece_game_copy(const CoveceGame *game);

/* `game` may be NULL. */
COVECE_API void covece_game_free(CoveceGame *game);

/* Who rolls next; COVECE_NOBODY once the game is over. */
COVECE_API CoveceColour covece_game_turn(const CoveceGame *game);

/* Whose pieces that seat plays, and in whose steps its moves are: under teams=pairs, its partner's
 * once its own are all home. COVECE_NOBODY once the game is over. */
COVECE_API CoveceColour covece_game_mover(const CoveceGame *game);

/* COVECE_NOBODY without teams, or if there is no such seat. */
COVECE_API CoveceColour covece_game_partner(const CoveceGame *game, CoveceColour colour);

/* In teams, both partners have won once both are home. */
COVECE_API bool covece_game_has_won(const CoveceGame *game, CoveceColour colour);

/* The length of the track, which is also its last step: 40, or 48 under board=six. */
COVECE_API int covece_game_squares(const CoveceGame *game);

/* Who took `place`, counted from 1; COVECE_NOBODY if no seat has finished in it. In teams it
 * tells only the order in which the colours came home. */
COVECE_API CoveceColour covece_game_finisher(const CoveceGame *game, int place);

/* The step of a seat's piece, counted from 0 in ascending order of steps; -1 if there is no such
 * seat or piece. */
COVECE_API int covece_game_step(const CoveceGame *game, CoveceColour colour, int piece);

/* Writes the legal moves by ascending start, and returns how many there are. With none it returns
 * 0 and moves[0] is the pass. Returns -1 if the game is over or `die` is not 1 to 6. */
COVECE_API int covece_game_moves(const CoveceGame *game, int die,
                                 CoveceMove moves[COVECE_MAX_MOVES]);

/* Plays a roll and its move. A capture need not be marked as one. A refusal changes nothing. */
COVECE_API bool covece_game_play(CoveceGame *game, int die, CoveceMove move, CoveceError *error);

/* Reads "12-17", "12x17" or "-". Whether it is legal is for covece_game_play to say. */
COVECE_API bool covece_move_read(const char *text, CoveceMove *move, CoveceError *error);

/* These write notation as snprintf does: at most `size` bytes with the terminator, returning the
 * length of the whole text. `out` may be NULL if `size` is 0. A move with a step outside 0 to 44
 * is written as nothing. */
COVECE_API size_t covece_game_write_rules(const CoveceGame *game, char *out, size_t size);
COVECE_API size_t covece_game_write_position(const CoveceGame *game, char *out, size_t size);
COVECE_API size_t covece_move_write(CoveceMove move, char *out, size_t size);

/* As covece_move_write, with the steps of the game's own board. */
COVECE_API size_t covece_game_write_move(const CoveceGame *game, CoveceMove move, char *out,
                                         size_t size);

#ifdef __cplusplus
}
#endif

#endif
