/*
 * Grain-128AEAD's initialisation and mode. One step of 32 clocks serves two bytes.
 *
 * A template: the C file that includes it defines the three functions that are declared first.
 */
#ifndef LWC_GRAIN_MODE_H
#define LWC_GRAIN_MODE_H

#include "grain_state.h"
#include "lwc/aead.h"
#include "lwc/bytes.h"

/* Clocks 32 times, and returns the pre-output. The 32 feedback bits are then in word 3. */
static uint32_t clock32(grain *g);

/* The even bits, which are the keystream, below the odd ones, which go to the authenticator. */
static uint32_t unzip(uint32_t pre_output);

/* Each set bit of `message` adds the shift register to the accumulator, as `incoming` shifts in. */
static void accumulate(grain *g, uint16_t message, uint16_t incoming);

enum { TAG_BYTES = 8 };

static void load(grain *g, const uint8_t *nonce, const uint8_t *key)
{
    for (uint8_t i = 0; i < 4; i++) {
        g->nfsr[i] = lwc_load32_le(key + 4 * i);
        g->lfsr[i] = i < 3 ? lwc_load32_le(nonce + 4 * i) : UINT32_C(0x7fffffff);
    }
    g->incoming = g->has_pending = 0;
}

/* Clocks with the pre-output fed back into both registers. */
static void mix(grain *g, uint8_t words)
{
    for (; words > 0; words--) {
        const uint32_t y = clock32(g);
        g->lfsr[3] ^= y;
        g->nfsr[3] ^= y;
    }
}

/* Sets word i, from 0 to 3, of the accumulator followed by the shift register. */
static void load_authenticator(grain *g, uint8_t i)
{
    (i < 2 ? g->accumulator : g->shift_register)[i % 2] = clock32(g);
}

static void initialise(grain *g, const uint8_t *nonce, const uint8_t *key)
{
    load(g, nonce, key);
    mix(g, 256 / 32);
    for (uint8_t i = 0; i < 4; i++) {
        load_authenticator(g, i);
        g->lfsr[3] ^= lwc_load32_le(key + 4 * i);
    }
}

static void initialise_v2(grain *g, const uint8_t *nonce, const uint8_t *key)
{
    load(g, nonce, key);
    mix(g, 320 / 32);
    for (uint8_t i = 0; i < 2; i++, key += 4) {
        mix(g, 1);
        g->nfsr[3] ^= lwc_load32_le(key);
        g->lfsr[3] ^= lwc_load32_le(key + 8);
    }
    for (uint8_t i = 0; i < 4; i++)
        load_authenticator(g, i);
}

/* The first byte of a pair waits for the second, and they are authenticated together. */
static LWC_NOINLINE uint8_t crypt_byte(grain *g, uint8_t byte, uint8_t decrypting)
{
    uint8_t sum;

    g->has_pending ^= 1;
    if (g->has_pending) {
        const uint32_t bits = unzip(clock32(g));
        sum = byte ^ (uint8_t)bits;
        g->pending = decrypting ? sum : byte;
        g->keystream = (uint8_t)(bits >> 8);
        g->incoming = (uint16_t)(bits >> 16);
    } else {
        sum = byte ^ g->keystream;
        accumulate(g, (uint16_t)(g->pending | (unsigned)(decrypting ? sum : byte) << 8),
                   g->incoming);
    }
    return sum;
}

/* The length comes first, as in DER: one byte below 128, else a count and the big-endian bytes. */
static void authenticate_ad(grain *g, const uint8_t *ad, size_t length)
{
    uint8_t count = 1;

    if (length >= 0x80) {
        for (size_t rest = length >> 8; rest > 0; rest >>= 8)
            count++;
        crypt_byte(g, 0x80 | count, 0);
    }
    while (count-- > 0)
        crypt_byte(g, (uint8_t)(length >> 8 * count), 0);
    for (; length > 0; length--)
        crypt_byte(g, *ad++, 0);
}

static void crypt_message(grain *g, uint8_t *out, const uint8_t *in, size_t length,
                          uint8_t decrypting)
{
    if (g->has_pending && length > 0) {
        *out++ = crypt_byte(g, *in++, decrypting);
        length--;
    }
    for (; length >= 2; length -= 2, in += 2, out += 2) {
        const uint32_t bits = unzip(clock32(g));
        const uint16_t input = lwc_load16_le(in), sum = input ^ (uint16_t)bits;
        lwc_store16_le(out, sum);
        accumulate(g, decrypting ? sum : input, (uint16_t)(bits >> 16));
    }
    if (length > 0)
        *out = crypt_byte(g, *in, decrypting);
}

/* Only the first bit of the padding is set, so it needs no further pre-output. */
static void write_tag(grain *g, uint8_t *tag)
{
    accumulate(g, g->has_pending ? 0x100 | g->pending : 1, g->incoming);
    for (uint8_t i = 0; i < 2; i++)
        lwc_store32_le(tag + 4 * i, g->accumulator[i]);
}

#define DEFINE_GRAIN(name, start)                                                            \
    size_t name##_encrypt(uint8_t *out, const uint8_t *in, size_t length, const uint8_t *ad, \
                          size_t ad_length, const uint8_t *nonce, const uint8_t *key)        \
    {                                                                                        \
        grain g;                                                                             \
        start(&g, nonce, key);                                                               \
        authenticate_ad(&g, ad, ad_length);                                                  \
        crypt_message(&g, out, in, length, 0);                                               \
        write_tag(&g, out + length);                                                         \
        return length + TAG_BYTES;                                                           \
    }                                                                                        \
    int name##_decrypt(uint8_t *out, size_t *out_length, const uint8_t *in, size_t length,   \
                       const uint8_t *ad, size_t ad_length, const uint8_t *nonce,            \
                       const uint8_t *key)                                                   \
    {                                                                                        \
        grain g;                                                                             \
        uint8_t *const tag = (uint8_t *)g.lfsr; /* free by then */                           \
        if (length < TAG_BYTES)                                                              \
            return lwc_aead_refuse(out_length);                                              \
        length -= TAG_BYTES;                                                                 \
        start(&g, nonce, key);                                                               \
        authenticate_ad(&g, ad, ad_length);                                                  \
        crypt_message(&g, out, in, length, 1);                                               \
        write_tag(&g, tag);                                                                  \
        return lwc_aead_verify(out, length, out_length, tag, in + length, TAG_BYTES);        \
    }

#endif
