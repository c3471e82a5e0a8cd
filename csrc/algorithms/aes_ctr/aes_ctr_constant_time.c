#include "aes_ctr_constant_time.h"

#include "aes_ctr_mode.h"

/* The carry goes through every byte, so that the cycles do not depend on the nonce either. */
static void increment_in_fixed_time(uint8_t *counter)
{
    uint8_t *digit = counter + BLOCK_BYTES;
    unsigned carry = 1;

    do {
        carry += *--digit;
        *digit = (uint8_t)carry;
        carry >>= 8;
    } while (digit != counter);
}

static void next_counters(lwc_aes_ctr_batch_state *state)
{
    for (uint_fast8_t i = 0; i < LWC_AES_BATCH_BYTES; i += BLOCK_BYTES) {
        memcpy(state->keystream + i, state->counter, BLOCK_BYTES);
        increment_in_fixed_time(state->counter);
    }
}

#define DEFINE_AES_CTR_IN_BATCHES(name, aes)                            \
    void name##_key_setup(name##_ctx *ctx, const uint8_t *key)          \
    {                                                                   \
        aes##_key_setup(&ctx->cipher, key);                             \
    }                                                                   \
    static void name##_refill(void *context)                            \
    {                                                                   \
        name##_ctx *ctx = context;                                      \
        next_counters(&ctx->state);                                     \
        LWC_AES_ENCRYPT_BATCH(aes, &ctx->cipher, ctx->state.keystream); \
    }                                                                   \
    DEFINE_AES_CTR_STREAM(name)

DEFINE_AES_CTR_IN_BATCHES(lwc_aes_128_ctr_constant_time, lwc_aes_128_constant_time)
DEFINE_AES_CTR_IN_BATCHES(lwc_aes_192_ctr_constant_time, lwc_aes_192_constant_time)
DEFINE_AES_CTR_IN_BATCHES(lwc_aes_256_ctr_constant_time, lwc_aes_256_constant_time)
