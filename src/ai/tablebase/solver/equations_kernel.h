/* The equations for one width of vector. equations.c includes this once for each, having defined
 * NAMED(name), TARGET, LANES, MAXIMUM(a, b) and MINIMUM(a, b). */

typedef int32_t NAMED(Ints) __attribute__((vector_size(LANES * sizeof(Value)), may_alias));
typedef float NAMED(Floats) __attribute__((vector_size(LANES * sizeof(Value))));
#define Ints NAMED(Ints)
#define Floats NAMED(Floats)
#define GainAndPass NAMED(GainAndPass)
#define AT(values, part) ((Ints *)(values))[part]

/* As fractions of CERTAIN and of 1. */
typedef struct {
    Floats gain;
    Floats pass;
} GainAndPass;

TARGET INLINED Ints NAMED(choose)(Ints mask, Ints yes, Ints no) {
    return (yes & mask) | (no & ~mask);
}

TARGET INLINED Floats NAMED(to_floats)(Ints values) {
    return __builtin_convertvector(values, Floats);
}

TARGET INLINED Ints NAMED(to_values)(Floats chances) {
    Ints values = __builtin_convertvector(chances + 0.5F, Ints);
    return MINIMUM(MAXIMUM(values, (Ints){0}), (Ints){0} + CERTAIN);
}

TARGET INLINED GainAndPass NAMED(weigh)(EquationRules game, const Outcomes *after, size_t block,
                                        int part, bool three_tries) {
    Ints sum = {0};
    Ints passes = {0};
    Ints faces = (Ints){0} + DIE_FACES;
    UNROLLED for (int die = 1; die <= DIE_FACES; die++) {
        Ints best = (Ints){0} + NO_MOVE;
        UNROLLED for (int move = 0; move < MAX_PIECES; move++) {
            if (move < game.pieces) {
                Ints value = AT(after->to[die - 1][move] + block * PANEL, part) & game.kept_bits;
                best = MAXIMUM(value, best);
            }
        }
        sum += best & VALUE_BITS;
        /* A comparison gives -1. A six with no move is thrown again, as if it were no face. */
        if (die == DIE_SIX) {
            faces += best < 0;
        } else {
            passes -= best < 0;
        }
    }
    Floats gain = NAMED(to_floats)(sum) / NAMED(to_floats)(faces);
    Floats pass = NAMED(to_floats)(passes) / NAMED(to_floats)(faces);
    return three_tries ? (GainAndPass){gain * (1 + pass + pass * pass), pass * pass * pass}
                       : (GainAndPass){gain, pass};
}

TARGET INLINED void NAMED(weigh_blocks)(EquationRules game, const Outcomes *after, bool three_tries,
                                        int blocks, PanelCell *weights) {
    for (size_t block = 0; block < (size_t)blocks; block++) {
        UNROLLED for (int i = 0; i < DIE_FACES * MAX_PIECES; i++) {
            if (i % MAX_PIECES < game.pieces) {
                __builtin_prefetch(after->to[i / MAX_PIECES][i % MAX_PIECES] +
                                   (block + ROW_AHEAD) * PANEL);
            }
        }
        for (int part = 0; part < PANEL / LANES; part++) {
            GainAndPass row = NAMED(weigh)(game, after, block, part, three_tries);
            AT(weights[block].waiting, part) = NAMED(to_values)(row.gain);
            AT(weights[block].rolling, part) = NAMED(to_values)(row.pass * (float)CERTAIN);
        }
    }
}

TARGET INLINED void NAMED(solve_places)(EquationRules game, const Axis *columns, int first,
                                        PanelCell *panel) {
    const float certain = CERTAIN;
    for (int place = first; place < columns->count; place++) {
        const Links *links = &columns->links[place];
        Outcomes after;
        UNROLLED for (int die = 1; die <= DIE_FACES; die++) {
            UNROLLED for (int move = 0; move < MAX_PIECES; move++) {
                const PanelCell *cell = &panel[links->to[die - 1][move]];
                after.to[die - 1][move] = die == DIE_SIX ? cell->rolling : cell->waiting;
            }
        }
        for (int part = 0; part < PANEL / LANES; part++) {
            Ints *rolling = &AT(panel[place].rolling, part);
            Ints *waiting = &AT(panel[place].waiting, part);
            Ints marked = (*waiting & ~VALUE_BITS) != 0;
            GainAndPass own = NAMED(weigh)(game, &after, 0, part, links->three_tries);
            /* What the other side's roll gives this one, and how often it merely hands the turn
             * back. */
            Floats given = NAMED(to_floats)(CERTAIN - (*waiting & ~marked) - (*rolling & ~marked));
            Floats handed = NAMED(to_floats)(*rolling & ~marked) / certain;
            Floats chance = (own.gain + own.pass * given) / (1 - own.pass * handed);
            *rolling = NAMED(choose)(marked, *rolling, NAMED(to_values)(chance));
            *waiting = NAMED(choose)(marked, *waiting, NAMED(to_values)(given + handed * chance));
        }
    }
}

TARGET static void NAMED(weigh_row)(EquationRules game, const Outcomes *after, bool three_tries,
                                    int blocks, PanelCell *weights){
    SPECIALISED(NAMED(weigh_blocks), game, after, three_tries, blocks, weights)}

TARGET static void NAMED(solve_panel)(EquationRules game, const Axis *columns, int first,
                                      PanelCell *panel) {
    SPECIALISED(NAMED(solve_places), game, columns, first, panel)
}

#undef Ints
#undef Floats
#undef GainAndPass
#undef AT
#undef NAMED
#undef TARGET
#undef LANES
#undef MAXIMUM
#undef MINIMUM
