#include "aes_ctr.h"

#include "aes_ctr_mode.h"

#define DEFINE_AES_CTR(name, key_bytes)                                                          \
    void name##_key_setup(name##_ctx *ctx, const uint8_t *key)                                   \
    {                                                                                            \
        lwc_aes_bytes_expand_key_##key_bytes(ctx->schedule, key);                                \
    }                                                                                            \
    LWC_INLINE void name##_encrypt_block(const name##_ctx *ctx, uint8_t *out, const uint8_t *in) \
    {                                                                                            \
        lwc_aes_bytes_encrypt(ctx->schedule, out, in, LWC_AES_ROUNDS(key_bytes));                \
    }                                                                                            \
    DEFINE_AES_CTR_MODE(name)

DEFINE_AES_CTR(lwc_aes_128_ctr, 16)
DEFINE_AES_CTR(lwc_aes_192_ctr, 24)
DEFINE_AES_CTR(lwc_aes_256_ctr, 32)
