/*
 * The linear steps of a bitsliced encryption. A block has 16 bits of each of eight slices: bit
 * 4r + c of q[b] is bit b of the byte in row r and column c. The file that includes this defines:
 *
 *   slice_word           the type of a slice
 *   SWAPMOVE16, ROTR16   lwc_swapmove16 and lwc_rotr16, on each 16 bits of that type
 */
#ifndef LWC_AES_SLICED_STEPS_H
#define LWC_AES_SLICED_STEPS_H

#include "lwc/compiler.h"

/* Transposes the 8 x 8 bits in each byte position. */
static void transpose(slice_word *q)
{
    for (slice_word *p = q; p != q + 8; p += 4) {
        SWAPMOVE16(p, p + 1, 1, 0x5555);
        SWAPMOVE16(p + 2, p + 3, 1, 0x5555);
        SWAPMOVE16(p, p + 2, 2, 0x3333);
        SWAPMOVE16(p + 1, p + 3, 2, 0x3333);
    }
    for (slice_word *p = q; p != q + 4; p++)
        SWAPMOVE16(p, p + 4, 4, 0x0f0f);
}

/* ShiftRows is two exchanges within the rows. In the opposite order they give its inverse. */
LWC_INLINE slice_word swap_neighbours(slice_word x)
{
    SWAPMOVE16(&x, &x, 1, 0x5050);
    return x;
}

LWC_INLINE slice_word swap_two_apart(slice_word x)
{
    SWAPMOVE16(&x, &x, 2, 0x1320);
    return x;
}

static void shift_rows(slice_word *q)
{
    for (const slice_word *end = q + 8; q != end; q++)
        *q = swap_two_apart(swap_neighbours(*q));
}

/* Adds `overflow` times x^8, which is x^4 + x^3 + x + 1. */
LWC_INLINE void reduce(slice_word *q, slice_word overflow)
{
    q[0] ^= overflow, q[1] ^= overflow, q[3] ^= overflow, q[4] ^= overflow;
}

/* 2a + 3b + c + d = 2(a + b) + b + (c + d). Doubling moves each slice up by one. */
static void mix_columns(slice_word *q)
{
    slice_word carry = 0;

    for (slice_word *p = q; p != q + 8; p++) {
        const slice_word b = ROTR16(*p, 4), ab = *p ^ b;
        *p = carry ^ b ^ ROTR16(ab, 8);
        carry = ab;
    }
    reduce(q, carry);
}

#endif
