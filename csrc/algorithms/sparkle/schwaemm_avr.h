/* Schwaemm, as in schwaemm.h, with the permutation in assembly for the AVR. */
#ifndef LWC_SCHWAEMM_AVR_H
#define LWC_SCHWAEMM_AVR_H

#include "lwc/aead.h"

LWC_DECLARE_AEAD(lwc_schwaemm128_128_avr);
LWC_DECLARE_AEAD(lwc_schwaemm192_192_avr);
LWC_DECLARE_AEAD(lwc_schwaemm256_128_avr);
LWC_DECLARE_AEAD(lwc_schwaemm256_256_avr);

#endif
