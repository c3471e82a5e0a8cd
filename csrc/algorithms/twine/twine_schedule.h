/* TWINE's S-box and key schedule, which the implementations share. */
#ifndef LWC_TWINE_SCHEDULE_H
#define LWC_TWINE_SCHEDULE_H

#include <stdint.h>
#include <string.h>

#include "lwc/compiler.h"
#include "lwc/rom.h"

enum { ROUNDS = 36, HALF = 4 };

/* The S-box on both nibbles of a byte. */
#define ROW(h) \
    h##c, h##0, h##f, h##a, h##2, h##b, h##9, h##5, h##8, h##3, h##d, h##7, h##1, h##e, h##6, h##4
#define SBOX_BYTES                                                                            \
    ROW(0xc), ROW(0x0), ROW(0xf), ROW(0xa), ROW(0x2), ROW(0xb), ROW(0x9), ROW(0x5), ROW(0x8), \
        ROW(0x3), ROW(0xd), ROW(0x7), ROW(0x1), ROW(0xe), ROW(0x6), ROW(0x4)

/* Nibble i of the key state, which is packed as the key is. */
LWC_INLINE uint8_t nibble(const uint8_t *wk, unsigned i)
{
    return i % 2 ? wk[i / 2] & 0x0f : wk[i / 2] >> 4;
}

LWC_INLINE uint8_t join(const uint8_t *wk, unsigned high, unsigned low)
{
    return (uint8_t)(nibble(wk, high) << 4) | nibble(wk, low);
}

LWC_INLINE void extract_round_key(uint8_t *out, const uint8_t *wk, uint8_t key_bytes)
{
    if (key_bytes == 10) {
        out[0] = join(wk, 1, 13), out[1] = join(wk, 3, 14);
        out[2] = join(wk, 4, 15), out[3] = join(wk, 6, 16);
    } else {
        out[0] = join(wk, 2, 17), out[1] = join(wk, 3, 18);
        out[2] = join(wk, 12, 28), out[3] = join(wk, 15, 31);
    }
}

LWC_INLINE void update_key_state(uint8_t *wk, uint8_t key_bytes, uint8_t con, const uint8_t *table)
{
    wk[0] ^= lwc_rom8(&table[wk[0]]) >> 4;   /* WK1 ^= S(WK0) */
    wk[2] ^= lwc_rom8(&table[wk[8]]) & 0xf0; /* WK4 ^= S(WK16) */
    if (key_bytes == 16)
        wk[11] ^= lwc_rom8(&table[wk[15]]) >> 4; /* WK23 ^= S(WK30) */
    wk[3] ^= con >> 3;                           /* WK7 */
    wk[9] ^= con & 7;                            /* WK19 */

    /* The first four nibbles rotate by one, and go to the end. */
    const uint8_t first = join(wk, 1, 2), second = join(wk, 3, 0);
    for (uint8_t *byte = wk; byte != wk + key_bytes - 2; byte++)
        byte[0] = byte[2];
    wk[key_bytes - 2] = first, wk[key_bytes - 1] = second;
}

LWC_INLINE void expand_key(uint8_t *round_key, const uint8_t *key, uint8_t key_bytes, uint8_t *wk,
                           const uint8_t *table)
{
    uint8_t con = 1; /* the powers of z, modulo z^6 + z + 1 */

    memcpy(wk, key, key_bytes);
    for (uint8_t left = ROUNDS;; round_key += HALF) {
        extract_round_key(round_key, wk, key_bytes);
        if (--left == 0)
            break;
        update_key_state(wk, key_bytes, con, table);
        con = (uint8_t)(con << 1);
        if (con & 0x40)
            con ^= 0x43;
    }
}

/* `table` holds SBOX_BYTES, in LWC_ROM. */
#define DEFINE_KEY_SETUP(name, key_bytes, table)                \
    void name##_key_setup(name##_ctx *ctx, const uint8_t *key)  \
    {                                                           \
        uint8_t wk[key_bytes];                                  \
        expand_key(ctx->round_keys, key, key_bytes, wk, table); \
    }

#endif
