#include "rectangle_avr.h"

#include "rectangle_schedule.h"

/* SubColumn takes rows 0, 2 and 3 complemented, and returns all four so. */
static void fold_complements(uint16_t *subkey)
{
    subkey[0] ^= 0xffff, subkey[2] ^= 0xffff, subkey[3] ^= 0xffff;
    for (uint8_t i = ROUNDS; i > 0; i--) {
        subkey += 4;
        subkey[1] ^= 0xffff;
    }
    subkey[0] ^= 0xffff, subkey[2] ^= 0xffff, subkey[3] ^= 0xffff;
}

void lwc_rectangle_80_avr_key_setup(lwc_rectangle_80_avr_ctx *ctx, const uint8_t *key)
{
    expand_key_80(ctx, key);
    fold_complements(ctx->subkeys);
}

void lwc_rectangle_128_avr_key_setup(lwc_rectangle_128_avr_ctx *ctx, const uint8_t *key)
{
    expand_key_128(ctx, key);
    fold_complements(ctx->subkeys);
}
