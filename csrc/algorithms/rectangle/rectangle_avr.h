/* RECTANGLE, as in rectangle.h, in assembly for the AVR. It needs its own key_setup. */
#ifndef LWC_RECTANGLE_AVR_H
#define LWC_RECTANGLE_AVR_H

#include "rectangle.h"

typedef lwc_rectangle_80_ctx lwc_rectangle_80_avr_ctx;
typedef lwc_rectangle_128_ctx lwc_rectangle_128_avr_ctx;

LWC_DECLARE_BLOCK(lwc_rectangle_80_avr);
LWC_DECLARE_BLOCK(lwc_rectangle_128_avr);

#endif
