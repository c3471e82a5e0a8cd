/*
 * The two F-functions of a round are computed together. A pair of 16-bit words, (X0, X2) or
 * (X1, X3), is held as four bit planes, plane 0 having the lowest bit of every nibble. From its top
 * bit down, a plane has nibble 0 of the first word, nibble 0 of the second, nibble 1 of the first,
 * and so on. Rotating a plane by two bits thus rotates both words by one nibble.
 */
#include "piccolo.h"

#include "lwc/bitslice.h"
#include "lwc/bytes.h"
#include "lwc/rotate.h"
#include "piccolo_schedule.h"

/* Where a plane has the high and the low byte of the second word. */
enum { HIGH_BYTE = 0x50, LOW_BYTE = 0x05 };

/* Writes the two words to out[0..1] and out[4..5]. */
static void unslice(uint8_t *out, uint8_t x0, uint8_t x1, uint8_t x2, uint8_t x3)
{
    lwc_swapmove8(&x2, &x3, 1, 0x55), lwc_swapmove8(&x0, &x1, 1, 0x55);
    lwc_swapmove8(&x1, &x3, 2, 0x33), lwc_swapmove8(&x0, &x2, 2, 0x33);
    lwc_swapmove8(&x1, &x3, 4, 0x0f), lwc_swapmove8(&x0, &x2, 4, 0x0f);
    out[0] = x3, out[1] = x1, out[4] = x2, out[5] = x0;
}

LWC_INLINE void add(uint8_t x[PLANES], const uint8_t y[PLANES])
{
    x[0] ^= y[0], x[1] ^= y[1], x[2] ^= y[2], x[3] ^= y[3];
}

LWC_INLINE void substitute(uint8_t x[PLANES])
{
    const uint8_t y3 = x[0] ^ (uint8_t)~(x[3] | x[2]);
    const uint8_t y2 = x[3] ^ (uint8_t)~(x[2] | x[1]);
    const uint8_t y1 = x[2] ^ (x[1] | y3);
    const uint8_t y0 = x[1] ^ (uint8_t)~(y3 | y2);

    x[0] = y0, x[1] = y1, x[2] = y2, x[3] = y3;
}

/* Replaces each nibble by the sum of the other three, and returns it plus its successor. */
LWC_INLINE uint8_t sum_neighbours(uint8_t *plane)
{
    const uint8_t next = lwc_rotl8(lwc_rotl8(*plane, 1), 1);
    const uint8_t pair = *plane ^ next;

    *plane = next ^ lwc_rotl8(pair, 4);
    return pair;
}

/* The circulant matrix (2, 3, 1, 1): the doubling, modulo x^4 + x + 1, moves whole planes. */
LWC_INLINE void diffuse(uint8_t x[PLANES])
{
    const uint8_t pair0 = sum_neighbours(&x[0]), pair1 = sum_neighbours(&x[1]);
    const uint8_t pair2 = sum_neighbours(&x[2]), pair3 = sum_neighbours(&x[3]);

    x[0] ^= pair3, x[1] ^= pair0 ^ pair3, x[2] ^= pair1, x[3] ^= pair2;
}

LWC_INLINE uint8_t cross_words(uint8_t plane, uint8_t byte)
{
    lwc_swapmove8(&plane, &plane, 1, byte);
    return plane;
}

/* RP, on one plane: the pairs change places, and in each the two words exchange one byte. */
LWC_INLINE void permute(uint8_t *even, uint8_t *odd, uint8_t even_byte, uint8_t odd_byte)
{
    const uint8_t crossed = cross_words(*even, even_byte);

    *even = cross_words(*odd, odd_byte);
    *odd = crossed;
}

/* Decryption takes the subkeys backwards, with a negative step, and crosses the other bytes. */
static void run_rounds(const uint8_t *subkey, uint8_t *out, const uint8_t *in, uint8_t rounds,
                       int8_t step)
{
    const uint8_t even_byte = step > 0 ? HIGH_BYTE : LOW_BYTE;
    const uint8_t odd_byte = even_byte ^ HIGH_BYTE ^ LOW_BYTE;
    uint8_t block[2 * PLANES];

    slice(block, lwc_load16_be(in), lwc_load16_be(in + 4));
    slice(block + PLANES, lwc_load16_be(in + 2), lwc_load16_be(in + 6));
    uint8_t even[PLANES] = {block[0], block[1], block[2], block[3]};
    uint8_t odd[PLANES] = {block[4], block[5], block[6], block[7]};

    add(even, subkey);
    for (;;) {
        uint8_t f[PLANES] = {even[0], even[1], even[2], even[3]};
        substitute(f);
        diffuse(f);
        substitute(f);
        add(odd, f);
        add(odd, subkey += step);
        if (--rounds == 0)
            break;
        permute(&even[0], &odd[0], even_byte, odd_byte);
        permute(&even[1], &odd[1], even_byte, odd_byte);
        permute(&even[2], &odd[2], even_byte, odd_byte);
        permute(&even[3], &odd[3], even_byte, odd_byte);
    }
    add(even, subkey + step);
    unslice(out, even[0], even[1], even[2], even[3]);
    unslice(out + 2, odd[0], odd[1], odd[2], odd[3]);
}

void lwc_piccolo_80_key_setup(lwc_piccolo_80_ctx *ctx, const uint8_t *key)
{
    expand_key_80(ctx, key, false);
}

void lwc_piccolo_128_key_setup(lwc_piccolo_128_ctx *ctx, const uint8_t *key)
{
    expand_key_128(ctx, key, false);
}

#define DEFINE_PICCOLO(name, rounds)                                                       \
    void name##_encrypt(const name##_ctx *ctx, uint8_t *out, const uint8_t *in)            \
    {                                                                                      \
        run_rounds(ctx->subkeys, out, in, rounds, PLANES);                                 \
    }                                                                                      \
    void name##_decrypt(const name##_ctx *ctx, uint8_t *out, const uint8_t *in)            \
    {                                                                                      \
        run_rounds(ctx->subkeys + sizeof ctx->subkeys - PLANES, out, in, rounds, -PLANES); \
    }

DEFINE_PICCOLO(lwc_piccolo_80, LWC_PICCOLO_80_ROUNDS)
DEFINE_PICCOLO(lwc_piccolo_128, LWC_PICCOLO_128_ROUNDS)
