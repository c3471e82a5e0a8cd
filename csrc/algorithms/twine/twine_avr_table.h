/* TWINE, as in twine.h, in assembly for the AVR. */
#ifndef LWC_TWINE_AVR_TABLE_H
#define LWC_TWINE_AVR_TABLE_H

#include "twine.h"

typedef lwc_twine_80_ctx lwc_twine_80_avr_table_ctx;
typedef lwc_twine_128_ctx lwc_twine_128_avr_table_ctx;

LWC_DECLARE_BLOCK(lwc_twine_80_avr_table);
LWC_DECLARE_BLOCK(lwc_twine_128_avr_table);

#endif
