#include "lea.h"

#include "lea_schedule.h"
#include "lwc/bytes.h"
#include "lwc/rotate.h"

/* Word j of a round key. LEA-128's six are the stored words 0, 1, 2, 1, 3, 1. */
LWC_INLINE uint32_t key_word(const uint32_t *rk, uint8_t key_words, uint8_t j)
{
    return rk[key_words > 4 ? j : j % 2 ? 1 : j == 4 ? 3 : j];
}

#define RK(j) key_word(rk, key_words, j)

/* A round ends by rotating the four words. They stay in place here, and round r starts at x[r]. */
#define X(j) x[(r + (j)) % 4]

LWC_INLINE void encrypt_round(uint32_t *x, const uint32_t *rk, uint8_t key_words, uint8_t r)
{
    rk += r * STORED_WORDS(key_words);
    X(3) = lwc_rotr32((X(2) ^ RK(4)) + (X(3) ^ RK(5)), 3);
    X(2) = lwc_rotr32((X(1) ^ RK(2)) + (X(2) ^ RK(3)), 5);
    X(1) = lwc_rotl32((X(0) ^ RK(0)) + (X(1) ^ RK(1)), 9);
}

LWC_INLINE void decrypt_round(uint32_t *x, const uint32_t *rk, uint8_t key_words, uint8_t r)
{
    rk += r * STORED_WORDS(key_words);
    X(1) = (lwc_rotr32(X(1), 9) - (X(0) ^ RK(0))) ^ RK(1);
    X(2) = (lwc_rotl32(X(2), 5) - (X(1) ^ RK(2))) ^ RK(3);
    X(3) = (lwc_rotl32(X(3), 3) - (X(2) ^ RK(4))) ^ RK(5);
}

LWC_INLINE void load_block(uint32_t *x, const uint8_t *in)
{
    for (uint8_t i = 0; i < 4; i++)
        x[i] = lwc_load32_le(in + 4 * i);
}

LWC_INLINE void store_block(uint8_t *out, const uint32_t *x)
{
    for (uint8_t i = 0; i < 4; i++)
        lwc_store32_le(out + 4 * i, x[i]);
}

LWC_INLINE void encrypt(const uint32_t *rk, uint8_t *out, const uint8_t *in, uint8_t key_words)
{
    uint32_t x[4];

    load_block(x, in);
    for (uint8_t i = ROUNDS(key_words) / 4; i > 0; i--) {
        encrypt_round(x, rk, key_words, 0);
        encrypt_round(x, rk, key_words, 1);
        encrypt_round(x, rk, key_words, 2);
        encrypt_round(x, rk, key_words, 3);
        rk += 4 * STORED_WORDS(key_words);
    }
    store_block(out, x);
}

LWC_INLINE void decrypt(const uint32_t *rk, uint8_t *out, const uint8_t *in, uint8_t key_words)
{
    uint32_t x[4];

    load_block(x, in);
    rk += ROUNDS(key_words) * STORED_WORDS(key_words);
    for (uint8_t i = ROUNDS(key_words) / 4; i > 0; i--) {
        rk -= 4 * STORED_WORDS(key_words);
        decrypt_round(x, rk, key_words, 3);
        decrypt_round(x, rk, key_words, 2);
        decrypt_round(x, rk, key_words, 1);
        decrypt_round(x, rk, key_words, 0);
    }
    store_block(out, x);
}

#define DEFINE_LEA(name, key_words)                                             \
    DEFINE_KEY_SETUP(name, key_words)                                           \
    void name##_encrypt(const name##_ctx *ctx, uint8_t *out, const uint8_t *in) \
    {                                                                           \
        encrypt(ctx->schedule, out, in, key_words);                             \
    }                                                                           \
    void name##_decrypt(const name##_ctx *ctx, uint8_t *out, const uint8_t *in) \
    {                                                                           \
        decrypt(ctx->schedule, out, in, key_words);                             \
    }

DEFINE_LEA(lwc_lea_128, 4)
DEFINE_LEA(lwc_lea_192, 6)
DEFINE_LEA(lwc_lea_256, 8)
