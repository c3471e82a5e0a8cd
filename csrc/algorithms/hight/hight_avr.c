#include "hight_avr.h"

#include "hight_schedule.h"

void lwc_hight_avr_key_setup(lwc_hight_avr_ctx *ctx, const uint8_t *key)
{
    expand_key(ctx, key);
}
