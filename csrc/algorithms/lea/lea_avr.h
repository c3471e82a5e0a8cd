/* LEA, as in lea.h, in assembly for the AVR. */
#ifndef LWC_LEA_AVR_H
#define LWC_LEA_AVR_H

#include "lea.h"

typedef lwc_lea_128_ctx lwc_lea_128_avr_ctx;
typedef lwc_lea_192_ctx lwc_lea_192_avr_ctx;
typedef lwc_lea_256_ctx lwc_lea_256_avr_ctx;

LWC_DECLARE_BLOCK(lwc_lea_128_avr);
LWC_DECLARE_BLOCK(lwc_lea_192_avr);
LWC_DECLARE_BLOCK(lwc_lea_256_avr);

#endif
