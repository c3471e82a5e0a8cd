/*
 * The rounds for chips of 32 bits. A word has row a or b in its low half, and c or d in its high.
 *
 * SR is never carried out. It rotates each row one step further than the row before, and MC only
 * ever adds a row to the one before it. So SR, MC and the inverse of SR are together an MC that
 * rotates by one step whatever it adds.
 */
#ifndef LWC_SATURNIN_ON_WORDS_H
#define LWC_SATURNIN_ON_WORDS_H

#include "lwc/rotate.h"
#include "saturnin_nibbles.h"

/* Where a word has the high byte of its first register, and the low byte of its second. */
enum { FIRST_HIGH = 1, SECOND_LOW = 2 };

/* The distance by which the word's rows change places. */
enum { SAME_ROWS = 0, SWAPPED_ROWS = 16 };

typedef enum { NO_SHIFT, SLICES, SHEETS } shift;

/* A step of SRslice rotates each nibble left by 1 bit, and one of SRsheet each register by 4. */
LWC_INLINE uint32_t step_word(uint32_t x, shift kind, unsigned rows)
{
    if (kind == NO_SHIFT)
        return lwc_rotl32(x, rows);
    if (kind == SLICES) {
        x = lwc_rotl32(x, rows + 1);
        return x ^ ((x ^ lwc_rotr32(x, 4)) & 0x11111111);
    }
    x = lwc_rotl32(x, rows + 4);
    return x ^ ((x ^ lwc_rotr32(x, 16)) & 0x000f000f);
}

LWC_INLINE nibbles step(nibbles n, shift kind, unsigned rows)
{
    return (nibbles){step_word(n.x0, kind, rows), step_word(n.x1, kind, rows),
                     step_word(n.x2, kind, rows), step_word(n.x3, kind, rows)};
}

/* The layer S, and MC between SR and its inverse. The circuit is the specification's Figure 3. */
LWC_INLINE void substitute_and_mix(cube *state, shift kind)
{
    nibbles ac = pi0(sigma(load_nibbles(state->parts + AC)));
    nibbles bd = pi1(sigma(load_nibbles(state->parts + BD)));

    ac = add(ac, step(bd, kind, SAME_ROWS));
    bd = add(alpha(bd), step(ac, kind, SWAPPED_ROWS));
    ac = add(alpha(alpha(ac)), step(bd, kind, SAME_ROWS));
    bd = add(bd, step(ac, kind, SWAPPED_ROWS));
    store_nibbles(state->parts + AC, ac);
    store_nibbles(state->parts + BD, bd);
}

LWC_INLINE void inverse_substitute_and_mix(cube *state, shift kind)
{
    nibbles ac = load_nibbles(state->parts + AC), bd = load_nibbles(state->parts + BD);

    bd = add(bd, step(ac, kind, SWAPPED_ROWS));
    ac = inverse_alpha(inverse_alpha(add(ac, step(bd, kind, SAME_ROWS))));
    bd = inverse_alpha(add(bd, step(ac, kind, SWAPPED_ROWS)));
    ac = add(ac, step(bd, kind, SAME_ROWS));
    /* pi0 has order 4, and pi1 order 3. */
    store_nibbles(state->parts + AC, inverse_sigma(pi0(pi0(pi0(ac)))));
    store_nibbles(state->parts + BD, inverse_sigma(pi1(pi1(bd))));
}

/* A function for each round, or gcc would spill what the next one reads. */
#define DEFINE_ROUND(name, kind)                       \
    static LWC_NOINLINE void apply_##name(cube *state) \
    {                                                  \
        substitute_and_mix(state, kind);               \
    }                                                  \
    static LWC_NOINLINE void undo_##name(cube *state)  \
    {                                                  \
        inverse_substitute_and_mix(state, kind);       \
    }

DEFINE_ROUND(even_round, NO_SHIFT)
DEFINE_ROUND(slice_round, SLICES)
DEFINE_ROUND(sheet_round, SHEETS)

LWC_INLINE void apply_rounds(cube *state, uint8_t super_round)
{
    apply_even_round(state);
    if (super_round & 1)
        apply_sheet_round(state);
    else
        apply_slice_round(state);
}

LWC_INLINE void undo_rounds(cube *state, uint8_t super_round)
{
    if (super_round & 1)
        undo_sheet_round(state);
    else
        undo_slice_round(state);
    undo_even_round(state);
}

/* Rotates both registers right by 5 bits. */
LWC_INLINE uint32_t rotate_key(uint32_t word)
{
    return (word >> 5 & 0x07ff07ff) | (word << 11 & 0xf800f800);
}

#endif
