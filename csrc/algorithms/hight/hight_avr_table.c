#include "hight_avr_table.h"

#include "hight_schedule.h"

void lwc_hight_avr_table_key_setup(lwc_hight_avr_table_ctx *ctx, const uint8_t *key)
{
    expand_key(ctx, key);
}
