/* Arithmetic in the field of GHASH, without a branch or a table. */
#ifndef LWC_GHASH_ELEMENT_H
#define LWC_GHASH_ELEMENT_H

#include "lwc/bytes.h"
#include "lwc/shift.h"

/* A block as big-endian words. The coefficient of x^0 is the top bit of the first. */
typedef struct {
    uint32_t words[4];
} lwc_ghash_element;

LWC_INLINE void lwc_ghash_load(lwc_ghash_element *a, const uint8_t *in)
{
    for (uint8_t i = 0; i < 4; i++, in += 4)
        a->words[i] = lwc_load32_be(in);
}

LWC_INLINE void lwc_ghash_store(uint8_t *out, const lwc_ghash_element *a)
{
    for (uint8_t i = 0; i < 4; i++, out += 4)
        lwc_store32_be(out, a->words[i]);
}

LWC_INLINE void lwc_ghash_add(lwc_ghash_element *a, const lwc_ghash_element *b)
{
    a->words[0] ^= b->words[0];
    a->words[1] ^= b->words[1];
    a->words[2] ^= b->words[2];
    a->words[3] ^= b->words[3];
}

/* The coefficients of x^128 to x^135 as those of x^0 to x^15, by x^128 = 1 + x + x^2 + x^7. */
LWC_INLINE uint16_t lwc_ghash_reduce(uint8_t overflow)
{
    const uint16_t high = (uint16_t)((unsigned)overflow << 8);
    return (uint16_t)(high ^ (high ^ high >> 1) >> 1 ^ overflow << 1);
}

/* Multiplies by x^n, for n from 1 to 8. */
LWC_INLINE void lwc_ghash_shift(lwc_ghash_element *a, unsigned n)
{
    uint32_t *w = a->words;
    const uint16_t reduced = lwc_ghash_reduce((uint8_t)(w[3] << (8 - n)));

    w[3] = lwc_window32(w[2], w[3], n);
    w[2] = lwc_window32(w[1], w[2], n);
    w[1] = lwc_window32(w[0], w[1], n);
    w[0] = w[0] >> n ^ (uint32_t)reduced << 16;
}

/* Adds `word` times x^128, which is 1 + x + x^2 + x^7, to two words of a product. */
LWC_INLINE void lwc_ghash_fold(uint32_t *p, uint32_t word)
{
    p[0] ^= word ^ lwc_shr32(word, 1) ^ lwc_shr32(word, 2) ^ lwc_shr32(word, 7);
    p[1] ^= lwc_shl32(word, 31) ^ lwc_shl32(word, 30) ^ lwc_shl32(word, 25);
}

/* From the eight words of a product, which it overwrites, to an element. */
LWC_INLINE void lwc_ghash_reduce_product(lwc_ghash_element *a, uint32_t *p)
{
    lwc_ghash_fold(p + 3, p[7]), lwc_ghash_fold(p + 2, p[6]);
    lwc_ghash_fold(p + 1, p[5]), lwc_ghash_fold(p, p[4]);
    a->words[0] = p[0], a->words[1] = p[1], a->words[2] = p[2], a->words[3] = p[3];
}

#endif
