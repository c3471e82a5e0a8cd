/* Piccolo, as in piccolo.h, in assembly for the AVR. It needs its own key_setup. */
#ifndef LWC_PICCOLO_AVR_H
#define LWC_PICCOLO_AVR_H

#include "piccolo.h"

typedef lwc_piccolo_80_ctx lwc_piccolo_80_avr_ctx;
typedef lwc_piccolo_128_ctx lwc_piccolo_128_avr_ctx;

LWC_DECLARE_BLOCK(lwc_piccolo_80_avr);
LWC_DECLARE_BLOCK(lwc_piccolo_128_avr);

#endif
