/* PRINCE's keys and constants in the planes of prince.c, which the implementations share. */
#ifndef LWC_PRINCE_SCHEDULE_H
#define LWC_PRINCE_SCHEDULE_H

#include "lwc/bitslice.h"
#include "lwc/bytes.h"
#include "lwc/rom.h"
#include "prince.h"

enum { HALF_ROUNDS = 5 };

#define COLUMN(value, b, c) (((value) >> (48 - 16 * (c) + (b)) & 0x1111) << (c))
#define PLANE(v, b) (COLUMN(v, b, 0) | COLUMN(v, b, 1) | COLUMN(v, b, 2) | COLUMN(v, b, 3))
#define PLANES(v) PLANE(v, 0), PLANE(v, 1), PLANE(v, 2), PLANE(v, 3)

/* RC1 to RC5. RC0 is zero, and RC(11 - i) is RCi plus alpha. */
#define ROUND_CONSTANTS                                                                    \
    PLANES(0x13198a2e03707344u), PLANES(0xa4093822299f31d0u), PLANES(0x082efa98ec4e6c89u), \
        PLANES(0x452821e638d01377u), PLANES(0xbe5466cf34e90c6cu)

static const uint16_t alpha[4] LWC_ROM = {PLANES(0xc0ac29b7c97c50ddu)};

/* Columns to planes, and back. */
LWC_INLINE void transpose(uint16_t x[4])
{
    lwc_swapmove16(&x[0], &x[1], 1, 0x5555), lwc_swapmove16(&x[2], &x[3], 1, 0x5555);
    lwc_swapmove16(&x[0], &x[2], 2, 0x3333), lwc_swapmove16(&x[1], &x[3], 2, 0x3333);
}

LWC_INLINE void load_planes(uint16_t x[4], const uint8_t *in)
{
    x[0] = lwc_load16_be(in), x[1] = lwc_load16_be(in + 2);
    x[2] = lwc_load16_be(in + 4), x[3] = lwc_load16_be(in + 6);
    transpose(x);
}

static LWC_NOINLINE void load_key(uint16_t *planes, const uint8_t *key)
{
    uint16_t x[4];

    load_planes(x, key);
    planes[0] = x[0], planes[1] = x[1], planes[2] = x[2], planes[3] = x[3];
}

LWC_INLINE void expand_key(lwc_prince_ctx *ctx, const uint8_t *key)
{
    /* k0' = (k0 >>> 1) ^ (k0 >> 63) */
    uint8_t k0_prime[8], previous = key[7];
    for (uint8_t i = 0; i < 8; previous = key[i++])
        k0_prime[i] = (uint8_t)(previous << 7) | key[i] >> 1;
    k0_prime[7] ^= key[0] >> 7;

    load_key(ctx->plain.outer, key);
    load_key(ctx->plain.core, key + 8);
    load_key(ctx->cipher.outer, k0_prime);
    for (uint8_t b = 0; b < 4; b++) {
        ctx->cipher.core[b] = ctx->plain.core[b] ^ lwc_rom16(&alpha[b]);
        ctx->plain.outer[b] ^= ctx->plain.core[b];
        ctx->cipher.outer[b] ^= ctx->cipher.core[b];
    }
}

#endif
