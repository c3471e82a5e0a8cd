/* The COFB mode, over any form of GIFT-128. The functions behave as those of lwc/aead.h. */
#ifndef LWC_COFB_H
#define LWC_COFB_H

#include "lwc/aead.h"

typedef struct {
    void (*encrypt)(uint32_t *block, const void *key); /* on four big-endian words */
    const void *key;
} lwc_cofb_cipher;

size_t lwc_cofb_encrypt(const lwc_cofb_cipher *cipher, uint8_t *out, const uint8_t *in,
                        size_t length, const uint8_t *ad, size_t ad_length, const uint8_t *nonce);
LWC_MUST_CHECK int lwc_cofb_decrypt(const lwc_cofb_cipher *cipher, uint8_t *out, size_t *out_length,
                                    const uint8_t *in, size_t length, const uint8_t *ad,
                                    size_t ad_length, const uint8_t *nonce);

/* Defines the AEAD `name`, whose context has a `schedule`, from the cipher's two functions. */
#define LWC_DEFINE_COFB_WITH_SCHEDULE(name, expand_key, encrypt_block)                       \
    void name##_key_setup(name##_ctx *ctx, const uint8_t *key)                               \
    {                                                                                        \
        expand_key(&ctx->schedule, key);                                                     \
    }                                                                                        \
    size_t name##_encrypt_keyed(const name##_ctx *ctx, uint8_t *out, const uint8_t *in,      \
                                size_t length, const uint8_t *ad, size_t ad_length,          \
                                const uint8_t *nonce)                                        \
    {                                                                                        \
        const lwc_cofb_cipher cipher = {encrypt_block, &ctx->schedule};                      \
        return lwc_cofb_encrypt(&cipher, out, in, length, ad, ad_length, nonce);             \
    }                                                                                        \
    int name##_decrypt_keyed(const name##_ctx *ctx, uint8_t *out, size_t *out_length,        \
                             const uint8_t *in, size_t length, const uint8_t *ad,            \
                             size_t ad_length, const uint8_t *nonce)                         \
    {                                                                                        \
        const lwc_cofb_cipher cipher = {encrypt_block, &ctx->schedule};                      \
        return lwc_cofb_decrypt(&cipher, out, out_length, in, length, ad, ad_length, nonce); \
    }                                                                                        \
    LWC_DEFINE_AEAD_FROM_SCHEDULE(name)

#endif
