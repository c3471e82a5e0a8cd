#include "hight.h"

#include "hight_schedule.h"
#include "lwc/rotate.h"

enum { ROUNDS = 32 };

/* Rotations by 1, 2 and 7, in the single steps that an 8-bit chip has. */
LWC_INLINE uint8_t f0(uint8_t x)
{
    return lwc_rotl8(x ^ lwc_rotl8(x, 1), 1) ^ lwc_rotr8(x, 1);
}

/* Rotations by 3, 4 and 6. */
LWC_INLINE uint8_t f1(uint8_t x)
{
    return lwc_rotl8(lwc_rotr8(x, 1) ^ x ^ lwc_rotl8(x, 2), 4);
}

void lwc_hight_key_setup(lwc_hight_ctx *ctx, const uint8_t *key)
{
    expand_key(ctx, key);
}

/* The last round does not rotate the bytes. Here it does, and the output takes that back. */
void lwc_hight_encrypt(const lwc_hight_ctx *ctx, uint8_t *out, const uint8_t *in)
{
    const uint8_t *wk = ctx->whitening, *sk = ctx->subkeys;
    uint8_t x0 = in[0] + wk[0], x1 = in[1], x2 = in[2] ^ wk[1], x3 = in[3];
    uint8_t x4 = in[4] + wk[2], x5 = in[5], x6 = in[6] ^ wk[3], x7 = in[7];

    for (uint8_t i = ROUNDS; i > 0; i--, sk += 4) {
        const uint8_t top = x7 ^ (uint8_t)(f0(x6) + sk[3]);
        x7 = x6, x6 = x5 + (f1(x4) ^ sk[2]);
        x5 = x4, x4 = x3 ^ (uint8_t)(f0(x2) + sk[1]);
        x3 = x2, x2 = x1 + (f1(x0) ^ sk[0]);
        x1 = x0, x0 = top;
    }
    out[0] = x1 + wk[4], out[1] = x2, out[2] = x3 ^ wk[5], out[3] = x4;
    out[4] = x5 + wk[6], out[5] = x6, out[6] = x7 ^ wk[7], out[7] = x0;
}

void lwc_hight_decrypt(const lwc_hight_ctx *ctx, uint8_t *out, const uint8_t *in)
{
    const uint8_t *wk = ctx->whitening, *sk = ctx->subkeys + 4 * ROUNDS;
    uint8_t x1 = in[0] - wk[4], x2 = in[1], x3 = in[2] ^ wk[5], x4 = in[3];
    uint8_t x5 = in[4] - wk[6], x6 = in[5], x7 = in[6] ^ wk[7], x0 = in[7];

    for (uint8_t i = ROUNDS; i > 0; i--) {
        const uint8_t top = x0;
        sk -= 4;
        x0 = x1, x1 = x2 - (f1(x0) ^ sk[0]);
        x2 = x3, x3 = x4 ^ (uint8_t)(f0(x2) + sk[1]);
        x4 = x5, x5 = x6 - (f1(x4) ^ sk[2]);
        x6 = x7, x7 = top ^ (uint8_t)(f0(x6) + sk[3]);
    }
    out[0] = x0 - wk[0], out[1] = x1, out[2] = x2 ^ wk[1], out[3] = x3;
    out[4] = x4 - wk[2], out[5] = x5, out[6] = x6 ^ wk[3], out[7] = x7;
}
