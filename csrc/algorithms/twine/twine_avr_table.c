#include "twine_avr_table.h"

#include "twine_schedule.h"

/* Aligned, so that an index is the low byte of its address. */
const uint8_t lwc_twine_avr_table_sbox[256] LWC_ROM __attribute__((aligned(256))) = {SBOX_BYTES};

DEFINE_KEY_SETUP(lwc_twine_80_avr_table, 10, lwc_twine_avr_table_sbox)
DEFINE_KEY_SETUP(lwc_twine_128_avr_table, 16, lwc_twine_avr_table_sbox)
