/* The steps of QARMA-64 that are the same for words of any size, on all their cells at once. */
#ifndef LWC_QARMA_CELLS_H
#define LWC_QARMA_CELLS_H

#include "lwc/shift.h"
#include "qarma.h"

typedef lwc_qarma_64_word word;

#define EVERY_CELL(value) ((word)(UINT32_C(0x11111111) * (value)))

/* Rotates every cell left by two bits. */
LWC_INLINE word rho_squared(word x)
{
    return (word)((x & EVERY_CELL(3)) << 2) | ((word)(x >> 2) & EVERY_CELL(3));
}

LWC_INLINE word rho(word x)
{
    const word wrapped = sizeof x == 2 ? lwc_shr16((uint16_t)x, 3) : x >> 3;
    return (word)((word)((x & EVERY_CELL(7)) << 1) | (wrapped & EVERY_CELL(1)));
}

/* The LFSR (b3, b2, b1, b0) -> (b0 ^ b1, b3, b2, b1), on the cells under `mask`. */
LWC_INLINE word omega(word x, word mask)
{
    const word shifted = x >> 1, feedback = (x ^ shifted) & mask & EVERY_CELL(1);
    const word top = sizeof x == 2 ? lwc_shl16((uint16_t)feedback, 3) : feedback << 3;
    return (word)((x & ~mask) | (shifted & mask & EVERY_CELL(7)) | top);
}

/* The S-box ADE6F735980CB124, an involution, as a circuit. x[i] holds bit i of the cells. */
LWC_INLINE void sigma1(word x[4])
{
    const word a = x[0] ^ x[3], b = x[0] & x[2], c = x[1] | b, d = x[1] ^ x[2];
    const word e = a | d, f = x[2] | a, g = c & f;
    const word y2 = e ^ (x[3] & f), y3 = (word)~g;

    x[0] = e ^ b ^ c, x[1] = y2 ^ y3 ^ d ^ (x[3] | g), x[2] = y2, x[3] = y3;
}

#endif
