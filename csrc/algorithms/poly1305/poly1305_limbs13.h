/*
 * The arithmetic of poly1305.c for chips of 32 bits or more. Numbers are ten limbs of 13 bits, so
 * that a whole column of products fits 32 bits: not every such chip has a wider product, or makes
 * it in constant time. As 2^130 is 5 modulo p, a product beyond the top limb comes back times 5.
 */
#ifndef LWC_POLY1305_LIMBS13_H
#define LWC_POLY1305_LIMBS13_H

#include "lwc/bytes.h"
#include "poly1305.h"

enum { LIMBS = 10, LIMB_BITS = 13, LIMB_MASK = (1 << LIMB_BITS) - 1 };

#define EACH_LIMB(f) f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7), f(8), f(9)

LWC_INLINE uint32_t limb_of(const uint32_t words[5], unsigned i)
{
    const unsigned first = LIMB_BITS * i / 32, shift = LIMB_BITS * i % 32;
    const uint32_t upper = shift + LIMB_BITS > 32 ? words[first + 1] << (-shift & 31) : 0;

    return (words[first] >> shift | upper) & LIMB_MASK;
}

/* Between blocks the lowest limb holds up to 22 bits. A column is below 51 * 2^26 plus a carry. */
static void absorb(lwc_poly1305_ctx *ctx, const uint8_t *block, uint8_t top_bit)
{
    const uint32_t words[5] = {lwc_load32_le(block), lwc_load32_le(block + 4),
                               lwc_load32_le(block + 8), lwc_load32_le(block + 12), top_bit};
    uint32_t *limb = ctx->accumulator, h[LIMBS], sum = 0;

    /* The top limb keeps its carry. */
#define ADD_BLOCK(i)                                        \
    sum = (sum >> LIMB_BITS) + limb[i] + limb_of(words, i), \
    h[i] = i < LIMBS - 1 ? sum & LIMB_MASK : sum
    EACH_LIMB(ADD_BLOCK);

    sum = 0;
    for (const uint16_t *r = ctx->r; r != ctx->r + LIMBS; r++) {
#define ADD_PRODUCT(i) sum += h[i] * r[LIMBS - 1 - i]
        EACH_LIMB(ADD_PRODUCT);
        *limb++ = sum & LIMB_MASK;
        sum >>= LIMB_BITS;
    }
    ctx->accumulator[0] += 5 * sum;
}

/* ctx->r is 5 times the limbs from 1 up, and then all ten as they are. */
LWC_INLINE void load_r(lwc_poly1305_ctx *ctx, const uint8_t *key)
{
    uint16_t *const r = ctx->r + LIMBS - 1;
    uint32_t words[5];

    for (unsigned i = 0; i < 4; i++)
        words[i] = lwc_load32_le(key + 4 * i) & (i == 0 ? 0x0fffffff : 0x0ffffffc);
    words[4] = 0;
#define SET_LIMB(i) r[i] = (uint16_t)limb_of(words, i)
    EACH_LIMB(SET_LIMB);
    for (unsigned i = 1; i < LIMBS; i++)
        ctx->r[i - 1] = (uint16_t)(5 * r[i]);
}

/* The result takes the place of r. */
LWC_INLINE const uint16_t *finish_accumulator(lwc_poly1305_ctx *ctx)
{
    uint16_t *out = ctx->r;
    uint32_t sum = 0;

    for (unsigned i = 0, bits = 0; i < LIMBS; i++) {
        sum += ctx->accumulator[i] << bits;
        bits += LIMB_BITS;
        if (bits >= 16) {
            *out++ = (uint16_t)sum;
            sum >>= 16, bits -= 16;
        }
    }
    *out = (uint16_t)sum;
    return ctx->r;
}

#endif
