/* Speck, as in speck.h, in assembly for the AVR. It needs its own key_setup. */
#ifndef LWC_SPECK_AVR_H
#define LWC_SPECK_AVR_H

#include "speck.h"

typedef lwc_speck_32_64_ctx lwc_speck_32_64_avr_ctx;
typedef lwc_speck_48_72_ctx lwc_speck_48_72_avr_ctx;
typedef lwc_speck_48_96_ctx lwc_speck_48_96_avr_ctx;
typedef lwc_speck_64_96_ctx lwc_speck_64_96_avr_ctx;
typedef lwc_speck_64_128_ctx lwc_speck_64_128_avr_ctx;
typedef lwc_speck_96_96_ctx lwc_speck_96_96_avr_ctx;
typedef lwc_speck_96_144_ctx lwc_speck_96_144_avr_ctx;
typedef lwc_speck_128_128_ctx lwc_speck_128_128_avr_ctx;
typedef lwc_speck_128_192_ctx lwc_speck_128_192_avr_ctx;
typedef lwc_speck_128_256_ctx lwc_speck_128_256_avr_ctx;

LWC_DECLARE_BLOCK(lwc_speck_32_64_avr);
LWC_DECLARE_BLOCK(lwc_speck_48_72_avr);
LWC_DECLARE_BLOCK(lwc_speck_48_96_avr);
LWC_DECLARE_BLOCK(lwc_speck_64_96_avr);
LWC_DECLARE_BLOCK(lwc_speck_64_128_avr);
LWC_DECLARE_BLOCK(lwc_speck_96_96_avr);
LWC_DECLARE_BLOCK(lwc_speck_96_144_avr);
LWC_DECLARE_BLOCK(lwc_speck_128_128_avr);
LWC_DECLARE_BLOCK(lwc_speck_128_192_avr);
LWC_DECLARE_BLOCK(lwc_speck_128_256_avr);

#endif
