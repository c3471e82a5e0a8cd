/*
 * Branches that lie eight apart share a byte: even[j] holds X(2j) and X(2j + 8), and odd[j] holds
 * X(2j + 1) and X(2j + 9). The shuffle then moves the even bytes whole, and splits only the odd.
 */
#include "twine.h"

#include "lwc/bitslice.h"
#include "lwc/bytes.h"
#include "lwc/rom.h"
#include "twine_schedule.h"

static const uint8_t sbox[256] LWC_ROM = {SBOX_BYTES};

LWC_INLINE uint8_t substitute(uint8_t x)
{
    return lwc_rom8(&sbox[x]);
}

/* Gathers the high nibbles of a and b in one byte, and the low in another. Its own inverse. */
LWC_INLINE void regroup(uint8_t *highs, uint8_t *lows, uint8_t a, uint8_t b)
{
    lwc_swapmove8(&b, &a, 4, 0x0f);
    *highs = a, *lows = b;
}

LWC_INLINE void load_block(uint8_t even[HALF], uint8_t odd[HALF], const uint8_t *in)
{
    regroup(&even[0], &odd[0], in[0], in[4]);
    regroup(&even[1], &odd[1], in[1], in[5]);
    regroup(&even[2], &odd[2], in[2], in[6]);
    regroup(&even[3], &odd[3], in[3], in[7]);
}

LWC_INLINE void store_block(uint8_t *out, const uint8_t even[HALF], const uint8_t odd[HALF])
{
    regroup(&out[0], &out[4], even[0], odd[0]);
    regroup(&out[1], &out[5], even[1], odd[1]);
    regroup(&out[2], &out[6], even[2], odd[2]);
    regroup(&out[3], &out[7], even[3], odd[3]);
}

LWC_INLINE void feistel(const uint8_t even[HALF], uint8_t odd[HALF], const uint8_t *key)
{
    odd[0] ^= substitute(even[0] ^ key[0]);
    odd[1] ^= substitute(even[1] ^ key[1]);
    odd[2] ^= substitute(even[2] ^ key[2]);
    odd[3] ^= substitute(even[3] ^ key[3]);
}

LWC_INLINE void shuffle(uint8_t even[HALF], uint8_t odd[HALF])
{
    const uint8_t moved[HALF] = {even[1], even[3], even[0], even[2]};

    regroup(&even[0], &even[3], odd[0], odd[3]);
    regroup(&even[2], &even[1], odd[1], odd[2]);
    odd[0] = moved[0], odd[1] = moved[1], odd[2] = moved[2], odd[3] = moved[3];
}

LWC_INLINE void unshuffle(uint8_t even[HALF], uint8_t odd[HALF])
{
    const uint8_t moved[HALF] = {odd[2], odd[0], odd[3], odd[1]};

    regroup(&odd[0], &odd[3], even[0], even[3]);
    regroup(&odd[1], &odd[2], even[2], even[1]);
    even[0] = moved[0], even[1] = moved[1], even[2] = moved[2], even[3] = moved[3];
}

static void encrypt(const uint8_t *key, uint8_t *out, const uint8_t *in)
{
    uint8_t even[HALF], odd[HALF];

    load_block(even, odd, in);
    for (uint8_t left = ROUNDS;; key += HALF) {
        feistel(even, odd, key);
        if (--left == 0)
            break;
        shuffle(even, odd);
    }
    store_block(out, even, odd);
}

/* `key` is the last round key. */
static void decrypt(const uint8_t *key, uint8_t *out, const uint8_t *in)
{
    uint8_t even[HALF], odd[HALF];

    load_block(even, odd, in);
    for (uint8_t left = ROUNDS;; key -= HALF) {
        feistel(even, odd, key);
        if (--left == 0)
            break;
        unshuffle(even, odd);
    }
    store_block(out, even, odd);
}

#define DEFINE_TWINE(name, key_bytes)                                           \
    DEFINE_KEY_SETUP(name, key_bytes, sbox)                                     \
    void name##_encrypt(const name##_ctx *ctx, uint8_t *out, const uint8_t *in) \
    {                                                                           \
        encrypt(ctx->round_keys, out, in);                                      \
    }                                                                           \
    void name##_decrypt(const name##_ctx *ctx, uint8_t *out, const uint8_t *in) \
    {                                                                           \
        decrypt(ctx->round_keys + (ROUNDS - 1) * HALF, out, in);                \
    }

DEFINE_TWINE(lwc_twine_80, 10)
DEFINE_TWINE(lwc_twine_128, 16)
