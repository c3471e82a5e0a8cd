#include "sundae_gift_fixsliced.h"

#define GIFT lwc_gift128_fixsliced_encrypt
#include "sundae_mode.h"

enum { NONCE_BYTES = 12, NONCE_CODE = 0x20 };

void lwc_sundae_gift_96_fixsliced_key_setup(lwc_sundae_gift_96_fixsliced_ctx *ctx,
                                            const uint8_t *key)
{
    lwc_gift128_fixsliced_expand_key(&ctx->schedule, key);
}

size_t lwc_sundae_gift_96_fixsliced_encrypt_keyed(const lwc_sundae_gift_96_fixsliced_ctx *ctx,
                                                  uint8_t *out, const uint8_t *in, size_t length,
                                                  const uint8_t *ad, size_t ad_length,
                                                  const uint8_t *nonce)
{
    sundae s = {.nonce_bytes = NONCE_BYTES,
                .nonce_code = NONCE_CODE,
                .nonce = nonce,
                .key = &ctx->schedule};
    return encrypt(&s, out, in, length, ad, ad_length);
}

int lwc_sundae_gift_96_fixsliced_decrypt_keyed(const lwc_sundae_gift_96_fixsliced_ctx *ctx,
                                               uint8_t *out, size_t *out_length, const uint8_t *in,
                                               size_t length, const uint8_t *ad, size_t ad_length,
                                               const uint8_t *nonce)
{
    sundae s = {.nonce_bytes = NONCE_BYTES,
                .nonce_code = NONCE_CODE,
                .nonce = nonce,
                .key = &ctx->schedule};
    return decrypt(&s, out, out_length, in, length, ad, ad_length);
}

LWC_DEFINE_AEAD_FROM_SCHEDULE(lwc_sundae_gift_96_fixsliced)
