#include "piccolo_avr.h"

#include "piccolo_schedule.h"

void lwc_piccolo_80_avr_key_setup(lwc_piccolo_80_avr_ctx *ctx, const uint8_t *key)
{
    expand_key_80(ctx, key, true);
}

void lwc_piccolo_128_avr_key_setup(lwc_piccolo_128_avr_ctx *ctx, const uint8_t *key)
{
    expand_key_128(ctx, key, true);
}
