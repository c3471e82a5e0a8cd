/* CRAFT's steps on the eight bytes of a block, for a chip with small registers. */
#ifndef LWC_CRAFT_AS_BYTES_H
#define LWC_CRAFT_AS_BYTES_H

#include "lwc/rom.h"
#include "lwc/rotate.h"

typedef uint8_t state[8];

LWC_INLINE void copy_block(uint8_t *out, const uint8_t *in)
{
    out[0] = in[0], out[1] = in[1], out[2] = in[2], out[3] = in[3];
    out[4] = in[4], out[5] = in[5], out[6] = in[6], out[7] = in[7];
}

#define load_state copy_block
#define store_state copy_block

LWC_INLINE void mix_column(state x)
{
    x[0] ^= x[4] ^ x[6], x[1] ^= x[5] ^ x[7];
    x[2] ^= x[6], x[3] ^= x[7];
}

LWC_INLINE void mix_permuted(state x)
{
    x[4] ^= lwc_rotl8(x[1], 4), x[5] ^= lwc_rotl8(x[0], 4);
    x[6] ^= x[1] ^ lwc_rotl8(x[2], 4), x[7] ^= x[0] ^ lwc_rotl8(x[3], 4);
}

LWC_INLINE void add_to_byte(state x, unsigned i, uint8_t value)
{
    x[i] ^= value;
}

/* Volatile, or gcc makes a second copy of all the tweakeys ahead of the loop. */
LWC_INLINE void add_tweakey(state x, const volatile uint8_t *tweakey)
{
    x[0] ^= tweakey[0], x[1] ^= tweakey[1], x[2] ^= tweakey[2], x[3] ^= tweakey[3];
    x[4] ^= tweakey[4], x[5] ^= tweakey[5], x[6] ^= tweakey[6], x[7] ^= tweakey[7];
}

LWC_INLINE void sub_box(state x, const uint8_t *table)
{
#define SUBSTITUTE(i) x[i] = lwc_rom8(&table[x[i]])
    SUBSTITUTE(0), SUBSTITUTE(1), SUBSTITUTE(2), SUBSTITUTE(3);
    SUBSTITUTE(4), SUBSTITUTE(5), SUBSTITUTE(6), SUBSTITUTE(7);
}

#endif
