/* QARMA-64's steps on two 32-bit words, each of two rows. */
#ifndef LWC_QARMA_AS_WORDS_H
#define LWC_QARMA_AS_WORDS_H

#include "lwc/bytes.h"
#include "lwc/rom.h"
#include "lwc/rotate.h"
#include "qarma_cells.h"

#define VALUE(high, low) {high, low}
#define EACH_WORD(f) f(0), f(1)
#define load_word lwc_load32_be
#define store_word lwc_store32_be
#define rom_word lwc_rom32

LWC_INLINE void set_words(uint32_t x[2], uint32_t upper, uint32_t lower)
{
    x[0] = upper, x[1] = lower;
}

LWC_INLINE void add(uint32_t x[2], const uint32_t y[2])
{
    x[0] ^= y[0], x[1] ^= y[1];
}

LWC_INLINE uint32_t append_cell(uint32_t cells, const uint32_t x[2], unsigned i)
{
    return cells << 4 | (x[i / 8] >> (28 - 4 * (i % 8)) & 15);
}

LWC_INLINE uint32_t append_row(uint32_t cells, const uint32_t x[2], unsigned a, unsigned b,
                               unsigned c, unsigned d)
{
    return append_cell(append_cell(append_cell(append_cell(cells, x, a), x, b), x, c), x, d);
}

#define WORD_OF(x, a, b, c, d, e, f, g, h) append_row(append_row(0, x, a, b, c, d), x, e, f, g, h)

/* tau */
LWC_INLINE void shuffle_cells(uint32_t x[2])
{
    set_words(x, WORD_OF(x, 0, 11, 6, 13, 10, 1, 12, 7), WORD_OF(x, 5, 14, 3, 8, 15, 4, 9, 2));
}

LWC_INLINE void inverse_shuffle_cells(uint32_t x[2])
{
    set_words(x, WORD_OF(x, 0, 5, 15, 10, 13, 8, 2, 7), WORD_OF(x, 11, 14, 4, 1, 6, 3, 9, 12));
}

/* M = Q = circ(0, rho, rho^2, rho), an involution. */
LWC_INLINE void mix_columns(uint32_t x[2])
{
    const uint32_t neighbours = lwc_rotl32(rho(x[0] ^ x[1]), 16);
    set_words(x, neighbours ^ rho_squared(x[1]), neighbours ^ rho_squared(x[0]));
}

/* Gathers the two low bits of every cell in x[0] and the two high ones in x[1], and back. */
LWC_INLINE void transpose(uint32_t x[2])
{
    const uint32_t difference = (x[0] >> 2 ^ x[1]) & EVERY_CELL(3);
    set_words(x, x[0] ^ difference << 2, x[1] ^ difference);
}

/* Only the even bits of each plane count. */
LWC_INLINE void sub_cells(uint32_t x[2])
{
    const uint32_t even = EVERY_CELL(5);

    transpose(x);
    uint32_t planes[4] = {x[0], x[0] >> 1, x[1], x[1] >> 1};
    sigma1(planes);
    set_words(x, (planes[0] & even) | (planes[1] & even) << 1,
              (planes[2] & even) | (planes[3] & even) << 1);
    transpose(x);
}

/* h, then omega on cells 0, 1, 3, 4, 8, 11 and 13. */
LWC_INLINE void update_tweak(uint32_t t[2])
{
    set_words(t, omega(append_row(0, t, 6, 5, 14, 15) << 16 | t[0] >> 16, 0xff0ff000),
              omega(append_row(0, t, 7, 12, 13, 4) << 16 | t[1] >> 16, 0xf00f0f00));
}

#endif
