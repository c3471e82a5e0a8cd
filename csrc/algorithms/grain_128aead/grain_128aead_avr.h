/* Grain-128AEAD as in grain_128aead.h, with assembly for the AVR. */
#ifndef LWC_GRAIN_128AEAD_AVR_H
#define LWC_GRAIN_128AEAD_AVR_H

#include "lwc/aead.h"

LWC_DECLARE_AEAD(lwc_grain_128aead_avr);
LWC_DECLARE_AEAD(lwc_grain_128aead_v2_avr);

#endif
