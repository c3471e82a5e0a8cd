/* CRAFT's steps on a block as two little-endian words, each of two rows. */
#ifndef LWC_CRAFT_AS_WORDS_H
#define LWC_CRAFT_AS_WORDS_H

#include "lwc/bytes.h"

typedef uint32_t state[2];

LWC_INLINE void load_state(state x, const uint8_t *in)
{
    x[0] = lwc_load32_le(in), x[1] = lwc_load32_le(in + 4);
}

LWC_INLINE void store_state(uint8_t *out, const state x)
{
    lwc_store32_le(out, x[0]), lwc_store32_le(out + 4, x[1]);
}

LWC_INLINE void mix_column(state x)
{
    x[0] ^= x[1] ^ x[1] >> 16;
}

LWC_INLINE void mix_permuted(state x)
{
    const uint32_t turned = (x[0] & 0xff) << 8 | (x[0] >> 8 & 0xff);
    const uint32_t rows = x[0] >> 16 << 16 | turned;

    x[1] ^= turned << 16 ^ (rows & 0x0f0f0f0f) << 4 ^ (rows >> 4 & 0x0f0f0f0f);
}

LWC_INLINE void add_to_byte(state x, unsigned i, uint8_t value)
{
    x[i / 4] ^= (uint32_t)value << i % 4 * 8;
}

LWC_INLINE void add_tweakey(state x, const uint8_t *tweakey)
{
    x[0] ^= lwc_load32_le(tweakey), x[1] ^= lwc_load32_le(tweakey + 4);
}

LWC_INLINE uint32_t substitute(uint32_t x, const uint8_t *table)
{
    return table[x & 0xff] | (uint32_t)table[x >> 8 & 0xff] << 8 |
           (uint32_t)table[x >> 16 & 0xff] << 16 | (uint32_t)table[x >> 24] << 24;
}

LWC_INLINE void sub_box(state x, const uint8_t *table)
{
    x[0] = substitute(x[0], table), x[1] = substitute(x[1], table);
}

#endif
