#include "prince_avr.h"

#include "prince_schedule.h"

const uint16_t lwc_prince_avr_round_constants[4 * HALF_ROUNDS] LWC_ROM = {ROUND_CONSTANTS};

void lwc_prince_avr_key_setup(lwc_prince_avr_ctx *ctx, const uint8_t *key)
{
    expand_key(ctx, key);
}
