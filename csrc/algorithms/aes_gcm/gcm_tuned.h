/*
 * A whole implementation that spends flash and RAM on speed. Beyond what gcm_mode.h asks for, the
 * file that includes this defines GCM_CIPHER, the prefix of an AES-128. The context holds that
 * cipher's as `cipher`, and its `hash_key` is that of ghash_table.h.
 */
#ifndef LWC_GCM_TUNED_H
#define LWC_GCM_TUNED_H

#include "gcm_mode.h"
#include "ghash_table.h"

#define ENCRYPT_BLOCK GCM_JOIN(GCM_CIPHER, _encrypt)

/* Written out, since the loop would cost as much as the work. */
LWC_INLINE void xor_block(uint8_t *out, const uint8_t *a, const uint8_t *b)
{
#define XOR(i) out[i] = a[i] ^ b[i]
    XOR(0), XOR(1), XOR(2), XOR(3), XOR(4), XOR(5), XOR(6), XOR(7);
    XOR(8), XOR(9), XOR(10), XOR(11), XOR(12), XOR(13), XOR(14), XOR(15);
#undef XOR
}

static void gctr(const context *ctx, uint8_t *out, const uint8_t *in, size_t length,
                 const uint8_t *nonce, size_t counter)
{
    uint8_t block[BLOCK_BYTES], keystream[BLOCK_BYTES];

    memcpy(block, nonce, NONCE_BYTES);
    for (; length > 0; out += BLOCK_BYTES, in += BLOCK_BYTES, length -= BLOCK_BYTES) {
        lwc_store32_be(block + NONCE_BYTES, (uint32_t)counter++);
        ENCRYPT_BLOCK(&ctx->cipher, keystream, block);
        if (length < BLOCK_BYTES) {
            lwc_xor(out, in, keystream, length);
            break;
        }
        xor_block(out, in, keystream);
    }
}

void GCM_JOIN(GCM_NAME, _key_setup)(context *ctx, const uint8_t *key)
{
    uint8_t h[BLOCK_BYTES] = {0};

    GCM_JOIN(GCM_CIPHER, _key_setup)(&ctx->cipher, key);
    ENCRYPT_BLOCK(&ctx->cipher, h, h);
    lwc_ghash_table_key_setup(&ctx->hash_key, h);
}

#endif
