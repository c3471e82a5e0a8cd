/* PRESENT, as in present.h, in assembly for the AVR. */
#ifndef LWC_PRESENT_AVR_H
#define LWC_PRESENT_AVR_H

#include "present.h"

typedef lwc_present_80_ctx lwc_present_80_avr_ctx;
typedef lwc_present_128_ctx lwc_present_128_avr_ctx;

LWC_DECLARE_BLOCK(lwc_present_80_avr);
LWC_DECLARE_BLOCK(lwc_present_128_avr);

#endif
