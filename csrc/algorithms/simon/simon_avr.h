/* Simon, as in simon.h, in assembly for the AVR. It needs its own key_setup. */
#ifndef LWC_SIMON_AVR_H
#define LWC_SIMON_AVR_H

#include "simon.h"

typedef lwc_simon_32_64_ctx lwc_simon_32_64_avr_ctx;
typedef lwc_simon_48_72_ctx lwc_simon_48_72_avr_ctx;
typedef lwc_simon_48_96_ctx lwc_simon_48_96_avr_ctx;
typedef lwc_simon_64_96_ctx lwc_simon_64_96_avr_ctx;
typedef lwc_simon_64_128_ctx lwc_simon_64_128_avr_ctx;
typedef lwc_simon_96_96_ctx lwc_simon_96_96_avr_ctx;
typedef lwc_simon_96_144_ctx lwc_simon_96_144_avr_ctx;
typedef lwc_simon_128_128_ctx lwc_simon_128_128_avr_ctx;
typedef lwc_simon_128_192_ctx lwc_simon_128_192_avr_ctx;
typedef lwc_simon_128_256_ctx lwc_simon_128_256_avr_ctx;

LWC_DECLARE_BLOCK(lwc_simon_32_64_avr);
LWC_DECLARE_BLOCK(lwc_simon_48_72_avr);
LWC_DECLARE_BLOCK(lwc_simon_48_96_avr);
LWC_DECLARE_BLOCK(lwc_simon_64_96_avr);
LWC_DECLARE_BLOCK(lwc_simon_64_128_avr);
LWC_DECLARE_BLOCK(lwc_simon_96_96_avr);
LWC_DECLARE_BLOCK(lwc_simon_96_144_avr);
LWC_DECLARE_BLOCK(lwc_simon_128_128_avr);
LWC_DECLARE_BLOCK(lwc_simon_128_192_avr);
LWC_DECLARE_BLOCK(lwc_simon_128_256_avr);

#endif
