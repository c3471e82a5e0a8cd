/* HIGHT's key schedule, which the implementations share. */
#ifndef LWC_HIGHT_SCHEDULE_H
#define LWC_HIGHT_SCHEDULE_H

#include <string.h>

#include "hight.h"
#include "lwc/compiler.h"

LWC_INLINE void expand_key(lwc_hight_ctx *ctx, const uint8_t *key)
{
    uint8_t *sk = ctx->subkeys;
    uint8_t delta = 0x5a; /* an LFSR with the polynomial x^7 + x^3 + 1 */

    memcpy(ctx->whitening, key + 12, 4);
    memcpy(ctx->whitening + 4, key, 4);
    for (uint8_t i = 0; i < 8; i++) {
        for (uint8_t j = 0; j < 16; j++) {
            *sk++ = key[(uint8_t)((j & 8) | ((j - i) & 7))] + delta;
            if ((delta ^ delta >> 3) & 1)
                delta |= 0x80;
            delta >>= 1;
        }
    }
}

#endif
