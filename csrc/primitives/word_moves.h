/*
 * Moves of 32-bit words, for unrolled rounds. They differ from those of lwc/ only with avr-gcc.
 *
 * There a rotation by a byte takes five moves in place, but four into other registers, which
 * unrolled code need not undo. And a store of single bytes through X steps it there and back for
 * each of them.
 */
#ifndef LWC_WORD_MOVES_H
#define LWC_WORD_MOVES_H

#include "lwc/bytes.h"
#include "lwc/rotate.h"
#include "word_types.h"

#if LWC_AVR_WORDS
LWC_INLINE uint32_t lwc_move_bytes32(uint32_t x, unsigned lowest)
{
    const union {
        uint32_t word;
        uint8_t bytes[4];
    } in = {x}, out = {.bytes = {in.bytes[lowest], in.bytes[(lowest + 1) % 4],
                                 in.bytes[(lowest + 2) % 4], in.bytes[(lowest + 3) % 4]}};
    return out.word;
}
#endif

LWC_INLINE uint32_t lwc_rotl32_by_byte(uint32_t x)
{
#if LWC_AVR_WORDS
    return lwc_move_bytes32(x, 3);
#else
    return lwc_rotl32(x, 8);
#endif
}

LWC_INLINE uint32_t lwc_rotr32_by_byte(uint32_t x)
{
#if LWC_AVR_WORDS
    return lwc_move_bytes32(x, 1);
#else
    return lwc_rotr32(x, 8);
#endif
}

LWC_INLINE void lwc_store32_le_whole(uint8_t *out, uint32_t x)
{
#if LWC_AVR_WORDS
    memcpy(out, &x, sizeof x);
#else
    lwc_store32_le(out, x);
#endif
}

#endif
