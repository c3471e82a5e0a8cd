/* PRINCE, as in prince.h, in assembly for the AVR. */
#ifndef LWC_PRINCE_AVR_H
#define LWC_PRINCE_AVR_H

#include "prince.h"

typedef lwc_prince_ctx lwc_prince_avr_ctx;

LWC_DECLARE_BLOCK(lwc_prince_avr);

#endif
