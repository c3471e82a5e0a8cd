/*
 * The arithmetic of poly1305.c for chips of 8 and 16 bits. Numbers are little-endian arrays of
 * 16-bit limbs, so that no product needs more than 32 bits and no shift is needed to load a block.
 */
#ifndef LWC_POLY1305_LIMBS16_H
#define LWC_POLY1305_LIMBS16_H

#include "lwc/bytes.h"
#include "poly1305.h"

enum { LIMBS = 8 };

/* sum[0..7] += factor * r, and the carry goes to sum[8]. */
static LWC_NOINLINE void add_multiple(uint16_t *sum, const uint16_t *r, uint16_t factor)
{
    uint16_t carry = 0;

    for (uint8_t i = LIMBS; i > 0; i--) {
        const uint32_t t = (uint32_t)factor * *r++ + *sum + carry;
        *sum++ = (uint16_t)t;
        carry = (uint16_t)(t >> 16);
    }
    *sum = carry;
}

/*
 * With product = low + 2^130 high, the result is low + 4 high + high. The limbs from 8 up are
 * 4 high already, but for their two lowest bits. The product is below 2^255, and is overwritten.
 */
static LWC_NOINLINE void reduce(uint16_t *accumulator, uint16_t *product)
{
    const uint8_t top_of_low = product[LIMBS] & 3;
    uint32_t sum = 0;

    product[LIMBS] -= top_of_low;
    for (uint8_t i = LIMBS; i > 0; i--, product++) {
        const uint8_t from_above = (uint8_t)(product[LIMBS + 1] << 6);
        const uint16_t high = (uint16_t)(product[LIMBS] >> 2 | (unsigned)from_above << 8);
        sum += (uint32_t)product[0] + product[LIMBS] + high;
        *accumulator++ = (uint16_t)sum;
        sum >>= 16;
    }
    *accumulator = (uint16_t)(sum + top_of_low);
}

static void absorb(lwc_poly1305_ctx *ctx, const uint8_t *block, uint8_t top_bit)
{
    uint16_t product[2 * LIMBS + 1];
    uint8_t carry = 0;

    memset(product, 0, LIMBS * sizeof *product);
    for (uint8_t i = 0; i < LIMBS; i++, block += 2) {
        const uint32_t sum = (uint32_t)ctx->accumulator[i] + lwc_load16_le(block) + carry;
        carry = (uint8_t)(sum >> 16);
        add_multiple(product + i, ctx->r, (uint16_t)sum);
    }
    add_multiple(product + LIMBS, ctx->r, ctx->accumulator[LIMBS] + carry + top_bit);
    reduce(ctx->accumulator, product);
}

LWC_INLINE void load_r(lwc_poly1305_ctx *ctx, const uint8_t *key)
{
    for (uint8_t i = 0; i < LIMBS; i += 2, key += 4) {
        ctx->r[i] = lwc_load16_le(key) & (i == 0 ? 0xffff : 0xfffc);
        ctx->r[i + 1] = lwc_load16_le(key + 2) & 0x0fff;
    }
}

LWC_INLINE const uint16_t *finish_accumulator(lwc_poly1305_ctx *ctx)
{
    return ctx->accumulator;
}

#endif
